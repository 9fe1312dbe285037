term-two-action = 2アクション制
