Feature: Text - Unicode and awkward text
  Strings are sequences of code points, compared as they are. No character is a wildcard.

  Scenario: [1] Size counts characters, not bytes
    Given an empty graph
    When executing query:
      """
      RETURN size('héllo') AS latin, size('日本語') AS japanese, size('') AS empty
      """
    Then the result should be, in any order:
      | latin | japanese | empty |
      | 5     | 3        | 0     |
    And no side effects

  Scenario: [2] Size counts a character beyond the basic plane once
    Given an empty graph
    When executing query:
      """
      RETURN size('a😀b') AS v
      """
    Then the result should be, in any order:
      | v |
      | 3 |
    And no side effects

  Scenario: [3] A substring does not cut a character
    Given an empty graph
    When executing query:
      """
      RETURN substring('a😀日b', 1, 2) AS v
      """
    Then the result should be, in any order:
      | v    |
      | '😀日' |
    And no side effects

  Scenario: [4] Left and right count characters
    Given an empty graph
    When executing query:
      """
      RETURN left('日本語', 2) AS l, right('añ😀', 2) AS r
      """
    Then the result should be, in any order:
      | l    | r    |
      | '日本' | 'ñ😀' |
    And no side effects

  Scenario: [5] Reversing keeps characters whole
    Given an empty graph
    When executing query:
      """
      RETURN reverse('añ😀日') AS v
      """
    Then the result should be, in any order:
      | v      |
      | '日😀ña' |
    And no side effects

  Scenario: [6] Case conversion goes beyond ASCII
    Given an empty graph
    When executing query:
      """
      RETURN toUpper('élan привет') AS upper, toLower('ÉLAN ПРИВЕТ') AS lower
      """
    Then the result should be, in any order:
      | upper         | lower         |
      | 'ÉLAN ПРИВЕТ' | 'élan привет' |
    And no side effects

  Scenario: [7] Equality does not normalise
    Given an empty graph
    When executing query:
      """
      RETURN '\u00E9' = 'e\u0301' AS same, size('e\u0301') AS size
      """
    Then the result should be, in any order:
      | same  | size |
      | false | 2    |
    And no side effects

  Scenario: [8] An escape equals the character that it names
    Given an empty graph
    When executing query:
      """
      RETURN '\u65E5' = '日' AS same
      """
    Then the result should be, in any order:
      | same |
      | true |
    And no side effects

  Scenario: [9] Equality respects case and trailing spaces
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'a'}), ({v: 'A'}), ({v: 'a '}), ({v: 'á'})
      """
    When executing query:
      """
      MATCH (n {v: 'a'})
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v   |
      | 'a' |
    And no side effects

  Scenario: [10] Strings sort by code point
    Given an empty graph
    When executing query:
      """
      UNWIND ['b', 'é', 'B', 'a', '', 'Z', '日', 'aa'] AS v
      RETURN v
      ORDER BY v
      """
    Then the result should be, in order:
      | v    |
      | ''   |
      | 'B'  |
      | 'Z'  |
      | 'a'  |
      | 'aa' |
      | 'b'  |
      | 'é'  |
      | '日'  |
    And no side effects

  Scenario: [11] String searches respect case
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'Graph'})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v STARTS WITH 'g' AS prefix,
             n.v CONTAINS 'RAP' AS infix,
             n.v ENDS WITH 'H' AS suffix
      """
    Then the result should be, in any order:
      | prefix | infix | suffix |
      | false  | false | false  |
    And no side effects

  Scenario: [12] A percent sign is not a wildcard
    Given an empty graph
    And having executed:
      """
      CREATE ({v: '50%'}), ({v: '500'})
      """
    When executing query:
      """
      MATCH (n)
      WHERE n.v STARTS WITH '50%'
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v     |
      | '50%' |
    And no side effects

  Scenario: [13] An underscore is not a wildcard
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'a_b'}), ({v: 'axb'})
      """
    When executing query:
      """
      MATCH (n)
      WHERE n.v ENDS WITH '_b'
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v     |
      | 'a_b' |
    And no side effects

  Scenario: [14] A search is not a regular expression
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'a.*b'}), ({v: 'axxb'})
      """
    When executing query:
      """
      MATCH (n)
      WHERE n.v CONTAINS '.*'
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v      |
      | 'a.*b' |
    And no side effects

  Scenario: [15] A separator is not a regular expression
    Given an empty graph
    When executing query:
      """
      RETURN split('a.b.c', '.') AS dots, split('a+b', '+') AS plus
      """
    Then the result should be, in any order:
      | dots            | plus       |
      | ['a', 'b', 'c'] | ['a', 'b'] |
    And no side effects

  Scenario: [16] Splitting keeps empty pieces
    Given an empty graph
    When executing query:
      """
      RETURN split(',a,,b,', ',') AS v
      """
    Then the result should be, in any order:
      | v                      |
      | ['', 'a', '', 'b', ''] |
    And no side effects

  Scenario: [17] A separator may be several characters
    Given an empty graph
    When executing query:
      """
      RETURN split('a::b:c', '::') AS v
      """
    Then the result should be, in any order:
      | v            |
      | ['a', 'b:c'] |
    And no side effects

  Scenario: [18] Replacing is literal, and replaces every occurrence
    Given an empty graph
    When executing query:
      """
      RETURN replace('a.b.c', '.', '$1') AS dots, replace('aaa', 'aa', 'b') AS overlap
      """
    Then the result should be, in any order:
      | dots      | overlap |
      | 'a$1b$1c' | 'ba'    |
    And no side effects

  Scenario: [19] Trimming leaves inner spaces
    Given an empty graph
    When executing query:
      """
      RETURN trim('  a b  ') AS both, lTrim('  a ') AS l, rTrim(' a  ') AS r
      """
    Then the result should be, in any order:
      | both  | l    | r    |
      | 'a b' | 'a ' | ' a' |
    And no side effects

  Scenario: [20] Slices of a string stop at its end
    Given an empty graph
    When executing query:
      """
      RETURN substring('abc', 1, 10) AS a,
             substring('abc', 3) AS b,
             left('abc', 10) AS c,
             right('abc', 0) AS d
      """
    Then the result should be, in any order:
      | a    | b  | c     | d  |
      | 'bc' | '' | 'abc' | '' |
    And no side effects

  Scenario: [21] Quotes survive storage
    Given an empty graph
    And having executed:
      """
      CREATE ({a: 'it\'s', b: "say \"hi\""})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n
      """
    Then the result should be, in any order:
      | n                              |
      | ({a: 'it\\'s', b: 'say "hi"'}) |
    And no side effects

  Scenario: [22] Backslashes survive storage
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'C:\\new\\table'})
      """
    When executing query:
      """
      MATCH (n)
      RETURN size(n.v) AS size,
             n.v CONTAINS '\n' AS newline,
             size(split(n.v, '\\')) AS parts
      """
    Then the result should be, in any order:
      | size | newline | parts |
      | 12   | false   | 3     |
    And no side effects

  Scenario: [23] Control characters survive storage
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'a\tb\nc\rd'})
      """
    When executing query:
      """
      MATCH (n)
      RETURN size(n.v) AS size, n.v = 'a\u0009b\u000Ac\u000Dd' AS same
      """
    Then the result should be, in any order:
      | size | same |
      | 7    | true |
    And no side effects

  Scenario: [24] Text of many scripts survives storage
    Given an empty graph
    And having executed:
      """
      CREATE ({v: ['Ελλάδα', 'שלום', '한국어', '😀']})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v                              |
      | ['Ελλάδα', 'שלום', '한국어', '😀'] |
    And no side effects

  Scenario: [25] Comment marks in a string are text
    Given an empty graph
    When executing query:
      """
      RETURN 'a // b' AS line, '/* c */' AS block, 'd; e' AS semicolon
      """
    Then the result should be, in any order:
      | line     | block     | semicolon |
      | 'a // b' | '/* c */' | 'd; e'    |
    And no side effects

  Scenario: [26] A parameter name in a string is text
    Given an empty graph
    And parameters are:
      | v | 1 |
    When executing query:
      """
      RETURN '$v' AS text, $v AS value
      """
    Then the result should be, in any order:
      | text | value |
      | '$v' | 1     |
    And no side effects
