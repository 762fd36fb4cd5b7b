import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.catalog.exports.prices import price
from engine.errors import MaepsiError


@pytest.mark.parametrize(
    "text",
    [
        "59000",
        "59,000원",
        "₩59,000",
        "59000.00",
        "59.000",
        "59 000",
        "5만 9천원",
        "5.9만",
        "5.9E+04",
        "\\59,000",
    ],
)
def test_won(text):
    assert price(text, "KRW") == 59000


@pytest.mark.parametrize(
    "text",
    [
        "¥5,900",
        "￥５，９００",
        "5,900円(税込)",
        "税込5,900円",
        "5,364円(税込5,900円)",
        "5,900円〜",
        "¥5,900-",
    ],
)
def test_yen(text):
    assert price(text, "JPY") == 5900


def test_cents():
    assert [price(text, "USD") for text in ("$1,234.50", "1.234,50", "59,90")] == [1234.5, 1234.5, 59.9]


@pytest.mark.parametrize(
    "text", ["문의", "-5000", "(5000)", "30%", "39,000 → 29,000", "1e99", "9" * 400, "¥5,900"]
)
def test_what_is_not_one_amount_in_the_currency_is_refused(text):
    with pytest.raises(MaepsiError, match="the price"):
        price(text, "KRW")


def test_a_dot_that_could_be_either_is_refused_where_there_are_cents():
    with pytest.raises(MaepsiError):
        price("1.234", "USD")


@settings(derandomize=True)
@given(st.integers(1, 10**9), st.sampled_from(["{}", "{:,}원", "₩ {:,}", "{:,.2f}", "KRW {}"]))
def test_any_amount_reads_back(amount, form):
    assert price(form.format(amount), "KRW") == amount


@pytest.mark.parametrize(
    ("text", "options", "currency"),
    [
        ("상품명,가격\n코트,¥9900\n", {}, "JPY"),
        ("상품명,할인가\n코트,¥9900\n", {}, "JPY"),
        ("상품명,가격(USD)\n코트,99\n", {}, "USD"),
        ("상품명,가격,통화\n코트,99,eur\n", {}, "EUR"),
        ("상품명,가격\n코트,9900\n", {"currency": "jpy"}, "JPY"),
        ("name,price\nコート,9900\n", {}, "JPY"),
    ],
)
def test_the_currency_comes_from_the_option_the_marks_or_the_language(read, text, options, currency):
    assert read(text, **options).catalog.currencies == (currency,)


def test_an_english_file_takes_the_language_of_its_currency(read):
    assert read("name,price\nWool coat,¥9900\n").catalog.language == "ja"
