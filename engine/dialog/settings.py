"""The shape of a dialog model, saved beside its weights."""

from dataclasses import dataclass
from typing import Literal

Input = Literal["SW", "W", "SW-Train", "W-Train"]


@dataclass(frozen=True)
class Settings:
    input: Input
    """SW composes any word from its subwords; W knows the corpus's words alone. -Train tunes the vectors."""
    layers: int
    """Of the encoder, and of the decoder. At least two, as the decoder attends in two of them."""
    hidden: int
    history: int
    """The most tokens read of a conversation."""
    utterance: int
    """The most words read of one message."""
    knowledge: int
    """The paper's m': how many of the sentences about the outfit pass the filter."""
    dropout: float
    word_dropout: float
    response_weight: float
    """Of the decoder's term in the loss. Equation 9 has 1."""
    lexicon: bool
    """Beyond the paper: whether each word also carries the concepts that the lexicon finds in it."""
    spellings: int
    """Beyond the paper: how many vectors are learnt for the hashed letters of words. Zero for none."""

    @property
    def by_subword(self) -> bool:
        return self.input.startswith("SW")

    @property
    def tunes(self) -> bool:
        return self.input.endswith("Train")


@dataclass(frozen=True)
class Vocabulary:
    """What the network has rows for, taken from its corpus."""

    units: list[str]
    """The corpus's words for W and W-Train, its subwords for SW-Train, and nothing for SW."""
    tags: list[str]
    """The analyzer's parts of speech."""
    responses: list[str]
    """The words that the decoder can write."""
    concepts: list[str]
    """Those that the lexicon found in it."""
