term-sword-world = ソード・ワールド
    .aliases = ソード・ワールドRPG|SW無印|旧ソード・ワールド
