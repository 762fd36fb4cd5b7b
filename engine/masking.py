"""The dialog model decides the turn. This only rules out the classes that cannot be right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, islice, takewhile

from engine.conversation import Turn
from engine.dialog import Act, Decision, ResponseClass
from engine.wishes.brief import Brief
from engine.wording.phrases import endings

QUESTIONS_IN_A_ROW = 2
LONGEST_REMARK = 4  # sentences
UNSURE = 0.4
"""Below this probability for the likeliest act, a question is better than a guess."""
SURELY_CHAT = 0.9
"""From this probability, the model's word that a message is small talk outweighs a wish that was read in it."""
CERTAINLY_CHAT = 0.99
"""From this one it does so even beside a word such as "find", if no clothes are named."""
QUESTIONS: set[Act] = {"ask", "suggest"}
LEADING_ON: set[Act] = {*QUESTIONS, "recommend", "say"}
"""The acts that take a request further."""
ASKS_FOR = {
    "OCCASION": ("occasion",),
    "MOOD": ("mood",),
    "WEATHER": ("weather", "season"),
    "COLOUR": ("colour", "tone"),
    "COLOR": ("colour", "tone"),
}
"""By the last word of a tag, the facets that make its question needless. Likewise, the slots:"""
ASKS_ABOUT = {"TYPE": "bottom", "PANTS": "bottom", "DRESS": "bottom", "OUTER": "outer", "SNEAKERS": "shoes"}
IN_TROUSERS = {"gender:men", "mood:mannish"}
REPEATABLE = ("ASK_CHANGE",)


@dataclass(frozen=True)
class Choice:
    act: Act
    response_class: ResponseClass | None
    """None where the act was supplied, because the model has no class for it."""
    sentences: tuple[str, ...]
    """Those of the class that have not been said yet."""
    masked: str | None
    """Why the model's own choice was not taken."""


def _possible_acts(
    brief: Brief, *, unmet: bool, chatting: bool, lacking: set[Act]
) -> Iterator[tuple[set[Act], str]]:
    """Sets of acts that the turn must be among, each with its reason."""
    last = brief.last
    if chatting:
        yield {"chat"}, "the critic is sure that the message asks for no clothes"
    elif last.impatient:
        yield {"recommend"}, "the shopper asked to see an outfit"
    elif last.stated and unmet:
        yield {"recommend"}, "a wish that cannot be met is said at once"
    elif last.stated and brief.current:
        yield {"recommend"}, "the shopper asked for a change"
    elif last.questions:
        yield {"answer"}, "the shopper asked for a fact"
    elif last.stated or last.requested or (last.answered and not brief.current):
        yield LEADING_ON, "the shopper is asking for clothes"
    elif last.off_topic and "chat" in lacking:
        yield {"chat"}, "the model has no class for small talk"
    elif not brief.current:
        yield {*LEADING_ON, "greet", "chat", "close"}, "there is no outfit to answer about"


def _questions_in_a_row(turns: Sequence[Turn]) -> int:
    after_greeting = list(dropwhile(lambda turn: turn.speaker == "bot" and not turn.outfit, turns))
    since_outfit = takewhile(lambda turn: not turn.outfit, reversed(after_greeting))
    return sum(turn.asks for turn in since_outfit)


def _said(turns: Sequence[Turn]) -> set[str]:
    """The stylist's turns, with and without any remark that they began with."""
    texts = (turn.text for turn in turns if turn.speaker == "bot")
    return {ending for text in texts for ending in islice(endings(text), 1 + LONGEST_REMARK)}


def _known(tag: str, brief: Brief) -> bool:
    subject = tag.rpartition("_")[2]
    about = ASKS_ABOUT.get(subject)
    return (
        brief.knows(*ASKS_FOR.get(subject, ()))
        or (subject == "BUDGET" and (bool(brief.budgets) or brief.currency is None))
        or (subject in ("TYPE", "DRESS") and any(w.wanted and w.values <= IN_TROUSERS for w in brief.wishes))
        or (subject == "CHANGE" and not brief.current)
        or (subject == "OUTER" and "outer" in brief.current)
        or any(wish.facet == "type" and about in wish.type_slots for wish in brief.wishes)
    )


def choose(
    decision: Decision,
    classes: Sequence[ResponseClass],
    turns: Sequence[Turn],
    brief: Brief,
    *,
    unmet: bool,
    chatting: bool = False,
) -> Choice:
    """The likeliest act among the classes left, and its likeliest class."""
    said = _said(turns)
    asked = {each.tag for each in classes if each.act in QUESTIONS and not said.isdisjoint(each.sentences)}
    lacking: set[Act] = {"chat", "answer", "recommend"}
    lacking -= {each.act for each in classes}
    acts, why = next(_possible_acts(brief, unmet=unmet, chatting=chatting, lacking=lacking), (None, ""))
    chat, last = decision.acts().get("chat", 0), brief.last
    if acts and ((last.rambling and chat >= SURELY_CHAT) or (last.vague and chat >= CERTAINLY_CHAT)):
        acts = {*acts, "chat"}
    enough_questions = _questions_in_a_row(turns) >= QUESTIONS_IN_A_ROW

    known = {tag for tag in {each.tag for each in classes if each.act in QUESTIONS} if _known(tag, brief)}

    def objection(each: ResponseClass) -> str | None:
        if acts and each.act not in acts:
            return why
        if each.act == "close" and brief.last.unhappy:
            return "a complaint is no goodbye"
        if last.content and not acts and each.act in (*QUESTIONS, "recommend", "answer", "close"):
            return "the shopper asked for no change"
        if each.act == "greet" and brief.current and not last.off_topic:
            return "the conversation is under way"
        if enough_questions and (each.act in QUESTIONS or (each.act == "say" and not brief.current)):
            return "two questions were asked in a row"
        if each.act in QUESTIONS and each.tag in known:
            return "the answer is already known"
        if each.act in QUESTIONS and each.tag and each.tag in asked and each.tag not in REPEATABLE:
            return "that was already asked"
        if each.sentences and said.issuperset(each.sentences) and each.act != "close":
            return "that was already said"
        return None

    def likeliest(among: Sequence[ResponseClass]) -> ResponseClass:
        act = next(iter(decision.acts(among)))
        return max(
            (each for each in among if each.act == act), key=lambda each: decision.probabilities[each.id]
        )

    own = likeliest(classes)
    allowed = [each for each in classes if objection(each) is None]
    if not allowed:
        return Choice(min(acts) if acts and len(acts) == 1 else "recommend", None, (), objection(own))
    chosen, masked = likeliest(allowed), objection(own)
    questions = [each for each in allowed if each.act == "ask"]
    if questions and chosen.act != "ask" and max(decision.acts().values()) < UNSURE:
        chosen, masked = likeliest(questions), "the model was unsure, so it asks"
    fresh = tuple(sentence for sentence in chosen.sentences if sentence not in said)
    return Choice(chosen.act, chosen, fresh or chosen.sentences, masked if chosen != own else None)
