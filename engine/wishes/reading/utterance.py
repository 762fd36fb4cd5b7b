"""Everything that one turn says, before any context is applied."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from engine.taxonomy import facet_of
from engine.text import Morpheme
from engine.wishes.reading.afterthoughts import reconsider
from engine.wishes.reading.budgets import find_budgets
from engine.wishes.reading.clauses import Clause, split
from engine.wishes.reading.kinds import NEGATIONS, SITUATIONS, cues
from engine.wishes.reading.mentions import Mention, find_mentions
from engine.wishes.reading.questions import Question, find_questions
from engine.wishes.wish import Budget

REQUESTS = cues("wear outfit find swap other show keep instead restart more less remove one") | {
    "aspect:colour",
    "aspect:material",
}
ASKING = cues("wear outfit find show instead swap measured")
FOLLOWING_UP = cues("topic question and this comma yes only with to one")


@dataclass(frozen=True)
class Utterance:
    """Shared between conversations: read it, never change it."""

    clauses: tuple[Clause, ...]
    mentions: tuple[Mention, ...]
    budgets: tuple[Budget, ...]
    questions: tuple[Question, ...]

    def says(self, *concepts: str) -> bool:
        return any(clause.says(*concepts) for clause in self.clauses)

    @cached_property
    def unknown_words(self) -> list[Morpheme]:
        return [word for clause in self.clauses for word in clause.unknown_words]

    @cached_property
    def aside(self) -> bool:
        """Whether it may be small talk, as "work was awful" and "the sky is so blue" are."""
        if self.budgets or self.says(*REQUESTS) or any(mention.type for mention in self.mentions):
            return False
        described = any(facet_of(t.concept) not in SITUATIONS for m in self.mentions for t in m.traits)
        return not described or any(word.noun for word in self.unknown_words)

    @cached_property
    def rambles(self) -> bool:
        """Whether it asks for nothing and speaks of other things, as "the banana has gone black" does."""
        return any(word.noun for word in self.unknown_words) and not self.says(*ASKING)

    @cached_property
    def assents(self) -> bool:
        """Whether it is no more than "yes, please"."""
        return self.says("yes", "want") and not (self.unknown_words or self.says("no", "thanks", *NEGATIONS))

    @cached_property
    def restarts(self) -> bool:
        """Not so "I have started my studies over"."""
        if self.says("aspect:price") and not (self.budgets or self.says("all", "outfit")):
            return False  # "forget the budget"
        of_clothes = self.says("outfit", "want", "all") or len(self.clauses) > 1
        return self.says("restart") and (of_clothes or not any(word.noun for word in self.unknown_words))

    @cached_property
    def asks_for_accessory(self) -> bool:
        """A hat that is wanted, and not one that the clothes are to go with."""
        pairs = (pair for clause in self.clauses for pair in pairwise(clause.terms))
        named = any(
            one.of("accessory") and other.says("also", "subject", "add", "find", "want")
            for one, other in pairs
        )
        return named and self.says("want", "add", "find", "total") and not self.says("own", *NEGATIONS)

    @cached_property
    def declines_accessory(self) -> bool:
        """Whether it is no more than "leave out the hat"."""
        named = any(term.of("accessory") for clause in self.clauses for term in clause.terms)
        only_that = all(mention.bare for mention in self.mentions) and not self.says("swap", "other", "find")
        return named and only_that and self.says("remove", "needless")

    @cached_property
    def adds_to_list(self) -> bool:
        """Whether it is no more than "and sandals, too"."""
        found = {
            concept for clause in self.clauses for concept in clause.concepts if facet_of(concept) == "cue"
        }
        has_verb = any(not word.noun for word in self.unknown_words)
        return not has_verb and "cue:also" in found and found <= cues("also topic and further comma one")

    @cached_property
    def follows_up(self) -> bool:
        """Whether it is no more than "and the trousers?" or "and all of it?"."""
        terms = [term for clause in self.clauses for term in clause.terms]
        named = [term for term in terms if term.of("type") or term.says("all")]
        plain = all(term in named or term.says(*FOLLOWING_UP) for term in terms)
        return bool(named) and plain and self.says("topic", "question")


@lru_cache(maxsize=1024)
def read(text: str, language: str) -> Utterance:
    clauses = split(text, language)
    mentions = find_mentions(clauses)
    reconsider(mentions, clauses)
    return Utterance(
        clauses=tuple(clauses),
        mentions=tuple(mentions),
        budgets=tuple(find_budgets(clauses)),
        questions=tuple(find_questions(clauses)),
    )
