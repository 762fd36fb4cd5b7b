from itertools import pairwise

import pytest

from engine.catalog.catalog import Catalog
from engine.catalog.item import Item, Listing
from engine.errors import MaepsiError
from engine.taxonomy import implied
from engine.text import LANGUAGES
from training.dialog.simulator import simulate
from training.dialog.simulator.phrasebook import SPLITS, load_phrasebook

TYPES = ["coat", "cardigan", "shirt", "tee", "jeans", "skirt", "dress", "sneakers", "heels"]


def item(type_, copy=0, in_stock=True):
    listing = Listing(id=f"{type_}-{copy}", in_stock=in_stock)
    return Item(listing, f"type:{type_}", implied([f"type:{type_}"]))


CATALOG = Catalog([item(type_, copy, in_stock=copy > 0) for type_ in TYPES for copy in range(3)], "ko")


@pytest.fixture(scope="module", params=[(code, split) for code in LANGUAGES for split in SPLITS], ids=str)
def dialogs(request):
    language, split = request.param
    return [dialog["turns"] for dialog in simulate(language, 600, 1, split, CATALOG)]


def said_by(speaker, dialogs):
    return [turn for turns in dialogs for turn in turns if turn["speaker"] == speaker]


def test_the_seed_decides_the_dialogs():
    first, again, other = (list(simulate("ko", 20, seed, "train", CATALOG)) for seed in (1, 1, 2))
    assert first == again != other


def test_speakers_alternate_and_the_stylist_has_the_last_word(dialogs):
    for turns in dialogs:
        assert all(one["speaker"] != other["speaker"] for one, other in pairwise(turns))
        assert turns[-1]["speaker"] == "bot"


def test_half_of_the_dialogs_open_with_the_greeting(dialogs):
    assert 0.45 < sum(turns[0].get("tags") == ["INTRO"] for turns in dialogs) / len(dialogs) < 0.55


@pytest.mark.parametrize("language", LANGUAGES)
def test_training_dialogs_show_every_tag(language):
    dialogs = [dialog["turns"] for dialog in simulate(language, 1500, 1, "train", CATALOG)]
    tags = {turn["tags"][0] for turn in said_by("bot", dialogs)}
    assert tags == set(load_phrasebook(language, "train").stylist)


def test_no_notation_is_left_in_what_shoppers_type(dialogs):
    for turn in said_by("user", dialogs):
        assert turn["text"].strip()
        assert not set(turn["text"].replace("(>_<)", "")) & set("{}[]|<>*"), turn["text"]


def test_at_most_two_questions_come_before_the_first_outfit(dialogs):
    for turns in dialogs:
        tags = [tag for turn in turns for tag in turn.get("tags", [])] + ["EXP_RES_ETC"]
        questions = [tag for tag in tags[: tags.index("EXP_RES_ETC")] if tag.startswith(("ASK", "SUGGEST"))]
        assert len(set(questions)) == len(questions) <= 2


def test_outfits_are_whole_and_in_stock(dialogs):
    outfits = [turn["outfit"] for turn in said_by("bot", dialogs) if turn["tags"] == ["EXP_RES_ETC"]]
    assert outfits
    for outfit in outfits:
        items = [CATALOG.get(each) for each in outfit]
        wears_dress = any(each.type == "type:dress" for each in items)
        slots = [each.slot for each in items if each.slot != "outer"]
        assert slots == (["bottom", "shoes"] if wears_dress else ["top", "bottom", "shoes"])
        assert all(each.listing.in_stock for each in items)


def test_borrowed_small_talk_is_answered_as_chat_and_skips_talk_of_clothes():
    harmless = [f"어제 동네 도서관에서 {number}시간 졸았어" for number in range(7)]
    lines = [*harmless, "내일 무슨 옷 입을지 고민이야", "정말 고마워 잘 지내"]
    replies = {
        (one["text"], other["tags"][0])
        for split in SPLITS
        for dialog in simulate("ko", 1000, 1, split, CATALOG, lines)
        for one, other in pairwise(dialog["turns"])
        if one["text"] in lines
    }
    assert replies == {(line, "CHAT") for line in harmless}


@pytest.mark.parametrize("others", [[], [item("coat")]])
def test_a_catalogue_that_can_dress_nobody_is_refused(others):
    with pytest.raises(MaepsiError, match="nothing in stock"):
        simulate("ko", 1, 0, "train", Catalog([item("skirt", in_stock=False), *others], "ko"))


def test_an_unknown_split_is_refused():
    with pytest.raises(MaepsiError, match="train, test"):
        simulate("ko", 1, 0, "dev", CATALOG)
