"""Text from a file, however an editor saved it."""

from charset_normalizer import from_bytes

from rules.engine import require

MAX_FILE_BYTES = 2_000_000
MAX_ZIP_BYTES = 25_000_000
"""A zip holds pictures too, which are never unpacked."""
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932"]


def check_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    """Refuse a file of more than `limit` bytes."""
    require(size <= limit, "file-too-large", limit=limit // 1_000_000)


def decode_text(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark, or else Japanese Windows' Shift_JIS."""
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if best is None:
        raise UnicodeDecodeError("utf-8", data, 0, 1, "not text in any encoding that is read")
    return str(best)
