## Ready-made fighters and their gear

term-aya = アヤ
term-goro = ゴロー
term-ren = レン
term-mio = ミオ
term-orc = オーク
term-goblin = ゴブリン
term-crossbowman = 弩兵
term-wolf = オオカミ
term-sword = 剣
term-dagger = 短剣
term-spear = 槍
term-bow = 弓
term-sling = スリング
term-staff = 杖
term-axe = 斧
term-club = 棍棒
term-crossbow = クロスボウ
term-fangs = 牙
term-potion = ポーション
term-spark = 火花
term-slumber = 眠りの霧
term-firestorm = 炎の嵐
term-poison = 毒
term-magic = 魔術

## The sheet

term-body = 肉体
    .aliases = 肉|肉体値
term-skill = 技術
    .aliases = 技|技術値
term-intellect = 知能
    .aliases = 知|知能値
term-combat = 戦闘修正
    .aliases = 戦闘修正値
term-hp = HP
    .aliases = 最大HP|ヒットポイント|耐久力
term-slashing = 斬
term-crushing = 叩
term-piercing = 刺
term-slashing-armour = 斬防護点
    .aliases = 斬
term-crushing-armour = 叩防護点
    .aliases = 叩
term-piercing-armour = 刺防護点
    .aliases = 刺
term-all-saves = 全ST修正
term-save-fortitude = 頑健ST判定
term-save-intuition = 直感ST判定
term-save-will = 意思ST判定
    .aliases = 意志ST判定
term-fortitude = 頑健
term-intuition = 直感
term-will = 意思
    .aliases = 意志
term-armour = 防護点
    .aliases = 鎧|防具|装甲|アーマー
term-melee-hit-mod = 近接命中修正
term-melee-evade-mod = 近接回避修正
term-ranged-hit-mod = 射撃命中修正
term-ranged-evade-mod = 射撃回避修正
term-initiative-mod = イニシアティブ修正
    .aliases = イニシアチブ修正
term-shield = 盾
term-weapon-guard = 武器防御
term-draw-cost = 武器を抜くアクション数
term-row = 隊列
term-front = 前衛
term-rear = 後衛
term-unit = ユニット
term-ranged = 射撃
    .aliases = 射撃武器
term-natural = 生得武器
term-track = ダメージの種類
term-place = 場所
term-hand = 手
term-stowed = 収納
term-ground = 地面
term-ammo = 矢玉
    .aliases = 矢|残弾
term-loaded = 準備済み
term-unloaded = 未準備
term-spell = 魔術・奇跡
    .aliases = 魔術|奇跡|呪文
term-item = 道具
    .aliases = アイテム
term-save = ST判定
    .aliases = ST
term-wounds = 負傷
    .aliases = 負傷ダメージ
term-fatigue = 疲労
    .aliases = 疲労ダメージ
term-heavy-fatigue = 重疲労
term-prone = 転倒
    .aliases = 伏せ
    .ruling = 転倒中の命中・回避への修正は、設定「転倒の修正」の値です。
term-fled = 逃走済み
term-cover = 遮蔽
    .ruling = 遮蔽物によるボーナスは、設定「遮蔽のボーナス」の値です。
term-initiative = イニシアティブ
    .aliases = イニシアティブ値|イニシアチブ
term-actions = アクション数

## Actions

term-melee-attack = 近接攻撃
    .aliases = 近接
term-quick-attack = 近接速攻撃
    .aliases = 速攻撃
term-charge = 突撃攻撃
    .aliases = 突撃
term-shoot = 射撃攻撃
term-opportunity-attack = 機会攻撃
term-finish = とどめの一撃
term-move = 移動
term-full-move = 全力移動
term-flee = 逃走
term-secure-line = 射線の確保
term-take-cover = 遮蔽を取る
term-guard = 防御
    .aliases = 防御専念
term-brace = 抵抗専念
term-bide = 待機
term-catch-breath = 呼吸を整える
term-intercept = 迎撃待機
term-draw = 武器を抜く
term-stow = 武器をしまう
term-drop = 武器を捨てる
term-pick-up = 物を拾う
term-pick-up-in-haste = 急いで拾う
term-stand-up = 立ち上がる
term-stand-up-in-haste = 急いで立ち上がる
term-reload = 射撃準備
term-cast = 魔術・奇跡
term-use-item = 道具の使用
term-other = その他の行動
term-nothing = ここまで
term-guarding = 防御
term-bracing = 抵抗専念
term-intercepting = 迎撃待機
term-biding = 待機

