term-sword-world = ソード・ワールド
