"""Keeping users' text plain, and fitting ours to Discord's limits."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

MESSAGE_LIMIT = 2000
SMALL = "-# "

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_BREAKS = re.compile("[\t-\r\u2028\u2029]")
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#]|:(?=[-+\w]+:)", re.ASCII)
_LIST = re.compile(r"^( *[0-9]*)((?<![0-9])-|(?<=[0-9])\.(?![^ ]))")
_OWN_MARKUP = re.compile(r"\\(.)|`+([^`]*)`*|(\*\*?)|<@([0-9]+)>")
_CODE = re.compile(r"\\.|```.*?```|`/(?P<command>[^`]*)`|`[^`]*`", re.DOTALL)
# A zero-width space is all that stops a mention or a bare link.
_LIVE = re.compile(r"(@|:(?=//)|(?<=discord)\.)", re.IGNORECASE)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """One line, with nothing in it that could reorder what follows."""
    return _BREAKS.sub(" ", _INVISIBLE.sub("", text))


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    """Make text show as typed in a message: no markup, emoji or link, and no ping."""
    inert = _LIST.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", plain(text)))
    return _LIVE.sub("\\1\u200b", inert)


def code(text: str) -> str:
    """Text as inline code, which it can neither break out of nor ping from."""
    inert = plain(text).replace("`", "ˋ").replace("@", "＠")
    return f"`\u200b{inert}`" if inert.startswith("/") else f"`{inert}`"


def link_commands(text: str, ids: Mapping[str, str], limit: int = MESSAGE_LIMIT) -> str:
    """Make each command that is named in inline code clickable, if there is room for them all."""

    def link(span: re.Match[str]) -> str:
        words = (span["command"] or "").split(" ")
        for length in (3, 2, 1):
            name, rest = " ".join(words[:length]), " ".join(words[length:])
            if name in ids:
                return f"</{name}:{ids[name]}> `{rest}`" if rest else f"</{name}:{ids[name]}>"
        return span[0]

    linked = _CODE.sub(link, text) if "`/" in text else text
    return linked if len(linked) <= limit else text


def small(text: str) -> str:
    """Each line in small print."""
    return "\n".join(SMALL + line for line in text.splitlines())


def bold(text: str) -> str:
    return "\n".join(f"**{line}**" for line in text.splitlines())


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def shorten(text: str, limit: int) -> str:
    """Cut text to a limit, ending it with an ellipsis if anything was lost."""
    return text if len(text) <= limit else text[: limit - 1].rstrip("\\") + "…"


def shorten_middle(text: str, limit: int) -> str:
    """Cut text to a limit, keeping its end as well as its start."""
    tail = limit // 4
    return text if len(text) <= limit else shorten(text, limit - tail) + text[len(text) - tail :]


def paginate(blocks: Iterable[str], separator: str = "\n", limit: int = MESSAGE_LIMIT) -> list[str]:
    """Join blocks into as few messages as they fit, breaking one only if it is too long alone."""
    pages: list[str] = []
    for block in blocks:
        if pages and len(pages[-1]) + len(separator) + len(block) <= limit:
            pages[-1] += separator + block
        elif len(block) > limit and "\n" in block:
            pages += paginate(block.splitlines(), limit=limit)
        else:
            pages.append(shorten(block, limit))
    return pages


def fit(lines: list[str], overflow: str, limit: int = MESSAGE_LIMIT) -> str:
    """Make one message: first without the small print, then without the last lines."""
    for kept in (lines, [line for line in lines if not line.startswith(SMALL)]):
        if len(text := "\n".join(kept)) <= limit:
            return text
    return f"{paginate(kept, limit=limit - len(overflow) - 1)[0]}\n{overflow}"


def spans(line: str) -> Iterator[tuple[str, str]]:
    """Read a line of our own markup back as runs: `bold`, `italic`, `code`, `user` or plain."""
    position = 0
    marks: set[str] = set()
    for found in _OWN_MARKUP.finditer(line):
        escaped, quoted, mark, user = found.groups()
        style = "bold" if "**" in marks else "italic" if marks else ""
        yield line[position : found.start()] + (escaped or ""), style
        if quoted:
            yield quoted, "code"
        if user:
            yield user, "user"
        if mark:
            marks ^= {mark}
        position = found.end()
    yield line[position:], ""
