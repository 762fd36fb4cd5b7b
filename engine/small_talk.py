"""Where the generator speaks in a conversation, and what is said when it has no good line."""

import math
import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from engine import tracing
from engine.critic import Reading, load_critic
from engine.dialog import Act
from engine.dialog.storage import PART as DIALOG
from engine.generator import Generated, Generator, load_generator
from engine.generator.model import Proposal, by_worth
from engine.models import SHIPPED, find_models
from engine.moment import Moment
from engine.text import normalize
from engine.wishes.reading.utterance import Utterance, read
from engine.wording.phrases import endings, phrases

PASSABLE, SURE_ENOUGH = 0.3, 0.5
"""The least score by the critic of a reply; and of one where a word about clothes would be a fair reply too."""
UNLIKELY_REQUEST, DOUBTFUL_REQUEST, LIKELY_REQUEST = 0.12, 0.5, 0.85
"""Chances by the critic. Between the first and the last, the dialog model alone decides."""
UNLIKELY_GREETING = 0.02
AGREED = 0.95
"""From this chance of small talk, the dialog model bears the critic out."""


@dataclass(frozen=True)
class SmallTalk:
    """Each method that gives a line records the generator's part in the moment's trace."""

    models: Path | None
    now: Moment
    message: str

    def chat(self) -> str:
        """A reply to the message, and a sentence that steers back to clothes."""
        now, said = self.now, phrases(self.now.language)
        count, asked = now.brief.turn // 2, self._reading.kind == "question"
        line = self._remark(PASSABLE) or said.say("talk.cannot_say" if asked else "talk.written", count)
        steers = said["talk.steer_back" if now.brief.current else "talk.steer"]
        if not (now.brief.current or now.brief.knows("occasion")):
            steers = [said["talk.steer_anywhere"], *steers]
        return said.join("sentences", [line, steers[count % len(steers)]])

    def is_a_request(self) -> bool:
        """Said to a stylist, "make me look taller" is about clothes."""
        return not self.now.brief.current and self._request_chance >= LIKELY_REQUEST

    def is_mistaken_for(self, act: Act, chat: float) -> bool:
        """Whatever wish "I have 7,000 won in the bank" seems to hold, it asks for no clothes.

        `chat` is the dialog model's chance of small talk. It must agree where a garment is named ("I washed my
        boots") or an occasion, since "I have a funeral tonight" is reason enough to come to a stylist.
        """
        if act in ("greet", "close"):
            return (
                self._is_open_to_doubt(UNLIKELY_REQUEST)
                and self._reading.kinds["greeting"] < UNLIKELY_GREETING
            )
        in_business = self.now.brief.current or self.now.brief.last.answered or self._is_answer()
        if chat >= AGREED and not (in_business or self._is_shop_s_own()):
            return self._request_chance <= UNLIKELY_REQUEST
        return not self.now.brief.knows("occasion") and self._is_open_to_doubt(UNLIKELY_REQUEST)

    def opening(self) -> str | None:
        """The first line of a new look. One that was hardly asked for opens with a word on what was said."""
        if self._is_open_to_doubt(DOUBTFUL_REQUEST) and (line := self._remark(SURE_ENOUGH)):
            return line
        request = self.now.brief.occasioned_by or self.message
        return self._fresh_line(self._generator.opening(request))

    def leading_into(self, act: Act, sentence: str) -> str:
        """The dialog model's sentence, after a word on whatever the shopper said in passing.

        "I'm home" is a greeting and "good night" a goodbye, but the usual hello or thanks answers neither.
        """
        if not self._in_passing() or self._is_shop_s_own():
            return sentence
        if act not in ("greet", "close"):
            line = None if self._is_answer() else self._remark(SURE_ENOUGH)
        elif line := self._remark(PASSABLE):
            *_, sentence = endings(sentence)
        return phrases(self.now.language).join("sentences", [line or "", sentence])

    def _is_open_to_doubt(self, most: float) -> bool:
        """Whether the message says nothing of clothes or their cost, and has at `most` this chance to be a request."""
        if not self.now.brief.last.vague or self._said.says("wear", "aspect:price"):
            return False
        if self._is_answer() or self._is_formula() or self._is_shop_s_own():
            return False
        return self._request_chance <= most

    def _in_passing(self) -> bool:
        """Whether the message is neither about clothes nor a bare hello or thanks."""
        brief = self.now.brief
        in_business = brief.current or brief.last.stated or brief.last.answered
        aside = self._said.aside and not (in_business or self._is_formula())
        return aside or self._is_open_to_doubt(DOUBTFUL_REQUEST)

    def _is_formula(self) -> bool:
        letters = "".join(filter(str.isalnum, normalize(self.message)))
        return bool(re.fullmatch(f"({'|'.join(phrases(self.now.language)['talk.formulas'])})*.?", letters))

    def _is_shop_s_own(self) -> bool:
        """Whether the dialog model is one that the user trained, whose sentences are said word for word."""
        return not find_models(self.models, self.now.language, DIALOG)[0].is_relative_to(SHIPPED)

    def _is_answer(self) -> bool:
        """Whether the message is one bare word, or follows a question other than the greeting's."""
        words = sum(len(clause.words) for clause in self._said.clauses)
        return words < 2 or any(turn.asks for turn in self.now.turns[1:][-2:])

    @property
    def _generator(self) -> Generator:
        return load_generator(self.models, self.now.language)

    @property
    def _said(self) -> Utterance:
        return read(self.message, self.now.language)

    @cached_property
    def _reading(self) -> Reading:
        return load_critic(self.models, self.now.language).read(self.message)

    @property
    def _request_chance(self) -> float:
        return self._reading.kinds["request"]

    @cached_property
    def _proposals(self) -> list[Proposal]:
        return self._generator.proposals(self.message)

    def _remark(self, gate: float) -> str | None:
        """On a subject that is strange to the generator, a reply must be surer, and a question gets none."""
        if not by_worth(self._proposals, self._generator.settings.gate).accepted:
            gate = math.inf if self._reading.kind == "question" else SURE_ENOUGH
        return self._fresh_line(replace(self._reading.ranked(self._proposals), gate=gate))

    def _fresh_line(self, generated: Generated) -> str | None:
        """The best line that passed the gate and has not been said yet."""
        spoken = "\n".join(turn.text for turn in self.now.turns if turn.speaker == "bot")
        line = next((line for line in generated.accepted if line not in spoken), None)
        self.now.trace["small_talk"] = tracing.generator_trace(generated, line)
        return line
