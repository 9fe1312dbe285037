"""Checks, ranges, defences and both kinds of covering."""

import pytest

from rules import ScriptedDice
from rules.beast_bind import events
from rules.beast_bind.actions import APART, Attack, Cover, Move, UseTechnique, Wait
from rules.beast_bind.covering import Shield, StandBy
from rules.beast_bind.declaring import Allow
from rules.beast_bind.defence import Defend, Dodge, TakeIt
from rules.beast_bind.forms import Unleash
from rules.beast_bind.gm_commands import EditArea, Place, Waive
from rules.beast_bind.movement import Block, LetGo
from rules.beast_bind.windows import Roll
from rules.engine import Refusal
from rules.engine.amending import Correct
from rules.engine.gm_commands import Affect, Damage, Edit
from rules.engine.offers import Offer
from rules.engine.table import Configure
from tests.beast_bind.cast import GHOUL, KEN, MIO, MISS, PLAIN, RIN, Scuffle, dice
from tests.support.public import public_text

ALL_FOUR = " ".join(
    f"technique.{kind.title()}-art 0 technique.{kind.title()}-art.type={kind}"
    for kind in ("brawl", "melee", "defence", "dodge")
)
BOMBER = f"{GHOUL} weapon.Blast 1D6+4 weapon.Blast.area=on"


@pytest.mark.parametrize(
    ("settings", "attack", "dodge", "hits"),
    [
        ({"tie": "attacker"}, 7, 7, True),
        ({"achievement": "margin"}, 5, 7, True),
        ({"achievement": "margin"}, 8, 7, False),
        ({"critical_on": "none"}, 2, 3, False),
        ({"critical_on": "12"}, 12, 8, True),
        ({"critical_on": "exact"}, 9, 7, True),
        ({"critical_on": "exact"}, 9, 8, False),
        ({"fumble_on": "8"}, 3, 8, True),
        ({"fumble_on": "2"}, 3, 2, True),
        ({}, 2, 2, False),
    ],
)
def test_the_unconfirmed_details_follow_the_settings(settings, attack, dodge, hits):
    """The claw's target is 9 and the dodge's 8. The ghoul has no bonds, so its critical beats all."""
    fight = Scuffle(**settings)
    rin, ghoul = fight.pc("Rin", 9, f"{RIN} weapon.Claw 5"), fight.npc("Ghoul", 5)
    fight.begin().do(Attack(rin, ghoul), *dice(attack)).do(Dodge(ghoul, "Slip"), *dice(dodge))
    assert fight[ghoul].hp == (9 if hits else 12)


