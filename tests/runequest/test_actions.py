"""Strike ranks, actions, splits, movement, missiles and situations."""

import pytest

from rules import SeededDice
from rules.engine import Rolled
from rules.engine.gm_commands import Affect, Heal
from rules.engine.gm_requests import GoOn
from rules.engine.rehearsals import rehearsal
from rules.engine.table import Next
from rules.runequest.attack.declare import AddAttack, Attack
from rules.runequest.attack.defend import Defend, Dodge, Parry, Waive
from rules.runequest.attack.launch import Retarget
from rules.runequest.equipment import handling
from rules.runequest.events import Absorbed, Attacked, AttackLost, Declared, Wounded
from rules.runequest.rounds.declarations import Move, SplitDefence, TakeRest, Withdraw
from rules.runequest.rounds.deeds import Cast, Draw, PickUp, Stand
from tests.runequest.arena import ARI, BYSTANDER, CHEST, FAILURE, FOE, STURDY, SUCCESS, Arena

MASTER = "dex 20 broadsword 120 broadsword.parry 120 dodge 120"


def attackers(arena):
    return [each.fighter for each in arena.told(Attacked)]


@pytest.mark.parametrize(
    ("foe", "first"), [("", ARI), ("dex 13", FOE), ("broadsword.srm 1 dex 11", FOE)]
)
def test_order_is_by_rank_then_dex_then_joining(foe, first):
    arena = Arena(foe=foe).round(Attack(FOE, ARI), Attack(ARI, FOE))
    assert arena.encounter.pending(Defend).exchange.attacker == first


def test_an_attack_may_wait_but_not_hurry_and_readying_adds_three_ranks():
    arena = Arena("dagger 50 shortsword 50").begin()
    assert arena.preview(Attack(ARI, FOE, rank=10))["rank"] == 10
    assert arena.refusal(Attack(ARI, FOE, rank=6)) == "rank-too-early"
    assert arena.preview(Attack(ARI, FOE, weapon="broadsword"))["rank"] == 10
    assert arena.refusal(Attack(ARI, FOE, weapon="dagger")) == "rank-too-late"


def test_the_usual_weapon_is_one_that_can_strike_this_round():
    arena = Arena("fist 20 dagger 60 shortsword 70").set("shortsword.place", "ground")
    arena.set("broadsword.place", "ground").begin().do(Attack(ARI, FOE))
    assert arena.ari.turn.strikes[0].weapon == "fist"


def test_a_declaration_can_be_replaced_or_withdrawn_until_the_last_is_in():
    arena = Arena().begin().do(Attack(ARI, FOE)).do(Attack(ARI, BYSTANDER))
    assert [each.target for each in arena.ari.turn.strikes] == [BYSTANDER]
    assert arena.do(Withdraw(ARI)).ari.actions_left == 2
    assert arena.round().refusal(Attack(ARI, FOE)) == "declarations-closed"


def test_two_actions_and_each_skill_once():
    arena = Arena("kick 40 fist 40").begin().do(AddAttack(ARI, FOE))
    assert arena.refusal(Attack(ARI, FOE, weapon="broadsword")) == "skill-used"
    assert arena.do(Cast(ARI, "Heal")).refusal(Cast(ARI, "Light")) == "no-action-left"
    assert Arena("actions 3").begin().do(Cast(ARI, "a")).do(Cast(ARI, "b")).ari.actions_left == 1


@pytest.mark.parametrize(("rank", "second"), [(0, 8), (6, 9)])
def test_a_second_weapon_strikes_on_its_own_rank_or_three_later(rank, second):
    arena = Arena("dex 20 kick 40 kick.srm 5").begin()
    arena.do(AddAttack(ARI, FOE, rank=rank))
    assert arena.preview(Attack(ARI, FOE, weapon="kick"))["rank"] == second


def test_two_skills_over_100_share_an_action():
    both = Attack(ARI, FOE, weapon="broadsword", second_weapon="kick", second_target=BYSTANDER)
    assert Arena(f"{MASTER} kick 100").begin().refusal(both) == "split-too-fine"
    arena = Arena(f"{MASTER} kick 101")
    arena.round(both, answers=[Waive(FOE), Waive(BYSTANDER)], dice=[FAILURE] * 2)
    assert (arena.chances("attack"), arena.ari.actions_left) == ([60, 51], 1)


