"""The shopper: what people do next, and how often. Each intent is a rule of the phrasebook."""

from random import Random

type Weights = dict[str, float]

ANY_TIME: Weights = {"chat": 12, "shop_question": 3, "help": 1, "hello": 0.5, "goodbye": 1.5, "show_me": 2}
BEFORE_OUTFIT: Weights = ANY_TIME | {"request": 75, "vague": 9, "show_me": 3, "chat": 16, "help": 3}
ASKED: Weights = ANY_TIME | {
    "no_preference": 10,
    "show_me": 6,
    "tell_detail": 10,
    "request": 6,
    "outfit_question": 4,
    "chat": 7,
    "goodbye": 1,
}
WITH_OUTFIT: Weights = ANY_TIME | {
    "change": 26,
    "new_wish": 14,
    "new_request": 6,
    "another": 5,
    "add": 3,
    "remove": 2,
    "cheaper": 4,
    "go_back": 4,
    "outfit_question": 20,
    "dislike": 7,
    "praise": 10,
    "take_it": 6,
    "goodbye": 5,
    "restart": 2,
}

YES_OR_NO: Weights = {"accept": 45, "decline": 30}
ANSWERS: dict[str, Weights] = {
    "ASK_OCCASION": {"tell_occasion": 60, "no_occasion": 6, "request": 14},
    "ASK_TYPE": {"tell_type": 75},
    "ASK_MOOD": {"tell_mood": 75},
    "ASK_WEATHER": {"tell_weather": 75},
    "ASK_COLOUR": {"tell_colour": 75},
    "ASK_BUDGET": {"tell_budget": 75},
    "ASK_CHANGE": {"tell_piece": 50, "change": 20, "new_wish": 8, "leave_as_is": 5},
    "SUGGEST_OUTER": YES_OR_NO,
    "SUGGEST_PANTS": YES_OR_NO,
    "SUGGEST_SNEAKERS": YES_OR_NO,
    "SUGGEST_DRESS": YES_OR_NO,
}
"""What answers each of the stylist's questions."""

FOLLOW_UPS: dict[str, Weights] = {
    "": {"hello": 12},
    "INTRO": {"hello": 4},
    "CHAT": {"chat": 25, "chat_back": 8},
    "ANSWER": {"outfit_question": 25, "noted": 12},
    "HELP": {"noted": 8},
    "CONFIRM_SATISFACTION": {"nothing_more": 25, "goodbye": 30, "take_it": 15, "praise": 2, "dislike": 1},
    "CONFIRM_MORE": {"nothing_more": 20},
}
"""What the stylist's last turn makes likelier."""


def next_intent(last_tag: str, outfits_shown: int, random: Random) -> str:
    """`last_tag` is empty before the first turn."""
    if last_tag in ANSWERS:
        weights = ASKED | ANSWERS[last_tag]
    else:
        weights = (WITH_OUTFIT if outfits_shown else BEFORE_OUTFIT) | FOLLOW_UPS.get(last_tag, {})
    if not outfits_shown:
        weights["outfit_question"] = 0
    if outfits_shown < 2:
        weights["go_back"] = 0
    return random.choices(list(weights), list(weights.values()))[0]
