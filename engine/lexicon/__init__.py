"""Finding the taxonomy's concepts, and the grammar around them, in a shopper's or a shop's text."""

from engine.lexicon.compounds import compound
from engine.lexicon.lexicon import Lexicon, Term, in_full, lexicon

__all__ = ["Lexicon", "Term", "compound", "in_full", "lexicon"]
