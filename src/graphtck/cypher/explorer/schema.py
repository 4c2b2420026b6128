"""The labels, properties and values that graphs and queries are made of.

The pools are small, so that filters and joins find something. Floats are multiples of a power of
two, so that their sum does not depend on the order of rows. No float in `mixed` equals an integer
there: which of two equal values DISTINCT keeps is not defined.
"""

LABELS = ("A", "B", "C")
RELATIONSHIP_TYPES = ("R", "S")

PROPERTIES = {
    "i": "int",
    "j": "int",
    "f": "float",
    "s": "str",
    "b": "bool",
    "ints": "ints",
    "strs": "strs",
    "m": "mixed",
    "d": "date",
}
"""Each key holds one type. Every element also has an `id`, by which a query can sort it."""

PLAIN_VALUES: dict[str, tuple[str, ...]] = {
    "int": ("0", "1", "2", "3", "-1", "1", "2", "7", "-5", "12"),
    "float": ("0.5", "1.0", "2.0", "-1.5", "0.0", "2.5", "3.75", "-0.25"),
    "str": (
        *("'a'", "''", "'ab'", "'b'", "'Ab'", "'a b'", "' a '", "'a,b,'", "'ab'", "'a'"),
        *("'é'", "'日本'", "'a😀'", "'1'", "'2.5'", "'true'", "'[1]'", "'a%'", r"'a\'b'"),
    ),
    "bool": ("true", "false"),
    "ints": ("[1]", "[]", "[1, 2]", "[3, 1, 2]", "[2, 2, 0]", "[-1, 7]"),
    "strs": ("['a']", "[]", "['a', 'b']", "['b', '', 'b']", "['é', '1']"),
    "map": ("{i: 1}", "{}", "{s: 'a'}", "{i: 2, s: 'b'}", "{i: null, s: ''}"),
    "mixed": ("1", "2", "0", "1.5", "'1'", "'a'", "true", "false", "[1]", "[1, 2]", "['a']"),
}
"""Values that may be literals or parameters. The first of each type is the simplest."""

TEMPORAL_VALUES: dict[str, tuple[str, ...]] = {
    "date": ("2020-01-31", "2020-02-29", "2021-01-03", "1969-12-31", "2021-03-28", "2000-10-01"),
    "localtime": ("12:00", "00:00", "23:59:59.999999999", "06:30:15.25"),
    "time": ("12:00Z", "23:30+02:00", "00:15:30.5-05:30", "10:45:01+01:00"),
    "localdatetime": (
        *("2020-01-31T12:00", "2020-02-29T23:59:59.999", "1969-12-31T00:00:01"),
        "2021-03-28T01:30:00.000000001",
    ),
    "datetime": (
        *("2020-01-31T12:00Z", "2020-02-29T23:30-05:00", "2021-03-27T12:00[Europe/Berlin]"),
        *("2021-11-06T18:45:10.5[America/New_York]", "1969-12-31T23:59:59.123456789+05:30"),
    ),
    "duration": ("P1D", "P1M", "PT36H", "P1Y2M3DT4H5M6S", "PT-0.5S", "P-1M10D", "PT0S"),
}

LITERALS = PLAIN_VALUES | {
    type: tuple(f"{type}('{text}')" for text in texts) for type, texts in TEMPORAL_VALUES.items()
}

CONSTANTS: dict[str, tuple[str, ...]] = {
    "label": LABELS,
    "reltype": RELATIONSHIP_TYPES,
    "key": tuple(PROPERTIES),
    "small": ("0", "1", "2", "3"),
    "divisor": ("1", "2", "3", "5", "(-2)"),
    "index": ("0", "1", "2", "5", "-1", "-2"),
    "factor": ("0.5", "2.0", "4.0"),
    "word": ("'a'", "'b'", "','", "' '", "'ab'", "'.'"),
    "numeral": ("'1'", "'-12'", "'2.5'", "'a'", "''", "'1e2'", "'007'", "'1a'"),
    "regex": ("'a.*'", "'.'", "'(?i)AB?'", "'[0-9.]+'", "'.*b'", "''"),
    "fraction": ("0.0", "0.25", "0.5", "0.75", "1.0"),
    "extreme": (
        *("9223372036854775807", "-9223372036854775808", "9007199254740993", "9007199254740992"),
        *("1e300", "-1e300", "1e-300", "(1.0 / 0.0)", "(-1.0 / 0.0)"),
    ),
    "now": tuple(
        f"{type}{clock}()"
        for type in ("date", "localtime", "time", "localdatetime", "datetime")
        for clock in ("", ".statement", ".transaction", ".realtime")
    ),
    "typename": (
        *("INTEGER", "FLOAT", "STRING NOT NULL", "BOOLEAN", "LIST<INTEGER>", "LIST<ANY>", "MAP"),
        *("NODE", "DATE", "ZONED DATETIME", "DURATION"),
    ),
    "compare": ("=", "<>", "<", "<=", ">", ">="),
    "equal": ("=", "<>"),
    "sign": ("+", "-"),
    "logic": ("AND", "OR", "XOR"),
    "search": ("STARTS WITH", "ENDS WITH", "CONTAINS"),
    "distinct": ("", "", "DISTINCT "),
    "zone": ("'Z'", "'+02:00'", "'-05:30'", "'Europe/Berlin'", "'Asia/Tokyo'"),
    "offset": ("'Z'", "'+02:00'", "'-05:30'"),
    "dateunit": tuple(
        f"'{unit}'" for unit in ("century", "decade", "year", "quarter", "month", "week", "day")
    ),
    "timeunit": tuple(
        f"'{unit}'" for unit in ("day", "hour", "minute", "second", "millisecond", "microsecond")
    ),
    "datefield": ("year", "quarter", "month", "week", "weekYear", "day", "ordinalDay", "weekDay"),
    "timefield": ("hour", "minute", "second", "millisecond", "microsecond"),
    "spanfield": (
        *("years", "months", "weeks", "days", "hours", "minutes"),
        *("monthsOfYear", "minutesOfHour", "secondsOfMinute", "millisecondsOfSecond"),
    ),
    "rounding": tuple(
        f"'{mode}'"
        for mode in ("UP", "DOWN", "CEILING", "FLOOR", "HALF_UP", "HALF_DOWN", "HALF_EVEN")
    ),
}
"""Slots that take one of a few fixed texts, because any other might raise an error."""

INSTANTS = ("date", "localtime", "time", "localdatetime", "datetime")
SORTABLE = ("int", "float", "str", "bool", "ints", "strs", "mixed", *INSTANTS)
BAGS = ("intbag", "strbag")
"""Lists whose order is not defined. Only what ignores their order may use them."""
GRAPH_TYPES = ("node", "rel", "path", "nodes", "rels")
ELEMENT_TYPES = {
    "ints": "int",
    "strs": "str",
    "intbag": "int",
    "strbag": "str",
    "nodes": "node",
    "rels": "rel",
}

COMMON_TYPES = (
    *("int", "float", "str", "bool") * 4,
    *("ints", "strs", "mixed", "map") * 2,
    *INSTANTS,
    "duration",
    *GRAPH_TYPES,
)
"""Every type but the bags, each as often as it should be picked."""

UNIONS: dict[str, tuple[str, ...]] = {
    "num": ("int", "float"),
    "list": ("ints", "strs", "nodes", "rels", *BAGS),
    "element": ("node", "rel"),
    "day": ("date", "localdatetime", "datetime"),
    "clock": ("localtime", "time", "localdatetime", "datetime"),
    "instant": INSTANTS,
    "any": COMMON_TYPES,
}
