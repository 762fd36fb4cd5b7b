"""The language-neutral concepts of `assets/taxonomy.yaml`, each written `facet:value`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from engine.data import read_asset

SLOTS = ("outer", "top", "bottom", "shoes")


@dataclass(frozen=True)
class Concept:
    parents: tuple[str, ...] = ()
    usually: str | None = None
    assumes: Sequence[str] = ()
    means: Mapping[str, str] = field(default_factory=dict)
    warmth: float | None = None
    formality: float | None = None
    opposite: str | None = None
    overdone: bool = False
    praise: bool = False
    backdrop: bool = False
    hue: float | None = None
    hex: str | None = None


def facet_of(concept: str) -> str:
    return concept.partition(":")[0]


def value_of(concept: str) -> str:
    return concept.partition(":")[2]


@cache
def concepts() -> dict[str, Concept]:
    found = {}
    for facet, values in read_asset("taxonomy.yaml").items():
        for value, fields in values.items():
            parents = fields.pop("is", [])
            names = [parents] if isinstance(parents, str) else parents
            found[f"{facet}:{value}"] = Concept(
                tuple(n if ":" in n else f"{facet}:{n}" for n in names), **fields
            )
    return found


def about(concept: str) -> Concept:
    """What the taxonomy knows of a concept, which for a size or the weather is nothing."""
    return concepts().get(concept) or Concept()


@cache
def lineage(concept: str) -> tuple[str, ...]:
    """A concept and all that it implies, narrowest first: jeans are pants, a bottom, and denim."""
    parents = about(concept).parents
    return tuple(dict.fromkeys([concept, *(each for parent in parents for each in lineage(parent))]))


def implied(some: Iterable[str]) -> frozenset[str]:
    return frozenset(each for concept in some for each in lineage(concept))


def narrowest(concepts: Iterable[str]) -> list[str]:
    """These concepts, less those that another of them implies."""
    given = list(concepts)
    return [each for each in given if not any(each in lineage(other)[1:] for other in given)]


def is_a(concept: str, broader: str) -> bool:
    return broader in lineage(concept)


@cache
def slot_of(type_: str) -> str:
    return next(slot for slot in SLOTS if is_a(type_, f"type:{slot}"))


def is_slot(type_: str) -> bool:
    """Whether a type says no more than where it is worn, as "top" does."""
    return value_of(type_) in SLOTS


def meaning(concept: str, slot: str) -> str | None:
    """What a concept comes to in a slot: down to the thigh is long for a jacket, and short for a skirt."""
    means = about(concept).means
    return means.get(slot) if means else concept


def level(scale: str, type_: str, tags: Iterable[str]) -> float:
    """An item's `warmth` or `formality`: its type's level, moved by its other tags."""
    known = concepts()
    base = next(value for each in lineage(type_) if (value := getattr(known[each], scale)) is not None)
    moves = (
        getattr(known[tag], scale) or 0 for tag in sorted(tags) if tag in known and facet_of(tag) != "type"
    )
    return min(1.0, max(0.0, base + sum(moves)))
