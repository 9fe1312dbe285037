## Contests

term-opponent = 相手側のロール

## Ambush

term-freezing = 硬直する秒数
term-frozen = 硬直
event-froze = { $fighter }は{ $seconds }秒間、硬直します。
    .closed = { $fighter }は硬直します。
event-caught-unawares = { $fighter }は攻撃に気づかず、防御できません。
    .ruling = 隠れていた者の最初の一撃に能動防御ができないのは、Gyojiの裁定です。

## Experience

event-adventure-ended =
    { "" }**セッション終了。**
    -# CPは今すぐ成長に使うことも、取っておくこともできます。次のセッションはGMが `/gurps adventure` で始めます。
event-rewarded = { "" }**{ $fighter }**は{ $points }CPを獲得しました（未使用CP **{ $total }**）。
term-improvement = 伸ばす項目
verb-improve = CPで成長する
    .button = { $improvement }を{ $level }に（{ $cost }CP）
    .figures = { $level }へ、{ $has }CP中{ $cost }CP
    .confirm = { $has }CPで伸ばせるのはこれだけです。使わずに取っておくこともできます。
    .hint = 戦闘外で未使用CPを払い、能力値・技能・呪文を1段階伸ばします。
refusal-awarded-already = このセッションのCPは配布済みです。追加するには `/gm experience` で `points` を指定し、次のセッションを始めるには `/gurps adventure` を使ってください。
