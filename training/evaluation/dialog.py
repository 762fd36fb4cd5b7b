"""How often a dialog model chooses the corpus's act, before any masking, beside two baselines."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC

from engine.catalog.catalog import Catalog
from engine.dialog import DialogModel
from engine.dialog.history import Role
from engine.errors import MaepsiError
from training.dialog.corpus import Dialog
from training.dialog.examples import items_on_show
from training.dialog.responses import Exchange, exchanges


def replies(dialogs: Sequence[Dialog]) -> list[Exchange]:
    """The turns that are scored. The opening greeting is not, as nothing could get it wrong."""
    found = [each for dialog in dialogs for each in exchanges(dialog) if each.history]
    if not found:
        raise MaepsiError("The corpus has no stylist's turn that follows a user's, so nothing can be scored.")
    return found


def act_accuracy(
    model: DialogModel, test: Sequence[Exchange], catalog: Catalog, training: Sequence[Exchange] = ()
) -> list[list[str]]:
    """A table of accuracy over all turns, and recall of each act. `training` adds the baselines."""
    guesses: dict[str, Sequence[str]] = {}
    if training:
        commonest = Counter(each.response.act for each in training).most_common(1)[0][0]
        guesses = {"majority": [commonest] * len(test), "TF-IDF": _tf_idf(model, training, test)}
    guesses["dialog model"] = [
        model.decide(each.history, items_on_show(each.history, catalog)).act for each in test
    ]
    truth = np.array([each.response.act for each in test])
    parts = {"all": np.ones(len(truth), bool)} | {
        act: truth == act for act, _ in Counter(truth).most_common()
    }
    return [
        ["", *parts],
        ["turns", *(str(part.sum()) for part in parts.values())],
        *(
            [name, *(f"{np.mean((truth == guess)[part]):.1%}" for part in parts.values())]
            for name, guess in guesses.items()
        ),
    ]


def _tf_idf(model: DialogModel, training: Sequence[Exchange], test: Sequence[Exchange]) -> Sequence[str]:
    """A linear SVM on the last message's character n-grams, and on all that the model reads."""

    def history(exchange: Exchange) -> list[str]:
        tokens = model.reader.context(exchange.history, []).tokens
        marks = [token.role.name for token in tokens if token.role >= Role.BOT_SAID]
        words = [f"{token.role.name} {token.word}" for token in tokens]
        latest = takewhile(lambda token: token.role < Role.BOT_SAID, reversed(tokens))
        words += [concept for token in tokens for concept in token.concepts]
        words += [f"latest {concept}" for token in latest for concept in token.concepts]
        return [*words, *(f"last {' '.join(marks[-count:])}" for count in (1, 2, 3))]

    features = make_union(
        TfidfVectorizer(analyzer="char", ngram_range=(1, 3), preprocessor=lambda each: each.history[-1].text),
        TfidfVectorizer(analyzer=history),
    )
    acts = [each.response.act for each in training]
    if len(set(acts)) == 1:
        return acts[:1] * len(test)
    return make_pipeline(features, LinearSVC(random_state=0)).fit(training, acts).predict(test)
