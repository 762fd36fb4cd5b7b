"""A piece that is named: wanted, refused, swapped or kept."""

from dataclasses import replace

from engine.taxonomy import is_a, is_slot, narrowest, slot_of
from engine.wishes.hearing.attributes import hear_trait
from engine.wishes.hearing.context import Context
from engine.wishes.reading.kinds import CHANGES, TOPICS, cues
from engine.wishes.reading.mentions import Mention


def hear_piece(context: Context, mention: Mention, type_: str) -> None:
    brief, slot = context.brief, context.worn(type_)
    tags = brief.current[slot].tags if slot else frozenset()
    on_show = slot is not None and (is_slot(type_) or type_ in tags)
    describing = all(trait.before_piece and trait.concept in tags for trait in mention.traits)
    specific = mention.traits or mention.denied or mention.joined or mention.says("or", "choice")
    if mention.says("indifferent") and not specific:
        brief.drop(("type",), [slot_of(type_)])
    elif mention.marks >= cues("also fine") and not (mention.denied or mention.traits) and brief.allow(type_):
        context.stated()
    elif _buys_no_shoes(context, mention):
        brief.owned.add("shoes")
        brief.keep("shoes")
        context.stated()
    elif slot and _keeps(context, mention, on_show=on_show and describing):
        brief.keep(slot)
        if type_ in brief.wanted_types(slot):  # of the alternatives, this one
            brief.want_type(frozenset({type_}))
        brief.focus = brief.focus if mention.says("keep") else frozenset({type_})
        browsing = mention.says("keep") and mention.says("outfit") and mention.says("find", *CHANGES)
        context.wants_other |= (
            browsing or mention.says("again") or (mention.denied and mention.says(*CHANGES))
        )
    elif mention.denied:
        _refuse(context, mention, type_, slot if on_show else None)
    else:
        _want(context, mention, type_, on_show=on_show)
        if slot and _swaps(context, mention, on_show=on_show, describing=describing):
            brief.swap(slot)
        if slot and mention.says("similar") and mention.says("this", *CHANGES):
            brief.request.similar = brief.current[slot]


def _buys_no_shoes(context: Context, mention: Mention) -> bool:
    """An outfit cannot do without shoes, but its price can."""
    alone = all(other is mention or not (other.type or other.traits) for other in context.mentions)
    needless = mention.denied and mention.says("needless", "remove") and not mention.traits
    return (
        mention.type == "type:shoes"
        and needless
        and alone
        and not context.says(*CHANGES, "rest", "all", "this", "like", "indifferent")
    )


def _keeps(context: Context, mention: Mention, *, on_show: bool) -> bool:
    broad = is_slot(mention.type or "")
    if mention.says("keep") and all(trait.before_piece for trait in mention.traits):
        another = mention.traits or context.rivals(mention) or not (broad or mention.says("topic"))
        settles_on_another = mention.says("to") and not on_show and bool(another)
        return not (settles_on_another or (mention.denied and mention.says("instead")))
    if not mention.denied:
        builds_on = mention.marks >= {"cue:this", "cue:with"}  # "clothes to go with these shoes"
        pleased = builds_on or mention.says("like", "fine")
        return on_show and pleased and not mention.says(*CHANGES, "similar")
    remarks = mention.marks.union(*(other.marks for other in context.mentions if other.bare))
    all_wrong = any(other.bare and other.denied and other.says("all") for other in context.mentions)
    if mention.says("remove", "instead") and (all_wrong or remarks & CHANGES):  # "change all but the shoes"
        return bool(remarks & {"cue:all", "cue:rest"}) or (broad and mention.type != "type:outer")
    swapped = [m for m in context.mentions if m.type and m.says("swap") and not m.says("to", "with")]
    if (
        on_show
        and mention.says("instead")
        and any(m.slot != mention.slot and is_slot(m.type or "") for m in swapped)
    ):
        return True  # "not the trousers: change the shoes"
    if mention.says("swap") and mention.says("not", "needless"):  # "don't change the shoes"
        return not mention.says("like")
    return mention.says("needless") and broad and mention.type != "type:outer"  # "the shoes will do"


