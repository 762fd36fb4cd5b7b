"""An utterance as clauses of terms."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.lexicon import Term, compound, in_full, lexicon
from engine.lexicon.layout import Layout, fold
from engine.lexicon.quantities import find_quantities
from engine.text import Morpheme, analyze, normalize

FULL_STOPS = ".?!。"
_BULLET = re.compile(r"(?<=\S) (?:[・•](?! )|[•-] (?!\d))")
"""Starts the next line of a list, which is a sentence of its own."""
GENITIVE = "助詞-連体化"
ADNOMINAL = ("ETM", "形容詞-自立")


@dataclass(frozen=True)
class Clause:
    terms: tuple[Term, ...]
    sentence: int
    """Which sentence of the utterance it is in."""
    words: tuple[tuple[Morpheme, Term | None], ...] = ()
    """Its content words, each with the term that covers it."""

    @cached_property
    def concepts(self) -> frozenset[str]:
        return frozenset(concept for term in self.terms for concept in term.concepts)

    @cached_property
    def unknown_words(self) -> list[Morpheme]:
        return [word for word, term in self.words if term is None]

    def says(self, *concepts: str) -> bool:
        return not self.concepts.isdisjoint(in_full(*concepts))


def _particles(terms: Sequence[Term], morphemes: Sequence[Morpheme], language: str) -> list[Term]:
    """The particles after a piece that the analyzer takes for a verb, as it does the 하고 of 코트하고."""
    text, starts = fold("".join(each.surface for each in morphemes)), {term.start for term in terms}
    return [
        Term((cue,), term.end, term.end + len(form))
        for term in terms
        if term.of("type") and term.end not in starts
        for form, cue in lexicon(language).grammar["after_a_piece"].items()
        if text.startswith(form, term.end)
    ]


def _without_other_things(terms: Sequence[Term], morphemes: Sequence[Morpheme]) -> list[Term]:
    """Leave out the colour of a black cat or of a red bag, and the "at" of "at the door"."""
    layout, starts = Layout(morphemes), {term.start: term for term in terms}

    covered = {at for term in terms for at in range(term.start, term.end)}

    def points_elsewhere(term: Term) -> bool:
        particle = set(term.concepts) <= {"cue:to", "cue:with"} and term.start > 0
        return particle and term.start - 1 not in covered and layout.at(term.start - 1).noun

    def describes_another(term: Term) -> bool:
        at = term.end
        if term.of("type", "cue") or at not in layout.edges or at == len(layout.text):
            return False
        if layout.at(at).tag == GENITIVE:
            at += len(layout.at(at).surface)
        if at in starts:
            return bool(starts[at].of("accessory"))
        if at < len(layout.text) and not covered.isdisjoint(range(at, at + len(layout.at(at).surface))):
            return False
        adnominal = at > term.end or layout.at(at - 1).tag.endswith(ADNOMINAL)
        return adnominal and at < len(layout.text) and layout.at(at).noun

    return [
        term
        for term in terms
        if not (
            describes_another(term) if term.of("colour", "pattern", "material") else points_elsewhere(term)
        )
    ]


def _terms(morphemes: Sequence[Morpheme], language: str) -> list[Term]:
    terms: list[Term] = []
    found = [*find_quantities(morphemes, language), *lexicon(language).find(morphemes, slips=True)]
    taken: set[int] = set()
    for term in sorted(found, key=lambda term: term.start - term.end):  # the longest first
        if taken.isdisjoint(range(term.start, term.end)):
            taken.update(range(term.start, term.end))
            terms.append(term)
    terms = _without_other_things(terms, morphemes)
    terms += _particles(terms, morphemes, language)
    terms = compound(sorted(terms, key=lambda term: term.start))
    # 안 and "without" stand before what they deny. Move them behind, where every other negation stands.
    for at in reversed(range(len(terms) - 1)):
        this, following = terms[at], terms[at + 1]
        denies_next = this.says("without") or (this.says("before") and not following.of("type", "money"))
        if denies_next and this.end == following.start:
            terms[at : at + 2] = following, Term(("cue:not",), following.end - 1, following.end)
    return terms


def _ends_no_clause(term: Term) -> bool:
    """The analyzer takes the last syllable of some nouns and particles for an ending."""
    long_particle = term.says("and", "only") and term.end - term.start > 1
    return long_particle or bool(term.of("type", "pattern", "material", "heel"))


def split(text: str, language: str) -> list[Clause]:
    """Cut after each ending that closes a predicate. An ending that only leads into one becomes `cue:link`."""
    text = _BULLET.sub(". ", normalize(text))
    morphemes = analyze(text if text.endswith(tuple(FULL_STOPS)) else text + ".", language)
    grammar = lexicon(language).grammar
    terms = _terms(morphemes, language)
    inside = {at for term in terms for at in range(term.start + 1, term.end)}
    covering = {at: term for term in terms for at in range(term.start, term.end)}
    unbroken = inside | {term.end for term in terms if _ends_no_clause(term)}
    cuts: list[int] = []
    words = defaultdict(list)
    stops, end = [], 0
    for this, following in zip(morphemes, [*morphemes[1:], None], strict=True):
        if this.content:
            words[len(cuts)].append((this, covering.get(end)))
        end += len(this.surface)
        if this.surface[0] in FULL_STOPS and end not in inside:
            cuts.append(end)
            stops.append(end)
        elif following and this.tag.rpartition("+")[2] in grammar["clause_tags"] and end not in unbroken:
            if this.surface.endswith(tuple(grammar["linking"])):
                terms.append(Term(("cue:link",), end - 1, end))
            elif following.surface[0] not in FULL_STOPS and not following.tag.startswith(
                tuple(grammar["auxiliary_tags"])
            ):
                cuts.append(end)
    grouped = defaultdict(list)
    for term in sorted(terms, key=lambda term: term.start):
        grouped[bisect_right(cuts, term.start)].append(term)
    return [
        Clause(tuple(grouped[at]), bisect_right(stops, start), tuple(words[at]))
        for at, start in enumerate([0, *cuts])
        if grouped[at] or words[at]
    ]
