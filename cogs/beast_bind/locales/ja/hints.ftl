## What each option gives and costs

hint-option = どの方法でリアクションするかを選びます。選ばなければ、罪を使わない方法が優先されます。
hint-option-waiting = リアクション待機を解きます。ラウンドをまたいだ場合は、そのラウンドの行動を消費します。
hint-option-simultaneous = 同時行動なので先に動けます。自分の行動を消費します。
hint-option-sin = 罪と、1ラウンドに1回の割り込みを使います。行動や待機は残ります。
hint-option-love = 相手の愛と、1ラウンドに1回の割り込みを使います。行動は残ります。
hint-option-waiver = GMの特例により、この1回は何も消費しません。
hint-attack-weapon = 武器はそれぞれの射程でだけ使えます。選ばなければ、届く中で最も強いものを使います。
hint-attack-target = 範囲攻撃では不要です。視界内の敵全員に届きます。
hint-move-technique = 阻止されたときに振る【肉体】か＜走る＞です。選ばなければ、最も高いものを使います。
hint-block-technique = 阻止に使う【肉体】か＜走る＞です。選ばなければ、最も高いものを使います。
hint-technique-target = ワザを使う相手です。選ばなければ判定だけを行い、効果はGMが処理します。
hint-care-none = 回復も悪化もしません。
hint-care-rest = 血と肉が1日に1点回復します。
hint-care-hospital = 血と肉が1日に1D6点回復します。
hint-care-neglected = 1時間に1ダメージを受け、死に至ることもあります。