def test_a_split_goes_by_the_skill_before_modifiers():
    assert (
        Arena("broadsword 100").begin().refusal(Attack(ARI, FOE, split=2, modifier=50))
        == "split-too-fine"
    )
    arena = Arena("broadsword 120")
    assert arena.preview(Attack(ARI, FOE, split=2, modifier=-20))["chance"] == 40


@pytest.mark.parametrize("how", [{"split": 2}, {"weapon": "broadsword", "second_weapon": "kick"}])
def test_the_part_of_a_split_that_falls_past_rank_10_is_lost(how):
    arena, split = Arena("broadsword 120 kick 110"), Attack(ARI, FOE, rank=8, **how)
    assert arena.preview(split)["parts"] == 1
    arena.round(split, answers=[Waive(FOE)], dice=[FAILURE])
    assert (arena.chances("attack"), arena.one(AttackLost).reason) == ([60], "too-late")
    assert (arena.one(Declared).rank, arena.end_round().waiting) == (8, [ARI, FOE, BYSTANDER])


def test_a_split_with_no_part_in_time_is_refused():
    arena = Arena("broadsword 120 broadsword.srm 6").begin()
    assert arena.refusal(Attack(ARI, FOE, split=2)) == "rank-too-late"


def test_the_odds_of_a_split_leave_out_its_late_part():
    split = Attack(ARI, FOE, split=2, rank=8)
    trial = rehearsal(Arena("broadsword 120").begin().encounter, split, SeededDice(1))
    assert sum(isinstance(event, Attacked) for event in trial.events) == 1


@pytest.mark.parametrize(("dex", "parts"), [(12, [2, 2]), (9, [1])])
def test_an_automatic_fighter_splits_only_when_both_parts_are_in_time(dex, parts):
    arena = Arena(f"broadsword 120 dex {dex}").begin().do(Next([ARI]))
    assert [strike.parts for strike in arena.ari.turn.strikes] == parts


@pytest.mark.parametrize(
    ("weapon", "chances", "lost"),
    [
        ("composite-bow", [60, 60], []),
        ("sling", [60, 60], []),
        ("crossbow", [60], ["not-loaded"]),
        ("javelin", [60], ["weapon-gone"]),
    ],
)
def test_a_missile_skill_splits_into_shots_three_ranks_apart(weapon, chances, lost):
    arena = Arena(f"{weapon} 120")
    arena.round(TakeRest(FOE), Attack(ARI, FOE, split=2), dice=[FAILURE] * len(chances))
    assert [declared.rank for declared in arena.told(Declared)] == [3, 6]
    assert arena.chances("attack") == chances
    assert [loss.reason for loss in arena.told(AttackLost)] == lost


def test_a_throw_at_long_range_and_a_kick_share_an_action():
    both = Attack(ARI, FOE, weapon="javelin", second_weapon="kick", metres=21)
    arena = Arena("javelin 120 kick 110").round(TakeRest(FOE), both, dice=[FAILURE] * 2)
    assert arena.chances("attack") == [30, 55]


def test_a_split_parry_meets_two_blows_for_one_action():
    arena = Arena(MASTER, MASTER).threaten(SplitDefence(ARI, "broadsword"), split=2)
    chances = [arena.do(Parry(ARI), FAILURE, FAILURE).chances("parry") for _ in range(2)]
    assert (chances, arena.ari.actions_left) == ([[60], [60]], 1)


def test_a_parry_and_dodge_halved_may_meet_one_blow():
    split = SplitDefence(ARI, "broadsword", second_defence="dodge")
    assert Arena("broadsword.parry 120 dodge 100").begin().refusal(split) == "split-too-fine"
    arena = Arena(MASTER).threaten(split).do(Parry(ARI, also="dodge"), *[FAILURE] * 3)
    assert (arena.chances("dodge"), arena.chances("parry"), arena.ari.actions_left) == (
        [60],
        [60],
        1,
    )


