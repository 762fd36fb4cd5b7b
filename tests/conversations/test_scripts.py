"""Scripted conversations with the small shop. docs/understanding.md describes the scripts."""

import re
from pathlib import Path

import pytest

from engine.conversation import Turn

HERE = Path(__file__).parent
KNOWN_FAILURES = set((HERE / "known-failures.txt").read_text("utf-8").splitlines())
NEEDS_NO_OUTFIT = ("talk", "tells:", "unmet", "lang:")


def scripts():
    for path in sorted(HERE.glob("scripts/*.txt")):
        for title, *lines in map(str.splitlines, path.read_text("utf-8").strip().split("\n\n")):
            name = f"{path.stem}: {title.lstrip('# ')}"
            known = pytest.mark.xfail(name in KNOWN_FAILURES, reason="not understood", raises=AssertionError)
            yield pytest.param(path.stem[-2:], lines, id=name, marks=known)


def price(outfit, part):
    return sum(sum(item.listing.prices.values()) for slot, item in outfit.items() if part in (slot, "total"))


def is_any(item, facet, values):
    return any(f"{facet}:{value}" in item.tags for value in values.split("|"))


def holds(check, chat):
    now, before = [{}, {}, *chat.shown][:-3:-1]
    if found := re.fullmatch(r"(\w+)<=(\d+)", check):
        return 0 < price(now, found[1]) <= int(found[2])
    if found := re.fullmatch(r"(\w+)\.(\w+)(!?=)(.+)", check):
        part, facet, operator, values = found.groups()
        matches = [is_any(item, facet, values) for slot, item in now.items() if part in (slot, "all")]
        return bool(matches) and all(matches) if operator == "=" else not any(matches)
    verb, _, argument = check.partition(":")
    slots, unchanged = argument.split("|"), not chat.reply.outfit or now == before
    return {
        "has": lambda: any(is_any(item, "type", argument) for item in now.values()),
        "no": lambda: not any(is_any(item, "type", argument) for item in now.values()),
        "keep": lambda: before and all(now.get(slot) == before.get(slot) for slot in slots),
        "change": lambda: before and all(now.get(slot) not in (None, before.get(slot)) for slot in slots),
        "cheaper": lambda: 0 < price(now, argument) < price(before, argument),
        "first": lambda: before and now == chat.shown[0],
        "differs": lambda: before and now != before,
        "talk": lambda: unchanged,
        "tells": lambda: unchanged and f"{price(now, argument):,.0f}" in chat.reply.text,
        "unmet": lambda: chat.reply.unmet,
        "lang": lambda: chat.reply.language == argument,
    }[verb]()


@pytest.mark.parametrize(("language", "lines"), list(scripts()))
def test_script(chat_in, record_property, language, lines):
    chat, masking = chat_in(language), []
    record_property("masking", masking)
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        mark, text = line[0], line[1:].strip()
        if mark == "<" or (mark == ">" and following.startswith("<")):
            chat.turns.append(Turn("bot" if mark == "<" else "user", text))
        elif mark == ">":
            masking.append(chat.say(text).trace["dialog"]["masked"])
        else:
            if not all(check.startswith(NEEDS_NO_OUTFIT) for check in text.split()):
                chat.insist()
            assert [check for check in text.split() if not holds(check, chat)] == [], chat.turns
    for outfit in chat.shown:
        assert {"bottom", "shoes"} <= outfit.keys()
        assert "top" in outfit or "type:dress" in outfit["bottom"].tags
        assert all(item.listing.in_stock for item in outfit.values())
