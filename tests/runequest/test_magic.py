"""Spells, conditions and poison, with scripted dice."""

import pytest

from bot.i18n import LANGUAGES
from bot.local.records import User
from bot.sheets.powers import as_line, listed_powers
from bot.ui.narration import narrate
from bot.ui.view import View
from bot.ui.why import explain
from rules.engine.fighters import Effect
from rules.engine.gm_commands import Damage, Edit, Rest
from rules.engine.powers.notation import Condition
from rules.engine.powers.settling import SayAlways, SettlePower
from rules.engine.table import Begin
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Parry, Waive
from rules.runequest.body.illness import Disease
from rules.runequest.events import AttackLost, DamageDealt, Wounded
from rules.runequest.fighter import Fighter
from rules.runequest.levels import critical_range, special_range
from rules.runequest.magic.declare import CastSpell, Rouse
from rules.runequest.magic.events import SpellCast, SpellLost
from rules.runequest.rounds.declarations import Ready
from rules.runequest.rounds.plans import Task
from tests.runequest.arena import CHEST, HEAD
from tests.runequest.test_random_play import settle_a_spell
from tests.support.bench import GAMES, Bench, voice_of
from tests.support.random_play import RandomPlay
from tests.support.rooms import Room

MIRA, FOE, FRIEND = "#1", "#2", "#3"
_MIRA = (
    "str 12 con 12 siz 11 int 16 pow 14 dex 12 app 12 load 4 kg-per-enc 1 "
    "fist 30 sling 40 heavy-mace 40 broadsword 60 broadsword.parry 50 intensity 45 duration 50"
)
_FOE = "str 13 con 12 siz 12 pow 8 dex 12 broadsword 50"
CASTS, OVERCOMES = 30, 30


def table(*spells, mira="", foe="", **settings):
    """Mira has 14 MP, ENC 4 and DEX SRM 3. Her foe has 8 MP, no defence, and strikes on SR 7."""
    bench = Bench("runequest", **{"own_rolls": "off"} | settings)
    bench.add("Mira", f"{_MIRA} {as_line(Fighter, *spells)} {mira}", pc=True)
    bench.add("Foe", f"{_FOE} {foe}")
    return bench


def round_of(bench, *declarations, dice=()):
    """Everyone else only defends. The last declaration draws the dice."""
    if not bench.encounter.agenda:
        bench.do(Begin())
    declaring = {verb.fighter for verb in declarations}
    *first, last = *(Ready(key) for key in bench.waiting if key not in declaring), *declarations
    for verb in first:
        bench.do(verb)
    return bench.do(last, *dice)


def put_under(bench, fighter, condition):
    bench[fighter].effects.append(Effect("charm", conditions=[Condition(condition)]))
    return bench


def test_disruption_falls_on_rank_4_at_77_and_overcomes_on_80():
    bench, verb = (
        table("disruption", foe="armour 5").do(Begin()),
        CastSpell(MIRA, "disruption", FOE),
    )
    assert verb.preview(bench.encounter) == {"chance": 77, "cost": 1, "rank": 4}
    round_of(bench, verb, dice=[52, 80, HEAD, 2])
    assert (bench[FOE].parts["head"].damage, bench[MIRA].magic_points) == (2, 13)
    assert not round_of(table("disruption"), verb, dice=[52, 81])[FOE].is_injured


def test_a_second_spell_ends_on_rank_7_of_the_next_round():
    bench = table("heal-spell 6", "protection 2").do(Damage(MIRA, 2, "chest"))
    heal = CastSpell(MIRA, "heal-spell", MIRA, 6, more=True)
    round_of(bench, heal, CastSpell(MIRA, "protection", MIRA), dice=[30])
    assert [task.rank for task in bench[MIRA].turn.deeds] == [7]
    assert heal.preview(table("heal-spell 6").do(Begin()).encounter)["rank"] == 9
    round_of(bench, Ready(MIRA), dice=[77])
    assert (bench[MIRA].magic_points, bench[MIRA].is_injured) == (6, False)
    assert bench[MIRA].has_effect("protection")


@pytest.mark.parametrize(
    ("strength", "left"),
    [(1, ["countermagic"]), (2, []), (3, []), (4, []), (5, ["bladesharp"])],
)
def test_countermagic_3(strength, left):
    bench = table("countermagic 3", "bladesharp 5")
    bench.do(CastSpell(MIRA, "countermagic", MIRA), CASTS)
    bench.do(CastSpell(MIRA, "bladesharp", MIRA, strength), CASTS)
    assert [effect.name for effect in bench[MIRA].effects] == left


