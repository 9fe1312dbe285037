## Attacks

hint-weapon = 構えている武器のどれを使うか。アクション数は変わりません
hint-option = 攻撃の種類を変えます。アクション数はその種類のものになります
hint-option-melee-attack = { verb-melee-attack.hint }
hint-option-quick-attack = { verb-quick-attack.hint }
hint-option-charge = { verb-charge.hint }
hint-option-shoot = { verb-shoot.hint }
hint-metres = 走る距離です。命中やダメージは変わりません

## Spells and items

hint-which = シートにあるものを、書かれたアクション数で使います
hint-cast-target = 効果の対象です。アクション数は変わりません
hint-use-item-target = { hint-cast-target }
hint-actions = GMが3以上と決めたときのアクション数です。ラウンドをまたぎます
hint-text = シートにないものを、名前で指定します

## Position and order

hint-row = 移動したあとの隊列です。アクション数は変わりません
hint-row-front = 近接攻撃ができますが、近接攻撃も受けます
hint-row-rear = 味方の前衛がいる間は近接攻撃を受けません。自分も近接攻撃はできません
hint-ally = GMが認めれば、この味方のユニットに合流します
hint-foe = GMが認めれば、この敵のユニットに前衛として単独で接触します
hint-obstacle = GMが認めれば、移動するまで射撃の回避と魔術・奇跡への抵抗が上がります
hint-after = この相手の直後に行動します。次のラウンドからも同じです
hint-initiative = イニシアティブをこの値まで下げます。次のラウンドからも同じです

## The GM's price

hint-provokes = エンゲージしている敵が、先に機会攻撃をできるようになります

## An intercept's response

hint-response = 攻撃されたら最初に行う行動です。合計2アクションまで
hint-then = 続けて行う行動です。合計2アクションまで
hint-last = 3つ目の行動です。合計2アクションまで
hint-intercept-target = とどめの一撃の対象にする、気絶した敵です
hint-response-melee-attack = { verb-melee-attack.hint }
hint-response-quick-attack = { verb-quick-attack.hint }
hint-response-shoot = { verb-shoot.hint }
hint-response-guard = { verb-guard.hint }
hint-response-brace = { verb-brace.hint }
hint-response-cast = { verb-cast.hint }
hint-response-use-item = { verb-use-item.hint }
hint-response-catch-breath = { verb-catch-breath.hint }
hint-response-stand-up = { verb-stand-up.hint }
hint-response-stand-up-in-haste = { verb-stand-up-in-haste.hint }
hint-response-finish = { verb-finish.hint }
hint-response-other = { verb-other.hint }
hint-then-melee-attack = { verb-melee-attack.hint }
hint-then-quick-attack = { verb-quick-attack.hint }
hint-then-shoot = { verb-shoot.hint }
hint-then-guard = { verb-guard.hint }
hint-then-brace = { verb-brace.hint }
hint-then-cast = { verb-cast.hint }
hint-then-use-item = { verb-use-item.hint }
hint-then-catch-breath = { verb-catch-breath.hint }
hint-then-stand-up = { verb-stand-up.hint }
hint-then-stand-up-in-haste = { verb-stand-up-in-haste.hint }
hint-then-finish = { verb-finish.hint }
hint-then-other = { verb-other.hint }
hint-then-nothing = 迎撃時の行動をここまでにします。残りのアクションは使いません
hint-last-melee-attack = { verb-melee-attack.hint }
hint-last-quick-attack = { verb-quick-attack.hint }
hint-last-shoot = { verb-shoot.hint }
hint-last-guard = { verb-guard.hint }
hint-last-brace = { verb-brace.hint }
hint-last-cast = { verb-cast.hint }
hint-last-use-item = { verb-use-item.hint }
hint-last-catch-breath = { verb-catch-breath.hint }
hint-last-stand-up = { verb-stand-up.hint }
hint-last-stand-up-in-haste = { verb-stand-up-in-haste.hint }
hint-last-finish = { verb-finish.hint }
hint-last-other = { verb-other.hint }
hint-last-nothing = { hint-then-nothing }
