import pytest


def test_a_strange_subject_gets_a_written_line(chat_in):
    assert chat_in("ko").say("퇴적암의 층리와 부정합").trace["small_talk"]["source"] == "written"


def test_a_line_is_not_said_twice(chat_in):
    chat = chat_in("ko")
    first, second = (chat.say("오늘 너무 피곤해").text.split(".")[:-2] for _ in range(2))
    assert first != second


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ko", "안 쓰는 책 팔아서 사만원 벌었어요"),
        ("ko", "장화 씻었습니다"),
        ("ja", "送ったLINE、取り消したい"),
    ],
)
def test_news_that_seems_to_hold_a_wish_gets_no_outfit(chat_in, language, text):
    reply = chat_in(language).say(text)
    assert (reply.act, reply.wishes) == ("chat", ())


@pytest.mark.parametrize(
    ("language", "text"), [("ko", "오늘 밤에 빈소에 가봐야 합니다"), ("ja", "明日、面接があります")]
)
def test_an_occasion_alone_is_a_reason_to_talk_of_clothes(chat_in, language, text):
    assert chat_in(language).say(text).act in ("ask", "suggest", "recommend")


def test_news_of_a_fresh_start_loses_no_wish(chat_in):
    chat = chat_in("ko")
    chat.ask_for("치마 코디 보여주세요")
    wishes = chat.reply.wishes
    reply = chat.say("할 일 목록 다 지웠어요 뿌듯해요")
    assert (reply.act, reply.wishes) == ("chat", wishes)
