term-gurps = GURPS
    .aliases = GURPS 4|GURPS 4e
