## Verbs

verb-attack = 攻撃
    .button = { $target }を攻撃（{ SIGNED($bonus) }）
    .closed = { $target }を攻撃
    .figures = 攻撃力{ SIGNED($bonus) }
    .figures-option = { stance-figures }
    .figures-pulled = { "" }
    .hint = このラウンドの行動で攻撃します。攻撃点と相手の回避点を比べ、当たればダメージを出します。
verb-attack-in-stance = スタンスを取って攻撃…
    .figures-option = { stance-figures }
    .hint = 1ラウンドの間、ボーナスとペナルティを1つずつ受けて攻撃します。ノックバック・ショック状態では選べません。
verb-cast = 呪文
    .button = { $spell } → { $target }（{ spell-odds }・精神点{ $cost }）
    .closed = { $spell } → { $target }
    .figures = { spell-odds }・精神点{ $cost }
    .figures-option = { stance-figures }
    .hint = 行動と精神点を使います。1ゾロで失敗しても消費し、精神点が0になると気絶します。
spell-odds =
    { $known ->
        [yes] 抵抗突破{ $chance }%
       *[no] 発動{ $chance }%
    }
verb-first-aid = 応急手当
    .button = { $target }に応急手当（10分）
    .hint = 戦闘外で、レンジャーが生命点0以下の者を1点まで回復させます。10分かかります。
verb-other = その他の行動
    .hint = 内容を文章で宣言し、GMが解決します。このラウンドの行動を使います。
verb-pass = 何もしない
    .figures-option = { stance-figures }
    .hint = このラウンドは行動しません。回避は普段どおり行い、スタンスも取れます。
verb-resist = 生命抵抗ロール
    .hint = ノックバックもショックも、回復するまで判定に−1、打撃点と防御点に−2のペナルティです。
verb-recover = 回復判定
    .hint = 生命抵抗ロールでノックバックやショックから回復します。行動は使わず、目標値は毎ラウンド1下がります。
stance-figures = 攻撃{ $by_attack } 回避{ $by_evasion } 打撃{ $by_strike } 防御{ $by_protection }
stance-row = **{ $stance }** 攻撃点{ SIGNED($attack) }・回避点{ SIGNED($evasion) }・打撃点{ SIGNED($strike) }・防御点{ SIGNED($protection) }

## Prompts

step-declaring = { $who }の行動宣言待ち
step-reeling = { $who }の抵抗ロール待ち
step-recovering = { $who }の回復判定待ち
ask-declare = **第{ $round }ラウンド：{ $fighter }の行動宣言**
ask-no-stance = ノックバック状態やショック状態では、スタンスを取れません。
ask-resist = **{ $fighter }は生命抵抗ロールをしてください**
ask-threat = { $trouble }に耐えるには、{ $needs }。
ask-recover = **回復判定をしてください**
needs = 出目**{ $dice }**以上が必要です（{ $chance }%、2D{ SIGNED($bonus) }で目標値{ $target }）
needs-hidden = 2D{ SIGNED($bonus) }で相手の攻撃点以上が必要です
plan =
    ✓ **{ $fighter }**{ $action_id ->
        [other] ：{ $text }
       *[usual] は{ declared-deed }
    }{ declared-stance }
no-such-rule-parry = ソード・ワールドに「受け」はありません。回避は攻撃の中で自動的にロールされます。守りを固めるには `/attack option:` か `/sw pass` でスタンスを取ってください。
no-such-rule-dodge = 回避は攻撃の中で自動的にロールされるので、宣言は要りません。スタンスで上げられます（`/sw stances`）。
no-such-rule-bleed = ソード・ワールドに出血のルールはありません。ノックバックとショックは `/shock` で確認できます。
no-troubles = ノックバックもショックもありません。

## The tracker and the status card

order-declaring = 宣言順（イニシアチブの低い順）：{ $order }
order-acting = 行動順（敏捷度の高い順）：{ $order }
with-initiative = { $fighter } { $total }
    .closed = { $fighter }
