"""Sample data. Texts that must be unrelated share no word, so that any fair scoring agrees."""

from itertools import islice, product
from typing import Any
from uuid import UUID

SESSION = "tck-main"
OTHER = "tck-other"
THIRD = "tck-third"
UNKNOWN_SESSION = "tck-never-used"
UNKNOWN_ID = UUID("7c0ffee0-0000-4000-8000-00000000dead")
# What a prefix match, a case-blind match, a LIKE pattern or a trim would take for SESSION.
LOOKALIKE_SESSIONS = ("tck-main-2", "tck-MAIN", "tck-mai", "tck-ma_n", "tck-ma%", "tck-main ")

ROLES = ("user", "assistant", "system")
ENTITY_TYPES = ("PERSON", "ORGANIZATION", "LOCATION", "EVENT", "OBJECT")

# The largest `limit` that every store must accept.
ALL = 100

KEYWORD = "marzipan"
QUERY = "homemade marzipan needs blanched almonds"
# Each shares one word with QUERY, and no other.
WEAK_MATCHES = (
    "yesterday my neighbour left some marzipan beside our garden gate",
    "customs officers found marzipan hidden under twelve crates of bolts",
    "her novel mentions marzipan once during its long final chapter",
    "nobody at headquarters ordered marzipan for this quarterly budget meeting",
)
UNRELATED = (
    "volcanoes erupt when pressure builds",
    "quarterly invoices arrive every Tuesday",
    "penguins huddle through polar winters",
    "compilers optimise tight inner loops",
    "violinists rehearse before each concert",
    "submarines navigate using sonar pulses",
)
UNRELATED_NAMES = ("Quillfeather", "Borealis Shipping", "Mount Tamarind", "Oxbow Regatta")

UNICODE = "Zoë naïve İß Привет مرحبا שלום 你好世界 こんにちは 🎉 👩🏽‍🚀 𝔘 e\u0301 ﬁ Ａ"
SPECIAL = " \tmarzipan line\nnext\r\n\"double\" 'single' `tick` back\\slash \\n <b>&amp;</b>  %s\n "

FLAT_METADATA: dict[str, Any] = {
    "source": "web",
    "userId": "007",
    "turn_count": 3,
    "score": 0.123456789,
    "urgent": True,
    "archived": False,
    "retries": 0,
    "note": "",
    "parent": None,
}
NESTED_METADATA: dict[str, Any] = {
    "tags": ["b", "a", "b"],
    "single": ["only"],
    "mixed": [1, "1", True, None, 2.5, [], {}],
    "empty_list": [],
    "emptyObject": {},
    "outer": {"innerKey": {"deep_key": {"items": [{"n": -1, "unset": None}, {"n": [[0]]}]}}},
    "città": "Zürich 🎉",
}

_ADJECTIVES = (
    "amber brisk crimson dusty eager frozen gentle hollow ivory jagged kindly lunar molten nimble "
    "opaque proud quiet rustic silent timid upright velvet woven yellow zesty ancient bitter "
    "coastal distant elegant fragile golden humble"
)
_NOUNS = (
    "anchor badger canyon dolphin engine falcon glacier harbour island jigsaw kettle lantern "
    "meadow nebula orchard pebble quarry river saddle tunnel umbrella valley walrus xylophone "
    "yacht zebra acorn bridge candle desert ember forest goblet"
)


def phrases(count: int) -> list[str]:
    """Up to 1,089 different two-word texts, in an order that no sort by text reproduces."""
    adjectives, nouns = _ADJECTIVES.split(), _NOUNS.split()
    size = len(nouns)
    pairs = islice(product(range(size), repeat=2), count)
    return [f"{adjectives[(7 * i + 5) % size]} {nouns[(10 * i + lap) % size]}" for lap, i in pairs]


def long_text(length: int) -> str:
    """Text of an exact length that starts with KEYWORD, and in which no stretch repeats."""
    words = " ".join(f"w{number}" for number in range(length // 3))
    return f"{KEYWORD} {words}"[: length - 4] + " end"
