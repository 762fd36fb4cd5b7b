"""A picture of any item, drawn from its attributes with the shapes of `assets/catalog/drawings`."""

from engine.catalog.drawing.svg import draw

__all__ = ["draw"]
