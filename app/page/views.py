"""The explorer's views. Each takes a model and what was typed, and returns what its template shows."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import numpy as np

from app.page.models import Model
from app.serving.store import Store
from engine.catalog.item import Item
from engine.dialog import load_dialog_model
from engine.explorer import atlas, projection, sentences, words
from engine.explorer.hints import Hint, short
from engine.taxonomy import SLOTS
from engine.text import normalize
from engine.wording.names import item_name

NEIGHBOURS = 15
MOST_SUBWORDS = 16
ITEMS_FOUND = 12
ITEMS_MAPPED = 400

type Shown = dict[str, Any]


def neighbours(model: Model, word: str) -> Shown:
    embeddings, typed = model.embeddings, words.words_in(word)
    return {
        "word": " ".join(typed),
        "unseen": any(each not in embeddings.words for each in typed),
        "near": words.neighbours(embeddings, words.vector_of(embeddings, typed), NEIGHBOURS, typed),
        "shares": words.subword_shares(embeddings, typed)[:MOST_SUBWORDS],
    }


def arithmetic(model: Model, expression: str) -> Shown:
    terms = words.parse_sum(expression)
    vector = words.sum_of(model.embeddings, terms)
    besides = [word for _, word in terms]
    return {"terms": terms, "near": words.neighbours(model.embeddings, vector, NEIGHBOURS, besides)}


def similarity(model: Model, first: str, second: str) -> Shown:
    embeddings = model.embeddings
    return {"pair": sentences.compare(embeddings, first, second), "variant": embeddings.variant}


def side_by_side(model: Model, word: str, other_model: Model, other_word: str) -> Shown:
    sides: list[Shown] = [
        neighbours(each, text) | {"model": each.embeddings}
        for each, text in ((model, word), (other_model, other_word))
    ]
    first, second = (dict(side["near"]) for side in sides)
    return {"sides": sides, "shared": first.keys() & second.keys()}


@lru_cache(maxsize=32)
def word_map(model: Model, seeds: str, method: str, dimensions: int, count: int) -> Shown:
    typed = words.words_in(seeds)
    found = words.surroundings(model.embeddings, typed, count)
    points = projection.METHODS[method](model.embeddings.vectors(list(found)), dimensions)
    marks = [{"label": word, "group": group, "strong": word in typed} for word, group in found.items()]
    return _map(points, marks, typed)


def axes(model: Model, things: str, pairs: str) -> Shown:
    embeddings, typed, ends = model.embeddings, words.words_in(things), words.parse_pairs(pairs)
    vectors = np.array([words.vector_of(embeddings, [word]) for word in typed])
    return _map(projection.on_axes(embeddings, vectors, ends), [{"label": word} for word in typed], axes=ends)


@lru_cache(maxsize=16)
def classes(root: Path | None, model: Model, method: str, dimensions: int) -> Shown:
    """The classes of the dialog model that is served, placed by this model's sentence vectors."""
    every = load_dialog_model(root, model.language).classes
    worded = [each for each in every if each.sentences]
    if not worded:
        raise Hint("nothing")
    acts = list(dict.fromkeys(each.act for each in worded))
    marks = [
        {
            "label": f"#{each.id} {each.tag or each.act}",
            "caption": each.sentences[0],
            "group": acts.index(each.act),
            "lines": each.sentences[:5],
        }
        for each in worded
    ]
    points = projection.METHODS[method](atlas.class_vectors(model.embeddings, worded), dimensions)
    return _map(points, marks, acts) | {"total": len(every)}


def catalogue(store: Store, slots: Sequence[str], model: Model, method: str, dimensions: int) -> Shown:
    """`slots` are the labels of `SLOTS`."""
    catalog = store.stylist.catalog
    items = atlas.sample(catalog, ITEMS_MAPPED)
    points = projection.METHODS[method](atlas.item_vectors(model.embeddings, catalog, items), dimensions)
    marks = [_card(item, model.language) | {"group": SLOTS.index(item.slot)} for item in items]
    return _map(points, marks, slots) | {"total": len(catalog)}


def search(store: Store, model: Model, phrase: str) -> Shown:
    if not normalize(short(phrase)):
        raise Hint("phrase")
    if not (found := store.stylist.search(phrase, model.language, ITEMS_FOUND)):
        raise Hint("nothing")
    cards = [_card(item, model.language) | {"score": score} for item, score in found]
    return {"cards": cards, "language": model.language}


def _card(item: Item, language: str) -> Shown:
    picture = item.listing.picture
    return {
        "label": item_name(item, language),
        "lines": [item.id],
        "photo": picture is not None,
        "picture": picture if isinstance(picture, str) else f"api/picture?{urlencode({'id': item.id})}",
    }


def _map(
    points: np.ndarray, marks: Sequence[Any], groups: Sequence[str] = (), axes: Sequence[tuple[str, str]] = ()
) -> Shown:
    """What `<point-map>` draws."""
    placed = [
        mark | {"at": at} for mark, at in zip(marks, points.astype(float).round(4).tolist(), strict=True)
    ]
    return {"chart": {"points": placed, "groups": list(groups), "axes": list(axes)}}
