"""Phrasings composed from parts. `docs/simulator.md` describes the notation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from engine.errors import MaepsiError

OPTIONAL_SHARE = 0.3

_TOKEN = re.compile(r"\{[^{}]*\}|[()\[\]|{}]|[^()\[\]|{}]+")
_REFERENCE = re.compile(r"\{([-=]?)([^?]+)(\??)\}")
_CLOSING = {"(": ")", "[": "]"}


@dataclass(frozen=True, slots=True)
class Reference:
    """`{rule}`, `{rule?}`, `{-rule}` or `{=rule}`."""

    rule: str
    stance: str
    optional: bool


@dataclass(frozen=True, slots=True)
class Choice:
    """`(one|other)` by chance, or `[polite|casual]` by the speaker's register."""

    options: tuple[Phrase, ...]
    by_register: bool


type Phrase = tuple[str | Reference | Choice, ...]


def parse(line: str) -> tuple[Phrase, ...]:
    """The alternatives on one line of a rule."""
    return _alternatives(iter(_TOKEN.findall(line)), "", line)


def _alternatives(tokens: Iterator[str], closing: str, line: str) -> tuple[Phrase, ...]:
    options: list[Phrase] = [()]
    while (token := next(tokens, "")) != closing:
        if token == "|":
            options.append(())
        elif token in _CLOSING:
            inner = _alternatives(tokens, _CLOSING[token], line)
            options[-1] += (Choice((*inner, ())[:2], True) if token == "[" else Choice(inner, False),)
        elif found := _REFERENCE.fullmatch(token):
            options[-1] += (Reference(found[2], found[1], bool(found[3])),)
        elif token == "" or token[0] in ")]{}":
            raise MaepsiError(f'The brackets in the phrasing "{line}" do not pair up. Mend that line.')
        else:
            options[-1] += (token,)
    return tuple(options)


@dataclass(slots=True)
class Utterance:
    """Text, and the facts (`facet:value`) that it states, by the speaker's stance on them."""

    text: str = ""
    wanted: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Speaker:
    rules: Mapping[str, Sequence[Phrase]]
    polite: bool
    random: Random

    def say(self, rule: str, aliases: Mapping[str, str]) -> Utterance:
        """One expansion of `rule`. `aliases` stand for rules that depend on the moment, such as `shown`."""
        said = Utterance()
        self._expand((Reference(rule, "", False),), aliases, said, said.wanted)
        said.text = " ".join(said.text.split())
        return said

    def _expand(self, phrase: Phrase, aliases: Mapping[str, str], said: Utterance, facts: list[str]) -> None:
        for node in phrase:
            if isinstance(node, str):
                said.text += node
            elif isinstance(node, Choice):
                option = (
                    node.options[not self.polite] if node.by_register else self.random.choice(node.options)
                )
                self._expand(option, aliases, said, facts)
            elif not node.optional or self.random.random() < OPTIONAL_SHARE:
                rule = aliases.get(node.rule, node.rule)
                stated = {"": facts, "-": said.refused, "=": said.kept}[node.stance]
                if ":" in rule:
                    stated.append(rule.partition("/")[0])
                self._expand(self.random.choice(self.rules[rule]), aliases, said, stated)
