"""What the dialog model chooses among."""

from dataclasses import dataclass
from typing import Literal

Act = Literal["greet", "ask", "suggest", "recommend", "answer", "chat", "close", "say"]


@dataclass(frozen=True)
class ResponseClass:
    """Similar responses of the corpus, all with one act and one tag."""

    id: int
    act: Act
    tag: str
    """Such as `ASK_COLOR`; empty if its turns have none."""
    sentences: tuple[str, ...]
    """The commonest first. Empty for recommend, answer and chat, which are worded elsewhere."""
