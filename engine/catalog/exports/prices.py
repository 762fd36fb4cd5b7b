"""Prices as shops write them: 59000, "59,000원", "5만 9천원", "¥5,900", "5,900円(税込)"."""

import re
from functools import cache, lru_cache

from engine.catalog.exports.cells import quoted
from engine.catalog.exports.vocabulary import key, section
from engine.errors import MaepsiError
from engine.text import normalize

WHOLE = {"KRW", "JPY"}
"""Currencies with no cents, in which 59.000 can only mean thousands."""
MAX_PRICE = 1e10

_GROUPED = re.compile(r"([1-9]\d{0,2}(?P<mark>[,.'’ ])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](\d+))?")
_PLAIN = re.compile(r"\d+(?:\.\d+|,\d\d?)?(?:e\+?\d\d?)?")
_NUMBER = r"\d(?:[\d,.'’]*\d)?(?: \d{3}\b(?:[.,]\d+)?)*(?:e\+?\d+)?"


@lru_cache(maxsize=4096)
def currency_in(text: str) -> str | None:
    """The currency whose mark a price or a header carries."""
    text = key(text)
    return next(
        (code for code, marks in section("currencies").items() if any(m in text for m in marks)), None
    )


@lru_cache(maxsize=4096)
def price(text: str, currency: str) -> float | None:
    """None for an empty cell or zero, which is how platforms write "no price"."""
    if not text:
        return None
    if (marked := currency_in(text)) not in (None, currency):
        raise MaepsiError(f"the price {quoted(text)} is in {marked}, not {currency}. Use one currency.")
    plain = normalize(text[:100])
    amounts = _amount().findall(plain)
    if len(amounts) == 2:  # both before and after tax, in either order; the shopper pays the higher
        taxed = any(word in plain for word in section("words")["tax"])
        amounts = [max(amounts, key=lambda each: _value(each, currency) or 0)] if taxed else amounts
    value = _value(amounts[0], currency) if len(amounts) == 1 else None
    if value is None or value > MAX_PRICE or re.match(r"\D*[-−▲△]\W?\d|\(.*\)$|.*%$", plain):
        raise MaepsiError(
            f"the price {quoted(text)} is not one plain amount. "
            "Write it as 59000 or 59.90, or leave the cell empty to sell the item without a price."
        )
    return (int(value) if value.is_integer() else value) or None


@cache
def _multipliers() -> dict[str, int]:
    return {word: int(factor) for factor, words in section("multipliers").items() for word in words}


@cache
def _amount() -> re.Pattern[str]:
    unit = f"[{''.join(_multipliers())}]"
    return re.compile(f"{_NUMBER}(?: ?{unit}+(?: ?{_NUMBER})?)*")


def _value(amount: str, currency: str) -> float | None:
    total = 0.0
    for digits, units in re.findall(rf"({_NUMBER}) ?(\D*)", amount):
        number = _number(digits, currency)
        if number is None:
            return None
        for unit in units.strip():
            number *= _multipliers().get(unit, 1)
        total += number
    return round(total, 2)


def _number(digits: str, currency: str) -> float | None:
    if grouped := _GROUPED.fullmatch(digits):
        if currency not in WHOLE and re.fullmatch(r"\d+\.\d{3}", digits):
            return None  # 1.234 may be either
        return float(re.sub(r"\D", "", grouped[1]) + "." + (grouped[3] or ""))
    return float(digits.replace(",", ".")) if _PLAIN.fullmatch(digits) else None
