"""Techniques that say what they do, and the five conditions."""

import pytest

from bot.sheets.powers import as_line
from rules.beast_bind import events
from rules.beast_bind.actions import Attack, Move, Pass, Rouse, UseTechnique, Wait
from rules.beast_bind.defence import Defend, TakeIt
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.gm_commands import Place
from rules.engine.gm_commands import Affect, Damage, Edit
from rules.engine.powers.settling import SayAlways
from rules.engine.table import Next
from tests.beast_bind.cast import MISS, PLAIN, Scuffle, dice
from tests.support.random_play import RandomPlay, sample_bench
from tests.support.rooms import Room

WITCH = "kind=half form=monster body 7 emotion 8 humanity 30 max-hp 20 weapon.Club 5"
BRUTE = "kind=monster body 7 emotion 6 intellect 5 armour 2 max-hp 20 weapon.Bite 7"
HEX = "technique.Hex 0 technique.Hex.does=ask technique.Hex.resist=emotion"


def duel(*powers, stats="", foe=""):
    fight = Scuffle()
    witch = fight.pc("Witch", 9, f"{WITCH} {as_line(Fighter, *powers)} {stats}")
    return fight, witch, fight.npc("Brute", 5, f"{BRUTE} {foe}")


def put(fight, fighter, does):
    return fight.do(Affect(fighter, "Charm", does=does))


@pytest.mark.parametrize(
    ("check", "resistance", "sleeps"),
    [(5, 4, True), (5, 5, False), (5, 6, False), (5, 7, True), (2, 6, True), (2, 2, False)],
)
def test_lullaby_is_resisted_by_an_opposed_check(check, resistance, sleeps):
    """Emotion 8 against Emotion 6. The defender wins ties, and a bondless critical beats all."""
    fight, witch, brute = duel("lullaby")
    fight.begin().do(UseTechnique(witch, "lullaby", target=brute), *dice(check, resistance))
    assert fight[brute].conditions == ["asleep"] * sleeps
    assert (brute in fight.waiting) != sleeps
    assert not fight.encounter.finished


def test_evil_eye_holds_through_harm_for_two_rounds():
    fight, witch, brute = duel("evil-eye")
    fight.begin().do(UseTechnique(witch, "evil-eye", target=brute), *dice(5, 6))
    assert fight[brute].conditions == ["held"]
    fight.do(Attack(witch, brute), *dice(6))
    assert (fight[brute].hp, fight.encounter.round, fight[brute].conditions) == (17, 3, [])


def test_ghost_flame_burns_a_group_and_is_halved_by_resisting():
    fight, witch, brute = duel("ghost-flame")
    near, far = fight.npc("Near", 4, BRUTE), fight.npc("Far", 3, BRUTE, apart=True)
    use = UseTechnique(witch, "ghost-flame", target=brute)
    fight.begin().do(use, *dice(5, 9), 4, 4, 3, *dice(6), 4, 4, 3)
    assert [fight[key].hp for key in (brute, near, far, witch)] == [11, 16, 20, 20]


def test_healing_touch_costs_humanity_even_if_it_fails_and_works_between_fights():
    fight, witch, _ = duel("healing-touch")
    use = UseTechnique(witch, "healing-touch", target=witch)
    assert fight.refusal(use) == "nothing-to-heal"
    fight.do(Damage(witch, 10)).do(use, *MISS).do(use, *dice(9), 3, 4)
    assert (fight[witch].hp, fight[witch].humanity) == (17, 28)
    assert fight.do(Edit(witch, "humanity", "0")).refusal(use) == "no-humanity"


def test_war_cry_helps_every_friend_in_sight():
    fight, witch, brute = duel("war-cry")
    ken, far = fight.pc("Ken", 8), fight.pc("Far", 1)
    fight.do(Place(far, distant=True)).begin()
    fight.do(UseTechnique(witch, "war-cry", target="all-friends"), *dice(8))
    assert fight.do(Attack(ken, brute), *MISS).one(events.Checked).goal == 8
    assert fight[witch].effects
    assert not fight[far].effects


