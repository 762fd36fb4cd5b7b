import io
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.embeddings import Embeddings, Variant
from engine.embeddings.subwords import Subwords, subwords_of
from engine.embeddings.variants import sinusoids
from engine.explorer import projection, sentences, words
from engine.explorer.hints import Hint
from engine.explorer.projector import projector_files

WORDS = ["코트", "원피스", "여름", "겨울", "바지", "청바지", "=1", "치마"]


@pytest.fixture(scope="module")
def model():
    random = np.random.default_rng(0)
    names = list(dict.fromkeys(name for word in WORDS for name in subwords_of(word, 1, 3)))
    return Embeddings(
        "ko",
        "mecab",
        Variant(),
        WORDS,
        np.arange(len(WORDS), 0, -1),
        Subwords(names, 1, 3),
        random.normal(size=(len(names), 64)).astype(np.float32),
        random.uniform(0.1, 0.2, (len(names), 1)).astype(np.float32),
        random.normal(size=(2, 5, 64)).astype(np.float32),
    )


def test_a_misspelt_word_is_nearest_the_word_that_was_meant(model):
    assert words.neighbours(model, words.vector_of(model, ["원피쓰"]), 1, ())[0][0] == "원피스"


def test_a_word_is_not_its_own_neighbour(model):
    near = words.neighbours(model, words.vector_of(model, ["바지"]), 3, ["바지"])
    assert (len(near), near[0][0]) == (3, "청바지")


def test_the_shares_of_the_known_subwords_sum_to_one(model):
    shares = dict(words.subword_shares(model, ["원피쓰"]))
    assert shares["<원피쓰>"] is None
    assert sum(filter(None, shares.values())) == pytest.approx(1, abs=1e-5)


@given(st.lists(st.tuples(st.integers(-99, 99).filter(bool), st.sampled_from(WORDS)), min_size=1, max_size=6))
def test_a_sum_is_read_back_as_it_was_written(terms):
    assert words.parse_sum(" ".join(f"{weight / 4:+} * {word}" for weight, word in terms)) == [
        (weight / 4, word) for weight, word in terms
    ]


def test_a_sum_may_be_typed_in_full_width_and_keeps_long_vowels():
    assert words.parse_sum("コート－冬＋２×夏") == [(1, "コート"), (-1, "冬"), (2, "夏")]


@given(st.text() | st.text("코트여름+-*,~ 0.5()"))
def test_any_text_gives_a_result_or_a_hint(model, text):
    for use in (
        lambda: words.sum_of(model, words.parse_sum(text)),
        lambda: words.vector_of(model, words.words_in(text)),
        lambda: projection.on_axes(model, model.directions, words.parse_pairs(text)),
        lambda: sentences.compare(model, text, "코트").cosine,
    ):
        try:
            assert np.isfinite(use()).all()
        except Hint as hint:
            assert hint.kind != "nothing"


def test_a_map_has_its_seeds_and_then_their_neighbours(model):
    found = words.surroundings(model, ["바지", "겨울"], 3)
    assert found == {"바지": 0, "겨울": 1, "청바지": 0}


def test_an_axis_runs_from_its_first_word_to_its_second(model):
    pairs = words.parse_pairs("여름 - 겨울、바지 → 치마")
    summer, winter, skirt = projection.on_axes(model, model.vectors(["여름", "겨울", "치마"]), pairs)
    assert summer[0] < 0 < winter[0]
    assert skirt[1] > 0.5


@pytest.mark.parametrize("method", projection.METHODS.values())
def test_a_layout_keeps_clusters_apart_and_copes_with_one_point(method):
    random = np.random.default_rng(0)
    vectors = np.repeat(random.normal(size=(2, 16)), 10, axis=0) + random.normal(size=(20, 16)) / 20
    points = method(vectors, 2)
    distances = np.linalg.norm(points[:, None] - points, axis=2) + np.diag([np.inf] * 20)
    assert (distances.argmin(1) // 10 == np.arange(20) // 10).all()
    assert method(vectors[:1], 3).tolist() == [[0, 0, 0]]


@pytest.mark.parametrize("name", ["WSM.S", "WSM.S-SIN", "WSM.S-REL"])
def test_the_heat_map_shows_the_weights_that_the_encoder_applies(model, name):
    relative = model.relative * [[[1]], [[0]]]  # no relative values, so that the weights are all there is
    model = replace(model, variant=Variant.parse(name), relative=relative.astype(np.float32))
    vectors = model.vectors(WORDS)
    encoded = model.encoder()(vectors[None], np.ones((1, len(WORDS)), bool))
    placed = vectors + model.variant.sinusoidal * sinusoids(*vectors.shape)
    expected = (placed + sentences.attention(model, vectors) @ placed) / 2
    np.testing.assert_allclose(encoded[0], expected, atol=1e-5)


def test_the_projector_files_hold_every_vector_and_no_formula(model):
    files = zipfile.ZipFile(io.BytesIO(projector_files(model)))
    np.testing.assert_allclose(np.loadtxt(files.open("vectors.tsv")), model.vectors(WORDS), rtol=1e-3)
    rows = files.read("metadata.tsv").decode().splitlines()
    assert (rows[:2], rows[7], len(rows)) == (["word\tcount", "코트\t8"], "'=1\t2", len(WORDS) + 1)
