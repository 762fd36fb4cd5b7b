import zipfile

import pytest
from playwright.sync_api import expect

from app.labels import page_words

WORDS = page_words("en")["explorer"]


@pytest.fixture(scope="module")
def visitor(visit):
    visitor = visit("")
    visitor.page.get_by_role("tab", name="Explorer").click()
    return visitor


@pytest.fixture
def view(visitor):
    def view(name, *typed):
        visitor.page.get_by_role("tab", name=WORDS["views"][name], exact=True).click()
        panel = visitor.page.locator(f"#view-{name}")
        expect(panel.locator(".result :is(.panel, .hint, canvas, .found)").first).to_be_visible()
        for at, text in enumerate(typed):
            panel.get_by_role("textbox").nth(at).fill(text)
        if typed:
            panel.get_by_role("button", name="Show", exact=True).click()
        return panel

    yield view
    visitor.check()


def picture(panel):
    painted = "canvas => new Promise(done => requestAnimationFrame(() => done(canvas.toDataURL())))"
    return panel.locator("canvas").evaluate(painted)


def test_a_misspelt_word_has_neighbours_that_lead_on(view):
    panel = view("neighbours", "원피스으")
    expect(panel.locator(".subject")).to_have_text(f"원피스으 {WORDS['unseen']}")
    expect(panel.locator(".shares .figure").first).to_contain_text("%")
    expect(panel.locator(".shares")).to_contain_text(f"<원피스으> {WORDS['untrained']}")
    first = panel.locator(".near button").first
    word = first.inner_text()
    first.click()
    expect(panel.locator(".subject")).to_have_text(word)


def test_the_word_map_zooms_turns_and_hides_a_group(view):
    panel = view("map", "코트 커피")
    canvas = panel.locator("canvas")
    expect(panel.locator(".legend button")).to_have_text(["코트", "커피"])
    expect(canvas).to_have_attribute("data-drawn", "500")
    panel.get_by_label("100", exact=True).check()
    expect(canvas).to_have_attribute("data-drawn", "100")
    seen = [picture(panel)]
    for button in ("Zoom in", "Reset the view", "Zoom out"):
        panel.get_by_role("button", name=button).click()
        seen.append(picture(panel))
    assert seen[2] == seen[0] and len(set(seen)) == 3
    for choice in ("t-SNE", "3D"):
        before = panel.locator("point-map").get_attribute("data-chart")
        panel.get_by_label(choice).check()
        expect(panel.locator("point-map")).not_to_have_attribute("data-chart", before)
    before = picture(panel)
    canvas.drag_to(canvas, source_position={"x": 5, "y": 5}, target_position={"x": 90, "y": 5})
    assert picture(panel) != before
    panel.get_by_role("button", name="커피").click()
    expect(canvas).not_to_have_attribute("data-drawn", "100")
    canvas.press("n")
    expect(panel.locator("aside")).to_have_text("코트")


def test_words_are_placed_on_axes_of_word_pairs(view):
    panel = view("axes", "코트, 샌들, 구두", "여름 - 겨울, 운동 - 결혼, 남자 - 여자")
    expect(panel.locator("canvas")).to_have_attribute("data-drawn", "3")


def test_a_sum_of_words_has_neighbours(view):
    panel = view("arithmetic", "왕-남자+0.5*여자")
    expect(panel.locator(".subject")).to_contain_text("왕 − 남자 + 0.5 × 여자 ≈")
    expect(panel.locator(".near li")).to_have_count(15)


def test_sentences_get_a_cosine_and_heat_maps_with_literal_text(view):
    panel = view("similarity", "<b>치마</b> 주세요", "<b>치마</b> 주세요")
    expect(panel.locator(".cosine")).to_have_text("1.000")
    expect(panel.locator(".heat")).to_have_count(3)
    expect(panel.locator(".heat").first.locator("th").first).to_have_text("<")


def test_the_response_classes_show_their_sentences(view):
    panel = view("classes")
    panel.locator("canvas").press("n")
    expect(panel.locator("aside p").first).not_to_be_empty()


def test_the_catalogue_map_shows_pictures(view):
    panel = view("catalogue")
    expect(panel.locator(".legend button")).to_have_text(["Outer", "Top", "Bottom", "Shoes"])
    panel.locator("canvas").press("p")
    expect(panel.locator("aside img")).to_have_js_property("naturalWidth", 400)


def test_a_phrase_finds_items(view):
    panel = view("search", "검은 로퍼")
    expect(panel.locator(".found li").first).to_contain_text("로퍼")
    expect(panel.locator(".found img").first).to_have_js_property("naturalWidth", 400)


@pytest.mark.parametrize(
    ("name", "typed", "hint"),
    [
        ("neighbours", [""], "word"),
        ("neighbours", ["🦖"], "unknown"),
        ("map", [" , "], "word"),
        ("axes", ["코트", "여름"], "pairs"),
        ("arithmetic", ["__import__('os') *"], "sum"),
        ("arithmetic", ["왕 - 왕"], "zero"),
        ("similarity", ["안녕", ""], "sentence"),
        ("search", [""], "phrase"),
        ("side_by_side", ["코트", ""], "word"),
    ],
)
def test_odd_input_gets_a_hint(view, name, typed, hint):
    expect(view(name, *typed).locator(".hint")).to_have_text(WORDS["hints"][hint].format(*typed))


def test_a_users_model_stands_beside_the_shipped_one_and_downloads(view, visitor):
    panel = view("side_by_side", "猫", "猫")
    visitor.page.locator(".model").get_by_label("日本語", exact=True).check()
    panel.get_by_label("日本語 · yours").check()
    expect(panel.locator("h3").last).to_contain_text("3,000 words · 32 dimensions")
    expect(panel.locator(".subject")).to_have_text(["猫", "猫"])
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="日本語 · yours").click()
    vectors = zipfile.ZipFile(download.value.path()).read("vectors.tsv").splitlines()
    assert (len(vectors), len(vectors[0].split(b"\t"))) == (3000, 32)
    # An example follows the model's language, and what was typed stays.
    expect(view("search").get_by_role("textbox")).to_have_value("")
    expect(view("similarity").get_by_role("textbox").first).to_have_value("안녕")
