"""Sword World's rules on events. Dice are given as totals of two, in the order drawn."""

import pytest

from bot.ui.narration import narrate
from bot.ui.view import View
from rules.engine.events import Finished
from rules.engine.experience import Award
from rules.engine.gm_commands import Affect, Damage, Edit, Heal, Rest
from rules.engine.gm_requests import GoOn
from rules.engine.table import Begin, Configure, End, Remove
from rules.engine.throws import total_of
from rules.sword_world import events, totals
from rules.sword_world.declarations import Attack, Cast, Other, Pass
from rules.sword_world.fighter import Failure, Fighter
from rules.sword_world.growth import Train
from rules.sword_world.resting import FirstAid
from rules.sword_world.troubles import Recover, Resist
from tests.support.bench import Bench, voice_of
from tests.support.random_play import RandomPlay, sample_bench
from tests.sword_world.test_magic import Duel

MONSTER = "level 3 agility 1 life-points 20 attack-points 12 evasion-points 13 strike-points 11 defence-points 6 life-resistance 11 mental-resistance 12"
MAGE = "agility 30 intelligence 12 mind 12 sorcerer 3 spell.bolt 10 spell.cure 10 spell.cure.healing=on"


def two_dice(*sums):
    return [face for total in sums for face in (total // 2, total - total // 2)]


class Bout(Bench):
    """Aldo against Bree, or against whoever is described."""

    def __init__(self, other=None, **settings):
        super().__init__("sword-world", **{"own_rolls": "off", **settings})
        self.aldo = self.add("Aldo", template="aldo", pc=True)
        self.bree = (
            self.add("Other", other)
            if other
            else self.add("Bree", template="bree", pc=True, side="foes")
        )

    def roll(self, command, *sums):
        return self.do(command, *two_dice(*sums))

    def round(self, aldo=None, bree=None, *sums, ends=False):
        """Aldo declares first. The next round's initiative is scripted so that he will again."""
        if not self.encounter.agenda:
            self.roll(Begin(), 2, 12)
        self.roll(aldo or Pass(self.aldo))
        return self.roll(bree or Pass(self.bree), *sums, *(() if ends else (2, 12)))

    def aldo_attacks(self, *sums, **keywords):
        return self.round(Attack(self.aldo, self.bree), None, *sums, **keywords)

    def bree_attacks(self, *sums, **keywords):
        return self.round(None, Attack(self.bree, self.aldo), *sums, **keywords)

    def checks(self, purpose):
        return [(each.total, each.target, each.outcome) for each in self.rolls(purpose)]

    def seen(self, *, is_gm=False):
        """The latest result, and the tracker."""
        view = View(voice_of(self.system).words, self.encounter, is_gm)
        told = [each.text for each in narrate(view, self.events)]
        return "\n".join([*told, *self.game.tracker(view)])

    @property
    def contest(self):
        return self.one(events.Attacked).total, self.one(events.Opposed).total

    @property
    def blow(self):
        wound = self.one(events.Wounded)
        return wound.force, wound.stopped, wound.amount, wound.after


def test_the_loser_of_initiative_declares_first_and_the_faster_acts_first():
    bout = Bout()
    bout.roll(Begin(), 7, 7, 4, 9)
    assert [each.total for each in bout.rolls("initiative")] == [12, 12, 9, 14]
    assert bout.waiting == [bout.aldo]
    bout.round(Attack(bout.aldo, bout.bree), Attack(bout.bree, bout.aldo), 2, 2)
    assert [each.fighter for each in bout.told(events.Attacked)] == [bout.bree, bout.aldo]


def test_three_ways_to_miss():
    bout = Bout()
    assert bout.aldo_attacks(8, 7).contest == (13, 13)
    assert not bout.one(events.Attacked).hit
    assert not bout.aldo_attacks(2).rolls("evasion")
    assert bout.bree_attacks(12, 12).contest == (18, 17)
    assert not bout.one(events.Attacked).hit


def test_just_under_both_thresholds_calls_for_no_check():
    bout = Bout().aldo_attacks(9, 6, 5, 7)
    assert (bout.contest, bout.blow) == ((14, 12), (8, 6, 2, 12))


def test_exactly_on_both_thresholds_calls_for_both():
    bout = Bout().aldo_attacks(10, 6, 6, 7, 10, 4)
    assert (bout.contest, bout.blow) == ((15, 12), (9, 6, 3, 11))
    assert bout.checks("knockback") == [(15, 15, "success")]
    assert bout.checks("shock") == [(9, 10, "failure")]
    assert bout[bout.bree].conditions == ["shock"]


def test_a_critical_chain_against_failed_armour():
    bout = Bout().bree_attacks(7, 7, 9, 11, 2, 2, 12)
    assert (bout.contest, bout.blow) == ((13, 12), (14, 0, 14, 4))
    assert bout.checks("shock") == [(18, 21, "success")]


def test_a_hit_for_nothing_can_still_knock_back():
    bout = Bout().aldo_attacks(11, 4, 2, 10)
    assert (bout.contest, bout.blow[2]) == ((16, 10), 0)
    assert bout.checks("knockback") == [(15, 16, "failure")]


def test_stances_count_and_a_new_trouble_waits_for_the_end_of_the_attack():
    bout = Bout()
    bout.round(Attack(bout.aldo, bout.bree, "heavy"), Pass(bout.bree, "braced"), 11, 7, 7, 8, 9, 5)
    assert (bout.contest, bout.blow) == ((15, 12), (12, 9, 3, 11))
    assert bout.checks("knockback") == [(14, 15, "failure")]
    assert bout.checks("shock") == [(10, 10, "success")]
    assert bout.one(events.StanceLost).stance == "braced"


def test_knockback_weakens_an_attack():
    bout = Bout().roll(Begin(), 2, 12)
    bout[bout.bree].knockbacks = [Failure(30, 1)]
    bout.bree_attacks(3, 9, 7, 8, 4)
    assert (bout.contest, bout.blow[:3]) == ((14, 12), (7, 5, 2))


def test_recovery_from_stacked_troubles():
    bout = Bout()
    bout.round()
    bree = bout[bout.bree]
    bree.knockbacks, bree.shocks = (
        [Failure(15, 1), Failure(13, 1)],
        [Failure(10, 1), Failure(12, 1)],
    )
    assert total_of(totals.protection(bout.encounter, bree)) == 3 - 6
    bout.round(None, None, 11, 9)
    assert bout.checks("knockback-recovery") == [(12, 14, "failure")]
    assert bout.checks("shock-recovery") == [(11, 11, "success")]
    bout.roll(Pass(bout.aldo))
    assert bout.refusal(Pass(bout.bree, "nimble")) == "no-stance-now"
    bout.roll(Pass(bout.bree), 10, 2, 12)
    assert bout.checks("knockback-recovery") == [(13, 13, "success")]
    assert bout.encounter.round == 4
    assert bout.round(None, Pass(bout.bree, "nimble")).told(events.Declared)[1].stance == "nimble"


def test_against_a_monster_only_the_adventurer_rolls_and_wins_ties():
    bout = Bout(MONSTER).aldo_attacks(8, 8, 7)
    assert (bout.contest, bout.blow[:3]) == ((13, 13), (10, 6, 4))
    assert bout.checks("shock") == [(11, 11, "success")]
    assert bout.bree_attacks(7).contest == (12, 12)
    assert not bout.one(events.Attacked).hit


@pytest.mark.parametrize(
    ("sums", "damage", "target"), [((9, 3, 10, 6), 10, 17), ((3, 9, 10), 5, 12)]
)
def test_a_spell_unresisted_and_resisted(sums, damage, target):
    bout = Bout(MAGE)
    bout.round(None, Cast(bout.bree, "bolt", bout.aldo), *sums, 12)
    assert bout.blow[2] == damage
    assert bout.rolls("shock")[0].target == target
    assert bout[bout.bree].mp == 12 - 1


@pytest.mark.parametrize(("score", "bonus"), [(5, 0), (6, 1), (11, 1), (12, 2)])
def test_a_bonus_for_each_six_points(score, bonus):
    assert totals.bonus(score) == bonus


@pytest.mark.parametrize(
    ("stats", "attack", "evasion"),
    [
        ("sage 4", 0, 0),
        ("ranger 2 combat-skill=ranger", 0, 0),
        ("ranger 2 combat-skill=ranger weapon.bow.missile=on", 4, 0),
        ("ranger 2 weapon.bow.missile=on", 4, 0),
        ("fighter 1 evasion-modifier 1 weapon.axe.attack -1", 2, 4),
    ],
)
def test_no_skill_means_no_bonus_and_a_ranger_only_shoots(stats, attack, evasion):
    bout = Bout(stats)
    fight, fighter = bout.encounter, bout[bout.bree]
    assert total_of(totals.attack(fight, fighter, fighter.weapon(None))) == attack
    assert total_of(totals.evasion(fight, fighter)) == evasion


def test_a_monster_strikes_with_fixed_points_and_can_knock_back():
    bout = Bout(MONSTER).bree_attacks(4, 7, 6, 4)
    assert (bout.contest, bout.blow[:3]) == ((12, 9), (11, 7, 4))
    assert bout.checks("knockback") == [(12, 12, "success")]
    assert bout.checks("shock") == [(10, 11, "failure")]


def test_between_monsters_the_attacker_rolls():
    bout = Bench("sword-world")
    first, second = bout.add("A", MONSTER), bout.add("B", MONSTER, side="others")
    bout.do(Begin(), *two_dice(2, 12)).do(Attack(first, second))
    bout.do(Pass(second), *two_dice(8, 12, 2, 12))
    assert (bout.one(events.Attacked).total, bout.one(events.Wounded).amount) == (13, 5)


def test_tied_groups_roll_again_lowest_first_and_equal_agility_follows_initiative():
    bout = Bench("sword-world")
    a, b, c, d = (bout.add(name, side=name) for name in "ABCD")
    bout.do(Begin(), *two_dice(9, 4, 9, 4, 6, 6, 8, 3, 5, 11))
    assert bout.encounter.order == [d, b, a, c]
    for fighter in (d, b, a):
        bout.do(Attack(fighter, c))
    bout.do(Attack(c, a), *two_dice(2, 2, 2, 2, 3, 4, 5, 6))
    assert [each.fighter for each in bout.told(events.Attacked)] == [c, a, b, d]


@pytest.mark.parametrize(("roll", "condition"), [(4, "unconscious"), (3, "dead")])
def test_the_death_check_is_against_seven_and_the_points_below_zero(roll, condition):
    bout = Bout(lethal="on")
    bout.roll(Damage(bout.aldo, 21), roll)
    assert bout.rolls("death")[0].target == 10
    assert bout[bout.aldo].conditions == [condition]


def test_a_practice_bout_ends_at_zero_with_no_death_check():
    bout = Bout().roll(Begin(), 2, 12)
    bout.roll(Damage(bout.aldo, 18))
    assert bout[bout.aldo].conditions == ["unconscious"]
    assert bout.one(Finished).winner == "foes"


@pytest.mark.parametrize(("amount", "dice"), [(2, ()), (3, (12,))])
def test_harm_from_the_gm_calls_for_shock_from_the_level_up(amount, dice):
    bout = Bout()
    assert len(bout.roll(Damage(bout.aldo, amount), *dice).rolls("shock")) == len(dice)


def test_shock_stacks_whole_and_knockback_does_not():
    fighter = Fighter(name="A", knockbacks=[Failure(9, 1)] * 3, shocks=[Failure(9, 1)] * 2)
    assert fighter.penalty == 3


def test_a_newer_target_can_outgrow_an_older_higher_one():
    bout = Bout().round().round().round()
    bout[bout.bree].shocks = [Failure(14, 1), Failure(13, 3)]
    assert bout.round(None, None, 3).rolls("shock-recovery")[0].target == 12


def test_a_player_is_waited_for_and_rolls_both_checks_with_one_press():
    bout = Bout(own_rolls="on").aldo_attacks(10, 6, 6, 7, ends=True)
    assert bout.waiting == [bout.bree]
    bout.roll(Resist(bout.bree), 10, 4, 2, 12).round(ends=True)
    assert bout.waiting == [bout.bree]
    assert bout.roll(Recover(bout.bree), 5, 2, 12).checks("shock-recovery") == [(9, 9, "success")]


def test_healing_wakes_a_fighter_who_acts_from_the_next_round():
    bout = Bout()
    mage = bout.add("Mage", MAGE, pc=True)
    bout.roll(Begin(), 2, 7, 12).roll(Attack(bout.aldo, bout.bree)).roll(
        Damage(bout.aldo, 19)
    ).roll(Pass(bout.bree))
    bout.roll(Cast(mage, "cure", bout.aldo), 7, 12, 2, 7, 12)
    assert bout[bout.aldo].hp == -1 + 7 + 5
    assert not bout.told(events.Attacked)
    assert bout.waiting == [bout.aldo]


def test_a_failed_spell_is_paid_for_and_the_last_point_puts_the_caster_out():
    bout = Bout("mind 2 sorcerer 1 spell.bolt 10")
    bout.round(None, Cast(bout.bree, "bolt", bout.aldo), 2, ends=True)
    assert (bout[bout.bree].mp, bout[bout.bree].conditions) == (0, ["unconscious"])


@pytest.mark.parametrize(
    ("stats", "reason"),
    [
        ("sorcerer 1 spell.bolt.level 2", "spell-too-high"),
        ("mind 1 sorcerer 1 spell.bolt 10", "no-mental-points"),
    ],
)
def test_a_spell_that_cannot_be_cast_is_refused(stats, reason):
    bout = Bout(stats).roll(Begin(), 12, 2)
    assert bout.refusal(Cast(bout.bree, "bolt", bout.aldo)) == reason


LINA = "intelligence 18 mind 18 sorcerer 4"
FIREBALL = "spell.Fire 20 spell.Fire.level 4 spell.Fire.cost 20"


def paid_for_fire(bout):
    """What a casting that fails on double ones takes from the caster."""
    bout.round(None, Cast(bout.bree, "Fire", bout.aldo), 2)
    return bout[bout.bree].mp_spent


@pytest.mark.parametrize(
    ("stats", "cost"),
    [
        (f"{LINA} {FIREBALL}", 3),
        (f"{LINA} spell.Fire.level 3 spell.Fire.cost 15", 3),
        (f"{LINA} spell.Fire.level 2 spell.Fire.cost 14", 2),
        (f"{LINA} spell.Fire 10", 1),
        (f"{LINA} spell.Fire.cost 20", 3),
        (f"{LINA} spell.Fire.base cost 20", 3),
        (f"{LINA} priest 1 spell.Fire.skill=priest spell.Fire.cost 20", 5),
        (f"intelligence 5 sorcerer 4 {FIREBALL}", 5),
        ("知力18 ソーサラー4 呪文.Fire.レベル4 呪文.Fire.基本消費精神力20", 3),
        ("知力18 ソーサラー4 呪文.Fire.基本消費20", 3),
    ],
)
def test_a_spell_costs_its_base_cost_over_magic_power_rounded_up(stats, cost):
    assert paid_for_fire(Bout(stats)) == cost


@pytest.mark.parametrize(
    ("modifiers", "cost"), [({"magic-power": 3}, 2), ({"magic-power": -9}, 20), ({"checks": -3}, 3)]
)
def test_only_an_effect_on_magic_power_changes_a_spells_cost(modifiers, cost):
    bout = Bout(f"{LINA} mind 24 {FIREBALL}")
    assert paid_for_fire(bout.do(Affect(bout.bree, "Hex", modifiers))) == cost


def test_declarations_are_in_order_and_final():
    bout = Bout().roll(Begin(), 2, 12)
    assert bout.refusal(Attack(bout.bree, bout.aldo)) == "declares-later"
    assert bout.roll(Pass(bout.aldo)).refusal(Attack(bout.aldo, bout.bree)) == "already-declared"


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("life", "100"),
        ("life", "0"),
        ("fighter", "16"),
        ("weapon.sword", "101"),
        ("weapon.sword.critical", "3"),
        ("armour-key", "-1"),
    ],
)
def test_a_sheet_value_out_of_range_is_refused(key, value):
    bout = Bout()
    assert bout.refusal(Edit(bout.aldo, key, value)) == "out-of-range"


