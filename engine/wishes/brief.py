"""What a conversation has settled so far, and how a new wish bears on the old ones."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.catalog.item import Item
from engine.taxonomy import SLOTS, about, implied, is_a, is_slot, slot_of
from engine.wishes.reading.questions import Question
from engine.wishes.wish import Budget, Wish

Outfit = dict[str, Item]
"""By slot."""

ADDITIVE = ("mood", "body", "detail", "sky")
"""Facets whose values add up. In any other, a new value replaces the old."""
RIVALS = {"colour": "tone", "tone": "colour", "weather": "season"}


class Hint(NamedTuple):
    """A word of the shopper's to look for in descriptions."""

    word: str
    language: str
    slot: str | None
    new_noun: bool
    """Whether it is a noun that the lexicon lacks."""


@dataclass
class Request:
    """What has been asked of the next outfit since the last one was shown."""

    touched: set[str] = field(default_factory=set)
    """The slots that were spoken of. When there are any, the others stay as they are."""
    cheaper: set[str] = field(default_factory=set)
    """Slots, or `total`."""
    pinned: set[str] = field(default_factory=set)
    """The slots that are to stay, whatever else was said."""
    went_back: bool = False
    similar: Item | None = None
    afresh: bool = False
    """The situation has changed, so no piece stays just for being there."""
    differ: bool = False
    """The same outfit again will not do."""
    accessory: bool = False
    """One was asked for, which no outfit has."""
    pleased: bool = False
    """The shopper's last word on the outfit was praise."""


@dataclass
class LastTurn:
    """What the shopper's latest turn did."""

    stated: bool = False
    """It stated a hard wish or asked for a change, so it cannot be small talk."""
    implied: bool = False
    """It named a situation, which may or may not be a request."""
    requested: bool = False
    """It asked for clothes, if for none in particular."""
    off_topic: bool = False
    """Nothing in it is about clothes or the conversation."""
    rambling: bool = False
    """Whatever wish was read in it may be a word that small talk happened to hold."""
    vague: bool = False
    """Before any outfit, it named no clothes and answered no question."""
    content: bool = False
    """It was no more than "OK" to the outfit just shown."""
    unhappy: bool = False
    priced: bool = False
    restarted: bool = False
    impatient: bool = False
    answered: bool = False
    refusing: bool = False
    accepted: bool = False
    """It took up what the bot had suggested."""
    questions: tuple[Question, ...] = ()


