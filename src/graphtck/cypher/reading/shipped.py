"""The parts that come with graphtck. Each is scored apart, and its name begins its ids."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from graphtck.cypher.reading.kit import Kit, read_kit

SHIPPED = {
    "supplement": "the supplement",
    "cypher5/combinations": "the combinations",
    "cypher5/language": "the Cypher 5 cases",
}
"""What a sentence calls each part. A name's first word is its option, and its kit's folder."""


def parts_named(pattern: str) -> list[str]:
    """The parts to which an id or a pattern is confined; none if it may name a kit's cases."""
    family = [part for part in SHIPPED if folder_of(part) == folder_of(pattern)]
    return [part for part in family if f"{pattern}/".startswith(f"{part}/")] or family


def folder_of(part: str) -> str:
    return part.partition("/")[0]


def read_shipped(parts: Iterable[str]) -> list[tuple[Kit, str]]:
    """Each of these parts, as a kit of its own files."""
    wanted = [part for part in SHIPPED if part in parts]
    home = Path(__file__).parents[1]
    kits = {name: read_kit(home / name, f"{name}/") for name in set(map(folder_of, wanted))}
    return [(_narrowed(kits[folder_of(part)], part), part) for part in wanted]


def _narrowed(kit: Kit, part: str) -> Kit:
    own = {f: text for f, text in kit.features.items() if kit.stem(f).startswith(f"{part}/")}
    return replace(kit, features=own)