def test_an_edited_stance_applies_from_the_next_round():
    bout = Bout().roll(Begin(), 2, 12).roll(Configure("aggressive.attack", "4"))
    attack = Attack(bout.aldo, bout.bree, "aggressive")
    assert bout.round(attack, None, 3, 12).contest[0] == 3 + 5 + 1
    assert bout.round(attack, None, 3, 12).contest[0] == 3 + 5 + 4
    assert bout.refusal(Configure("heavy.strike", "11")) == "out-of-range"
    assert bout.refusal(Configure("heavy.name", "Nimble")) == "name-taken"


def test_a_deed_in_words_waits_for_the_gm():
    bout = Bout()
    bout.round(Other(bout.aldo, "kicks sand"), ends=True)
    assert bout.encounter.prompt.seats[0].for_gm
    assert bout.roll(GoOn(bout.aldo), 2, 12).encounter.round == 2


def test_wounds_outlast_the_fight_and_knockback_and_shock_do_not():
    bout = Bout().aldo_attacks(10, 6, 6, 7, 3, 4).roll(End())
    assert (bout[bout.bree].hp, bout[bout.bree].conditions) == (11, [])


def shocked_between_fights():
    """Aldo loses 4 LP twice, and fails against 11 each time."""
    bout = Bout()
    bout.roll(Damage(bout.aldo, 4), 3).roll(Damage(bout.aldo, 4), 3)
    assert bout[bout.aldo].penalty == 2
    return bout


