sheet-example-value = `体力 12` や `よけ 9` のように書くか、`メモ：…` で残せます。
sheet-example-weapon = 武器は `ナイフ 14、1d+1 刺し` のように書きます。
sheet-example-skill = 技能は `〈忍び〉13` のように書きます。
term-named-dice-thr = 突き
term-named-dice-sw = 振り
