"""The text of a shop's file, in whichever encoding its spreadsheet or editor chose."""

from charset_normalizer import from_bytes

_NARROW = ["ascii", "utf_8", "cp949", "cp932", "euc_jp", "euc_jis_2004"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be"]


def decode(data: bytes) -> str | None:
    """None if it is in none of the encodings."""
    # Almost any bytes pass for UTF-16, but in real UTF-16 every space, comma and line end has a zero byte.
    encodings = _NARROW + _WIDE if b"\0" in data else _NARROW
    match = from_bytes(data, cp_isolation=encodings, threshold=1.0).best()
    return None if match is None else str(match).lstrip("\ufeff")
