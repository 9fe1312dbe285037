## Attacking

hint-option = 成功率や早さと引き換えに有利を得る、特別な攻撃方法をひとつ選びます。
hint-option-smash = 効果的成功の確率が2倍になります。3SR遅くなり、相手の防御の成功率も2倍になります。
hint-option-aim-critical = 成功率を10%下げるごとに決定的成功の確率が1%上がります。成功率の半分まで下げられます。
hint-option-chosen-location = 命中部位を選べます。攻撃はSR10になり、成功率は半分です。
hint-option-two-locations = ダメージを2か所の部位に半分ずつ与えます。成功率は半分、突刺なら1/4です。
hint-option-force-on-weapon = 受けを超えたダメージで、まず相手の武器や盾のAPを削ります。成功率は半分です。
hint-option-counter = 相手の攻撃を防御した直後に反撃します。相手はその武器で受けられません。戦闘行動2回で、成功率はどちらも半分です。
hint-option-intercept = 相手の攻撃を撃ち落とし、自分のダメージの分だけ減らします。その攻撃への受けはできません。
hint-option-feint-sleight = 相手の防御は91以上で失敗します。攻撃と早業の低いほうで振り、外すと武器を落とします。
hint-option-feint-hands = 相手の防御は91以上で失敗します。左右の攻撃技能の低いほうで振り、外すと武器を落とします。
hint-option-feint-act = 攻撃を遅らせて演技を半分で振ります。効果的成功なら1SRにつき相手の防御−5%、失敗すると攻撃できません。
hint-option-feint-fake = 攻撃を遅らせてフェイクを振ります。効果的成功なら1SRにつき相手の防御−5%、失敗すると攻撃の成功率が半分です。
hint-location = 狙う部位です。
hint-steps = 1段階ごとに成功率が10%下がり、決定的成功の確率が1%上がります。
hint-delay = 攻撃を遅らせるSRです。1SRにつき相手の防御が、効果的成功なら5%、決定的成功なら10%下がります。
hint-weapon = 使う武器です。しまってある武器は、構える分だけ3SR遅くなります。
hint-kind = 武器の使い方です。効果的成功の効果と、傷の性質が変わります。
hint-kind-slashing = 効果的成功で武器のダメージが最大になります。深い傷は出血がひどく、四肢を切断することもあります。
hint-kind-impaling = 効果的成功で、武器のダイスの分だけ相手のAPを無効にします。武器が刺さったままになることがあります。
hint-kind-crushing = 効果的成功で鎧と受けのAPを半分にします。ノックバックの距離がもっとも長くなります。
hint-split = 戦闘行動1回で、3SRおきに何度か攻撃します。技能は等分され、それぞれ50%を超える必要があります。
hint-second-weapon = 同じ戦闘行動で、この武器でも攻撃します。どちらの技能も100%を超えている必要があり、半分になります。
hint-second-target = 2回目の攻撃を別の相手に向けます。追加の消費はありません。
hint-third-target = 3回目以降の攻撃を別の相手に向けます。追加の消費はありません。
hint-rank = このSRまで待ってから行動します。本来のSRより早くはできません。
hint-metres = 目標までの距離です。有効射程を超えると成功率が半分になります。

## Situations, with their figures when no book replaces them

hint-behind = 通常は攻撃に+10%。1998年版では代わりに、相手の受けが半分、回避が−20%になります。
hint-above = 目標より高い位置からの攻撃です。通常は攻撃に+10%。
hint-unaware = 目標がこちらに気づいていません。通常は攻撃に+20%。
hint-still = 飛び道具の目標が動いていません。通常は攻撃に+10%。
hint-blind = 目標が見えないまま攻撃します。通常は攻撃に−75%。
hint-helpless = 目標は防御できません。通常は攻撃に+25%、1998年版では近接攻撃に+60%。
hint-two-actions = このロールひとつに戦闘行動を2回とも使います。通常は+20%。

## Defending

hint-parry-weapon = 受けに使う武器や盾です。APの分だけダメージを止め、それを超える打撃ではAPが減ります。
hint-also = もう1回の戦闘行動を使って、同じ攻撃に回避も行います。
hint-also-dodge = 受けと回避を両方振ります。回避できなくても、受けでダメージを減らせます。
hint-on-weapon = 受けが効果的成功なら、超えたダメージを体の代わりに武器のAPで受けます。武器が壊れることもあります。
hint-parts = 戦闘行動1回で防御する回数です。技能をこの数で割ります。
hint-second-defence = 戦闘行動1回を別の防御と分け合います。どちらの技能も100%を超えている必要があり、半分になります。

## Moving

hint-pace-creep = 1SRに0.5m未満。ペナルティーはありません。
hint-pace-walk = 1SRに移動力（m）まで。その間、攻撃と防御の成功率は半分です。
hint-pace-run = 1SRに移動力の2倍（m）まで。その間、攻撃と防御の成功率は1/4です。
hint-pace-sprint = 移動力の2倍を超える速さです。その間は攻撃も防御もできません。
hint-first-rank = 動き始めるSRです。それより前のSRにはペナルティーがありません。
hint-last-rank = 動き終えるSRです。それより後のSRにはペナルティーがありません。
hint-method-by-dodging = 踏み込みに戦闘行動は使いませんが、この相手の命中した攻撃を回避できたときだけ成功します。
hint-method-by-an-action = 戦闘行動を1回使います。この相手にノックバックされなければ成功します。

## Stuck weapons

hint-roughly = 抜けるときのダメージを、最低値ではなく武器ダメージの半分にします。
hint-grip-hold = 相手が抜くときの抵抗に自分のSTRを加えます。相手は時間をかけて抜くこともできません。
hint-grip-interfere = 相手は抜く前にSTRの抵抗ロールに勝つ必要があります。時間をかけて抜くこともできません。
hint-grip-hold-and-interfere = 相手はまずSTRの抵抗ロールに勝つ必要があり、抜くときの抵抗にも自分のSTRが加わります。

## Magic

hint-magic-points = この行動に使うMPです。そのSRに消費します。
hint-points = ポイントが多いほど呪文は強くなります。通常は1ポイントにつきMP1点と1SRかかります。
hint-cast-spell-location = 治す部位です。指定しなければ、いちばん重い傷を治します。
hint-duration = 1レベルごとに持続時間が2倍になり、MP1点と1SRかかります。持続の技能にも成功する必要があります。
hint-boost = 追加のMP1点ごとに抗魔などの守りを破りやすくなり、1SR遅くなります。
hint-more = 宣言を終えずに、残りの戦闘行動も続けて宣言します。

## Experience

hint-way-all-by-the-die = すべての経験ロールをまとめて振ります。成長した技能は1D6上がります。
hint-way-all-flat = すべての経験ロールをまとめて振ります。成長した技能は3、POWは1上がります。
hint-way-one-at-a-time = ロールごとに、技能と上昇量の決め方を選びます。
hint-gain-by-the-die = 技能は1D6上がります。平均では少し得ですが、1しか上がらないこともあります。
hint-gain-flat-gain = 技能は必ず3、POWは1上がります。
