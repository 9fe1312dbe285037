"""Spells on events. Lina is a Sorcerer 4 with Intelligence 18, and so has magic power 7."""

import pytest

from bot.ui.narration import narrate
from bot.ui.view import View
from rules.engine import Refusal
from rules.engine.gm_commands import Affect, Damage, Edit, Rest
from rules.engine.powers.settling import SayAlways, SettlePower
from rules.engine.table import Begin, Configure, End
from rules.sword_world import events, magic, totals
from rules.sword_world.declarations import Attack, Cast, Pass, Rouse
from rules.sword_world.fighter import Fighter
from tests.support.bench import Bench, voice_of

LINA = "agility 30 intelligence 18 mind 18 life 20 sorcerer 4 weapon.sword 15"
ADEPT = "agility 30 intelligence 12 mind 60 life 20 sorcerer 5 shaman 5 priest 5 weapon.sword 15"
"""With magic power 7 in each skill."""
FOE = "level 3 agility 1 life-points 40 mental-points 30 mental-resistance 13 defence-points 7"


class Duel(Bench):
    """A caster, who declares and acts first, against monsters."""

    def __init__(self, spells, caster=LINA, foe=FOE, foes=1):
        super().__init__("sword-world", own_rolls="off")
        self.lina = self.add("Lina", f"{caster} spells: {spells}", pc=True)
        self.foes = [self.add(f"Foe {number}", foe) for number in range(foes)]
        self.foe = self.foes[0]

    def round(self, verb, *sums, theirs=None):
        """Play a round with these totals of two dice. Whatever is rolled later gives a 6."""
        if not self.encounter.agenda:
            self.play(Begin(), Totals())
        waiting, story = self.encounter.round, []
        while self.encounter.round == waiting and not self.encounter.pending(SettlePower):
            who = self.waiting[0]
            self.play(verb if who == self.lina else theirs or Pass(who), Totals(*sums))
            story += self.events
        self.events = story
        return self

    def cast(self, target, *sums, theirs=None, **expansions):
        spell = self[self.lina].spells[0].name
        return self.round(Cast(self.lina, spell, target, **expansions), *sums, theirs=theirs)

    def lost(self, key):
        return self[key].lp_lost