def test_shock_from_outside_a_fight_passes_in_a_rest_that_heals_nothing():
    bout = shocked_between_fights().do(Rest(1))
    assert (bout[bout.aldo].hp, bout[bout.aldo].conditions) == (10, [])
    assert "Aldo recovers from shock" in bout.seen()


@pytest.mark.parametrize("absence", [Remove("#1"), Edit("#1", "hp", "0")])
def test_shock_passes_in_silence_for_one_who_is_away_or_out(absence):
    bout = shocked_between_fights().do(absence).do(Rest(1))
    assert (bout[bout.aldo].penalty, bout.told(events.Recovered)) == (0, [])


def test_knockback_passes_in_a_rest_after_the_last_blow():
    bout = Bout().aldo_attacks(11, 4, 2, 10).do(Edit("#1", "hp", "0"))
    assert bout[bout.bree].conditions == ["knockback"]
    assert bout.do(Rest(1))[bout.bree].conditions == []


@pytest.mark.parametrize(("value", "penalty"), [("off", 0), ("0", 0), ("on", 2)])
def test_the_gm_clears_the_whole_stack_of_shock(value, penalty):
    bout = shocked_between_fights()
    assert bout.do(Edit(bout.aldo, "shock", value))[bout.aldo].penalty == penalty


@pytest.mark.parametrize(("cleared", "left"), [("shock", "knockback"), ("knockback", "shock")])
def test_the_gm_clears_one_trouble_in_a_fight_and_cannot_begin_it_again(cleared, left):
    bout = Bout().aldo_attacks(10, 6, 6, 7, 3, 4)
    assert bout.do(Edit(bout.bree, cleared, "off"))[bout.bree].conditions == [left]
    assert bout.refusal(Edit(bout.bree, cleared, "on")) == "only-cleared"


