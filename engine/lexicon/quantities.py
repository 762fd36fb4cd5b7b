"""Sums of money, temperatures and sizes, in digits or words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from engine.lexicon.layout import fold
from engine.lexicon.lexicon import Term, lexicon
from engine.taxonomy import value_of
from engine.text import Morpheme, normalize

WEATHER = ((-3, "freezing"), (8, "cold"), (18, "chilly"), (25, "mild"), (60, "hot"))  # up to so many °C
SMALLEST_BARE_SUM = 1000
"""A number with no currency is money from here up, if it is round."""

SMALLEST_BARE_COUNT = 4
"""Below this, a number alone is more likely to pick from a list."""

_DIGITS = r"\d+(?:,\d{3})*(?:\.\d+)?"
_LETTER_SIZE = r"(?:[2-5]?x{0,3}[sl]|m|ll|[3-5]l)"
_SIZE_NAMES = {
    "ll": "xl",
    "3l": "2xl",
    "xxl": "2xl",
    "xxxl": "3xl",
    "f": "free",
    "프리": "free",
    "フリー": "free",
}


def size_concept(text: str) -> str:
    """One name for a size however it is written: 24.5cm and 245 are both `size:245`, LL is `size:xl`."""
    name = re.sub(r" |사이즈|サイズ|size|[cm]m$", "", normalize(text))
    if re.fullmatch(r"[23]\d\.\d", name) or (re.fullmatch(r"[23]\d", name) and "cm" in normalize(text)):
        name = str(round(float(name) * 10))
    return f"size:{_SIZE_NAMES.get(name, name)}"


def money(term: Term) -> tuple[float, str | None]:
    """The amount and the currency, if it was named, of a `money` term."""
    amount, _, currency = value_of(term.concepts[0]).partition(" ")
    return float(amount), currency or None


def _any(words: Iterable[str]) -> str:
    return "|".join(re.escape(fold(word)) for word in sorted(words, key=len, reverse=True))


class _Numbers:
    def __init__(self, language: str) -> None:
        spec = lexicon(language).grammar["numbers"]
        self.digits, self.units, self.myriads = spec["digits"], spec["units"], spec["myriads"]
        self.counters = spec["counters"]
        self.currencies = {fold(word): code for word, code in spec["currencies"].items()}
        digit, unit, currency = _any(self.digits), _any(self.units | self.myriads), _any(self.currencies)
        self.parts = re.compile(f"{_DIGITS}|{unit}|{digit}")
        # Spelt digits count only before a unit: alone they are also everyday syllables.
        number = f"(?:(?:{_DIGITS}|{digit})?(?:{unit}))+(?:{_DIGITS})?|{_DIGITS}"
        self.sum = re.compile(
            f"(?P<sign>[₩¥$])?(?P<number>{number})(?P<currency>{currency})?(?P<band>{spec['band']})?"
        )
        self.degrees = re.compile(
            rf"(?P<minus>{_any(spec['below_zero'])})?(?:\d+~)?(?P<number>\d+)(?:{_any(spec['degrees'])})"
        )
        size = _any(spec["size"])
        self.size = re.compile(
            rf"(?<![a-z\d.])(?P<a>{_LETTER_SIZE}|\d{{2,3}}(?:\.\d)?)(?P<unit>{size}|(?<=[xl3-5]l|xs)(?![a-z]))|(?:{size})\D?(?P<b>{_LETTER_SIZE}|\d{{2,3}}(?:\.\d)?)(?![a-z\d])"
        )

    def value(self, text: str) -> tuple[float, float]:
        """The number, and the place value of its last digit: 3만 is (30000, 10000)."""
        total = group = digit = 0.0
        place = 1.0
        for part in self.parts.findall(text):
            if part in self.myriads:
                place = self.myriads[part] * (10 if (group + digit) % 10 == 0 and group + digit else 1)
                total, group, digit = total + ((group + digit) or 1) * self.myriads[part], 0, 0
            elif part in self.units:
                place = self.units[part]
                group, digit = group + (digit or 1) * place, 0
            else:
                digit = self.digits.get(part) or float(part.replace(",", "")[:18])
                place = 10 ** (len(str(int(digit))) - 1)
        return total + group + digit, place


@cache
def _numbers(language: str) -> _Numbers:
    return _Numbers(language)


def find_quantities(morphemes: Sequence[Morpheme], language: str) -> Iterator[Term]:
    """Terms for `money:AMOUNT CURRENCY`, `number:...`, `weather:...` and `size:...`."""
    numbers = _numbers(language)
    text = fold("".join(each.surface for each in morphemes))
    owners = [each for each in morphemes for _ in each.surface]
    for found in numbers.degrees.finditer(text):
        degrees = float(found["number"][:4]) * (-1 if found["minus"] else 1)
        if weather := next((name for limit, name in WEATHER if degrees <= limit), None):
            yield Term((f"weather:{weather}", "cue:measured"), *found.span())
    for found in numbers.size.finditer(text):
        in_centimetres = found["unit"] in ("cm", "せんち")
        if not in_centimetres or re.fullmatch(r"2\d(\.\d)?", found["a"]):  # a foot, not a height
            yield Term((size_concept((found["a"] or found["b"]) + "cm" * in_centimetres),), *found.span())
    at = 0
    while sum_ := numbers.sum.search(text, at):
        start, at = sum_.start(), sum_.end()
        spelt = not text[start].isdigit() and not sum_["sign"]
        attached = owners[start].tag.startswith(("J", "E", "VCP")) and not owners[start].opens_word
        if spelt and attached and at - start > 1:
            at = start + 1  # the 이 of "예산이 만원" is a particle
            continue
        amount, place = numbers.value(sum_["number"])
        currency = numbers.currencies.get(sum_["currency"] or sum_["sign"], "")
        counted = (
            all(owner.tag.startswith(("NR", "名詞-数")) for owner in owners[start:at]) and at - start > 1
        )
        bare = amount >= SMALLEST_BARE_SUM and amount % 100 == 0 and (counted or not spelt)
        following = owners[at] if at < len(text) else None
        alone = not following or (
            following is not owners[at - 1] and following.surface not in numbers.counters
        )
        if (
            alone
            and SMALLEST_BARE_COUNT <= amount < SMALLEST_BARE_SUM
            and (counted or not spelt)
            and not currency
        ):
            if not (
                following
                and following.tag.startswith(("NNB", "SL", "名詞-接尾"))
                and following.surface.isalpha()
            ):
                yield Term((f"number:{amount}",), start, at)
        elif currency or (bare and alone):
            yield Term((f"money:{amount + place - 1 if sum_['band'] else amount} {currency}",), start, at)
