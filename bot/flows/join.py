"""Whom a player means to play: one of their own, one at the table, or a ready-made one."""

from bot.flows.context import Visit
from bot.flows.library import handle
from bot.game import PLAIN_TEMPLATE
from bot.sheets.character import fighter_of
from bot.sheets.drawing import for_blanks
from bot.sheets.recruits import PARTY, recruit
from bot.storage.library import Outline
from bot.table.commands import Claim, Join
from bot.ui.cards import Button, Card, choice_rows
from bot.ui.matching import exact_match, match, word_matches
from bot.ui.results import JOIN_ROUTE
from bot.ui.text import plain
from rules.engine import Fighter, FighterId, require
from rules.engine.names import likeness
from rules.engine.sheet_values import set_value


async def join(
    visit: Visit, character: str | None, side: str | None = None, stats: str | None = None
) -> None:
    """Seat the caller as the character that they mean, or ask which."""
    own = await _own_characters(visit)
    free = _free_characters(visit)
    # A GM's only saved character, or a seated player's spare one, may be a secret.
    is_plain = not own or not (visit.view.is_gm or visit.own_fighters())
    if not character and not stats and not (is_plain and len(own or free) == 1):
        await _ask_which(visit, _labels(visit, own, free))
        return
    if mine := _meant_own(character, own, is_new=bool(stats)):
        require(not stats, "edit-the-library", name=mine.name)
        saved = await visit.bot.library.read(visit.user_id, mine)
        await _seat(visit, fighter_of(visit.game, saved), side)
        return
    key = _meant_character(visit, character, free, is_new=bool(stats))
    if key in visit.encounter.fighters:
        require(not side and not stats, "ask-the-gm", fighter=key)
        await visit.play(Claim(FighterId(key)))
        return
    voice = visit.public_view
    if key in visit.game.templates:
        sheet = recruit(await visit.stocked_game(), voice, key, stats=stats or "")
    else:
        sheet = recruit(await visit.stocked_game(), voice, PLAIN_TEMPLATE, key, stats or "")
    await _seat(visit, sheet, side)


async def _seat(visit: Visit, sheet: Fighter, side: str | None) -> None:
    """Seat the caller with a sheet. One of that name who is here already is taken as they are."""
    for fighter in visit.view.fighters:
        if fighter.pc and likeness(fighter.name) == likeness(sheet.name):
            await visit.play(Claim(fighter.id))
            return
    for key, text in for_blanks(await visit.stocked_game(), sheet).items():
        set_value(sheet, key, text)
    sheet.pc, sheet.side = True, visit.side(side) if side else PARTY
    await visit.play(Join(sheet, visit.user_id))


def _meant_own(text: str | None, own: list[Outline], *, is_new: bool) -> Outline | None:
    if not text:
        return own[0] if own and not is_new else None
    for character in own:
        if text == handle(character) or likeness(text) == likeness(character.name):
            return character
    return None


def _meant_character(visit: Visit, text: str | None, free: list[str], *, is_new: bool) -> str:
    """The id of a fighter or a template, or else the name of a new or returning character."""
    if not text:
        return visit.call.interaction.user.display_name if is_new else free[0]
    fighters = visit.view.fighters
    if exact := exact_match(visit.view, text, [*(fighter.id for fighter in fighters), *free]):
        return exact
    # A ready-made character is seated under its name in the table's language.
    if template := exact_match(visit.view, text, visit.game.templates):
        names = set(map(likeness, visit.view.words.spellings(template)))
        if seated := [fighter.id for fighter in fighters if likeness(fighter.name) in names]:
            return str(seated[0])
    departed = visit.encounter.departed.values()
    returning = any(gone.pc and likeness(gone.name) == likeness(text) for gone in departed)
    if is_new or returning:
        return text
    require(word_matches(visit.view, text, free), "no-such-character", text=text)
    return match(visit.view, text, free)


async def _ask_which(visit: Visit, labels: dict[str, str]) -> None:
    require(not visit.table.seating.duellists, "duel-is-closed")
    buttons = [Button(label, JOIN_ROUTE(visit.table.id, key)) for key, label in labels.items()]
    rows = choice_rows(visit.view.label("form-fighter"), buttons)
    await visit.call.private(Card(visit.view.say("join-which"), rows))


def _free_characters(visit: Visit, _: object = None) -> list[str]:
    """PCs at the table whom nobody plays, and then the ready-made ones that are not here."""
    encounter, seating = visit.encounter, visit.table.seating
    unplayed = [
        fighter.id for fighter in encounter if fighter.pc and not seating.player_of(fighter)
    ]
    present = {likeness(fighter.name) for fighter in visit.view.fighters}
    ready_made = (key for key, template in visit.game.templates.items() if template.pc)
    spellings = visit.view.words.spellings
    absent = [key for key in ready_made if present.isdisjoint(map(likeness, spellings(key)))]
    return [*unplayed, *absent]


async def _own_characters(visit: Visit) -> list[Outline]:
    """Those in the caller's library whom nobody plays here."""
    own = await visit.bot.library.outlines(visit.user_id, visit.encounter.system())
    played = {likeness(pc.name) for pc in visit.encounter if visit.table.seating.player_of(pc)}
    return [saved for saved in own if not saved.members and likeness(saved.name) not in played]


def _labels(visit: Visit, own: list[Outline], free: list[str]) -> dict[str, str]:
    saved = {handle(character): character.name for character in own}
    return saved | {key: plain(visit.view.word(key)) for key in free}


async def joinable(visit: Visit, _: object) -> dict[str, str]:
    """Whom the caller could join as, as labels by key."""
    return _labels(visit, await _own_characters(visit), _free_characters(visit))
