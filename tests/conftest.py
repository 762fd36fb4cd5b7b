"""A small shop whose every attribute is known, and a way to chat with a stylist over it."""

import random
from dataclasses import dataclass, field
from functools import cache

import pytest
from hypothesis import settings

from engine.catalog.catalog import Catalog
from engine.catalog.item import Listing
from engine.catalog.tagging import tag
from engine.conversation import Reply, Turn
from engine.stylist import Stylist
from engine.text import LANGUAGES
from engine.wording.names import label

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A typical price in thousands of won, and what the type is made of.
GARMENTS = {
    "coat": (150, "wool cotton"),
    "jacket": (90, "linen wool leather"),
    "blazer": (95, "wool linen"),
    "cardigan": (45, "cotton wool"),
    "puffer": (130, "polyester"),
    "shirt": (35, "linen cotton"),
    "blouse": (40, "cotton polyester"),
    "tee": (20, "cotton"),
    "sweater": (50, "wool"),
    "hoodie": (40, "cotton"),
    "slacks": (45, "linen wool cotton"),
    "jeans": (50, "denim"),
    "shorts": (28, "linen cotton"),
    "skirt": (38, "polyester wool cotton"),
    "dress": (65, "linen wool cotton"),
    "sneakers": (60, "leather cotton"),
    "loafers": (70, "leather"),
    "heels": (65, "leather"),
    "boots": (90, "leather"),
    "sandals": (35, "leather"),
}
COLOURS = ["black", "white", "grey", "navy", "beige", "brown", "red", "pink", "blue", "green", "yellow"]
PATTERNS = ["solid", "solid", "stripe", "stripe", "check", "check", "floral", "floral"]
CUT = {"skirt": "length", "dress": "length", "shirt": "sleeve", "blouse": "sleeve", "tee": "sleeve"}


@cache
def shop_catalog(language):
    chance, items, currency = random.Random(7), [], LANGUAGES[language].currency
    for kind, (price, materials) in GARMENTS.items():
        for colour in COLOURS:
            for number, pattern in enumerate(PATTERNS if kind in CUT else PATTERNS[:4]):
                cut = (
                    [f"pattern:{pattern}", f"{CUT[kind]}:{('short', 'long')[number % 2]}"]
                    if kind in CUT
                    else []
                )
                won = round(price * chance.uniform(0.5, 1.8)) * 1000
                listing = Listing(
                    id=f"{kind}-{colour}-{number}",
                    name=" ".join(label(concept, language) for concept in [*cut, f"type:{kind}"]),
                    colour=label(f"colour:{colour}", language),
                    material=label(f"material:{chance.choice(materials.split())}", language),
                    prices={currency: won if currency == "KRW" else won / 10},
                    in_stock=number < (7 if kind in CUT else 3) or chance.random() < 0.5,
                )
                items.append(tag(listing, language))
    chance.shuffle(items)
    return Catalog(items, language)


@cache
def shop_stylist(language):
    return Stylist(shop_catalog(language))


@dataclass
class Chat:
    stylist: Stylist
    turns: list[Turn] = field(default_factory=list)
    shown: list[dict] = field(default_factory=list)
    reply: Reply | None = None

    @property
    def outfit(self):
        return self.shown[-1]

    def say(self, text, action=None):
        self.turns.append(Turn("user", text, action=action))
        self.reply = self.stylist.reply(self.turns)
        outfit = {piece.item.slot: piece.item for piece in self.reply.outfit or ()}
        self.turns.append(Turn("bot", self.reply.text, tuple(item.id for item in outfit.values())))
        self.shown += [outfit] if outfit else []
        return self.reply

    def insist(self):
        """Answer up to two questions with "just show me", and return the outfit."""
        for _ in range(2):
            if not self.reply.outfit:
                self.say(
                    {"ko": "아무거나 괜찮으니 그냥 보여 주세요", "ja": "おまかせします"}[self.reply.language]
                )
        assert self.reply.outfit
        return self.outfit

    def ask_for(self, text):
        self.say(text)
        return self.insist()


@pytest.fixture(scope="session")
def stylist_in():
    return shop_stylist


@pytest.fixture(scope="session")
def chat_in():
    """Starts a chat with the small shop in this language, or with a stylist of the test's own."""
    return lambda source: Chat(source if isinstance(source, Stylist) else shop_stylist(source))
