"""Gathers the cases of a run from the pinned kit, a user's own kits and the shipped parts."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from posixpath import dirname

from graphtck.cypher.reading.cases import CypherCase, Listing
from graphtck.cypher.reading.download import KitMissingError, default_kit
from graphtck.cypher.reading.features import read_cases, read_with_texts
from graphtck.cypher.reading.kit import RELEASE, TOP_FOLDERS, Kit, read_kit
from graphtck.cypher.reading.listing import list_cases
from graphtck.cypher.reading.shipped import SHIPPED, folder_of, parts_named, read_shipped
from graphtck.errors import UsageError
from graphtck.results.selection import suggest

UNPINNED = "unpinned"


@dataclass(frozen=True)
class Catalogue:
    listings: Sequence[Listing]
    """Every case. Those of the pinned kit and the shipped parts are only listed, until `load`."""
    spec: str
    """What the main set is: the pinned release, `unpinned`, or else the first shipped one."""
    pinned: Kit | None = None
    note: str = ""
    """Why the pinned kit is left out, if it was wanted."""
    shipped: Mapping[str, Kit] = field(default_factory=dict)
    """The shipped parts that are here."""

    @property
    def cases(self) -> list[CypherCase]:
        return self.load(self.listings)

    def unloaded(self, ids: Iterable[str]) -> list[str]:
        """The ids that belong to a set which is not here, and so cannot be called unknown."""
        has_a_kit = any(listing.part not in self.shipped for listing in self.listings)
        folders = {dirname(listing.id) for listing in self.listings}

        def is_absent(case_id: str) -> bool:
            if parts := parts_named(case_id):
                return any(part not in self.shipped for part in parts)
            folder = dirname(case_id)
            of_the_pinned_kit = folder.split("/")[0] in TOP_FOLDERS and folder not in folders
            return not has_a_kit or (of_the_pinned_kit and not self.pinned)

        return list(filter(is_absent, ids))

    def load(self, listings: Sequence[Listing]) -> list[CypherCase]:
        """These cases, ready to run."""
        cases = {case.id: case for case in listings if isinstance(case, CypherCase)}
        for part, file in {(each.part, each.file) for each in listings if each.id not in cases}:
            if kit := self.shipped.get(part, self.pinned):
                cases.update((case.id, case) for case in read_cases(kit, file, part))
        return [cases[listing.id] for listing in listings]


@dataclass(frozen=True)
class FoundCase:
    case: CypherCase
    path: Path
    """Its feature file."""
    text: str
    """Its Gherkin, with the background and its row of examples filled in."""


def load_catalogue(
    folders: Sequence[Path] = (), *, shipped: Collection[str] = (), main: bool = True
) -> Catalogue:
    """The cases of the kits in `folders`, or else of the default kit unless `main` is false.

    `shipped` adds parts, by names such as `supplement`, `cypher5` or `cypher5/language`.
    Raises `UsageError` for a mistake in a kit, and for a missing kit unless there is such a part.
    """
    own = read_shipped([part for name in shipped for part in parts_named(name)])
    kits, note = [], ""
    try:
        kits = _kits(folders) if main or folders else []
    except KitMissingError as error:
        if not own:
            raise
        names = " and ".join(SHIPPED[part] for _, part in own)
        note = f"{error.cause}\nOnly {names} will run. --kit DIR names a copy of the kit."
    pinned = next((kit for kit in kits if kit.pinned), None)
    # Beside the pinned kit, other cases are scored apart, so that its headline keeps its meaning.
    parts = [(kit, UNPINNED if pinned and not kit.pinned else "") for kit in kits]
    spec = RELEASE if pinned else UNPINNED if kits else folder_of(own[0][1])
    return Catalogue(_listings([*parts, *own]), spec, pinned, note, {p: kit for kit, p in own})


def find_case(case_id: str, folders: Sequence[Path] = ()) -> list[FoundCase]:
    """The case with this id, or each row of the outline with it.

    Raises `UsageError` with the nearest id.
    """
    parts = read_shipped(parts_named(case_id)) or [(kit, "") for kit in _kits(folders)]
    stem = case_id.partition(":")[0]
    found = [
        FoundCase(case, kit.folder / file, text)
        for kit, _ in parts
        for file in kit.features
        if kit.stem(file) == stem
        for case, text in read_with_texts(kit, file)
        if case_id in (case.id, case.id.rpartition(":")[0]) and case_id != stem
    ]
    if not found:
        ids = [case.id for case in _listings(parts)]
        hint = suggest(f"{stem}:1" if case_id == stem else case_id, ids)
        raise UsageError(f"There is no Cypher case {case_id!r}.{hint}")
    return found


def _kits(folders: Sequence[Path]) -> list[Kit]:
    distinct = {folder.expanduser().resolve(): folder.expanduser() for folder in folders}
    return [read_kit(folder) for folder in distinct.values()] or [default_kit()]


def _listings(parts: Sequence[tuple[Kit, str]]) -> list[Listing]:
    cases: list[Listing] = []
    places: dict[str, str] = {}
    for kit, part in parts:
        read = list_cases if part in SHIPPED or kit.pinned else read_cases
        for file in kit.features:
            path = str(kit.folder / file)
            for case in read(kit, file, part):
                if case.id in places:
                    raise UsageError(
                        f"{path}:{case.line}: the id {case.id} is taken by {places[case.id]}. "
                        "Renumber the scenario, or rename its file."
                    )
                places[case.id] = f"{path}:{case.line}"
                cases.append(case)
    return cases
