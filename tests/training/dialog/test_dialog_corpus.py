import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.conversation import Turn
from engine.embeddings import load_embeddings
from engine.errors import MaepsiError
from training.dialog.clustering import Clustering, cluster
from training.dialog.corpus import Row, read_dialogs
from training.dialog.responses import Response, exchanges

DDATA = (
    "0 \t<CO> \t어서 오세요. 무엇을 도와드릴까요? \tINTRO\r\n"
    "1\t<US>\t치마 보여 주세요\r\n"
    "2\t<AC>\tSK-001  SE-002\t\r\n"
    "\r\n"
    "0\t<US>\t안녕하세요\tNONE;HELP\r\n"
)


def bot(text, *tags, outfit=()):
    return Row(Turn("bot", text, outfit), tags)


def read(tmp_path, content, name="corpus.txt"):
    (tmp_path / name).write_bytes(content)
    return read_dialogs([tmp_path / name])


@pytest.mark.parametrize("encoding", ["cp949", "utf-8", "utf-8-sig", "utf-16"])
def test_ddata_is_read_in_any_usual_encoding(tmp_path, encoding):
    assert read(tmp_path, DDATA.encode(encoding)) == [
        [
            bot("어서 오세요. 무엇을 도와드릴까요?", "INTRO"),
            Row(Turn("user", "치마 보여 주세요")),
            bot("", outfit=("SK-001", "SE-002")),
        ],
        [Row(Turn("user", "안녕하세요"), ("NONE", "HELP"))],
    ]


def test_packed_json_lines_need_no_tags(tmp_path):
    turns = [
        {"speaker": "user", "text": "服"},
        {"speaker": "bot", "text": "はい", "outfit": ["1"], "tags": None},
    ]
    content = gzip.compress(json.dumps({"id": 7, "turns": turns}, ensure_ascii=False).encode())
    assert read(tmp_path, content, "logs.gz") == [[Row(Turn("user", "服")), bot("はい", outfit=("1",))]]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("0\t<US>\thello\n\n1 <CO> hello", "line 3: expected 3 or 4 fields and found 1"),
        ("0\t<US>\thello\nx\t<CO>\thello", "line 2: 'x' is not a turn number"),
        ("0\t<ME>\thello", "line 1: '<ME>' is not a speaker"),
        ("0\t<AC>\t", "line 1: <AC> names no item"),
        ('{"turns": []}\n{"turns": [', "line 2: Invalid JSON"),
        ('{"turns": [{"speaker": "shop", "text": ""}]}', "line 1: turns.0.speaker: Input should be"),
    ],
)
def test_a_malformed_line_is_named(tmp_path, content, complaint):
    with pytest.raises(MaepsiError, match=f"corpus.txt, {complaint}"):
        read(tmp_path, content.encode())


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(["0", "1", "\t", "\n", "<CO>", "<AC>", "{", '"turns"', "옷", "²", "\0"])))
def test_any_text_is_read_or_refused_clearly(tmp_path_factory, pieces):
    try:
        dialogs = read(tmp_path_factory.getbasetemp(), "".join(pieces).encode())
    except MaepsiError as error:
        assert "corpus.txt" in str(error)
    else:
        assert all(dialogs)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([bot("wait", "WAIT"), bot("", outfit=("1",)), bot("ok?", "CONFIRM_SHOW")], Response("recommend")),
        ([bot("this?", "SUGGEST_TYPE", outfit=("1",))], Response("recommend")),
        (
            [bot("It is wool.", "EXP_RES_MATERIAL"), bot("Red?", "ASK_COLOR")],
            Response("ask", "ASK_COLOR", "Red?"),
        ),
        ([bot("Hi.", "INTRO"), bot("Red?", "NONE", "ASK_COLOR")], Response("ask", "ASK_COLOR", "Hi. Red?")),
        (
            [bot("Red?", "SUGGEST_COLOR"), bot("Tell me.")],
            Response("suggest", "SUGGEST_COLOR", "Red? Tell me."),
        ),
        ([bot("It is 5,000.", "ANSWER"), bot("More?", "ASK_ETC")], Response("answer", "ANSWER")),
        ([bot("Sure?", "WAIT", "CONFIRM_SHOW")], Response("say", "CONFIRM_SHOW", "Sure?")),
        ([bot("Well.", "NONE")], Response("say", "", "Well.")),
        (
            [bot("wait", "WAIT"), bot("Like this wool?", "EXP_RES_ETC", "CONFIRM_SATISFACTION"), bot(" ")],
            None,
        ),
    ],
)
def test_the_stylists_rows_make_one_response(rows, expected):
    found = [each.response for each in exchanges([Row(Turn("user", "hello")), *rows])]
    assert found == ([expected] if expected else [])


def test_a_question_in_the_opening_is_part_of_the_greeting():
    (opening,) = exchanges([bot("Hi.", "INTRO"), bot("Your sign?", "ASK_SIGN")])
    assert (opening.history, opening.response) == ([], Response("greet", "INTRO", "Hi. Your sign?"))


def test_classes_grow_with_the_corpus_and_never_mix_tags():
    colours = ["빨간", "파란", "검은", "하얀", "노란", "밝은", "어두운", "화사한"]
    texts = [
        f"{colour} {thing} 어떠세요?"
        for colour in colours
        for thing in ["치마", "바지", "코트", "구두", "모자"]
    ]
    responses = [Response(act, tag, text) for act, tag in [("ask", "ASK_A"), ("say", "")] for text in texts]
    embeddings, most = load_embeddings(None, "ko"), Clustering(classes=20, subspaces=4, bits=8)
    few, _ = cluster(responses, embeddings, most, seed=0)
    many, labels = cluster(responses * 50, embeddings, most, seed=0)
    assert 2 < len(few) <= 4 and 10 < len(many) <= 20
    for response in responses:
        home = many[labels[response]]
        assert (home.act, home.tag) == (response.act, response.tag) and response.sentence in home.sentences
    assert cluster(responses * 50, embeddings, most, seed=0)[0] == many
