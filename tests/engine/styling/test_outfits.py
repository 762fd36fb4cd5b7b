"""What holds of every outfit, whatever is said."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.catalog.catalog import Catalog
from engine.conversation import Turn
from engine.lexicon import lexicon
from engine.stylist import Stylist
from engine.taxonomy import concepts, facet_of, is_slot, slot_of
from engine.text import LANGUAGES
from engine.wording.names import label

TEMPLATES = {
    "ko": ("{colour} {type} 입고 싶어요", "{refused}은 싫어요", "전부 합쳐서 {budget}원 이하로요"),
    "ja": ("{colour}の{type}が着たいです", "{refused}は嫌いです", "全部で{budget}円以内で"),
}


def of_facet(facet):
    return st.sampled_from([each for each in concepts() if facet_of(each) == facet and each != "type:jersey"])


def words_of(language):
    spellings = [each.partition("/")[0] for some in lexicon(language).spellings.values() for each in some]
    return st.lists(st.sampled_from([*spellings, "3만원", "5000円"]), max_size=7).map(" ".join)


def assert_whole_and_on_sale(pieces, catalog):
    outfit = {piece.item.slot: piece.item for piece in pieces}
    assert len(outfit) == len(pieces)
    assert {"bottom", "shoes"} <= outfit.keys()
    assert "top" in outfit or "type:dress" in outfit["bottom"].tags
    assert all(catalog.get(item.id) is item and item.listing.in_stock for item in outfit.values())


@given(
    st.sampled_from(list(LANGUAGES)),
    of_facet("type").filter(lambda each: not is_slot(each)),
    of_facet("colour"),
    of_facet("material").filter(lambda each: each != "material:denim"),
    st.integers(2, 40),
)
def test_a_stated_wish_is_met_or_listed_as_unmet(stylist_in, language, kind, colour, refused, budget):
    budget *= {"ko": 10_000, "ja": 1000}[language]
    names = {"type": kind, "colour": colour, "refused": refused}
    fields = {name: label(concept, language) for name, concept in names.items()} | {"budget": budget}
    stylist = stylist_in(language)
    result = stylist.recommend([Turn("user", each.format(**fields)) for each in TEMPLATES[language]])

    assert_whole_and_on_sale(result.outfit, stylist.catalog)
    unmet = " ".join(each.key for each in result.unmet)
    worn = {tag for piece in result.outfit if piece.item.slot == slot_of(kind) for tag in piece.item.tags}
    assert kind in worn or kind in unmet
    assert colour in worn or colour in unmet or kind in unmet
    assert all(refused not in piece.item.tags for piece in result.outfit) or f"!{refused}" in unmet
    assert sum(piece.price for piece in result.outfit) <= budget or "price/total" in unmet


@settings(max_examples=60)
@given(st.data(), st.sampled_from(list(LANGUAGES)))
def test_any_jumble_of_words_gets_a_whole_outfit_in_stock(chat_in, data, language):
    chat = chat_in(language)
    for text in ["ok", *data.draw(st.lists(words_of(language), min_size=1, max_size=4))]:
        outfit = chat.stylist.recommend(chat.turns).outfit
        assert_whole_and_on_sale(outfit, chat.stylist.catalog)
        chat.turns.append(
            Turn("bot", text, tuple(piece.item.id for piece in outfit) * data.draw(st.booleans()))
        )
        assert chat.say(text).text


@given(st.permutations(range(3)))
def test_a_ranking_does_not_depend_on_the_order_given(stylist_in, order):
    best_first = [
        ["shirt-white-1", "slacks-black-0", "loafers-black-0"],
        ["shirt-red-1", "slacks-black-0", "loafers-black-0"],
        ["shirt-white-1", "slacks-black-0", "not-in-the-shop"],
    ]
    result = stylist_in("ko").recommend([Turn("user", "흰 셔츠")], [best_first[at] for at in order])
    assert [order[at] for at in result.ranking] == [0, 1, 2]


def test_a_rejected_item_never_returns_unasked(chat_in):
    chat = chat_in("ko")
    seen = [chat.ask_for("검정 로퍼 코디 보여주세요")["shoes"]]
    seen += [chat.ask_for("신발만 바꿔줘")["shoes"] for _ in range(8)]
    assert len({item.id for item in seen}) == len(seen)


def test_a_budget_that_cannot_be_met_gets_the_nearest_outfit(chat_in):
    chat = chat_in("ko")
    chat.ask_for("결혼식 하객룩 추천해 주세요")
    before = sum(piece.price for piece in chat.reply.outfit)
    reply = chat.say("전부 만 원으로 해줘")
    assert [each.key for each in reply.unmet] == ["price/total<=10000"]
    assert sum(piece.price for piece in reply.outfit) < before * 0.7


def test_a_shop_without_shoes_says_so_and_dresses_the_rest(stylist_in, chat_in):
    items = [item for item in stylist_in("ko").catalog.items if item.slot != "shoes"]
    chat = chat_in(Stylist(Catalog(items, "ko")))
    assert chat.ask_for("청바지 코디 보여주세요").keys() == {"top", "bottom"}
    assert "신발은 매장에 없어서" in chat.reply.text


def test_a_size_is_a_stated_wish(stylist_in, chat_in):
    def sized(item):
        size = "l" if "-green-" in item.id else "s"
        return replace(item, tags=item.tags | {f"size:{size}"}) if item.slot != "shoes" else item

    chat = chat_in(Stylist(Catalog(list(map(sized, stylist_in("ko").catalog.items)), "ko")))
    outfit = chat.ask_for("L 사이즈로 출근룩 보여주세요")
    assert all("size:l" in item.tags for slot, item in outfit.items() if slot != "shoes")
