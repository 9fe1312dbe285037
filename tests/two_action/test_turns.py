"""Initiative, the two actions, waiting, stances, and actions that span rounds."""

import pytest

from rules.engine import Rolled
from rules.engine.gm_commands import Affect, Damage, Edit, Heal
from rules.engine.gm_requests import GoOn
from rules.engine.offers import offers
from rules.engine.table import Add, Configure, End, Next, Remove
from rules.two_action.attacks import Finish, MeleeAttack, QuickAttack, Shoot
from rules.two_action.checks import RollSave
from rules.two_action.events import Abandoned, OrderSet, Provoked, TookEffect
from rules.two_action.fighter import Fighter
from rules.two_action.handling import Draw, Drop, PickUp, Stow
from rules.two_action.long_actions import Cast, Other, Reload, SetCost, UseItem
from rules.two_action.movement import Move
from rules.two_action.openings import LetPass
from rules.two_action.petitions import Forbid
from rules.two_action.stances import Bide, Brace, CatchBreath, Guard
from rules.two_action.tasks import Continue
from rules.two_action.turns import Delay, EndTurn
from tests.two_action.skirmish import BOW, MISS, A, B, C, Skirmish

UNROLLED = "initiative=none"


def test_initiative_is_two_dice_and_intellect_rolled_once():
    fight = Skirmish(aya=f"{UNROLLED} initiative-mod 1", orc=UNROLLED).begin(2, 3, 5, 4)
    assert (fight[A].initiative, fight[B].initiative) == (9, 10)
    assert fight.one(OrderSet).fighters == [B, A]
    assert fight.come_round().encounter.round == 2


def test_ties_go_to_intellect_then_to_pcs_then_to_joining_order():
    fight = Skirmish(aya="initiative 11 intellect 1")
    first, twin = fight.foe("initiative 11 intellect 2"), fight.friend("initiative 11 intellect 1")
    fight.begin()
    for fighter in (first, A, twin, B):
        assert fight.waiting == [fighter]
        fight.do(EndTurn(fighter))


def test_a_latecomer_acts_from_the_next_round():
    fight = Skirmish().begin()
    late = fight.foe("initiative 20")
    assert fight.skip_to(late).encounter.round == 2


@pytest.mark.parametrize(("hidden", "announcements"), [(False, 1), (True, 0)])
def test_a_latecomer_rolls_on_joining_and_a_hidden_one_is_not_announced(hidden, announcements):
    fight = Skirmish().begin().do(Add([Fighter(name="Late", intellect=2, hidden=hidden)]), 3, 4)
    assert (fight[C].initiative, len(fight.told(OrderSet))) == (9, announcements)


def test_actions_are_for_ones_own_turn_and_what_is_left_is_lost():
    fight = Skirmish().begin()
    assert fight.refusal(Drop(B, "axe")) == "not-your-turn"
    fight.do(QuickAttack(A, B), *MISS)
    assert fight.refusal(MeleeAttack(A, B)) == "too-few-actions"
    assert fight.come_round()[A].actions == 2
    fight.do(QuickAttack(A, B), *MISS)


def test_the_menu_holds_what_the_actions_left_can_buy():
    fight = Skirmish(aya="shield=on spell.Storm 4 spell.Spark 2").begin()
    fight.do(QuickAttack(A, B), *MISS)
    menu = {
        offer.verb.tag(): offer.verb.menu_details(fight.encounter, fight[A])
        for offer in offers(fight.encounter, fight[A])
    }
    assert set(menu) == {"move", "stow", "drop", "cast", "other", "end-turn"}
    assert menu["cast"] == {"cost": "2+", "provokes": True}
    assert menu["stow"] == {"cost": "1", "provokes": False}


def test_a_delay_is_free_lasting_and_only_downwards_before_acting():
    fight = Skirmish().begin()
    assert {fight.refusal(Delay(A, each)) for each in (15, -1)} == {"out-of-range"}
    fight.do(Delay(A, 0)).do(EndTurn(B))
    assert (fight.encounter.round, fight.waiting, fight[A].actions) == (1, [A], 2)
    assert fight.refusal(Delay(A, 0)) == "cannot-go-lower"
    fight.do(EndTurn(A)).do(Stow(B, "axe"))
    assert fight.refusal(Delay(B, 3)) == "too-late-to-delay"


