"""Reading a whole transcript into a brief."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.conversation import Action, Turn
from engine.lexicon.lexicon import GRAMMAR_FACETS
from engine.taxonomy import facet_of, slot_of
from engine.text import detect
from engine.wishes.answers import Offer, answer
from engine.wishes.brief import Brief, Hint, LastTurn
from engine.wishes.listening import Listener
from engine.wishes.mentions import NEGATIONS, Mention
from engine.wishes.utterance import Utterance, read


HINTS = 16


def read_transcript(turns: Sequence[Turn], catalog: Catalog, language: str, currency: str | None) -> Brief:
    """`language` is that of turns which show none themselves, until one does."""
    brief, offer = Brief(currency), Offer()
    for number, turn in enumerate(turns):
        language = detect(turn.text) or language
        brief.turn = number
        if turn.speaker == "bot":
            if items := [item for item in map(catalog.get, turn.outfit) if item]:
                brief.show({item.slot: item for item in items})
            offer = Offer() if turn.outfit else Offer.made_in(read(turn.text, language))
            continue
        said = read("" if turn.action else turn.text, language)
        if restarted := turn.action.kind == "restart" if turn.action else said.says("cue:restart"):
            brief, offer = Brief(currency, number), Offer()
        if turn.action:
            _obey(turn.action, brief)
        elif _was_small_talk(said, offer, brief, turns[number + 1 : number + 2]):
            brief.last = LastTurn()
        else:
            _hear(said, offer, brief, catalog)
            if brief.last.stated or brief.last.implied or not said.aside:
                hints = [*brief.hints, *_hints(said, language, offer.piece)]
                brief.hints = tuple(dict.fromkeys(hints))[-HINTS:]
            if any(wish.facet == "occasion" and wish.turn == number for wish in brief.wishes):
                brief.occasioned_by = turn.text
        brief.last.restarted = restarted
        offer = Offer()
    return brief


def _was_small_talk(said: Utterance, offer: Offer, brief: Brief, reply: Sequence[Turn]) -> bool:
    """An aside that was answered with no new outfit must not unsettle what had been settled."""
    settled = bool(brief.current) or (brief.knows("occasion") and not offer.cues)
    talked = bool(reply) and reply[0].speaker == "bot" and not reply[0].outfit
    return said.aside and settled and talked and not offer.mentions and not said.questions


def _obey(action: Action, brief: Brief) -> None:
    brief.last = LastTurn(stated=action.kind != "restart", impatient=action.kind != "restart")
    if action.kind == "forget":
        brief.wishes = [wish for wish in brief.wishes if wish.key != action.target]
        brief.budgets = {
            scope: budget for scope, budget in brief.budgets.items() if budget.key != action.target
        }
        brief.request.afresh = True
    for slot, item in brief.current.items():
        if item.id == action.target and action.kind == "keep":
            brief.keep(slot)
        elif item.id == action.target:
            brief.swap(slot)
            brief.request.similar = item if action.kind == "similar" else None


def _hear(said: Utterance, offer: Offer, brief: Brief, catalog: Catalog) -> None:
    asked_price_of = next(
        (q.types[0] for q in brief.last.questions if q.topic == "price" and len(q.types) == 1), None
    )
    questions = tuple(q for q in said.questions if brief.current or facet_of(q.topic) == "policy")
    brief.last = LastTurn(impatient=said.says("cue:show"), questions=questions)
    asking = {question.sentence for question in questions}
    mentions = [mention for mention in said.mentions if said.clauses[mention.clause].sentence not in asking]
    for question in questions:
        brief.focus = frozenset(question.types[:1]) or brief.focus

    # The weather that a stylist mentions is true whatever the answer.
    weather = [
        m
        for m in offer.mentions
        if any(facet_of(t.concept) in ("weather", "sky", "season") for t in m.traits)
    ]
    if (
        len(weather) == 1
        and not offer.open
        and not brief.knows("weather", "season")
        and "aspect:weather" not in offer.cues - {"cue:find"}
    ):
        Listener(brief, catalog).hear(weather)
    if (meant := answer(offer, said, brief)) is not None:
        Listener(brief, catalog, offer.piece, layering=True).hear(meant)
        mentions = [mention for mention in mentions if not mention.bare]
    if "cue:swap" in offer.cues and offer.open:  # "Which piece shall I change?" "The shoes."
        mentions = [
            replace(m, marks=m.marks | {"cue:swap"})
            if not m.denied and not m.says("cue:like", "cue:keep", "cue:no")
            else m
            for m in mentions
        ]
    brief.last.answered = meant is not None or (
        bool(offer.cues) and said.says("cue:indifferent", "cue:yes", "cue:no")
    )
    topic = offer.piece if not (offer.open and "cue:swap" in offer.cues) else None
    Listener(brief, catalog, topic or asked_price_of).hear(mentions)
    _hear_budgets(said, brief)
    _hear_single(said, mentions, brief)
    last = brief.last
    last.requested = said.says("cue:wear", "cue:outfit") and said.says("cue:find", "cue:what", "cue:want")
    if said.aside and not last.answered and not offer.cues:
        last.off_topic = not (
            last.stated or last.implied or said.says("cue:thanks", "cue:like", "cue:yes", "cue:no")
        )


def _hear_budgets(said: Utterance, brief: Brief) -> None:
    if any(clause.says("aspect:price") and clause.says("cue:indifferent") for clause in said.clauses):
        brief.budgets, brief.thrifty = {}, False
    for budget in said.budgets:
        brief.budgets[budget.scope] = replace(budget, turn=brief.turn)
        brief.last.stated = True
        brief.request.cheaper.clear()  # the sum says how much cheaper


def _hear_single(said: Utterance, mentions: Sequence[Mention], brief: Brief) -> None:
    """ "Just a coat, please" asks for one piece; any word of an outfit, or of a second piece, for a whole one."""
    pieces = [mention for mention in mentions if mention.type and not mention.denied]
    slots = {slot_of(mention.type or "") for mention in pieces}
    only = not brief.current and any(m.says("cue:only") and m.says("cue:find") for m in pieces)
    if said.says("cue:outfit", "cue:rest") or slots - {brief.request.single}:
        brief.request.single = None
    if (
        len(slots) == 1
        and (only or said.says("cue:single"))
        and not said.says("cue:outfit", "cue:swap", "cue:other")
    ):
        brief.request.single = slots.pop()


def _hints(said: Utterance, language: str, topic: str | None) -> Iterator[Hint]:
    """A clause that refuses something gives none: they would find just that."""
    for number, clause in enumerate(said.clauses):
        if clause.says(*NEGATIONS, "cue:too", "cue:less"):
            continue
        types = {m.type for m in said.mentions if m.clause == number and m.type} or {topic}
        slot = slot_of(only) if len(types) == 1 and (only := types.pop()) else None
        for word, term in clause.words:
            if term is None or not term.of(*GRAMMAR_FACETS, "money", "size", "colour", "body"):
                yield Hint(word.surface, language, slot, known=term is not None)