def test_two_divine_points_and_countermagic_3_end_one_another():
    bench = table("countermagic 3", "heal-wound", mira="spell.heal-wound 2 spell.heal-wound.cost 2")
    bench.do(Damage(MIRA, 1)).do(CastSpell(MIRA, "countermagic", MIRA), CASTS)
    bench.do(CastSpell(MIRA, "heal-wound", MIRA), CASTS)
    assert (bench[MIRA].effects, bench[MIRA].general_damage) == ([], 1)


def test_bladesharp_3_against_ringmail_and_protection_2():
    foe = f"suit=ringmail str 18 {as_line(Fighter, 'protection 2')}"
    bench = table("bladesharp 3", mira="str 14", foe=foe)
    bench.do(CastSpell(MIRA, "bladesharp", MIRA), CASTS).do(CastSpell(FOE, "protection", FOE), 5)
    bench.do(Edit(FOE, "lost-dodges", "1"))
    round_of(bench, Attack(MIRA, FOE, weapon="broadsword"), dice=[40, 5, 2, CHEST])
    chance = bench.rolls("attack")[0].target
    assert (chance, critical_range(chance), special_range(chance)) == (75, 4, 15)
    assert (bench.one(DamageDealt).amount, bench.one(Wounded).amount) == (11, 4)


def test_sorcery_with_intensity_and_duration():
    verb = CastSpell(MIRA, "damage-boosting", MIRA, 4, duration=4)
    bench = table("damage-boosting 60", mira="int 11").do(Begin())
    assert verb.preview(bench.encounter) == {"chance": 45, "cost": 8, "rank": 11}
    assert bench.refusal(CastSpell(MIRA, "damage-boosting", MIRA, 8, duration=4)) == "past-free-int"
    assert [task.rank for task in round_of(bench, verb)[MIRA].turn.deeds] == [1]
    assert round_of(bench, Ready(MIRA), dice=[45]).one(SpellCast).level.succeeded
    bench = table("damage-boosting 60").do(verb, 45)
    (effect,) = bench[MIRA].effects
    assert (effect.modifiers, effect.rounds) == ({"broadsword.damage": 4}, 160 * 5)
    assert bench[MIRA].magic_points == 6
    costs = [
        table("damage-boosting 60").do(verb, roll).one(SpellCast).cost for roll in (46, 1, 100)
    ]
    assert costs == [1, 1, 8]


@pytest.mark.parametrize(("roll", "lost"), [(55, 13), (56, 7)])
def test_poison_of_potency_13_follows_a_wound(roll, lost):
    bench = table(mira=as_line(Fighter, "poison 13"), foe="siz 40 lost-dodges 1")
    round_of(bench, Attack(MIRA, FOE, weapon="broadsword"), dice=[40, 1, CHEST, roll])
    for _ in range(2):
        assert not bench[FOE].general_damage
        round_of(bench, Ready(MIRA), dice=[1])
    assert bench[FOE].general_damage == lost


def _sword(attack, damage, weapon="broadsword"):
    return {f"{weapon}.attack": attack, f"{weapon}.damage": damage}


def _lasting(fighter):
    return {
        key: value
        for effect in fighter.effects
        for key, value in (
            *effect.modifiers.items(),
            *effect.factors.items(),
            *([("ward", effect.ward)] if effect.ward else []),
            *((condition, True) for condition in effect.conditions),
        )
    }