def test_a_delay_can_name_whom_to_follow():
    fight = Skirmish()
    last = fight.foe()
    assert fight.begin().do(Delay(A, after=B))[A].initiative == 10
    assert fight.do(EndTurn(B)).refusal(Delay(A, after=B)) == "not-on-offer"
    assert fight.do(Delay(A, after=last)).waiting == [last]


def test_biding_never_lowers_initiative():
    assert Skirmish(aya="initiative 17").begin().do(Bide(A)).skip_to(A)[A].initiative == 17


@pytest.mark.parametrize(
    ("stats", "allowed"),
    [
        ("", False),
        ("shield=on", True),
        ("weapon-guard=on", True),
        ("weapon-guard=on weapon.sword.place=stowed", False),
    ],
)
def test_guarding_needs_a_shield_or_the_feat_and_a_weapon(stats, allowed):
    fight = Skirmish(aya=stats).begin()
    assert (Guard in [each.verb for each in offers(fight.encounter, fight[A])]) is allowed


@pytest.mark.parametrize(("attack", "evasion"), [(MeleeAttack, 4), (Shoot, 3)])
def test_a_guard_adds_two_until_the_turn_comes_up_even_if_it_is_delayed(attack, evasion):
    fight = Skirmish(aya="shield=on", orc=f"{BOW} weapon.bow.reload 0").begin().do(Guard(A))
    assert fight.do(attack(B, A), *MISS).rolls("evasion")[0].total == 12 + evasion + 2
    fight.skip_to(A).do(Delay(A, 1))
    assert fight.do(attack(B, A), *MISS).rolls("evasion")[0].total == 12 + evasion


def test_bracing_adds_two_to_every_save_which_succeeds_on_the_target():
    fight = Skirmish(aya="save.poison 3").begin().do(Brace(A))
    assert fight.do(RollSave(A, 12, "poison"), 3, 4).one(Rolled).outcome == "success"
    assert fight.do(RollSave(A, 10, "fear"), 3, 4).one(Rolled).outcome == "failure"
    assert fight.skip_to(A).do(RollSave(A, 12, "poison"), 3, 4).one(Rolled).total == 10


def test_a_weapon_goes_from_sheath_to_hand_to_ground_and_back():
    fight = Skirmish(aya="weapon.dagger 1D").begin()
    assert fight.refusal(MeleeAttack(A, B, "dagger")) == "not-in-hand"
    fight.do(Drop(A, "sword"))
    assert fight.refusal(MeleeAttack(A, B)) == "no-melee-weapon"
    assert fight.refusal(Draw(A, "sword")) == "wrong-place"
    fight.do(Draw(A, "dagger")).do(QuickAttack(A, B), *MISS)
    assert fight.rolls("hit")[0].subject == "dagger"
    fight.skip_to(A).do(PickUp(A, "sword"))
    assert (fight[A].weapon("sword").place, fight.waiting) == ("hand", [B])


def test_a_feat_draws_for_nothing_and_a_natural_weapon_stays_in_hand():
    fight = Skirmish(aya="draw-cost 0 weapon.dagger 1D weapon.claw.natural=on").begin()
    assert fight.do(Draw(A, "dagger")).do(Drop(A, text="torch"))[A].actions == 2
    assert fight.refusal(Drop(A, "claw")) == "natural-weapon"
    fight.do(MeleeAttack(A, B, "claw"), *MISS)


def test_a_shot_spends_its_load_and_ammunition_and_adds_skill():
    fight = Skirmish(aya=f"{BOW} weapon.bow.ammo 1").begin()
    assert fight.refusal(Shoot(A, B)) == "not-loaded"
    fight.do(Reload(A, "bow"))
    assert fight.refusal(Reload(A, "bow")) == "already-loaded"
    fight.do(Shoot(A, B), 3, 4, 3, 4, 5)
    assert (fight.rolls("hit")[0].total, fight.rolls("evasion")[0].total) == (10, 9)
    assert fight[B].wounds == 5 + 1 + 2 - 2
    assert fight.skip_to(A).refusal(Reload(A, "bow")) == "no-ammunition"