def test_a_parry_and_a_dodge_take_both_actions_and_two_parries_are_never_allowed():
    arena = Arena("heater 60").threaten()
    assert arena.refusal(Parry(ARI, "heater", also="broadsword")) == "two-parries"
    assert arena.do(Parry(ARI, also="dodge"), *[FAILURE] * 3).ari.actions_left == 0
    busy = Arena().threaten(Attack(ARI, FOE, rank=9))
    assert busy.refusal(Parry(ARI, also="dodge")) == "no-defence-left"


def test_one_dodge_covers_one_foe_all_round_and_a_parry_is_spent_on_a_miss():
    arena = Arena(foe=MASTER)
    other = arena.add("Other", "dex 10 broadsword 50")
    arena.threaten(Attack(other, ARI, rank=9), split=2)
    assert (
        arena.do(Dodge(ARI), FAILURE, FAILURE).do(Dodge(ARI), FAILURE, FAILURE).ari.actions_left
        == 1
    )
    assert arena.refusal(Dodge(ARI)) == "skill-used"
    assert arena.do(Parry(ARI), FAILURE, FAILURE).ari.actions_left == 0


def test_nobody_is_asked_who_has_no_defence_or_is_resting():
    assert attackers(Arena().round(TakeRest(ARI), Attack(FOE, ARI), dice=[FAILURE])) == [FOE]


def test_an_attack_is_lost_by_one_who_is_down_on_its_rank():
    arena = Arena().round(Cast(FOE, "Sleep"), Cast(FOE, "Wake", rank=8), Attack(ARI, FOE))
    arena.set("asleep", "on").do(GoOn(FOE)).set("asleep", "off").do(GoOn(FOE))
    assert (attackers(arena), arena.waiting) == ([], [BYSTANDER])


@pytest.mark.parametrize("retarget", ["off", "on"])
def test_an_attack_on_one_who_has_fallen_is_lost_unless_the_gm_allows_another(retarget):
    arena = Arena(retarget=retarget)
    other = arena.add("Other")
    arena.round(Cast(FOE, "Pray"), Attack(ARI, FOE)).hurt(12, fighter=FOE).do(GoOn(FOE))
    if retarget == "on":
        assert arena.do(Retarget(ARI, other)).waiting == [other]
    else:
        assert arena.one(AttackLost).reason == "target-fallen"


def test_one_who_wakes_before_the_blow_is_not_helpless():
    arena = Arena().hurt(12)
    assert arena.preview(Attack(FOE, ARI))["chance"] == 95
    arena.round(Cast(FOE, "Heal"), Attack(FOE, ARI)).do(Heal(ARI, 1)).do(GoOn(FOE))
    assert arena.do(Dodge(ARI), FAILURE, FAILURE).chances("attack") == [70]


def test_a_deed_in_words_costs_an_action_and_magic_and_waits_for_the_gm():
    arena = Arena().begin()
    assert arena.refusal(Cast(ARI, "Heal", rank=2)) == "rank-too-early"
    assert arena.refusal(Cast(ARI, "Heal", magic_points=11)) == "no-magic-points"
    arena.round(Cast(ARI, "Bladesharp", rank=3, magic_points=9), Attack(ARI, FOE))
    assert (arena.encounter.prompt.waiting[0].for_gm, arena.ari.magic_points) == (True, 1)
    arena.do(Affect(ARI, "Bladesharp", {"broadsword.attack": 10, "broadsword.damage": 2}))
    arena.do(Affect(FOE, "Protection", {"armour": 1})).do(GoOn(ARI)).do(Waive(FOE), 80, 1, 1, CHEST)
    assert arena.one(Wounded).amount == 2 + 1 + 2 - 1


def test_getting_up_and_picking_up_take_an_action_each_and_drawing_none():
    arena = Arena("heater 50").set("posture", "prone").set("broadsword.place", "ground")
    ari = (
        arena.set("heater.place", "stowed")
        .round(Stand(ARI), PickUp(ARI, "broadsword"), Draw(ARI, "heater"))
        .ari
    )
    assert (ari.posture, ari.actions_left, len(handling.in_hand(ari))) == ("standing", 0, 2)


