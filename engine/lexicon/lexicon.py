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
from typing import Any, NamedTuple

import ahocorasick
from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.data import read_asset
from engine.lexicon.layout import Layout, fold
from engine.taxonomy import facet_of
from engine.text import Morpheme, normalize

GRAMMAR_FACETS = frozenset({"cue", "order", "ask", "aspect", "degree", "policy", "person", "ignore"})
MISSPELT_FACETS = frozenset({"type", "colour", "pattern", "material"})
COMPOUNDING_FACETS = frozenset({"occasion", "weather", "season"})
LONGEST_SLIP = 8  # characters
LONGEST_PHRASE = 5  # morphemes

_TAGGED = re.compile(r"(.+)/(.+)")


def _letters(text: str) -> str:
    """A syllable as its letters, each of which is one keystroke."""
    return unicodedata.normalize("NFD", text)


@cache
def in_full(*names: str) -> frozenset[str]:
    """A name with no facet is a cue: `swap` is `cue:swap`."""
    return frozenset(name if ":" in name else f"cue:{name}" for name in names)


class Term(NamedTuple):
    """A stretch of text that names concepts. Positions count characters of the folded text."""

    concepts: tuple[str, ...]
    start: int
    end: int

    def says(self, *concepts: str) -> bool:
        return not in_full(*concepts).isdisjoint(self.concepts)

    def of(self, *facets: str) -> list[str]:
        return [concept for concept in self.concepts if facet_of(concept) in facets]


class _Match(NamedTuple):
    term: Term
    strength: float
    """The longer of two overlapping matches wins, and of two alike, the word over the cue."""


@dataclass(frozen=True)
class _Form:
    length: int
    senses: tuple[tuple[str, str], ...]
    """(tag prefix, concept)"""
    grammatical: bool

    def concepts(self, tag: str | None) -> tuple[str, ...]:
        """None stands for any tag."""
        found = (concept for prefix, concept in self.senses if tag is None or tag.startswith(prefix))
        return tuple(dict.fromkeys(found))


