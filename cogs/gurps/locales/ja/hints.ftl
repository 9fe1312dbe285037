## Optional fields

hint-option = 能動防御を捨てて全力攻撃にするか、命中を下げて移動攻撃にします。
hint-move-and-attack-option = 射撃のとき、今のレーンから撃つか、前列へ出てから撃つかを選びます。
hint-weapon = 構えている武器の別の使い方や、素手を選べます。しまってある武器は先に準備が必要です。
hint-parry-weapon = 受けに使うものを選びます。省略すると構えている中で最良のものです。振り武器を素手で受けると−3です。
hint-cast-target = 呪文をかける相手です。手に構える呪文の目標は、あとで攻撃するときに選びます。
hint-elixir-target = 自分の代わりに霊薬を与える、同じレーンの仲間です。
hint-energy = 多いほど効果が上がり、FPの消費も増えます。射撃呪文は集中するターンが延びることがあります。

## Ways to attack

hint-option-move-and-attack = { verb-move-and-attack.hint }
hint-option-advance-and-shoot = 前進してから命中−2で撃ちます。次の自分のターンまで受けができません。
hint-option-determined = 命中+4（射撃は+1）。次の自分のターンまで能動防御ができません。
hint-option-strong = ダメージ+2（3D以上ならダイス1個につき+1）。次の自分のターンまで能動防御ができません。
hint-option-double = 同じ敵を2回攻撃します。次の自分のターンまで能動防御ができません。
hint-option-feint-and-attack = フェイントの直後に攻撃します。次の自分のターンまで能動防御ができません。

## All-Out Defence

hint-all-out-defence-option-increased-dodge = 攻撃しない代わりに、次の自分のターンまでよけに+2します。
hint-all-out-defence-option-increased-parry = 攻撃しない代わりに、次の自分のターンまで受けに+2します。
hint-all-out-defence-option-increased-block = 攻撃しない代わりに、次の自分のターンまで止めに+2します。止めは1回だけです。
hint-all-out-defence-option-double-defence = 攻撃しない代わりに、次の自分のターンまで、防御に失敗したら別の種類の防御をもう1回できます。

## The lanes

hint-way-advance = 前列へ出ます。近接武器が届くようになり、敵の近接武器も届きます。
hint-way-close-in = 空いた敵陣前列に踏み込みます。敵陣後列の全員が前列になります。
hint-way-withdraw = 後列へ退避して近接戦から離れます。前列が空になると、敵に踏み込まれます。
hint-way-stay = レーンはそのままで会敵を解きます。次のターンはペナルティなしで別の敵を狙えます。
hint-lane-front = 近接攻撃ができ、後列を守れます。敵陣前列からの攻撃を受けます。
hint-lane-back = 長竿武器・射撃・呪文しか届きません。自分も近接攻撃はできず、射撃は−3か−4になります。

## What a Wait leads to

hint-response-attack = 条件が起きたら、敵より先に1回攻撃します。
hint-response-all-out-attack = 条件が起きたら、敵より先に全力攻撃します。その後は次の自分のターンまで能動防御ができません。
hint-response-feint = 条件が起きたらフェイントをかけ、次の自分のターンの攻撃に対する防御を下げます。
hint-response-ready = 条件が起きたら、敵より先に武器を構えるか装填します。

## Character points

hint-use-reroll = 自分のダイスを振り直し、新しい出目を使います。1CP、1セッションに1回です。
hint-use-shift = オープンで振られた出目を、誰のものでも上下にずらします。1点につき1CP、1セッションに1回です。
hint-use-flesh-wound = 直前に受けたダメージを1点にします。1CP、1セッションに1回です。
