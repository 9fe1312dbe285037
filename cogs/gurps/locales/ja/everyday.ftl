## Ready-made weapons

term-large-knife = 大型ナイフ
term-large-knife-thrust = 大型ナイフ（突き）
term-shortsword = ショートソード
term-shortsword-thrust = ショートソード（突き）
term-thrusting-broadsword = 刺突用ブロードソード
term-thrusting-broadsword-thrust = 刺突用ブロードソード（突き）
term-thrusting-greatsword = 刺突用グレートソード
term-thrusting-greatsword-thrust = 刺突用グレートソード（突き）
term-rapier = レイピア
term-one-handed-axe = 片手斧
term-one-handed-mace = 片手メイス
term-great-axe = グレートアックス
term-halberd = ハルバード
term-halberd-thrust = ハルバード（突き）
term-one-handed-spear = 片手槍
term-two-handed-spear = 両手槍
term-quarterstaff = クォータースタッフ
term-quarterstaff-thrust = クォータースタッフ（突き）
term-short-bow = ショートボウ
term-regular-bow = レギュラーボウ
term-longbow = ロングボウ
term-composite-bow = コンポジットボウ
term-crossbow = クロスボウ
term-sling = スリング
term-thrown-spear = 投げ槍

## Gear

term-two-handed = 両手持ち
term-divisor = 徹甲除数
term-dr-times = 防護点の倍率
term-rises-with = 連動する技能
term-fast-draw = 早抜き
term-dr-vs = 型別防護点
rolled-fast-draw = { $fighter }は早抜きに{ fares }（{ total-needed }）。
    .closed = { $fighter }は早抜きに{ fares }。
    .ruling = 早抜きの処理は未確認です。成功ならターンを使わず、失敗なら通常の準備になり、ファンブルならターンを失って抜きかけの武器を落とします。
refusal-hands-full = { $fighter }は両手で武器を持っているため盾を使えません。別の防御を選んでください。

## Traits

term-low-pain-threshold = 痛覚過敏
term-hard-to-kill = 死ににくい
term-hard-to-subdue = 気絶しにくい
term-fit = 健康
term-very-fit = とても健康
term-enhanced-dodge = よけ強化
term-enhanced-block = 止め強化
term-enhanced-parry = 受け強化
term-rapid-healing = すばやい回復
term-striking-st = 打撃体力
term-luck = 幸運
term-luck-used = 幸運使用済み
term-unliving = 非生物
term-homogenous = 均質
term-diffuse = 拡散
verb-use-luck = 次の判定に幸運を使う
    .hint = 次の成功判定を3回振り、最も良い出目を使います。ターンは使わず、1時間休息するとまた使えます。
refusal-no-luck = { $fighter }は幸運を持っていません。GMが `幸運` を `on` にすると使えます。
refusal-luck-used = { $fighter }は幸運を使用済みです。1時間の休息か次のセッション、またはGMが `幸運使用済み` を `off` にすると戻ります。

## First Aid

term-tech-level = 文明レベル
setting-tech-level = 応急処置の回復量。0〜1なら1d−4、2〜3なら1d−3、4なら1d−2です。
refusal-nobody-to-treat = 出血している者も、手当てしていない傷のある者もいません。残りは休息か呪文で回復します。
refusal-treated-already = { $target }には応急処置できる傷がありません。別の目標を選んでください。

## Skills and growth

term-skill-default = 技能なし値
term-based-on = 基準
term-difficulty = 難易度
term-easy = 易
term-average = 並
term-hard = 難
term-very-hard = 至難
refusal-no-price = 「{ $key }」のその成長には決まったCPがありません。`value` と `cost` の両方を指定してください。
