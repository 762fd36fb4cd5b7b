import gzip
import json
import lzma

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import MaepsiError
from training.corpora import read_blocks


def text_of(path):
    return b"".join(read_blocks(path, 8)).decode()


@pytest.mark.parametrize(("suffix", "pack"), [("", bytes), (".gz", gzip.compress), (".xz", lzma.compress)])
def test_packed_text_reads_like_plain_text(tmp_path, suffix, pack):
    path = tmp_path / f"corpus.txt{suffix}"
    path.write_bytes(pack("긴 치마\n\n짧은 바지\n".encode()))
    assert text_of(path) == "긴 치마\n\n짧은 바지\n"


def test_each_chat_is_a_document_without_the_turns_that_name_someone(tmp_path):
    chats = [["こんにちは", "<CA>さん", "寒い\n\nですね"], ["@たろう どうも", "＊＊です", "はい"]]
    path = tmp_path / "chat.jsonl"
    path.write_text("\n".join(json.dumps({"turns": [{"text": text} for text in chat]}) for chat in chats))
    assert text_of(path) == "こんにちは\n寒い ですね\n\nはい\n\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.txt.xz", lzma.compress(b"text" * 99)[:-20], "cannot be unpacked"),
        ("plain.txt.gz", b"text", "cannot be unpacked"),
        ("chat.jsonl", '{"turns": [{"text": "치마"}]}'.encode("cp949"), "is not UTF-8"),
        ("chat.jsonl", b'{"turns": []}\n{"turns": [{"text": 1}]}', "line 2 is not a dialog"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(MaepsiError, match=f"{name}.*{message}"):
        text_of(tmp_path / name)


@settings(derandomize=True, deadline=None)
@given(text=st.text("옷a \n", max_size=60), size=st.integers(1, 9))
def test_blocks_lose_nothing_and_cut_no_word(tmp_path_factory, text, size):
    path = tmp_path_factory.getbasetemp() / "blocks.txt"
    path.write_bytes(text.encode())
    blocks = [block.decode() for block in read_blocks(path, size)]
    assert "".join(blocks) == text
    assert [word for block in blocks for word in block.split()] == text.split()