@pytest.mark.parametrize("ending", [Damage("#1", 18), Edit("#1", "mp", "0"), Remove("#1")])
def test_nobody_declares_once_only_one_side_stands(ending):
    bout = Bout().roll(Begin(), 2, 12).roll(ending)
    assert (bout.encounter.finished, bout.waiting) == (True, [])


def test_the_blow_that_decides_the_fight_is_its_last_action():
    bout = Bout().roll(Edit("#1", "hp", "1"))
    attacks = Attack(bout.aldo, bout.bree), Attack(bout.bree, bout.aldo)
    bout.round(*attacks, 7, 7, 8, 2, ends=True)
    assert bout.one(Finished).winner == "foes"
    assert not bout.told(events.ActionLost)


def test_a_fighter_who_comes_round_is_not_in_this_rounds_order():
    bout = Bout()
    bout.add("Mage", MAGE, pc=True)
    bout.roll(Begin(), 2, 7, 12).roll(Damage(bout.aldo, 18)).roll(Heal(bout.aldo, 5))
    assert "Acting, fastest first: Mage, Bree\n" in bout.seen()


@pytest.mark.parametrize("leaves_first", [False, True])
def test_a_closed_monsters_attack_points_stay_closed_after_it_has_left(leaves_first):
    bout = Bout("attack-points 40 strike-points 0", own_rolls="on")
    bout.roll(Begin(), 2, 12).roll(Pass(bout.aldo)).roll(Attack(bout.bree, bout.aldo), 7, 7)
    twin = bout.add("Twin", "attack-points 40")
    if leaves_first:
        bout.roll(Remove(bout.bree)).roll(Resist(bout.aldo), 7, 2, 12)
    else:
        bout.roll(Resist(bout.aldo), 7, 2, 7, 12).roll(Remove(bout.bree))
    assert "against 39" in bout.seen(is_gm=True)
    assert "39" not in bout.seen()
    bout.roll(Pass(bout.aldo)).roll(Pass(twin)).roll(Recover(bout.aldo), 7, 2, 12)
    assert "fails the roll to recover from knockback." in bout.seen()
    assert bout.encounter.is_coherent()


