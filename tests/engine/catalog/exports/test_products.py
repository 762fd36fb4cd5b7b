import pytest


def test_shopify(listings):
    found = listings(
        "Handle,Title,Body (HTML),Product Category,Option1 Name,Option1 Value,Option2 Name,Option2 Value,"
        "Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Image Src,Status\n"
        "shirt,린넨 셔츠,<p>시원해요.</p><p>얇아요</p>,Apparel & Accessories > Clothing,Color,블랙,Size,S,"
        "S1,shopify,0,39000.00,https://cdn.example/1.jpg,active\n"
        "shirt,,,,,블랙,,M,S2,shopify,4,39000.00,,\n"
        "shirt,,,,,화이트,,M,S3,shopify,0,41000.00,,\n"
        "shirt,,,,,,,,,,,,https://cdn.example/2.jpg,\n"
        "coat,울 코트,,,Title,Default Title,,,,,0,159000.00,,active\n"
        "skirt,롱 스커트,,,Title,Default Title,,,,shopify,9,29000.00,,draft\n"
    )
    assert {key: each.in_stock for key, each in found.items()} == {
        "shirt/블랙": True,
        "S3": False,
        "coat": True,  # its stock is not tracked
        "skirt": False,
    }
    black = found["shirt/블랙"]
    assert (black.sizes, black.description) == (("M",), ("시원해요.", "얇아요"))
    assert (found["S3"].name, found["S3"].picture) == ("린넨 셔츠", "https://cdn.example/1.jpg")


def test_shopify_with_its_newer_headers(listings):
    found = listings(
        "Title,URL handle,Option1 name,Option1 value,Price,Inventory tracker,Inventory quantity,"
        "Continue selling when out of stock\nウールコート,coat,サイズ,M,15900,shopify,0,CONTINUE\n"
    )
    assert (found["coat"].sizes, found["coat"].prices) == (("M",), {"JPY": 15900})


def test_cafe24(listings):
    found = listings(
        "상품코드,자체 상품코드,진열상태,판매상태,상품명,상품명(관리용),소비자가,공급가,판매가,옵션입력\n"
        "P000000A,,Y,Y,플리츠 스커트,가을 1차,49000.00,15000.00,39000.00,색상{블랙|핑크}//사이즈{S|M}\n"
        "P000000B,,Y,N,울 코트,,0.00,70000.00,159000.00,\n"
    )
    pink = found["P000000A/핑크"]
    assert (pink.name, pink.prices, pink.sizes) == ("플리츠 스커트", {"KRW": 39000}, ("S", "M"))
    assert not found["P000000B"].in_stock


def test_smart_store(read):
    catalog = read(
        "상품번호(스마트스토어),판매자상품코드,상품명,판매상태,전시상태,재고수량,판매가,할인가(PC),대분류,중분류,소분류\n"
        "1234567890,A1,데일리 베이직,판매중,전시중,5,59000,49000,패션잡화,여성신발,로퍼\n"
        "1234567891,A2,울 코트,판매중,전시중지,5,159000,,패션의류,여성의류,코트\n"
    ).catalog
    loafers = catalog.get("1234567890")
    assert (loafers.type, loafers.listing.prices) == ("type:loafers", {"KRW": 49000})
    assert catalog.in_stock.tolist() == [True, False]


def test_rakuten(listings):
    found = listings(
        "商品管理番号（商品URL）,商品名,倉庫指定,バリエーション項目名定義,SKU管理番号,"
        "バリエーション項目選択肢1,バリエーション項目選択肢2,通常購入販売価格,在庫数,SKU倉庫指定\n"
        "r1,ウールコート,0,サイズ|カラー,,,,,,\n"
        "r1,,,,r1-m,M,黒,15900,3,0\n"
        "r1,,,,r1-l,L,黒,15900,3,1\n"
        "r2,デニムパンツ,1,,,,,,,\n"
        "r2,,,,r2,,,5900,8,0\n".encode("cp932")
    )
    assert (found["r1"].colour, found["r1"].sizes, found["r1"].prices) == ("黒", ("M",), {"JPY": 15900})
    assert not found["r2"].in_stock


def test_base(listings):
    found = listings(
        "商品ID,商品名,種類ID,種類名,説明,価格,税率,在庫数,公開状態,表示順,種類在庫数\n"
        "71,ニット,1,ブラック / Mサイズ,,4900,1,5,1,1,0\n"
        "71,ニット,2,ブラック / Lサイズ,,4900,1,5,1,1,5\n"
        "72,スカート,3,フリー,,3900,1,2,1,2,2\n"
    )
    assert (found["71"].colour, found["71"].sizes) == ("ブラック", ("L",))
    assert (found["72"].colour, found["72"].sizes) == ("", ("FREE",))


