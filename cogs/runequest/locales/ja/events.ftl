## The round

event-ranks-began =
    .headline = 第{ $round }ラウンド
event-declared =
    -# { $rank ->
        [0] { "" }
       *[other] SR{ $rank }：
    }{ $fighter } → { $target }（{ $weapon }{ $option_id ->
        [none] { "" }
       *[other] 、{ $option }
    }{ $situations_count ->
        [0] { "" }
       *[other] 、{ $situations }
    }）
    .closed =
        -# { $fighter } → { $target }（{ $weapon }{ $option_id ->
            [none] { "" }
           *[other] 、{ $option }
        }{ $situations_count ->
            [0] { "" }
           *[other] 、{ $situations }
        }）
event-bookkeeping-began = { "" }
event-pushed =
    { $level_id ->
        [failure] { $fighter }は疲労で動けません。
        [fumble] { $fighter }は無理をして倒れました。
       *[other] { $fighter }は疲労を押して動きます{ $restored ->
                [0] { "" }
               *[other] （FP{ $restored }回復）
            }。
    }
    .closed =
        { $level_id ->
            [failure] { $fighter }は疲労で動けません。
            [fumble] { $fighter }は無理をして倒れました。
           *[other] { "" }
        }

## An exchange

event-attack-lost =
    { $fighter }は{ $reason_id ->
        [weapon-gone] 武器が使えず
        [not-loaded] 装填が済んでおらず
        [no-ammunition] 矢弾が尽きて
        [too-late] 分割した残りがSR10に間に合わず
        [cannot-see] 目が見えず
        [sprinting] 全力疾走中のため
        [target-fallen] 目標がすでに倒れていて
        [closed-in] 懐に踏み込まれていて
        [no-opening] 合わせる攻撃が来ず
        [feint] フェイントに失敗して
        [condition] 戦意を失っていて
        [surprised] 不意を打たれてSR10に間に合わず
        [knocked-back] ノックバックされて
       *[other] ファンブルの影響で
    }、攻撃できません。
event-feinted =
    { event-feinted.closed }{ $penalty ->
        [0] { "" }
       *[other] 相手の防御は−{ $penalty }%です。
    }
    .closed =
        { $fighter }のフェイントは{ $level_id ->
            [critical] **完全に**決まりました
            [special] うまく決まりました
            [success] 見切られましたが、攻撃は続きます
            [fumble] **ファンブル**しました
           *[other] 失敗しました
        }。
event-attacked =
    { attack-outcome }（出目{ $roll }／成功率{ $chance }%{ $modifier ->
        [0] { "" }
       *[other] 、修正{ SIGNED($modifier) }
    }）。
    .closed =
        { $level_id ->
            [failure] { "" }
           *[other] { attack-outcome }。
        }
    .ruling = 修正値を加減してから倍率をすべて掛け、最後に一度だけ切り上げます。
attack-outcome =
    { $fighter }の{ $weapon }での攻撃{ $option_id ->
        [none] { "" }
       *[other] （{ $option }）
    }は{ $level_id ->
        [critical] **決定的成功**です
        [special] **効果的成功**です
        [success] 成功しました
        [fumble] **ファンブル**しました
       *[other] 外れました
    }
event-defended =
    { $moot ->
        [yes] { "" }
       *[other] { defence-outcome }（出目{ $roll }／成功率{ $chance }%{ $modifier ->
                [0] { "" }
               *[other] 、修正{ SIGNED($modifier) }
            }）。
    }
    .closed =
        { $moot ->
            [yes] { "" }
           *[other] { defence-outcome }。
        }
defence-outcome = { $fighter }の{ $defence }は{ level-outcome }
level-outcome =
    { $level_id ->
        [critical] **決定的成功**です
        [special] **効果的成功**です
        [success] 成功しました
        [fumble] **ファンブル**しました
       *[other] 失敗しました
    }
