"""A corpus as situations: utterances, and replies that suit every one of them."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, StringConstraints, TypeAdapter, ValidationError

import assets
from engine.errors import MaepsiError
from engine.generator.settings import Task
from engine.text import detect
from training.corpora import first_fault
from training.generator.chats import read_pairs

OPENINGS = "openings"
"""A file of situations whose name starts so holds the opening lines of recommendations."""
_WRITTEN = (".yaml", ".yml")
_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


@dataclass(frozen=True)
class Situation:
    task: Task
    utterances: tuple[str, ...]
    replies: tuple[str, ...]


class _Entry(BaseModel, extra="forbid"):
    topic: str
    say: list[_Text] = []
    reply: list[_Text] = []
    within: list[str] = []
    """Wider topics, whose replies suit these utterances as well."""


def own_corpus(language: str) -> list[Path]:
    """The project's model-written small talk and openings."""
    return sorted(assets.ROOT.glob(f"languages/{language}/small-talk/*.yaml"))


def read_corpus(
    paths: Sequence[Path], background: Sequence[Path], language: str, pairs: int, seed: int
) -> list[Situation]:
    """The situations of YAML files and chats, then those of the `background` chats.

    Of either set of chats, a sample of at most `pairs` is taken.
    """
    written = [path for path in paths if path.suffix in _WRITTEN]
    openings = [path for path in written if path.name.startswith(OPENINGS)]
    situations = [
        *_written([path for path in written if path not in openings], Task.SMALL_TALK),
        *_chatted([path for path in paths if path not in written], Task.SMALL_TALK, language, pairs, seed),
    ]
    if not situations:
        raise MaepsiError("The corpus has no clean utterance with a reply. Give --corpus some small talk.")
    if (found := detect(" ".join(each.replies[0] for each in situations[:1000]))) not in (language, None):
        raise MaepsiError(f"The corpus is in {found}, not {language}. Train with --lang {found}.")
    return [
        *situations,
        *_written(openings, Task.OPENING),
        *_chatted(background, Task.BACKGROUND, language, pairs, seed),
    ]


def _chatted(paths: Sequence[Path], task: Task, language: str, most: int, seed: int) -> list[Situation]:
    """Utterances that drew the same reply make one situation."""
    pairs = [pair for path in paths for pair in read_pairs(path, language)]
    utterances = defaultdict(list)
    for said, reply in random.Random(seed).sample(pairs, min(most, len(pairs))):
        utterances[reply].append(said)
    return [Situation(task, _distinct(said), (reply,)) for reply, said in utterances.items()]


def _written(paths: Sequence[Path], task: Task) -> list[Situation]:
    """Entries with the same topic are merged, and a topic gains the replies of all that it lies within."""
    topics: dict[str, _Entry] = {}
    for entry in (entry for path in paths for entry in _entries(path)):
        merged = topics.setdefault(entry.topic, _Entry(topic=entry.topic))
        merged.say += entry.say
        merged.reply += entry.reply
        merged.within += entry.within
    situations = []
    for topic, entry in topics.items():
        replies = _distinct(reply for name in _widening(topic, topics) for reply in topics[name].reply)
        if entry.say and not replies:
            raise MaepsiError(f"The topic {topic!r} has no reply. Give it one, or remove it.")
        if entry.say:
            situations.append(Situation(task, _distinct(entry.say), replies))
    return situations


def _widening(topic: str, topics: dict[str, _Entry]) -> list[str]:
    """A topic, those that it lies within, and theirs in turn."""
    found = [topic]
    for name in found:
        if name not in topics:
            raise MaepsiError(f"{topic!r} lies within {name!r}, which is no topic. Add its file to --corpus.")
        found += [other for other in topics[name].within if other not in found]
    return found


def _entries(path: Path) -> list[_Entry]:
    try:
        return TypeAdapter(list[_Entry]).validate_python(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    except yaml.YAMLError as error:
        raise MaepsiError(f"{path} is not YAML ({' '.join(str(error).split())}). Mend it.") from error
    except ValidationError as error:
        raise MaepsiError(
            f"{path}, {first_fault(error)}. Write a list of {{topic: ..., say: [...], reply: [...]}}."
        ) from error


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))
