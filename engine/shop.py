"""What a shop says of itself: the settings file of `--shop`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from engine.decoding import decode
from engine.errors import MaepsiError
from engine.text import LANGUAGES

POLICIES = ("shipping", "returns", "purchase", "discount", "wrapping", "contact")
SETTINGS = ("name", "greeting", *POLICIES)
MAX_BYTES = 100_000

type Text = Mapping[str, str]
"""By language. A text in one language only stands for the other too."""


@dataclass(frozen=True)
class Shop:
    name: str = ""
    greeting: Text = field(default_factory=dict)
    policies: Mapping[str, Text] = field(default_factory=dict)
    """The shop's own answer on each of `POLICIES` that it has one for."""


def load_shop(path: Path) -> Shop:
    if not path.is_file():
        raise MaepsiError(f"{path} is not a file. Name the shop's settings file.")
    if path.stat().st_size > MAX_BYTES:
        raise MaepsiError(f"{path} is larger than {MAX_BYTES // 1000} kB. Name the shop's settings file.")
    if (written := decode(path.read_bytes())) is None:
        raise MaepsiError(f"{path} is not text. Save it as UTF-8.")
    try:
        # The base loader keeps every value a string, such as a telephone number with a leading zero.
        settings = yaml.load(written, yaml.BaseLoader) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise MaepsiError(f"{path} is not YAML. Put quotes around a text with a colon.\n{error}") from None
    if not isinstance(settings, dict):
        raise MaepsiError(f"{path} has no settings. Write lines such as `name: My shop`.")
    texts = {str(key).lower(): _text(value, f"{path}, {key}") for key, value in settings.items() if value}
    if unknown := texts.keys() - SETTINGS:
        raise MaepsiError(f"{path}: there is no setting {min(unknown)!r}. Use {', '.join(SETTINGS)}.")
    name = next(iter(texts.pop("name", {}).values()), "")
    return Shop(name, texts.pop("greeting", {}), texts)


def _text(value: object, place: str) -> Text:
    if isinstance(value, str):
        value = dict.fromkeys(LANGUAGES, value)
    if isinstance(value, dict) and all(k in LANGUAGES and isinstance(v, str) for k, v in value.items()):
        given = {code: _paired(text.strip()) for code, text in value.items() if text.strip()}
        return dict.fromkeys(LANGUAGES, next(iter(given.values()))) | given if given else {}
    raise MaepsiError(f"{place}: give one text, or a text under each of {' and '.join(LANGUAGES)}.")


def _paired(text: str) -> str:
    """JSON escapes an emoji as two surrogates, which YAML leaves apart, so that no reply could carry them."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
