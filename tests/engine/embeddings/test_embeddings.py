import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from engine.embeddings import Embeddings, Variant, load_embeddings, save_embeddings
from engine.embeddings.subwords import Subwords, subwords_of
from engine.embeddings.variants import ENCODERS
from engine.errors import MaepsiError
from engine.weights import from_six_bits, in_six_bits


def tiny(variant="WSM.N"):
    table = np.eye(4, dtype=np.float32)
    subwords = Subwords(["<치마>", "치마", "<를>", "<신발>"], 2, 4)
    words, counts, scales = ["치마", "를", "신발"], np.array([3, 2, 1]), np.ones((4, 1), np.float32)
    relative = np.ones((2, 3, 4), np.float32)
    return Embeddings("ko", "mecab", Variant.parse(variant), words, counts, subwords, table, scales, relative)


def test_subwords_are_the_whole_word_and_its_runs_of_syllables():
    assert set(subwords_of("치마", 2, 4)) == {"<치마>", "<치", "치마", "마>", "<치마", "치마>"}
    assert set(subwords_of("옷", 1, 4)) == {"<옷>", "<옷", "옷>", "옷"}


def test_an_unseen_word_is_the_sum_of_the_subwords_that_it_has():
    assert tiny().vectors(["치마", "주름치마", "모자"]).tolist() == [[1, 1, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]


def test_wsm_averages_morphemes_and_esm_averages_eojeols():
    np.testing.assert_allclose(tiny("WSM.N").embed(["치마를 신발"])[0], np.array([1, 1, 1, 1]) / 3)
    np.testing.assert_allclose(tiny("ESM.N").embed(["치마를 신발"])[0], np.array([1, 1, 0.5, 1]) / 2)


@pytest.mark.parametrize(("encoder", "notices"), [(name, name.startswith("S-")) for name in ENCODERS])
def test_only_attention_with_positions_notices_word_order(encoder, notices):
    relative = np.random.default_rng(0).normal(size=(2, 3, 4)).astype(np.float32)
    one, other = replace(tiny(f"WSM.{encoder}"), relative=relative).embed(["치마 신발", "신발 치마"])
    assert np.allclose(one, other, atol=1e-6) != notices


@pytest.mark.parametrize("encoder", ENCODERS)
def test_padding_does_not_change_a_sentence(encoder):
    random = np.random.default_rng(0)
    encode = replace(tiny(f"WSM.{encoder}"), relative=random.normal(size=(2, 3, 4))).encoder()
    words, mask = random.normal(size=(1, 6, 4)), np.arange(6)[None] < 4
    np.testing.assert_allclose(encode(words, mask)[:, :4], encode(words[:, :4], mask[:, :4]))


def test_an_unknown_variant_is_refused_with_an_example():
    with pytest.raises(MaepsiError, match=r"WSM\.S-REL\.IV"):
        Variant.parse("WSM.REL")


def test_a_fingerprint_finds_its_model_in_the_folder_or_among_the_shipped(tmp_path):
    save_embeddings(tmp_path, tiny())
    own, shipped = load_embeddings(tmp_path, "ko"), load_embeddings(None, "ko")
    assert own.words == ["치마", "를", "신발"]
    assert load_embeddings(tmp_path, "ko", own.fingerprint) is own
    assert load_embeddings(tmp_path, "ko", shipped.fingerprint) is shipped
    with pytest.raises(MaepsiError, match="fingerprint feed"):
        load_embeddings(tmp_path, "ko", "feed")


@given(arrays(np.int8, array_shapes(min_dims=2, max_dims=2), elements=st.integers(-124, 124)))
def test_six_bits_keep_each_number_to_the_nearest_four(codes):
    packed = in_six_bits(codes)
    assert packed.nbytes <= 0.75 * codes.nbytes + 3
    assert np.abs(from_six_bits(packed, codes.shape).astype(int) - codes).max() <= 2


def test_other_weights_have_another_fingerprint(tmp_path):
    save_embeddings(tmp_path / "a", tiny())
    save_embeddings(tmp_path / "b", replace(tiny(), codes=2 * tiny().codes))
    assert (
        load_embeddings(tmp_path / "a", "ko").fingerprint != load_embeddings(tmp_path / "b", "ko").fingerprint
    )


@pytest.mark.parametrize(
    ("language", "text", "near", "far"),
    [
        ("ko", "슬랙스", "바지", "대통령"),
        ("ko", "하객", "결혼식", "운동화"),
        ("ko", "오늘은 날씨가 너무 추워요", "바깥 기온이 많이 쌀쌀하네요", "회의 자료를 미리 보내 주세요"),
        ("ja", "デニム", "ジーンズ", "将軍"),
        ("ja", "犬が公園を走っています。", "子犬が芝生を駆け回る。", "男性が台所で料理をしています。"),
    ],
)
def test_the_shipped_models_put_like_beside_like(language, text, near, far):
    vectors = load_embeddings(None, language).embed([text, near, far])
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2]


@pytest.mark.parametrize(("language", "word"), [("ko", "블라우스"), ("ja", "カーディガン")])
def test_a_word_is_its_own_nearest_by_either_kind_of_vector(language, word):
    model = load_embeddings(None, language)
    for vector in model.vectors([word])[0], model.embed([word])[0]:
        found = model.nearest(vector, 3)
        assert found[0][0] == word
        assert found[0][1] > found[1][1] >= found[2][1]


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=30), st.sampled_from(["ko", "ja"]))
def test_any_text_gets_a_unit_vector_or_zero(text, language):
    length = np.linalg.norm(load_embeddings(None, language).embed([text]))
    assert length == 0 or length == pytest.approx(1, abs=1e-4)


def test_the_shipped_models_embed_without_torch():
    code = (
        "import sys, engine.embeddings as e; e.load_embeddings(None, 'ja').embed(['靴']); print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "torch" not in modules.split()
