"""The critic's choices beside the generator's own, on labelled messages."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from threadpoolctl import threadpool_limits

from engine.critic import Critic
from engine.errors import MaepsiError
from engine.generator.model import Generator, by_worth
from training.critic.labels import Labelled

SUREST = 0.7
"""The share of messages, surest first, that the last column covers."""


def compare(messages: Sequence[Labelled], generator: Generator, critic: Critic) -> Iterator[list[str]]:
    """A header, and a row for each ranker's first choice among the labelled replies."""
    proposed = (
        (each, [reply for reply in generator.proposals(each.say) if reply.text in each.verdicts])
        for each in messages
        if each.verdicts
    )
    with threadpool_limits(1):  # a search's products are too small to share out
        examples = [(each, proposals) for each, proposals in proposed if proposals]
    if not examples:
        raise MaepsiError("No held-out message has a label for a reply that the generator gives. Add more.")
    yield ["ranked by", "messages", "to the point", "exact", f"to the point, of the surest {SUREST:.0%}"]
    rankings = {
        "generator": [by_worth(proposals) for _, proposals in examples],
        "critic": [critic.read(each.say).ranked(proposals) for each, proposals in examples],
    }
    for ranker, ranked in rankings.items():
        surest_first = sorted(zip(ranked, examples, strict=True), key=lambda pair: -pair[0].candidates[0][1])
        good = [replies.best not in each.bad for replies, (each, _) in surest_first]
        exact = [replies.best in each.exact for replies, (each, _) in surest_first]
        shares = good, exact, good[: round(SUREST * len(good))]
        yield [ranker, str(len(good)), *(f"{fmean(share):.1%}" for share in shares)]