## What an action costs


## Fields and answers

term-option = 攻撃の種類
term-metres = 距離（m）
term-response = 迎撃時の行動
term-then = 続く行動
term-last = 最後の行動
term-which = 使うもの
term-after = 先に行動させる相手
term-ally = 合流先
term-foe = 単独で向かう敵
term-obstacle = 遮蔽物に隠れる
term-provokes = 機会攻撃を誘発
term-respond = 迎撃する
term-keep-waiting = 待機を続ける
term-let-pass = 見送る
term-step-up = 前衛に出る
term-stay-back = 後衛に残る
term-allow = 認める
term-forbid = 認めない
term-nobody-will = 誰も前に出ない
term-go-on = 進める

## Rolls and their parts

term-hit = 命中判定
    .aliases = 命中
term-evasion = 回避
term-breath = 疲労の回復
term-melee-hit = 近接命中
term-ranged-hit = 射撃命中
term-melee-evasion = 近接回避
term-ranged-evasion = 射撃回避
term-feats = フィート・装備
term-ability = 能力値
    .ruling = 設定「能力値をダメージに加算」がオンの間、近接には肉体、射撃には技術を加えます。
term-charge-turned = 突撃した相手の肉体
term-halved = 半分（端数切捨）
    .ruling = 原文は表が全量、解説が半分です。設定「呼吸を整える」で選べます。
term-landed = 命中
term-evaded = 回避された
term-dramatic = 劇的成功
term-fatal = 致命的失敗

## Settings

term-dramatic-on = 劇的成功の出目
term-fatal-on = 致命的失敗の出目
term-ability-to-damage = 能力値をダメージに加算
term-opportunity-limit = 機会攻撃の回数
term-extra-provokers = 追加で誘発する行動
term-cover-bonus = 遮蔽のボーナス
term-prone-modifier = 転倒の修正
term-half = 半分
term-full = 全量
setting-dramatic-on = 武器のダイスが2倍になる命中判定の出目です。「なし」で無効。
setting-fatal-on = 失敗して機会攻撃を受ける命中判定の出目です。「なし」で無効。
setting-ability-to-damage = 近接のダメージに肉体、射撃のダメージに技術を加えるかどうか。
setting-catch-breath = 回復量を「1D+肉体」の半分にするか全量にするか。原文には両方の記述があります。
setting-opportunity-limit = 1人が1ラウンドに行える機会攻撃の回数です。
setting-extra-provokers = 機会攻撃を誘発する行動を追加します。例：`射撃攻撃、射撃準備`。「なし」で追加なし。
setting-cover-bonus = 遮蔽物が射撃回避と、魔術・奇跡へのST判定に加える値です。
setting-prone-modifier = 転倒中の命中と回避に加える値です。
game-notice = 原典を確認できなかったため、次の既定値はGyoji独自の裁定です：ダメージ（武器＋肉体か技術−防護点）、HP0で気絶、劇的成功は出目12・致命的失敗は出目2、機会攻撃は1ラウンド1回、遮蔽+2、転倒の修正なし、呼吸の回復は半分。選べる項目は `/gm settings` にあります。
help-rules =
    イニシアティブは最初に1回だけ振ります。手番は**2アクション**で、ボタンの●1つが1アクション、（+4）は2D6に足す値です。
    `/attack` は近接攻撃●●か射撃攻撃●です。`option:` で近接速攻撃●や突撃攻撃●●にできます。
    回避は自動です。手番の `/parry` は防御、`/ta intercept` は迎撃待機です。
    前衛は敵の前衛とエンゲージして、後衛を守ります。⚠の行動をすると、敵から先に機会攻撃を受けます。
    長い魔術や射撃準備はラウンドをまたぎます。次の手番に「続ける」を押してください。
    `/act` で今できる行動を一覧でき、`/ta` に各行動のコマンドがあります。
term-unseen-blow = 見えない攻撃
    .ruling = 隠れていた敵の攻撃は、ダイスの目だけで回避します。
