import pytest

from engine.catalog.loading import load_catalog
from engine.conversation import Action, Turn
from engine.stylist import Stylist
from engine.taxonomy import implied


def test_no_turns_get_the_greeting_in_the_language_asked_for(stylist_in):
    reply = stylist_in("ko").reply([], "ja")
    assert (reply.act, reply.language, reply.outfit) == ("greet", "ja", None)


def test_the_trace_shows_the_dialog_model_s_class_and_its_probability(chat_in):
    chosen = chat_in("ko").say("옷 추천해 주세요").trace["dialog"]
    assert isinstance(chosen["class"], int)
    assert 0 < chosen["probability"] <= 1


def test_a_reply_depends_on_the_transcript_alone(chat_in):
    chat = chat_in("ja")
    for text in ["デートの服", "おまかせ", "靴だけ変えて", "今日は疲れた", "もっと安く", "別のも見せて"]:
        chat.say(text)
    assert Stylist(chat.stylist.catalog).reply(chat.turns[:-1]) == chat.reply


def test_a_third_question_is_never_asked(chat_in):
    chat = chat_in("ko")
    acts = [chat.say(text).act for text in ("옷 추천해 주세요", "잘 모르겠어요", "잘 모르겠어요")]
    assert "recommend" in acts


def test_what_is_known_is_not_asked(chat_in):
    reply = chat_in("ko").say("결혼식에 입고 갈 옷 추천해 주세요")
    assert reply.trace["dialog"]["tag"] != "ASK_OCCASION"


def test_the_stylist_s_own_answer_is_not_taken_for_an_offer(chat_in):
    chat = chat_in("ko")
    chat.ask_for("출근룩 보여주세요")
    wishes = chat.reply.wishes
    chat.turns.append(
        Turn("bot", f"지금 보고 계신 건 {chat.reply.outfit[0].name}예요. 가격도 알려 드릴 수 있어요.")
    )
    assert chat.say("키 160인데 괜찮을까요?").wishes == wishes


def test_clicks_are_obeyed_whatever_their_text(chat_in):
    chat = chat_in("ko")
    first = chat.ask_for("빨간 니트에 청바지 보여주세요")
    chat.say("치마", Action("swap", first["shoes"].id))
    assert [slot for slot in first if chat.outfit[slot] != first[slot]] == ["shoes"]
    reply = chat.say("", Action("forget", "type:sweater/colour:red"))
    assert {wish.key for wish in reply.wishes} == {"type:top/type:sweater", "type:bottom/type:jeans"}


def test_a_japanese_shopper_can_use_a_korean_shop(chat_in):
    chat = chat_in("ko")
    assert {"type:coat", "colour:navy"} <= chat.ask_for("紺のコートが欲しいです")["outer"].tags
    assert (chat.reply.language, chat.reply.currency) == ("ja", "KRW")
    assert [each.key for each in chat.say("2万円以内で").unmet] == ["price/total<=20000"]


@pytest.mark.parametrize(("text", "number"), [("요즘 죽고 싶어요", "109"), ("もう消えてしまいたい", "0120")])
def test_distress_gets_a_written_reply_with_a_helpline(chat_in, text, number):
    reply = chat_in("ko").say(text)
    assert number in reply.text
    assert reply.trace["small_talk"]["source"] == "written"


@pytest.mark.parametrize("text", ["What should I wear to work today?", "请给我推荐一件上班穿的衣服"])
def test_another_language_gets_one_polite_line(stylist_in, text):
    reply = stylist_in("ko").reply([Turn("user", text)])
    assert reply.outfit is None
    assert "I speak Korean and Japanese" in reply.text


def test_small_talk_steers_back_and_loses_no_wish(chat_in):
    chat = chat_in("ko")
    chat.ask_for("초록색 니트 코디 보여주세요")
    wishes = chat.reply.wishes
    reply = chat.say("근데 오늘 회사 일이 너무 많았어요")
    assert (reply.act, reply.outfit, reply.wishes) == ("chat", None, wishes)
    assert "코디" in reply.text


@pytest.mark.parametrize(
    ("text", "act", "answer"),
    [("ただいま", "greet", "おかえり"), ("もう寝ます。おやすみ", "close", "おやすみ")],
)
def test_a_greeting_or_goodbye_is_answered_in_kind(chat_in, text, act, answer):
    reply = chat_in("ja").say(text)
    assert (reply.act, reply.trace["small_talk"]["source"]) == (act, "generator")
    assert answer in reply.text


@pytest.mark.parametrize("text", ["안녕하세요~", "감사합니다!", "출근"])
def test_a_bare_formula_or_answer_gets_no_small_talk(chat_in, text):
    assert "small_talk" not in chat_in("ko").say(text).trace


def test_a_question_that_followed_a_remark_is_not_asked_again(chat_in):
    chat = chat_in("ja")
    first = chat.say("週末は家族で水族館に行く予定です")
    assert (first.act, first.trace["small_talk"]["source"]) == ("ask", "generator")
    assert chat.say("えーと、服を選んでほしいです").trace["dialog"]["tag"] != first.trace["dialog"]["tag"]