event-defence-lost = { $fighter }はファンブルの影響で{ $defence }ができません。
event-unharmed =
    .headline =
        { $how_id ->
            [dodged] { $target }が{ $fighter }の攻撃を回避した
            [parried] { $target }が{ $fighter }の攻撃を受け止めた
            [intercepted] { $target }が{ $fighter }の攻撃を迎撃した
            [grazed] { $fighter }の攻撃は{ $target }をかすめただけだった
           *[other] { $fighter }の攻撃は{ $target }に当たらなかった
        }
event-damage-dealt = { $kind }のダメージは{ $amount }点です。
event-absorbed = ダメージ{ $damage } − { $weapon }で止めた{ $stopped } ＝ **{ $passed }**
event-weapon-worn =
    { event-weapon-worn.what }（AP { $before } → **{ $after }**）。
    .closed = { event-weapon-worn.what }。
    .what =
        { $fighter }の{ $weapon }が{ $by_parry ->
            [yes] 受けに弾かれて
           *[other] { "" }
        }{ $broken ->
            [yes] **壊れました**
           *[other] 傷みました
        }
event-weapon-dropped = { $fighter }は{ $weapon }を落としました。
event-fumbled =
    { $fighter }は{ $result_id ->
        [lose-attacks] 次の攻撃を{ $amount }回失います
        [lose-parry] 次の受けを失います
        [lose-dodge] 次の回避を失います
        [lose-attacks-and-parries] 次の攻撃と受けを{ $amount }回ずつ失います
        [armour-falls] { $location }の鎧が外れました
        [floored] 転倒しました。このラウンドは受けができず、{ fumble-rounds }後に起き上がれます
        [twisted-ankle] 足首をひねり、{ fumble-rounds }の間は移動力半分です
        [blurred-vision] 視界がぼやけました。接敵せずに{ fumble-rounds }過ごすまで攻撃と受けに−25%です
        [dimmed-vision] ほとんど見えません。接敵せずに{ fumble-rounds }過ごすまで攻撃と受けに−50%です
        [blocked-vision] 何も見えません。接敵せずに{ fumble-rounds }過ごすまで攻撃も受けもできません
        [distracted] 注意がそれました。次のラウンドは敵の攻撃に+25%です
        [item-dropped] 武器を落としました。拾えるのは{ fumble-rounds }後です
        [item-flies] 武器を{ $amount }m飛ばしてしまいました
        [item-breaks] 武器を砕いてしまいました
        [wide-open] 大きな隙を見せました
        [hits-self] 自分に当ててしまいました
        [hits-friend] 味方に当ててしまいました
       *[other] ファンブル表をあと{ $amount }回振ります
    }。
    .closed =
        { $result_id ->
            [armour-falls] { $fighter }は{ $location }の鎧が外れました。
            [floored] { $fighter }は転倒しました。
            [twisted-ankle] { $fighter }は足首をひねりました。
            [item-dropped] { $fighter }は武器を落としました。
            [item-flies] { $fighter }は武器を飛ばしてしまいました。
            [item-breaks] { $fighter }は武器を砕いてしまいました。
            [wide-open] { $fighter }は大きな隙を見せました。
            [hits-self] { $fighter }は自分に当ててしまいました。
            [hits-friend] { $fighter }は味方に当ててしまいました。
            [distracted] { $fighter }は注意がそれました。
            [blurred-vision] { $fighter }は視界を遮られました。
            [dimmed-vision] { $fighter }は視界を遮られました。
            [blocked-vision] { $fighter }は視界を遮られました。
           *[other] { "" }
        }
fumble-rounds = { $amount }ラウンド
event-knocked-back =
    { $fighter }は{ $metres }mノックバック{ $fell ->
        [yes] して転倒しました{ $fall_metres ->
                [0] { "" }
               *[other] （{ $fall_metres }mの落下扱い）
            }
       *[other] しましたが踏みとどまりました
    }。
    .closed =
        { $fighter }はノックバック{ $fell ->
            [yes] して転倒
           *[other] { "" }
        }しました。
    .ruling = ノックバックは受けと鎧を引く前のダメージで決め、端数は切り捨てます。
event-fell = { $fighter }は{ $metres }m落下しました。
    .closed = { $fighter }は落下しました。
