import io
import json

import numpy as np
import pytest
import torch

from app.cli import main
from engine.embeddings import load_embeddings
from engine.generator import load_generator, save_generator
from engine.generator.network import Network
from engine.generator.reader import Utterance, batch_of
from engine.generator.settings import Task
from engine.generator.words import GO
from training.evaluation.generator import compare, distinct, generic_share, hold_out
from training.generator.corpus import Situation
from training.generator.judging import fit_judge
from training.generator.presets import compared_presets, load_preset
from training.generator.trainer import Material, learn
from training.layers import LearningLayers, tensors

TALK = {
    "우산을 챙기세요.": [
        "비가 와",
        "비가 많이 오네",
        "밖에 비 온다",
        "소나기처럼 비가 내려",
        "비 오는 날이야",
    ],
    "푹 쉬세요!": ["피곤해", "너무 피곤하다", "오늘 지쳤어", "몸이 피곤하네", "완전 지친다"],
}
SITUATIONS = [Situation(Task.SMALL_TALK, tuple(said), (reply,)) for reply, said in TALK.items()]
SMALL = {"layers": 1, "hidden": 32, "batch": 8, "min_count": 1, "rate": 0.02, "longest": 8}


@pytest.fixture(autouse=True)
def one_thread():
    """On a busy machine, threads that wait for each other make tiny steps many times slower."""
    torch.set_num_threads(1)


def test_a_trained_model_answers_as_its_corpus_does(tmp_path, monkeypatch, capsys):
    dialogs = [{"turns": [{"text": text}, {"text": reply}]} for reply, said in TALK.items() for text in said]
    (corpus := tmp_path / "chat.jsonl").write_text("\n".join(map(json.dumps, dialogs)))
    out = str(tmp_path / "models")
    assert (
        main(["train", "generator", "--lang", "ko", "--corpus", str(corpus), "--out", out, "--epochs", "1"])
        == 0
    )
    capsys.readouterr()
    monkeypatch.setattr("sys.stdin", io.StringIO("비가 또 오네요\n요즘 피곤해요\n"))
    assert main(["generate", "--lang", "ko", "--models", out]) == 0
    assert capsys.readouterr().out.splitlines() == list(TALK)
    assert load_generator(tmp_path / "models", "ko").opening("코디 보여 줘").text is None


@pytest.mark.parametrize("name", ["paper", "one-hot"])
def test_the_papers_models_are_saved_and_never_pass_the_gate(name, tmp_path):
    model = learn(Material(SITUATIONS, load_embeddings(None, "ko")), load_preset(name, epochs=20, **SMALL))
    save_generator(tmp_path, model)
    generated = load_generator(tmp_path, "ko").small_talk("비가 와")
    assert (generated.best, generated.text) == ("우산을 챙기세요.", None)


def test_the_papers_model_knows_words_that_the_dialogs_never_had(tmp_path):
    (text := tmp_path / "text.txt").write_text("코끼리가 걷는다\n", encoding="utf-8")
    material = Material(SITUATIONS, load_embeddings(None, "ko"), [text])
    paper, baseline = (learn(material, load_preset(name, epochs=1, **SMALL)) for name in ("paper", "one-hot"))
    assert "코끼리" in set(paper.reader.vocabulary.words) - set(baseline.reader.vocabulary.words)
    assert paper.network.output(np.zeros((1, SMALL["hidden"]))).shape == (1, 128)


@pytest.mark.parametrize(("name", "ids", "dim"), [("default", (3, 4), 4), ("paper", 3, 0), ("one-hot", 3, 0)])
def test_serving_word_by_word_computes_what_training_does(name, ids, dim, as_served):
    random, settings = np.random.default_rng(0), load_preset(name, hidden=8).settings
    vectors = random.standard_normal((9, 4), np.float32)
    trained = Network(LearningLayers(), settings, vectors)
    served = Network(as_served(trained.layers), settings, vectors)
    said = Utterance(random.integers(9, size=ids), random.standard_normal((3, dim), np.float32), Task.OPENING)
    source, reply = batch_of([said]), np.array([[GO, 3, 4]])
    states, _ = trained.decode(tensors(reply), trained.encoder(tensors(source)))
    state = served.encoder(source)
    for word, expected in zip(reply[0], trained.output(states)[0].tolist(), strict=True):
        predicted, state = served.step(word[None], state)
        assert predicted[0].tolist() == pytest.approx(expected, abs=1e-5)


def test_the_judge_learns_a_situation_from_its_only_utterance():
    said = ["뷁쉙 왔어", "쀍뛝 왔어", "꿹퓕 왔어"]
    situations = [Situation(Task.SMALL_TALK, (text,), (f"{at}번이군요.",)) for at, text in enumerate(said)]
    judge = fit_judge(situations, np.ones((3, 2)), load_embeddings(None, "ko"), 0)
    assert [judge.scores(text).argmax() for text in said] == [0, 1, 2]


def test_an_unknown_preset_is_refused_with_the_known_ones(tmp_path, capsys):
    assert main(["train", "generator", "--lang", "ko", "--preset", "big", "--out", str(tmp_path)]) == 2
    assert "default, paper, one-hot" in capsys.readouterr().err


def test_the_comparison_scores_three_models_on_the_same_budget():
    presets = compared_presets(epochs=1, **SMALL)
    header, *rows = compare(Material(SITUATIONS, load_embeddings(None, "ko")), presets, 0)
    assert [row[0] for row in rows] == ["paper", "one-hot", "shipped recipe"]
    assert dict(zip(header, rows[-1], strict=True))["similarity"] == "1.000"
    assert len({(each.schedule.epochs, each.schedule.batch) for each in compared_presets().values()}) == 1


def test_held_out_utterances_are_not_learnt():
    kept, (held,) = hold_out(SITUATIONS, 0)
    learnt = [text for each in kept for text in each.utterances]
    assert len(learnt) == 9 and held.utterances[0] not in learnt
    assert held.utterances[0] in TALK[held.replies[0]]


def test_variety_is_counted_over_all_replies():
    replies = [["a", "b", "c"], ["a", "b"]]
    assert (distinct(replies, 1), distinct(replies, 2)) == (3 / 5, 2 / 3)
    assert generic_share(["네", "네", "네", "아니요"]) == 3 / 4