@dataclass
class Brief:
    currency: str | None = None
    """That of the prices on show."""
    turn: int = 0
    wishes: list[Wish] = field(default_factory=list)
    budgets: dict[str, Budget] = field(default_factory=dict)
    thrifty: bool = False
    shown: list[Outfit] = field(default_factory=list)
    current: Outfit = field(default_factory=dict)
    shown_at: int = 0
    """The turn that showed `current`."""
    kept: Outfit = field(default_factory=dict)
    owned: set[str] = field(default_factory=set)
    """Slots in which the shopper already has the piece, and ours only stands in for it."""
    single: str | None = None
    """The one slot that the shopper is shopping for. The others only show a way to wear it."""
    rejected: set[str] = field(default_factory=set)
    passed_over: set[str] = field(default_factory=set)
    """Items left behind by "something else". One returns only if a stated wish needs it."""
    focus: frozenset[str] = frozenset()
    """The piece last spoken of."""
    hints: tuple[Hint, ...] = ()
    """The latest."""
    overheard: set[Wish] = field(default_factory=set)
    """Those that only small talk has named."""
    occasioned_by: str = ""
    """The message that last named an occasion, or changed the season."""
    request: Request = field(default_factory=Request)
    last: LastTurn = field(default_factory=LastTurn)

    @property
    def buying(self) -> set[str]:
        """The slots that a total or a budget counts."""
        return {self.single} if self.single else set(SLOTS) - self.owned

    def copy(self) -> Brief:
        """Shares nothing that hearing a turn would change."""
        return replace(_copied(self), request=_copied(self.request))

    def wanted_types(self, slot: str) -> frozenset[str]:
        found = (w.values for w in self.wishes if w.facet == "type" and w.wanted and slot in w.slots)
        return next(found, frozenset())

    def knows(self, *facets: str) -> bool:
        return any(wish.facet in facets for wish in self.wishes)

    def only_extends(self, wish: Wish) -> bool:
        """Whether it is the leaning by which "a bright top" brightens the other pieces too."""
        return not wish.hard and any(
            w.hard and (w.values, w.wanted, w.turn) == (wish.values, wish.wanted, wish.turn)
            for w in self.wishes
        )

    def reconsider(self) -> None:
        """After "no, wait", what follows replaces what this turn has said so far."""
        self.wishes = [replace(wish, turn=min(wish.turn, self.turn - 1)) for wish in self.wishes]

    def show(self, outfit: Outfit) -> None:
        self.shown.append(outfit)
        self.current, self.shown_at = outfit, self.turn
        self.kept = {slot: item for slot, item in self.kept.items() if outfit.get(slot) == item}
        self.request = Request()

    def want_type(self, types: frozenset[str], *, layering: bool = False) -> None:
        """Want one of these types, all of one slot. With `layering`, a top may go under a wanted dress."""
        slot = slot_of(min(types))
        before = self.wanted_types(slot)
        if before and len(types) == 1 and all(is_a(old, min(types)) for old in before):
            return  # "the trousers" after "jeans" still means jeans
        rival = {"top": "bottom", "bottom": "top"}.get(slot)
        dress = (self.wanted_types("bottom") if slot == "top" else types) == {"type:dress"}
        gives_way = rival if dress and not layering else None

        def outdated(wish: Wish) -> bool:
            if not wish.wanted:
                return wish.facet == "type" and any(is_a(new, old) for new in types for old in wish.values)
            if wish.slots == {gives_way}:
                return wish.turn < self.turn
            if wish.slots != {slot}:
                return False
            return wish.facet == "type" or not any(
                is_a(new, old) or is_a(old, new) for new in types for old in wish.pieces
            )

        self._outdate(outdated, slot)
        self._add(Wish(types, frozenset({f"type:{slot}"})))

    def _outdate(self, outdated: Callable[[Wish], bool], slot: str) -> None:
        """A colour outlives the piece that it was for, as a leaning for whatever takes its place."""
        self.wishes = [
            replace(wish, pieces=frozenset({f"type:{slot}"}), hard=False) if outdated(wish) else wish
            for wish in self.wishes
            if not outdated(wish) or (wish.facet == "colour" and wish.wanted and wish.slots == {slot})
        ]

    def refuse_type(self, type_: str) -> None:
        self._withdraw(Wish(frozenset({type_}), wanted=False))
        self._outdate(lambda w: w.wanted and all(is_a(piece, type_) for piece in w.pieces), slot_of(type_))
        if not is_slot(type_) or type_ == "type:outer":  # an outfit cannot do without the other slots
            self._add(Wish(frozenset({type_}), wanted=False))

    def wish(self, new: Wish) -> None:
        """Add a wish about an attribute or a situation."""
        if not new.wanted:
            # "Black shoes, but nothing else black": a wish of the same turn is an exception, not a change of mind.
            excepted = {
                f"type:{slot}"
                for w in self.wishes
                if w.turn == self.turn and w.wanted and w.values & new.values
                for slot in w.slots
            }
            new = replace(new, pieces=new.pieces - excepted or new.pieces)
            self._withdraw(new)
            self._add(new)
            return
        kept = []
        for old in self.wishes:
            if (
                old.wanted
                and old.facet == new.facet
                and old.pieces == new.pieces
                and old.turn == self.turn
                and old.hard == new.hard
                and new.facet not in ADDITIVE
            ):
                # "Black or navy" adds up. "A pattern: stripes" narrows, and "short, or rather long" corrects.
                outdated = implied(new.values) | {about(value).opposite for value in new.values}
                new = replace(new, values=new.values | (old.values - outdated))
            elif not old.slots & new.slots or not self._clashes(old, new):
                kept.append(old)
            elif others := frozenset(piece for piece in old.pieces if slot_of(piece) not in new.slots):
                kept += (
                    [replace(old, pieces=others)] if is_slot(min(others)) and others != {"type:top"} else []
                )
        self.wishes = kept
        self._add(new)

    def allow(self, concept: str) -> bool:
        """Lift the refusals that rule this out, with the leanings that came of them. False if there are none."""
        bans = [wish for wish in self.wishes if not wish.wanted and wish.values & implied([concept])]
        leanings = {about(value).opposite for ban in bans for value in ban.values}
        self.wishes = [w for w in self.wishes if w not in bans and (w.hard or not leanings & w.values)]
        return bool(bans)

    def _clashes(self, old: Wish, new: Wish) -> bool:
        if not old.wanted:
            return bool(old.values & implied(new.values))
        if new.facet in ADDITIVE:
            return old.turn < self.turn and _opposed(min(old.values), min(new.values))
        return old.facet == new.facet or (
            RIVALS.get(new.facet) == old.facet and old.turn < self.turn and new.facet != "weather"
        )

    def _withdraw(self, refusal: Wish) -> None:
        """Take the refused values out of what was wanted before."""
        kept = []
        for old in self.wishes:
            if old.wanted and old.slots & refusal.slots:
                left = frozenset(value for value in old.values if not refusal.values & implied([value]))
                kept += [replace(old, values=left)] if left else []
            else:
                kept.append(old)
        self.wishes = kept

    def _add(self, wish: Wish) -> None:
        self.wishes = [*(old for old in self.wishes if old != wish), replace(wish, turn=self.turn)]

    def drop(self, facets: Iterable[str], slots: Iterable[str]) -> None:
        """Forget what was wanted: the shopper no longer minds. Dislikes persist."""
        self.wishes = [
            w for w in self.wishes if not (w.wanted and w.facet in facets and w.slots.intersection(slots))
        ]

    def swap(self, slot: str) -> None:
        self.request.touched.add(slot)
        self.kept.pop(slot, None)
        if slot in self.current:
            self.rejected.add(self.current[slot].id)

    def swap_all(self) -> None:
        self.passed_over |= {item.id for slot, item in self.current.items() if slot not in self.kept}
        self.request.afresh = self.request.differ = True

    def keep(self, slot: str) -> None:
        if slot in self.current:
            self.kept[slot] = self.current[slot]
            self.request.pinned.add(slot)
            self.passed_over.discard(self.current[slot].id)
            self.rejected.discard(self.current[slot].id)


def _copied[Record: ("Brief", "Request")](record: Record) -> Record:
    return replace(record, **{name: copy(value) for name, value in vars(record).items()})


def _opposed(one: str, other: str) -> bool:
    """Whether two moods pull apart, so that the newer replaces the older."""
    pull = (about(one).formality or 0) * (about(other).formality or 0)
    moods = one.startswith("mood:") and other.startswith("mood:")
    return moods and (pull < 0 or other == about(one).opposite or one == about(other).opposite)
