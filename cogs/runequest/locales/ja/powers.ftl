## The ready-made powers

term-bladesharp = 鋭刃
    .aliases = ブレードシャープ
term-bludgeon = 棍棒強化
    .aliases = ブラジオン
term-protection = 防護
    .aliases = プロテクション
term-shimmer = かすみ
    .aliases = シマー
term-countermagic = 抗魔
    .aliases = カウンターマジック
term-heal-spell = 治癒
    .aliases = ヒール
term-disruption = 破裂
    .aliases = ディスラプション
term-demoralize = 消沈
    .aliases = ディモラライズ
term-befuddle = 惑い
    .aliases = ビファドル
term-fanaticism = 熱狂
    .aliases = ファナティシズム
term-fireblade = 火剣
    .aliases = ファイアブレード
term-firearrow = 火の矢
    .aliases = ファイアアロー
term-speedart = 早足の矢
    .aliases = スピーダート
term-dispel-magic = 魔力消散
    .aliases = ディスペル・マジック
term-strength-spell = 筋力増強
    .aliases = ストレングス
term-vigor = 活力
    .aliases = ヴィガー
term-coordination = 機敏
    .aliases = コーディネーション
term-mobility = 早足
    .aliases = モビリティ
term-slow = 鈍足
    .aliases = スロウ
term-dullblade = なまくら
    .aliases = ダルブレード
term-ironhand = 鉄の手
    .aliases = アイアンハンド
term-shield-spell = 神の盾
    .aliases = シールド
term-true-weapon = 神剣
    .aliases = トゥルーソード
term-lightning = 稲妻
    .aliases = ライトニング
term-sever-spirit = 霊魂切断
    .aliases = セヴァー・スピリット
term-heal-wound = 傷の治癒
    .aliases = ヒール・ウーンド
term-dismiss-magic = 魔力除去
    .aliases = ディスミス・マジック
term-damage-boosting = ダメージ増強
    .aliases = ダメージ・ブースティング
term-venom = 毒液
    .aliases = ヴェノム
term-enhance-str = STR強化
term-enhance-dex = DEX強化
term-diminish-str = STR減退
term-diminish-dex = DEX減退
term-poison = 毒

## Casting

term-known = 習得ポイント
term-school = 系統
term-spirit = 精霊魔術
    .aliases = 精霊
term-divine = 神性魔術
    .aliases = 神性
term-sorcery = 魔道
term-cost = 消費
term-fits = 対象武器
term-edged = 刃のある武器
term-blunt = 鈍器
term-spent = 使用済み
term-points = ポイント
term-boost = 障壁突破の追加MP
term-more = 続けて宣言する
term-intensity = 強度
term-duration = 持続
term-flame = 炎
term-weapon-dice = 武器のダイス
term-death = 即死
term-poisoning = 中毒
term-casting = 呪文の投射
term-overcoming = 抵抗の突破
term-concentration = 精神集中
term-failure-costs-mp = 失敗した呪文のMP消費
term-surprise-ranks = 不意打ちで遅れるSR
term-weapon-spell = 武器の呪文
term-missile-spell = 飛び道具の呪文
term-defence-spell = 守りの呪文
term-mood-spell = 感情の呪文
term-shaman = シャーマン
verb-cast-spell = 呪文をかける
    .button = { $spell } → { $target }（{ $chance }%、MP{ $cost }）
    .closed = { $spell } → { $target }
    .figures = { $chance }%、MP{ $cost }、SR{ $rank }
    .confirm = { $spell }が味方にかかります。よろしいですか？
    .hint = 戦闘行動1回でシートの呪文をかけます。消費するMP1点ごとに1SR遅くなります。
plan-spell =
    { $spell } → { $targets }{ $rank ->
        [0] { "" }
       *[other] （SR{ $rank }）
    }
    .runs-on = { $spell } → { $targets }（次のラウンド以降に持ち越し）
plan-some-spell = 呪文をかける
status-spell = { $spell } { $known }（{ $school }、{ $chance }%）：{ $text }
status-innate = { $spell } { $points }：{ $text }
event-spell-cast =
    呪文の投射は{ level-outcome }（出目{ $roll }／成功率{ $chance }%）。
    .headline =
        { $level_id ->
            [failure] { $fighter }は「{ $power }」に失敗した
            [fumble] { $fighter }は「{ $power }」でファンブルした
           *[other] { $fighter }が{ spell-targets }に「{ $power }」をかけた
        }
    .note =
        { $power }{ $points }ポイント・{ $cost ->
            [0] MPの消費なし
           *[other] MPを{ $cost }消費{ $stored ->
                    [0] { "" }
                   *[other] （うち蓄積MP{ $stored }）
                }、残り{ $mp }
        }
spell-targets =
    { $on_self ->
        [yes] 自分
       *[other] { $targets }
    }
