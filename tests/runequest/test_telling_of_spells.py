"""Why a declared spell is not cast, and whose roll overcomes a target."""

import pytest

from bot.i18n import LANGUAGES
from bot.sheets.powers import as_line
from bot.ui.narration import narrate
from bot.ui.view import View
from bot.ui.why import describe_roll
from rules.engine.gm_commands import Damage, Edit
from rules.engine.gm_requests import GoOn
from rules.engine.secrecy import Show, Visibility
from rules.runequest.fighter import Fighter
from rules.runequest.magic.declare import CastSpell
from rules.runequest.magic.events import SpellLost
from rules.runequest.rounds.deeds import Cast
from tests.runequest.arena import ARI, FOE, SUCCESS, Arena
from tests.runequest.test_magic import put_under
from tests.support.bench import GAMES

CASTER = f"pow 14 {as_line(Fighter, 'disruption')}"
REASONS = (
    *("hurt", "down", "asleep", "held", "silenced", "pacified", "resting", "too-late"),
    *("no-target", "no-magic-points", "used-up", "unknown", "unable"),
)


def view_of(arena, language="en", *, is_gm=False):
    return View(GAMES.words("runequest", language), arena.encounter, is_gm)


def about_to_cast():
    """Play waits on SR 3, and Ari's Disruption falls on SR 4."""
    return Arena(CASTER).round(CastSpell(ARI, "disruption", FOE), Cast(FOE, "waits", rank=3))


def reason_after(arena):
    events = [*arena.events, *arena.do(GoOn(FOE)).events]
    return [event.reason for event in events if isinstance(event, SpellLost)]


def test_a_spell_is_lost_with_its_target():
    arena = about_to_cast()
    arena.foe.unconscious = True
    assert reason_after(arena) == ["no-target"]


def test_a_spell_is_lost_with_the_points_to_pay_for_it():
    arena = Arena("spell.protection 3")
    arena.round(CastSpell(ARI, "protection", ARI, 3), Cast(FOE, "waits", rank=3))
    assert reason_after(arena.do(Edit(ARI, "mp", "2"))) == ["no-magic-points"]


@pytest.mark.parametrize("condition", ["silenced", "pacified"])
def test_a_spell_is_lost_to_a_condition(condition):
    assert reason_after(put_under(about_to_cast(), ARI, condition)) == [condition]


def test_a_caster_who_faints_is_said_to_have_lost_the_spell():
    arena = about_to_cast().set("mp", 0).do(GoOn(FOE)).end_round()
    assert arena.one(SpellLost).reason == "down"


def test_a_caster_who_is_hurt_may_lose_the_spell():
    assert about_to_cast().do(Damage(ARI, 1), 31).one(SpellLost).reason == "hurt"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_has_its_own_words_but_a_closed_npcs_points_stay_secret(language):
    view = view_of(Arena(), language)

    def told(fighter):
        return {why: narrate(view, [SpellLost(fighter, why)])[0].text for why in REASONS}

    assert len(set(told(ARI).values())) == len(REASONS)
    closed = told(FOE)
    assert closed["no-magic-points"] == closed["used-up"] == closed["unable"]
    assert closed["hurt"] == told(ARI)["hurt"].replace("Ari", "Foe")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_roll_to_overcome_is_the_casters(language):
    arena = Arena(CASTER).round(CastSpell(ARI, "disruption", FOE), dice=[SUCCESS, 71])
    (roll,) = arena.rolls("overcoming")
    public, gms = (describe_roll(view_of(arena, language, is_gm=gm), roll) for gm in (False, True))
    assert public.startswith("**Ari**")
    assert not any(map(str.isdigit, public))
    assert "70" in gms


def test_the_roll_to_overcome_a_hidden_target_stays_hidden_with_them():
    arena = about_to_cast().do(Show(FOE, Visibility.HIDDEN)).do(GoOn(FOE), SUCCESS, 71)
    (roll,) = arena.rolls("overcoming")
    assert roll.fighter == FOE
    assert "overcoming Foe's resistance" in describe_roll(view_of(arena, is_gm=True), roll)
