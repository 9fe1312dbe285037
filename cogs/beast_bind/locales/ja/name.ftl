term-beast-bind = ビーストバインド
