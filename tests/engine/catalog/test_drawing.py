import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.catalog.drawing import draw
from engine.catalog.drawing.cutting import FAMILIES, drawings
from engine.catalog.item import Item, Listing
from engine.taxonomy import concepts, facet_of, implied

TYPES = [concept for concept in concepts() if facet_of(concept) == "type"]
OTHERS = [concept for concept in concepts() if facet_of(concept) != "type"]


def picture(type_, *tags, name=""):
    colours = tuple(tag for tag in tags if facet_of(tag) == "colour")
    return draw(Item(Listing(id=name, name=name), type_, implied([type_, *tags]), colours))


def assert_sound(svg):
    ids = [element.get("id") for element in ElementTree.fromstring(svg).iter() if element.get("id")]
    assert len(ids) == len(set(ids)) > 5
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)) <= set(ids)


@pytest.mark.parametrize("type_", TYPES)
def test_every_type_is_drawn_in_its_colour(type_):
    svg = picture(type_, "colour:red")
    assert_sound(svg)
    assert concepts()["colour:red"].hex in svg


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(TYPES), st.lists(st.sampled_from(OTHERS), max_size=25))
def test_any_attributes_give_a_sound_picture(type_, tags):
    assert_sound(picture(type_, *tags))


def test_attributes_show():
    tags = [
        "colour:red",
        "pattern:dot",
        "length:long",
        "sleeve:none",
        "fit:slim",
        "material:tweed",
        "detail:v-neck",
    ]
    assert len({picture("type:dress"), *(picture("type:dress", tag) for tag in tags)}) == len(tags) + 1


def test_a_shops_text_stays_out_of_the_picture():
    assert picture("type:tee", name="<script>") == picture("type:tee")


def test_two_pictures_in_one_page_share_no_id():
    red, blue = (set(re.findall('id="(.+?)"', picture("type:tee", f"colour:{c}"))) for c in ("red", "blue"))
    assert not red & blue


def test_the_shapes_ask_only_for_concepts_that_exist():
    rules = [rule for name in FAMILIES for part in ("settings", "parts") for rule in drawings(name)[part]]
    conditions = " ".join(rule.get("if", "") for rule in [*rules, *drawings("paints")["fabrics"]])
    assert set(re.findall(r"\w+:[\w-]+", conditions)) <= set(concepts())
