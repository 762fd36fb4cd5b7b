"""One language's words, and where they stand in a text.

The analyzer alone is not enough: it cuts unspaced, misspelt and all-kana text in odd places. So forms are looked up
in the characters, and the analyzer's boundaries decide how far a short match is believed.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

import ahocorasick
from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.data import read_asset
from engine.taxonomy import facet_of
from engine.text import Morpheme, normalize

GRAMMAR_FACETS = frozenset({"cue", "order", "ask", "aspect", "degree", "policy", "person", "ignore"})
MISSPELT_FACETS = frozenset({"type", "colour", "pattern", "material"})
LONGEST_SLIP = 8  # characters

_FOLD = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)} | {ord(" "): None}
_TAGGED = re.compile(r"(.+)/(.+)")


def fold(text: str) -> str:
    """No spaces, and katakana as hiragana."""
    return text.translate(_FOLD)


class Term(NamedTuple):
    """A stretch of text that names concepts. Positions count characters of the folded text."""

    concepts: tuple[str, ...]
    start: int
    end: int

    def says(self, *concepts: str) -> bool:
        return any(concept in self.concepts for concept in concepts)

    def of(self, *facets: str) -> list[str]:
        return [concept for concept in self.concepts if facet_of(concept) in facets]


class _Match(NamedTuple):
    term: Term
    strength: float
    """The longer of two overlapping matches wins."""


@dataclass(frozen=True)
class _Form:
    length: int
    senses: tuple[tuple[str, str], ...]
    """(tag prefix, concept)"""
    grammatical: bool

    def concepts(self, tag: str) -> tuple[str, ...]:
        return tuple(concept for prefix, concept in self.senses if tag.startswith(prefix))


class _Layout:
    """Where each morpheme lies in the folded text."""

    def __init__(self, morphemes: Sequence[Morpheme]) -> None:
        self.morphemes = morphemes
        self.text = fold("".join(each.surface for each in morphemes))
        self.offsets = [0, *accumulate(len(each.surface) for each in morphemes)]
        self.spaced = any(each.opens_word for each in morphemes[1:])
        self.edges = set(self.offsets)
        self.owner = [index for index, each in enumerate(morphemes) for _ in each.surface]

    def opens_word(self, at: int) -> bool:
        return at in self.edges and self.morphemes[self.owner[at]].opens_word

    def covering(self, start: int, end: int) -> Sequence[Morpheme]:
        return self.morphemes[self.owner[start] : self.owner[end - 1] + 1]

    def unspaced(self, start: int, end: int) -> bool:
        first, last = self.owner[start], self.owner[end - 1]
        return (
            self.morphemes[last].start - self.morphemes[first].start
            == self.offsets[last] - self.offsets[first]
        )


class Lexicon:
    def __init__(self, words: dict[str, str], grammar: dict[str, Any]) -> None:
        self.grammar = grammar
        self.labels: dict[str, str] = {}
        """What the stylist calls each concept."""
        self.spellings: dict[str, list[str]] = defaultdict(list)
        senses: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)
        for key, listed in (words | grammar["forms"]).items():
            for entry in listed.split(", "):
                spelling, tag = found.groups() if (found := _TAGGED.fullmatch(entry)) else (entry, "")
                self.labels.setdefault(key, spelling)
                self.spellings[key].append(spelling)
                form = fold(normalize(spelling))
                stem = form.removesuffix(grammar["citation_ending"])
                for text in (form, stem) if len(stem) >= grammar["safe_length"] else (form,):
                    senses[text].update({(tag, concept): None for concept in key.split()})
        self._automaton = ahocorasick.Automaton()
        self._sounds: dict[str, tuple[str, ...]] = {}
        for text, its in senses.items():
            facets = {facet_of(concept) for _, concept in its}
            found_as = _Form(len(text), tuple(its), facets <= GRAMMAR_FACETS)
            self._automaton.add_word(text, found_as)
            if facets <= MISSPELT_FACETS and len(text) >= grammar["safe_length"]:
                self._sounds[unicodedata.normalize("NFD", text)] = found_as.concepts("")
        self._automaton.make_automaton()
        self._sound_list = list(self._sounds)

    def find(self, morphemes: Sequence[Morpheme], *, slips: bool = False) -> list[Term]:
        """The terms in a text, in order and without overlap. `slips` also accepts words one keystroke off."""
        if not morphemes:
            return []
        layout = _Layout(morphemes)
        matches = [*self._as_written(layout), *self._by_lemma(layout)]
        if slips:
            matches += self._misspelt(layout, matches)
        free = bytearray(len(layout.text))
        terms = []
        for term, _ in sorted(matches, key=lambda match: (-match.strength, match.term.start)):
            if not any(free[term.start : term.end]):
                free[term.start : term.end] = b"\1" * (term.end - term.start)
                terms.append(term)
        return sorted((term for term in terms if "ignore" not in term.concepts), key=lambda term: term.start)

    def _as_written(self, layout: _Layout) -> Iterator[_Match]:
        found = [(last + 1 - form.length, last + 1, form) for last, form in self._automaton.iter(layout.text)]
        starts = {start for start, _, form in found if not form.grammatical}
        ends = {end for _, end, form in found if not form.grammatical}
        bridges, suffixes, text = self.grammar["bridges"], tuple(self.grammar["suffixes"]), layout.text
        for start, end, form in found:
            covering = layout.covering(start, end)
            if not (concepts := form.concepts(covering[0].tag)):
                continue
            opens, closes = start in layout.edges, end in layout.edges
            if text[start].isascii() and text[end - 1].isascii():
                believed = opens and closes  # "red" is not in "tailored", nor "1월" in "11월"
            elif opens and closes:
                believed = form.grammatical or len(covering) == 1 or _has_substance(covering)
                if form.length == 1 and not form.grammatical and layout.spaced:  # 하나면 is not about cotton
                    believed = covering[0].opens_word or start in ends or end in starts
            elif form.grammatical and opens and form.length >= self.grammar["safe_length"]:
                believed = not layout.opens_word(end - 1)  # 얼마나 is not in "얼마 나와요"
            elif not layout.unspaced(start, end) or (text[start].isascii() and not opens):
                believed = False
            elif form.length >= self.grammar["safe_length"]:
                believed = not form.grammatical
            elif form.grammatical:
                believed = form.length > 1 and (opens or not covering[0].known) and not covering[-1].known
            else:
                # A short word may hide inside a morpheme that is unknown, or that it shares with a neighbour.
                long_enough = form.length > 1
                opens |= start in ends or (long_enough and not covering[0].known)
                opens |= long_enough and text[start - 1] in bridges and start - 1 in ends
                closes |= end in starts or (long_enough and not covering[-1].known)
                closes |= text.startswith(suffixes, end)
                bridged = long_enough and text[end : end + 1] in bridges
                closes |= bridged and (
                    end + 1 in starts or (end + 1 in layout.edges and covering[-1].content)
                )
                believed = opens and closes
            if believed:
                yield _Match(Term(concepts, start, end), form.length)

    def _by_lemma(self, layout: _Layout) -> Iterator[_Match]:
        lemmas = [each.lemma for each in layout.morphemes]
        text = fold("".join(lemmas))
        if text == layout.text:
            return
        index = {offset: number for number, offset in enumerate([0, *accumulate(map(len, lemmas))])}
        for last, form in self._automaton.iter(text):
            if last + 1 in index and last + 1 - form.length in index:
                first, after = index[last + 1 - form.length], index[last + 1]
                covering = layout.morphemes[first:after]
                concepts = form.concepts(covering[0].tag)
                if concepts and (form.grammatical or _has_substance(covering)):
                    start, end = layout.offsets[first], layout.offsets[after]
                    yield _Match(Term(concepts, start, end), end - start - 0.25)

    def _misspelt(self, layout: _Layout, exact: Sequence[_Match]) -> list[_Match]:
        shortest = self.grammar["safe_length"]
        sure = {at for term, strength in exact if strength >= shortest for at in range(term.start, term.end)}
        ends = {term.end for term, _ in exact}
        matches = []
        for start in sorted((layout.edges | ends) - sure):
            for end in range(start + shortest, min(start + LONGEST_SLIP, len(layout.text)) + 1):
                covering = layout.covering(start, end)
                if end - 1 in sure or not layout.unspaced(start, end):
                    break
                if (len(covering) == 1 or end not in layout.edges) and covering[-1].known:
                    continue
                if all(each.known and not each.noun for each in covering):
                    continue
                sound = unicodedata.normalize("NFD", layout.text[start:end])
                near = process.extractOne(sound, self._sound_list, scorer=OSA.distance, score_cutoff=1)
                if near and near[0][0] == sound[0] and not sound.isascii():
                    doubt = 1.1 if any(each.known for each in covering) else 0.9
                    matches.append(_Match(Term(self._sounds[near[0]], start, end), end - start - doubt))
        return matches


def _has_substance(morphemes: Sequence[Morpheme]) -> bool:
    """False for a run of particles and endings, such as the たいと (tight) in 着たいと思う."""
    return any(each.content or each.noun or not each.known or each.opens_word for each in morphemes)


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(
        read_asset("languages", language, "words.yaml"), read_asset("languages", language, "grammar.yaml")
    )
