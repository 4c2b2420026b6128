"""Sample data. Texts that must be unrelated share no word, so that any fair scoring agrees."""

from functools import cache
from itertools import islice, product
from typing import Any
from uuid import UUID

SESSION = "tck-main"
OTHER = "tck-other"
THIRD = "tck-third"
UNKNOWN_SESSION = "tck-never-used"
UNKNOWN_ID = UUID("7c0ffee0-0000-4000-8000-00000000dead")
# What a prefix match, a case-blind match, a LIKE pattern, a trim, a key made of safe characters
# or a short column would take for SESSION or for each other.
LOOKALIKE_SESSIONS = (
    *("tck-main-2", "tck-MAIN", "tck-mai", "tck-ma_n", "tck-ma%", "tck-main "),
    *("tck-main_2", "tck-main:2", "tck-main/2", "tck-main'"),
    *(f"tck-main{'-0' * 40}{ending}" for ending in "ab"),
)

ROLES = ("user", "assistant", "system")
ENTITY_TYPES = ("PERSON", "ORGANIZATION", "LOCATION", "EVENT", "OBJECT")

# The largest `limit` that every store must accept.
ALL = 100

KEYWORD = "marzipan"
QUERY = "homemade marzipan needs blanched almonds"
# Where a search has no threshold to lower, a match that must be found is a close one.
CLOSE_MATCH = f"{QUERY} too"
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
# Changed by trimming, by either change of case, by each normal form, and by losing emoji. Its
# quote breaks a query that is pasted together.
FRAGILE = " Mixed Case  Zoë's e\u0301 ﬁ 🎉 "
# A query without an ASCII word, and with the punctuation that search engines take for syntax.
AWKWARD_QUERY = 'Привет, "мир": (завтра дождь?'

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
    "outer": {"innerKey": {"deep_key": {"items": {"n": -1, "unset": None}, "n": [0]}}},
    "rows": [{"n": -1, "unset": None}, {"n": [[0]]}],
    "città.name": FRAGILE,
    "texts": ["007", "true", '{"a": 1}', "2024-01-02T03:04:05.000+01:00", ""],
    "numbers": [0, False, 2**32 + 1, 2**53 + 1, 0.1 + 0.2],
}
# Past the five levels that every store must accept: it may be refused, but not altered.
DEEP_METADATA: dict[str, Any] = {
    "outer": {"innerKey": {"deep_key": {"items": NESTED_METADATA["rows"]}}}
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


@cache
def long_text(length: int) -> str:
    """Text of an exact length that starts with KEYWORD, and in which no stretch repeats."""
    words = " ".join(f"w{number}" for number in range(length // 3))
    return f"{KEYWORD} {words}"[: length - 4] + " end"


# For a field of free text: fragile at both ends, and longer than a short column.
PROSE = f'{FRAGILE}{long_text(1_100)} "quoted"\t\\ \r\n'

# Values that some language, encoder or database changes on the way through.
BENT_NUMBERS: dict[str, Any] = {
    "past_32_bits": [2**31, -(2**31) - 1, 2**32 + 1, 1_700_000_000_123],
    "past_a_double": [2**53 + 1, -(2**53) - 1, 2**63 - 1],
    "fractions": [0.1 + 0.2, 1 / 3, -2.5, 123456789.12345679, 1.0],
    "extremes": [1e-7, 2.5e-300, 1.5e300],
}
NUL = "before\x00after"
LONE_SURROGATE = "before\ud83dafter"
BENT_TEXTS = (
    *("007", "1e3", "1.50", "-0", "true", "False", "null", "None", "NaN", "NA", "undefined"),
    *("[]", "{}", '{"a": 1}', '"quoted"', "2024-01-02", "2024-01-02T03:04:05.000+01:00"),
    "7C0FFEE0-0000-4000-8000-00000000BEEF",
)
BENT_UNICODE = (
    "composed \u00e9 decomposed e\u0301 ligature \ufb01 angstrom \u212b",
    "\ufeffmark first, zero\u200bwidth, no\u00a0break, soft\u00adhyphen, \u202eright to left",
    "separators \u2028 \u2029 \u0085 and controls \x01 \x08 \x0b \x0c \x1b[0m \x1f \x7f",
    "replacement \ufffd private \ue000 astral \U0001f9ea \U00020bb7",
)
BENT_SHAPES: dict[str, Any] = {
    "one": [1],
    "one_object": [{"a": None}],
    "nulls": [None, None],
    "empties": [[], {}, "", [[]], {"a": {}}],
    "matrix": [[1, 2], [3, 4]],
    "ragged": [{"a": 1}, {"b": "2"}],
    "truths": [True, 1, "true", False, 0, "0"],
    "numbered": {"0": "a", "1": "b"},
}
BENT_KEYS: dict[str, Any] = {
    key: number
    for number, key in enumerate(
        (
            *("", " ", "a.b", "a b", "$ref", "_private", "__proto__", "constructor", "ключ", "1"),
            *("camelCase", "camel_case", "CamelCase", "sessionId", "session_id", "error"),
            *("id", "role", "content", "timestamp", "type", "embedding", "similarity", "metadata"),
        )
    )
}
# Endings of ids and names. Escaping, normalising, splitting or matching by pattern confuses some
# of them with each other.
ODD_SUFFIXES = (
    *("a_b", "a-b", "a b", "a.b", "a/b", "a\\b", "a:b", "a%b", "a%2Fb", "a+b", "a*", "a", "A"),
    *("a'b", 'a"b', "ab", "\u00e9", "e\u0301", "e", "日本", "中国", "🎉", "🎈", "1", "01"),
)
