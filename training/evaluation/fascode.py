"""Ranking and retrieval on FASCODE's test dialogs."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from scipy.stats import sem, weightedtau

from engine.conversation import Turn
from engine.errors import MaepsiError
from engine.stylist import Stylist

DIALOGS = "ac_eval_t1.dev"
OFFERED = 10


@dataclass
class Dialog:
    turns: list[Turn] = field(default_factory=list)
    outfits: list[list[str]] = field(default_factory=list)
    """The best first."""


@dataclass(frozen=True)
class Scores:
    dialogs: int
    tau: float
    """The mean weighted tau between the true order of a dialog's outfits and ours."""
    tau_error: float
    recall: float
    """The share of the best outfits' items that are among the ten we offer in their slot."""


def read_dialogs(path: Path) -> list[Dialog]:
    try:
        text = path.read_text("cp949")
    except UnicodeDecodeError as error:
        raise MaepsiError(f"{path} is not cp949 text. Use {DIALOGS} as ETRI publishes it.") from error
    dialogs = [Dialog()]
    for number, line in enumerate(text.split("\n"), start=1):
        match line.split():
            case [";", *_]:
                dialogs.append(Dialog())
            case ["US" | "CO" as speaker, *words]:
                dialogs[-1].turns.append(Turn("user" if speaker == "US" else "bot", " ".join(words)))
            case ["R1" | "R2" | "R3", *ids]:
                dialogs[-1].outfits.append(ids)
            case [_, *_]:
                raise MaepsiError(
                    f"{path}, line {number} starts with none of ; US CO R1 R2 R3. Name {DIALOGS}."
                )
    ranked = [dialog for dialog in dialogs if len(dialog.outfits) > 1]
    if len(ranked) < 2:
        raise MaepsiError(f"{path} has fewer than two dialogs with ranked outfits. Name {DIALOGS}.")
    return ranked


def evaluate(stylist: Stylist, dialogs: Sequence[Dialog]) -> Scores:
    chance, taus, found = random.Random(0), [], []
    for dialog in dialogs:
        places = range(len(dialog.outfits))
        shuffled = chance.sample(places, len(places))  # so that a tie earns nothing
        result = stylist.recommend(dialog.turns, [dialog.outfits[place] for place in shuffled], OFFERED)
        ours = [shuffled[at] for at in result.ranking]
        taus.append(weightedtau([-place for place in places], [-ours.index(place) for place in places])[0])
        offered = {item for items in result.best.values() for item in items}
        found += [item in offered for item in dialog.outfits[0]]
    return Scores(len(dialogs), fmean(taus), float(sem(taus)), fmean(found))
