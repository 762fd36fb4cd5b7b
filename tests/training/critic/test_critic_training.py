import json

import pytest

from app.cli import main
from engine.critic import KINDS, load_critic
from engine.generator import load_generator

NEWS = [
    "합격했어",
    "감기 걸렸어",
    "여행 갈 거야",
    "내일 시험이야",
    "비가 와",
    "넘어졌어ㅋㅋ",
    "뭐 해?",
    "안녕",
]


def corpus_with(tmp_path, messages):
    path = tmp_path / "labels.jsonl"
    path.write_text("".join(json.dumps(each) + "\n" for each in messages), encoding="utf-8")
    return ["critic", "--lang=ko", f"--corpus={path}"]


def situations(tmp_path):
    path = tmp_path / "situations.yaml"
    topics = [
        {"topic": "cold", "say": ["너무 추워", "손이 얼었어"], "reply": ["몸 좀 녹이세요."]},
        {"topic": "hot", "say": ["너무 더워"], "reply": ["시원한 데서 쉬세요."]},
    ]
    path.write_text(json.dumps(topics), encoding="utf-8")
    return f"--situations={path}"


def test_a_critic_learns_to_prefer_what_its_labels_do(tmp_path, capsys):
    generator, messages = load_generator(None, "ko"), [{"say": "키 커 보이게 해줘", "kind": "request"}]
    for text, kind in zip(NEWS, KINDS[:-1], strict=True):
        *others, last = [reply for reply, _ in generator.small_talk(text).candidates][:4]
        messages.append({"say": text, "kind": kind, "exact": [last], "bad": others})
    command, out = corpus_with(tmp_path, messages * 9), tmp_path / "models"
    assert main(["train", *command, situations(tmp_path), f"--out={out}"]) == 0
    assert load_critic(out, "ko").read(NEWS[2]).kind == "plan"
    capsys.readouterr()

    assert main(["evaluate", *command, f"--models={out}"]) == 0
    by_generator, by_critic = (row.split(" | ")[2] for row in capsys.readouterr().out.splitlines()[2:])
    assert (by_generator, by_critic) == ("0.0%", "100.0%")


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([{"say": "안녕", "kind": "hello"}], "message 1, at ['kind'"),
        ([{"say": "안녕", "kind": "request"}], "good, bad"),
        ([{"say": "안녕", "kind": kind, "bad": ["할 수 없는 말"]} for kind in KINDS], "both good and bad"),
    ],
)
def test_a_corpus_that_cannot_teach_is_refused(tmp_path, capsys, messages, cause):
    assert (
        main(
            ["train", *corpus_with(tmp_path, messages), situations(tmp_path), f"--out={tmp_path / 'models'}"]
        )
        == 2
    )
    assert cause in capsys.readouterr().err