def test_a_weapon_is_picked_up_and_swung_in_one_round():
    arena = Arena("dagger 90").set("broadsword.place", "ground").begin()
    assert arena.refusal(Attack(ARI, FOE, weapon="broadsword")) == "weapon-dropped"
    arena.round(PickUp(ARI, "broadsword"), Attack(ARI, FOE), answers=[Waive(FOE)], dice=[FAILURE])
    assert (arena.one(Attacked).weapon, arena.one(Declared).rank) == ("broadsword", 7)
    assert arena.ari.actions_left == 0


def test_picking_up_one_weapon_does_not_bring_back_another():
    arena = Arena("dagger 90").set("broadsword.place", "ground").set("dagger.place", "ground")
    arena.begin().do(PickUp(ARI, "dagger"))
    assert arena.refusal(Attack(ARI, FOE, weapon="broadsword")) == "weapon-dropped"


def test_a_weapon_that_is_picked_up_may_parry_in_halves():
    arena = Arena("broadsword.parry 120").set("broadsword.place", "ground")
    arena.threaten(PickUp(ARI, "broadsword"), SplitDefence(ARI, "broadsword"))
    assert arena.do(Parry(ARI), FAILURE, FAILURE).chances("parry") == [60]


@pytest.mark.parametrize(("place", "deed"), [("ground", PickUp), ("stowed", Draw)])
def test_a_weapon_that_comes_to_hand_in_time_may_intercept(place, deed):
    arena = Arena().set("broadsword.place", place)
    arena.set("actions", 3).threaten(deed(ARI, "broadsword"), Attack(ARI, FOE, "intercept"))
    assert arena.do(Waive(ARI), FAILURE, FAILURE).chances("intercept") == [70]


@pytest.mark.parametrize(
    ("pace", "attack", "dodge"), [("creep", 70, 50), ("walk", 35, 25), ("run", 18, 13)]
)
def test_moving_combat(pace, attack, dodge):
    arena = Arena().threaten(Move(ARI, pace), Move(FOE, pace)).do(Dodge(ARI), FAILURE, FAILURE)
    assert (arena.chances("attack"), arena.chances("dodge")) == ([attack], [dodge])


def test_movement_counts_only_on_its_ranks_and_a_sprint_bars_fighting():
    arena = Arena().begin().do(Move(ARI, "sprint", last_rank=7))
    assert arena.refusal(Attack(ARI, FOE)) == "sprinting"
    assert arena.preview(Attack(ARI, FOE, rank=8))["chance"] == 70
    assert attackers(arena.round(Attack(FOE, ARI), dice=[FAILURE])) == [FOE]


def test_movement_starts_after_dex_rank_in_1996_and_at_once_in_1998():
    assert Arena().begin().refusal(Move(ARI, "walk", 3)) == "move-ranks"
    assert [Arena(profile=each).preview(Move(ARI, "walk"))["first"] for each in (1996, 1998)] == [
        4,
        1,
    ]


@pytest.mark.parametrize(("dex", "ranks"), [(12, [3, 9]), (16, [2, 7]), (20, [1, 5, 9])])
def test_a_bow_shoots_again_within_one_action(dex, ranks):
    ari = Arena(f"dex {dex} composite-bow 60").begin().do(Attack(ARI, FOE)).ari
    assert ([each.rank for each in ari.turn.strikes], ari.actions_left) == (ranks, 1)


def test_a_crossbow_shoots_every_second_round():
    arena, shoot = (
        Arena(foe="crossbow 60").blow(FAILURE).end_round(),
        Attack(FOE, ARI, weapon="crossbow"),
    )
    assert arena.refusal(shoot) == "not-loaded"
    assert arena.idle(1).do(shoot).foe.turn.ready


def test_a_shot_cannot_be_parried_and_dodging_it_takes_the_round():
    arena = Arena(STURDY, "str 20 sling 60").threaten()
    assert arena.refusal(Parry(ARI)) == "parry-a-shot"
    wound = arena.do(Dodge(ARI), SUCCESS, FAILURE, 4, 15).one(Wounded)
    assert (wound.location, wound.amount, arena.ari.actions_left) == ("chest", 4, 0)
    busy = Arena(foe="sling 60").round(Attack(ARI, FOE), Attack(FOE, ARI), dice=[FAILURE])
    assert attackers(busy) == [FOE]


