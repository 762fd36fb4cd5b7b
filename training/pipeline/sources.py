"""The corpora of `assets/presets/corpora.yaml`, and finding each in a user's data folder."""

import csv
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.data import read_asset
from engine.errors import MaepsiError
from training.pipeline.formats import READERS

_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, AssertionError, SyntaxError, csv.Error)
"""What the readers raise on a file of another shape. lxml raises a SyntaxError, or asserts that it found a root."""


@dataclass(frozen=True)
class Corpus:
    name: str
    credit: str
    licence: str
    source: str
    plain: str
    published: Mapping[str, str]

    def plain_files(self, data: Path) -> list[Path]:
        return sorted(path for packing in ("", ".gz", ".xz") for path in data.glob(self.plain + packing))

    def files(self, data: Path) -> dict[Path, str]:
        """Each of its files with its format: the plain ones if there are any, or else all the source's own."""
        if (plain := self.plain_files(data)) or self._lacking(data):
            return dict.fromkeys(plain, "lines")
        return {path: name for pattern, name in self.published.items() for path in sorted(data.glob(pattern))}

    def _lacking(self, data: Path) -> list[str]:
        return [str(data / pattern) for pattern in self.published if not any(data.glob(pattern))]

    def remedy(self, data: Path) -> str:
        return f"{self.name}: get {self.source}, so that there is {' and '.join(self._lacking(data))}"

    def read(self, data: Path) -> Iterator[str]:
        """Its lines, in the plain form."""
        if not (files := self.files(data)):
            raise MaepsiError(f"{data} lacks {self.remedy(data)}.")
        for path, name in files.items():
            try:
                yield from READERS[name](path)
            except _DAMAGE as error:
                raise MaepsiError(
                    f"{path} is not as {self.source} publishes it ({error!r}). Fetch it again."
                ) from error


@cache
def corpora() -> dict[str, Corpus]:
    return {name: Corpus(name, **fields) for name, fields in read_asset("presets", "corpora.yaml").items()}


def corpus(name: str) -> Corpus:
    if name not in corpora():
        raise MaepsiError(f"There is no corpus {name!r}. Choose among {', '.join(corpora())}.")
    return corpora()[name]
