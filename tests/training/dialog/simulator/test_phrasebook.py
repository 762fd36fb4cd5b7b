import re
from random import Random

import pytest

from engine.data import read_asset
from engine.taxonomy import concepts
from engine.text import LANGUAGES
from training.dialog.simulator import phrasebook
from training.dialog.simulator.grammar import Choice, Reference
from training.dialog.simulator.intents import next_intent
from training.dialog.simulator.phrasebook import DIVIDED_FILES, load_phrasebook
from training.dialog.simulator.spelling import attach_particles

every_language = pytest.mark.parametrize("language", LANGUAGES)


def references(phrases):
    for phrase in phrases:
        for node in phrase:
            if isinstance(node, Reference):
                yield node.rule
            elif isinstance(node, Choice):
                yield from references(node.options)


@every_language
def test_the_splits_share_no_phrasing_and_no_occasion(language):
    train, test = (load_phrasebook(language, split).rules for split in ("train", "test"))
    for file in DIVIDED_FILES:
        for rule in read_asset("languages", language, "simulator", f"{file}.yaml"):
            assert train[rule] and test[rule], rule
            assert not set(train[rule]) & set(test[rule]), rule


@every_language
def test_every_rule_that_a_phrasing_names_exists(language):
    rules = load_phrasebook(language, "train").rules
    named = {
        name
        for split in ("train", "test")
        for phrases in load_phrasebook(language, split).rules.values()
        for name in references(phrases)
    }
    assert named - set(rules) == {"shown", "also_shown", "offered"}
    assert {name for name in rules if name.startswith("type:")} <= set(concepts())


@every_language
@pytest.mark.parametrize("split", ["train", "test"])
def test_nobody_names_a_piece_before_one_is_shown(language, split):
    book, random = load_phrasebook(language, split), Random(0)
    tags = {"", *book.stylist} - {"ASK_CHANGE", "CONFIRM_SATISFACTION"}
    reached = {next_intent(tag, 0, random) for tag in sorted(tags) for _ in range(500)}
    while new := {name for rule in reached for name in references(book.rules.get(rule, ()))} - reached:
        reached |= new
    assert not reached & {"shown", "also_shown"}


@every_language
def test_the_stylist_asks_one_thing_at_a_time(language):
    for tag, sentences in load_phrasebook(language, "train").stylist.items():
        questions = int(tag.startswith(("INTRO", "ASK", "SUGGEST")))
        assert len(set(sentences)) >= 5
        assert all(len(re.findall("[?？]", sentence)) == questions for sentence in sentences), tag


def test_korean_particles_agree_with_the_word_before():
    particles = load_phrasebook("ko", "train").particles
    text = "치마<는> 검정<로>, 신발<는> 샌들<로>"
    assert attach_particles(text, particles) == "치마는 검정으로, 신발은 샌들로"


@every_language
def test_the_generators_corpus_is_divided_too(language):
    train, test = (load_phrasebook(language, split).rules for split in ("train", "test"))
    for rule in ("written.request", "written.small_talk"):
        assert len(train[rule]) > len(test[rule]) > 10
        assert not set(train[rule]) & set(test[rule])


def test_some_typists_never_convert_their_kana():
    (habit,) = [each for each in load_phrasebook("ja", "train").habits if each.in_kana]
    assert habit.apply("黒いスカート、Mで", Random(0)) == "くろいすかーと、Mで"


def test_a_blank_line_in_a_rule_is_no_phrasing(monkeypatch):
    def spaced_out(*path):
        content = read_asset(*path)
        if path[-1] not in ("parts.yaml", "requests.yaml"):
            return content
        return {name: text.replace("\n", "\n\n") for name, text in content.items()}

    expected = load_phrasebook("ko", "train").rules
    monkeypatch.setattr(phrasebook, "read_asset", spaced_out)
    assert load_phrasebook.__wrapped__("ko", "train").rules == expected