def test_a_critical_achieves_the_sum_of_the_bonds_on_the_sheet():
    fight = Scuffle()
    rin, ghoul = fight.pc("Rin", 9, f"{PLAIN} bond.Ken 4 bond.Home 2"), fight.npc("Ghoul", 5)
    assert fight.begin().do(Attack(rin, ghoul), 1, 1).one(events.Achieved).achievement == 6


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("humanity-armour", "0:4, twenty:2", "bad-humanity-row"),
        ("humanity-armour", "20:4, 20:2", "bad-humanity-row"),
        ("attributes", "a b c d e f g", "too-many-attributes"),
        ("critical-on", "13", "not-one-of"),
        ("revive-fp", "lots", "bad-formula"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused(key, value, reason):
    assert Scuffle().refusal(Configure(key, value)) == reason


def test_once_attributes_are_listed_others_are_refused():
    fight = Scuffle(attributes="fire、silver")
    rin, ghoul = fight.pc("Rin", 9, f"{PLAIN} weapon.Club.attribute=ice"), fight.npc("Ghoul", 5)
    assert fight.begin().refusal(Attack(rin, ghoul)) == "not-one-of"
    assert fight.refusal(Edit(rin, "weapon.Club.attribute", "mud")) == "not-one-of"
    fight.do(Edit(rin, "weapon.Club.attribute", "Silver")).do(Attack(rin, ghoul), *dice(5))
    assert fight.do(TakeIt(ghoul)).one(events.Struck).attribute == "Silver"


@pytest.mark.parametrize("stats", ["kind=human form=monster", "weapon.Axe.defences=prayer"])
def test_a_sheet_that_makes_no_sense_is_refused(stats):
    with pytest.raises(Refusal):
        Scuffle().pc("Rin", 9, stats)


def test_each_form_has_its_own_abilities_and_techniques():
    fight = Scuffle()
    stats = f"{RIN} form=human human-body 5 technique.Claw.form=monster weapon.Club 3"
    rin, ghoul = fight.pc("Rin", 9, stats), fight.npc("Ghoul", 5)
    assert fight.begin().refusal(Attack(rin, ghoul, "Claw")) == "wrong-form"
    assert Attack(rin, ghoul).preview(fight.encounter) == {
        "weapon": "Club",
        "aim": ghoul,
        "chance": 28,
    }
    told = fight.do(Unleash(rin)).do(Attack(rin, ghoul), *MISS).one(events.Checked)
    assert (told.means, told.goal) == ("Claw", 9)


def test_effects_and_a_typed_modifier_reach_the_target_the_damage_and_the_armour():
    fight = Scuffle()
    rin, ghoul = fight.pc("Rin", 9, RIN), fight.npc("Ghoul", 5)
    fight.do(Affect(rin, "Fury", {"attack": 1, "body": 1, "Claw.damage": 3}))
    fight.do(Affect(ghoul, "Rot", {"armour": -1})).begin()
    assert fight.do(Attack(rin, ghoul, modifier=-4), *dice(7)).one(events.Checked).goal == 7
    assert fight.do(TakeIt(ghoul), 1, 1)[ghoul].hp == 12 - (4 + 3 - 1)


def test_the_gm_can_amend_a_miss_into_a_hit():
    fight = Scuffle()
    rin, ghoul = fight.pc("Rin", 9, RIN), fight.npc("Ghoul", 5)
    fight.begin().do(Attack(rin, ghoul), *MISS)
    fight.play(Correct(fight.encounter.take.rolls[0].key, 9), ScriptedDice())
    assert (fight.step, fight.waiting) == ("defending", [ghoul])


@pytest.mark.parametrize(("total", "step"), [(7, "ask-gm"), (8, "choosing")])
def test_a_technique_that_succeeds_is_the_gms_to_apply(total, step):
    fight = Scuffle()
    rin, _ = (
        fight.pc("Rin", 9, f"{PLAIN} technique.Charm 1 technique.Charm.ability=emotion"),
        fight.npc("Imp", 5),
    )
    assert fight.begin().do(UseTechnique(rin, "Charm"), *dice(total)).step == step


class TestRanges:
    @pytest.mark.parametrize("reach", ["short", "long", "over"])
    @pytest.mark.parametrize("distance", ["short", "long", "over"])
    def test_a_weapon_works_only_at_its_own_range(self, reach, distance):
        fight = Scuffle()
        rin, ghoul = fight.pc("Rin", 9, f"{PLAIN} weapon.Club.range={reach}"), fight.npc("Ghoul", 5)
        if distance != "short":
            fight.do(Place(ghoul, distant=distance == "over"))
        offer = Offer(fight.begin().encounter, fight[rin], Attack, {})
        assert offer.is_legal == (reach == distance)

    def test_each_side_starts_as_one_group(self):
        fight = Scuffle()
        rin, imp, ken = fight.add("Rin", pc=True), fight.add("Imp"), fight.add("Ken", pc=True)
        assert fight[rin].spot == fight[ken].spot != fight[imp].spot

    def test_only_the_gm_moves_anyone_out_of_sight_or_back(self):
        fight = Scuffle()
        rin, ghoul, imp = fight.pc("Rin", 9), fight.npc("Ghoul", 5, apart=True), fight.npc("Imp", 3)
        fight.do(Place(imp, ghoul)).do(Place(ghoul, distant=True, whole_group=True)).begin()
        assert fight.refusal(Move(rin, imp)) == "too-far-to-move"

    def test_an_unengaged_move_is_never_blocked(self):
        fight = Scuffle()
        rin, ghoul = fight.pc("Rin", 9), fight.npc("Ghoul", 5, apart=True)
        assert fight.begin().do(Move(rin, ghoul))[rin].spot == fight[ghoul].spot

    def test_a_mover_rolls_once_against_each_blocker_until_one_holds(self):
        fight = Scuffle(tie="attacker")
        rin = fight.pc("Rin", 9, f"{PLAIN} technique.Dash 2 technique.Dash.type=run")
        slow, fast, idle, last = (fight.npc(f"G{n}", n) for n in (4, 6, 7, 2))
        fight.begin().do(Move(rin, APART)).do(Block(slow)).do(LetGo(idle)).do(Block(last))
        fight.do(Block(fast), *dice(6, 5, 6))
        assert [(e.fighter, e.goal) for e in fight.told(events.Checked)] == [
            (rin, 9),
            (fast, 7),
            (slow, 7),
        ]
        assert fight.one(events.Stopped).blocker == slow

    def test_an_area_attack_has_one_roll_and_one_damage_for_every_foe_in_sight(self):
        fight = Scuffle()
        bomber, near = fight.npc("Bomber", 9, BOMBER), fight.pc("Near", 3, RIN)
        far, gone = fight.pc("Far", 5, apart=True), fight.pc("Gone", 4)
        fight.npc("Friend", 1)
        fight.do(Place(gone, distant=True)).begin().do(Attack(bomber, weapon="Blast"), *dice(6))
        assert fight.one(events.Attacked).targets == [far, near]
        assert fight.do(TakeIt(far)).refusal(Defend(near, "Claw")) == "cannot-defend-so"
        fight.do(Defend(near, "body"), *MISS, 3)
        assert [fight[each].hp for each in (near, far, gone)] == [13, 13, 20]

    def test_the_gm_edits_the_area_for_one_attack(self):
        fight = Scuffle()
        bomber, friend = fight.npc("Bomber", 9, BOMBER), fight.npc("Friend", 7)
        rin, ken = fight.pc("Rin", 5), fight.pc("Ken", 3)
        fight.begin().do(EditArea(friend, True)).do(EditArea(ken, False))
        fight.do(Attack(bomber, weapon="Blast"), *MISS)
        assert fight.one(events.Attacked).targets == [friend, rin]
        assert {each.in_area for each in fight.encounter} == {None}


class TestDefence:
    def attacked(self, weapon="", *, apart=False):
        fight = Scuffle()
        ghoul = fight.npc("Ghoul", 9, f"{GHOUL} {weapon}")
        rin = fight.pc("Rin", 5, f"{PLAIN} {ALL_FOUR}", apart=apart)
        return fight.begin().do(Attack(ghoul, rin), *dice(6)), ghoul, rin

    def choices(self, fight, fighter):
        ways = Offer(fight.encounter, fight[fighter], Defend, {}).completions()
        return {way.picks["weapon"].removesuffix("-art") for way in ways}

    @pytest.mark.parametrize(
        ("weapon", "apart", "expected"),
        [
            ("", False, {"Brawl", "Melee", "Defence", "Dodge"}),
            ("weapon.Bite.range=long", True, {"Defence", "Dodge"}),
            ("weapon.Bite.defences=melee+dodge", False, {"Melee", "Dodge"}),
            ("weapon.Bite.defences=bare", False, {"body"}),
        ],
    )
    def test_what_can_meet_an_attack(self, weapon, apart, expected):
        fight, _, rin = self.attacked(weapon, apart=apart)
        assert self.choices(fight, rin) == expected

    def test_nobody_is_asked_about_an_unavoidable_attack(self):
        fight, _, rin = self.attacked("weapon.Bite.defences=unavoidable")
        assert fight[rin].hp == 13

    def test_there_is_one_check_however_many_techniques(self):
        fight, _, rin = self.attacked()
        fight.do(Defend(rin, "Brawl-art"), *MISS)
        assert fight.refusal(Defend(rin, "Dodge-art")) == "no-attack-waiting"

    def test_the_gm_can_waive_the_list(self):
        fight, _, rin = self.attacked("weapon.Bite.range=long", apart=True)
        assert "Brawl" in self.choices(fight.do(Waive(rin)), rin)

    def test_the_chance_gives_away_no_closed_achievement(self):
        """Against 6, a target of 7 holds on 6, 7 or a critical: 12 ways. By itself it has 21."""
        fight, ghoul, rin = self.attacked()
        defence = Defend(rin, "Dodge-art")
        assert defence.preview(fight.encounter) == {"chance": 58, "exact": False}
        fight.do(Edit(ghoul, "revealed", "on"))
        assert defence.preview(fight.encounter) == {"chance": 33, "exact": True}


class TestCover:
    def covered(self, stats):
        fight = Scuffle()
        ken, ghoul, rin = fight.pc("Ken", 9, stats), fight.npc("Ghoul", 7), fight.pc("Rin", 5, RIN)
        fight.begin().do(Wait(ken)).do(Attack(ghoul, rin)).do(Cover(ken, rin))
        return fight.do(Allow(ken), *dice(6)), ken, rin

    def test_a_coverer_with_no_technique_takes_the_hit_unasked(self):
        fight, ken, rin = self.covered(f"{PLAIN} armour 2")
        assert (fight[ken].hp, fight[rin].hp) == (15, 20)

    def test_a_coverer_who_dodges_leaves_the_target_to_face_the_same_roll(self):
        fight, ken, rin = self.covered(f"{PLAIN} {ALL_FOUR}")
        assert fight.do(Dodge(ken, "Dodge-art"), *dice(7)).waiting == [rin]
        fight.do(Defend(rin, "Claw"), *dice(5))
        assert (fight[ken].hp, fight[rin].hp) == (20, 13)

    def test_a_coverer_who_fails_to_dodge_is_hit(self):
        fight, ken, rin = self.covered(f"{PLAIN} {ALL_FOUR}")
        fight.do(Dodge(ken, "Dodge-art"), *MISS)
        assert (fight[ken].hp, fight[rin].hp) == (13, 20)

    def test_a_cover_that_holds_is_told_as_the_coverers_deed(self):
        fight, ken, _ = self.covered(KEN)
        fight.do(Defend(ken, "Guard"), *dice(7))
        assert "**KenがRinをかばい、攻撃を受け止めた**" in public_text(fight, "ja")

    def test_the_attack_goes_on_to_its_target_if_the_coverer_falls_first(self):
        fight, ken, rin = self.covered(KEN)
        assert fight.do(Damage(ken, 20)).waiting == [rin]

    def test_a_target_has_one_coverer_whose_sin_is_spent_even_on_a_miss(self):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 9), fight.pc("Rin", 7)
        ken, mio = fight.pc("Ken", 5, f"{KEN} sin 1"), fight.pc("Mio", 3, f"{PLAIN} sin 1")
        fight.begin().do(Attack(ghoul, rin)).do(Cover(ken, rin))
        assert fight.refusal(Cover(mio, rin)) == "already-covered"
        fight.do(Roll(ghoul), *MISS)
        assert (fight[ken].sin, fight[mio].sin) == (0, 1)

    def test_a_coverer_inside_an_area_takes_both_hits_through_its_own_armour(self):
        fight = Scuffle()
        bomber, ken = fight.npc("Bomber", 9, BOMBER), fight.pc("Ken", 7, f"{KEN} sin 1")
        rin = fight.pc("Rin", 5)
        fight.begin().do(Attack(bomber, weapon="Blast")).do(Cover(ken, rin), *dice(6))
        fight.do(TakeIt(ken)).do(TakeIt(ken), 3)
        assert (fight[ken].hp, fight[rin].hp) == (20 - 2 * (7 - 3), 20)


class TestCovering:
    def test_each_ally_at_short_range_is_asked_once_in_order_of_initiative(self):
        fight = Scuffle()
        ghoul, rin = fight.npc("Ghoul", 9), fight.pc("Rin", 1)
        slow, fast = fight.pc("Slow", 3, MIO), fight.pc("Fast", 5, MIO)
        fight.pc("Far", 7, MIO, apart=True)
        assert fight.begin().do(Attack(ghoul, rin), *dice(6)).waiting == [rin, fast]
        assert fight.do(Shield(fast), *MISS).waiting == [rin, slow]
        assert fight.do(StandBy(slow)).waiting == [rin]

    def test_it_works_any_number_of_times_and_costs_no_action(self):
        fight = Scuffle()
        first, second = fight.npc("First", 9), fight.npc("Second", 8)
        mio, rin = fight.pc("Mio", 5, MIO), fight.pc("Rin", 3)
        fight.begin()
        for ghoul in (first, second):
            fight.do(Attack(ghoul, rin), *dice(6)).do(Shield(mio), *dice(3))
        assert (fight[mio].hp, fight[mio].has_interrupted, fight.waiting) == (8, False, [mio])
