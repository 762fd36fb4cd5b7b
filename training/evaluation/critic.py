"""The critic's choices beside the generator's own, on labelled messages."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from engine.critic import Critic
from engine.errors import MaepsiError
from engine.generator.model import Generator, by_worth
from training.critic.labels import Labelled, examples_of

SUREST = 0.7
"""The share of messages, surest first, that the last column covers."""


def compare(messages: Sequence[Labelled], generator: Generator, critic: Critic) -> Iterator[list[str]]:
    """A header, and a row for each ranker's first choice among the labelled replies."""
    examples = examples_of(messages, generator, critic.embeddings)
    if not examples:
        raise MaepsiError("No held-out message has a label for a reply that the generator gives. Add more.")
    yield ["ranked by", "messages", "to the point", "exact", f"to the point, of the surest {SUREST:.0%}"]
    rankings = {
        "generator": [by_worth(each.proposals) for each in examples],
        "critic": [critic.review_of(each.seen, each.proposals).replies for each in examples],
    }
    for ranker, ranked in rankings.items():
        surest_first = sorted(zip(ranked, examples, strict=True), key=lambda pair: -pair[0].candidates[0][1])
        good = [replies.best not in each.labelled.bad for replies, each in surest_first]
        exact = [replies.best in each.labelled.exact for replies, each in surest_first]
        shares = good, exact, good[: round(SUREST * len(good))]
        yield [ranker, str(len(good)), *(f"{fmean(share):.1%}" for share in shares)]
