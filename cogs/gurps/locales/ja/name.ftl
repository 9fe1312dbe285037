term-gurps = ガープス
