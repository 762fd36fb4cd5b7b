import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.cli import main
from training.evaluation.labelled import entities, read_entities

FEELINGS = {"정말 재미있다": 1, "최고의 명작": 1, "너무 지루하다": 0, "최악의 졸작": 0}
PLACES = ["서울", "부산", "제주도", "일본"]


def klue(*pieces):
    """A sentence in KLUE's format, from pairs of a text and its kind of entity."""
    rows = [
        f"{character}\t{'BI'[at > 0]}-{kind}\n" if kind else f"{character}\tO\n"
        for text, kind in pieces
        for at, character in enumerate(text)
    ]
    return "## a comment\n" + "".join(rows) + "\n"


def table(capsys):
    return [line.strip("| ").split(" | ") for line in capsys.readouterr().out.splitlines()[2:]]


def test_entities_are_placed_by_character_and_tagged_by_morpheme(tmp_path):
    (path := tmp_path / "ner.tsv").write_text(
        klue(("나는 ", ""), ("서울 시청", "LC"), ("에 간다", "")), "utf-8"
    )
    (sentence,) = read_entities(path, "ko")
    assert sentence.entities == {(2, 6, "LC")}
    tagged = {word: tag for word, tag in zip(sentence.words, sentence.labels, strict=True) if tag != "O"}
    assert tagged == {"서울": "B-LC", "시청": "I-LC"}


@given(st.lists(st.sampled_from(["O", "B-PS", "I-PS", "B-LC", "I-LC"])))
def test_entities_cover_each_tagged_place_once(tags):
    found = sorted(entities("x" * len(tags), tags))
    covered = [(place, kind) for start, end, kind in found for place in range(start, end)]
    assert covered == [(place, tag[2:]) for place, tag in enumerate(tags) if tag != "O"]
    assert {start for start, *_ in found} >= {at for at, tag in enumerate(tags) if tag.startswith("B")}


def test_table_5_learns_both_tasks_from_each_kind_of_vector(tmp_path, capsys):
    draw = random.Random(0)
    reviews = [f"이 영화 {said}\t{FEELINGS[said]}\n" for said in draw.choices(list(FEELINGS), k=200)]
    (tmp_path / "reviews.tsv").write_text("document\tlabel\n" + "".join(reviews), "utf-8")
    trips = [klue(("내일 ", ""), (place, "LC"), ("에 간다", "")) for place in draw.choices(PLACES, k=250)]
    (tmp_path / "ner.tsv").write_text("".join(trips), "utf-8")
    files = ["--reviews", *[f"{tmp_path}/reviews.tsv"] * 2, f"--entities={tmp_path}/ner.tsv"]
    sizes = ["--hidden=16", "--runs=1", "--epochs", "5", "5"]
    assert main(["evaluate", "downstream", "--lang=ko", *files, *sizes]) == 0
    rows = table(capsys)
    assert [row[0] for row in rows] == ["random", "shipped"]
    assert all(float(cell.rstrip("%")) > 90 for row in rows for cell in row[2:])


@pytest.mark.parametrize(
    ("option", "content", "message"),
    [
        ("--entities", "a sentence\n", "is not KLUE's format"),
        ("--entities", "가\tO\n", "names no entity"),
        ("--entities", "가\tB-PS\n", "too short to spare a test"),
        ("--reviews", "document\tlabel\r좋다\t1\r", "Put each review on one line"),
        ("--reviews", "text,label\n좋다,1\n", "holds no reviews"),
    ],
)
def test_table_5_says_what_is_wrong_with_a_file(tmp_path, capsys, option, content, message):
    (path := tmp_path / "file").write_text(content, "utf-8")
    files = [str(path)] * (2 if option == "--reviews" else 1)
    assert main(["evaluate", "downstream", "--lang=ko", option, *files]) == 2
    assert message in capsys.readouterr().err


@pytest.fixture
def dialogs(tmp_path, capsys):
    assert main(["simulate", "--lang=ko", "--dialogs=12"]) == 0
    (path := tmp_path / "dialogs.jsonl").write_text(capsys.readouterr().out, "utf-8")
    return path


def table_6(dialogs, model):
    files = [f"--corpus={dialogs}", f"--test={dialogs}", f"--model={model}"]
    return main(["evaluate", "transformer", "--lang=ko", *files, "--preset=tiny", "--epochs", "1", "1"])


def test_table_6_takes_a_transformer_from_a_folder_and_gives_it_no_more_than_it_can_read(
    dialogs, tmp_path, capsys
):
    from transformers import BertConfig, BertModel, BertTokenizer

    (folder := tmp_path / "bert").mkdir()
    characters = sorted(set(dialogs.read_text("utf-8")) - set(" \n"))
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *characters, *(f"##{c}" for c in characters)]
    (folder / "vocab.txt").write_text("\n".join(pieces), "utf-8")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    BertModel(BertConfig(vocab_size=len(pieces), max_position_embeddings=32, **sizes)).save_pretrained(folder)
    BertTokenizer.from_pretrained(folder, do_lower_case=False).save_pretrained(folder)
    assert table_6(dialogs, folder) == 0
    rows = table(capsys)
    reads = ["history", "history and knowledge"]
    assert [row[:2] for row in rows] == [
        [who, what] for who in ("the dialog model", str(folder)) for what in reads
    ]
    assert all(float(row[3].rstrip("%")) > 50 for row in rows[:2])


def test_table_6_names_a_folder_that_holds_no_transformer(dialogs, tmp_path, capsys):
    assert table_6(dialogs, tmp_path) == 2
    assert f"Cannot load {tmp_path}" in capsys.readouterr().err
