term-runequest = ルーンクエスト
    .aliases = ルーンクエスト3版
