"""What is said of the outfit as a whole: something else, or an earlier one."""

from engine.taxonomy import slot_of
from engine.wishes.brief import Brief, Outfit
from engine.wishes.hearing.context import REQUESTS, Context
from engine.wishes.reading.kinds import CHANGES, cues, ordinal
from engine.wishes.reading.mentions import Mention


def hear_remark(context: Context, mention: Mention) -> None:
    """A mention that names neither a piece nor an attribute."""
    brief = context.brief
    if not brief.current:
        return
    displeased = mention.says("this", "like", "hardly", "dislike")
    forbids_change = mention.denied and mention.says("swap") and not displeased
    spares_rest = mention.says("like", "fine") and mention.says("topic", "all")
    brief.request.pleased = mention.says("like", "thanks", "keep") and not mention.denied
    brief.request.pleased |= mention.marks >= cues("rest indifferent")
    if mention.marks & cues("this keep rest") == cues("this keep") and not mention.denied:
        for slot in brief.request.touched.intersection(map(slot_of, brief.focus)):
            brief.keep(slot)
    if spares_rest and not mention.denied and not mention.says("swap"):
        return  # "the others are all fine"
    again = mention.says("again") and not brief.last.questions
    if (again or mention.says(*CHANGES)) and not forbids_change:
        if mention.says(*REQUESTS, "question", "rest") or len(context.mentions) == 1:
            context.wants_other = mention.says("swap", "outfit", "find") or not mention.says("keep")
    elif mention.says("remove") and set(map(slot_of, brief.focus)) == {"outer"}:
        brief.refuse_type("type:outer")  # "on second thoughts, leave it off"
        context.stated("outer")
    elif mention.denied and mention.says("also") and len(changed := _last_changed(brief)) == 1:
        brief.swap(changed[0])  # "nor that one"
        context.stated()
    elif brief.request.pinned and mention.says("rest", "outfit") and mention.says("find", "want"):
        context.wants_other = not mention.says("keep") and not brief.request.touched - brief.request.pinned
    elif mention.denied:
        brief.request.differ = True
        context.wants_other |= mention.says("all")


def _last_changed(brief: Brief) -> list[str]:
    before = brief.shown[-2] if len(brief.shown) > 1 else {}
    return [slot for slot, item in brief.current.items() if before.get(slot) != item]


def something_else(context: Context) -> None:
    """A request for a change that names nothing. If the turn also named something, that was the change."""
    brief = context.brief
    rest = any(m.says("rest", "all") and m.says(*CHANGES) for m in context.mentions)
    if context.topic and (slot := context.worn(context.topic)) and not rest:
        brief.swap(slot)
    elif rest or not (brief.request.touched - brief.request.pinned or brief.request.cheaper):
        brief.swap_all()
    brief.last.stated = brief.request.differ = True


def go_back(context: Context, mention: Mention) -> bool:
    """Hear "the first one" and "the shoes from before". False if this is no such mention."""
    brief = context.brief
    marks = mention.marks.union(*(trait.marks for trait in mention.traits))
    index = ordinal(marks)
    refused = mention.says("remove") or mention.denied
    # "Not this; the one before" and "cancel that" go back for all their negations.
    undoing = len(marks & cues("this previous undo")) > 1 and all(other.bare for other in context.mentions)
    if undoing:
        marks, refused = marks | {"cue:previous"}, False
    if len(brief.shown) < 2 or refused or (mention.traits and not mention.type):
        return False
    if ("cue:instead" in marks and "cue:this" not in marks) or (
        index is None and "cue:previous" not in marks
    ):
        return False
    if brief.request.went_back and not mention.type:  # "the last was better; go back" is one step
        return True
    earlier = [outfit for outfit in reversed(brief.shown) if outfit != brief.current]
    outfits = earlier if index is None else brief.shown[index:][:1]
    if slot := mention.slot:
        described = {mention.type, *(trait.concept for trait in mention.traits)}
        items = [outfit[slot] for outfit in outfits if slot in outfit and described <= outfit[slot].tags]
        outfits = [{slot: item} for item in items if item != brief.current.get(slot)]
    if outfits:
        _restore(context, outfits[0])
    return bool(outfits)


def _restore(context: Context, outfit: Outfit) -> None:
    """Asking for an item again withdraws whatever was said against it."""
    brief, catalog, whole = context.brief, context.catalog, len(outfit) > 1
    rows, ids = [catalog.rows[item.id] for item in outfit.values()], {item.id for item in outfit.values()}
    prices = dict(zip(outfit, catalog.prices(brief.currency)[rows], strict=True))
    prices |= {"each": max(prices.values())} | ({"total": sum(prices.values())} if whole else {})
    brief.wishes = [
        wish
        for wish in brief.wishes
        if not (wish.hard and wish.broken_by(catalog)[rows].any())
        and not (whole and wish.facet == "type" and wish.wanted and not wish.slots & outfit.keys())
    ]
    brief.budgets = {
        scope: budget
        for scope, budget in brief.budgets.items()
        if scope not in prices or budget.allows(prices[scope])
    }
    brief.rejected -= ids
    brief.passed_over -= ids
    brief.kept = {slot: item for slot, item in brief.kept.items() if not whole and slot not in outfit}
    brief.current = dict(outfit) if whole else brief.current | outfit
    brief.request.went_back, brief.request.afresh, brief.request.differ = True, False, False
    context.stated()