figures-points = 生命点 { $hp }/{ $max }・精神点 { $mp }/{ $max_mp }
health-now = { $fighter }・生命点 { $hp }/{ $max }
    .closed = { $fighter }・{ $look }
figures-penalty = 判定{ $checks }・打撃点と防御点{ $totals }
figures-trouble =
    { $trouble }{ $count ->
        [1] { "" }
       *[other] ×{ $count }
    }から回復するには、{ $needs }。
status-weapon = { $weapon }：攻撃力{ SIGNED($attack) }・打撃力{ $key }・追加ダメージ{ SIGNED($extra) }・クリティカル値{ $critical }
status-attack = { $weapon }：攻撃点{ $attack }・打撃点{ $strike }
status-too-heavy = ⚠ 扱える必要筋力（{ $strength }）を超えています：{ $items }
status-hindered = ⚠ この鎧では制限される技能：{ $skills }
status-spell =
    { $spell }：{ $healing ->
        [yes] 回復
       *[other] ダメージ
    }（キー{ $key }、魔力{ $power }）・精神点{ $cost }
status-defence =
    回避力{ SIGNED($evasion) }・防御力{ $key }・ダメージ減少{ $protection }
    生命抵抗{ SIGNED($life) }・精神抵抗{ SIGNED($mental) }

## Refusals

refusal-already-declared = { $fighter }は宣言済みで、変更はできません。GMは `/gm undo` で取り消せます。
refusal-declarations-closed = このラウンドの行動宣言は終わりました。`/encounter status` で今の状況を確認できます。
refusal-declares-later = { $fighter }の宣言はまだです。イニシアチブの低い順で、今は{ $first }の番です。
refusal-no-stance-now = { $fighter }は{ $troubles }状態なので、回復したラウンドが終わるまでスタンスを取れません。スタンスなしで宣言してください。
refusal-only-cleared = { $trouble }状態になるのは判定に失敗したときだけなので、指定できるのは `off` のみです。任意のペナルティは `/gm effect` で与えてください。
refusal-target-out = { $target }は戦闘不能です。別の対象を選んでください。
refusal-no-spells = { $fighter }のシートに呪文がありません。その他の行動は `/sw other` で宣言できます。
refusal-spell-too-high = { $spell }には{ $skill }技能{ $level }レベルが必要です。
refusal-no-mental-points = { $spell }の消費は{ $cost }点ですが、精神点は残り{ $left }点です。
refusal-armour-hinders = { $armour }を着たままでは{ $skill }の呪文を使えません。
refusal-weapon-too-heavy = { $weapon }の必要筋力は{ $needs }ですが、扱えるのは{ $has }までです。シーフとレンジャーは筋力の半分までです。
refusal-not-made-so = { $item }のキーは必要筋力で、{ $low }〜{ $high }です。種類と一緒に変えるときは、先に種類を `none` にしてください。
refusal-one-hand-only = { $item }は片手専用です。
refusal-not-a-ranger = 応急手当にはレンジャー技能が必要ですが、{ $fighter }は持っていません。
refusal-needs-no-aid = 応急手当の対象は、生命点が0以下で生きている者だけです。{ $target }は該当しません。

## Commands

command-sw = ソード・ワールド専用のコマンド
option-stance = このラウンドのスタンス
command-sw-cast = 呪文を宣言する（戦闘外では回復をすぐ行使）
    .spell = 呪文
command-sw-other = その他の行動を宣言する（GMが解決）
    .text = 行動の内容
command-sw-pass = 何もしないと宣言する
command-sw-first-aid = 戦闘外でレンジャーの応急手当をする（10分、生命点1で目覚める）
command-sw-stances = 6つのスタンスを表示する
help-rules =
    毎ラウンド、イニシアチブの低い側からスタンスと行動を宣言し、敏捷度の高い順に行動します。
    回避とダメージは自動です。ノックバック・ショック・回復判定は `/shock` で振ります。
    呪文などは `/sw cast`、`/sw other`、`/sw pass` で宣言します。
