"""What the reference tells about a query, as plain data."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from graphtck.cypher.values import Value

Rows = Sequence[Sequence[Value]]
MILLISECOND = 10**6
CLOCK = "the clock"


@dataclass(frozen=True)
class Facts:
    """What is known of a query before it runs."""

    text: str
    """As an engine gets it: with the parameters of `inlined` written out."""
    parameters: Mapping[str, Value] = field(default_factory=dict)
    inlined: Mapping[str, str] = field(default_factory=dict)
    constructs: Sequence[str] = ()
    refusal: str = ""
    """Why the reference cannot compile it."""
    missing: Sequence[str] = ()
    """The parameters that have no value."""
    writes: bool = False
    schema: bool = False
    reads_graph: bool = False
    keys_read: Collection[str] = ()
    about_product: bool = False
    """Whether its rows describe the server, as those of SHOW do."""
    unsteady: Sequence[str] = ()
    """What it reads that no two runs share, such as the clock."""
    tolerance: float = 0
    """How far, relatively, its floats may be from the reference's."""
    picks_by_id: bool = False
    doubt: str = ""
    """Why a difference would not show that the engine is wrong."""


@dataclass(frozen=True)
class Variation:
    """One way to settle all that the language leaves open. Seed 0 is the reference's own way."""

    seed: int
    now: int
    """The clock, in nanoseconds."""
    salt: int
    """Makes random values differ between queries."""
    index: int | None = None
    """Which of the `Sample.orders` to take, in place of a random one."""
    wide: bool = False
    """Keep every row that some legal choice would keep."""


class Pool(Enum):
    """What the rows of a wide run are."""

    NOTHING = auto()
    SUPERSET = auto()
    """Every legal answer is among them."""
    WINDOW = auto()
    """The legal answers are just the ways to fill each rank from them."""


@dataclass
class Sample:
    """One legal outcome of a query."""

    variation: Variation
    columns: Sequence[str] = ()
    rows: Rows = ()
    ranks: Sequence[int] = ()
    """One for each row. Rows of one rank may come in any order."""
    changes: Rows = ()
    error: str = ""
    error_type: str = ""
    unable: bool = False
    """Whether the error is a limit of the reference, and not the query's own."""
    opaque: bool = False
    """Whether it holds a point or bytes, which adapters have no common form for."""
    orders: int = 1
    """In how many orders its rows and lists could have come."""
    odds: float = 0
    """Where it kept some of several rows or paths by choice: the candidates for each one kept."""
    pool: Pool = Pool.NOTHING
