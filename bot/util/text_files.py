"""Text from a file, however an editor saved it."""

import codecs

from rules.engine import require

MAX_FILE_BYTES = 2_000_000
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def check_size(size: int) -> None:
    """Refuse a file of more than `MAX_FILE_BYTES`."""
    require(size <= MAX_FILE_BYTES, "file-too-large", limit=MAX_FILE_BYTES // 1_000_000)


def decode_text(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark, or else Japanese Windows' Shift_JIS."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data[:200]:
        is_big_endian = data[:200:2].count(0) > data[1:200:2].count(0)
        return data.decode("utf-16-be" if is_big_endian else "utf-16-le")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp932")
