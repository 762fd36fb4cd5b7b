import dataclasses
import json
import shutil

import numpy as np
import pytest
import torch

from app.cli import main
from engine.catalog.loading import load_catalog
from engine.conversation import Turn
from engine.dialog import load_dialog_model
from engine.dialog.network import DialogNetwork
from engine.embeddings import Variant, load_embeddings, save_embeddings
from training.dialog import trainer
from training.dialog.corpus import read_dialogs
from training.dialog.examples import JointLoss
from training.dialog.presets import load_preset
from training.layers import tensors

REQUEST = Turn("user", "다음 주 돌잔치에 입고 갈 옷 골라 주세요")


def run(*arguments):
    return main([str(argument) for argument in arguments])


def best_sentence(model, turns):
    decision = model.decide(turns, [])
    return decision.rank(model.classes[decision.probabilities.argmax()].sentences)[0]


@pytest.fixture
def quickly(monkeypatch):
    """Options for a run that need only finish."""
    monkeypatch.setattr(trainer, "LEAST_BATCHES", 1)
    return "--lang", "ko", "--preset", "tiny", "--epochs", 1


@pytest.fixture(scope="module")
def own_embeddings(tmp_path_factory):
    """A folder of embeddings that are not the shipped ones, with attention and relative positions."""
    root = tmp_path_factory.mktemp("embeddings")
    save_embeddings(root, dataclasses.replace(load_embeddings(None, "ko"), variant=Variant("ESM", "S-REL")))
    return root


def test_the_model_learns_its_corpus_habit(habit_models, habit_question):
    model = load_dialog_model(habit_models, "ko")
    assert best_sentence(model, []) == "어서 오세요, 별빛 의상실입니다."
    assert best_sentence(model, [REQUEST]) == habit_question
    answered = [REQUEST, Turn("bot", habit_question), Turn("user", "전갈자리요")]
    assert model.decide(answered, []).act == "recommend"
    thanked = [*answered, Turn("bot", "골라 봤어요.", ("a", "b")), Turn("user", "좋네요 고마워요")]
    assert model.decide(thanked, []).act == "close"


def test_the_decoder_ranks_the_fitting_sentence_first(habit_models, habit_question):
    decision = load_dialog_model(habit_models, "ko").decide([REQUEST], [])
    assert decision.rank(["별이 함께하기를 바랍니다.", "처음 보는 문장", habit_question])[0] == habit_question


def test_explanations_and_waiting_are_in_no_class(habit_models):
    classes = load_dialog_model(habit_models, "ko").classes
    assert {(each.act, each.tag) for each in classes} == {
        ("greet", "INTRO"),
        ("ask", "ASK_STAR_SIGN"),
        ("recommend", ""),
        ("close", "CLOSING"),
    }
    assert sum(len(each.sentences) for each in classes) == 3


def test_training_leaves_only_the_model(habit_models):
    left = sorted(str(path.relative_to(habit_models)) for path in habit_models.rglob("*.*"))
    assert left == ["ko/dialog/model.json", "ko/dialog/weights.safetensors"]


def test_an_untagged_corpus_teaches_the_habit_too(tmp_path, habit_corpus, habit_question):
    dialogs = [[dataclasses.asdict(row.turn) for row in dialog] for dialog in read_dialogs([habit_corpus])]
    corpus = tmp_path / "logs.jsonl"
    corpus.write_text("\n".join(json.dumps({"turns": turns}) for turns in dialogs))
    options = "--lang", "ko", "--preset", "tiny", "--epochs", 2
    assert run("train", "dialog", *options, "--corpus", corpus, "--out", tmp_path) == 0
    model = load_dialog_model(tmp_path, "ko")
    assert model.decide([REQUEST], []).act == "say"
    assert best_sentence(model, [REQUEST]) == habit_question


def test_the_output_holds_the_embeddings_that_it_needs(tmp_path, habit_corpus, own_embeddings, quickly):
    source, out = shutil.copytree(own_embeddings, tmp_path / "source"), tmp_path / "out"
    options = "--corpus", habit_corpus, "--models", source, "--out", out, "--input", "SW-Train"
    assert run("train", "dialog", *quickly, *options) == 0
    shutil.rmtree(source)
    assert str(load_dialog_model(out, "ko").reader.embeddings.variant) == "ESM.S-REL.CV"


def test_other_embeddings_in_the_output_are_not_overwritten(
    tmp_path, habit_corpus, own_embeddings, quickly, capsys
):
    save_embeddings(tmp_path, dataclasses.replace(load_embeddings(None, "ko"), variant=Variant("ESM", "S")))
    options = "--corpus", habit_corpus, "--models", own_embeddings, "--out", tmp_path
    assert run("train", "dialog", *quickly, *options) == 2
    assert "holds other embeddings" in capsys.readouterr().err
    assert str(load_embeddings(tmp_path, "ko").variant) == "ESM.S.CV"


