import pytest

from engine.catalog.item import Listing
from engine.catalog.tagging import is_accessory, tag


def tagged(name, **fields):
    return tag(Listing(id="1", name=name, **fields), "ko")


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("데일리 셔츠 원피스", "dress"),
        ("셔츠 원피스 벨트 세트", "dress"),
        ("핀턱 와이드 밴딩 PT", "trousers"),
        ("부츠컷 데님", "jeans"),
        ("チェスターコート メンズ ロング アウター ジャケット", "coat"),
        ("パンプス 痛くない ローヒール 靴", "heels"),
    ],
)
def test_a_name_gives_the_type(name, kind):
    assert tagged(name).type == f"type:{kind}"


@pytest.mark.parametrize("name", ["코트 전용 옷걸이", "トートバッグ レディース ワンピース に合う"])
def test_an_accessory_is_set_aside(name):
    assert tagged(name) is None
    assert is_accessory(Listing(id="1", name=name), "ko")


def test_what_a_description_denies_is_no_tag():
    item = tagged("슬랙스", description=("신축성 없음", "허리 밴딩"))
    assert item.having("detail") == ["detail:elastic-waist"]


def test_the_colour_of_a_button_is_not_the_item_s():
    assert tagged("코트", colour="골드 단추 장식\n네이비").colours == ("colour:navy",)


def test_a_length_depends_on_the_slot():
    lengths = [
        tagged(name, description=("허벅지까지 오는 기장",)).having("length") for name in ("자켓", "스커트")
    ]
    assert lengths == [["length:long"], ["length:short"]]