event-closed =
    { $inside ->
        [yes] { $fighter }は{ $target }の懐に踏み込みました。
       *[other] { $fighter }の{ $target }への踏み込みが解けました。
    }

## Wounds

event-armour-held = ダメージ{ $damage } − 鎧{ $armour } ＝ **0**
    .headline = { $fighter }の{ $location }の鎧が打撃を止めた
event-wounded =
    { $armour ->
        [0] { "" }
       *[other] ダメージ{ $damage } − 鎧{ $armour } ＝ **{ $amount }**
            { "" }
    }{ $location } { $before } → **{ $after }**・トータルHP { $hp_before } → **{ $hp_after }**
    .headline =
        { $fighter }は{ $location }に{ $amount }点のダメージを受けた
        { $grade }{ $bleeding ->
            [yes] ・出血
           *[other] { "" }
        }
    .headline-closed = { $fighter }は{ $location }に{ $grade }を負った
event-hurt = トータルHP { $hp_before } → **{ $hp_after }**
    .headline = { $fighter }は{ $amount }点のダメージを受けた
    .headline-closed = { $fighter }はダメージを受けた
event-hampered =
    { $useless ->
        [yes] { $location }は使えなくなりました。
       *[other] { $region_id ->
                [head] { $fighter }は朦朧として、すべての行動の成功率が半分になります。
                [chest] { $fighter }は転倒しました。体を使う技能の成功率は半分になります。
                [abdomen] { $fighter }は膝をつきました。回避の成功率と移動力は半分になります。
                [wing] { $location }に力が入りません。
                [tail] { $location }による攻撃の成功率は半分になります。
                [arm] その腕を使う行動の成功率は半分になります。
               *[other] { $fighter }の回避の成功率と移動力は半分になります。
            }
    }
event-limb-ruined =
    { $how_id ->
        [numbed] { $location }がしびれます。
        [broken] { $location }を骨折しました。
       *[other] { "" }
    }
    .headline =
        { $how_id ->
            [severed] { $location }が切断された
            [crippled] { $location }が不具化した
           *[other] { "" }
        }
event-maimed = { $fighter }は損傷を負い、{ $characteristic }が永久に**{ $value }**へ下がりました。
    .closed = { $fighter }は治らない損傷を負いました。
event-fatigued =
    FP { $before } → **{ $after }**{ $penalised ->
        [yes] （攻撃と防御に{ $after }%）
       *[other] { "" }
    }
event-bleeding-began =
    .note = { $location }から出血しています。毎ラウンドの終わりに出血ロール（{ $chance }%）を振ります。
    .note-closed = { $location }から出血しています。
event-bled =
    { "" }**{ $fighter }**の{ $location }{ $course_id ->
        [stops] の**出血が止まりました**
        [seeps] から少し出血しています
        [flows] から出血しています：**トータルHP −{ $lost }**
        [flows-and-stops] から出血し、止まりました：**トータルHP −{ $lost }**
       *[other] { $level_id ->
                [critical] の**出血が止まりました**
                [special] の**出血が止まりました**
                [success] から少し出血しています
               *[other] から出血しています：**トータルHP −{ $lost }**
            }
    }{ $constitution_lost ->
        [0] { "" }
       *[other] ・CON −{ $constitution_lost }
    }
    -# 出目{ $roll }／成功率{ $chance }%・トータルHP { $hp }・FP { $fp }
    .note-closed =
        { $course_id ->
            [stops] { $fighter }の{ $location }の出血が止まりました。
            [seeps] { "" }
            [flows] { $fighter }の{ $location }から激しく出血しました。
            [flows-and-stops] { $fighter }の{ $location }の出血が止まりました。
           *[other] { $level_id ->
                    [critical] { $fighter }の{ $location }の出血が止まりました。
                    [special] { $fighter }の{ $location }の出血が止まりました。
                    [success] { "" }
                   *[other] { $fighter }の{ $location }から激しく出血しました。
                }
        }
event-passed-out =
    .headline = { $fighter }は気絶した
event-woke =
    .headline = { $fighter }は意識を取り戻した
