"""Reading a whole transcript into a brief."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from engine.catalog.catalog import Catalog
from engine.conversation import Action, Turn
from engine.lexicon.lexicon import GRAMMAR_FACETS
from engine.taxonomy import slot_of
from engine.text import detect
from engine.wishes.brief import Brief, Hint, LastTurn
from engine.wishes.hearing.offers import Offer
from engine.wishes.hearing.turn import hear_turn
from engine.wishes.reading.kinds import NEGATIONS, SITUATIONS
from engine.wishes.reading.utterance import Utterance, read
from engine.wording.phrases import phrases

HINTS = 16
BOOKMARKS = 256
BOOKMARK_EVERY = 8  # turns


@dataclass
class _Place:
    """How far a reading has got."""

    brief: Brief
    language: str
    offer: Offer = field(default_factory=Offer)
    offered: tuple[Hint, ...] = ()
    """The words of the offer, which become the shopper's own if it is accepted."""


class TranscriptReader:
    """Remembers its place in recent conversations, so that a late turn costs no more than an early one."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._bookmark = lru_cache(maxsize=BOOKMARKS)(self._read_all_but_last)

    def read(self, turns: Sequence[Turn], language: str, currency: str | None) -> Brief:
        """`language` is that of turns which show none themselves, until one does."""
        return self._read(tuple(turns), len(turns), language, currency).brief

    def _read_all_but_last(self, turns: tuple[Turn, ...], language: str, currency: str | None) -> _Place:
        """What a message meant depends on the reply to it, so a bookmark's key has one turn more."""
        return self._read(turns, len(turns) - 1, language, currency)

    def _read(self, turns: tuple[Turn, ...], stop: int, language: str, currency: str | None) -> _Place:
        start = max(stop - 1, 0) // BOOKMARK_EVERY * BOOKMARK_EVERY
        place = (
            self._bookmark(turns[: start + 1], language, currency)
            if start
            else _Place(Brief(currency), language)
        )
        place = replace(place, brief=place.brief.copy())
        for number in range(start, stop):
            turn = turns[number]
            place.language, place.brief.turn = detect(turn.text) or place.language, number
            if turn.speaker == "bot":
                _read_bot(turn, place, self._catalog)
            else:
                _read_shopper(turn, turns[number + 1 : number + 2], place, self._catalog)
        return place


def _read_bot(turn: Turn, place: _Place, catalog: Catalog) -> None:
    if items := [item for item in map(catalog.get, turn.outfit) if item]:
        place.brief.show({item.slot: item for item in items})
    said = read("" if turn.outfit else turn.text, place.language)
    on_show = {tag for item in place.brief.current.values() for tag in item.tags}
    place.offer, place.offered = Offer.made_in(said, on_show), tuple(_hints(said, place.language, None))
    if place.offer.in_passing and place.brief.current:  # it describes what is on show
        place.offer = Offer()
    elif _steered_back([turn], place.language):  # small talk offers help, and nothing that it happens to name
        place.offer, place.offered = Offer(cues=place.offer.cues, of_help=not place.brief.current), ()


def _read_shopper(turn: Turn, reply: Sequence[Turn], place: _Place, catalog: Catalog) -> None:
    said = read("" if turn.action else turn.text, place.language)
    steered = _steered_back(reply, place.language)
    if restarted := turn.action.kind == "restart" if turn.action else said.restarts and not steered:
        seen = {item.id for item in place.brief.current.values()}
        # "Do it over, for less" is still for the same person.
        wearer = [wish for wish in place.brief.wishes if said.budgets and wish.facet in ("gender", "size")]
        place.brief = Brief(place.brief.currency, place.brief.turn, wearer, passed_over=seen)
        place.offer = Offer()
    brief, offer, place.offer = place.brief, place.offer, Offer()
    if turn.action:
        _obey(turn.action, brief)
    elif _was_small_talk(said, offer, brief, reply):
        brief.last = LastTurn()
    elif steered and (heard := _on_trial(said, offer, brief, catalog)).last.stated:
        _keep_background(heard, brief)
    else:
        hear_turn(said, offer, brief, catalog)
        if brief.last.stated or brief.last.implied or not said.aside:
            taken_up = place.offered if brief.last.accepted else ()
            hints = [*brief.hints, *taken_up, *_hints(said, place.language, offer.piece)]
            brief.hints = tuple(dict.fromkeys(hints))[-HINTS:]
        named = {wish.facet for wish in brief.wishes if wish.turn == brief.turn}
        if "occasion" in named or ("season" in named and brief.shown):
            brief.occasioned_by = turn.text
    brief.last.restarted = restarted
    if steered:
        brief.overheard |= {wish for wish in brief.wishes if wish.turn == brief.turn}


def _was_small_talk(said: Utterance, offer: Offer, brief: Brief, reply: Sequence[Turn]) -> bool:
    """An aside that was answered with no new outfit must not unsettle what had been settled."""
    settled = bool(brief.current) or (brief.knows("occasion") and not offer.cues)
    talked = bool(reply) and reply[0].speaker == "bot" and not reply[0].outfit
    return said.aside and settled and talked and not offer.mentions and not said.questions


def _steered_back(reply: Sequence[Turn], language: str) -> bool:
    """Whether this stylist answered with small talk, which it always ends in one of a few ways."""
    talk = phrases(language)["talk"]
    endings = (talk["steer_anywhere"], *talk["steer"], *talk["steer_back"])
    return any(turn.speaker == "bot" and turn.text.endswith(endings) for turn in reply)


def _on_trial(said: Utterance, offer: Offer, brief: Brief, catalog: Catalog) -> Brief:
    hear_turn(said, offer, heard := brief.copy(), catalog)
    return heard


def _keep_background(heard: Brief, brief: Brief) -> None:
    """Small talk asks for no colour or garment. Before any outfit, it may still tell who is going where."""
    brief.last = LastTurn()
    for wish in () if brief.current else heard.wishes:
        if wish.turn == brief.turn and wish.facet in (*SITUATIONS, "gender"):
            brief.wish(wish)


def _obey(action: Action, brief: Brief) -> None:
    brief.last = LastTurn(stated=action.kind != "restart", impatient=action.kind != "restart")
    if action.kind == "forget":
        named = {(wish.values, wish.turn) for wish in brief.wishes if wish.key == action.target}
        extensions = [w for w in brief.wishes if (w.values, w.turn) in named and brief.only_extends(w)]
        brief.wishes = [wish for wish in brief.wishes if wish.key != action.target and wish not in extensions]
        brief.budgets = {
            scope: budget for scope, budget in brief.budgets.items() if budget.key != action.target
        }
        brief.request.afresh, brief.hints = True, ()  # a hint could bring the wish back
    for slot, item in brief.current.items():
        if item.id == action.target and action.kind == "keep":
            brief.keep(slot)
        elif item.id == action.target:
            brief.swap(slot)
            brief.request.similar = item if action.kind == "similar" else None


def _hints(said: Utterance, language: str, topic: str | None) -> Iterator[Hint]:
    """A clause that refuses something gives none: they would find just that."""
    for number, clause in enumerate(said.clauses):
        if clause.says(*NEGATIONS, "too", "less"):
            continue
        slots = {m.slot for m in said.mentions if m.clause == number and m.type} or {topic and slot_of(topic)}
        slot = slots.pop() if len(slots) == 1 else None
        for word, term in clause.words:
            if term is None or not term.of(*GRAMMAR_FACETS, "money", "size", "colour", "body"):
                yield Hint(word.surface, language, slot, new_noun=term is None and word.noun)
