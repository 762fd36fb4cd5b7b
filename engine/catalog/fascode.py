"""ETRI's FASCODE folder: `mdata.txt`, a sentence per row, and `image/ID.jpg`."""

from collections import defaultdict
from pathlib import Path

from engine.catalog.item import Listing
from engine.catalog.source import Source, check_count
from engine.errors import MaepsiError

METADATA = "mdata.txt"
TYPES = {
    "CT": "coat", "CD": "cardigan", "VT": "vest", "JK": "jacket", "JP": "jumper",
    "KN": "jersey", "SW": "sweater", "SH": "shirt", "BL": "blouse",
    "SK": "skirt", "PT": "pants", "OP": "dress", "SE": "shoes",
}  # fmt: skip
FORM, MATERIAL, COLOUR, FEELING = "F", "M", "C", "E"


def read_fascode(folder: Path) -> Source:
    types: dict[str, str] = {}
    rows: dict[str, int] = {}
    said: dict[tuple[str, str], list[str]] = defaultdict(list)
    for number, line in enumerate(_lines(folder), start=1):
        match [field.strip() for field in line.split("\t", 4)]:
            case [item_id, _, code, facet, sentence] if code in TYPES:
                types.setdefault(item_id, TYPES[code])
                rows.setdefault(item_id, number)
                said[item_id, facet] += [" ".join(sentence.split())] if sentence else []
            case fields if any(fields):
                raise MaepsiError(
                    f"line {number} of {METADATA} is not an id, a slot, a known type, a facet and a "
                    "sentence with tabs between. Use the file as ETRI publishes it."
                )
    check_count(len(types), "items")
    photos = {photo.stem: photo for photo in (folder.resolve() / "image").glob("*.jpg")}
    listings = [
        Listing(
            id=item_id,
            stated=(f"type:{type_}", "gender:women"),
            colour="\n".join(said[item_id, COLOUR]),
            material="\n".join(said[item_id, MATERIAL]),
            description=(*said[item_id, FORM], *said[item_id, FEELING]),
            picture=photos.get(item_id),
        )
        for item_id, type_ in types.items()
    ]
    return Source(listings, "ko", rows)


def _lines(folder: Path) -> list[str]:
    try:
        # Not `splitlines`: some sentences hold a vertical tab.
        return (folder / METADATA).read_text(encoding="cp949").split("\n")
    except FileNotFoundError:
        raise MaepsiError(f"the folder has no {METADATA}. Name a FASCODE folder, or a file.") from None
    except UnicodeDecodeError:
        raise MaepsiError(f"{METADATA} is not cp949 text. Use the file as ETRI publishes it.") from None