event-heroic =
    { $began ->
        [yes] { "" }
       *[other] { $fighter }のヒロイックが終わりました。
    }
    .headline =
        { $began ->
            [yes] { $fighter }はヒロイックで戦い続ける
           *[other] { "" }
        }
event-died =
    .headline =
        { $fighter }は{ $cause_id ->
            [blow] 即死
            [shock] システムショックで死亡
            [disease] 病死
           *[other] 死亡
        }した
event-death-clock-set = { $fighter }はトータルHPが1以上にならなければ、第{ $round }ラウンドの終わりに死亡します。
    .closed = { $fighter }は瀕死です。

## Stuck weapons

event-stuck = { $weapon }が{ $fighter }の{ $location }に刺さったままになりました（スタック）。
event-pulled =
    { $fighter }は{ $weapon }を{ $freed ->
        [yes] 引き抜きました
       *[other] 抜けませんでした
    }。

## Other deeds, and recovery

event-task-began =
    { "" }**{ $fighter }**{ $chore_id ->
        [stand] は立ち上がります
        [pick-up] は{ $weapon }を拾います
        [draw] は{ $weapon }を構えます
        [cast] の行動：{ $text }{ $magic_points ->
                [0] { "" }
               *[other] （MP{ $magic_points }消費）
            }
        [first-aid] は{ task-target }に応急手当をします
        [staunch] は{ task-target }の傷を止血します
        [close-in] は{ $target }に詰め寄ります
        [break-away] は{ $target }を振りほどきます
       *[other] は{ task-target }に刺さった武器を抜きにかかります
    }。
    .closed =
        { "" }**{ $fighter }**{ $chore_id ->
            [stand] は立ち上がります
            [pick-up] は{ $weapon }を拾います
            [draw] は{ $weapon }を構えます
            [cast] の行動：{ $text }
            [first-aid] は{ task-target }に応急手当をします
            [staunch] は{ task-target }の傷を止血します
            [close-in] は{ $target }に詰め寄ります
            [break-away] は{ $target }を振りほどきます
           *[other] は{ task-target }に刺さった武器を抜きにかかります
        }。
task-target =
    { $on_self ->
        [yes] 自分
       *[other] { $target }
    }
event-task-lost =
    { $fighter }は{ $chore_id ->
        [stand] 立ち上がれ
        [pick-up] 武器を拾え
        [draw] 武器を構えられ
        [first-aid] 応急手当ができ
        [staunch] 止血ができ
        [wrench] 武器を抜け
        [ease-out] 武器を抜け
        [close-in] 懐に踏み込め
        [break-away] 踏み込みを振りほどけ
        [rouse] 仲間を起こせ
        [spirit-combat] 精霊戦闘を仕掛けられ
       *[other] 宣言した行動ができ
    }なくなりました。
event-load-shifted =
    { $fighter }は荷物を{ $dropped ->
        [yes] 捨てました
       *[other] 担ぎ直しました
    }（FP **{ $fp }**）。
    .closed =
        { $fighter }は荷物を{ $dropped ->
            [yes] 捨てました
           *[other] 担ぎ直しました
        }。
event-aid-continues = 応急手当を続けています（5ラウンド中{ $rounds_done }ラウンド目）。
event-healed =
    { $location_id ->
        [none] { "" }
       *[other] { $location } **{ $after }**・
    }トータルHP **{ $hp }**
    .headline =
        { $fighter }{ $location_id ->
            [none] { "" }
           *[other] の{ $location }
        }{ $amount ->
            [0] は回復しなかった
           *[other] が{ $amount }点回復した
        }
    .headline-closed = { $fighter }の傷が回復した
event-treated = { $fighter }の{ $location }が治療され、出血とショックが止まりました。
    .ruling = 応急手当の成功と魔術による回復を「治療」とみなします。
event-untreated =
    { "" }**{ $fighter }**{ $trouble_id ->
        [doomed] はトータルHPが0以下のため**死亡します**
        [dying] はトータルHPが0以下です。休息するとショックのロールは省略されます
        [bleeding] には出血かショックの続く傷があります。休息するとそのロールは省略されます
        [impaled] には武器が刺さったままです
       *[other] には応急手当のできる傷が残っています（`/rq aid`）
    }。