def test_a_free_reload_still_gives_one_shot_a_round():
    fight = Skirmish(aya=f"{BOW} weapon.bow.reload 0").begin().do(Shoot(A, B), *MISS)
    assert fight.refusal(Shoot(A, B)) == "once-a-round"


def test_a_load_is_lost_when_the_weapon_leaves_the_hand():
    fight = Skirmish(aya=f"{BOW} weapon.bow.loaded=on").begin()
    fight.do(Stow(A, "bow")).do(Draw(A, "bow"))
    assert fight.skip_to(A).refusal(Shoot(A, B)) == "not-loaded"


def test_a_reload_can_start_with_the_last_action():
    fight = Skirmish(aya=f"{BOW} weapon.bow.reload 2 item.Potion 2").begin().do(Stow(A, "sword"))
    assert fight.refusal(UseItem(A, "Potion")) == "too-few-actions"
    fight.do(Reload(A, "bow")).skip_to(A)
    assert fight.refusal(Reload(A, "bow")) == "already-reloading"
    fight.do(Continue(A)).do(Shoot(A, B), *MISS)


@pytest.mark.parametrize(
    ("command", "is_kept"),
    [
        (Damage(A, 5), True),
        (Drop(A, "sword"), True),
        (Delay(A, 14), True),
        (Stow(A, "sword"), False),
        (EndTurn(A), False),
        (Drop(A, "bow"), False),
        (Damage(A, 20), False),
    ],
)
def test_what_abandons_a_task_and_what_does_not(command, is_kept):
    fight = Skirmish(aya=f"{BOW} weapon.bow.reload 4").begin().do(Reload(A, "bow")).skip_to(A)
    assert bool(fight.do(command)[A].task) is is_kept


def test_an_item_takes_two_actions_unless_the_gm_names_more_and_never_provokes():
    fight = Skirmish().begin().do(UseItem(A, text="salve"))
    assert fight.one(TookEffect).text == "salve"
    fight.do(GoOn(A)).do(UseItem(B, text="rope", actions=5))
    assert (fight[B].task.left, fight.told(Provoked)) == (3, [])


def test_a_new_spell_abandons_the_old_and_one_cast_from_the_rear_does_not_provoke():
    fight = Skirmish(aya="row=rear spell.Storm 4 spell.Spark 2")
    fight.friend()
    fight.begin().do(Cast(A, "Storm")).skip_to(A).do(Cast(A, "Spark", B), 6, 6, 1, 1)
    assert (fight.one(Abandoned).action, fight.one(TookEffect).on) == ("cast", B)


def test_a_spell_outlives_its_targets_leaving():
    fight = Skirmish(aya="row=rear spell.Storm 4")
    _, target = fight.friend(), fight.foe()
    fight.begin().do(Cast(A, "Storm", target)).do(Remove(target)).skip_to(A)
    assert fight.encounter.is_coherent()
    assert fight.do(Continue(A)).one(TookEffect).on is None


def test_the_gm_prices_a_free_form_action_or_forbids_it():
    fight = Skirmish().begin().do(Other(A, "swing from the chandelier"))
    assert fight.encounter.prompt.waiting[0].for_gm
    assert fight.do(Forbid(A))[A].actions == 2
    fight.do(Other(A, "kick the table")).do(SetCost(A, 1)).do(GoOn(A)).do(Other(A, "bar the door"))
    assert fight.refusal(SetCost(A, 2)) == "too-few-actions"
    fight.do(SetCost(A, 3, provokes=True)).do(LetPass(B)).skip_to(A).do(Continue(A)).do(LetPass(B))
    assert fight.one(TookEffect).text == "bar the door"


def test_a_free_form_action_that_costs_nothing_keeps_a_task():
    fight = Skirmish(aya=f"{BOW} weapon.bow.reload 4").begin().do(Reload(A, "bow")).skip_to(A)
    fight.do(Other(A, "shout")).do(SetCost(A, 0)).do(GoOn(A))
    assert (fight[A].task.paid, fight[A].actions) == (2, 2)


