import json
import lzma

import pytest

from app.cli import main


@pytest.fixture
def read(data, capsys):
    def read(name, *options):
        assert main(["corpus", name, f"--data={data}", *options]) == 0
        return capsys.readouterr().out.splitlines()

    return read


@pytest.mark.parametrize(
    ("name", "first", "count"),
    [
        ("ko-wikipedia", "오늘 친구가 영화를 봤다.", 144),
        ("ja-kyoto", "今日友達が映画を見た。", 144),
    ],
)
def test_an_article_loses_its_markup_and_title_and_ends_in_a_blank_line(read, name, first, count):
    lines = read(name)
    assert (lines[0], len(lines) - 1, lines[-1]) == (first, count, "")


def test_a_corpus_may_have_two_sources(read):
    assert read("ja-leads") == ["今日友達が映画を見た。", "", "今日友達が映画を買った。", ""]


def test_the_labelled_reviews_are_kept_out_of_the_training_text(read):
    assert read("ko-reviews") == ["오늘 친구가 영화를 봤다.", "오늘 친구가 영화를 골랐다.", ""]


@pytest.mark.parametrize(
    ("name", "first", "turns"),
    [
        ("ko-chat", "네, 오늘 친구가 영화를 봤다.", 2),
        ("ja-chat", "今日友達が映画を見た。", 4),
        ("ja-multiparty", "今日友達が映画を見た。", 4),
        ("ja-movies", "今日友達が映画を見た。", 2),
    ],
)
def test_a_chat_becomes_one_line_of_json(read, name, first, turns):
    (chat,) = map(json.loads, read(name))
    assert (chat["turns"][0]["text"], len(chat["turns"])) == (first, turns)


def test_a_plain_copy_is_read_in_place_of_the_source(data, read):
    (data / "ko").mkdir()
    (data / "ko" / "reviews.txt.xz").write_bytes(lzma.compress("하나\n둘\n셋\n".encode()))
    assert read("ko-reviews", "--lines=2") == ["하나", "둘"]


@pytest.mark.parametrize(
    ("name", "file", "content"),
    [
        ("ko-reviews", "nsmc/raw/10001.json", b'[{"review'),
        ("ko-chat", "Chatbot_data/ChatbotData.csv", b"question,answer\na,b\n"),
        ("ja-kyoto", "wiki_corpus_2.01/BDS/BDS00001.xml", b""),
        ("ja-kyoto", "wiki_corpus_2.01/BDS/BDS00001.xml", b"version https://git-lfs"),
        ("ja-movies", "JMRD/data/valid.json", b"[1]"),
        ("ko-wikipedia", "kowiki/AA/wiki_00", b"\xff\xfe\x00"),
    ],
)
def test_a_damaged_file_is_named(data, capsys, name, file, content):
    (data / file).write_bytes(content)
    assert main(["corpus", name, f"--data={data}"]) == 2
    assert str(data / file) in capsys.readouterr().err


def test_a_corpus_that_lacks_one_of_its_sources_is_refused(data, capsys):
    (data / "JMRD/data/test.json").unlink()
    assert main(["corpus", "ja-movies", f"--data={data}"]) == 2
    assert "JMRD/data/test.json" in capsys.readouterr().err


def test_an_unknown_corpus_gets_the_list(data, capsys):
    assert main(["corpus", "ko-news", f"--data={data}"]) == 2
    assert "Choose among ko-wikipedia" in capsys.readouterr().err
