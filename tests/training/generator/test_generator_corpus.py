import json

import pytest

from engine.errors import MaepsiError
from engine.generator.settings import Task
from engine.text import LANGUAGES
from training.generator.chats import is_clean, read_pairs
from training.generator.corpus import own_corpus, read_corpus


@pytest.fixture
def read(tmp_path):
    def read(text, name="talk.yaml", language="ko"):
        (path := tmp_path / name).write_text(text, encoding="utf-8")
        return read_corpus([path], [], language, 100, 0)

    return read


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ja", "<CA>さんはどうですか"),
        ("ja", "＊＊に行きました"),
        ("ja", "@たろう そうですね"),
        ("ja", "私の娘は大阪に住んでいます"),
        ("ja", "田中さんと話しました"),
        ("ja", "うざいなあ"),
        ("ko", "010-1234-5678로 연락 줘"),
        ("ko", "제 이름은 민수예요"),
        ("ko", "아 존나 짜증 나"),
        ("ko", "   "),
    ],
)
def test_names_personal_details_and_abuse_are_unfit(language, text):
    assert not is_clean(text, language)


def test_pairs_join_different_speakers_and_never_span_an_unfit_turn(tmp_path):
    turns = zip(
        "ABABBA", ["こんにちは", "どうも", "<CA>です", "暑いですね", "夏ですね", "本当に"], strict=True
    )
    path = tmp_path / "chat.jsonl"
    path.write_text(json.dumps({"turns": [{"speaker": who, "text": text} for who, text in turns]}))
    assert list(read_pairs(path, "ja")) == [("こんにちは", "どうも"), ("夏ですね", "本当に")]


def test_a_topic_gains_the_replies_of_all_that_it_lies_within(read):
    (cold,) = read(
        "- {topic: cold, within: [weather], say: [추워], reply: [따뜻하게 입으세요]}\n"
        "- {topic: weather, within: [trouble], reply: [몸 챙기세요]}\n"
        "- {topic: trouble, reply: [힘드시겠어요]}\n"
    )
    assert cold.replies == ("따뜻하게 입으세요", "몸 챙기세요", "힘드시겠어요")


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ("- {topic: a, say: [추워]}", "talk.yaml", "has no reply"),
        ("- {topic: a, say: [추워], reply: [네], within: [b]}", "talk.yaml", "no topic"),
        ("- {topic: a, says: [추워]}", "talk.yaml", "says"),
        ("- [", "talk.yaml", "not YAML"),
        ("- {topic: a, say: [寒い], reply: [そうですね]}", "talk.yaml", "--lang ja"),
        ('\n{"turns": 1}', "chat.jsonl", "line 2"),
        ("", "chat.jsonl", "no clean utterance"),
    ],
)
def test_a_bad_corpus_is_refused_with_its_cause(read, text, name, cause):
    with pytest.raises(MaepsiError, match=cause):
        read(text, name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_replies_are_whole_sentences_and_openings_state_no_figure(language):
    situations = read_corpus(own_corpus(language), [], language, 1, 0)
    openings = {reply for each in situations if each.task == Task.OPENING for reply in each.replies}
    assert all(reply[-1] in ".!?。！？" for each in situations for reply in each.replies)
    assert openings and not any(map(str.isdigit, "".join(openings)))