def test_iron_hide_stops_three_more():
    fight, witch, brute = duel("iron-hide")
    fight.begin().do(UseTechnique(witch, "iron-hide", target=witch), *dice(8))
    fight.do(Attack(brute, witch), *dice(6)).do(TakeIt(witch))
    assert fight[witch].hp == 16


@pytest.mark.parametrize(("armour", "rolls", "hp"), [(2, [4], 14), (2, [5], 17), (5, [], 20)])
def test_venom_follows_a_wound_and_works_three_times(armour, rolls, hp):
    fight, witch, brute = duel("venom", foe=f"armour {armour}")
    fight.begin().do(Attack(witch, brute), *dice(6)).do(TakeIt(brute), *dice(*rolls))
    for _ in range(4):
        fight.do(Pass(brute)).do(Pass(witch))
    assert fight[brute].hp == hp


def test_the_gm_says_what_an_unknown_technique_does_from_now_on():
    fight, witch, brute = duel(stats=HEX)
    fight.begin().do(UseTechnique(witch, "Hex", target=brute), *dice(5, 9))
    assert fight.step == "settle-power"
    fight.do(SayAlways(witch, "damage 4 past armour"))
    assert (fight[brute].hp, fight[witch].technique("Hex").does) == (16, "damage 4 past armour")


def test_a_hostile_technique_needs_a_fight_and_a_target_in_sight():
    fight, witch, brute = duel("lullaby")
    use = UseTechnique(witch, "lullaby", target=brute)
    assert fight.refusal(use) == "no-round"
    assert fight.do(Place(brute, distant=True)).begin().refusal(use) == "power-cannot-reach"


@pytest.mark.parametrize("condition", ["asleep", "held", "pacified", "surprised"])
def test_a_condition_from_a_reaction_cancels_the_declared_attack(condition):
    fight, witch, brute = duel(stats=f"technique.Hex 0 technique.Hex.does={condition}")
    fight.begin().do(Wait(witch)).do(Attack(brute, witch))
    fight.do(UseTechnique(witch, "Hex", target=brute), *dice(5))
    assert fight.one(events.ActionLost).fighter == brute


@pytest.mark.parametrize("condition", ["asleep", "held", "surprised"])
def test_one_who_cannot_act_neither_interrupts_nor_blocks(condition):
    fight, witch, brute = duel(foe="sin 3")
    put(fight, brute, condition).begin()
    assert fight.refusal(Attack(brute, witch)) == "under-condition"
    assert fight.do(Move(witch, "apart")).told(events.Moved)
    assert (fight.encounter.round, fight.waiting) == (2, [witch])


def test_a_sleeper_has_no_defence_and_is_woken_by_harm():
    fight, witch, brute = duel()
    put(fight, brute, "asleep").begin().do(Attack(witch, brute), *dice(6))
    assert (fight[brute].hp, fight[brute].conditions, fight.waiting) == (17, [], [brute])


def test_a_friend_at_short_range_wakes_a_sleeper():
    fight, witch, _ = duel()
    near, far = fight.pc("Near", 8), fight.pc("Far", 7, apart=True)
    put(put(fight, near, "asleep"), far, "asleep").begin()
    assert fight.refusal(Rouse(witch, far)) == "too-far-to-rouse"
    assert fight.do(Next()).waiting == [near]


def test_the_pacified_defend_but_do_not_attack():
    fight, witch, brute = duel()
    put(fight, brute, "pacified").begin().do(Attack(witch, brute), *dice(6))
    fight.do(Defend(brute, "body"), *dice(7))
    assert fight.refusal(Attack(brute, witch)) == "under-condition"
    assert fight.do(Next()).told(events.Passed)


def test_the_silenced_use_no_technique():
    fight, witch, _ = duel("iron-hide")
    put(fight, witch, "silenced").begin()
    assert fight.refusal(UseTechnique(witch, "iron-hide", target=witch)) == "under-condition"


