# Written by scripts/make_language.py. The next new case is [51].
Feature: Functions of strings

  Scenario: [1] char_length of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, char_length(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | 1 |
      | ' \\u0009a B\\n ' | 7 |
      | '' | 0 |
      | 'a😀' | 2 |
      | 'Éé' | 2 |
      | null | null |
    And no side effects

  Scenario: [2] character_length of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, character_length(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | 1 |
      | ' \\u0009a B\\n ' | 7 |
      | '' | 0 |
      | 'a😀' | 2 |
      | 'Éé' | 2 |
      | null | null |
    And no side effects

  Scenario: [3] lower of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, lower(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | ' ' |
      | ' \\u0009a B\\n ' | ' \\u0009a b\\n ' |
      | '' | '' |
      | 'a😀' | 'a😀' |
      | 'Éé' | 'éé' |
      | null | null |
    And no side effects

  Scenario: [4] upper of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, upper(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | ' ' |
      | ' \\u0009a B\\n ' | ' \\u0009A B\\n ' |
      | '' | '' |
      | 'a😀' | 'A😀' |
      | 'Éé' | 'ÉÉ' |
      | null | null |
    And no side effects

  Scenario: [5] toLower of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, toLower(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | ' ' |
      | ' \\u0009a B\\n ' | ' \\u0009a b\\n ' |
      | '' | '' |
      | 'a😀' | 'a😀' |
      | 'Éé' | 'éé' |
      | null | null |
    And no side effects

  Scenario: [6] toUpper of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, toUpper(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | ' ' |
      | ' \\u0009a B\\n ' | ' \\u0009A B\\n ' |
      | '' | '' |
      | 'a😀' | 'A😀' |
      | 'Éé' | 'ÉÉ' |
      | null | null |
    And no side effects

  Scenario: [7] trim of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, trim(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | '' |
      | ' \\u0009a B\\n ' | 'a B' |
      | '' | '' |
      | 'a😀' | 'a😀' |
      | 'Éé' | 'Éé' |
      | null | null |
    And no side effects

  Scenario: [8] btrim of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, btrim(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | '' |
      | ' \\u0009a B\\n ' | 'a B' |
      | '' | '' |
      | 'a😀' | 'a😀' |
      | 'Éé' | 'Éé' |
      | null | null |
    And no side effects

  Scenario: [9] ltrim of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, ltrim(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | '' |
      | ' \\u0009a B\\n ' | 'a B\\n ' |
      | '' | '' |
      | 'a😀' | 'a😀' |
      | 'Éé' | 'Éé' |
      | null | null |
    And no side effects

  Scenario: [10] rtrim of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, rtrim(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | '' |
      | ' \\u0009a B\\n ' | ' \\u0009a B' |
      | '' | '' |
      | 'a😀' | 'a😀' |
      | 'Éé' | 'Éé' |
      | null | null |
    And no side effects

  Scenario: [11] reverse of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, reverse(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | ' ' |
      | ' \\u0009a B\\n ' | ' \\nB a\\u0009 ' |
      | '' | '' |
      | 'a😀' | '😀a' |
      | 'Éé' | 'éÉ' |
      | null | null |
    And no side effects

  Scenario: [12] isEmpty of one string
    Given an empty graph
    When executing query: UNWIND ['', ' ', ' \ta B\n ', 'Éé', 'a😀', null] AS s RETURN s, isEmpty(s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' ' | false |
      | ' \\u0009a B\\n ' | false |
      | '' | true |
      | 'a😀' | false |
      | 'Éé' | false |
      | null | null |
    And no side effects

  Scenario: [24] normalize
    Given an empty graph
    When executing query: RETURN [s IN ['', '\u00E9', 'e\u0301', '\uFB01', '\u212B', null] | normalize(s)] AS x
    Then the result should be, in any order:
      | x |
      | ['', 'é', 'é', 'ﬁ', 'Å', null] |
    And no side effects

  Scenario: [25] normalize
    Given an empty graph
    When executing query: RETURN [s IN ['', '\u00E9', 'e\u0301', '\uFB01', '\u212B', null] | normalize(s, NFC)] AS x
    Then the result should be, in any order:
      | x |
      | ['', 'é', 'é', 'ﬁ', 'Å', null] |
    And no side effects

  Scenario: [26] normalize
    Given an empty graph
    When executing query: RETURN [s IN ['', '\u00E9', 'e\u0301', '\uFB01', '\u212B', null] | normalize(s, NFD)] AS x
    Then the result should be, in any order:
      | x |
      | ['', 'é', 'é', 'ﬁ', 'Å', null] |
    And no side effects

  Scenario: [27] normalize
    Given an empty graph
    When executing query: RETURN [s IN ['', '\u00E9', 'e\u0301', '\uFB01', '\u212B', null] | normalize(s, NFKC)] AS x
    Then the result should be, in any order:
      | x |
      | ['', 'é', 'é', 'fi', 'Å', null] |
    And no side effects

  Scenario: [28] normalize
    Given an empty graph
    When executing query: RETURN [s IN ['', '\u00E9', 'e\u0301', '\uFB01', '\u212B', null] | normalize(s, NFKD)] AS x
    Then the result should be, in any order:
      | x |
      | ['', 'é', 'é', 'fi', 'Å', null] |
    And no side effects

  Scenario: [29] left at each length
    Given an empty graph
    When executing query: UNWIND ['abc', '', null] AS s UNWIND [0, 1, 3, 4] AS i RETURN s, i, left(s, i) AS x
    Then the result should be, in any order:
      | s | i | x |
      | '' | 0 | '' |
      | '' | 1 | '' |
      | '' | 3 | '' |
      | '' | 4 | '' |
      | 'abc' | 0 | '' |
      | 'abc' | 1 | 'a' |
      | 'abc' | 3 | 'abc' |
      | 'abc' | 4 | 'abc' |
      | null | 0 | null |
      | null | 1 | null |
      | null | 3 | null |
      | null | 4 | null |
    And no side effects

  Scenario: [30] right at each length
    Given an empty graph
    When executing query: UNWIND ['abc', '', null] AS s UNWIND [0, 1, 3, 4] AS i RETURN s, i, right(s, i) AS x
    Then the result should be, in any order:
      | s | i | x |
      | '' | 0 | '' |
      | '' | 1 | '' |
      | '' | 3 | '' |
      | '' | 4 | '' |
      | 'abc' | 0 | '' |
      | 'abc' | 1 | 'c' |
      | 'abc' | 3 | 'abc' |
      | 'abc' | 4 | 'abc' |
      | null | 0 | null |
      | null | 1 | null |
      | null | 3 | null |
      | null | 4 | null |
    And no side effects

  Scenario: [31] substring at each length
    Given an empty graph
    When executing query: UNWIND ['abc', '', null] AS s UNWIND [0, 1, 3, 4] AS i RETURN s, i, substring(s, i) AS x
    Then the result should be, in any order:
      | s | i | x |
      | '' | 0 | '' |
      | '' | 1 | '' |
      | '' | 3 | '' |
      | '' | 4 | '' |
      | 'abc' | 0 | 'abc' |
      | 'abc' | 1 | 'bc' |
      | 'abc' | 3 | '' |
      | 'abc' | 4 | '' |
      | null | 0 | null |
      | null | 1 | null |
      | null | 3 | null |
      | null | 4 | null |
    And no side effects

  Scenario: [32] substring, replace and split with each argument
    Given an empty graph
    When executing query: UNWIND [0, 1, 3] AS i UNWIND [0, 1, 5] AS j RETURN i, j, substring('abc', i, j) AS x
    Then the result should be, in any order:
      | i | j | x |
      | 0 | 0 | '' |
      | 0 | 1 | 'a' |
      | 0 | 5 | 'abc' |
      | 1 | 0 | '' |
      | 1 | 1 | 'b' |
      | 1 | 5 | 'bc' |
      | 3 | 0 | '' |
      | 3 | 1 | '' |
      | 3 | 5 | '' |
    And no side effects

  Scenario: [33] substring, replace and split with each argument
    Given an empty graph
    When executing query: UNWIND ['a', 'aa', '.', 'z', null] AS old UNWIND ['', 'ab', null] AS new RETURN old, new, replace('aaa.a', old, new) AS x
    Then the result should be, in any order:
      | old | new | x |
      | '.' | '' | 'aaaa' |
      | '.' | 'ab' | 'aaaaba' |
      | '.' | null | null |
      | 'a' | '' | '.' |
      | 'a' | 'ab' | 'ababab.ab' |
      | 'a' | null | null |
      | 'aa' | '' | 'a.a' |
      | 'aa' | 'ab' | 'aba.a' |
      | 'aa' | null | null |
      | 'z' | '' | 'aaa.a' |
      | 'z' | 'ab' | 'aaa.a' |
      | 'z' | null | null |
      | null | '' | null |
      | null | 'ab' | null |
      | null | null | null |
    And no side effects

  Scenario: [34] substring, replace and split with each argument
    Given an empty graph
    When executing query: UNWIND ['a,b', ',a,,b,', '', 'a.b', null] AS s UNWIND [',', ',,', '.', null] AS d RETURN s, d, split(s, d) AS x
    Then the result should be, in any order:
      | s | d | x |
      | '' | ',' | [''] |
      | '' | ',,' | [''] |
      | '' | '.' | [''] |
      | '' | null | null |
      | ',a,,b,' | ',' | ['', 'a', '', 'b', ''] |
      | ',a,,b,' | ',,' | [',a', 'b,'] |
      | ',a,,b,' | '.' | [',a,,b,'] |
      | ',a,,b,' | null | null |
      | 'a,b' | ',' | ['a', 'b'] |
      | 'a,b' | ',,' | ['a,b'] |
      | 'a,b' | '.' | ['a,b'] |
      | 'a,b' | null | null |
      | 'a.b' | ',' | ['a.b'] |
      | 'a.b' | ',,' | ['a.b'] |
      | 'a.b' | '.' | ['a', 'b'] |
      | 'a.b' | null | null |
      | null | ',' | null |
      | null | ',,' | null |
      | null | '.' | null |
      | null | null | null |
    And no side effects

  Scenario: [35] substring, replace and split with each argument
    Given an empty graph
    When executing query: RETURN split('a,b c,,d', [',', ' ']) AS x
    Then the result should be, in any order:
      | x |
      | ['a', 'b', 'c', '', 'd'] |
    And no side effects

  Scenario: [36] randomUUID gives a new text for each row
    Given an empty graph
    When executing query: UNWIND range(1, 20) AS i WITH randomUUID() AS u RETURN count(DISTINCT u) AS c, collect(DISTINCT size(u)) AS sizes
    Then the result should be, in any order:
      | c | sizes |
      | 20 | [36] |
    And no side effects

  Scenario: [37] randomUUID gives a new text for each row
    Given an empty graph
    When executing query: WITH randomUUID() AS u RETURN u = u AS same, u = randomUUID() AS other
    Then the result should be, in any order:
      | same | other |
      | true | false |
    And no side effects

  Scenario: [38] btrim takes off any of the given characters
    Given an empty graph
    When executing query: UNWIND ['xyaxbyx', ' xa', '', null] AS s UNWIND ['x', 'yx', '', null] AS c RETURN s, c, btrim(s, c) AS x
    Then the result should be, in any order:
      | s | c | x |
      | ' xa' | '' | ' xa' |
      | ' xa' | 'x' | ' xa' |
      | ' xa' | 'yx' | ' xa' |
      | ' xa' | null | null |
      | '' | '' | '' |
      | '' | 'x' | '' |
      | '' | 'yx' | '' |
      | '' | null | null |
      | 'xyaxbyx' | '' | 'xyaxbyx' |
      | 'xyaxbyx' | 'x' | 'yaxby' |
      | 'xyaxbyx' | 'yx' | 'axb' |
      | 'xyaxbyx' | null | null |
      | null | '' | null |
      | null | 'x' | null |
      | null | 'yx' | null |
      | null | null | null |
    And no side effects

  Scenario: [39] ltrim takes off any of the given characters
    Given an empty graph
    When executing query: UNWIND ['xyaxbyx', ' xa', '', null] AS s UNWIND ['x', 'yx', '', null] AS c RETURN s, c, ltrim(s, c) AS x
    Then the result should be, in any order:
      | s | c | x |
      | ' xa' | '' | ' xa' |
      | ' xa' | 'x' | ' xa' |
      | ' xa' | 'yx' | ' xa' |
      | ' xa' | null | null |
      | '' | '' | '' |
      | '' | 'x' | '' |
      | '' | 'yx' | '' |
      | '' | null | null |
      | 'xyaxbyx' | '' | 'xyaxbyx' |
      | 'xyaxbyx' | 'x' | 'yaxbyx' |
      | 'xyaxbyx' | 'yx' | 'axbyx' |
      | 'xyaxbyx' | null | null |
      | null | '' | null |
      | null | 'x' | null |
      | null | 'yx' | null |
      | null | null | null |
    And no side effects

  Scenario: [40] rtrim takes off any of the given characters
    Given an empty graph
    When executing query: UNWIND ['xyaxbyx', ' xa', '', null] AS s UNWIND ['x', 'yx', '', null] AS c RETURN s, c, rtrim(s, c) AS x
    Then the result should be, in any order:
      | s | c | x |
      | ' xa' | '' | ' xa' |
      | ' xa' | 'x' | ' xa' |
      | ' xa' | 'yx' | ' xa' |
      | ' xa' | null | null |
      | '' | '' | '' |
      | '' | 'x' | '' |
      | '' | 'yx' | '' |
      | '' | null | null |
      | 'xyaxbyx' | '' | 'xyaxbyx' |
      | 'xyaxbyx' | 'x' | 'xyaxby' |
      | 'xyaxbyx' | 'yx' | 'xyaxb' |
      | 'xyaxbyx' | null | null |
      | null | '' | null |
      | null | 'x' | null |
      | null | 'yx' | null |
      | null | null | null |
    And no side effects

  Scenario: [41] Nothing is left of a string of those characters
    Given an empty graph
    When executing query: RETURN btrim('xx', 'x') AS a, ltrim('xx', 'x') AS b
    Then the result should be, in any order:
      | a | b |
      | '' | '' |
    And no side effects

  Scenario: [42] trim(BOTH FROM s)
    Given an empty graph
    When executing query: UNWIND ['xxaxbx', ' xa ', null] AS s RETURN s, trim(BOTH FROM s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' xa ' | 'xa' |
      | 'xxaxbx' | 'xxaxbx' |
      | null | null |
    And no side effects

  Scenario: [43] trim(LEADING FROM s)
    Given an empty graph
    When executing query: UNWIND ['xxaxbx', ' xa ', null] AS s RETURN s, trim(LEADING FROM s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' xa ' | 'xa ' |
      | 'xxaxbx' | 'xxaxbx' |
      | null | null |
    And no side effects

  Scenario: [44] trim(TRAILING FROM s)
    Given an empty graph
    When executing query: UNWIND ['xxaxbx', ' xa ', null] AS s RETURN s, trim(TRAILING FROM s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' xa ' | ' xa' |
      | 'xxaxbx' | 'xxaxbx' |
      | null | null |
    And no side effects

  Scenario: [45] trim('x' FROM s)
    Given an empty graph
    When executing query: UNWIND ['xxaxbx', ' xa ', null] AS s RETURN s, trim('x' FROM s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' xa ' | ' xa ' |
      | 'xxaxbx' | 'axb' |
      | null | null |
    And no side effects

  Scenario: [46] trim(BOTH 'x' FROM s)
    Given an empty graph
    When executing query: UNWIND ['xxaxbx', ' xa ', null] AS s RETURN s, trim(BOTH 'x' FROM s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' xa ' | ' xa ' |
      | 'xxaxbx' | 'axb' |
      | null | null |
    And no side effects

  Scenario: [47] trim(LEADING 'x' FROM s)
    Given an empty graph
    When executing query: UNWIND ['xxaxbx', ' xa ', null] AS s RETURN s, trim(LEADING 'x' FROM s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' xa ' | ' xa ' |
      | 'xxaxbx' | 'axbx' |
      | null | null |
    And no side effects

  Scenario: [48] trim(TRAILING 'x' FROM s)
    Given an empty graph
    When executing query: UNWIND ['xxaxbx', ' xa ', null] AS s RETURN s, trim(TRAILING 'x' FROM s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' xa ' | ' xa ' |
      | 'xxaxbx' | 'xxaxb' |
      | null | null |
    And no side effects

  Scenario: [49] trim(BOTH null FROM s)
    Given an empty graph
    When executing query: UNWIND ['xxaxbx', ' xa ', null] AS s RETURN s, trim(BOTH null FROM s) AS x
    Then the result should be, in any order:
      | s | x |
      | ' xa ' | null |
      | 'xxaxbx' | null |
      | null | null |
    And no side effects

  Scenario: [50] A null length or position
    Given an empty graph
    When executing query: UNWIND [1, null] AS n RETURN n, left('abc', n) AS a, right('abc', n) AS b, substring('abc', n) AS c, substring('abc', 1, n) AS d
    Then the result should be, in any order:
      | n | a | b | c | d |
      | 1 | 'a' | 'c' | 'bc' | 'b' |
      | null | null | null | null | null |
    And no side effects