event-spell-continues = { $fighter }の呪文は次のラウンドに続きます。
event-spell-lost =
    { $fighter }の呪文は中断されました（{ $reason_id ->
        [hurt] 負傷で集中が途切れた
        [down] 倒れている
        [asleep] 眠っている
        [held] 身動きがとれない
        [silenced] 声が出せない
        [pacified] 攻撃できない状態にある
        [resting] 休息が必要
        [too-late] 動けないうちにSRが過ぎた
        [no-target] 目標が倒れたか、いなくなった
        [no-magic-points] MPが足りない
        [used-up] 呪文の残りポイントが足りない
        [unknown] その呪文がシートにない
       *[other] 唱えられる状態にない
    }）。
    .closed =
        { $reason_id ->
            [no-magic-points] { $fighter }の呪文は中断されました（唱えられる状態にない）。
            [used-up] { $fighter }の呪文は中断されました（唱えられる状態にない）。
           *[other] { event-spell-lost }
        }
refusal-spell-used-up = { $spell }の残りポイントが足りません。司祭なら1日休むごとに1ポイント戻ります。
refusal-no-weapon-for-spell = { $target }は{ $spell }をかけられる武器を持っていません。
refusal-past-free-int = 強度と持続のレベルの合計は、フリーINT（{ $limit }）までです。

## Barriers and paralysis

term-spirit-screen = 精霊の幕
    .aliases = スピリット・スクリーン
term-spirit-block = 精霊防御
    .aliases = スピリット・ブロック
term-damage-resistance = ダメージ抵抗
    .aliases = ダメージ・レジスタンス
term-spell-resistance = 呪文抵抗
    .aliases = スペル・レジスタンス
term-palsy = しびれ
    .aliases = パルジー
term-neutralize-magic = 魔力中和
    .aliases = ニュートラライズ・マジック
term-damage-barrier = 対ダメージ防壁
term-spell-barrier = 対呪文防壁
term-spirit-defence = 精霊戦闘の防御
term-paralysis = 部位麻痺
term-stored-mp = 蓄積MP
    .aliases = クリスタル
term-stored-mp-spent = 使用済みの蓄積MP
figures-stored-mp = 蓄積MP { $mp }/{ $max }
event-blow-turned = 魔力が打撃をはね返し、{ $fighter }は無傷です。
event-paralysed =
    { $took_hold ->
        [yes] { $fighter }の{ $location }が**麻痺**しました。
       *[other] 呪文の強度が足りず、{ $fighter }の{ $location }は麻痺しませんでした。
    }
    .ruling = 麻痺した手足は使えず、腹部なら脚が、頭部か胸部なら全身が動かなくなります。

## How sure the facts of casting are

why-rulings = { $mark } **Gyojiが独自に裁定**した点と、未確認の点：
rolled-casting =
    .ruling = 成功率と、精霊魔術の消費MP・SRは基本ルールどおりです。未確認：魔術分野の修正値、魔道へのENC、神性魔術の使用回数とSR、失敗時の消費、MP0での気絶、MPの回復、精霊魔術と神性魔術の持続時間。
rolled-overcoming =
    .title =
        { $against_id ->
            [none] **{ $subject }**・{ $fighter }の抵抗の突破
           *[other] **{ $fighter }**・抵抗の突破、{ $subject }
        }
    .ruling = 未確認：呪文への抵抗は消費前のMPどうし（設定によってはPOWどうし）で、毒への抵抗はCONで行います。
rolled-concentration =
    .ruling = 未確認：傷を受けた術者や精霊に攻撃された者は、行動を続けるのにINTロールが必要です。
rolled-damage-barrier =
    .ruling = 未確認：打撃はダメージ抵抗を破ればすべて通ります。独自：受けの後、鎧の前に判定します。

## Settings

setting-failure-costs-mp = 精霊魔術に失敗したときMPを1点失うか（未確認）。
setting-concentration = 投射中に傷を受けた術者に、呪文を続ける判定が必要か（未確認）。
setting-surprise-ranks = 不意打ちで遅れるSR。3m以内なら3、4〜9mなら1です（未確認）。
term-resist-with = 抵抗に使う値
setting-resist-with = 呪文の抵抗を現在のMPどうしで行うか、POWどうしで行うか（未確認）。
term-spirit-minutes = 精霊魔術の持続時間
setting-spirit-minutes = 精霊魔術が続く分数です（未確認）。
term-divine-minutes = 神性魔術の持続時間
setting-divine-minutes = 神性魔術が続く分数です（未確認）。
term-concentration-roll = 精神集中の倍率
setting-concentration-roll = 傷を受けた術者が振るINTの倍率です（未確認）。
term-mp-recovery-hours = MPの回復時間
setting-mp-recovery-hours = POWと同じ点数のMPが回復するまでの時間です（未確認）。
term-divine-recovery = 神性魔術の回復
setting-divine-recovery = 司祭のように、1日の休息で神性魔術が1ポイント戻るか（未確認）。
term-sorcery-enc = 魔道のENC修正
setting-sorcery-enc = 魔道の成功率からENCを引くか（未確認）。
term-wards-stop-friends = 抗魔は味方の呪文も防ぐ
setting-wards-stop-friends = 抗魔と神の盾が味方の呪文も防ぐか（未確認）。
term-spirits-distract = 精霊戦闘中のINTロール
setting-spirits-distract = 精霊に攻撃された者が他の行動をするのにINT×3が必要か（未確認）。
term-odd-halves = 分野修正値の端数
term-round-up = 切り上げ
term-round-down = 切り捨て
setting-odd-halves = 分野修正値で、副能力値の半分の端数をどう扱うか（資料により異なります）。