def test_an_effect_for_one_attack_lasts_until_its_damage():
    fight, witch, brute = duel()
    put(fight, witch, "attack +2; damage x2 once").begin()
    fight.do(Attack(witch, brute), *dice(9)).do(TakeIt(brute))
    assert (fight[brute].hp, fight[witch].effects) == (12, [])


def test_an_automatic_fighter_uses_a_technique_that_beats_its_attack():
    fight, _, brute = duel("ghost-flame")
    fight.begin().do(Next(), *dice(5, 9), 4, 4, 3)
    assert fight[brute].hp == 11


def test_an_automatic_healer_passes_over_the_falsely_dead():
    fight = Scuffle()
    hag = fight.npc("Hag", 9, f"{WITCH} {as_line(Fighter, 'healing-touch')}")
    fallen, hurt = fight.npc("Fallen", 2, BRUTE), fight.npc("Hurt", 1, BRUTE)
    fight.pc("Ken", 5)
    fight.do(Damage(fallen, 20)).do(Damage(hurt, 15)).begin().do(Next(), *dice(6), 3, 4)
    assert (fight[hurt].hp, fight[hag].humanity) == (12, 29)


@pytest.mark.parametrize("seed", range(2))
def test_random_play_with_every_ready_made_technique(seed):
    bench = sample_bench("beast-bind")
    for name, pc in (("Witch", True), ("Hag", False)):
        powers = as_line(Fighter, *Fighter.starter_set.sources)
        bench.add(name, f"{WITCH} sin 5 {powers} {HEX}", pc=pc)

    def interfere(play):
        if play.chance.random() < 0.05:
            fighter = play.chance.choice(list(play.bench.encounter.fighters))
            condition = play.chance.choice(["asleep", "held", "pacified", "silenced", "surprised"])
            return Affect(fighter, "Charm", does=f"{condition} for 1 round")
        return None

    play = RandomPlay(bench, seed, weights={"technique": 10}, interfere=interfere).run(120)
    assert {"used", "power-resisted"} <= play.reached


@pytest.mark.parametrize(
    ("locale", "spell", "asleep"), [("en-US", "Lullaby", "asleep"), ("ja", "子守唄", "睡眠")]
)
async def test_cast_needs_no_word_from_the_gm(world, locale, spell, asleep):
    room = Room(world, locale)
    await room.start("beast-bind", sample=False)
    await room.as_gm("gm add", name="Brute", stats=f"{BRUTE} initiative 1 techniques: evil-eye")
    await room.as_gm("gm add", name="Thug", stats=f"{PLAIN} initiative 2")
    stats = f"{WITCH} initiative 9 techniques: {spell}"
    await room.slash(room.ann, "encounter join", character="Aya", stats=stats)
    await room.as_gm("initiative")
    card = await room.slash(room.ann, "cast")
    assert f"{spell} → Brute 72%" in card.message.labels
    room.dice.load(*dice(5, 9))
    await room.slash(room.ann, "cast", spell=spell, target="Brute")
    assert (await room.fighter("Brute")).conditions == ["asleep"]
    assert asleep in room.transcript
    assert asleep in (await room.slash(room.ann, "encounter status")).text
    await room.slash(room.ann, "encounter status", fighter="Brute")
    assert not any(name in room.seen_by(room.ann) for name in ("Evil Eye", "邪眼"))


async def test_the_gm_can_go_on_from_the_card_by_command(room):
    await room.start("beast-bind", sample=False)
    await room.as_gm("gm add", name="Brute", stats=f"{BRUTE} initiative 1")
    stats = f"{WITCH} initiative 9 {HEX}"
    await room.slash(room.ann, "encounter join", character="Aya", stats=stats)
    await room.as_gm("initiative")
    room.dice.load(*dice(5, 9))
    await room.slash(room.ann, "cast", spell="Hex", target="Brute")
    assert "what does Aya's Hex do?" in (await room.prompt()).text
    await room.as_gm("bb allow")
    assert (await room.encounter()).is_choosing