_BOONS = {
    "bladesharp 2": _sword(10, 2),
    "bludgeon 2": _sword(10, 2, "heavy-mace"),
    "ironhand 2": _sword(10, 2, "fist"),
    "protection 2": {"armour": 2},
    "shimmer 2": {"attacks-against": -10},
    "countermagic 2": {"ward": 2},
    "fanaticism": {"attack": (3, 2), "parry": (0, 1), "dodge": (1, 2)},
    "fireblade": {"broadsword.flame": 3},
    "firearrow": {"sling.flame": 3},
    "speedart": _sword(15, 3, "sling"),
    "strength-spell 2": {"str": 6},
    "vigor 2": {"con": 4},
    "coordination 2": {"dex": 2},
    "mobility 2": {"mv": 2},
    "shield-spell": {"armour": 2, "ward": 2},
    "true-weapon": {"broadsword.weapon-dice": (2, 1)},
    "damage-boosting": {"broadsword.damage": 7},
    "spirit-screen 2": {"spirit-defence": 4},
    "spirit-block": {"spirit-defence": 10},
    "damage-resistance": {"damage-barrier": 7},
    "spell-resistance": {"spell-barrier": 7},
    "enhance-str": {"str": 7},
    "enhance-dex": {"dex": 7},
}
_CURSES = {
    "demoralize": ([OVERCOMES], {"attack": (1, 2)}),
    "befuddle": ([OVERCOMES], {"pacified": True}),
    "slow 2": ([OVERCOMES], {"mv": -2}),
    "dullblade 2": ([], _sword(-10, -2)),
    "diminish-str": ([OVERCOMES], {"str": -7}),
    "diminish-dex": ([OVERCOMES], {"dex": -7}),
}
_HARMS = [
    ("disruption", [OVERCOMES, CHEST, 3], 3),
    ("lightning", [OVERCOMES, CHEST, 4], 4),
    ("sever-spirit", [90, 5], 5),
    ("venom", [OVERCOMES, 25], 7),
    ("venom", [OVERCOMES, 26], 4),
]
_HEALS = {"heal-spell 2": 2, "heal-wound": 3}
_DISPELS = {"dispel-magic 2", "dismiss-magic"}


def _cast(spell, target):
    return CastSpell(MIRA, spell.split()[0], target)


def test_the_tables_have_every_ready_made_power():
    tested = {*_BOONS, *_CURSES, *(row[0] for row in _HARMS), *_HEALS, *_DISPELS, "poison"}
    tested |= {"palsy", "neutralize-magic", *Disease}  # In test_sorcery.py and test_disease.py.
    assert {spell.split()[0] for spell in tested} == set(Fighter.starter_set.sources)


@pytest.mark.parametrize(("spell", "effect"), _BOONS.items())
def test_a_boon(spell, effect):
    assert _lasting(table(spell).do(_cast(spell, MIRA), CASTS)[MIRA]) == effect


@pytest.mark.parametrize("spell", _CURSES)
def test_a_curse(spell):
    dice, effect = _CURSES[spell]
    assert _lasting(round_of(table(spell), _cast(spell, FOE), dice=[CASTS, *dice])[FOE]) == effect


@pytest.mark.parametrize(("spell", "dice", "lost"), _HARMS)
def test_a_harmful_spell(spell, dice, lost):
    bench = round_of(table(spell, foe="armour 6"), _cast(spell, FOE), dice=[CASTS, *dice])
    assert bench[FOE].hp == 12 - lost


def test_sever_spirit_kills_and_is_used_up_until_three_days_have_passed():
    verb = _cast("sever-spirit", FOE)
    assert round_of(table("sever-spirit"), verb, dice=[CASTS, OVERCOMES])[FOE].dead
    bench = round_of(table("sever-spirit"), verb, dice=[CASTS, 90, 1])
    assert (bench.refusal(verb), bench[MIRA].magic_points) == ("spell-used-up", 14)
    bench = table("sever-spirit").do(Edit(MIRA, "spell.sever-spirit.spent", "3"))
    assert bench.do(Rest(2 * 24 * 60))[MIRA].spells[0].spent == 1


@pytest.mark.parametrize(("spell", "healed"), _HEALS.items())
def test_healing_goes_to_the_worst_wound(spell, healed):
    bench = table(spell).do(Damage(MIRA, 1, "left-leg")).do(Damage(MIRA, 3, "chest"))
    bench.do(_cast(spell, MIRA), CASTS)
    assert (bench[MIRA].parts["chest"].damage, bench[MIRA].magic_points) == (
        3 - healed,
        14 - healed,
    )


@pytest.mark.parametrize("spell", sorted(_DISPELS))
@pytest.mark.parametrize(("points", "stays"), [(2, False), (3, True)])
def test_dispelling_needs_the_whole_strength(spell, points, stays):
    bench = table(spell, f"protection {points}").do(_cast("protection", MIRA), CASTS)
    assert bench.do(_cast(spell, MIRA), CASTS)[MIRA].has_effect("protection") is stays


