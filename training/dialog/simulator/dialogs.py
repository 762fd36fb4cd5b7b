"""A shopper and the stylist take turns."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from engine.catalog.catalog import Catalog
from engine.catalog.item import Item
from engine.taxonomy import lineage
from training.dialog.simulator.grammar import Speaker, Utterance
from training.dialog.simulator.intents import ANSWERS, next_intent
from training.dialog.simulator.outfits import FittingRoom, Outfit, Rack
from training.dialog.simulator.phrasebook import Phrasebook, load_phrasebook
from training.dialog.simulator.policy import RECOMMEND, reply_to
from training.dialog.simulator.spelling import attach_particles

POLITE_SHARE = 0.65
EXCHANGES = (3, 10)
"""A shopper who has seen an outfit leaves, unannounced, after this many turns."""
RETURN_SHARE = 0.1
"""Of shoppers who think of one more thing after the closing."""

OFFERS = {
    "SUGGEST_OUTER": "type:outer",
    "SUGGEST_PANTS": "type:pants",
    "SUGGEST_SNEAKERS": "type:sneakers",
    "SUGGEST_DRESS": "type:dress",
}


def simulate(
    language: str, count: int, seed: int, split: str, catalog: Catalog, small_talk: Iterable[str] = ()
) -> Iterator[dict[str, Any]]:
    """`count` dialogs in the JSON Lines corpus format. `small_talk` adds lines from an open chat corpus."""
    book = load_phrasebook(language, split).borrowing(small_talk)
    rack = Rack(catalog)
    random = Random(f"{language}/{split}/{seed}")
    return ({"turns": _Visit(book, rack, random).play()} for _ in range(count))


class _Visit:
    """One dialog in the making."""

    def __init__(self, book: Phrasebook, rack: Rack, random: Random) -> None:
        self.book, self.random = book, random
        self.speaker = Speaker(book.rules, random.random() < POLITE_SHARE, random)
        self.habits = [habit for habit in book.habits if random.random() < habit.share]
        self.room = FittingRoom(rack, random)
        self.turns: list[dict[str, Any]] = []
        self.last_tag = ""
        self.facts: set[str] = set()
        self.asked: list[str] = []
        self.outfits: list[Outfit] = []
        """Since the last fresh start."""
        self.has_recommended = False

    def play(self) -> list[dict[str, Any]]:
        if self.random.random() < 0.5:
            self._stylist_says("INTRO")
        patience = self.random.randint(*EXCHANGES)
        while patience > 0 or not self.has_recommended:
            patience -= 1
            self._exchange()
            if self.last_tag == "CLOSING" and self.random.random() >= RETURN_SHARE:
                break
        return self.turns

    def _exchange(self) -> None:
        intent = next_intent(self.last_tag, len(self.outfits), self.random)
        said = self._shopper_says(intent)
        if intent == "restart":
            self.outfits, self.room = [], FittingRoom(self.room.rack, self.random)
        self.facts.update(said.wanted, said.refused)
        self.room.hear(said)
        tag = reply_to(intent, self.facts, self.asked, self.has_recommended)
        self._stylist_says(tag)
        if tag == RECOMMEND:
            shown = self.outfits[-1] if self.outfits else {}
            self.outfits.append(self.outfits[-2] if intent == "go_back" else self.room.dress(shown, said))
            self.turns[-1]["outfit"] = [item.id for item in self.outfits[-1].values()]
            self.has_recommended = True

    def _shopper_says(self, intent: str) -> Utterance:
        said = self.speaker.say(intent, self._pieces_in_view())
        said.text = attach_particles(said.text, self.book.particles)
        if intent == "accept":
            said.wanted.insert(0, OFFERS[self.last_tag])
        elif intent == "decline":
            said.refused.append(OFFERS[self.last_tag])
        for habit in self.habits:
            said.text = habit.apply(said.text, self.random)
        self.turns.append({"speaker": "user", "text": said.text})
        return said

    def _stylist_says(self, tag: str) -> None:
        self.turns.append(
            {"speaker": "bot", "text": self.random.choice(self.book.stylist[tag]), "tags": [tag]}
        )
        self.last_tag = tag
        if tag in ANSWERS:
            self.asked.append(tag)

    def _pieces_in_view(self) -> dict[str, str]:
        """The rules that name the piece on offer, and two pieces of the outfit on show."""
        aliases = {"offered": OFFERS.get(self.last_tag, "")}
        if self.outfits:
            items = list(self.outfits[-1].values())
            self.random.shuffle(items)
            aliases |= {"shown": self._name(items[0]), "also_shown": self._name(items[-1])}
        return aliases

    def _name(self, item: Item) -> str:
        names = [each for each in lineage(item.type) if each.startswith("type:") and each in self.book.rules]
        return self.random.choice(names)
