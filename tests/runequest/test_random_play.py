"""Random legal play reaches everything, and all of it can be told in both languages.

Waiting for the rare things to come up in long fights would take minutes. So play is short, starts
from a number of positions, has wild dice, and prefers choices that it has not yet made. The rarest
events are staged.
"""

import random
from itertools import cycle

import pytest

from bot.i18n import LANGUAGES
from bot.ui.narration import narrate
from bot.ui.view import View
from rules.engine.experience import Award, Earn
from rules.engine.fighters import Effect
from rules.engine.gm_commands import MINUTES_A_DAY, Affect, Damage, Edit, Heal, Rest
from rules.engine.gm_requests import GoOn
from rules.engine.offers import offers
from rules.engine.powers.notation import Condition
from rules.engine.powers.settling import SayAlways, SayOnce, SettlePower
from rules.engine.table import Begin, Next
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Waive
from rules.runequest.body.falls import Fall
from rules.runequest.encounter import RuneQuest
from rules.runequest.magic.declare import CastSpell, SpiritAttack
from rules.runequest.rounds.declarations import DropLoad, Move
from rules.runequest.rounds.deeds import BreakAway, Cast, CloseIn, Draw, FirstAid, Staunch
from rules.runequest.rounds.plans import Option
from tests.runequest.arena import ARI, CHEST, CRITICAL, FAILURE, FOE, FUMBLE, SPECIAL, Arena
from tests.support.bench import GAMES, Bench
from tests.support.random_play import RandomPlay, random_verb
from tests.support.rooms import LoadedDice

_MASTER = (
    "dex 20 act 70 sleight 70 fake 60 dodge 110 load 3 armour 2 kick 105 javelin 60 "
    "broadsword 105 broadsword.parry 105 broadsword.off-hand 70 javelin.place=stowed broadsword.place=hand"
)
_CHOICES = {
    *(verb.tag() for verb in RuneQuest.verbs),
    *(f"option={option}" for option in Option),
    *("on_weapon=True", "also=dodge", "second_weapon=kick", "second_defence=dodge", "roughly=True"),
}
_EVENTS = {event.__struct_config__.tag for event in RuneQuest.events} - {"untreated"}
"""That one is a warning, and no part of play."""


class WildDice:
    def __init__(self, chance):
        self.chance = chance

    def roll(self, sides):
        plain = self.chance.randint(1, sides)
        return self.chance.choice([1, 8, 40, 88, 100, plain]) if sides == 100 else plain


def masters(profile):
    arena = Arena(_MASTER, _MASTER, profile=profile, own_rolls="on", retarget="on", push_on="on")
    arena.add("Reserve", "dagger 50")
    return arena


def openings(profile):
    def start():
        return masters(profile)

    def caster():
        return start().set("spell.Frost", 10)

    def speared():
        return start().blow(SPECIAL, 1, 1, CHEST, FAILURE, kind="impaling").end_round()

    def about_to(arena, *declarations):
        """The GM's next press sets these deeds going."""
        return arena.round(Cast(FOE, "Pray"), *declarations)

    yield start().set("tiredness", 20).begin()
    yield start().threaten(split=2)
    yield start().set("lost-dodges", 1).set("broadsword.damage", 17, FOE).threaten()
    yield start().threaten().do(Waive(ARI), FUMBLE, 87)
    yield about_to(start(), Attack(ARI, FOE, "feint-act", delay=3))
    yield about_to(start(), Attack(ARI, FOE)).hurt(12, fighter=FOE).do(GoOn(FOE))
    yield about_to(speared(), Move(ARI, "walk", 5), Attack(ARI, FOE))
    yield speared()
    yield start().hurt(8, "abdomen", dice=[CRITICAL]).set("abdomen.bleeding", "none").idle()
    yield (
        start()
        .hurt(4, "left-leg", "slashing")
        .set("broadsword.place", "ground")
        .set("posture", "prone")
    )
    yield start().round(CloseIn(ARI, FOE, "by-an-action")).end_round()
    yield start().hurt(5, "chest", "slashing").round(Staunch(ARI, ARI, "chest"))
    yield start().hurt(2, "chest").round(FirstAid(ARI, ARI, "chest"))
    yield about_to(start(), Draw(ARI, "javelin")).set("javelin.place", "ground")
    yield start().do(DropLoad(ARI))
    yield caster().begin()
    yield caster().do(CastSpell(ARI, "Frost", ARI, 1), CRITICAL)
    yield caster().do(CastSpell(ARI, "Frost", ARI, 1), CRITICAL)
    yield about_to(caster(), CastSpell(ARI, "Frost", FOE, 5)).set("mp", 1)
    yield caster().begin().do(CastSpell(ARI, "Frost", FOE, 10))
    sleeper = start()
    sleeper["#4"].effects.append(Effect("Nap", conditions=[Condition.ASLEEP]))
    yield sleeper
    haunted = start()
    haunted.add("Ghost", "plan=bodiless pow 30")
    yield haunted
    for magic_points in (1, 10):
        haunted = start().set("mp", magic_points).set("int", 1)
        ghost = haunted.add("Ghost", "plan=bodiless pow 30")
        haunted[ghost].has_appeared = True
        yield haunted.begin().do(SpiritAttack(ghost, ARI)).do(Attack(ARI, FOE))
    yield start().do(Affect(ARI, "Ward", does="damage-barrier +40")).threaten()
    hexer = caster().set("spell.Frost.does", "paralysis; shakes; cure-disease").set("mp", 40)
    hexer.do(Affect(FOE, "Fever", does="shakes"), CRITICAL).set("pow", 20)
    yield about_to(hexer, CastSpell(ARI, "Frost", FOE))
    yield start().do(Affect(ARI, "Fever", does="shakes"), FAILURE, FAILURE, FAILURE)
    yield start().do(Earn({ARI: "dodge"}))
    yield start().do(Earn({ARI: "dodge"})).do(Award())