event-rested =
    .headline =
        { $days ->
            [0] 小休止した
           *[other] { $days }日間休息した
        }
    .ruling = 休息すると出血とショックはロールなしで止まり、一晩（8時間）ごと、通算1週間ごとに回復をロールします。戦闘をはさんでも週の数えは続きます。
event-recovered =
    { "" }**{ $fighter }**は休息しました：トータルHP { $hp_before } → **{ $hp_after }**/{ $max_hp }{ $constitution_regained ->
        [0] { "" }
       *[other] ・CON { SIGNED($constitution_regained) }
    }{ $still_wounded_count ->
        [0] { "" }
       *[other] ・残る負傷：{ $still_wounded }
    }{ $will_not_heal_count ->
        [0] { "" }
       *[other] ・自然回復しない：{ $will_not_heal }
    }
    .closed = { $fighter }は休息しました。
event-build-noted =
    .note =
        { $fighter }：{ $matter_id ->
            [balanced] 体を支えられるようSIZをSTRに振り替えました
            [too-heavy] SIZがSTRを8以上上回っています。影響はGMが決めます
           *[other] SIZが本来値から4を超えて離れています（訓練の範囲外）
        }。

## Rolls that are told, and the rulings behind others

rolled-shock =
    { "" }**{ $fighter }**はシステムショックに{ $outcome_id ->
        [failure] **耐えられませんでした**
        [fumble] **耐えられませんでした**
       *[other] 耐えました
    }（出目{ $total }／成功率{ $target }%）。
    .ruling = 原因がいくつあってもショックは1ラウンドに1回で、傷によるショックは治療されるまで続きます。
rolled-upkeep =
    { "" }**{ $fighter }**はヒロイックを{ $outcome_id ->
        [failure] 保てませんでした
        [fumble] 保てませんでした
       *[other] 保っています
    }（出目{ $total }／成功率{ $target }%）。
    .ruling = ヒロイックの維持ロールはそのラウンドのショックの代わりなので、失敗しても死亡しません。
roll-outcome =
    { $outcome_id ->
        [critical] **決定的成功**です
        [special] **効果的成功**です
        [success] 成功しました
        [fumble] **ファンブル**しました
       *[other] 失敗しました
    }
rolled-stun = { $fighter }の意識を保つロールは{ roll-outcome }（出目{ $total }／成功率{ $target }%）。
rolled-pain = { $fighter }の苦痛に耐えるロールは{ roll-outcome }（出目{ $total }／成功率{ $target }%）。
    .closed = { $fighter }の苦痛に耐えるロールは{ roll-outcome }。
rolled-first-aid = { $fighter }の応急手当は{ roll-outcome }（出目{ $total }／成功率{ $target }%）。
    .closed = { $fighter }の応急手当は{ roll-outcome }。
rolled-bleeding =
    .ruling = 出血は毎ラウンドの記録フェイズに振り、失敗で失うのは最大トータルHPの10分の1とします。
rolled-pierce =
    .ruling = APを無効化するロールは1回分で、先に受けた武器や盾、残りを鎧に使います。
rolled-maiming =
    .ruling = 損傷表の4は胸部・腹部ならCON−1、それ以外は影響なしとします。
rolled-fumble =
    .ruling = 近い版のファンブル表ひとつを、すべてのファンブルに使います。
rolled-fall =
    .ruling = 落下は1部位への破砕の打撃とし、鎧は有効とします。
rolled-tearing =
    .ruling = スタックによるダメージは武器本体のダイスの半分で、鎧は無効とします。
event-let-in = { $target }がファンブルしたため、{ $fighter }の攻撃が命中します。
event-strained =
    { "" }**{ $fighter }**は武器が刺さったまま{ $deed_id ->
        [move] 移動
       *[other] 攻撃
    }しようとします。
event-flinched = { $fighter }は苦痛で動けません。
