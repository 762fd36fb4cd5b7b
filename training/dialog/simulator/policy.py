"""The stylist: which tag follows what the shopper said. Nothing here is left to chance."""

from collections.abc import Collection, Sequence

from engine.taxonomy import facet_of

RECOMMEND = "EXP_RES_ETC"

REPLIES = {
    "hello": "INTRO",
    "help": "HELP",
    "chat": "CHAT",
    "chat_back": "CHAT",
    "outfit_question": "ANSWER",
    "shop_question": "ANSWER",
    "noted": "CONFIRM_MORE",
    "praise": "CONFIRM_SATISFACTION",
    "leave_as_is": "CONFIRM_SATISFACTION",
    "dislike": "ASK_CHANGE",
    "restart": "ASK_OCCASION",
    "goodbye": "CLOSING",
    "take_it": "CLOSING",
    "nothing_more": "CLOSING",
}
"""The intents whose reply does not depend on what is known."""

WAIVERS = frozenset({"show_me", "no_preference", "no_occasion"})
DECISIVE = frozenset({"type", "garment", "need", "budget", "dress-code"})
HINTS = frozenset({"occasion", "weather", "mood", "colour", "body"})

QUESTIONS = {
    "occasion:everyday": "ASK_TYPE",
    "occasion:social": "ASK_MOOD",
    "occasion:trip": "ASK_WEATHER",
    "occasion:photo": "ASK_COLOUR",
    "occasion:sport": "SUGGEST_SNEAKERS",
    "occasion:chore": "SUGGEST_PANTS",
    "weather:cold": "SUGGEST_OUTER",
    "mood:feminine": "SUGGEST_DRESS",
    "thrift:any": "ASK_BUDGET",
}
"""What a stylist would ask on hearing this fact alone."""


def reply_to(intent: str, facts: Collection[str], asked: Sequence[str], has_recommended: bool) -> str:
    """The tag of the next turn, given the facts stated and the questions asked so far."""
    if intent in REPLIES:
        return REPLIES[intent]
    # Only the opening question earns a follow-up, which makes two at most.
    may_ask = list(asked) in ([], ["ASK_OCCASION"])
    facets = {facet_of(fact) for fact in facts}
    if has_recommended or not may_ask or intent in WAIVERS or facets & DECISIVE or len(facets & HINTS) > 1:
        return RECOMMEND
    for fact, question in QUESTIONS.items():
        if fact in facts:
            return question
    if not asked:
        return "ASK_OCCASION"
    return RECOMMEND if facets & HINTS else "ASK_MOOD"
