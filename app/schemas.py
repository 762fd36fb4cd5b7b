"""The requests and answers that the JSON Lines commands, the HTTP API and the page share."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError
from pydantic_core import PydanticCustomError

from engine import conversation
from engine.errors import MaepsiError
from engine.text import LANGUAGES, normalize

MAX_CHARACTERS = 2_000
MAX_TURNS = 400
MAX_BYTES = 1_000_000
MAX_OUTFIT = 20
MAX_CANDIDATES = 1_000
MAX_BEST = 10_000
TOO_LARGE = f"The request is larger than {MAX_BYTES // 10**6} MB. Send fewer or shorter turns."


def _spoken(code: str) -> str:
    if code not in LANGUAGES:
        raise PydanticCustomError("language", f"Input should be {' or '.join(map(repr, LANGUAGES))}")
    return code


def _folded(word: object) -> object:
    """A keyword in any case or width. A long text is none, and is not worth folding."""
    return normalize(word) if isinstance(word, str) and len(word) < 20 else word


Language = Annotated[str, AfterValidator(_spoken), Field(json_schema_extra={"enum": [*LANGUAGES]})]
Text = Annotated[str, Field(max_length=MAX_CHARACTERS)]
Outfit = Annotated[list[Text], Field(max_length=MAX_OUTFIT, fail_fast=True)]


class Action(BaseModel):
    """A click. It is obeyed as it stands, and the text of its turn is only for show."""

    kind: Literal["swap", "keep", "similar", "forget", "restart"]
    target: Text = Field(default="", description="An item's id or, for `forget`, a wish's key.")


class Turn(BaseModel):
    speaker: Annotated[Literal["user", "bot"], BeforeValidator(_folded)]
    text: Text
    outfit: Outfit | None = Field(default=None, description="The ids of the outfit that this turn showed.")
    action: Action | None = None

    def for_engine(self) -> conversation.Turn:
        action = conversation.Action(self.action.kind, self.action.target) if self.action else None
        return conversation.Turn(self.speaker, self.text, tuple(self.outfit or ()), action)


class ReplyRequest(BaseModel):
    turns: list[Turn] = Field(
        max_length=MAX_TURNS,
        fail_fast=True,
        description="The whole conversation so far. With none, the reply is the greeting.",
        examples=[[{"speaker": "user", "text": "결혼식에 입고 갈 원피스 코디 보여주세요"}]],
    )
    language: Language | None = Field(
        default=None, description="The language to use until the shopper shows one."
    )


class RecommendRequest(ReplyRequest):
    candidates: list[Outfit] | None = Field(
        default=None, max_length=MAX_CANDIDATES, fail_fast=True, description="Outfits to rank."
    )
    limit: int = Field(default=10, ge=0, le=MAX_BEST, description="The size of each list in `best`.")


class Piece(BaseModel):
    id: str
    slot: str = Field(description="outer, top, bottom or shoes.")
    type: str = Field(description="The narrowest that is known, such as trench or dress.")
    name: str
    price: int | float | None
    price_text: str | None = Field(description="The price as the conversation's language writes it.")
    reason: str
    picture: str | None = Field(description="The catalogue's URL. Without one, ask `/api/picture`.")
    drawn: bool = Field(description="True if the catalogue has no photo, so that the picture is a drawing.")
    link: str | None = Field(description="The product's page.")


class Wish(BaseModel):
    key: str = Field(description="The same in every language; the target of a `forget` action.")
    label: str
    hard: bool = Field(description="True if it was stated, false if only implied.")


class Reply(BaseModel):
    text: str
    language: str
    act: str
    outfit: list[Piece] | None = Field(description="Null unless this turn shows one.")
    currency: str | None
    total_text: str | None = Field(description="The outfit's price, if every piece has one.")
    wishes: list[Wish]
    unmet: list[Wish]
    quick_replies: list[str] = Field(description="Texts to offer as the shopper's next turn.")
    trace: dict[str, Any] = Field(description="How the reply was made. For people: its shape may change.")


class Recommendation(BaseModel):
    outfit: list[Piece]
    currency: str | None
    wishes: list[Wish]
    unmet: list[Wish]
    ranking: list[int] = Field(description="Indices into `candidates`, best first.")
    best: dict[str, list[str]] = Field(description="The ids of the best items in each slot.")


class Health(BaseModel):
    status: Literal["ok"]
    items: int
    catalog_problem: str | None = Field(description="Why the catalogue's latest file is not the one served.")


class Upload(BaseModel):
    id: str = Field(description="A secret. Pass it as `?catalog=`; it expires an hour after its last use.")
    items: int
    slots: dict[str, int] = Field(description="How many items are in stock in each slot.")
    left_out: int = Field(description="Accessories, and rows that were not understood.")
    problems: list[str] = Field(description="The first few such rows.")


class Error(BaseModel):
    error: str


def parse[Request: BaseModel](kind: type[Request], text: str | bytes) -> Request:
    """Read one JSON request."""
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        raise MaepsiError(explain(first["loc"], first["msg"])) from None


def explain(path: Sequence[int | str], problem: str) -> str:
    """A validation error as a sentence. It names the place, and never repeats what was sent."""
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)
    if place:
        return f"{place.lstrip('.')}: {problem}."
    return f'{problem}. Send one UTF-8 JSON object, such as {{"turns": []}}.'