def _refuse(context: Context, mention: Mention, type_: str, shown_in: str | None) -> None:
    brief, slot = context.brief, slot_of(type_)
    wanted = [each for each in brief.wanted_types(slot) if not is_slot(each)]
    asked_for = bool(wanted) and all(is_a(each, type_) or is_a(type_, each) for each in wanted)
    removal = mention.says("remove", "needless", "absent") or (
        mention.says("wear") and not mention.says("this")
    )
    removal &= slot == "outer" or not is_slot(type_)  # no outfit does without the other slots
    # "I don't like the skirt" turns down this one if a skirt was asked for, and otherwise all skirts.
    of_this_one = mention.says("like", "hardly", "mild", "subject") and not mention.says(
        "instead", "after-all"
    )
    just_this = mention.says("this") or is_slot(type_) or (asked_for and of_this_one)
    context.stated(slot)
    if mention.traits and not mention.says("this"):  # "no red skirts" refuses the colour, not skirts
        for trait in mention.traits:
            hear_trait(context, replace(trait, denied=not trait.denied), mention)
    elif shown_in and just_this and not removal:
        brief.swap(shown_in)
    else:
        brief.refuse_type(type_)
        replaced = context.rivals(mention) or mention.says("wear", *CHANGES)
        if shown_in == "outer" and removal and not replaced:
            brief.refuse_type("type:outer")  # "take the coat off" asks for no jacket in its place
        if shown_in and not removal:
            brief.swap(shown_in)
    brief.focus = frozenset({f"type:{slot}"})


def _want(context: Context, mention: Mention, type_: str, *, on_show: bool) -> None:
    brief, order = context.brief, context.mentions.index
    # "The skirt: make it jeans" names the old piece first.
    superseded = mention.says(*TOPICS) and any(
        order(rival) > order(mention) and not rival.joined and not is_slot(rival.type or "")
        for rival in context.rivals(mention)
    )
    only_refusals = bool(mention.traits) and all(t.denied and not t.before_piece for t in mention.traits)
    only_refusals &= not (mention.slot == "outer" and mention.says("topic"))  # "the coat: not black"
    # "Change just the trousers", said of a skirt, is a loose word for what is on show.
    loosely = bool(brief.current) and not on_show and mention.says(*CHANGES) and mention.says("only")
    # "The bottom" after a dress asks for nothing new, and "the top" of a dress for no separate top.
    idle = is_slot(type_) and type_ != "type:outer" and not (type_ == "type:top" and mention.traits)
    if not (only_refusals or idle or superseded or (loosely and not mention.says("to"))):
        brief.want_type(_alternatives(context, mention), layering=context.layering)
    if mention.says("own"):
        brief.owned.add(slot_of(type_))
    context.stated(slot_of(type_))
    brief.focus = frozenset({type_})
    for trait in mention.traits:
        hear_trait(context, trait, mention)


def _swaps(context: Context, mention: Mention, *, on_show: bool, describing: bool) -> bool:
    if mention.says("with") and (mention.says("outfit") or not mention.says("other")):
        return False
    if mention.says(*CHANGES, "again"):
        return describing or on_show
    # A bare "the shoes" can only point at what is to change.
    contrasted = mention.says("topic") and not mention.says("also")
    attached = mention.traits or context.rivals(mention) or contrasted or mention.says(*_ATTACHED)
    return on_show and is_slot(mention.type or "") and not attached and not context.brief.last.priced


_ATTACHED = ("cue:outfit", "cue:own", "cue:add", "cue:and")


def _alternatives(context: Context, mention: Mention) -> frozenset[str]:
    """This type and those listed with it for the same slot: "a skirt or a dress"."""
    mentions, types = context.mentions, {mention.type or ""}
    at = mentions.index(mention)
    while at and mentions[at].joined and (before := mentions[at - 1].type):
        at -= 1
        if before == mention.type:  # "of a shirt and a knit, the knit"
            return frozenset({before})
        if mentions[at].slot == mention.slot and not any(is_a(each, before) for each in types):
            types.add(before)
    return frozenset(narrowest(types))
