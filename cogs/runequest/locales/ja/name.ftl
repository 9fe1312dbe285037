term-runequest = ルーンクエスト
