"""The account of an import as a card, with what changes play first."""

from collections.abc import Iterator, Sequence

from bot.sheets.account import Account, Remark, Unread
from bot.ui.cards import Attachment, Card, Row
from bot.ui.text import MESSAGE_LIMIT, code, escape, fit, shorten, small, spans
from bot.ui.view import Markup, Voice

_MOST_VALUES = 20
_LONGEST_QUOTE = 80


def accounts_card(
    voice: Voice, accounts: Sequence[Account], updated: Sequence[bool], rows: Sequence[Row] = ()
) -> Card:
    """What came of an import. `updated` says of each character whether it replaced one."""
    advice = small(
        voice.say("import-next-group" if accounts[0].character.members else "import-next")
    )

    def lines(longest: int) -> list[str]:
        pairs = zip(accounts, updated, strict=True)
        return [line for account, was in pairs for line in _account(voice, account, was, longest)]

    return long_card(voice, [*lines(_LONGEST_QUOTE), advice], rows, lines(MESSAGE_LIMIT))


def long_card(
    voice: Voice, lines: list[str], rows: Sequence[Row] = (), in_full: Sequence[str] = ()
) -> Card:
    """Lines as one message. If they are too many, a file has them all, or those of `in_full`."""
    if len(text := "\n".join(lines)) <= MESSAGE_LIMIT:
        return Card(text, rows)
    unmarked = ("".join(run for run, _ in spans(line)) for line in in_full or lines)
    file = Attachment("account.txt", "\n".join(unmarked).encode())
    overflow = voice.say("import-see-file")
    shown = fit(lines, "…", MESSAGE_LIMIT - len(overflow) - 1)
    return Card(f"{shown}\n{overflow}", rows, attachment=file)


def _account(voice: Voice, account: Account, updated: bool, longest: int) -> Iterator[str]:
    character = account.character
    yield voice.say("import-saved", name=character.name, game=character.system, updated=updated)
    yield from (voice.say(warning, game=character.system) for warning in account.warnings)
    yield voice.say("import-read", values=_figures(voice, account), palette=len(character.palette))
    yield from remark_lines(voice, account.remarks, longest)
    if account.unread:
        yield voice.say("import-unread")
        yield from (
            _on_line(voice, one.line, _unread(voice, one, longest)) for one in account.unread
        )
    if account.defaulted:
        yield voice.say("import-defaulted", keys=account.defaulted)
    if account.hand_choices:
        yield voice.say("import-which-weapon", weapon=character.values.get("in-hand"))
    if notes := sum(len(member.notes) for member in character.members or [character]):
        yield small(voice.say("import-notes", count=notes))


def remark_lines(
    voice: Voice, remarks: Sequence[Remark], longest: int = _LONGEST_QUOTE
) -> list[str]:
    """What there is to check, under its heading."""
    lines = [_on_line(voice, one.line, _remark(voice, one, longest)) for one in remarks]
    return [voice.say("import-check"), *lines] if lines else []


def _figures(voice: Voice, account: Account) -> Markup:
    """The values that were read, less the parts of things, which the sheet shows."""
    character = account.character
    given = {key: text for key, text in character.values.items() if key not in account.defaulted}
    texts = [
        voice.switched_on(key)
        if text == "on"
        else f"{voice.show(_name_of(key))} {voice.show(text)}"
        for key, text in given.items()
        if key.count(".") < 2 and key.rpartition(".")[0] not in given
    ]
    # A weapon and its skill, with one name and one figure, are said once.
    texts = list({text.casefold(): text for text in texts}.values())
    texts += [f"{escape(member.name)} ×{member.count}" for member in character.members]
    listed, others = voice.listed(texts[:_MOST_VALUES]), len(texts) - _MOST_VALUES
    return (
        Markup(voice.say("import-and-more", values=listed, count=others)) if others > 0 else listed
    )


def _name_of(key: str) -> str:
    kind, _, name = key.partition(".")
    return name if kind in ("weapon", "skill", "spell", "counter") and name else key


def _remark(voice: Voice, remark: Remark, longest: int) -> str:
    text, value = _quoted(remark.text, longest), _quoted(remark.value, longest)
    return voice.say(f"remark-{remark.reason}", quote=text, value=value, key=remark.key)


def _unread(voice: Voice, unread: Unread, longest: int) -> str:
    why = voice.refusal(unread.why) if unread.why else ""
    example = voice.say(f"sheet-example-{unread.like}")
    return " ".join(
        filter(None, (_quoted(unread.text, longest), why, "" if "`" in why else example))
    )


def _quoted(text: str, longest: int) -> Markup:
    return Markup(code(shorten(text, longest)))


def _on_line(voice: Voice, line: int, text: str) -> str:
    return f"- {voice.say('import-line', line=line)}{text}" if line > 0 else f"- {text}"