@pytest.mark.parametrize(
    ("spell", "dice", "chance", "damage"),
    [("fireblade", [1, 1, 1], 60, 3), ("true-weapon", [1, 1], 60, 4), ("fanaticism", [1], 90, 2)],
)
def test_a_spell_changes_a_blow(spell, dice, chance, damage):
    bench = table(spell, foe="lost-dodges 1").do(_cast(spell, MIRA), CASTS)
    round_of(bench, Attack(MIRA, FOE, weapon="broadsword"), dice=[40, *dice, CHEST])
    assert (bench.rolls("attack")[0].target, bench.one(DamageDealt).amount) == (chance, damage)


def test_speedart_is_for_one_missile():
    bench = table("speedart", foe="lost-dodges 1").do(_cast("speedart", MIRA), CASTS)
    round_of(bench, Attack(MIRA, FOE, weapon="sling"), dice=[90])
    assert (bench.rolls("attack")[0].target, bench[MIRA].effects) == (55, [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ready_made_power_is_found_by_its_name(language):
    voice, mira = voice_of("runequest", language), table()[MIRA]
    for name in Fighter.starter_set.sources:
        key, figure = next(listed_powers(voice, mira, f"{voice.word(name)} 3"))
        assert (key.partition(".")[2], figure) == (name, "3")


@pytest.mark.parametrize(("magic_points", "casts"), [(8, True), (2, False)])
def test_an_automatic_fighter_casts_unless_it_would_faint(magic_points, casts):
    foe = f"pow 14 mp {magic_points} {as_line(Fighter, 'demoralize')}"
    (deed,) = table(foe=foe, npcs="auto").do(Begin())[FOE].turn.deeds
    assert isinstance(deed, Task) is casts


def test_a_fanatic_cannot_parry():
    bench = table("fanaticism", mira="dodge 40").do(_cast("fanaticism", MIRA), CASTS)
    assert round_of(bench, Attack(FOE, MIRA)).refusal(Parry(MIRA, "broadsword")) == "cannot-parry"


def test_the_stronger_casting_counts_and_kindred_spells_replace_one_another():
    bench = table("protection 3", "shimmer").do(_cast("protection", MIRA), CASTS)
    assert _lasting(bench.do(CastSpell(MIRA, "protection", MIRA, 1), CASTS)[MIRA]) == {"armour": 3}
    assert _lasting(bench.do(_cast("shimmer", MIRA), CASTS)[MIRA]) == {"attacks-against": -5}


def test_a_caster_faints_at_0_and_wakes_with_the_first_point_regained():
    bench = table("protection 2", mira="mp 2").do(CastSpell(MIRA, "protection", MIRA, 2), CASTS)
    assert bench[MIRA].has_effect("protection")
    assert bench.do(Rest(60))[MIRA].unconscious
    assert (bench.do(Rest(60))[MIRA].magic_points, bench[MIRA].unconscious) == (1, False)


@pytest.mark.parametrize(("setting", "left"), [("off", 14), ("on", 13)])
def test_what_a_failed_spirit_spell_costs(setting, left):
    bench = table("protection 3", failure_costs_mp=setting).do(_cast("protection", MIRA), 78)
    assert (bench[MIRA].magic_points, bench[MIRA].effects) == (left, [])


def test_a_wound_in_mid_casting_calls_for_int_times_3():
    bench = round_of(table("protection 6"), _cast("protection", MIRA), Attack(FOE, MIRA))
    bench.do(Waive(MIRA), 40, 1, 1, CHEST, 49)
    assert bench.one(SpellLost).reason == "hurt"
    assert bench[MIRA].magic_points == 14


def test_an_unknown_spell_is_paid_for_and_resisted_before_the_gm_is_asked():
    bench = round_of(table("Frost 2"), _cast("Frost", FOE), dice=[CASTS, OVERCOMES])
    assert bench.encounter.pending(SettlePower).reached == [FOE]
    bench.do(SayAlways(MIRA, "damage 3 general"))
    assert (bench[FOE].hp, bench[MIRA].magic_points) == (9, 12)


def test_befuddle_cancels_a_declared_attack_and_bars_the_next():
    bench = table("befuddle")
    round_of(bench, Attack(FOE, MIRA), _cast("befuddle", FOE), dice=[CASTS, OVERCOMES])
    assert bench.one(AttackLost).reason == "condition"
    assert bench.refusal(Attack(FOE, MIRA)) == "under-condition"


@pytest.mark.parametrize("condition", ["asleep", "held", "pacified"])
def test_an_automatic_fighter_obeys_a_condition(condition):
    bench = round_of(put_under(table(npcs="auto"), FOE, condition), Ready(MIRA))
    assert (bench.encounter.round, bench.encounter.finished) == (2, False)
    assert bench[FOE].conditions == [condition]


@pytest.mark.parametrize(("condition", "after"), [("asleep", []), ("held", ["held"])])
def test_the_helpless_have_no_defence_and_harm_wakes_a_sleeper(condition, after):
    bench = put_under(table(foe="dodge 90"), FOE, condition)
    round_of(bench, Attack(MIRA, FOE, weapon="broadsword"), dice=[40, 1, CHEST])
    assert (bench.rolls("attack")[0].target, bench[FOE].conditions) == (85, after)


def test_a_friend_wakes_a_sleeper():
    bench = table()
    bench.add("Friend", pc=True)
    assert round_of(put_under(bench, FRIEND, "asleep"), Rouse(MIRA, FRIEND))[FRIEND].can_act


def test_the_silenced_cast_nothing():
    bench = put_under(table("protection"), MIRA, "silenced")
    assert bench.refusal(_cast("protection", MIRA)) == "under-condition"


def test_surprise_adds_three_ranks():
    bench = round_of(put_under(table(), FOE, "surprised"), Attack(FOE, MIRA))
    assert bench.encounter.rank == 10


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("caster", [MIRA, FOE])
def test_casting_tells_nothing_of_a_closed_npc(language, caster):
    def told(power):
        bench = table("befuddle", foe=f"pow {power} {as_line(Fighter, 'befuddle')}")
        target = FOE if caster == MIRA else MIRA
        round_of(bench, CastSpell(caster, "befuddle", target), dice=[CASTS, 96])
        assert bench.rolls("overcoming")[0].fighter == caster
        view = View(GAMES.words("runequest", language), bench.encounter)
        story = [passage.text for passage in narrate(view, bench.events)]
        return story, explain(view, bench.events)

    assert told(9) == told(15)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_with_casters(seed):
    names = list(Fighter.starter_set.sources)[seed::4]
    sleep = 'spell.Nap 1 spell.Nap.does="asleep for 2 rounds" spell.Frost 2'
    bench = table(*names, mira=f"pow 30 int 25 {sleep}", foe=f"pow 25 {as_line(Fighter, *names)}")
    bench.add("Friend", template="cy", pc=True)
    bench.add("Shaman", template="shaman")
    play = RandomPlay(bench, seed, weights={"cast-spell": 10}, interfere=settle_a_spell)
    assert "spell-cast" in play.run(50).reached


@pytest.mark.parametrize(
    ("locale", "spells"),
    [("en-US", ("Bladesharp", "Disruption", "Befuddle")), ("ja", ("鋭刃", "破裂", "惑い"))],
)
async def test_three_spells_in_one_round_need_no_word_from_the_gm(world, locale, spells):
    room = Room(world, locale)
    players = (room.ann, room.ben, User("Cat", locale))
    await room.start("runequest", sample=False)
    for player, name, spell in zip(players, ("Ada", "Bo", "Cal"), spells, strict=True):
        await room.slash(player, "encounter join", character=name, stats="pow 14 int 16 dex 12")
        figure = " 3" if name == "Ada" else ""
        await room.as_gm("gm set", fighter=name, name="spells", value=spell + figure)
    await room.as_gm("gm add", template="trollkin", name="Grub")
    await room.as_gm("gm settings", name="npcs", value="auto")
    await room.as_gm("initiative")

    await room.press(room.ann, spells[0], await room.slash(room.ann, "cast"))
    await room.slash(room.ben, "cast", spell=spells[1], target="Grub")
    room.dice.load(CASTS, OVERCOMES, CHEST, 2, CASTS, OVERCOMES, CASTS)
    await room.slash(players[2], "cast", spell=spells[2], target="Grub")

    grub = await room.fighter("Grub")
    assert ((await room.encounter()).round, grub.hp, grub.conditions) == (2, 8, ["pacified"])
    assert _lasting(await room.fighter("Ada")) == _sword(15, 3, "shortsword")
    assert all(spell in room.transcript for spell in spells)
    assert spells[0] in (await room.slash(room.ann, "encounter status", fighter="Ada")).text