def test_the_same_seed_gives_the_same_model(tmp_path, habit_corpus, quickly):
    for name, seed in [("a", 1), ("b", 1), ("c", 2)]:
        assert (
            run(
                "train",
                "dialog",
                *quickly,
                "--corpus",
                habit_corpus,
                "--out",
                tmp_path / name,
                "--seed",
                seed,
            )
            == 0
        )
    a, b, c = ((tmp_path / name / "ko/dialog/weights.safetensors").read_bytes() for name in "abc")
    assert a == b != c


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("", "no stylist's turn"),
        ("0\t<US>\t안녕하세요\n1\t<CO>\t잠시만요\tWAIT\n", "no stylist's turn"),
        ("0\t<US>\t服を選んでください\n1\t<CO>\tはい\n", "--lang ja"),
    ],
)
def test_a_corpus_that_can_teach_nothing_is_refused(tmp_path, rows, complaint, quickly, capsys):
    (corpus := tmp_path / "ddata.txt").write_text(rows, encoding="utf-8")
    assert run("train", "dialog", *quickly, "--corpus", corpus, "--out", tmp_path / "out") == 2
    assert complaint in capsys.readouterr().err


def test_one_dialog_with_unknown_items_is_enough(tmp_path, quickly, capsys):
    (corpus := tmp_path / "ddata.txt").write_text("0\t<US>\t옷 주세요\n1\t<AC>\tXX-1\n", encoding="utf-8")
    assert run("train", "dialog", *quickly, "--corpus", corpus, "--out", tmp_path) == 0
    assert "XX-1" in capsys.readouterr().err
    assert load_dialog_model(tmp_path, "ko").decide([REQUEST], []).act == "recommend"


@pytest.mark.parametrize("input_", ["SW", "W", "SW-Train", "W-Train"])
def test_the_joint_loss_reaches_every_part(habit_corpus, own_embeddings, input_):
    preset = load_preset("paper", hidden=8, input=input_)
    dialogs = read_dialogs([habit_corpus])[:3]
    lesson = trainer.prepare(dialogs, load_catalog(), load_embeddings(own_embeddings, "ko"), preset)
    loss = JointLoss(lesson.new_network(0)).eval()
    loss(lesson.data.collate(lesson.data.validation)).backward()
    learning = {name: each for name, each in loss.layers.named_parameters() if each.requires_grad}
    assert [name for name, each in learning.items() if not each.grad.any()] == []
    tuned = {"offsets", "relative"} & learning.keys()
    assert len(tuned) == (2 if input_.endswith("Train") else 0)
    assert lesson.reader.collate([lesson.reader.context([Turn("user", "자동차")], [])]).vectors.any() == (
        input_.startswith("SW")
    )


@pytest.mark.parametrize("changes", [{}, {"input": "SW-Train", "layers": 3, "lexicon": False}])
def test_serving_computes_what_training_does(habit_corpus, own_embeddings, changes, as_served):
    dialogs, preset = read_dialogs([habit_corpus])[:3], load_preset(hidden=8, **changes)
    lesson = trainer.prepare(dialogs, load_catalog(), load_embeddings(own_embeddings, "ko"), preset)
    trained = lesson.new_network(0)
    served = DialogNetwork(as_served(trained.layers), lesson.reader, len(lesson.classes))
    example = next(each for each in lesson.data.validation if each.context.facts and each.response)
    batch = lesson.reader.collate([example.context]), np.array([example.response])

    def results(network, contexts, responses):
        encoded = network.encode(contexts)
        return [*network.head(encoded.state).tolist()[0], network.log_likelihood(encoded, responses).item()]

    assert results(served, *batch) == pytest.approx(results(trained, *tensors(batch)), abs=1e-3)


def test_padding_changes_no_example(habit_corpus, own_embeddings):
    dialogs = read_dialogs([habit_corpus])[:3]
    lesson = trainer.prepare(
        dialogs, load_catalog(), load_embeddings(own_embeddings, "ko"), load_preset("tiny")
    )
    loss, examples = JointLoss(lesson.new_network(0)).eval(), lesson.data.validation
    apart = torch.stack([loss(lesson.data.collate([example])) for example in examples]).mean()
    torch.testing.assert_close(loss(lesson.data.collate(examples)), apart)


def test_evaluation_sets_the_model_beside_its_baselines(habit_models, habit_corpus, capsys):
    options = "--lang", "ko", "--corpus", habit_corpus, "--baselines", habit_corpus, "--models", habit_models
    assert run("evaluate", "dialog", *options) == 0
    rows = [line.strip("| ").split(" | ") for line in capsys.readouterr().out.splitlines()[3:]]
    scores = {name: float(overall.rstrip("%")) for name, overall, *_ in rows}
    assert scores["majority"] < 60 < 90 < min(scores["TF-IDF"], scores["dialog model"])


def test_table_four_has_a_row_for_each_embedding(habit_corpus, own_embeddings, quickly, capsys):
    options = "--corpus", habit_corpus, "--test", habit_corpus, "--models", own_embeddings, "--runs", 1
    assert run("evaluate", "dialog-inputs", *quickly, *options) == 0
    header, _, row = capsys.readouterr().out.splitlines()
    assert header == "|  | SW | W-Train | SW-Train |"
    assert row.startswith("| ESM.S-REL.CV |") and row.count("%") == 3


def test_the_benchmark_times_both_loops(habit_corpus, habit_models, capsys):
    options = "--corpus", habit_corpus, "--models", habit_models, "--preset", "tiny", "--batches", 2
    assert run("bench", "dialog", "--lang", "ko", *options) == 0
    output = capsys.readouterr().out
    assert all(row in output for row in ("| plain", "| maepsi", "| decide"))
