"""Everything that one turn says, before any context is applied."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from engine.taxonomy import facet_of, value_of
from engine.wishes.budgets import find_budgets
from engine.wishes.clauses import Clause, split
from engine.wishes.mentions import ATTRIBUTES, SITUATIONS, Mention, find_mentions
from engine.wishes.wish import Budget

REQUESTS = (
    *("cue:wear", "cue:outfit", "cue:find", "cue:swap", "cue:other", "cue:show", "cue:keep", "cue:instead"),
    *("cue:restart", "cue:more", "cue:less", "cue:remove", "cue:one", "aspect:colour", "aspect:material"),
)
NOUN_TAGS = ("NNG", "NNP", "名詞")
ASKED_ASPECTS = ("care", "material", "price", "size", "length", "colour")


@dataclass(frozen=True)
class Question:
    """A question about the outfit on show, or about the shop."""

    topic: str
    """`why`, one of ASKED_ASPECTS, a facet as in "is it wool?", or `policy:...`."""
    types: tuple[str, ...]
    total: bool
    sentence: int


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
    def aside(self) -> bool:
        """Whether it may be small talk, as "work was awful" and "the sky is so blue" are."""
        if self.budgets or self.says(*REQUESTS) or any(mention.type for mention in self.mentions):
            return False
        described = any(facet_of(t.concept) not in SITUATIONS for m in self.mentions for t in m.traits)
        nouns = (word for clause in self.clauses for word, term in clause.words if term is None)
        return not described or any(word.tag.startswith(NOUN_TAGS) for word in nouns)


def _topic(sentence: Clause) -> str | None:
    if policies := sorted(each for each in sentence.concepts if facet_of(each) == "policy"):
        return policies[0]
    if sentence.says("ask:price") and not sentence.says("cue:indifferent"):
        return "price"
    if sentence.says("ask:why") and not sentence.says("cue:swap", "cue:dislike", "cue:too"):
        return "why"
    asks = sentence.says("cue:what", "cue:question")
    requests = sentence.says(
        "cue:swap",
        "cue:other",
        "cue:cheaper",
        "cue:indifferent",
        "cue:more",
        "cue:like",
        "cue:find",
        "cue:to",
    )
    if (
        not asks
        or any(term.of("money") for term in sentence.terms)
        or (requests and not sentence.says("cue:what"))
    ):
        return None
    for term, following in zip(sentence.terms, sentence.terms[1:], strict=False):
        if (
            following.says("cue:is")
            and following.start == term.end
            and (asked := term.of(*ATTRIBUTES))
            and facet_of(asked[0]) != "mood"
        ):
            return facet_of(asked[0])
    if any(term.of(*ATTRIBUTES, "size") for term in sentence.terms) or sentence.says(
        "cue:like", "cue:outfit", "cue:swap"
    ):
        return None
    aspects = {value_of(each) for each in sentence.concepts if facet_of(each) == "aspect"}
    return next((aspect for aspect in ASKED_ASPECTS if aspect in aspects), None)


def _questions(clauses: list[Clause]) -> list[Question]:
    questions = []
    for number in dict.fromkeys(clause.sentence for clause in clauses):
        sentence = Clause(
            tuple(term for clause in clauses if clause.sentence == number for term in clause.terms), number
        )
        if topic := _topic(sentence):
            types = tuple(type_ for term in sentence.terms for type_ in term.of("type"))
            questions.append(Question(topic, types, sentence.says("cue:total", "cue:all"), number))
    return questions


@lru_cache(maxsize=8192)
def read(text: str, language: str) -> Utterance:
    clauses = split(text, language)
    return Utterance(
        clauses=tuple(clauses),
        mentions=tuple(find_mentions(clauses)),
        budgets=tuple(find_budgets(clauses)),
        questions=tuple(_questions(clauses)),
    )