def test_fainting_drops_a_fighter_and_their_stance_and_healing_leaves_them_prone():
    fight = Skirmish(aya="shield=on wounds 4 fatigue 6 heavy-fatigue 9")
    fight.friend()
    fight.begin().do(Guard(A)).do(Damage(A, 1, type="heavy-fatigue"))
    assert (fight[A].conditions, fight[A].stance) == (["unconscious", "prone"], None)
    assert fight.come_round().encounter.round == 2
    fight.do(Heal(A, 7))
    assert (fight[A].wounds, fight[A].fatigue, fight[A].heavy_fatigue) == (0, 3, 10)
    assert fight[A].conditions == ["prone"]


def test_the_deciding_blow_ends_the_round_and_a_later_round_is_played_in_full():
    fight = Skirmish(orc="wounds 17")
    fight.friend()
    fight.begin().do(QuickAttack(A, B), 6, 5, 1, 2, 1)
    assert (fight.encounter.finished, fight.waiting) == (True, [])
    assert fight.do(Next()).do(Finish(A, B)).waiting == [C]


def test_between_fights_rows_and_weapons_are_free_and_a_new_fight_starts_clean():
    fight = Skirmish(aya=f"{BOW} weapon.bow.ammo 5 weapon.bow.loaded=on fatigue 3")
    fight.friend()
    fight.do(Move(A)).do(Stow(A, "sword")).do(Draw(A, "sword")).do(CatchBreath(A), 1)
    assert fight.refusal(Brace(A)) == "no-round"
    fight.begin().do(Drop(A, "sword")).do(Move(A)).do(End())
    aya = fight[A]
    assert (aya.row, aya.initiative, aya.fatigue) == ("rear", None, 1)
    assert [(each.place, each.loaded) for each in aya.weapons] == [
        ("stowed", False),
        ("hand", False),
    ]


def test_effects_change_hit_damage_and_armour_and_run_out():
    fight = Skirmish().begin()
    fight.do(Affect(A, "Edge", {"attack": 1, "sword.attack": 1, "sword.damage": 3}, rounds=1))
    fight.do(Affect(B, "Rust", {"armour": -5, "evasion": 1}, until="start"))
    fight.do(MeleeAttack(A, B), 4, 4, 3, 4, 1)
    assert (fight[B].wounds, fight[B].effects) == (1 + 2 + 3 + 3, [])
    assert fight.skip_to(A)[A].effects == []


@pytest.mark.parametrize(
    ("settings", "aya", "faces", "wounds"),
    [
        ({"ability_to_damage": "off"}, "", (5, 5, 2, 2, 4), 4 + 2 - 2),
        ({"dramatic_on": "none"}, "", (6, 6, 2, 2, 4), 4 + 2 + 3 - 2),
        ({"dramatic_on": 10}, "", (5, 5, 2, 2, 4, 4), 8 + 2 + 3 - 2),
        ({"fatal_on": "none"}, "melee-hit-mod 9", (1, 1, 2, 2, 4), 4 + 2 + 3 - 2),
        ({"prone_modifier": -2}, "prone=on", (5, 5, 3, 4), 0),
        ({}, "prone=on", (5, 5, 3, 4, 4), 4 + 2 + 3 - 2),
    ],
)
def test_each_open_point_of_an_attack_is_a_setting(settings, aya, faces, wounds):
    assert Skirmish(aya, **settings).begin().do(MeleeAttack(A, B), *faces)[B].wounds == wounds


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [("fatal-on", "12", "same-total"), ("extra-provokers", "shoot, sneeze", "no-such-action")],
)
def test_settings_that_make_no_sense_are_refused(key, value, reason):
    assert Skirmish().refusal(Configure(key, value)) == reason


def test_a_sleeper_does_not_evade_and_a_club_fills_fatigue():
    fight = Skirmish(aya="weapon.sword.track=fatigue")
    fight.foe()
    fight.begin().do(Edit(B, "asleep", "on")).do(MeleeAttack(A, B), 1, 2, 4)
    assert (fight[B].fatigue, fight[B].wounds, fight.waiting) == (7, 0, [C])
