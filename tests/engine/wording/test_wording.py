import pytest

from engine.data import read_asset
from engine.shop import Shop
from engine.stylist import Stylist
from engine.wording.names import label
from engine.wording.phrases import phrases


def paths(tree, prefix=""):
    if not isinstance(tree, dict):
        return {prefix}
    return {path for key, value in tree.items() for path in paths(value, f"{prefix}.{key}")}


def test_both_languages_have_the_same_phrases():
    korean, japanese = (paths(read_asset("languages", code, "phrases.yaml")) for code in ("ko", "ja"))
    assert korean == japanese


@pytest.mark.parametrize(("word", "said"), [("코트", "코트를"), ("가디건", "가디건을"), ("MA-1", "MA-1을")])
def test_a_korean_particle_fits_its_word(word, said):
    assert phrases("ko").format("{word:을|를}", word=word) == said


def test_each_piece_has_a_reason_of_its_own_tied_to_the_request(chat_in):
    chat = chat_in("ko")
    chat.ask_for("면접에 입을 흰 셔츠 코디 보여주세요")
    reasons = {piece.item.slot: piece.reason for piece in chat.reply.outfit}
    assert "화이트 셔츠" in reasons["top"]
    assert any("면접" in reason for reason in reasons.values())
    assert len(set(reasons.values())) == len(reasons)


def test_a_material_is_told_from_the_catalogue(chat_in):
    chat = chat_in("ja")
    (material,) = chat.ask_for("ジャケットのコーデを見せて")["outer"].having("material")
    reply = chat.say("ジャケットの素材は何ですか")
    assert (reply.act, reply.outfit) == ("answer", None)
    assert label(material, "ja") in reply.text


def test_a_policy_is_the_shop_s_own_or_none(stylist_in, chat_in):
    shop = Shop(policies={"shipping": {"ko": "배송은 이틀 걸려요."}, "contact": {"ko": "02-000-0000"}})
    chat = chat_in(Stylist(stylist_in("ko").catalog, shop=shop))
    assert chat.say("배송은 얼마나 걸려요?").text == "배송은 이틀 걸려요."
    assert chat.say("환불 되나요?").text.endswith("매장에 직접 문의해 주세요. 02-000-0000")
