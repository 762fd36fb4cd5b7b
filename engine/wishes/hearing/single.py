"""Whether the shopper is buying one piece, or a whole outfit."""

from collections.abc import Sequence

from engine.wishes.brief import Brief
from engine.wishes.reading.kinds import CHANGES
from engine.wishes.reading.mentions import Mention
from engine.wishes.reading.utterance import Utterance


def hear_single(said: Utterance, mentions: Sequence[Mention], brief: Brief) -> None:
    """Asking for "just a coat" is for one piece; any word of an outfit, or of a second piece, for a whole one."""
    pieces = [mention for mention in mentions if mention.type and not mention.denied]
    slots = {mention.slot for mention in pieces}
    whole = any(m.says("outfit", "rest") and not m.denied for m in mentions)
    whole |= bool(said.budgets) and said.says("total", "all")
    if whole or slots - {brief.single}:
        brief.single = None
    if len(slots) == 1 and not whole and _singles_out(said, pieces, brief):
        brief.single = slots.pop()


def _singles_out(said: Utterance, pieces: Sequence[Mention], brief: Brief) -> bool:
    if brief.current:  # where "just the coat" is more often a change
        return said.says("single") and not said.says(*CHANGES, "add")
    only = any(m.says("only") and m.says("find", "want") and not m.says("wear") for m in pieces)
    return only or said.says("single") or (said.says("gift") and not said.says("own"))