@pytest.mark.parametrize(
    ("columns", "cells"),
    [
        ("사이즈", "S/M"),
        ("사이즈", "s~m"),
        ("사이즈", '"S(55), M(66), L(품절)"'),
        ("사이즈", '"S:3, M:1, L:0"'),
        ("S,M,L", "3,1,0"),
        ("재고(S),재고(M),재고(L)", "3,1,"),
        ("옵션정보", "색상: 블랙 / 사이즈: S|M"),
        ("사이즈,재고", "S,3\n,,M,1개\n,,L,품절"),
    ],
)
def test_only_the_sizes_in_stock_are_offered(listings, columns, cells):
    assert listings(f"상품코드,상품명,{columns}\nA,울 코트,{cells}\n")["A"].sizes == ("S", "M")


@pytest.mark.parametrize(
    ("cell", "sizes"),
    [
        ("L~2XL", "L XL XXL"),
        ("LL~4L", "LL 3L 4L"),
        ("55~77", "55 66 77"),
        ("230~240", "230 235 240"),
        ("23~24cm", "23cm 23.5cm 24cm"),
    ],
)
def test_a_range_holds_every_size_between_its_ends(listings, cell, sizes):
    assert listings(f"상품코드,상품명,사이즈\nA,로퍼,{cell}\n")["A"].sizes == tuple(sizes.split())


def test_a_list_of_colours_is_a_choice_and_a_slash_is_two_tones(listings):
    assert list(listings('상품코드,상품명,색상\nA,셔츠,"블랙, 핑크"\nB,셔츠,블랙/핑크\n')) == [
        "A/블랙",
        "A/핑크",
        "B",
    ]


def test_a_description_is_what_a_browser_would_show(listings):
    page = "<style>p{color:red}</style><p>가볍고 <b>따뜻</b>해요&nbsp;&amp; 좋아요<br>안감 있음</p>"
    page += "<script>x()</script>"
    assert listings(f"상품명,상품설명\n코트,{page}\n")["코트"].description == (
        "가볍고 따뜻해요 & 좋아요",
        "안감 있음",
    )


@pytest.mark.parametrize("control", ["\v", "\f", "&#11;", "&#1;<br>", "<!-- x -->&#xFFFF;<br>"])
def test_a_control_character_in_html_loses_no_text(listings, control):
    coat = listings(f"상품명,상품설명\n코트,<p>가벼워요{control}따뜻해요</p>\n")["코트"]
    assert coat.description == ("가벼워요", "따뜻해요")


def test_a_name_stays_as_typed_unless_it_is_laid_out_in_html(listings):
    found = listings("id,상품명\nA,<b>*별*</b> &amp; 코트\nB,<font color=red>[세일]</font><br>검정 코트\n")
    assert [each.name for each in found.values()] == ["<b>*별*</b> &amp; 코트", "[세일] 검정 코트"]


def test_pictures_come_only_from_the_web_or_the_catalogues_own_folder(read, tmp_path):
    folder = tmp_path / "내 가게"
    (folder / "사진").mkdir(parents=True)
    for path in (folder / "사진/a b.jpg", folder / "notes.txt", tmp_path / "private.jpg"):
        path.write_bytes(b"x")
    (folder / "link.jpg").symlink_to(tmp_path / "private.jpg")
    (folder / "loop").symlink_to("loop")
    refused = [
        "loop/a.jpg",
        "x" * 5000 + ".jpg",
        "../private.jpg",
        tmp_path / "private.jpg",
        "link.jpg",
        "notes.txt",
        "gone.jpg",
        "data:image/png",
    ]
    cells = ["사진\\a b.jpg", "//cdn.example/a.jpg", *refused]
    rows = "".join(f"{number},코트,{cell}\n" for number, cell in enumerate(cells))
    reading = read(f"상품코드,상품명,이미지\n{rows}", "내 가게/shop.csv")
    assert [item.listing.picture for item in reading.catalog.items] == [
        (folder / "사진/a b.jpg").resolve(),
        "https://cdn.example/a.jpg",
        *[None] * len(refused),
    ]
    assert "in row 4" in reading.source.notes[0]


def test_only_web_links_are_kept(listings):
    found = listings("상품명,링크\n코트,https://shop.example/1?a=b\n셔츠,javascript:alert(1)\n")
    assert [each.link for each in found.values()] == ["https://shop.example/1?a=b", None]


def test_each_row_left_out_is_explained_and_accessories_are_counted(read):
    reading = read(
        "상품코드,상품명,판매가,재고\nA,울 코트,159000,1\nB,셔츠,문의,1\nC,가죽 가방,99000,1\n"
        "D,머그컵,9000,1\nA,청바지,49000,1\nE,스커트,39000,글쎄\n"
    )
    assert [item.id for item in reading.catalog.items] == ["A"]
    assert [listing.id for listing in reading.accessories] == ["C"]
    causes = {3: 'price "문의"', 5: "no kind of clothing", 6: "already used in row 2", 7: 'stock "글쎄"'}
    assert [problem.row for problem in reading.problems] == list(causes)
    assert all(causes[problem.row] in problem.reason for problem in reading.problems)
