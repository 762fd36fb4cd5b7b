"""What the shopper will spend."""

from dataclasses import replace

from engine.taxonomy import slot_of, value_of
from engine.wishes.brief import Brief
from engine.wishes.hearing.offers import Offer
from engine.wishes.reading.kinds import NEGATIONS
from engine.wishes.reading.utterance import Utterance
from engine.wishes.wish import Budget

MYRIAD = 10_000
"""Both languages count money in these, and leave the word out of an answer."""
FACTORS = {"half": 0.5, "double": 2}
SLIGHT = 0.25
"""Up to this share of the limit, a sum that may be exceeded is the excess itself."""
LOOSENING = ("above", "raise", "to", "within", "fine", "want")
"""With one of these, a complaint beside a higher sum is still a new limit."""


def hear_budgets(said: Utterance, offer: Offer, brief: Brief, *, after_a_sum: bool) -> None:
    for clause in said.clauses:
        if clause.says("aspect:price") and clause.says("indifferent", "restart") and not clause.says("rest"):
            brief.last.stated |= bool(brief.budgets)
            brief.budgets, brief.thrifty = {}, False
    # "Shall I add a cardigan?" "If it is under 40."
    piece = offer.piece if brief.last.accepted and not said.says("total", "all", "aspect:price") else None
    named = said.budgets or _scaled(said, brief) or _bare_number(said, offer, after_a_sum=after_a_sum)
    for budget in named or (offer.budgets if brief.last.accepted else ()):
        scope = slot_of(piece) if piece and budget.scope == "total" else budget.scope
        _set_limit(replace(budget, scope=scope, turn=brief.turn), said, brief)
        brief.last.stated = True
        brief.request.cheaper.clear()  # the sum says how much cheaper


def _set_limit(budget: Budget, said: Utterance, brief: Brief) -> None:
    """A sum is heard beside the limit that stood before it."""
    old = brief.budgets.get(budget.scope)
    may_exceed = said.says("above") and said.says("fine") and not said.says(*NEGATIONS)
    if old and not old.floor:
        if budget.amount < old.amount and said.says("raise"):  # nothing is raised to less
            budget = replace(budget, step=1)
        elif may_exceed and budget.amount <= SLIGHT * old.amount:
            budget = replace(budget, step=1, floor=False)
        elif may_exceed:
            if budget.amount >= old.amount:
                del brief.budgets[budget.scope]
            return
        elif budget.amount > old.amount and said.says("dislike") and not said.says(*LOOSENING):
            return  # "300 is out of the question"
    budget = _stepped(budget, said, brief)
    brief.budgets[budget.scope] = budget


def _scaled(said: Utterance, brief: Brief) -> list[Budget]:
    """Hear "halve the budget"."""
    factors = [factor for cue, factor in FACTORS.items() if said.says(cue) and said.says("aspect:price")]
    return [replace(old, amount=old.amount * factor) for factor in factors for old in brief.budgets.values()]


def _stepped(budget: Budget, said: Utterance, brief: Brief) -> Budget:
    """A step starts from the last limit. "50 cheaper", or a step with no limit, starts from the price on show."""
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


def _bare_number(said: Utterance, offer: Offer, *, after_a_sum: bool) -> list[Budget]:
    """Hear "about 15" as a sum, where money is the subject."""
    asked = bool(offer.cues & {"aspect:price", "ask:price"}) or (
        after_a_sum and said.says("no", "instead", "not")
    )
    asked &= not (said.says("question") or any(word.noun for word in said.unknown_words))
    numbers = [number for clause in said.clauses for term in clause.terms for number in term.of("number")]
    sums = [Budget(float(value_of(number)) * MYRIAD, None) for number in numbers[-1:]]
    return sums if asked or said.says("aspect:price") else []