def test_random_play_reaches_every_verb_and_event():
    camp = Bench("sword-world", lethal="on")
    camp.add("Ranger", "ranger 1", pc=True)
    camp.add("Patient", "hp 0 mp 1", pc=True)
    warnings = camp.encounter.rest_warnings()
    assert (
        "Patient is untreated"
        in narrate(View(voice_of("sword-world").words, camp.encounter), warnings)[0].text
    )
    commands = iter([FirstAid("#1", "#2"), Rest(360), Award(), Train("#1", "bard")])
    aftermath = RandomPlay(camp, 0, interfere=lambda _: next(commands)).run(4)
    reached = aftermath.reached | {"untreated"}  # A warning is never among a command's events.
    volley = Duel("Energy Bolt", foe="level 1 agility 1 life-points 40", foes=2)
    volley.cast("+".join(volley.foes), 9, 7, 9, 7)
    reached |= {event.__struct_config__.tag for event in volley.events}
    rules = camp.game.rules
    wanted = {each.__struct_config__.tag for each in (*rules.verbs, *rules.events)}
    for seed in range(6):
        bench = sample_bench("sword-world", lethal=["on", "off"][seed % 2])
        bench.add("Dain", template="dain", pc=True)
        bench.add("Ogre 2", template="ogre")
        bench.add("Hag", "life 60 mind 40 sorcerer 3 spells: Sleep Cloud, Hex, Jinx, Blight")
        weights = {tag: 50 for tag in ("rouse", "say-once", "say-always") if tag not in reached}
        play = RandomPlay(bench, seed, sensible=0.5, weights={"cast": 6, **weights})
        play.reached = reached
        play.run(150)
        if seed and wanted <= reached:  # The first two are with and without death checks.
            break
    assert wanted - reached == set()