def test_a_thrown_weapon_can_be_parried_adds_half_the_bonus_and_is_gone():
    arena = Arena(foe="str 13 javelin 60").blow(SUCCESS, SUCCESS, 4, 3, defence=Parry(ARI))
    assert (arena.one(Absorbed).damage, arena.foe.weapon("javelin").place) == (6, "ground")


@pytest.mark.parametrize(
    ("profile", "scan", "metres", "chance"),
    [(1996, 51, 120, 61), (1996, 51, 121, 31), (1998, 51, 120, 61), (1998, 51, 225, 42), (1998, 200, 121, 61)],
)  # fmt: skip
def test_range(profile, scan, metres, chance):
    arena = Arena(f"composite-bow 61 scan {scan}", profile=profile)
    assert arena.preview(Attack(ARI, FOE, metres=metres))["chance"] == chance
    assert arena.refusal(Attack(ARI, FOE, metres=226)) == "out-of-reach"


@pytest.mark.parametrize(
    ("profile", "situation", "melee", "missile"),
    [
        (1996, "helpless", 95, 95), (1996, "unaware", 90, 90), (1996, "behind", 80, 80), (1996, "above", 80, 80),
        (1996, "blind", 0, 0), (1998, "helpless", 130, 70), (1998, "behind", 70, 70), (1998, "above", 80, 80),
        (1998, "two_actions", 90, 90),
    ],
)  # fmt: skip
def test_situations(profile, situation, melee, missile):
    arena = Arena("sling 70", profile=profile)
    chances = [
        arena.preview(Attack(ARI, FOE, weapon=each, **{situation: True}))["chance"]
        for each in ("broadsword", "sling")
    ]
    assert chances == [melee, missile]


@pytest.mark.parametrize(
    ("profile", "field"), [(1996, "two_actions"), (1998, "unaware"), (1996, "still")]
)
def test_a_situation_that_does_not_apply_is_refused(profile, field):
    assert (
        Arena(profile=profile).begin().refusal(Attack(ARI, FOE, **{field: True}))
        == "field-does-not-apply"
    )


@pytest.mark.parametrize(
    ("size", "chance"), [(2, 50), (3, 60), (4, 70), (29, 70), (30, 75), (40, 80)]
)
def test_the_targets_siz(size, chance):
    assert Arena(foe=f"siz {size}").preview(Attack(ARI, FOE))["chance"] == chance


@pytest.mark.parametrize(
    ("stats", "chance"), [("str 9 dex 7", 70), ("str 8 dex 7", 65), ("str 7 dex 6", 55)]
)
def test_each_point_short_of_a_weapons_needs_is_5(stats, chance):
    assert Arena(f"{stats} con 20").preview(Attack(ARI, FOE))["chance"] == chance


@pytest.mark.parametrize(
    ("profile", "prone", "behind", "size", "chances"),
    [
        (1996, True, False, 0, [70, 50, 40]), (1996, False, True, 20, [80, 50, 60]), (1998, True, False, 0, [70, 25, 40]),
        (1998, False, True, 0, [70, 30, 30]), (1998, False, False, 9, [70, 50, 60]), (1998, False, False, 20, [90, 30, 80]),
    ],
)  # fmt: skip
def test_what_situations_do_to_attack_dodge_and_parry(profile, prone, behind, size, chances):
    arena = Arena(foe=f"broadsword.size {size}", profile=profile).set(
        "posture", "prone" if prone else "standing"
    )
    arena.blow(95, 95, 95, defence=Parry(ARI, also="dodge"), behind=behind)
    assert [each.target for each in arena.told(Rolled)] == chances


def test_in_1998_no_defence_is_20_unless_the_target_is_fixed():
    assert Arena(profile=1998).blow(96).chances("attack") == [90]
    assert Arena(profile=1998).hurt(12).blow(96).chances("attack") == [130]


def test_in_1998_both_actions_may_go_on_one_defence():
    arena = Arena(profile=1998).blow(FAILURE, FAILURE, defence=Dodge(ARI, two_actions=True))
    assert (arena.chances("dodge"), arena.ari.actions_left) == ([70], 0)