def _variants(spelling: str, grammar: dict[str, Any], *, loose: bool) -> Iterator[str]:
    """A form, and a long one without its ending. A `loose` phrase may change its particle, or drop it."""
    particles = grammar["particles"]
    for particle in [r"\g<0>", *(particles["become"] if loose else ())]:
        form = fold(re.sub(particles["found"], particle, spelling, count=1))
        yield form
        if len(stem := form.removesuffix(grammar["citation_ending"])) >= grammar["safe_length"]:
            yield stem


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
                for text in _variants(
                    normalize(spelling), grammar, loose=facet_of(key) not in GRAMMAR_FACETS
                ):
                    senses[text].update({(tag, concept): None for concept in key.split()})
        self._automaton = ahocorasick.Automaton()
        pairs = (
            zip(_letters(one), _letters(other), strict=True) for one, other in grammar["sound_alike"].items()
        )
        self._by_ear = {ord(one): other for pair in pairs for one, other in pair if one != other}
        self._sounds: dict[str, tuple[str, ...]] = {}
        for text, its in senses.items():
            facets = {facet_of(concept) for _, concept in its}
            found_as = _Form(len(text), tuple(its), facets <= GRAMMAR_FACETS)
            self._automaton.add_word(text, found_as)
            if facets <= MISSPELT_FACETS and len(text) >= grammar["safe_length"]:
                self._sounds[_letters(text).translate(self._by_ear)] = found_as.concepts("")
        self._automaton.make_automaton()
        self._sound_list = list(self._sounds)

    def find(self, morphemes: Sequence[Morpheme], *, slips: bool = False) -> list[Term]:
        """The terms in a text, in order and without overlap. `slips` also accepts words one keystroke off."""
        if not morphemes:
            return []
        layout = Layout(morphemes)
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

    def _as_written(self, layout: Layout) -> Iterator[_Match]:
        found = [(last + 1 - form.length, last + 1, form) for last, form in self._automaton.iter(layout.text)]
        starts = {start for start, _, form in found if not form.grammatical}
        ends = {end for _, end, form in found if not form.grammatical}
        for start, end, form in found:
            before_a_word = end in starts and layout.opens_word(start)  # 울 슬랙스 is wool, whatever its tag
            if not (concepts := form.concepts(layout.covering(start, end)[0].tag)) and before_a_word:
                concepts = tuple(each for each in form.concepts(None) if facet_of(each) == "material")
            if not concepts:
                continue
            if layout.text[start].isascii() and layout.text[end - 1].isascii():
                believed = {start, end} <= layout.edges  # "red" is not in "tailored", nor "1월" in "11월"
            elif form.grammatical:
                believed = self._believes_cue(layout, start, end)
            else:
                believed = self._believes_word(layout, start, end, starts, ends)
                believed |= facet_of(concepts[0]) in COMPOUNDING_FACETS and layout.in_compound(start, end)
            if believed:
                yield _Match(Term(concepts, start, end), form.length - 0.1 * form.grammatical)

    def _believes_cue(self, layout: Layout, start: int, end: int) -> bool:
        covering, opens = layout.covering(start, end), start in layout.edges
        if opens and end in layout.edges:
            return True
        if end - start >= self.grammar["safe_length"]:
            if layout.all_kana and end - start > self.grammar["safe_length"]:
                return True
            return opens and not layout.opens_word(end - 1)  # 얼마나 is not in "얼마 나와요"
        if end - start == 1 or not layout.unspaced(start, end):
            return False
        return layout.runs_into_ending(start, end) or (
            (opens or not covering[0].known) and not covering[-1].known
        )

    def _believes_word(self, layout: Layout, start: int, end: int, starts: set[int], ends: set[int]) -> bool:
        """`starts` and `ends` are those of all the words that the text may hold."""
        covering, text, long_enough = layout.covering(start, end), layout.text, end - start > 1
        opens, closes = start in layout.edges, end in layout.edges
        if layout.all_kana and end - start >= self.grammar["safe_length"] - 1 and start in ends:
            return True
        if opens and closes and long_enough:
            return len(covering) == 1 or layout.could_be_a_word(start, end)
        if opens and closes:  # 하나면 is not about cotton
            return covering[0].opens_word or not layout.spaced or start in ends or end in starts
        if not layout.unspaced(start, end) or (text[start].isascii() and not opens):
            return False
        if end - start >= self.grammar["safe_length"] - layout.all_kana or layout.runs_into_ending(
            start, end
        ):
            return True
        # A short word may hide inside a morpheme that is unknown, or that it shares with a neighbour.
        opens |= start in ends
        closes |= end in starts or text.startswith(tuple(self.grammar["suffixes"]), end)
        if long_enough:
            bridges = self.grammar["bridges"]
            particle_follows = end + 1 in starts or (end + 1 in layout.edges and covering[-1].content)
            opens |= not covering[0].known or (text[start - 1] in bridges and start - 1 in ends)
            closes |= not covering[-1].known or (text[end : end + 1] in bridges and particle_follows)
        return opens and closes

    def _by_lemma(self, layout: Layout) -> Iterator[_Match]:
        """The forms whose last morpheme is inflected in the text."""
        for last, morpheme in enumerate(layout.morphemes):
            if morpheme.lemma == morpheme.surface:
                continue
            lemma, end = fold(morpheme.lemma), layout.offsets[last + 1]
            for first in range(max(last - LONGEST_PHRASE, 0), last + 1):
                start = layout.offsets[first]
                form = self._automaton.get(layout.text[start : layout.offsets[last]] + lemma, None)
                concepts = form.concepts(layout.morphemes[first].tag) if form else ()
                if concepts and (form.grammatical or layout.could_be_a_word(start, end)):
                    yield _Match(Term(concepts, start, end), end - start - 0.25)

    def _misspelt(self, layout: Layout, exact: Sequence[_Match]) -> list[_Match]:
        shortest = self.grammar["safe_length"]
        sure = {at for term, strength in exact if strength >= shortest for at in range(term.start, term.end)}
        starts, ends = {term.start for term, _ in exact}, {term.end for term, _ in exact}
        matches = []
        for start in sorted((layout.edges | ends) - sure):
            for end in range(start + shortest, min(start + LONGEST_SLIP, len(layout.text)) + 1):
                covering = layout.covering(start, end)
                if end - 1 in sure or not layout.unspaced(start, end):
                    break
                closes = end in layout.edges or layout.text[end] in self.grammar["bridges"]
                if (len(covering) == 1 or not closes) and covering[-1].known:
                    continue
                # スマートウォッチ is no slip for スカート, nor プリンに for プリント.
                inside = not (closes or end in starts or {end + 1, end + 2} & layout.edges)
                with_particle = len(covering) == 2 and covering[0].noun and covering[1].particle
                if inside or with_particle:
                    continue
                plausible = (covering[0].content or covering[0].opens_word) and any(
                    each.noun for each in covering
                )
                if all(each.known for each in covering) and not plausible:
                    continue
                sound = _letters(layout.text[start:end]).translate(self._by_ear)
                near = process.extractOne(sound, self._sound_list, scorer=OSA.distance, score_cutoff=1)
                if near and near[0][0] == sound[0] and not near[0].isascii():
                    doubt = 1.1 if any(each.known for each in covering) else 0.9
                    matches.append(_Match(Term(self._sounds[near[0]], start, end), end - start - doubt))
        return matches


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(
        read_asset("languages", language, "words.yaml"), read_asset("languages", language, "grammar.yaml")
    )
