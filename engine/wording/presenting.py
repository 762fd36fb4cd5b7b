"""What the stylist says as it shows an outfit."""

from collections.abc import Iterator, Sequence

from engine.conversation import Understood
from engine.styling.demands import Cheaper, Demand
from engine.taxonomy import SLOTS
from engine.wishes.brief import Brief, Outfit
from engine.wishes.wish import Wish
from engine.wording import facts
from engine.wording.names import budget_label, kind_of, labels, short_name, wish_label
from engine.wording.phrases import phrases


def understood(demand: Demand, currency: str | None, language: str) -> Understood:
    if isinstance(demand, Wish):
        return Understood(demand.key, wish_label(demand, language), demand.hard)
    if isinstance(demand, Cheaper):
        return Understood(demand.key, phrases(language).say("wishes.cheaper"), hard=True)
    return Understood(demand.key, budget_label(demand, currency, language), hard=True)


def is_new_look(outfit: Outfit, brief: Brief) -> bool:
    """Whether this is a new outfit rather than a change to the last."""
    before = brief.shown[-1] if brief.shown else {}
    return not brief.request.went_back and sum(before.get(s) == item for s, item in outfit.items()) <= (
        brief.request.afresh and outfit != before
    )


def present(outfit: Outfit, brief: Brief, unmet: Sequence[Demand], opening: str, language: str) -> str:
    """`opening` is said of a new look that meets every wish."""
    said = phrases(language)
    lines = list(_apologies(unmet, brief, language))
    if not outfit:
        return said.join("sentences", [*lines, said.say("outfit.nothing")])
    if is_new_look(outfit, brief):
        lines += [said.say("unmet.nearest") if unmet else opening]
        if brief.single in outfit:
            lines.append(said.say("outfit.single", name=short_name(outfit[brief.single], language)))
        else:
            names = said.join("list", (short_name(item, language) for item in outfit.values()))
            lines.append(said.say("outfit.pieces", brief.turn // 2, names=names))
    else:
        lines += _changes(brief.shown[-1], outfit, brief, language)
    if lacking := _lacking(outfit, brief):
        lines.append(said.say("outfit.lacking", slots=labels(lacking, language)))
    return said.join("sentences", [*lines, facts.total(outfit, brief, language)])


def _lacking(outfit: Outfit, brief: Brief) -> list[str]:
    """The slots in which the shop had nothing to offer. It is said once."""
    if brief.shown:
        return []
    dress = "bottom" in outfit and "type:dress" in outfit["bottom"].tags
    return [f"type:{slot}" for slot in ("top", "bottom", "shoes")[dress:] if slot not in outfit]


def _apologies(unmet: Sequence[Demand], brief: Brief, language: str) -> Iterator[str]:
    said = phrases(language)
    plain = []
    for demand in unmet:
        if not isinstance(demand, Wish) and brief.currency is None:
            yield said.say("unmet.no_prices")
        elif not isinstance(demand, Wish) and demand.currency not in (None, brief.currency):
            yield said.say(
                "unmet.currency", currency=said[f"prices.names.{brief.currency}"] or brief.currency
            )
        elif isinstance(demand, Cheaper):
            yield said.say("unmet.cheaper")
        else:
            plain.append(said.say("unmet.quoted", wish=understood(demand, brief.currency, language).label))
    if plain:
        yield said.say("unmet.wishes", wishes=said.join("list", plain))


def _changes(before: Outfit, outfit: Outfit, brief: Brief, language: str) -> Iterator[str]:
    said = phrases(language)
    known = {short_name(item, language) for item in before.values()}
    names = [short_name(item, language) for slot, item in outfit.items() if before.get(slot) != item]
    new = [said.say("names.another", name=name) if name in known else name for name in names]
    if brief.request.went_back and outfit in brief.shown:
        yield said.say("outfit.back")
    elif outfit == before:
        yield said.say("outfit.same")
    else:
        if "outer" in before and "outer" not in outfit:
            yield said.say("outfit.removed", type=kind_of(before["outer"], language))
        if new:
            added = len(new) == 1 and all(slot in outfit for slot in before) and len(outfit) > len(before)
            kind = "added" if added else "changed"
            yield said.say(f"outfit.{kind}", brief.turn // 2, names=said.join("list", new))
        if any(slot in outfit and before.get(slot) == outfit[slot] for slot in SLOTS):
            yield said.say("outfit.rest_kept")
