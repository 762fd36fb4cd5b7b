"""One turn, from transcript to reply. A reply depends on the transcript, the catalogue and the models alone."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine import masking, speech, tracing
from engine.catalog.catalog import Catalog
from engine.catalog.item import Item
from engine.conversation import Recommendation, Reply, Turn
from engine.dialog import Act, Decision, load_dialog_model
from engine.embeddings import Embeddings
from engine.generator import Generated
from engine.moment import Moment
from engine.shop import Shop
from engine.small_talk import SmallTalk
from engine.styling import Wardrobe, best_items, rank
from engine.styling.occasions import guess_occasion
from engine.taxonomy import SLOTS
from engine.text import LANGUAGES, analyze
from engine.wishes.reading.utterance import read
from engine.wishes.transcript import TranscriptReader
from engine.wishes.wish import Wish
from engine.wording import facts
from engine.wording.phrases import phrases
from engine.wording.presenting import is_new_look, present


class Stylist:
    """Safe to share between threads. `models` is a folder that `maepsi train --out` wrote."""

    def __init__(self, catalog: Catalog, models: Path | None = None, shop: Shop | None = None) -> None:
        self.catalog, self.models, self.shop = catalog, models, shop or Shop()
        self.wardrobe = Wardrobe(catalog, self._embeddings(catalog.language))
        self._transcripts = TranscriptReader(catalog)

    def reply(self, turns: Sequence[Turn], language: str | None = None) -> Reply:
        """`language` is the one to use until the shopper shows one."""
        now = self._follow(turns, language)
        model = load_dialog_model(self.models, now.language)
        decision = model.decide(turns, list(now.brief.current.values()))
        text = now.message.text if now.message else ""
        talk, unmet = SmallTalk(self.models, now, text), now.brief.last.stated and bool(now.unmet)
        choose = partial(masking.choose, decision, model.classes, turns, now.brief, unmet=unmet)
        if (choice := choose()).act == "chat" and talk.is_a_request():
            now.brief.last = replace(now.brief.last, requested=True, rambling=False, vague=False)
            choice = choose()
        elif choice.act != "chat" and talk.is_mistaken_for(choice.act, decision.acts().get("chat", 0)):
            choice = choose(chatting=True)
        now.trace["morphemes"] = [[each.surface, each.tag] for each in analyze(text, now.language)]
        if guarded := self._guard(now, decision):
            act, line, why = guarded
            now.trace["dialog"] = tracing.dialog_trace(model, decision, masking.Choice(act, None, (), why))
            return now.reply(act, line)
        now.trace["dialog"] = tracing.dialog_trace(model, decision, choice)
        match choice.act:
            case "recommend":
                now = now.moved_on()
                return now.reply("recommend", self._present(now, SmallTalk(self.models, now, text)))
            case "answer":
                return now.reply("answer", self._answer(now))
            case "chat":
                return self._chat(now, talk.chat(), language)
        tag = choice.response_class.tag if choice.response_class else ""
        own_greeting = choice.act == "greet" and (self.shop.name or self.shop.greeting)
        sentence = self._greeting(now.language) if own_greeting else decision.rank(choice.sentences)[0]
        return now.reply(choice.act, talk.leading_into(choice.act, sentence), tag)

    def recommend(
        self,
        turns: Sequence[Turn],
        candidates: Sequence[Sequence[str]] = (),
        limit: int = 10,
        language: str | None = None,
    ) -> Recommendation:
        now = self._follow(turns, language)
        return Recommendation(
            outfit=now.pieces(),
            currency=now.brief.currency,
            wishes=now.understood(),
            unmet=now.understood(now.unmet),
            ranking=tuple(rank(now.scorer, candidates)),
            best={slot: tuple(best_items(now.scorer, slot, limit, now.outfit)) for slot in SLOTS},
        )

    def search(self, phrase: str, language: str, count: int) -> list[tuple[Item, float]]:
        """The items in stock that suit a phrase best, with their scores."""
        now = self._follow([Turn("user", phrase)], language)
        named = {slot for wish in now.brief.wishes if wish.wanted and wish.hard for slot in wish.slots}
        found = [
            self.catalog.rows[i] for slot in named or SLOTS for i in best_items(now.scorer, slot, count, {})
        ]
        best = sorted(found, key=lambda row: (-now.scorer.items[row], row))[:count]
        return [(self.catalog.items[row], float(now.scorer.items[row])) for row in best]

    def warm_up(self) -> None:
        """Load everything that a first turn would."""
        for language in LANGUAGES:
            self.reply([Turn("user", phrases(language)["quick_replies.any_question"])])

    def _embeddings(self, language: str) -> Embeddings:
        """Those of the dialog model, so that new embeddings alone change no reply."""
        return load_dialog_model(self.models, language).reader.embeddings

    def _follow(self, turns: Sequence[Turn], default: str | None) -> Moment:
        began, language = speech.languages(turns, default)
        usual, currencies = LANGUAGES[began].currency, self.catalog.currencies
        currency = usual if usual in currencies else next(iter(currencies), None)
        brief = self._transcripts.read(turns, began, currency)
        if not brief.knows("occasion", "weather", "season", "sky"):
            unknown = [hint.word for hint in brief.hints if hint.new_noun and hint.language == language]
            if occasion := guess_occasion(unknown, self._embeddings(language)):
                brief.wishes.append(Wish(frozenset({occasion}), hard=False))
        return Moment(turns, language, brief, self.wardrobe)

    def _guard(self, now: Moment, decision: Decision) -> tuple[Act, str, str] | None:
        """The turns that always get a written line: its act, the line, and why."""
        said, message, last = phrases(now.language), now.message, now.brief.last
        if message is None:
            return "greet", self._greeting(now.language), "the shopper has not spoken yet"
        wordy = len(read(message.text, now.language).unknown_words) > 1 and not message.action
        news = wordy and decision.acts().get("chat", 0) >= masking.SURELY_CHAT  # "I wiped my whole list"
        if last.restarted and not (last.stated or last.implied or news):
            return "greet", said.say("talk.restart"), "the shopper starts over"
        if message.action:
            return None
        if read(message.text, now.language).says("distress"):
            now.trace["small_talk"] = tracing.generator_trace(Generated(), None)
            return "chat", said.say("talk.distress"), "the shopper may be in distress"
        if not any(map(str.isalnum, message.text)):
            return "say", said.say("talk.blank"), "the message has no words"
        if speech.is_foreign(message.text, now.language):
            return "say", said.say("talk.foreign"), "the message is in another language"
        return None

    def _greeting(self, language: str) -> str:
        kind = "talk.shop_greeting" if self.shop.name else "talk.greeting"
        return self.shop.greeting.get(language) or phrases(language).say(kind, shop=self.shop.name)

    def _present(self, now: Moment, talk: SmallTalk) -> str:
        said, brief = phrases(now.language), now.brief
        opening = said.say("outfit.opening", len(brief.shown))
        if is_new_look(now.outfit, brief) and not now.unmet:
            opening = talk.opening() or opening
        answers = [facts.answer(q, now.outfit, brief, self.shop, now.language) for q in brief.last.questions]
        return said.join(
            "sentences", [present(now.outfit, brief, now.newly_unmet, opening, now.language), *answers]
        )

    def _answer(self, now: Moment) -> str:
        brief = now.brief
        answers = [
            facts.answer(q, brief.current, brief, self.shop, now.language) for q in brief.last.questions
        ]
        return phrases(now.language).join("sentences", dict.fromkeys(answers)) or facts.summary(
            brief.current, brief, now.language
        )

    def _chat(self, now: Moment, reply: str, default: str | None) -> Reply:
        """The wishes are those that will hold once this turn has been taken for small talk."""
        now.brief = self._follow([*now.turns, Turn("bot", reply)], default).brief
        return now.reply("chat", reply)
