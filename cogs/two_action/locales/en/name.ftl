term-two-action = Two-action
