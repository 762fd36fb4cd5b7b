"""The word-vector response generator (Furumai, Takiguchi and Ariki)."""

from engine.generator.model import Generated, Generator
from engine.generator.storage import load_generator, save_generator

__all__ = ["Generated", "Generator", "load_generator", "save_generator"]
