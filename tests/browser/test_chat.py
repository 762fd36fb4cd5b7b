"""No test here hangs on a model's choice: "just show me", a change and a click always bring an outfit."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from app.labels import page_words

SKIRT = "주말 데이트에 입을 치마 코디 그냥 보여주세요"
LITERAL = "10~15도, 3~5만원 *별* <b>굵게</b> $5 와 $6 ${1+1} {{x}}"


class Shopper:
    def __init__(self, visitor, language):
        self.page, self.words = visitor.page, page_words(language)["chat"]
        self.box = self.page.get_by_role("textbox").first
        self.replies, self.hint = self.page.locator(".log .said"), self.page.locator(".dock .hint")

    @contextmanager
    def answered(self):
        before = self.replies.count()
        yield
        expect(self.replies).to_have_count(before + 1)

    def say(self, text):
        with self.answered():
            self.box.fill(text)
            self.box.press("Enter")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def press(self, button):
        with self.answered():
            button.click()

    def card(self, slot):
        return self.page.locator(f".on-show .card[data-slot={slot}]")

    def act(self, kind, slot):
        self.press(self.button(self.words["actions"][kind], self.card(slot)))

    def outfit(self):
        read = "cards => cards.map(card => [card.dataset.slot, card.dataset.id])"
        return dict(self.page.locator(".on-show .card").evaluate_all(read))

    def tab_to(self, target):
        found = target.element_handle()
        for _ in range(80):
            if found.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")


@pytest.fixture(scope="module")
def korean(visit):
    return visit("ko")


@pytest.fixture
def shopper(korean):
    shopper = Shopper(korean, "ko")
    yield shopper
    korean.check()
    shopper.page.keyboard.press("Escape")
    shopper.box.fill("")
    if shopper.replies.count():
        shopper.button("처음부터").click()
        expect(shopper.replies).to_have_count(0)


def converse(shopper, request, swap, thanks):
    shopper.say(request)
    first = shopper.outfit()
    assert {"bottom", "shoes"} <= first.keys()
    for slot in first:
        for part in ("h4", ".price", ".reason"):
            expect(shopper.card(slot).locator(part)).not_to_be_empty()
        expect(shopper.card(slot).locator("img")).to_have_js_property("naturalWidth", 400)
    prices = shopper.page.locator(".on-show :is(.total b, .price)").all_inner_texts()
    total, *parts = (int("".join(filter(str.isdigit, price))) for price in prices)
    assert total == sum(parts)
    shopper.say(swap)
    assert [slot for slot, item in shopper.outfit().items() if item != first[slot]] == ["shoes"]
    expect(shopper.page.locator(".on-show .card:has(.badge)")).to_have_attribute("data-slot", "shoes")
    shopper.say(thanks)
    expect(shopper.page.locator(".asked")).to_have_text([request, swap, thanks])
    expect(shopper.replies.last).not_to_be_empty()


def test_a_conversation_in_korean(shopper):
    converse(shopper, SKIRT, "신발만 다른 걸로 바꿔주세요", "고마워요")
    expect(shopper.page.locator(".on-show .total")).to_contain_text("원")


def test_a_japanese_phone_gets_japanese_and_never_sees_another_visitor(shopper, visit):
    shopper.say(SKIRT)
    mine = shopper.outfit()
    profile = {"locale": "ja-JP", "viewport": {"width": 390, "height": 800}, "color_scheme": "dark"}
    phone = Shopper(visit("", **profile), "ja")
    expect(phone.page.get_by_role("heading", name=phone.words["headline"])).to_be_visible()
    converse(phone, "デートに着るワンピースのコーデ、おまかせで見せて", "靴だけ変えて", "ありがとう")
    expect(phone.page.locator(".on-show .total")).to_contain_text("円")
    expect(phone.page.locator(".on-show .glance span:visible")).to_have_count(len(phone.outfit()))
    expect(phone.page.locator(".chat")).to_have_css("color-scheme", "dark")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    assert "치마" not in phone.page.locator(".log").inner_text()
    shopper.page.reload()  # which keeps the conversation
    expect(shopper.page.locator(".asked")).to_have_text([SKIRT])
    assert shopper.outfit() == mine


def test_the_buttons_on_a_card_change_only_that_piece(shopper):
    shopper.say(SKIRT)
    for kind, slot in (("swap", "shoes"), ("similar", "top")):
        before = shopper.outfit()
        shopper.act(kind, slot)
        assert [each for each, item in shopper.outfit().items() if item != before[each]] == [slot]
    expect(shopper.button("바꾸기")).to_have_count(len(before))  # earlier outfits have no buttons


def test_a_kept_piece_outlasts_a_new_outfit(shopper):
    shopper.say(SKIRT)
    first = shopper.outfit()
    shopper.act("keep", "bottom")
    shopper.say("다른 코디 그냥 보여주세요")
    assert shopper.outfit()["bottom"] == first["bottom"]
    assert shopper.outfit() != first
    expect(shopper.card("bottom").locator(".badge")).to_have_text("고정됨")


def test_an_opener_and_a_quick_reply_are_said_as_they_stand(shopper):
    opener, quick = (
        shopper.page.locator(".openers button").first,
        shopper.page.locator(".quick button:visible"),
    )
    said = [opener.inner_text(), SKIRT]
    shopper.press(opener)
    shopper.say(SKIRT)
    said.append(quick.first.inner_text())
    shopper.press(quick.first)
    expect(shopper.page.locator(".asked")).to_have_text(said)


def test_removing_a_chip_withdraws_that_wish_alone(shopper):
    shopper.say("빨간 치마 코디 그냥 보여주세요")
    chips = shopper.page.locator(".wishes button")
    red, before = chips.and_(shopper.page.locator("[data-target*=red]")), chips.count()
    shopper.press(red)
    expect(red).to_have_count(0)
    expect(chips).to_have_count(before - 1)


def test_undo_takes_back_a_turn_and_even_starting_over(shopper):
    shopper.say(SKIRT)
    first = shopper.outfit()
    shopper.say("신발만 바꿔주세요")
    shopper.button("되돌리기").click()
    expect(shopper.box).to_have_value("신발만 바꿔주세요")
    assert shopper.outfit() == first
    shopper.button("처음부터").click()
    expect(shopper.page.locator(".openers")).to_be_visible()
    expect(shopper.page.locator(".wishes button")).to_have_count(0)
    shopper.button("되돌리기").click()
    expect(shopper.replies).to_have_count(1)
    assert shopper.outfit() == first


def test_a_saved_look_outlasts_the_conversation_until_it_is_removed(shopper):
    shopper.say(SKIRT)
    names = shopper.page.locator(".on-show h4").all_inner_texts()
    shopper.button("코디 저장").click()
    expect(shopper.button("저장됨")).to_have_attribute("aria-pressed", "true")
    shopper.button("처음부터").click()
    shopper.button("저장한 코디").click()
    sheet = shopper.page.get_by_role("dialog")
    expect(sheet.locator("h4")).to_have_text(names)
    shopper.button("삭제").click()
    expect(sheet).to_contain_text(shopper.words["wardrobe_empty"])
    shopper.button("닫기").click()
    expect(sheet).to_be_hidden()


def test_the_closed_panel_opens_on_how_the_reply_was_made(shopper):
    shopper.say(SKIRT)
    shopper.say("신발만 바꿔주세요")
    shopper.say("오늘 점심에 김치찌개 먹었어요")
    expect(shopper.page.locator(".trace[open]")).to_have_count(0)
    for summary in shopper.page.locator(".trace summary").all():
        summary.click()
    first, swap, _ = shopper.page.locator(".trace").all()
    expect(first.locator(".morphemes")).to_contain_text("치마 NNG")
    expect(first.locator(".conditions")).to_contain_text("type:skirt")
    expect(first.locator(".classes .figure").first).to_contain_text("%")
    expect(swap.locator(".attended")).to_contain_text(shopper.card("top").locator("h4").inner_text())
    expect(shopper.page.locator(".trace .candidates li").first).to_be_visible()


def test_what_the_shopper_types_is_shown_as_typed(shopper):
    shopper.box.fill(LITERAL)
    shopper.press(shopper.button("보내기"))
    assert shopper.page.locator(".asked").inner_text() == LITERAL
    expect(shopper.page.locator(".asked *")).to_have_count(0)


def test_enter_during_composition_sends_nothing(shopper):
    shopper.box.focus()
    ime = shopper.page.context.new_cdp_session(shopper.page)
    ime.send("Input.imeSetComposition", {"text": "치", "selectionStart": 1, "selectionEnd": 1})
    ime.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    ime.send("Input.insertText", {"text": "치마"})
    shopper.box.press("Shift+Enter")
    expect(shopper.box).to_have_value("치마\n")
    with shopper.answered():
        shopper.box.press("Enter")
    expect(shopper.page.locator(".asked")).to_have_text(["치마"])


def test_a_message_that_cannot_be_sent_gets_a_hint_and_is_not_lost(shopper):
    hints = shopper.words["hints"]
    for text, hint in (("  ", hints["empty"]), ("옷" * 2001, hints["long"].format("2,000"))):
        shopper.box.fill(text)
        shopper.box.press("Enter")
        expect(shopper.hint).to_have_text(hint)
    shopper.page.route("**/api/reply", lambda route: route.abort(), times=1)
    shopper.box.fill(SKIRT)
    shopper.box.press("Enter")
    expect(shopper.hint).to_have_text(hints["offline"])
    expect(shopper.box).to_have_value(SKIRT)
    shopper.say("👗")


def test_a_visitor_tries_a_catalogue_of_their_own(shopper, address):
    def choose(data):
        with shopper.page.expect_file_chooser() as chooser:
            shopper.button("파일 고르기").click()
        chooser.value.set_files({"name": "<b>.csv", "mimeType": "text/csv", "buffer": data})

    rows = f'id,상품명,가격,상품링크\n"a&b#1","{LITERAL} 치마",39000,{address}skirt\n'
    rows += "2,셔츠,,\n3,로퍼,,\n4,가방,,\n"
    report = shopper.page.locator(".report")
    shopper.button("내 상품 목록").click()
    choose(b"")
    expect(report).to_contain_text(shopper.words["upload"]["refused"])
    choose(rows.encode("cp949"))
    expect(report).to_contain_text("<b>.csv상품 3개, 제외 1개")
    shopper.button("닫기").click()
    shopper.say(SKIRT)
    skirt = shopper.card("bottom")
    assert skirt.locator("h4").inner_text() == f"{LITERAL} 치마"
    expect(skirt.locator("img")).to_have_js_property("naturalWidth", 400)
    expect(skirt.get_by_role("link")).to_have_attribute("href", f"{address}skirt")
    shopper.button("내 상품 목록").click()
    shopper.button("원래 상품으로 돌아가기").click()
    shopper.button("닫기").click()
    shopper.say(SKIRT)
    assert shopper.outfit()["bottom"] != "a&b#1"


def test_the_english_page_works_by_keyboard_alone(visit):
    shopper = Shopper(visit("?lang=en", locale="ko-KR"), "en")
    keyboard = shopper.page.keyboard
    expect(shopper.box).to_be_focused()
    with shopper.answered():
        keyboard.type(SKIRT)
        keyboard.press("Enter")
    first, swap = shopper.outfit(), shopper.button("Swap", shopper.card("shoes"))
    shopper.tab_to(swap)
    with shopper.answered():
        keyboard.press("Enter")
    assert shopper.outfit()["shoes"] != first["shoes"]
    expect(swap).to_be_focused()  # on the new outfit
    shopper.tab_to(shopper.button("Undo"))
    keyboard.press("Space")
    expect(shopper.replies).to_have_count(1)
    shopper.tab_to(shopper.page.get_by_role("tab", name="Explorer"))
    keyboard.press("Enter")
    expect(shopper.page.locator(".subject")).to_be_visible()
    shopper.tab_to(shopper.page.get_by_role("textbox").first)
    keyboard.type("바지")
    keyboard.press("Enter")
    expect(shopper.page.locator(".subject")).to_have_text("바지")
    shopper.tab_to(shopper.page.get_by_role("link", name="日本語").first)
    keyboard.press("Enter")
    expect(shopper.page.get_by_role("button", name="最初から")).to_be_enabled()
