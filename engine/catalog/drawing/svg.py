"""Painting an item's pieces. No text of the item enters the picture."""

import re
import zlib
from collections.abc import Sequence
from functools import lru_cache

from engine.catalog.drawing.cutting import cut, drawings, holds
from engine.catalog.drawing.paths import Outline, written
from engine.catalog.item import Item
from engine.taxonomy import concepts, facet_of, lineage

WIDTH, HEIGHT = 400, 480
MARGIN = 1.14
SMALLEST_FRAME = 215
"""In the shapes' units, so that shorts are not blown up to the height of a coat."""
DARK = 0.3


def draw(item: Item) -> str:
    """A self-contained SVG with a transparent ground, legible on a light or a dark page."""
    looks = {tag for tag in item.tags if facet_of(tag) != "type"}.union(lineage(item.type))
    return _draw(frozenset(looks), item.colours[:2])


@lru_cache(maxsize=1024)
def _draw(tags: frozenset[str], colours: tuple[str, ...]) -> str:
    data = drawings("paints")
    fabric = [each for each in data["fabrics"] if holds(each, tags)]
    pieces = cut(tags)
    shapes = "".join(f'<path id="@{n}" d="{written(outline)}"/>' for n, (_, outline) in enumerate(pieces))
    tiles = "".join(each["tile"].replace("<pattern", f'<pattern id="@f{n}"') for n, each in enumerate(fabric))
    weave = [f'fill="url(#@f{n})"' for n in range(len(fabric))]
    coats = "".join(
        f'<use href="#@{n}" {attributes}/>'
        for n, (paint, _) in enumerate(pieces)
        for coat in data["paints"][paint]
        for attributes in (weave if coat == "fabric" else [coat])
    )
    halo = "".join(f'<use href="#@{n}"/>' for n, (paint, _) in enumerate(pieces) if paint in data["solid"])
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="{_frame([outline for _, outline in pieces])}" '
        'fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f"<defs>{data['gradients']}{tiles}{shapes}</defs><g {data['halo']}>{halo}</g>{coats}</svg>"
    )
    palette = _palette(tags, colours)
    picture = re.sub(r"\$(\w+)", lambda name: palette[name[1]], picture)
    # Ids are global when several pictures are inlined in one page.
    return picture.replace("@", f"d{zlib.crc32(picture.encode()):x}-")


def _frame(outlines: Sequence[Outline]) -> str:
    xs, ys = zip(*(point for outline in outlines for _, points in outline for point in points), strict=True)
    height = MARGIN * max(max(ys) - min(ys), (max(xs) - min(xs)) * HEIGHT / WIDTH, SMALLEST_FRAME / MARGIN)
    width = height * WIDTH / HEIGHT
    box = ((min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2, width, height)
    return " ".join(f"{number:.1f}" for number in box)


def _palette(tags: frozenset[str], colours: tuple[str, ...]) -> dict[str, str]:
    named = [shade for colour in colours if (shade := concepts()[colour].hex)]
    main = named[0] if named else next(e["hex"] for e in drawings("paints")["uncoloured"] if holds(e, tags))
    red, green, blue = bytes.fromhex(main[1:])
    lightness = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    dark = lightness < DARK
    return {
        "main": main,
        "accent": named[1] if named[1:] else "#f6f1e4" if lightness < 0.62 else _mix(main, "#263456", 0.7),
        "edge": _mix(main, "#ffffff", 0.2) if dark else _mix(main, "#14110f", 0.48),
        "inside": _mix(main, "#14110f", 0.45 if dark else 0.24),
        "line": _mix(main, "#ffffff", 0.26) if dark else _mix(main, "#14110f", 0.36),
        "button": _mix(main, "#ffffff", 0.3) if dark else _mix(main, "#3a281c", 0.62),
    }


def _mix(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
