import pytest

from app.cli import main


@pytest.fixture
def shop(tmp_path):
    rows = "상품코드,부르는 말,판매가,메모\n007,울 코트,159000,\n008,가죽 가방,99000,\n009,셔츠,문의,\n"
    (path := tmp_path / "내 가게.csv").write_text(rows, encoding="cp949")
    return str(path)


def test_check_shows_columns_slots_and_rows_left_out(shop, capsys):
    assert main(["catalog", "check", shop, "--column", "name=부르는 말", "--currency", "krw", "--items"]) == 0
    shown = " ".join(capsys.readouterr().out.split())
    for part in (
        "name 부르는 말",
        "not read 메모",
        "outer 1 in stock: coat 1",
        "shoes none in stock",
        "accessories set aside: 1",
        'row 4: the price "문의"',
        "007 | 울 코트 | coat | 159000 KRW",
    ):
        assert part in shown


def test_check_fails_with_the_remedy_when_no_column_names_the_products(shop, capsys):
    assert main(["catalog", "check", shop]) == 2
    assert "--column name=HEADER" in capsys.readouterr().err


@pytest.mark.parametrize("file_format", ["csv", "xlsx"])
def test_the_benchmark_loads_every_item_that_it_makes_up(capsys, file_format):
    assert main(["bench", "catalog", "--items", "30", "--format", file_format]) == 0
    assert capsys.readouterr().out.startswith("30 items loaded")
