"""Every shape of expression that the generator writes, by the type of its value.

`#int` is a slot for an expression of that type, for one of a union, or for a constant (see
`schema`). All `#T` in one form have one type: that of the form itself under "T", else any. `#S`
is the same for the types that have an order. `@int` declares a variable, which the slots after the
next `WHERE` or `|` may use. `#pattern` declares variables likewise, and `#test` declares none.

No form can raise an error, since the language does not say which expressions an engine may skip.
A result that depends on the maths library or on the order of rows is rounded, away from any tie.
`+ 0.0` turns a negative zero positive: whether the two zeros sort as equals is not defined.
"""

Forms = dict[str, tuple[str, ...]]


def _rounded(*forms: str) -> tuple[str, ...]:
    return tuple(f"floor({form} * 64 + 0.37) / 64" for form in forms)


STANDARD: Forms = {
    "T": (
        "coalesce(#T, #T)",
        "CASE WHEN #bool THEN #T ELSE #T END",
        "CASE WHEN #bool THEN #T WHEN #bool THEN #T END",
        "CASE #int WHEN #int THEN #T ELSE #T END",
        "CASE #str WHEN #str THEN #T WHEN #word THEN #T END",
        "[#T, #T][#index]",
        "{k: #T}.k",
    ),
    "int": (
        *("#int + #int", "#int - #int", "#int * #divisor", "#int / #divisor", "#int % #divisor"),
        *("-#int", "#int - #int * #small - #int", "abs(#int)", "sign(#num)"),
        *("size(#list)", "size(#str)", "length(#path)", "toInteger(#num)", "toInteger(#numeral)"),
        *("head(#ints)", "last(#ints)", "#ints[#int]", "#map.i", "#map['i']", "#element['j']"),
        *("#node.i", "#rel.i", "#day.#datefield", "#clock.#timefield", "#duration.#spanfield"),
        *("#datetime.offsetMinutes", "#datetime.epochMillis % 100000"),
    ),
    "float": (
        *("#float + #num", "#num - #float", "#num * #factor", "#num / #factor", "abs(#float)"),
        *("#float % #divisor + 0.0", "(#int % 5) ^ #small", "toFloat(#num)", "toFloat(#numeral)"),
        *("ceil(#num) + 0.0", "floor(#num)", "round(abs(#num))", "round(#num + 0.01) + 0.0"),
        *_rounded("sqrt(abs(#num))", "exp(#num % 4)", "log(abs(#num) + 1)", "pi()", "e()"),
        *_rounded("log10(abs(#num) + 1)", "sin(#num)", "cos(#num)", "tan(#num % 2)"),
        *_rounded("cot(abs(#num % 2) + 0.5)", "asin(#num % 2 / 2.0)", "acos(#num % 2 / 2.0)"),
        *_rounded("atan(#num)", "atan2(#num, #divisor)", "degrees(#num % 7)", "radians(#num)"),
    ),
    "str": (
        *("#str + #str", "toUpper(#str)", "toLower(#str)", "reverse(#str)"),
        *("trim(#str)", "lTrim(#str)", "rTrim(#str)", "left(#str, #small)", "right(#str, #small)"),
        *("substring(#str, #small)", "substring(#str, #small, #small)"),
        *("replace(#str, #word, #str)", "toString(#int)", "toString(#bool)", "toString(#fraction)"),
        *("toString(#date)", "toString(#duration)", "type(#rel)", "#node.s", "#map.s"),
        *("head(#strs)", "last(#strs)", "#strs[#index]", "#datetime.timezone", "#time.offset"),
    ),
    "bool": (
        *("#int #compare #int", "#num #compare #num", "#str #compare #str") * 2,
        *("#S #compare #S", "#T #equal #T", "#any #equal #any", "#mixed #compare #mixed"),
        *("#num < #num <= #num", "#extreme #compare #num", "#node #equal #node"),
        *("#bool #logic #bool", "#bool #logic #bool #logic #bool", "NOT #bool"),
        *("NOT #int = #int", "#any IS NULL", "#any IS NOT NULL", "#element.#key IS NOT NULL"),
        *("#str #search #str", "#str #search #word", "#int IN #ints", "#str IN #strs"),
        *("#int IN #intbag", "#str IN #strbag", "#T IN [#T, #T]", "#node IN #nodes"),
        *("(#node:#label)", "(#node:#label:#label)", "toBoolean(#bool)"),
        "toBoolean(#str + '!') IS NULL AND toBoolean(toString(#bool))",
        *("all(@int IN #ints WHERE #bool)", "any(@str IN #strs WHERE #bool)"),
        *("none(@int IN #intbag WHERE #bool)", "single(@int IN #ints WHERE #bool)"),
        *("any(@node IN #nodes WHERE #bool)", "all(@rel IN #rels WHERE #bool)"),
        *("id(#node) = id(#node)", "id(#rel) <> id(#rel)", "rand() < 1", "timestamp() > 0"),
        "#now IS NOT NULL",
    ),
    "filter": (
        *("#bool",) * 6,
        *("#bool OR #bool", "coalesce(#bool, true)", "#test", "NOT #test", "#bool OR #test"),
        *("EXISTS { #pattern }", "EXISTS { MATCH #pattern WHERE #bool RETURN true }"),
        "NOT EXISTS { #pattern WHERE #bool }",
    ),
    "ints": (
        *("[#int]", "[#int, #int, #int]", "#ints + #ints", "#ints + #small", "#small + #ints"),
        *("range(#index, #small)", "range(#index, #index, #divisor)", "tail(#ints + [0])"),
        *("reverse(#ints + 9)", "#ints[#int..#int]", "#ints[..#index]", "#ints[#index..]"),
        *("[@int IN #ints WHERE #bool]", "[@int IN #ints | #int]", "[@str IN #strs | #int]"),
        *("[@node IN #nodes WHERE #bool | #int]", "[@rel IN #rels | #int]"),
    ),
    "strs": (
        *("[#str, #str]", "#strs + #strs", "#strs + #word", "split(#str, #word)"),
        *("reverse(#strs + 'z')", "tail(#strs)", "#strs[#index..#index]"),
        *("[@str IN #strs WHERE #bool | #str]", "[@int IN #ints | #str]"),
        "[@rel IN #rels | #str]",
    ),
    "intbag": ("[#pattern | #int]", "[#pattern WHERE #bool | #int]", "[@int IN #intbag | #int]"),
    "strbag": ("labels(#node)", "keys(#element)", "keys(#map)", "[#pattern | #str]"),
    "map": ("{i: #int, s: #str}", "{i: #int, k: #bool}", "properties(#element)"),
    "mixed": ("#element.m", "[#int, #str, #bool][#index]"),
    "node": ("startNode(#rel)", "endNode(#rel)", "head(#nodes)", "last(#nodes)", "#nodes[#index]"),
    "rel": ("head(#rels)", "last(#rels)"),
    "nodes": ("nodes(#path)", "[#node, #node]", "reverse(#nodes)", "[@node IN #nodes WHERE #bool]"),
    "rels": ("relationships(#path)", "[#rel]", "#rels[#index..]"),
    "date": (
        *("#date #sign #duration", "date(#day)", "date.truncate(#dateunit, #dayvalue)"),
        *("date({year: 2020, month: #small + 1, day: 28})", "date(toString(#date))"),
        "date({year: 2021, week: #small + 1, dayOfWeek: 7})",
    ),
    "localtime": (
        *("#localtime #sign #duration", "localtime(#clock)"),
        *("localtime.truncate(#timeunit, #clockvalue)", "localtime({hour: #small, minute: 59})"),
    ),
    "time": (
        *("#time #sign #duration", "time(#time)", "time.truncate(#timeunit, #timevalue)"),
        *("time({hour: #small, timezone: #offset})", "time({time: #timevalue, timezone: #offset})"),
    ),
    "localdatetime": (
        *("#localdatetime #sign #duration", "localdatetime(#datetime)"),
        "localdatetime({date: #dayvalue, time: #clockvalue})",
        "localdatetime.truncate(#dateunit, #dayvalue)",
    ),
    "datetime": (
        *("#datetime #sign #duration", "datetime(#localdatetime)"),
        "datetime({datetime: #datetimevalue, timezone: #zone})",
        "datetime({date: #dayvalue, hour: #small, timezone: #zone})",
        *(
            "datetime.truncate(#timeunit, #datetimevalue)",
            "datetime.truncate(#dateunit, #dayvalue)",
        ),
        *("datetime.fromepoch(#index, #small)", "datetime.fromepochmillis(#index)"),
    ),
    "duration": (
        *("#duration #sign #duration", "#duration * #divisor", "#duration / #factor"),
        "duration({months: #index, days: #index, minutes: #factor})",
        *("duration.between(#day, #day)", "duration.between(#clock, #clock)"),
        *("duration.inMonths(#day, #day)", "duration.inDays(#day, #day)"),
        "duration.inSeconds(#clock, #clock)",
    ),
}

