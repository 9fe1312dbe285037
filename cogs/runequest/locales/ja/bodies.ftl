## Bodies

term-own-body = 独自の体型
    .aliases = 命中部位表
term-formless = 不定形
term-snake = 蛇
    .aliases = ヘビ
term-bird = 鳥
term-winged-humanoid = 有翼人型
term-two-legs-and-tail = 二足と尾
term-lizard = トカゲ
term-giant-four-legged = 大型の四足
term-griffin = グリフィン
    .aliases = グリフォン
term-dragon = ドラゴン
    .aliases = 竜
term-many-arms = 多腕
    .aliases = タコ
term-scorpion-man = スコーピオンマン
    .aliases = サソリ人間
term-bodiless = 霊体
    .aliases = 精霊
term-tail = 尾
    .aliases = 尻尾
term-body = 胴体
    .aliases = 胴
term-right-wing = 右翼
term-left-wing = 左翼
term-right-middle-leg = 右中脚
term-left-middle-leg = 左中脚
term-first-arm = 第1腕
term-second-arm = 第2腕
term-third-arm = 第3腕
term-fourth-arm = 第4腕
term-fifth-arm = 第5腕
term-sixth-arm = 第6腕
term-seventh-arm = 第7腕
term-eighth-arm = 第8腕
term-ninth-arm = 第9腕
term-tenth-arm = 第10腕
status-rolls = 1D20：{ $rolls }
refusal-bad-body = 「{ $text }」は部位として読めません。名前、1〜20の出目、HPの割合（1以下）、種類（頭・胸・腹・腕・脚・翼・尾）の順に、`根 1-8 1/3 脚; 幹 9-20 2/5 胸` のように書いてください。
refusal-body-gap = 出目{ $text }に当たる部位がありません。1〜20のすべての出目に部位が必要です。
refusal-body-overlap = { $other }と{ $location }が出目{ $roll }で重なっています。ひとつの出目に部位はひとつだけです。
refusal-body-name-twice = { $location }という部位がふたつあります。別々の名前を付けてください。

## Spirits

term-ghost = ゴースト
    .aliases = 幽霊
term-spirit-combat = 精霊戦闘
term-spirit-damage = 奪うMP
verb-spirit-attack = 精霊戦闘
    .button = { $target }に精霊戦闘
    .hint = 丸1ラウンドかかります。互いにMPの抵抗ロールを振り、成功した側が相手のMPを1D3減らします。
event-spirit-appeared =
    .headline = { $fighter }が姿を現した
event-spirit-attacked =
    .headline = { $fighter }が{ $target }に精霊戦闘を仕掛けた
rolled-spirit-combat = { $fighter }の攻撃は{ roll-outcome }（出目{ $total }／成功率{ $target }%）。
    .closed = { $fighter }の攻撃は{ roll-outcome }。
    .ruling = 未確認：精霊戦闘はSR1に行い、精霊の幕と精霊防御は防御にだけ加えます。独自：仕掛けられるのは精霊だけで、眠っている者は反撃しません。
event-spirit-beaten =
    { $is_spirit ->
        [yes] { $fighter }は敗れました。呪縛するか、呪文を引き出すことができます。
       *[other] { $fighter }は敗れ、憑依されうる状態です。
    }
event-preoccupied = { $fighter }は精霊に気を取られ、宣言した行動を失いました。
refusal-target-bodiless = { $target }には傷つく肉体がありません。精霊はMPが0になると敗れます。
refusal-not-a-spirit = 精霊戦闘を仕掛けられるのは精霊だけです。{ $fighter }は、攻撃されると自動的に反撃します。

## Diseases

term-disease = 病気
term-wasting = 消耗病
term-chills = 悪寒病
term-brain-fever = 脳熱病
term-soul-waste = 魂の衰弱
term-shakes = 震え病
term-cure-disease = 病気治療
rolled-disease =
    .ruling = 未確認：CON×5に成功するまで振り、失敗した回数が病気の重さになります。独自：1点失うたびにCON×5に成功すれば1段階軽くなり、最後の1点を失うと死亡します。
disease-pace =
    { $degree ->
        [1] 1週間に1点
        [2] 1日に1点
        [3] 1時間に1点
       *[other] 1分に1点
    }
figures-disease = { $disease }（{ disease-pace }）
event-exposed =
    { $caught ->
        [yes] { $fighter }は**{ $disease }**にかかりました（{ disease-pace }失います）。
       *[other] { $fighter }は{ $disease }にかかりませんでした。
    }
    .closed =
        { $caught ->
            [yes] { $fighter }は**{ $disease }**にかかりました。
           *[other] { $fighter }は{ $disease }にかかりませんでした。
        }
event-sickened = { $disease }で{ $fighter }の{ $characteristic }が{ $before }から**{ $after }**に下がりました。
    .closed = { $fighter }は{ $disease }で衰弱しました。
event-cured = { $fighter }の{ $disease }が治りました。
