## Declaring

refusal-declarations-closed = このラウンドの宣言は締め切られました。次のラウンドで宣言してください。誰を待っているかは `/encounter status` で確認できます。
refusal-already-ready = { $fighter }は宣言済みです。`/attack` で宣言し直すか、`/act` で追加できます。
refusal-already-declared = その行動はすでに宣言しています。
refusal-nothing-declared = { $fighter }はまだ何も宣言していません。
refusal-must-rest = { $fighter }はFPが−100に達しているため、休息しなければなりません。
refusal-no-action-left = 戦闘行動が{ $needed }回必要ですが、{ $fighter }の残りは{ $left }回です。`/act` で宣言を取り消せます。
refusal-skill-used = ひとつの戦闘技能は1ラウンドに1回までで、{ $skill }は使用済みです。別の技能を選んでください。
refusal-split-too-fine = 分割後の技能は50%を超える必要があります。{ $skill }は{ $percent }%で、{ $parts }分割には{ $needed }%が必要です。
refusal-same-skill-twice = 同じ技能どうしは組み合わせられません。分割を使ってください。
refusal-two-skills-in-halves = ふたつの技能を組み合わせるときは2分割だけです。
refusal-two-actions-on-one-roll = 戦闘行動を2回消費できるのは、分割も組み合わせもしていないひとつのロールだけです。
refusal-smash-too-late =
    { "" }**{ $fighter }は{ $weapon }でスマッシュできません。**
    スマッシュは3SR遅くなります。
    SR{ $usual }＋3＝{ $rank }ですが、ラウンドはSR10までです。
refusal-rank-too-late = { $fighter }の{ $weapon }はSR{ $rank }になりますが、ラウンドはSR10までです。
refusal-rank-too-early = SR{ $rank }より早くは行えません。
refusal-move-ranks = 移動を始められるのはSR{ $earliest }からで、終了SRは開始SR以降にしてください。
refusal-cannot-move = { $fighter }は移動できません。
refusal-sprinting = 全力疾走中は攻撃できません。速さか移動するSRを変えてください。
refusal-cannot-see = { $fighter }は目が見えません。接敵せずに過ごす必要があります。
refusal-no-magic-points = { $fighter }が使えるMPは残り{ $left }です。
refusal-already-standing = { $fighter }はすでに立っています。
refusal-cannot-stand = { $fighter }はまだ立ち上がれません。
refusal-no-load = { $fighter }にその荷物はありません。
refusal-not-heroic = { $fighter }はヒロイック状態ではありません。
refusal-lacks-skill = 〈{ $skill }〉の技能が必要です。GMが `/gm set` で追加できます。
refusal-skill-needs-a-limb = { $fighter }は{ $limbs }が使えないため、〈{ $skill }〉を振れません。ほかの人に任せるか、先に治療してください。
refusal-arms-useless = { $fighter }は両腕が動かないため抜けません。ほかの人に任せてください。

## Weapons

refusal-no-weapon = { $fighter }にはそのための武器がありません。
refusal-weapon-broken = { $weapon }は壊れています。別の武器を選んでください。
refusal-weapon-dropped = { $weapon }は地面に落ちています。`/act` で拾う宣言をすれば、同じラウンドに攻撃できます。
refusal-weapon-stuck = { $weapon }は刺さったままです。`/act` で抜いてください。力ずくで抜く宣言をすれば、同じラウンドに攻撃できます。
refusal-weapon-stowed = { $weapon }は手に持っていません。`/act` で構えてください。
refusal-weapon-gripped = 相手が武器をつかんでいるため、時間をかけて抜くことはできません。力ずくで抜いてください。
refusal-limb-useless =
    { $location }{ $severed ->
        [yes] を失っている
       *[other] が動かない
    }ため、{ $weapon }は使えません。
refusal-not-loaded = { $weapon }はまだ準備ができていません。
refusal-not-within-reach = { $weapon }を拾えるのは第{ $round }ラウンドからです。
refusal-out-of-reach = { $weapon }の最大射程は{ $limit }mです。
refusal-no-such-kind = その武器の打撃は{ $kinds }だけです。
refusal-other-hand-busy = 両手が空いていて、使える必要があります。

## Options

refusal-melee-only = 「{ $option }」は近接攻撃専用です。
refusal-wrong-kind = 「{ $option }」には次の打撃が必要です：{ $kinds }
refusal-one-handed-only = 「{ $option }」には片手武器が必要です。
refusal-aim-too-fine = 成功率は半分までしか下げられません。ここでは最大{ $most }段階です。
refusal-reaction-split = 「{ $option }」は分割できません。
refusal-one-reaction-a-foe = { $target }にはすでにカウンターか迎撃を宣言しています。
refusal-counter-reach = カウンターには相手と同じ武器SRMの武器が必要ですが、{ $weapon }は違います。
refusal-cannot-close = { $target }は動きが速く、懐に踏み込めません。
refusal-closed-in = 懐に踏み込まれているため{ $weapon }は使えません。短い武器を使うか、先に `/act` で振りほどいてください。

## Defending

refusal-no-attack-waiting = いま{ $fighter }への攻撃は来ていません。来たらお知らせします。
refusal-no-defence-left = { $fighter }にはその防御に使う戦闘行動が残っていません。
refusal-two-parries = ひとつの攻撃を2回受けることはできません。受けと回避なら組み合わせられます。
refusal-cannot-parry = { $weapon }では受けられません。
refusal-nothing-to-parry-with = { $fighter }は受けに使えるものを持っていません。回避してください。
refusal-parry-a-shot = 矢や弾は受けられません。
refusal-parry-and-intercept = 迎撃する攻撃は受けられません。回避はできます。
refusal-parry-a-counter = 攻撃に使った{ $weapon }ではカウンターを受けられません。
refusal-parry-lost = { $fighter }はファンブルの影響で受けができません。
refusal-dodge-lost = { $fighter }はファンブルの影響で回避ができません。
refusal-leg-useless = { $fighter }は脚が動かないため回避できません。
refusal-dodge-a-missile = 飛び道具の回避には1ラウンドすべてが必要ですが、すでに戦闘行動を使っています。

## The GM

refusal-profile-fixed = ルールの版は最初のラウンドの前に選びます。先に `/encounter end` を使ってください。
refusal-heal-the-locations = トータルHPは{ $limit }までです。最大値はCONとSIZで決まり、部位の負傷は `/gm heal` で治すまで差し引かれます。
refusal-nothing-to-treat = 応急手当のできる傷は残っていません。