def rarities(profile):
    """What random play would take longest to come upon: a position, a command and its dice."""

    def start():
        return masters(profile)

    def ill():
        return start().do(Affect(ARI, "Fever", does="shakes"), FAILURE, FAILURE, CRITICAL)

    yield start(), Affect(ARI, "Fever", does="shakes"), [CRITICAL]
    yield ill(), Rest(MINUTES_A_DAY), []
    yield ill(), Affect(ARI, "Cure", does="cure-disease"), []
    hexer = start().set("spell.Frost", 1).set("spell.Frost.does", "paralysis")
    hexer.round(Cast(FOE, "Pray"), CastSpell(ARI, "Frost", FOE))
    yield hexer, GoOn(FOE), [CRITICAL, CRITICAL]
    yield start().hurt(5, "chest", "slashing"), Heal(ARI, 5), []
    closed_on = start().round(CloseIn(ARI, FOE, "by-an-action")).end_round().begin()
    yield closed_on, BreakAway(FOE, ARI), []
    yield start().set("mp", 0), Edit(ARI, "mp", "5"), []
    yield start().threaten(), Dodge(ARI), [97, FUMBLE, 1]
    haunted = start()
    ghost = haunted.add("Ghost", "plan=bodiless pow 30")
    yield haunted.begin().do(SpiritAttack(ghost, ARI)), Next(), []
    speared = start().blow(SPECIAL, 1, 1, CHEST, FAILURE, kind="impaling").end_round()
    yield speared.round(Cast(FOE, "Pray"), Attack(ARI, FOE)), GoOn(FOE), [FAILURE]


def always(command):
    return lambda play: command


def settle_a_spell(play):
    """The GM's word on a spell that waits for one, since random words cannot be read."""
    if step := play.bench.encounter.pending(SettlePower):
        return play.chance.choice([SayOnce, SayAlways])(step.fighter, "damage 1D3; held once")
    return None


def something_new(play):
    """A choice not made before, or now and then something that only a GM can do."""
    chance, encounter = play.chance, play.bench.encounter
    if word := settle_a_spell(play):
        return word
    if untried := _CHOICES - play.reached:
        for fighter in encounter:
            for offer in offers(encounter, fighter):
                if offer.verb.tag() in untried:
                    return random_verb(offer, chance)
                for field in offer.fields():
                    values = field.values if isinstance(field.values, list) else ()
                    for value in (each for each in values if f"{field.name}={each}" in untried):
                        if offer.pick(field.name, value).is_legal:
                            return random_verb(offer.pick(field.name, value), chance, 0)
    if encounter.is_at_leisure and any(fighter.marks for fighter in encounter):
        return Award()
    if encounter.is_at_leisure:
        return chance.choice([Rest(MINUTES_A_DAY), Begin()])
    who = chance.choice(list(encounter.fighters))
    rulings = [
        Damage(who, 12), Damage(who, 8, "abdomen", "crushing"), Damage(who, 6, "right-arm", "slashing"),
        Heal(who, 40), Fall(who, 3), Edit(who, "original-siz", "18"),
    ]  # fmt: skip
    return chance.choice(rulings) if chance.random() < 0.2 else None


@pytest.mark.parametrize(("profile", "absent"), [(1996, {"death-clock-set"}), (1998, set())])
def test_every_verb_option_and_event_is_reached(profile, absent):
    wanted, reached, starts = _CHOICES | _EVENTS - absent, set(), list(openings(profile))
    for arena, command, faces in rarities(profile):
        dice = LoadedDice()
        dice.load(*faces)
        reached |= RandomPlay(arena, 0, interfere=always(command), dice=dice).run(1).reached
    for seed, start in zip(range(200), cycle(starts)):
        bench, dice = Bench("runequest"), WildDice(random.Random(seed))
        bench.encounter = start.encounter
        play = RandomPlay(bench, seed, sensible=0.6, interfere=something_new, dice=dice)
        play.reached = reached
        if wanted <= play.run(8).reached and seed >= len(starts) - 1:
            break
    assert wanted - reached == set()
    assert not absent & reached


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_warning_before_rest_is_told(language):
    arenas = [
        Arena(profile=each)
        .hurt(8, "chest", "impaling")
        .hurt(10, "abdomen", "impaling", dice=[1, FAILURE])
        for each in (1996, 1998)
    ]
    warnings = {each.trouble: each for arena in arenas for each in arena.encounter.rest_warnings()}
    view = View(GAMES.words("runequest", language), arenas[0].encounter)
    assert len({narrate(view, [each])[0].text for each in warnings.values()}) == 5
