import io
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.errors import MaepsiError

KOREAN = "상품코드,상품명,색상,판매가\n007,울 코트,블랙,159000\n008,가죽 로퍼,브라운,69000\n"
JAPANESE = "商品番号,商品名,カラー,価格\n007,ウールコート,黒,15900\n008,本革ローファー,茶,6900\n"


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def with_sheet(chunks):
    """A workbook whose first sheet is the given XML."""
    source, data = zipfile.ZipFile(io.BytesIO(saved(workbook([["name"]])))), io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            with archive.open(name, "w") as part:
                part.writelines(chunks if name.endswith("sheet1.xml") else [source.read(name)])
    return data.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949"])
def test_korean_text_in_any_usual_encoding(listings, encoding):
    coat = listings(KOREAN.encode(encoding))["007"]
    assert (coat.name, coat.prices) == ("울 코트", {"KRW": 159000})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932", "euc_jp"])
def test_japanese_text_in_any_usual_encoding(listings, encoding):
    coat = listings(JAPANESE.encode(encoding))["007"]
    assert (coat.name, coat.prices) == ("ウールコート", {"JPY": 15900})


@pytest.mark.parametrize(
    "changed",
    [
        *(KOREAN.replace(",", separator) for separator in ("\t", ";", "|", ", ")),
        *(KOREAN.replace("\n", end) for end in ("\r\n", "\r", ",,\n", "\n\n")),
        "2026년 가을, 상품 목록\n\n,,,\n" + KOREAN,
        "sep=;\n" + KOREAN.replace(",", ";"),
        KOREAN + KOREAN,
        KOREAN + "합계,,,228000\n",
        KOREAN + "==========\n",
        KOREAN + ",,,\n" * 200_001,
        KOREAN.replace("007", '="007"'),
        KOREAN.replace("상품명", " *상품 명 ").replace("판매가", "판매가(원)"),
        unicodedata.normalize("NFD", KOREAN),
    ],
    ids=lambda text: f"{len(text)} characters",
)
def test_how_a_file_was_saved_makes_no_difference(read, changed):
    reading = read(changed)
    assert (reading.catalog.items, reading.problems) == (read(KOREAN).catalog.items, [])


def test_a_workbook_keeps_the_zeros_that_it_shows(listings):
    book = workbook(
        [["안내문"]], [["상품 목록"], [], ["상품코드", "상품명", "판매가"], [42, "울 코트", 59000.0]]
    )
    book.worksheets[1]["A4"].number_format = "00000"
    assert listings(saved(book), "shop.xlsx")["00042"].prices == {"KRW": 59000}


@pytest.mark.parametrize(
    "rows", [[["商品名", "サイズ"], ["パンプス", 23.5]], [["商品名", 23, 23.5], ["パンプス", 0, 2]]]
)
def test_a_workbook_keeps_a_half_size(listings, rows):
    assert listings(saved(workbook(rows)), "shop.xlsx")["パンプス"].sizes == ("23.5",)


def test_the_owner_is_told_which_sheet_was_read(read):
    book = workbook([["상품명"], ["울 코트"]], [["상품명"], ["린넨 셔츠"]])
    assert read(saved(book), "shop.xlsx").source.notes == ['Only the sheet "Sheet" was read.']


def test_an_unknown_header_can_be_mapped(listings):
    found = listings("번호표,부르는 말,값\nA1,울 코트,59000\n", columns={"id": "번호표", "name": "부르는 말"})
    assert found["A1"].name == "울 코트"


def test_an_unquoted_comma_loses_its_row_rather_than_misread_the_price(read):
    reading = read(KOREAN.replace("159000", "159,000"))
    assert [item.id for item in reading.catalog.items] == ["008"]
    assert (reading.problems[0].row, "more cells" in reading.problems[0].reason) == (2, True)


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", {}, "empty"),
        ("가,나\n1,2\n", {}, "--column name=HEADER"),
        (KOREAN, {"columns": {"price": "값"}}, 'no column is headed "값"'),
        (KOREAN, {"columns": {"cost": "판매가"}}, '"cost" is not a field'),
        (KOREAN.replace("울 코트", '"울 코트'), {}, "line 2 opens a quotation mark"),
        (b"\xd0\xcf\x11\xe0" + bytes(100), {}, "old .xls"),
        (b"PK\x03\x04 cut short", {}, "not a readable .xlsx"),
        ("name,price\nWool coat,129.00\n", {}, "--currency"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(read, content, options, cause):
    with pytest.raises(MaepsiError, match=f"shop.csv: .*{cause}"):
        read(content, **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_too_many_rows_are_refused(read, encoding):
    with pytest.raises(MaepsiError, match="more than 200,000 rows"):
        read(("상품명\n" + "코트\n" * 200_001).encode(encoding))


def test_a_workbook_with_too_many_rows_is_refused_before_it_is_parsed(read):
    with pytest.raises(MaepsiError, match="more than 200,000 rows"):
        read(with_sheet([b"<row><c><v>1</v></c></row>" * 201_000]), "shop.xlsx")


def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused(read):
    with pytest.raises(MaepsiError, match="unpacks to more than 300 MB"):
        read(with_sheet([b" " * 10**6] * 301), "shop.xlsx")


CELLS = st.text(max_size=12) | st.sampled_from(
    ["코트", "<p>x", "S:1", "1e99", "색상{a|b}", "../x.jpg", "1.5만"]
)
HEADER = "상품코드,상품명,색상,사이즈,판매가,재고,옵션입력,상품설명,이미지,링크,옵션명,옵션값\n"


@settings(derandomize=True, max_examples=80, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.lists(CELLS, min_size=1, max_size=12), max_size=5))
def test_any_rows_give_distinct_ids_and_sane_prices(read, rows):
    lines = (",".join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows)
    found = read(HEADER + "\n".join(lines)).source.listings
    assert len({listing.id for listing in found}) == len(found)
    assert all(0 < price <= 1e10 for listing in found for price in listing.prices.values())
