"""What concepts, items, prices and wishes are called."""

from collections.abc import Iterable

from engine.catalog.item import Item
from engine.lexicon import lexicon
from engine.taxonomy import facet_of, is_slot, value_of
from engine.wishes.wish import EVERYTHING, Budget, Wish
from engine.wording.phrases import phrases


def label(concept: str, language: str) -> str:
    return lexicon(language).labels.get(concept) or value_of(concept).upper()


def labels(concepts: Iterable[str], language: str, joiner: str = "list") -> str:
    return phrases(language).join(joiner, (label(concept, language) for concept in concepts))


def kind_of(item: Item, language: str) -> str:
    """Its type, by the everyday word if the lexicon's label is one that only a wish would use."""
    return phrases(language)[f"names.plainly.{value_of(item.type)}"] or label(item.type, language)


def short_name(item: Item, language: str) -> str:
    """Its colour, pattern and type, as one would say it in a sentence."""
    kind = kind_of(item, language)
    if patterns := [each for each in item.having("pattern") if each not in ("pattern:solid", "pattern:any")]:
        kind = phrases(language).say("names.patterned", pattern=label(patterns[0], language), type=kind)
    if not item.colours:
        return kind
    return phrases(language).say("names.coloured", colour=label(item.colours[0], language), type=kind)


def item_name(item: Item, language: str) -> str:
    return item.listing.names.get(language) or item.listing.name or short_name(item, language)


def price_text(amount: float, currency: str, language: str) -> str:
    said = phrases(language)
    number = f"{amount:,.2f}".removesuffix(".00")
    return said.say("prices.amount", number=number, unit=said[f"prices.units.{currency}"] or f" {currency}")


def wish_label(wish: Wish, language: str) -> str:
    said = phrases(language)
    text = labels(sorted(wish.values), language, "alternatives")
    if wish.facet == "size":
        text = said.say("wishes.size", size=text)
    if len(wish.pieces) == 1 and wish.pieces != EVERYTHING and wish.facet != "type":
        (piece,) = wish.pieces
        if not (facet_of(min(wish.values)) == "heel" and is_slot(piece)):
            text = said.say("wishes.of_piece", piece=label(piece, language), wish=text)
    return text if wish.wanted else said.say("wishes.refused", wish=text)


def budget_label(budget: Budget, currency: str | None, language: str) -> str:
    """`currency` is the shop's."""
    said = phrases(language)
    scope = said[f"wishes.scopes.{budget.scope}"] or label(f"type:{budget.scope}", language)
    price = price_text(budget.amount, budget.currency or currency or said["prices.usual"], language)
    return said.say("wishes.at_least" if budget.floor else "wishes.at_most", scope=scope, price=price)
