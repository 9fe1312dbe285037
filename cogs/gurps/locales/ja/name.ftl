term-gurps = ガープス
    .aliases = ガープス第4版
