"""The public corpora as their makers publish them. Each reader turns one file into lines of the plain form.

That is text with a blank line after each document, or a chat to a line in JSON.
"""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from lxml import etree

from training.corpora import opened


def lines(path: Path) -> Iterator[str]:
    with opened(path) as file:
        yield from (line.decode("utf-8-sig").rstrip("\r\n") for line in file)


def wikiextractor(path: Path) -> Iterator[str]:
    """What WikiExtractor makes of a dump: `<doc ...>`, the title, a paragraph to a line, and `</doc>`."""
    rest = lines(path)
    for line in rest:
        if line.startswith("<doc "):
            next(rest, None)
        elif line.strip():
            yield "" if line == "</doc>" else line


def nsmc(path: Path) -> Iterator[str]:
    """One film's reviews, less those of the labelled sets, which are kept for evaluation."""
    labelled = _labelled_reviews(path.parents[1] / "ratings.txt")
    yield from _document(each["review"] for each in _json(path) if each["review_id"] not in labelled)


@lru_cache(maxsize=1)
def _labelled_reviews(path: Path) -> set[str]:
    return {line.partition("\t")[0] for line in lines(path)}


def kyoto(path: Path) -> Iterator[str]:
    """The Japanese side of an article. The parser recovers from a stray `&`."""
    article = etree.parse(
        io.BytesIO(path.read_bytes()), etree.XMLParser(recover=True, resolve_entities=False)
    )
    yield from _document(sentence.text or "" for sentence in article.iterfind(".//sen/j"))


def annotated(path: Path) -> Iterator[str]:
    yield from _document(line for line in lines(path) if not line.startswith("# S-ID"))


def jsquad(path: Path) -> Iterator[str]:
    """Each paragraph starts with its article's title and `[SEP]`."""
    for article in _json(path)["data"]:
        yield from _document(each["context"].rpartition("[SEP]")[2] for each in article["paragraphs"])


def chatbot_data(path: Path) -> Iterator[str]:
    for row in csv.DictReader(lines(path), restval=""):
        yield _chat([("A", row["Q"]), ("B", row["A"])])


def nu_dialogue(path: Path) -> Iterator[str]:
    yield _chat((each["interlocutor_id"], each["text"]) for each in _json(path)["utterances"])


def jmrd(path: Path) -> Iterator[str]:
    for dialog in _json(path):
        yield _chat((each["speaker"], each["text"]) for each in dialog["dialog"])


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _document(texts: Iterable[str]) -> list[str]:
    return [*(" ".join(text.split()) for text in texts if text.strip()), ""]


def _chat(turns: Iterable[tuple[str, str]]) -> str:
    return json.dumps({"turns": [{"speaker": who, "text": text} for who, text in turns]}, ensure_ascii=False)


READERS: dict[str, Callable[[Path], Iterator[str]]] = {
    reader.__name__.replace("_", "-"): reader
    for reader in (lines, wikiextractor, nsmc, kyoto, annotated, jsquad, chatbot_data, nu_dialogue, jmrd)
}
