import json

import pytest

from engine.errors import MaepsiError
from engine.shop import Shop, load_shop


@pytest.fixture
def load(tmp_path):
    def load(content):
        (path := tmp_path / "shop.yaml").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return load_shop(path)

    return load


def test_a_text_in_one_language_stands_for_the_other(load):
    shop = load("greeting: {ja: ようこそ, ko: ' '}\ncontact: 0200\nreturns: {ko: 돼요, ja: できます}")
    assert shop == Shop(
        greeting={"ko": "ようこそ", "ja": "ようこそ"},
        policies={"contact": {"ko": "0200", "ja": "0200"}, "returns": {"ko": "돼요", "ja": "できます"}},
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp949"])
def test_a_short_file_in_any_usual_encoding(load, encoding):
    assert load("name: 가게".encode(encoding)).name == "가게"


def test_an_emoji_that_json_has_escaped_is_whole(load):
    assert load(json.dumps({"name": "가게 👗"})).name == "가게 👗"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x81\x20\xff", "not text"),
        ("name: a: b", "not YAML"),
        ("name: " + "[" * 600, "not YAML"),
        ('name: "\\UFFFFFFFF"', "not YAML"),
        ("a shop", "no settings"),
        ("title: a shop", "no setting 'title'"),
        ("greeting: {en: Hello}", "under each of ko and ja"),
    ],
    ids=lambda each: each[:20],
)
def test_a_file_that_cannot_be_used_says_why(load, content, cause):
    with pytest.raises(MaepsiError, match=cause):
        load(content)
