## Tables

term-table-fumbles = ファンブル
    .aliases = ファンブル表
term-table-hit-locations = 命中部位
    .aliases = 命中部位表
term-table-missile-locations = 飛び道具の命中部位
term-table-bleeding = 出血
    .aliases = 出血表
term-table-head-maiming = 頭部の損傷
term-table-trunk-maiming = 胴体の損傷
term-table-limb-maiming = 手足の損傷
term-table-situations-1996 = 1996年版の状況修正
term-table-situations-1998 = 1998年版の状況修正

## Their results

term-lose-attack = 攻撃を失う
term-lose-parry = 受けを失う
term-lose-dodge = 回避を失う
term-lose-attacks = 攻撃を数回失う
term-lose-attacks-and-parries = 攻撃と受けを数回失う
term-drop-shield = 盾を落とす
term-lose-armour = 鎧が外れる
term-fall-prone = 転倒する
term-twist-ankle = 足首をひねる
term-blur-vision = 視界がぼやける
term-dim-vision = ほとんど見えなくなる
term-block-vision = 何も見えなくなる
term-get-distracted = 注意がそれる
term-drop-weapon = 武器を落とす
term-fling-weapon = 武器を飛ばす
term-break-weapon = 武器が砕ける
term-hit-friend = 味方に命中
term-hit-friend-hard = 味方に最大ダメージ
term-hit-friend-critically = 味方にクリティカル
term-hit-self = 自分に命中
term-hit-self-hard = 自分に最大ダメージ
term-hit-self-critically = 自分にクリティカル
term-roll-twice = あと2回振る
term-roll-thrice = あと3回振る
term-stop-bleeding = 出血が止まる
term-lose-blood = 血を失う
term-fp = FP
term-missile = 飛び道具
term-lose-str = STRを失う
term-lose-con = CONを失う
term-lose-siz = SIZを失う
term-lose-int = INTを失う
term-lose-pow = POWを失う
term-lose-dex = DEXを失う
term-lose-app = APPを失う

## Settings

term-by-profile = ルールの版に従う
term-situation-rule = 状況修正のルール
setting-situation-rule = どちらの版の状況修正表を使うか。
term-movement-rule = 移動のルール
setting-movement-rule = 移動の開始はDEX SRの後（1996）か、SR1から（1998）か。
term-limb-rule = 手足のルール
setting-limb-rule = 手足のダメージがすぐトータルHPに響き切断もある（1996）か、0を下回った分だけ響き骨折で済む（1998）か。
term-blood-loss-rule = 失血のルール
setting-blood-loss-rule = 出血で失うのはHPだけ（1996）か、CONも（1998）か。
term-death-rule = 死亡のルール
setting-death-rule = HP0以下でシステムショックを振る（1996）か、次のラウンドの終わりに死亡する（1998）か。
term-first-aid-rule = 応急手当のルール
setting-first-aid-rule = 応急手当は傷ごとに1回（1996）か、部位ごとに1回（1998）か。
term-weapon-size-rule = 武器SIZのルール
setting-weapon-size-rule = 武器のSIZは成功率に影響しない（1996）か、攻撃・受け・回避を修正する（1998）か。
term-long-range-rule = 有効射程外のルール
setting-long-range-rule = 有効射程外は成功率半分のまま（1996）か、視力の5分の1で補える（1998）か。
term-allow-smash = スマッシュの使用
setting-allow-smash = スマッシュを宣言できるか。
term-allow-aim-critical = クリティカル狙いの使用
setting-allow-aim-critical = クリティカル狙いを宣言できるか。
term-allow-chosen-location = 部位狙いの使用
setting-allow-chosen-location = 部位狙いを宣言できるか。
term-allow-two-locations = 複数部位への攻撃の使用
setting-allow-two-locations = 複数部位への攻撃を宣言できるか。
term-allow-force-on-weapon = 武器で受けさせる攻撃の使用
setting-allow-force-on-weapon = 武器で受けさせる攻撃を宣言できるか。
term-allow-on-weapon = ダメージを武器に受ける防御の使用
setting-allow-on-weapon = ダメージを武器に受ける防御を宣言できるか。
term-allow-counter = カウンターの使用
setting-allow-counter = カウンターを宣言できるか。
term-allow-intercept = 迎撃の使用
setting-allow-intercept = 迎撃を宣言できるか。
term-allow-feint-sleight = 早業のフェイントの使用
setting-allow-feint-sleight = 早業のフェイントを宣言できるか。
term-allow-feint-hands = 両手を使うフェイントの使用
setting-allow-feint-hands = 両手を使うフェイントを宣言できるか。
term-allow-feint-act = 演技のフェイントの使用
setting-allow-feint-act = 演技のフェイントを宣言できるか。
term-allow-feint-fake = フェイクのフェイントの使用
setting-allow-feint-fake = フェイクのフェイントを宣言できるか。
term-allow-close-in = 踏み込みの使用
setting-allow-close-in = 踏み込みを宣言できるか。

## Refusals

refusal-option-off = この卓では「{ $option }」を使いません。GMは `/gm settings` の「{ $setting }」でオンにできます。
refusal-row-rolls-again-twice = 「あと2回振る」「あと3回振る」は、1行にどちらかひとつだけ書けます。
refusal-row-needs-one-location = この表の行には部位をひとつだけ書きます：{ $choices }。
refusal-row-wounds-again = 「{ $text }」では損傷が際限なく続くおそれがあります。この表のダメージは `ダメージ 1D3 全身` のように全身にしてください。
