"""Text as people type it, turned into morphemes."""

from engine.text.analyzers import Morpheme
from engine.text.languages import LANGUAGES, analyze, detect
from engine.text.normalize import normalize, sentences

__all__ = ["LANGUAGES", "Morpheme", "analyze", "detect", "normalize", "sentences"]
