import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from app.cli import build_parser, main
from app.commands.pipeline import PARTS
from engine.catalog.loading import load_catalog
from engine.conversation import Turn
from engine.generator import load_generator
from engine.stylist import Stylist
from training.generator import trainer
from training.pipeline.recipes import plan

REQUESTS = {"ko": "치마 코디 그냥 보여주세요", "ja": "スカートのコーデをおまかせで見せて"}


def smoke(data, out, *options):
    return ["train", "all", f"--data={data}", f"--out={out}", "--preset=smoke", "--threads=1", *options]


def check_models(out, language):
    fingerprint = json.loads((out / language / "embeddings" / "model.json").read_bytes())["fingerprint"]
    for part in PARTS:
        folder = out / language / part
        card = (folder / "README.md").read_text("utf-8")
        assert fingerprint in card
        assert f"maepsi train {part} --lang {language}" in card
        assert str(out.parent) not in card
        assert (folder / "learning-curve.csv").read_text().startswith("epoch,loss\n1,")
    assert Stylist(load_catalog(), out).reply([Turn("user", REQUESTS[language])]).outfit
    assert load_generator(out, language).small_talk(REQUESTS[language]).best


def test_an_interrupted_build_harms_nothing_and_resumes(data, tmp_path, monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    out = tmp_path / "내 모델"
    (earlier := out / "ko" / "dialog" / "model.json").parent.mkdir(parents=True)
    earlier.write_text("an earlier model")
    with monkeypatch.context() as patch:
        patch.setattr(trainer, "learn", interrupt)
        assert main(smoke(data, out)) == 130
    assert list((out / "ko").rglob("*")) == [earlier.parent, earlier]
    assert earlier.read_text() == "an earlier model"
    capsys.readouterr()

    assert main(smoke(data, out)) == 0
    said = capsys.readouterr()
    assert "Already done: maepsi train dialog --lang ko" in said.err
    assert said.out.splitlines() == [str(out / language / part) for language in REQUESTS for part in PARTS]
    assert sorted(path.name for path in out.iterdir()) == ["ja", "ko", "replaced"]
    assert [path.read_text() for path in out.glob("replaced/*/ko/dialog/*")] == ["an earlier model"]
    for language in REQUESTS:
        check_models(out, language)
    assert "Not scored on WS353" in (out / "ko" / "embeddings" / "README.md").read_text("utf-8")

    assert main(smoke(data, out, "--only=embeddings")) == 2
    assert "may need the embeddings that this would replace" in capsys.readouterr().err


def test_two_processes_agree_with_one_and_train_every_model(data, tmp_path, monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", socket.if_indextoname(1))  # the loopback
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = ["--master-addr=127.0.0.1", f"--master-port={spare.getsockname()[1]}"]
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", *address]
    arguments = [Path(__file__).with_name("in_each_process.py"), *smoke(data, tmp_path / "out", "--lang=ko")]
    done = subprocess.run([*torchrun, *arguments], capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == [str(tmp_path / "out" / "ko" / part) for part in PARTS]
    check_models(tmp_path / "out", "ko")


def test_every_missing_corpus_is_named_before_any_training(data, tmp_path, capsys):
    for source in ("nsmc", "JMRD"):
        shutil.rmtree(data / source)
    assert main(smoke(data, tmp_path / "out")) == 2
    error = capsys.readouterr().err
    assert "github.com/e9t/nsmc" in error
    assert "github.com/ku-nlp/JMRD" in error
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("preset", ["default", "smoke"])
def test_the_command_line_takes_every_step(data, tmp_path, preset):
    steps = [step for stage in plan(data, preset, list(REQUESTS), PARTS) for step in stage.steps]
    parser = build_parser()
    assert all(parser.parse_args(step.arguments(data, tmp_path)).run for step in steps)


def test_a_plain_corpus_may_have_any_name(data, tmp_path):
    (path := data / "ko" / "wikipedia" / "kowiki [new] 1.txt").parent.mkdir(parents=True)
    path.touch()
    (stage,) = plan(data, "default", ["ko"], ["embeddings"])
    (step,) = [step for step in stage.steps if step.does("train embeddings")]
    assert str(path) in step.arguments(data, tmp_path)