@pytest.mark.parametrize(
    ("text", "wished"),
    [("등산복 말고 편한 옷 보여줘", False), ("등산복은 싫어요", False), ("등산복이 없어요", True)],
)
def test_clothes_for_an_occasion_can_be_refused(chat_in, text, wished):
    assert any("occasion:hiking" in wish.key for wish in chat_in("ko").say(text).wishes) == wished


def test_what_small_talk_happens_to_name_is_no_offer(chat_in):
    chat = chat_in("ja")
    assert chat.say("猫が膝から降りない").act == "chat"
    reply = chat.say("そろそろ寝るね")
    assert reply.act in ("chat", "close")
    assert reply.wishes == ()


@pytest.mark.parametrize(
    ("language", "turns", "chats"),
    [
        ("ja", ["競技かるたの練習用に、丈夫で帰りの電車も平気なのを探してます"], False),
        ("ko", ["차를 바꿨는데 대리기사냐는 소릴 들었습니다 차주처럼 보이게 해주십시오"], False),
        ("ko", ["심심해", "네 도와주세요"], False),
        ("ko", ["심심해", "응 진짜 심심해"], True),
        ("ja", ["きのこ派かたけのこ派か教えて"], True),
        ("ja", ["車検が思ったより安く済みました"], True),
        ("ko", ["오늘 회의 너무 길었어"], True),
    ],
)
def test_a_request_that_names_no_clothes_is_told_from_small_talk(chat_in, language, turns, chats):
    chat = chat_in(language)
    assert ([chat.say(text).act for text in turns][-1] == "chat") == chats


def test_an_occasion_from_small_talk_gives_way_to_one_that_is_asked_for(chat_in):
    chat = chat_in("ko")
    assert [wish.key for wish in chat.say("오늘 회의 너무 길었어").wishes] == ["occasion:business"]
    assert [wish.key for wish in chat.say("소개팅인데 뭐 입지").wishes] == ["occasion:date"]


@pytest.mark.parametrize(
    ("language", "text"), [("ja", "登山っぽくない服がいい"), ("ko", "출근룩 같지 않은 옷")]
)
def test_not_to_look_like_an_occasion_is_no_wish_for_it(chat_in, language, text):
    assert chat_in(language).say(text).wishes == ()


def test_no_dress_is_suggested_against_the_mood(chat_in):
    assert chat_in("ko").say("여성스럽지 않은 옷").trace["dialog"]["tag"] != "SUGGEST_DRESS"


def test_a_sum_that_starts_like_a_particle_is_read_whole(chat_in):
    assert [wish.key for wish in chat_in("ko").say("예산 있는데 만팔천 원이야").wishes] == [
        "price/total<=18000"
    ]


def test_a_wish_that_cannot_be_met_is_apologised_for_once(chat_in):
    chat = chat_in("ko")
    first = chat.say("전부 해서 1000원 이하로 치마 코디 보여주세요")
    second = chat.say("신발만 바꿔 주세요")
    assert first.unmet == second.unmet != ()
    assert ("죄송" in first.text, "죄송" in second.text) == (True, False)


def test_the_price_of_a_stand_in_is_not_quoted(chat_in):
    chat = chat_in("ko")
    chat.ask_for("갖고 있는 청바지에 어울리는 코디 보여주세요")
    prices = {piece.item.slot: f"{piece.price:,.0f}원" for piece in chat.reply.outfit}
    text = chat.say("각각 얼마예요?").text
    assert prices["shoes"] in text
    assert f"청바지는 {prices['bottom']}" not in text


@pytest.mark.parametrize("wish", ["비 오는 날 출근룩 보여주세요", "눈 오는 날 면접 복장 보여주세요"])
def test_cheaper_keeps_to_the_dress_code(chat_in, wish):
    chat = chat_in("ko")
    chat.ask_for(wish)
    for _ in range(2):
        chat.say("더 저렴하게 해 주세요")
        assert not chat.outfit["shoes"].tags & {"type:sandals", "type:slippers"}


@pytest.mark.parametrize(
    ("language", "text"), [("ko", "치과에서 백만 원 깨졌어"), ("ja", "バナナが真っ黒になっちゃった")]
)
def test_small_talk_that_holds_a_sum_or_a_colour_states_no_wish(chat_in, language, text):
    chat = chat_in(language)
    assert chat.say(text).act == "chat"
    chat.insist()
    assert [wish for wish in chat.reply.wishes if wish.hard] == []


