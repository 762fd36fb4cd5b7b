"""Where the generator speaks in a conversation, and what is said when it has no good line."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from engine import tracing
from engine.dialog import Act
from engine.dialog.storage import PART as DIALOG
from engine.generator import Generated, load_generator
from engine.models import SHIPPED, find_models
from engine.moment import Moment
from engine.text import normalize
from engine.wishes.reading.petitions import petitions
from engine.wishes.reading.utterance import read
from engine.wording.phrases import endings, phrases

SURE_ENOUGH = 0.25
"""The least score of a reply where a question about clothes would be a fair one too."""


@dataclass(frozen=True)
class SmallTalk:
    """Each method records the generator's part in the moment's trace."""

    models: Path | None
    now: Moment
    message: str

    def chat(self) -> str:
        """A reply to the message, and a sentence that steers back to clothes."""
        now, said = self.now, phrases(self.now.language)
        count, asked = now.brief.turn // 2, read(self.message, now.language).says("question", "what")
        line = self._fresh_line(self._replies) or said.say(
            "talk.cannot_say" if asked else "talk.written", count
        )
        steers = said["talk.steer_back" if now.brief.current else "talk.steer"]
        if now.brief.knows("occasion") and not now.brief.current:
            steers = steers[1:]  # the first asks whether there is anywhere to go
        steer = steers[count % len(steers)]
        return said.join("sentences", [line, steer])

    def is_a_request(self) -> bool:
        """Whether it asks for something that the generator does not know as small talk, as it does a joke.

        Said to a stylist, "make me look taller" is about clothes.
        """
        if self.now.brief.current or not petitions(self.message, self.now.language):
            return False
        return not replace(self._replies, gate=SURE_ENOUGH).accepted

    def opening(self) -> str | None:
        """The first line of a new look."""
        request = self.now.brief.occasioned_by or self.message
        return self._fresh_line(load_generator(self.models, self.now.language).opening(request))

    def leading_into(self, act: Act, sentence: str) -> str:
        """The dialog model's sentence, after a word on whatever the shopper said in passing.

        "I'm home" is a greeting and "good night" a goodbye, but the usual hello or thanks answers neither.
        """
        said, line = phrases(self.now.language), None
        if not self._in_passing() or self._is_shop_s_own():
            return sentence
        if act == "ask" and not self._is_answer():
            line = self._fresh_line(replace(self._replies, gate=SURE_ENOUGH))
        elif act in ("greet", "close") and (line := self._fresh_line(self._replies)):
            *_, sentence = endings(sentence)
        return said.join("sentences", [line or "", sentence])

    def _is_shop_s_own(self) -> bool:
        """Whether the dialog model is one that the user trained, whose sentences are said word for word."""
        return not find_models(self.models, self.now.language, DIALOG)[0].is_relative_to(SHIPPED)

    def _in_passing(self) -> bool:
        """Whether the message is neither about clothes nor a bare hello or thanks."""
        now, last = self.now, self.now.brief.last
        letters = "".join(filter(str.isalnum, normalize(self.message)))
        formula = re.fullmatch(f"({'|'.join(phrases(now.language)['talk.formulas'])})*.?", letters)
        in_business = now.brief.current or last.stated or last.answered
        return read(self.message, now.language).aside and not (in_business or formula)

    def _is_answer(self) -> bool:
        """Whether the message is one bare word, or follows a question other than the greeting's."""
        words = sum(len(clause.words) for clause in read(self.message, self.now.language).clauses)
        return words < 2 or any(turn.asks for turn in self.now.turns[1:][-2:])

    @cached_property
    def _replies(self) -> Generated:
        return load_generator(self.models, self.now.language).small_talk(self.message)

    def _fresh_line(self, generated: Generated) -> str | None:
        """The best line that passed the gate and has not been said yet."""
        spoken = "\n".join(turn.text for turn in self.now.turns if turn.speaker == "bot")
        line = next((line for line in generated.accepted if line not in spoken), None)
        self.now.trace["small_talk"] = tracing.generator_trace(generated, line)
        return line
