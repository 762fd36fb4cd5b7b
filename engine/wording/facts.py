"""Answers to questions, from the catalogue and the shop's settings alone."""

from engine.catalog.item import Item
from engine.shop import Shop
from engine.taxonomy import facet_of, is_slot, narrowest, slot_of, value_of
from engine.wishes.brief import Brief, Outfit
from engine.wishes.reading.questions import Question
from engine.wording.names import item_name, kind_of, label, labels, price_text, short_name
from engine.wording.phrases import phrases
from engine.wording.reasons import reasons

LONGEST_QUOTE = 40
PARTS = {"heel": ("shoes",), "sleeve": ("top", "outer", "dress")}
"""The only pieces that have these."""


def total(outfit: Outfit, brief: Brief, language: str) -> str:
    """What the outfit costs; nothing if a price is unknown."""
    bought = [item for slot, item in outfit.items() if slot in brief.buying]
    if not (brief.currency and bought and all(brief.currency in item.listing.prices for item in bought)):
        return ""
    price = price_text(sum(item.listing.prices[brief.currency] for item in bought), brief.currency, language)
    kind = "single" if brief.single else "total_to_buy" if len(bought) < len(outfit) else "total"
    return phrases(language).say(f"answers.{kind}", price=price, type=kind_of(bought[0], language))


def answer(question: Question, outfit: Outfit, brief: Brief, shop: Shop, language: str) -> str:
    said = phrases(language)
    if facet_of(question.topic) == "policy":
        policy = value_of(question.topic)
        own = shop.policies.get(policy, {}).get(language)
        apology = said.say("answers.no_policy", topic=said[f"topics.{policy}"])
        return own or said.join("sentences", [apology, shop.policies.get("contact", {}).get(language, "")])
    if question.topic == "care":
        return said.say("answers.care")
    if question.topic in ("maker", "trim"):
        return said.say("answers.see_page")
    if question.topic == "stock" and all(item.listing.in_stock for item in outfit.values()):
        return said.say("answers.stock")
    slots = _slots(question, outfit, brief.single)
    if not slots:
        missing = question.types[0] if question.types else f"type:{PARTS[question.topic][0]}"
        return said.say("answers.not_worn", type=label(missing, language))
    if facet_of(question.topic) == "detail":
        having = [kind_of(outfit[slot], language) for slot in slots if question.topic in outfit[slot].tags]
        kind = "answers.detail" if having else "answers.no_detail"
        return said.say(kind, detail=label(question.topic, language), types=said.join("list", having))
    if question.topic == "why":
        why = reasons(outfit, brief, language)
        lines = [said.say("answers.why", name=short_name(outfit[s], language), reason=why[s]) for s in slots]
        return "\n".join(lines)
    owned = [slot for slot in slots if slot in brief.owned and question.topic == "price"]
    facts = {
        slot: _fact(question.topic, outfit[slot], brief, language) for slot in slots if slot not in owned
    }
    lines = [
        said.say("answers.fact", type=kind_of(outfit[slot], language), fact=fact)
        for slot, fact in facts.items()
        if fact
    ]
    if unknown := [kind_of(outfit[slot], language) for slot, fact in facts.items() if not fact]:
        topic = said[f"topics.{question.topic}"] or said["topics.other"]
        lines.append(said.say("answers.unknown", types=said.join("list", unknown), topic=topic))
    lines += [said.say("answers.owned", type=kind_of(outfit[slot], language)) for slot in owned]
    if question.topic == "price" and len(slots) > 1:
        lines.append(total({slot: outfit[slot] for slot in slots}, brief, language))
    return said.join("sentences", lines)


def summary(outfit: Outfit, brief: Brief, language: str) -> str:
    """For a question that was not understood: what can be said of the outfit, and what can be asked."""
    said = phrases(language)
    names = said.join("list", (item_name(item, language) for item in outfit.values()))
    lines = [said.say("answers.summary", names=names), total(outfit, brief, language)]
    return said.join("sentences", [*lines, said.say("answers.can_tell")])


def _slots(question: Question, outfit: Outfit, single: str | None) -> list[str]:
    left_out = {slot_of(type_) for type_ in question.types} if question.without else set()
    if left_out and (others := [slot for slot in outfit if slot not in left_out]):
        return others
    if single and single in outfit and not (question.types or question.total or question.topic in PARTS):
        return [single]
    if not question.types and (parts := PARTS.get(question.topic)):
        return [slot for slot, item in outfit.items() if any(f"type:{part}" in item.tags for part in parts)]
    if not question.types or (question.total and question.topic == "price"):
        return list(outfit)
    asked = {slot_of(type_) for type_ in question.types}
    if "top" in asked and "top" not in outfit and any(map(is_slot, question.types)):
        asked.add("bottom")  # a dress
    return [slot for slot in outfit if slot in asked]


def _fact(topic: str, item: Item, brief: Brief, language: str) -> str:
    listing, said = item.listing, phrases(language)
    if topic == "price":
        known = brief.currency and brief.currency in listing.prices
        return (
            price_text(listing.prices[brief.currency], brief.currency, language)
            if known and brief.currency
            else ""
        )
    if topic == "size":
        return said.join("list", listing.sizes)
    if topic in ("colour", "tone"):
        return labels(item.colours, language)
    if topic == "material" and "%" in (first := listing.material.partition("\n")[0])[:LONGEST_QUOTE]:
        return first
    return labels(narrowest(item.having("length" if topic == "reach" else topic)), language)
