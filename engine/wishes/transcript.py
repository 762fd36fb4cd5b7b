"""Reading a whole transcript into a brief."""

from collections.abc import Iterator, Sequence

from engine.catalog.catalog import Catalog
from engine.conversation import Action, Turn
from engine.lexicon.lexicon import GRAMMAR_FACETS
from engine.taxonomy import slot_of
from engine.text import detect
from engine.wishes.brief import Brief, Hint, LastTurn
from engine.wishes.hearing.offers import Offer
from engine.wishes.hearing.turn import hear_turn
from engine.wishes.reading.kinds import NEGATIONS
from engine.wishes.reading.utterance import Utterance, read

HINTS = 16


def read_transcript(turns: Sequence[Turn], catalog: Catalog, language: str, currency: str | None) -> Brief:
    """`language` is that of turns which show none themselves, until one does."""
    brief, offer, asked = Brief(currency), Offer(), read("", language)
    for number, turn in enumerate(turns):
        language = detect(turn.text) or language
        brief.turn = number
        if turn.speaker == "bot":
            if items := [item for item in map(catalog.get, turn.outfit) if item]:
                brief.show({item.slot: item for item in items})
            asked = read("" if turn.outfit else turn.text, language)
            offer = Offer.made_in(asked)
            if offer.in_passing and brief.current:  # it describes what is on show
                offer = Offer()
            continue
        said = read("" if turn.action else turn.text, language)
        if restarted := turn.action.kind == "restart" if turn.action else said.says("cue:restart"):
            brief, offer = Brief(currency, number), Offer()
        if turn.action:
            _obey(turn.action, brief)
        elif _was_small_talk(said, offer, brief, turns[number + 1 : number + 2]):
            brief.last = LastTurn()
        else:
            hear_turn(said, offer, brief, catalog)
            if brief.last.stated or brief.last.implied or not said.aside:
                taken_up = _hints(asked, language, None) if brief.last.accepted else ()
                hints = [*brief.hints, *taken_up, *_hints(said, language, offer.piece)]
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


def _hints(said: Utterance, language: str, topic: str | None) -> Iterator[Hint]:
    """A clause that refuses something gives none: they would find just that."""
    for number, clause in enumerate(said.clauses):
        if clause.says(*NEGATIONS, "cue:too", "cue:less"):
            continue
        types = {m.type for m in said.mentions if m.clause == number and m.type} or {topic}
        slot = slot_of(only) if len(types) == 1 and (only := types.pop()) else None
        for word, term in clause.words:
            if term is None or not term.of(*GRAMMAR_FACETS, "money", "size", "colour", "body"):
                yield Hint(word.surface, language, slot, new_noun=term is None and word.noun)
