"""Applying one turn's mentions to the brief, in the light of the outfit on show."""

from collections.abc import Sequence
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.taxonomy import SLOTS, about, facet_of, is_a, is_slot, meaning, slot_of, value_of
from engine.wishes.answers import ordinal
from engine.wishes.brief import Brief, Outfit
from engine.wishes.mentions import ASPECTS, NEGATIONS, SITUATIONS, TOPICS, Mention, Trait
from engine.wishes.wish import CLOTHES, EVERYTHING, MAIN, Wish

SOFT = ("mood", "fit", "weight")
"""Shops describe these too unevenly to insist on them."""
GRADED = ("length", "tone", "fit", "weight", "heel", "sleeve", "mood")
REQUESTS = {
    "cue:one",
    "cue:to",
    "cue:want",
    "cue:find",
    "cue:like",
    "cue:wear",
    "cue:link",
    "cue:more",
    "cue:outfit",
    "cue:swap",
    "cue:how",
}
CHANGES = ("cue:swap", "cue:other")
SMALLEST_SHOE_MM = 200


def _pieces(*types: str) -> frozenset[str]:
    return frozenset(types)


class Listener:
    """Reads one turn. `topic` is the piece that the bot's question was about."""

    def __init__(
        self, brief: Brief, catalog: Catalog, topic: str | None = None, *, layering: bool = False
    ) -> None:
        self.brief, self.catalog, self.topic, self.layering = brief, catalog, topic, layering
        self.mentions: Sequence[Mention] = ()
        self.wants_other = False
        self.spared: set[str] = set()

    def hear(self, mentions: Sequence[Mention]) -> None:
        self.mentions = mentions
        for mention in mentions:
            if not self.goes_back(mention):
                if mention.type:
                    self.piece(mention, mention.type)
                elif mention.traits:
                    for trait in mention.traits:
                        self.trait(trait, mention)
                else:
                    self.remark(mention)
        if self.wants_other and not self.brief.request.went_back:
            self.something_else()

    def stated(self, *slots: str) -> None:
        self.brief.last.stated = True
        self.brief.request.touched.update(slots)

    # Pieces

    def worn(self, type_: str) -> str | None:
        """The slot of the piece on show that this word points at. A dress is also "the top"."""
        current, slot = self.brief.current, slot_of(type_)
        if slot in current:
            return slot
        return "bottom" if slot == "top" and "bottom" in current and type_ == "type:top" else None

    def piece(self, mention: Mention, type_: str) -> None:
        brief, slot = self.brief, self.worn(type_)
        on_show = slot is not None and (is_slot(type_) or type_ in brief.current[slot].tags)
        describing = all(
            trait.before_piece and slot and trait.concept in brief.current[slot].tags
            for trait in mention.traits
        )
        if mention.says("cue:indifferent") and not mention.traits:
            brief.drop(("type",), [slot_of(type_)])
        elif slot and self.keeps(mention, on_show=on_show and describing):
            brief.keep(slot)
        elif mention.denied:
            self.refuse(mention, type_, slot if on_show else None)
        else:
            self.want(mention, type_, slot, on_show=on_show, describing=describing)

    def keeps(self, mention: Mention, *, on_show: bool) -> bool:
        if mention.says("cue:keep") and all(trait.before_piece for trait in mention.traits):
            return not mention.denied or not mention.says("cue:instead")
        if mention.denied and mention.says("cue:remove", "cue:instead") and mention.says("cue:all", *CHANGES):
            return mention.says("cue:all") or is_slot(mention.type or "")  # "change all but the shoes"
        if mention.denied:
            unchanged = (
                mention.says("cue:swap")
                and mention.says("cue:not", "cue:needless")
                and not mention.says("cue:like")
            )
            return unchanged or (
                mention.says("cue:needless") and is_slot(mention.type or "") and mention.type != "type:outer"
            )
        return on_show and mention.says("cue:like", "cue:fine") and not mention.says(*CHANGES, "cue:similar")

    def refuse(self, mention: Mention, type_: str, shown_in: str | None) -> None:
        brief, slot = self.brief, slot_of(type_)
        asked_for = any(
            is_a(each, type_) or is_a(type_, each) for each in brief.wanted_types(slot) if not is_slot(each)
        )
        removal = mention.says("cue:remove", "cue:needless", "cue:absent") or (
            mention.says("cue:wear") and not mention.says("cue:this")
        )
        replaced = any(
            each is not mention and each.type and not each.denied and slot_of(each.type) == slot
            for each in self.mentions
        )
        just_this = (
            mention.says("cue:this") or is_slot(type_) or (asked_for and not mention.says("cue:instead"))
        )
        self.stated(slot)
        if mention.traits and not mention.says("cue:this"):  # "no red skirts" refuses the colour, not skirts
            for trait in mention.traits:
                self.trait(replace(trait, denied=not trait.denied), mention)
        elif shown_in and just_this and not removal:
            brief.swap(shown_in)
        else:
            brief.refuse_type(type_)
            if shown_in == "outer" and removal and not replaced and not mention.says("cue:wear", *CHANGES):
                brief.refuse_type("type:outer")  # "take the coat off" asks for no jacket in its place
            if shown_in and not removal:
                brief.swap(shown_in)
        brief.focus = _pieces(f"type:{slot}")

    def want(
        self, mention: Mention, type_: str, slot: str | None, *, on_show: bool, describing: bool
    ) -> None:
        brief = self.brief
        position = self.mentions.index(mention)
        rivals = [
            m
            for m in self.mentions
            if m is not mention and m.type and not m.denied and slot_of(m.type) == slot_of(type_)
        ]
        superseded = mention.says(*TOPICS) and any(
            self.mentions.index(rival) > position and not rival.joined for rival in rivals
        )
        only_refusals = bool(mention.traits) and all(t.denied and not t.before_piece for t in mention.traits)
        names_shown = (
            slot is not None and mention.says(*CHANGES) and not mention.says("cue:to") and not on_show
        )
        # "The bottom" after a dress asks for nothing new, and "the top" of a dress for no separate top.
        idle = is_slot(type_) and type_ != "type:outer" and not (type_ == "type:top" and mention.traits)
        if not (
            only_refusals
            or idle
            or (superseded and not is_slot(type_))
            or (names_shown and mention.says("cue:only"))
        ):
            brief.want_type(self.alternatives(mention), layering=self.layering)
        if mention.says("cue:own"):
            brief.owned.add(slot_of(type_))
        self.stated(slot_of(type_))
        brief.focus = _pieces(type_)
        for trait in mention.traits:
            self.trait(trait, mention)
        bare = (
            on_show
            and not mention.traits
            and not rivals
            and not mention.says("cue:with", "cue:outfit", "cue:own", "cue:add", "cue:and")
        )
        if slot and mention.says("cue:similar") and mention.says("cue:this"):
            brief.request.similar = brief.current[slot]
        if (
            slot
            and not mention.says("cue:with")
            and (mention.says(*CHANGES, "cue:again") and (describing or on_show) or (bare and is_slot(type_)))
        ):
            brief.swap(slot)

    def alternatives(self, mention: Mention) -> frozenset[str]:
        """This type and those listed with it for the same slot: "a skirt or a dress"."""
        types, at = {mention.type or ""}, self.mentions.index(mention)
        while at and self.mentions[at].joined and (before := self.mentions[at - 1].type):
            at -= 1
            if slot_of(before) == slot_of(mention.type or "") and not any(
                is_a(each, before) for each in types
            ):
                types.add(before)
        return frozenset(types)

    # Attributes

    def trait(self, trait: Trait, mention: Mention) -> None:
        facet = facet_of(trait.concept)
        if facet in SITUATIONS:
            self.situation(trait)
        elif trait.concept == "cue:cheaper":
            self.cheaper(trait, mention)
        elif trait.concept in ASPECTS:
            self.aspect(value_of(trait.concept), trait, mention)
        elif "cue:indifferent" in trait.marks:
            self.brief.drop([facet], map(slot_of, self.scope(trait, mention)))
        elif "cue:keep" not in trait.marks or trait.denied or not self.brief.current:
            self.attribute(trait, mention)

    def complains(self, trait: Trait, mention: Mention) -> bool:
        """Whether "short" is a fault found with what is on show, as in "too short" and "the skirt is a bit short"."""
        facet = facet_of(trait.concept)
        if "cue:less" in trait.marks:
            return True
        if (
            facet not in GRADED
            or trait.before_piece
            or (facet == "mood" and not about(trait.concept).overdone)
        ):
            return False
        if not trait.marks.isdisjoint(REQUESTS - {"cue:link", "cue:want", "cue:swap"}):
            return False
        remark = bool(self.brief.current) and ("cue:bit" in trait.marks or mention.says("cue:subject"))
        return "cue:too" in trait.marks or (
            remark and trait.marks.isdisjoint(REQUESTS) and trait.marks.isdisjoint(ASPECTS)
        )

    def attribute(self, trait: Trait, mention: Mention) -> None:
        brief, facet = self.brief, facet_of(trait.concept)
        complaint = not trait.denied and self.complains(trait, mention)
        if complaint:
            trait = replace(trait, denied=True)
        pieces = self.scope(trait, mention)
        if (concept := meaning(trait.concept, slot_of(min(pieces)))) is None:
            return
        hard = facet != "mood" and (trait.denied or facet not in SOFT)
        brief.wish(Wish(frozenset({concept}), pieces, not trait.denied, hard))
        if (opposite := about(concept).opposite) and (trait.denied or facet == "mood"):
            if trait.denied and not any(
                w.wanted and w.facet == facet != "mood" and w.slots & set(map(slot_of, pieces))
                for w in brief.wishes
            ):
                brief.wish(Wish(frozenset({opposite}), pieces, hard=False))
            elif not trait.denied:
                brief.wishes = [
                    w
                    for w in brief.wishes
                    if not (w.wanted and w.turn < brief.turn and _opposed(concept, min(w.values)))
                ]
        if facet == "tone" and pieces == MAIN:
            brief.wishes.append(
                Wish(frozenset({concept}), CLOTHES - {"type:top"}, hard=False, turn=brief.turn)
            )
        if not trait.denied and pieces == {"type:outer"}:
            brief.want_type(pieces)
        one_piece = len(pieces) == 1
        if facet == "mood" and not one_piece:
            brief.request.afresh = brief.request.differ = brief.last.implied = True
            brief.last.stated |= (
                complaint or trait.denied or not trait.marks.isdisjoint(REQUESTS - {"cue:like", "cue:link"})
            )
            return
        self.stated(*(map(slot_of, pieces) if pieces != EVERYTHING else ()))
        if (
            (slot := self.worn(min(pieces)))
            and one_piece
            and (complaint or "cue:more" in trait.marks or not hard)
        ):
            brief.swap(slot)
        brief.request.differ |= complaint or "cue:more" in trait.marks

    def scope(self, trait: Trait, mention: Mention) -> frozenset[str]:
        """The pieces that an attribute is about."""
        facet, brief = facet_of(trait.concept), self.brief
        if facet == "heel":
            return _pieces("type:shoes")
        named = self.named(trait, mention)
        if facet == "sleeve":
            return (
                named
                if named and all(slot_of(each) in ("outer", "top") or each == "type:dress" for each in named)
                else MAIN
            )
        if mention.type:
            return _pieces(mention.type)
        if mention.says("cue:rest"):
            return (
                EVERYTHING - {f"type:{slot_of(each.type)}" for each in self.mentions if each.type}
                or EVERYTHING
            )
        if "cue:all" in trait.marks:
            return EVERYTHING if facet in ("colour", "tone", "mood") or trait.denied else CLOTHES
        if facet == "mood":
            return _pieces(self.topic) if self.topic else EVERYTHING
        if facet in ("length", "reach"):
            return named or (
                brief.focus
                if brief.focus and slot_of(min(brief.focus)) != "shoes"
                else _pieces("type:bottom")
            )
        if trait.denied:
            rival = "cue:instead" in trait.marks and any(
                not t.denied and facet_of(t.concept) == facet for m in self.mentions for t in m.traits
            )
            return (
                (named or brief.focus) if rival else _pieces(self.topic) if self.topic else None
            ) or EVERYTHING
        if named and "cue:outfit" not in trait.marks:
            return named
        if trait.concept == "pattern:solid" or facet in SOFT:
            return brief.focus if brief.current and brief.focus else CLOTHES
        earlier = [w.pieces for w in brief.wishes if w.facet == facet and w.wanted and w.hard]
        focused = [pieces for pieces in earlier if pieces == brief.focus]
        candidates = [
            *focused,
            *([brief.focus] if brief.focus and brief.current else []),
            *earlier[-1:],
            brief.focus,
            MAIN,
        ]
        candidates += [_pieces(f"type:{slot}") for slot in ("bottom", "outer", "shoes")]
        stocked = self.catalog.has(trait.concept)
        return next(
            (
                each
                for each in candidates
                if each
                and (
                    each == brief.focus and facet == "colour" or (stocked & self.catalog.has_any(each)).any()
                )
            ),
            MAIN,
        )

    def named(self, trait: Trait, mention: Mention) -> frozenset[str]:
        """The nearest piece that this turn wants, or else the one that the bot asked about."""
        at = self.mentions.index(mention)
        nearest = [*reversed(self.mentions[: at + 1]), *self.mentions[at + 1 :]]
        if not trait.marks.isdisjoint(NEGATIONS):
            nearest = [*self.mentions[at:], *nearest]
        found = next(
            (m.type for m in nearest if m.type and not m.denied and not m.says("cue:keep", "cue:own")),
            self.topic,
        )
        return _pieces(found) if found else frozenset()

    def aspect(self, facet: str, trait: Trait, mention: Mention) -> None:
        """ "Another colour", "I don't like the cloth", "any length"."""
        brief = self.brief
        pieces = self.named(trait, mention) or brief.focus
        if "cue:indifferent" in trait.marks:
            brief.drop([facet], map(slot_of, pieces) if mention.type else SLOTS)
            return
        given = any(facet_of(t.concept) in (facet, "tone") for m in self.mentions for t in m.traits)
        if given or not (trait.denied or not trait.marks.isdisjoint(CHANGES)):
            return
        slots = [self.worn(piece) for piece in sorted(pieces)] or [self.worn("type:top")]
        for item in (brief.current[slot] for slot in slots if slot):
            brief.want_type(_pieces(item.type), layering=True)
            for value in item.colours[:1] if facet == "colour" else item.having(facet)[:1]:
                brief.wish(Wish(frozenset({value}), _pieces(item.type), wanted=False))
            brief.swap(item.slot)
            self.stated()

    def cheaper(self, trait: Trait, mention: Mention) -> None:
        brief = self.brief
        dearer = "cue:expensive" in trait.marks and "cue:more" in trait.marks and not trait.denied
        piece = (
            None if trait.marks & {"cue:all", "cue:total"} else min(self.named(trait, mention), default=None)
        )
        slot = self.worn(piece) if piece else None
        if dearer:
            self.wants_other, brief.thrifty = True, False
        elif brief.current:
            brief.request.cheaper.add(slot or "total")
            for each in [slot] if slot else []:
                brief.kept.pop(each, None)
        else:
            brief.thrifty = True
        self.stated()

    def situation(self, trait: Trait) -> None:
        brief, facet = self.brief, facet_of(trait.concept)
        wish = Wish(frozenset({trait.concept}), hard=facet in ("gender", "size"))
        if facet == "size":
            size = value_of(trait.concept)
            wish = replace(
                wish,
                pieces=_pieces("type:shoes") if size.isdigit() and int(size) >= SMALLEST_SHOE_MM else CLOTHES,
            )
        if trait.denied:
            brief.wishes = [old for old in brief.wishes if old != wish]
            if facet != "weather":
                return
            wish = Wish(frozenset({"weather:mild"}), hard=False)
        brief.last.implied = True
        if wish not in brief.wishes:
            brief.wish(wish)
            brief.request.afresh = True
        if facet == "weather":
            brief.wishes = [
                w for w in brief.wishes if w.turn == brief.turn or not w.values & {"mood:warm", "mood:cool"}
            ]

    # The outfit as a whole

    def remark(self, mention: Mention) -> None:
        brief = self.brief
        if not brief.current:
            return
        if mention.says(*CHANGES, "cue:again") and not (
            mention.denied
            and mention.says("cue:swap")
            and not mention.says("cue:this", "cue:like", "cue:hardly", "cue:dislike")
        ):
            if (
                mention.says("cue:swap")
                or not mention.marks.isdisjoint(REQUESTS | {"cue:question", "cue:rest"})
                or len(self.mentions) == 1
            ):
                self.wants_other = not mention.says("cue:keep") or mention.says("cue:swap")
        elif mention.denied:
            brief.request.differ = True
            self.wants_other |= mention.says("cue:all")

    def something_else(self) -> None:
        """A request for a change that names nothing. If the turn also named something, that was the change."""
        brief = self.brief
        rest = any(
            mention.says("cue:rest", "cue:all") and mention.says(*CHANGES) for mention in self.mentions
        )
        if self.topic and (slot := self.worn(self.topic)) and not rest:
            brief.swap(slot)
        elif rest or not (brief.request.touched or brief.request.cheaper):
            brief.swap_all()
        brief.last.stated = brief.request.differ = True

    def goes_back(self, mention: Mention) -> bool:
        """Handle "the first one" and "the shoes from before"; say whether this was such a mention."""
        brief = self.brief
        marks = mention.marks.union(*(trait.marks for trait in mention.traits))
        index = ordinal(marks)
        if (
            len(brief.shown) < 2
            or mention.denied
            or (index is None and "cue:previous" not in marks)
            or "cue:instead" in marks
        ):
            return False
        if not mention.type and mention.traits:
            return False
        if index is not None:
            outfits = brief.shown[index:][:1]
        else:
            outfits = [outfit for outfit in reversed(brief.shown) if outfit != brief.current]
        if mention.type:
            slot = slot_of(mention.type)
            wanted = {mention.type, *(trait.concept for trait in mention.traits)}
            outfits = [
                {slot: o[slot]}
                for o in outfits
                if slot in o and wanted <= o[slot].tags and o[slot] != brief.current.get(slot)
            ]
        if outfits:
            self.restore(outfits[0])
        return bool(outfits)

    def restore(self, outfit: Outfit) -> None:
        """Asking for an item again withdraws whatever was said against it."""
        brief, catalog = self.brief, self.catalog
        rows = [catalog.rows[item.id] for item in outfit.values()]
        whole = len(outfit) > 1
        brief.wishes = [
            wish
            for wish in brief.wishes
            if not (wish.hard and wish.broken_by(catalog)[rows].any())
            and not (whole and wish.facet == "type" and wish.wanted and not wish.slots & outfit.keys())
        ]
        brief.rejected -= {item.id for item in outfit.values()}
        brief.passed_over -= {item.id for item in outfit.values()}
        brief.kept = {} if whole else {slot: item for slot, item in brief.kept.items() if slot not in outfit}
        brief.current = dict(outfit) if whole else brief.current | outfit
        brief.request.went_back, brief.request.afresh, brief.request.differ = True, False, False
        brief.budgets = {
            scope: budget
            for scope, budget in brief.budgets.items()
            if not whole or scope != "total" or budget.allows(catalog.prices(brief.currency)[rows].sum())
        }
        self.stated(*outfit)


def _opposed(one: str, other: str) -> bool:
    """Whether two moods pull apart, so that the newer replaces the older."""
    pull = (about(one).formality or 0) * (about(other).formality or 0)
    return facet_of(other) == "mood" and (
        pull < 0 or other == about(one).opposite or one == about(other).opposite
    )