AGGREGATES: Forms = {
    "int": (
        *("count(*)", "count(*) + #small", "count(#distinct#any)", "sum(#distinct#int)"),
        *("min(#int)", "max(#int)", "size(collect(#distinct#any))", "max(#int) - min(#int)"),
        "percentileDisc(#int, #fraction)",
    ),
    "float": (
        *("sum(#distinct#float) + 0.0", "min(#float)", "max(#float)"),
        *_rounded("avg(#distinct#num)", "percentileCont(#num, #fraction)"),
        *_rounded("coalesce(stDev(#num), 0)", "coalesce(stDevP(#num), 0)"),
    ),
    "str": ("min(#str)", "max(#str)"),
    "bool": ("count(*) > #small", "#small IN collect(#int)"),
    "mixed": ("min(#mixed)", "max(#mixed)"),
    "date": ("min(#date)", "max(#date)"),
    "intbag": ("collect(#distinct#int)",),
    "strbag": ("collect(#distinct#str)",),
}

EXTENSIONS: Forms = {
    "T": (
        "nullIf(#T, #T)",
        "CASE #int WHEN #small, #small THEN #T WHEN > #small THEN #T WHEN IS NULL THEN #T END",
    ),
    "int": (
        "reduce(@int = #int, @int IN #ints | #int) % 1000",
        *("COUNT { #pattern }", "COUNT { MATCH #pattern WHERE #bool }", "char_length(#str)"),
        *("character_length(#str)", "toIntegerOrNull(#mixed)", "toInteger(#bool)"),
    ),
    "float": (
        *_rounded("haversin(#num)"),
        *("toFloatOrNull(#mixed)", "round(#float) + 0.0"),
        *_rounded("round(#float, #small)", "round(#float, #small, #rounding)"),
    ),
    "str": (
        *("reduce(@str = #str, @str IN #strs | left(#str, 9))", "toStringOrNull(#mixed)"),
        *("valueType(#num)", "toString(#instant)"),
        *("#str + #int", "#str || #str", "btrim(#str)", "lower(#str)", "upper(#str)"),
        *(
            "lTrim(#str, #word)",
            "rTrim('z' + #str, #word)",
            "btrim(#str, #word)",
            "normalize(#str)",
        ),
    ),
    "bool": (
        *("#str =~ #regex", "isEmpty(#list)", "isEmpty(#str)", "isEmpty(#map)", "isNaN(#num)"),
        *("toBoolean(#str)", "toBoolean(#int)", "toBooleanOrNull(#mixed)", "exists(#test)"),
        *("EXISTS { #pattern WHERE #bool }", "elementId(#node) = elementId(#node)"),
        *("#any IS :: #typename", "#mixed IS NOT :: #typename", "#str IS NORMALIZED"),
        *("(#node:#label|#label)", "(#node:!#label)", "(#rel:#reltype)"),
        *("size(randomUUID()) = 36", "toBooleanList(#strs) = [null]", "toFloatList(#ints) = #ints"),
    ),
    "ints": ("toIntegerList(#strs)", "#ints + #int", "tail(#ints)"),
    "strs": ("toStringList(#ints)",),
    "intbag": ("COLLECT { MATCH #pattern WHERE #bool RETURN #int }",),
    "map": ("#variable {.i, .s}", "#variable {.*}", "#variable {.s, i: #int}"),
}
"""What Neo4j 5 and the reference engine have beyond openCypher 9."""

RUNTIME_FAILURES = (
    "RETURN 1 / (n - n) AS v",
    "RETURN 1 % (n - n) AS v",
    "RETURN 9223372036854775807 + (n + 1) AS v",
    "RETURN -9223372036854775807 * (n + 2) AS v",
    "RETURN range(1, 2, n - n) AS v",
    "RETURN [n, 'a'][n - n].k AS v",
    "RETURN {k: 1}[[n, 'a'][n - n]] AS v",
    "CREATE ({k: [{k: n}]})",
    "MERGE ({k: [n][n + 1]})",
)
COMPILE_TIME_FAILURES = (
    "RETURN nowhere",
    "RETURN n AS v, n AS v",
    "RETURN count(count(n)) AS v",
    "RETURN nothing(n) AS v",
    "RETURN n LIMIT -1",
    "RETURN n SKIP n",
    "MATCH (n) RETURN n",
    "MATCH (a) WHERE count(a) > n RETURN a",
    "WITH n + 1 RETURN 1 AS v",
    "CREATE ()-[:R]-()",
)
"""Endings that must fail. Each follows a clause that gives exactly one row, with an integer `n`."""