class Totals:
    """Dice that give these totals of two, and then go round so that initiative never ties."""

    def __init__(self, *sums):
        self.faces = [face for total in sums for face in (total // 2, total - total // 2)]
        self.drawn = 0

    def roll(self, sides):
        self.drawn += 1
        return self.faces.pop(0) if self.faces else 3 + self.drawn % 3


def test_what_spells_cost():
    duel = Duel("Energy Bolt, Fire Weapon, Lightning, Fireball")
    lina = duel[duel.lina]
    assert [magic.cost_of(lina, spell) for spell in lina.spells] == [1, 2, 3, 3]


@pytest.mark.parametrize(("sums", "lost"), [((6, 10, 5), 15), ((5, 10), 9)])
def test_lightning_takes_hold_or_is_reduced(sums, lost):
    duel = Duel("Lightning")
    assert duel.cast(duel.foe, *sums).lost(duel.foe) == lost


def test_energy_bolt_on_three_at_plus_one():
    duel = Duel("Energy Bolt", foe="level 2 agility 1 life-points 99 mental-resistance 14", foes=3)
    duel.cast("+".join(duel.foes), 7, 8, 6, 4, 5, 10, boost=1)
    assert [duel.lost(foe) for foe in duel.foes] == [9, 6, 8]
    assert duel[duel.lina].mp == 18 - 6


def test_fire_weapon_changes_the_key_and_takes_the_place_of_a_lesser_spell():
    duel = Duel("Enchant Weapon, Fire Weapon", f"{LINA} strength 12 fighter 3")
    duel.cast(duel.lina, 7).round(Cast(duel.lina, "fire-weapon", duel.lina), 7)
    duel.round(Attack(duel.lina, duel.foe), 7, 8)
    assert duel.lost(duel.foe) == 7 + 5 - 7


def test_cure_wounds_between_fights():
    duel = Duel("Cure Wounds", "intelligence 13 priest 2 life 20")
    duel.do(Edit(duel.lina, "hp", "5"))
    duel.play(Cast(duel.lina, "cure-wounds", duel.lina), Totals(7, 10))
    assert (duel[duel.lina].hp, duel[duel.lina].mp) == (5 + 9, 12 - 2)


def key_of(duel):
    return totals.weapon_key(duel.encounter, duel[duel.lina], duel[duel.lina].weapon(None))


def on(who):
    return lambda duel: duel[getattr(duel, who)].effects[0].modifiers


def ailments(duel):
    return duel[duel.foe].ailments


def harm(duel):
    return duel.lost(duel.foe)


# A roll of 7 gives 3 on key 10, 5 on key 20 and 7 on key 30. Magic power adds 7, and level stops 3.
STARTER_SET = {
    **dict.fromkeys(("energy-bolt", "fire-bolt", "will-o-wisp", "force-spell"), ("foe", harm, 7)),
    **dict.fromkeys(("lightning", "fireball", "blizzard", "stone-blast"), ("foe", harm, 9)),
    "valkyrie-javelin": ("foe", harm, 11),
    "enchant-weapon": ("lina", key_of, 20),
    "fire-weapon": ("lina", key_of, 25),
    "protection-spell": ("lina", on("lina"), {"damage-reduction": 1}),
    "counter-magic": ("lina", on("lina"), {"mental-resistance": 2}),
    "fanaticism": ("lina", on("lina"), {"attack": 2, "evasion": -2}),
    "snare": ("foe", on("foe"), {"attack": -4, "evasion": -4}),
    "enchant-dexterity": ("lina", lambda duel: duel[duel.lina].dexterity, 18),
    "enchant-agility": ("lina", lambda duel: duel[duel.lina].agility, 36),
    "enchant-strength": ("lina", lambda duel: duel[duel.lina].strength, 18),
    "sleep-cloud": ("foe", ailments, ["asleep"]),
    "paralyze": ("foe", ailments, ["held"]),
    "hold-spell": ("foe", ailments, ["held"]),
    "mute": ("foe", ailments, ["silenced"]),
    "shade": ("foe", lambda duel: duel[duel.foe].mp, 30 - 7),
    "healing-spell": ("lina", lambda duel: duel[duel.lina].hp, 20),
    "cure-wounds": ("lina", lambda duel: duel[duel.lina].hp, 5 + 10),
    "holy-weapon": ("lina", on("lina"), {"sword.holy-key": 10}),
    "holy-light": ("foe", harm, 9),
    "transfer-mental-power": ("foe", lambda duel: duel[duel.foe].mp, 20 + 1),
    "dispel-magic": ("lina", lambda duel: duel[duel.lina].effects, []),
    "cure-poison": ("lina", lambda duel: duel[duel.lina].effects, []),
}


@pytest.mark.parametrize("name", list(Fighter.starter_set.sources))
def test_each_ready_made_spell_has_its_effect(name):
    who, look, expected = STARTER_SET[name]
    duel = Duel(name, ADEPT, f"{FOE} undead=on")
    if name == "transfer-mental-power":
        duel.do(Edit(duel.foe, "mp", "20"))
    duel.do(Edit(duel.lina, "hp", "5"))
    if expected == []:
        duel.do(Affect(duel.lina, "Bane", does="attack -1 for 9 rounds"))
        duel[duel.lina].effects[0].family = "poison" if name == "cure-poison" else None
    assert look(duel.cast(getattr(duel, who), 7, 7)) == expected


def test_sleep_cancels_a_declared_attack_and_harm_wakes():
    duel = Duel("Sleep Cloud")
    duel.cast(duel.foe, 7, theirs=Attack(duel.foe, duel.lina))
    assert not any(isinstance(event, events.Attacked) for event in duel.events)
    assert (duel.lost(duel.foe), duel.encounter.finished) == (0, False)
    assert duel.encounter.summary()[1].conditions == ["asleep"]
    duel.play(Damage(duel.foe, 1), Totals())
    assert duel[duel.foe].ailments == []


def test_a_friend_wakes_a_sleeper():
    duel = Duel("Energy Bolt")
    friend = duel.add("Friend", "life 12", pc=True)
    duel.do(Affect(friend, "Nap", does="asleep"))
    assert duel.round(Rouse(duel.lina, friend))[friend].can_act


@pytest.mark.parametrize("condition", ["silenced", "pacified", "asleep", "held"])
def test_a_condition_forbids_a_hostile_spell(condition):
    duel = Duel("Energy Bolt")
    duel.play(Begin(), Totals(2, 12))
    duel.play(Affect(duel.lina, "Hex", does=condition), Totals())
    with pytest.raises(Refusal) as refused:
        duel.do(Cast(duel.lina, "energy-bolt", duel.foe))
    assert refused.value.reason == "under-condition"


def test_paralysis_ends_when_its_caster_is_hurt():
    duel = Duel("Paralyze")
    duel.cast(duel.foe, 7).play(Damage(duel.lina, 1), Totals())
    assert duel[duel.foe].can_act


def test_an_expanded_duration_outlasts_the_fight_and_ends_in_a_rest():
    duel = Duel("enchant-strength")
    duel.cast(duel.lina, 7, duration=2).do(End())
    assert duel[duel.lina].mp == 18 - 2 * 2
    duel.do(Rest(5))  # 30 of the 35 rounds that are left.
    assert duel[duel.lina].strength == 18
    duel.do(Rest(1))
    assert duel[duel.lina].strength == 12


def test_the_gm_says_once_what_an_unknown_spell_does_from_now_on():
    duel = Duel("Frost")
    duel.do(Edit(duel.lina, "spell.Frost.resist", "mental-resistance"))
    step = duel.cast(duel.foe, 7).encounter.pending(SettlePower)
    assert (step.reached, duel[duel.lina].mp) == ([duel.foe], 17)
    duel.play(SayAlways(duel.lina, "damage 2 past armour"), Totals())
    assert duel.cast(duel.foe, 7).lost(duel.foe) == 4


def test_poison_follows_a_wound_and_repeats():
    sting = 'innate.Sting 20 innate.Sting.does="damage 1 past armour each round for 3 rounds"'
    duel = Duel("Energy Bolt", foe=f"{FOE} attack-points 9 strike-points 5 {sting}")
    duel.round(Pass(duel.lina), 3, 7, theirs=Attack(duel.foe, duel.lina))
    assert duel.lost(duel.lina) == 0  # Key 0 gives 2 on a 7, and her level stops 4 more.
    duel.round(Pass(duel.lina), 3, 3, theirs=Attack(duel.foe, duel.lina))
    for _ in range(3):
        duel.round(Pass(duel.lina))
    assert duel.lost(duel.lina) == 1 + 3


def test_a_ward_stops_a_weaker_spell():
    duel = Duel("Energy Bolt")
    duel.do(Affect(duel.foe, "Shell", does="ward 14"))
    assert duel.cast(duel.foe, 7, 7).lost(duel.foe) == 0
    assert duel.cast(duel.foe, 8, 7).lost(duel.foe) == 7


def test_a_spell_with_no_expansion_to_suit_it_refuses_one():
    duel = Duel("Protection")
    verb = Cast(duel.lina, "protection-spell", duel.lina, certainty=2)
    assert duel.refusal(verb) == "field-does-not-apply"


def test_certainty_takes_the_highest_roll_and_multiplies_the_cost():
    duel = Duel("Lightning")
    duel.cast(duel.foe, 7, 3, 7, 2, certainty=3)
    assert (duel.lost(duel.foe), duel[duel.lina].mp) == (5 + 7 - 3, 18 - 3 * 3)


@pytest.mark.parametrize(
    ("key", "value", "cost"),
    [("expansion-costs", "multiplied", 3 * 2 * 3), ("expansion-costs", "added", 3 * 4)],
)
def test_the_price_of_expansion_is_a_setting(key, value, cost):
    duel = Duel("Lightning", f"{LINA} mind 30").do(Configure(key, value))
    duel.cast(duel.foe, 7, 7, 7, 7, boost=1, certainty=3)
    assert duel[duel.lina].mp_spent == cost


def test_the_cost_can_be_divided_by_the_margin_of_skill():
    duel = Duel("Lightning").do(Configure("cost-divisor", "skill-margin"))
    assert duel.cast(duel.foe, 7, 7)[duel.lina].mp_spent == 8


def test_what_resisting_takes_off_is_a_setting():
    duel = Duel("Lightning").do(Configure("key-lost-to-resistance", "0"))
    assert duel.cast(duel.foe, 5, 10).lost(duel.foe) == 8 + 7 - 3


def test_weapon_spells_can_be_set_to_add():
    duel = Duel("Enchant Weapon, Fire Weapon").do(Configure("weapon-spells-add", "on"))
    duel.cast(duel.lina, 7).round(Cast(duel.lina, "fire-weapon", duel.lina), 7)
    assert key_of(duel) == 15 + 5 + 10


@pytest.mark.parametrize(("undead", "lost"), [("on", 7 + 5 - 7), ("off", 5 + 5 - 7)])
def test_holy_weapon_tells_only_against_the_undead(undead, lost):
    duel = Duel("Holy Weapon", f"{ADEPT} strength 12 fighter 3", f"{FOE} undead={undead}")
    duel.cast(duel.lina, 7).round(Attack(duel.lina, duel.foe), 7, 8)
    assert duel.lost(duel.foe) == lost


def test_holy_light_passes_over_the_living():
    duel = Duel("Holy Light", ADEPT, foes=2)
    duel.do(Edit(duel.foes[1], "undead", "on")).cast(duel.foe, 7, 7)
    assert [duel.lost(foe) for foe in duel.foes] == [0, 9]


def test_a_gift_of_mental_points_costs_as_many_and_wakes_one_who_fainted():
    duel = Duel("Transfer Mental Power", ADEPT)
    friend = duel.add("Friend", "mind 12", pc=True)
    duel.do(Edit(friend, "mp", "0"))
    duel.do(Cast(duel.lina, "transfer-mental-power", friend, amount=5), 3, 4)
    assert (duel[friend].mp, duel[friend].can_act, duel[duel.lina].mp) == (5, True, 55)


@pytest.mark.parametrize(
    ("castings", "dispelling", "left"),
    [((7, 8), 8, 0), ((7, 9), 8, 1), ((7, 12), 11, 1), ((7, 12), 12, 0)],
)
def test_dispelling_meets_each_spell_apart_and_double_sixes_need_double_sixes(
    castings, dispelling, left
):
    duel = Duel("Protection, Counter Magic, Dispel Magic")
    for spell, dice in zip(("protection-spell", "counter-magic"), castings, strict=True):
        duel.play(Cast(duel.lina, spell, duel.lina), Totals(dice))
    boost = 5 if dispelling == 11 else 0
    duel.play(Cast(duel.lina, "dispel-magic", duel.lina, boost=boost), Totals(dispelling))
    assert len(duel[duel.lina].effects) == left


def shown_chance(duel, target, **expansions):
    figures = Cast(duel.lina, "sleep-cloud", target, **expansions).preview(duel.encounter)
    return figures["known"], figures["chance"]


@pytest.mark.parametrize("resistance", [3, 13, 30])
def test_a_spells_chance_tells_nothing_of_a_closed_target(resistance):
    duel = Duel("Sleep Cloud", foe=f"{FOE} mental-resistance {resistance}", foes=2)
    duel.do(Edit(duel.foe, "revealed", "on"))  # The other is in the area, and still closed.
    assert shown_chance(duel, duel.foe) == (False, 97)


def test_a_spells_chance_against_an_open_target():
    duel = Duel("Sleep Cloud")
    duel.do(Edit(duel.foe, "revealed", "on"))
    assert shown_chance(duel, duel.foe) == (True, 72)  # 6 or more is 26 in 36.
    assert shown_chance(duel, duel.foe, boost=1) == (True, 83)
    rival = duel.add("Rival", "mind 18 sorcerer 4", pc=True, side="rivals")
    assert shown_chance(duel, rival) == (True, 44)  # Even totals, less the ties: 575 in 1,296.


def test_a_declaration_names_every_target():
    duel = Duel("Energy Bolt", foes=2)
    duel.cast("+".join(duel.foes), 7, 7, 7, 7)
    view = View(voice_of("sword-world").words, duel.encounter)
    told = "\n".join(passage.text for passage in narrate(view, duel.events))
    assert "Lina will cast Energy Bolt on Foe 0, Foe 1." in told
