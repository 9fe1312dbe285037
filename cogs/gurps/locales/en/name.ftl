term-gurps = GURPS
