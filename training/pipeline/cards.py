"""A model's card and learning curve."""

import json
from collections.abc import Mapping
from pathlib import Path

from engine.weights import DESCRIPTION
from training.pipeline.recipes import Stage, Step

CARD = "README.md"
CURVE = "learning-curve.csv"

_CARD = """\
# {part} ({language})

{basis}

## Data

| data | licence |
|---|---|
{data}

The weights are under CC BY-SA 4.0.

## Commands

`maepsi train all` ran these. DATA holds the corpora, and WORK is an empty folder.

```sh
{commands}
```

## Scores

{scores}

## Learning curve

The figures are in [{curve}]({curve}).

```mermaid
xychart-beta
  x-axis epoch {epochs}
  y-axis loss
  line {losses}
```
"""


def write_card(folder: Path, stage: Stage, outputs: Mapping[Step, Path]) -> None:
    """`outputs` holds what each step printed."""
    description = json.loads((folder / DESCRIPTION).read_bytes())
    curve = dict(enumerate((round(loss, 4) for loss in description["training"]["losses"]), 1))
    (folder / CURVE).write_text("epoch,loss\n" + "".join(f"{at},{loss}\n" for at, loss in curve.items()))
    data = [f"| {each.credit}: {each.source} | {each.licence} |" for each in stage.corpora]
    scores = [
        f"`maepsi {step.command}`\n\n{path.read_text('utf-8').strip()}"
        for step, path in outputs.items()
        if step.does("evaluate")
    ]
    scores += [f"Not scored on {each.credit}: DATA lacked it." for each in stage.unscored]
    card = _CARD.format(
        part=stage.part.capitalize(),
        language=stage.language,
        basis=f"Fingerprint: `{description['fingerprint']}`."
        if "fingerprint" in description
        else f"Runs on the embeddings `{description['embeddings']}`, whose card credits their data.",
        data="\n".join([*data, f"| {stage.own_data} | the project's own |"]),
        commands="\n".join(f"maepsi {step.command}" for step in stage.steps),
        scores="\n\n".join([*scores, f"The lowest loss was {min(curve.values())}."]),
        curve=CURVE,
        epochs=list(curve),
        losses=list(curve.values()),
    )
    (folder / CARD).write_text(card, encoding="utf-8")
