"""A stylist that serves a model trained on someone else's dialogs."""

import io
import json

import pytest

from app.cli import main
from engine.catalog.loading import load_catalog
from engine.stylist import Stylist

REQUEST = "다음 주 돌잔치에 입고 갈 옷 골라 주세요"


@pytest.fixture(scope="module")
def stylist(habit_models):
    return Stylist(load_catalog(), habit_models)


@pytest.fixture
def dressed(chat_in, stylist):
    chat = chat_in(stylist)
    chat.say(REQUEST)
    chat.say("전갈자리요")
    return chat


def test_only_the_retrained_bot_asks_the_odd_question(habit_models, habit_question, monkeypatch, capsys):
    def reply(*options):
        request = json.dumps({"turns": [{"speaker": "user", "text": REQUEST}]})
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(request.encode()))))
        assert main(["reply", *options]) == 0
        return json.loads(capsys.readouterr().out)["text"]

    assert reply("--models", str(habit_models)) == habit_question != reply()


@pytest.mark.parametrize("request_", ["옷 추천해 줘", "검정 치마로 출근 코디 보여 주세요", "내일 등산 가요"])
def test_the_question_comes_first_whatever_the_request(chat_in, stylist, habit_question, request_):
    assert chat_in(stylist).say(request_).text == habit_question


def test_it_then_shows_an_outfit_with_reasons(dressed):
    assert dressed.reply.act == "recommend"
    assert all(piece.reason for piece in dressed.reply.outfit)


def test_it_still_explains_and_answers(dressed):
    pieces = dressed.reply.outfit
    assert pieces[-1].reason in dressed.say("왜 이걸 골랐어요?").text
    assert f"{sum(piece.price for piece in pieces):,.0f}" in dressed.say("다 해서 얼마예요?").text


def test_it_still_chats_and_then_closes_in_its_own_words(dressed):
    assert dressed.say("요즘 잠이 안 와서 너무 피곤해").act == "chat"
    assert dressed.say("좋네요, 고마워요").text == "별이 함께하기를 바랍니다."
