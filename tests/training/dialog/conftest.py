"""A small corpus whose stylist has a habit that ours lacks, and a model trained on it."""

import random

import pytest

from app.cli import main
from engine.catalog.loading import load_catalog

OCCASIONS = ["결혼식", "면접", "소개팅", "캠핑", "졸업식", "출근", "여행", "동창회", "데이트", "운동"]
REQUESTS = [
    "{}에 입을 옷 추천해 주세요.",
    "{} 코디 보여줘",
    "내일 {} 있는데 뭐 입지?",
    "{} 갈 때 입을 옷이 필요해요",
]
SIGNS = ["물병자리예요.", "사자자리요", "저는 처녀자리입니다.", "잘 몰라요", "양자리"]
COMPLAINTS = ["신발이 별로예요.", "다른 걸로 보여주세요.", "상의를 바꿔 주세요", "색이 마음에 안 들어요."]
THANKS = ["좋네요, 감사합니다.", "마음에 들어요. 고마워요!", "이걸로 할게요."]


@pytest.fixture(scope="session")
def habit_question():
    """What this stylist always asks first."""
    return "먼저 별자리가 어떻게 되세요?"


@pytest.fixture(scope="session")
def habit_corpus(tmp_path_factory, habit_question):
    """60 dialogs in the format and encoding of ddata.txt, over the demo catalogue."""
    catalog, draw = load_catalog(), random.Random(0)

    def showing():
        ids = [catalog.items[draw.choice(catalog.on_sale[slot])].id for slot in ("top", "bottom", "shoes")]
        return [
            ("CO", "잠시만 기다려 주세요.", "WAIT"),
            ("AC", " ".join(ids), ""),
            ("CO", "허리가 들어간 디자인입니다.", "EXP_RES_DESCRIPTION;EXP_RES_ETC"),
            ("CO", "마음에 드세요?", "CONFIRM_SATISFACTION"),
        ]

    def dialog():
        yield "CO", "어서 오세요, 별빛 의상실입니다.", "INTRO"
        yield "US", draw.choice(REQUESTS).format(draw.choice(OCCASIONS)), ""
        yield "CO", habit_question, "ASK_STAR_SIGN"
        yield "US", draw.choice(SIGNS), ""
        yield from showing()
        for _ in range(draw.randrange(3)):
            yield "US", draw.choice(COMPLAINTS), "USER_FAIL"
            yield from showing()
        yield "US", draw.choice(THANKS), "USER_SUCCESS"
        yield "CO", "별이 함께하기를 바랍니다.", "CLOSING"

    rows = [
        f"{n}\t<{who}>\t{text}\t{tags}\n" for _ in range(60) for n, (who, text, tags) in enumerate(dialog())
    ]
    path = tmp_path_factory.mktemp("corpus") / "ddata.txt"
    path.write_text("".join(rows), encoding="cp949")
    return path


@pytest.fixture(scope="session")
def habit_models(tmp_path_factory, habit_corpus):
    """The folder to give to `--models`."""
    out = tmp_path_factory.mktemp("models")
    arguments = ["--lang", "ko", "--corpus", str(habit_corpus), "--out", str(out), "--epochs", "2"]
    assert main(["train", "dialog", *arguments]) == 0
    return out
