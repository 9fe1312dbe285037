sheet-example-value = `肉体 8`、`絆：妹 7`、`ワザ：鉤爪 +1（格闘）` のように書くか、`メモ：…` で残せます。
sheet-example-weapon = 武器は `武器：拳銃 2D6（ロング）` のように書きます。