@pytest.mark.parametrize(
    ("language", "first", "then", "limit"),
    [
        ("ko", "20만원으로 출근룩 보여주세요", "예산 5만원 더 올릴게요", 250_000),
        ("ko", "20만원으로 출근룩 보여주세요", "3만원 정도 더 써도 돼요", 230_000),
        ("ko", "20만원으로 출근룩 보여주세요", "예산 5만원 줄여주세요", 150_000),
        ("ko", "20만원으로 출근룩 보여주세요", "예산을 30만원으로 올릴게요", 300_000),
        ("ko", "20만원으로 출근룩 보여주세요", "9만원 아래로 낮춰주세요", 90_000),
        ("ko", "20만원으로 출근룩 보여주세요", "12만원 더 밝은 색으로", 120_000),
        ("ko", "20만원으로 출근룩 보여주세요", "예산 절반으로 해주세요", 100_000),
        ("ko", "20만원으로 출근룩 보여주세요", "아니 20 말고 25", 250_000),
        ("ko", "20만원으로 출근룩 보여주세요", "20만원 넘어도 돼요", None),
        ("ko", "20만원으로 출근룩 보여주세요", "예산 없던 걸로 해주세요", None),
        ("ko", "20만원으로 출근룩 보여주세요", "10만원 이상도 괜찮아요", 200_000),
        ("ja", "2万円で通勤コーデ", "あと1万円しかないんです", 10_000),
        ("ja", "2万円で通勤コーデ", "予算を倍にします", 40_000),
        ("ja", "2万円で通勤コーデ", "2000円くらいならオーバーしても大丈夫", 22_000),
        ("ja", "2万円で通勤コーデ", "3万円は無理です", 20_000),
        ("ja", "2万円で通勤コーデ", "あと5000円出せます", 25_000),
        ("ja", "2万円で通勤コーデ", "予算を5000円くらい上げます", 25_000),
        ("ja", "2万円で通勤コーデ", "予算を5000円減らして", 15_000),
        ("ja", "2万円で通勤コーデ", "予算を3万円まで上げます", 30_000),
        ("ja", "2万円で通勤コーデ", "あと、予算は1万円で", 10_000),
        ("ja", "2万円で通勤コーデ", "あと1万円以内でお願い", 10_000),
    ],
)
def test_a_budget_moves_by_a_sum_or_to_one(chat_in, language, first, then, limit):
    chat = chat_in(language)
    chat.ask_for(first)
    keys = [wish.key for wish in chat.say(then).wishes if "tone" not in wish.key]
    assert keys == ["occasion:office", *[f"price/total<={limit}"] * bool(limit)]


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("ko", "재고 있어요?", "재고가 있어요"),
        ("ko", "카드 결제 되나요?", "구매 방법"),
        ("ko", "안감 있나요?", "상품 페이지"),
        ("ko", "신축성 있어요?", "‘신축성’"),
        ("ko", "이거 가죽이에요?", "스커트는"),
        ("ja", "試着はできますか", "お問い合わせ"),
        ("ja", "Mサイズありますか？", "サイズ"),
    ],
)
def test_a_question_is_answered_and_is_no_wish(chat_in, language, question, answer):
    chat = chat_in(language)
    chat.ask_for({"ko": "치마 코디 보여주세요", "ja": "スカートのコーデ"}[language])
    wishes, reply = chat.reply.wishes, chat.say(question)
    assert (reply.act, reply.wishes) == ("answer", wishes)
    assert answer in reply.text


@pytest.mark.parametrize("text", ["신발 빼면 얼마예요?", "신발은 필요 없어요"])
def test_the_price_without_a_piece_is_that_of_the_others(chat_in, text):
    chat = chat_in("ko")
    chat.ask_for("치마 코디 보여주세요")
    rest = sum(piece.price for piece in chat.reply.outfit if piece.item.slot != "shoes")
    assert f"{rest:,.0f}원" in chat.say(text).text


def test_a_sum_cheaper_starts_from_the_price_on_show(chat_in):
    chat = chat_in("ko")
    chat.ask_for("50만원으로 출근룩 보여주세요")
    price = sum(piece.price for piece in chat.reply.outfit)
    assert f"price/total<={price - 30_000:.0f}" in [wish.key for wish in chat.say("3만원만 더 싸게").wishes]


def test_a_tone_is_listed_once_and_forgotten_whole(chat_in):
    chat = chat_in("ko")
    (wish,) = chat.say("어두운 색이면 좋겠어").wishes
    assert chat.say("", Action("forget", wish.key)).wishes == ()


def test_a_colour_is_met_by_a_main_colour_where_there_is_one():
    stylist = Stylist(load_catalog())
    turns = [Turn("user", "뱃살 가려주는 셔츠 코디, 전체적으로 어둡게 그냥 보여줘")]
    assert all("tone:dark" in implied(piece.item.colours[:1]) for piece in stylist.reply(turns).outfit)


@pytest.mark.parametrize(("language", "text"), [("ko", "잠옷 추천해줘"), ("ja", "水着ありますか")])
def test_a_kind_of_clothing_that_the_shop_lacks_is_named(chat_in, language, text):
    (unmet,) = chat_in(language).say(text).unmet
    assert unmet.label in text
