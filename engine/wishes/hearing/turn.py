"""Hearing one turn of the shopper's."""

from collections.abc import Sequence
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.lexicon.compounds import COMPOUNDS
from engine.taxonomy import facet_of
from engine.wishes.brief import Brief, LastTurn
from engine.wishes.hearing.answers import accepts, answer
from engine.wishes.hearing.attributes import hear_trait
from engine.wishes.hearing.background import meant_as_wishes
from engine.wishes.hearing.colours import hear_shared_colours, pointed_at
from engine.wishes.hearing.context import Context
from engine.wishes.hearing.offers import Offer
from engine.wishes.hearing.outfits import go_back, hear_remark, something_else
from engine.wishes.hearing.pieces import hear_piece
from engine.wishes.hearing.single import hear_single
from engine.wishes.hearing.spending import hear_budgets
from engine.wishes.reading.mentions import Mention, facets_in
from engine.wishes.reading.questions import Question
from engine.wishes.reading.utterance import Utterance


def hear_turn(said: Utterance, offer: Offer, brief: Brief, catalog: Catalog) -> None:
    """`offer` is what the bot had just asked."""
    asked_about = next((q.types[0] for q in brief.last.questions if len(q.types) == 1), None)
    questions, was_refusing = _questions(said, brief), brief.last.refusing
    after_a_sum = brief.last.priced
    brief.last = last = LastTurn(impatient=said.says("show"), questions=questions, priced=bool(said.budgets))
    mentions = [mention for mention in said.mentions if not _part_of_question(mention, said, questions)]
    mentions = [] if said.declines_accessory else list(meant_as_wishes(mentions, said))
    for question in questions:
        brief.focus = frozenset(question.types[:1]) or brief.focus

    if _hear_answer(said, offer, brief, catalog):
        last.answered, mentions = True, [mention for mention in mentions if not mention.bare]
    last.answered |= bool(offer.cues) and said.says("indifferent", "yes", "no")
    topic = offer.piece
    if "cue:swap" in offer.cues and offer.open:  # "Which piece shall I change?" "The shoes."
        topic, mentions = None, [_to_change(mention) for mention in mentions]
    # "Is there a colour to avoid?" "White." And a turn later: "Grey, too."
    if offer.asks_for_dislikes or (was_refusing and said.adds_to_list):
        mentions = [m if m.says("like", "want", "wear") else m.refused() for m in mentions]
    mentions = [pointed_at(_narrowed(mention, offer), brief) for mention in mentions]
    _hear_mentions(Context(brief, catalog, mentions, topic or asked_about))
    last.refusing = any(mention.refuses for mention in mentions)
    if said.asks_for_accessory:
        brief.request.accessory = last.stated = True
    corrected = last.implied and said.says("no") and not said.unknown_words  # "no, winter"
    last.stated |= bool(brief.current) and (corrected or said.declines_accessory)
    hear_single(said, mentions, brief)
    hear_budgets(said, offer, brief, after_a_sum=after_a_sum)

    last.requested = said.says("wear", "outfit") and said.says("find", "what", "want")
    last.requested |= (assented := offer.of_help and said.assents)
    pointed = any(m.type or any("cue:to" in trait.marks for trait in m.traits) for m in mentions)
    about_outfit = brief.current and (last.priced or questions or pointed)
    last.rambling = said.rambles and not (last.answered or about_outfit)
    last.vague = not (brief.current or last.answered or pointed or assented or said.says("outfit"))
    just_shown = bool(brief.current) and brief.shown_at == brief.turn - 1
    last.content = just_shown and said.assents and not said.says("want", "find")
    last.unhappy = said.says("dislike") and not said.says("thanks")
    conversing = said.says("thanks", "like", "yes", "no") or bool(offer.cues)
    last.off_topic = said.aside and not (last.stated or last.implied or conversing)


def _hear_mentions(context: Context) -> None:
    brief = context.brief
    before = {wish for wish in brief.wishes if wish.facet == "occasion"}
    for mention in context.mentions:
        if go_back(context, mention):
            continue
        if mention.type:
            hear_piece(context, mention, mention.type)
        for trait in () if mention.type else mention.traits:
            hear_trait(context, trait, mention)
        if mention.bare:
            hear_remark(context, mention)
        if (mention.type and mention.says("no")) or (mention.bare and mention.says("no", "not")):
            brief.reconsider()
    hear_shared_colours(context)
    # In "it will be cold, so add a cardigan", the weather is the reason for one change and no more.
    pieces = [mention for mention in context.mentions if mention.type]
    same_occasion = before == {wish for wish in brief.wishes if wish.facet == "occasion"}
    if (pieces and same_occasion) or (brief.request.touched and context.says("only", "add", "swap", "more")):
        brief.request.afresh = False
    if context.wants_other and not brief.request.went_back:
        something_else(context)


def _questions(said: Utterance, brief: Brief) -> tuple[Question, ...]:
    if said.follows_up and brief.last.questions:
        types = tuple(mention.type for mention in said.mentions if mention.type)
        whole = range(len(said.clauses))
        return (replace(brief.last.questions[-1], types=types, total=not types, clauses=whole),)
    return tuple(q for q in said.questions if brief.current or facet_of(q.topic) == "policy")


def _part_of_question(mention: Mention, said: Utterance, questions: Sequence[Question]) -> bool:
    """A piece that is named before a question, in the same sentence, is still asked for."""
    sentence = said.clauses[mention.clause].sentence
    return any(
        mention.clause in each.clauses
        or (not mention.type and said.clauses[each.clauses[0]].sentence == sentence)
        for each in questions
    )


def _hear_answer(said: Utterance, offer: Offer, brief: Brief, catalog: Catalog) -> bool:
    """What is accepted counts as said a turn earlier, so that "yes, but in navy" replaces its colour."""
    meant = answer(offer, said, brief)
    brief.turn -= 1
    if offer.weather and not brief.knows("weather", "season"):
        _hear_mentions(Context(brief, catalog, offer.weather))
    brief.last.accepted = meant is not None and accepts(offer, said)
    if meant:
        _hear_mentions(Context(brief, catalog, meant, offer.piece, layering=True))
    brief.turn += 1
    return meant is not None


def _narrowed(mention: Mention, offer: Offer) -> Mention:
    """A bare "short", in answer to a question about sleeves, is about sleeves."""
    about_sleeves = "aspect:sleeve" in offer.cues or "sleeve" in facets_in(offer.mentions)
    narrower = COMPOUNDS["aspect:sleeve"] if about_sleeves and not mention.type else {}
    traits = [replace(trait, concept=narrower.get(trait.concept, trait.concept)) for trait in mention.traits]
    return replace(mention, traits=traits) if narrower else mention


def _to_change(mention: Mention) -> Mention:
    spared = mention.denied or mention.says("like", "keep", "no")
    return mention if spared else replace(mention, marks=mention.marks | {"cue:swap"})
