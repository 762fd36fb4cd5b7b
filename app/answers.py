"""From a request to its answer, through the stylist."""

from collections.abc import Sequence

from app import schemas
from engine.conversation import Piece, Understood
from engine.speech import languages
from engine.stylist import Stylist
from engine.taxonomy import value_of
from engine.wording.names import price_text


def reply(stylist: Stylist, request: schemas.ReplyRequest) -> schemas.Reply:
    said = stylist.reply([turn.for_engine() for turn in request.turns], request.language)
    prices = [piece.price for piece in said.outfit or () if piece.price is not None]
    total = sum(prices) if prices and len(prices) == len(said.outfit or ()) else None
    return schemas.Reply(
        text=said.text,
        language=said.language,
        act=said.act,
        outfit=_pieces(said.outfit, said.currency, said.language) if said.outfit else None,
        currency=said.currency,
        total_text=_price_text(total, said.currency, said.language),
        wishes=_wishes(said.wishes),
        unmet=_wishes(said.unmet),
        quick_replies=list(said.quick_replies),
        trace=said.trace,
    )


def recommend(stylist: Stylist, request: schemas.RecommendRequest) -> schemas.Recommendation:
    turns = [turn.for_engine() for turn in request.turns]
    found = stylist.recommend(turns, request.candidates or (), request.limit, request.language)
    _, language = languages(turns, request.language)
    return schemas.Recommendation(
        outfit=_pieces(found.outfit, found.currency, language),
        currency=found.currency,
        wishes=_wishes(found.wishes),
        unmet=_wishes(found.unmet),
        ranking=list(found.ranking),
        best={slot: list(ids) for slot, ids in found.best.items()},
    )


def as_turn(said: schemas.Reply) -> schemas.Turn:
    """A reply as the next request carries it."""
    outfit = [piece.id for piece in said.outfit] if said.outfit else None
    return schemas.Turn(speaker="bot", text=said.text[: schemas.MAX_CHARACTERS], outfit=outfit)


def _pieces(outfit: Sequence[Piece], currency: str | None, language: str) -> list[schemas.Piece]:
    return [
        schemas.Piece(
            id=piece.item.id,
            slot=piece.item.slot,
            type=value_of(piece.item.type),
            name=piece.name,
            price=piece.price if piece.price is None or piece.price % 1 else int(piece.price),
            price_text=_price_text(piece.price, currency, language),
            reason=piece.reason,
            picture=picture if isinstance(picture := piece.item.listing.picture, str) else None,
            drawn=picture is None,
            link=piece.item.listing.link,
        )
        for piece in outfit
    ]


def _price_text(amount: float | None, currency: str | None, language: str) -> str | None:
    return None if amount is None or currency is None else price_text(amount, currency, language)


def _wishes(wishes: Sequence[Understood]) -> list[schemas.Wish]:
    return [schemas.Wish(key=wish.key, label=wish.label, hard=wish.hard) for wish in wishes]
