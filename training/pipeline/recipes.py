"""The commands of `assets/presets/recipes.yaml`, made ready for one data folder."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from engine.data import read_asset
from engine.errors import MaepsiError
from training.pipeline.sources import Corpus, corpus

_CORPUS = re.compile(r"\{([\w-]+)\}")
_NOT_LITERAL = re.compile(r"[\s*?\[]")
"""A file's name with one of these cannot stand in a command."""


@dataclass(frozen=True)
class Step:
    command: str
    """As a shell would take it after `maepsi`, were DATA and WORK folders."""

    def does(self, verb: str) -> bool:
        return self.command.startswith(f"{verb} ")

    def arguments(self, data: Path, work: Path) -> list[str]:
        words = self.command.partition(" > ")[0].split()
        return [str(path) for word in words for path in _paths(word, data, work)]

    def output(self, work: Path) -> Path | None:
        """The file that it is redirected to."""
        name = self.command.partition(" > WORK/")[2]
        return work / name if name else None


def _paths(word: str, data: Path, work: Path) -> Sequence[Path | str]:
    folder, _, rest = word.partition("/")
    if folder == "DATA":
        return sorted(data.absolute().glob(rest)) if rest else [data.absolute()]
    return [work.absolute() / rest] if folder == "WORK" else [word]


@dataclass(frozen=True)
class Stage:
    """What makes one model."""

    language: str
    part: str
    own_data: str
    corpora: list[Corpus]
    """Those that it learns from."""
    steps: list[Step]
    unscored: list[Corpus]
    """Evaluation sets that the data folder lacks."""


@dataclass(frozen=True)
class Preset:
    lines: int | None
    """How much of each corpus is read."""
    options: Mapping[str, str]
    """For every command that starts with these words."""

    def applied_to(self, command: str) -> str:
        """Its options take the place of any that have the same name."""
        start, arrow, target = command.partition(" > ")
        ours = [options for verb, options in self.options.items() if Step(command).does(verb)]
        verb, *options = " ".join([start, *ours]).split(" --")
        return " --".join([verb, *{each.split()[0]: each for each in options}.values()]) + arrow + target


def plan(data: Path, preset: str, languages: Sequence[str], parts: Sequence[str]) -> list[Stage]:
    """The stages in order. A corpus that is missing is an error now, rather than an hour from now."""
    book = read_asset("presets", "recipes.yaml")
    if preset not in book["presets"]:
        raise MaepsiError(f"There is no preset {preset!r}. Choose {' or '.join(book['presets'])}.")
    stages = [
        _stage(language, part, recipe["own data"], recipe[language], Preset(**book["presets"][preset]), data)
        for language in languages
        for part, recipe in book["recipes"].items()
        if part in parts
    ]
    if missing := [each.remedy(data) for stage in stages for each in stage.corpora if not each.files(data)]:
        raise MaepsiError("\n  ".join([f"{data} lacks these corpora:", *dict.fromkeys(missing)]))
    return stages


def _stage(language: str, part: str, own: str, commands: list[str], preset: Preset, data: Path) -> Stage:
    stage = Stage(language, part, own, [], [], [])
    for written in commands:
        command = preset.applied_to(written).replace("LANG", language)
        named = list(map(corpus, _CORPUS.findall(command)))
        if not command.startswith("evaluate "):
            stage.corpora.extend(each for each in named if each not in stage.corpora)
        elif absent := [each for each in named if not each.files(data)]:
            stage.unscored.extend(absent)
            continue
        stage.steps.extend(step for step in _steps(command, named, preset, data) if step not in stage.steps)
    return stage


def _steps(command: str, named: list[Corpus], preset: Preset, data: Path) -> Iterator[Step]:
    """The command, after any that convert or shorten its corpora."""
    for each in named:
        if (files := each.plain_files(data)) and not preset.lines:
            by_pattern = len(files) > 1 or _NOT_LITERAL.search(files[0].name)
            place = f"DATA/{each.plain}*" if by_pattern else f"DATA/{files[0].relative_to(data).as_posix()}"
        else:
            place = f"WORK/{each.name}{PurePosixPath(each.plain).suffix}"
            limit = f" --lines {preset.lines}" if preset.lines else ""
            yield Step(f"corpus {each.name} --data DATA{limit} > {place}")
        command = command.replace(f"{{{each.name}}}", place)
    yield Step(command)
