import pytest

from engine.catalog.loading import load_catalog
from engine.errors import MaepsiError
from engine.taxonomy import SLOTS, concepts, facet_of


@pytest.fixture(scope="module")
def demo():
    return load_catalog()


def test_a_fascode_folder(tmp_path):
    said = [("E", "활동적인"), ("C", "검은색"), ("M", "면 혼방"), ("M", "손세탁"), ("F", "짧은\v소매")]
    rows = "".join(f"KN-001 \tT \tKN \t{facet} \t{sentence}\r\n" for facet, sentence in said)
    (tmp_path / "mdata.txt").write_bytes(rows.encode("cp949"))
    (tmp_path / "image").mkdir()
    (tmp_path / "image/KN-001.jpg").write_bytes(b"x")
    (item,) = load_catalog(tmp_path).items
    assert {"type:jersey", "gender:women", "colour:black"} <= item.tags
    assert (item.listing.material, item.listing.description) == ("면 혼방\n손세탁", ("짧은 소매", "활동적인"))
    assert item.listing.picture.name == "KN-001.jpg"


def test_a_wrong_path_says_so(tmp_path):
    with pytest.raises(MaepsiError, match="Check the catalogue's path"):
        load_catalog(tmp_path / "gone.csv")
    with pytest.raises(MaepsiError, match="has no mdata"):
        load_catalog(tmp_path)


def test_rows_left_out_are_not_left_out_silently(tmp_path, caplog):
    (path := tmp_path / "shop.csv").write_text("상품명,판매가\n코트,59000\n셔츠,문의\n", encoding="utf-8")
    assert len(load_catalog(path)) == 1
    assert 'row 3: the price "문의"' in caplog.text


def test_a_file_with_nothing_to_wear_is_refused(tmp_path):
    (path := tmp_path / "shop.csv").write_text("상품명\n머그컵\n", encoding="utf-8")
    with pytest.raises(MaepsiError, match="no clothes or shoes"):
        load_catalog(path)


def test_every_demo_item_has_its_own_id_both_names_and_both_prices(demo):
    assert len(demo.rows) == len(demo) > 750
    for item in demo.items:
        assert (set(item.listing.names), set(item.listing.prices)) == ({"ko", "ja"}, {"KRW", "JPY"})
        assert set(item.listing.stated) <= set(concepts())


def test_the_demo_has_every_type_and_colour(demo):
    wanted = [concept for concept in concepts() if facet_of(concept) in ("type", "colour")]
    assert [concept for concept in wanted if not demo.has(concept).any()] == []


@pytest.mark.parametrize("gender", ["women", "men"])
@pytest.mark.parametrize(
    "wish", ["season:summer", "season:winter", "colour:black mood:formal", "mood:sporty", "mood:casual"]
)
def test_the_demo_can_dress_anyone_from_head_to_toe(demo, gender, wish):
    for slot in SLOTS[1:]:
        assert any({f"type:{slot}", f"gender:{gender}", *wish.split()} <= item.tags for item in demo.items)


@pytest.mark.parametrize(
    "clash", ["material:linen season:winter", "type:puffer season:summer", "gender:men type:skirt"]
)
def test_the_demo_is_coherent(demo, clash):
    assert [item.id for item in demo.items if set(clash.split()) <= item.tags] == []


def test_the_demo_can_keep_to_one_currency():
    assert load_catalog(currency="JPY").currencies == ("JPY",)
    with pytest.raises(MaepsiError, match="Choose KRW or JPY"):
        load_catalog(currency="USD")
