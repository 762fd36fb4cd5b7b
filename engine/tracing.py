"""How a reply was made, for people to read."""

from typing import Any

import numpy as np

from engine.dialog import Decision, DialogModel, ResponseClass
from engine.generator import Generated
from engine.masking import Choice

SHOWN = 5


def dialog_trace(model: DialogModel, decision: Decision, choice: Choice) -> dict[str, Any]:
    def described(each: ResponseClass) -> dict[str, Any]:
        probability = round(float(decision.probabilities[each.id]), 4)
        return {"class": each.id, "act": each.act, "tag": each.tag, "probability": probability}

    top = [model.classes[at] for at in np.argsort(-decision.probabilities, kind="stable")[:SHOWN]]
    supplied = {"class": None, "act": choice.act, "tag": "", "probability": 0.0}
    return (described(choice.response_class) if choice.response_class else supplied) | {
        "top": [described(each) | {"sentence": next(iter(each.sentences), "")} for each in top],
        "masked": choice.masked,
        "attended": [{"id": item_id, "weight": round(weight, 4)} for item_id, weight in decision.attended],
    }


def generator_trace(generated: Generated, line: str | None) -> dict[str, Any]:
    return {
        "source": "generator" if line else "written",
        "candidates": [[text, round(score, 3)] for text, score in generated.candidates[:SHOWN]],
    }
