"""What the shopper will spend, and on how much of the outfit."""

from collections.abc import Sequence
from dataclasses import replace

from engine.taxonomy import slot_of, value_of
from engine.wishes.brief import Brief
from engine.wishes.hearing.offers import Offer
from engine.wishes.reading.kinds import CHANGES
from engine.wishes.reading.mentions import Mention
from engine.wishes.reading.utterance import Utterance
from engine.wishes.wish import Budget

MYRIAD = 10_000
"""Both languages count money in these, and leave the word out of an answer."""


def hear_budgets(said: Utterance, offer: Offer, brief: Brief) -> None:
    for clause in said.clauses:
        if clause.says("aspect:price") and clause.says("indifferent") and not clause.says("rest"):
            brief.last.stated |= bool(brief.budgets)
            brief.budgets, brief.thrifty = {}, False
    # "Shall I add a cardigan?" "If it is under 40."
    piece = offer.piece if brief.last.accepted and not said.says("total", "all", "aspect:price") else None
    for budget in said.budgets or _bare_number(said, offer) or (offer.budgets if brief.last.accepted else ()):
        scope = slot_of(piece) if piece and budget.scope == "total" else budget.scope
        budget = _stepped(replace(budget, scope=scope, turn=brief.turn), said, brief)
        brief.budgets[budget.scope] = budget
        brief.last.stated = True
        brief.request.cheaper.clear()  # the sum says how much cheaper


def _stepped(budget: Budget, said: Utterance, brief: Brief) -> Budget:
    """A step starts from the last limit. "50 cheaper", or a step with no limit, starts from the price on show."""
    same = brief.budgets.get(budget.scope)
    if said.says("raise") and same and budget.amount < same.amount:  # nothing is raised to less
        budget = replace(budget, step=1)
    if not budget.step:
        return budget
    scope = min(brief.budgets) if budget.scope == "total" and len(brief.budgets) == 1 else budget.scope
    bought = (
        item for slot, item in brief.current.items() if slot in brief.buying and scope in (slot, "total")
    )
    start = sum(item.listing.prices.get(brief.currency or "", 0) for item in bought)
    limit = brief.budgets.get(scope)
    if limit and not limit.floor and (budget.step > 0 or not start or said.says("aspect:price")):
        start = limit.amount
    amount = start + budget.step * budget.amount
    if not start or amount <= 0 or budget.currency not in (None, brief.currency):
        return replace(budget, step=0)
    return replace(budget, amount=amount, scope=scope, step=0)


def _bare_number(said: Utterance, offer: Offer) -> list[Budget]:
    """Hear "about 15" as a sum, where money is the subject."""
    asked = offer.cues & {"aspect:price", "ask:price"} and not any(word.noun for word in said.unknown_words)
    numbers = [number for clause in said.clauses for term in clause.terms for number in term.of("number")]
    sums = [Budget(float(value_of(number)) * MYRIAD, None) for number in numbers[-1:]]
    return sums if asked or said.says("aspect:price") else []


def hear_single(said: Utterance, mentions: Sequence[Mention], brief: Brief) -> None:
    """Asking for "just a coat" is for one piece; any word of an outfit, or of a second piece, for a whole one."""
    pieces = [mention for mention in mentions if mention.type and not mention.denied]
    slots = {mention.slot for mention in pieces}
    whole = any(m.says("outfit", "rest") and not m.denied for m in mentions)
    only = not brief.current and any(m.says("only") and m.says("find") for m in pieces)
    if whole or slots - {brief.single}:
        brief.single = None
    gift = (
        said.says("gift")
        and said.says("gender:men", "gender:women")
        and not (said.says("own") or brief.current)
    )
    # With an outfit on show, "just one" may be a change, unless it names the piece that is to be bought.
    singled = said.says("single") and not any(m.says(*CHANGES, "add") for m in mentions if brief.current)
    if len(slots) == 1 and (only or gift or singled) and not whole:
        brief.single = slots.pop()
