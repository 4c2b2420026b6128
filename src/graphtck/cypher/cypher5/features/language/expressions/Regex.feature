# Written by scripts/make_language.py. The next new case is [39].
Feature: Regular expressions

  Scenario: [1] The whole of a string must match 'ab'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'ab' RETURN s
    Then the result should be, in any order:
      | s |
      | 'ab' |
    And no side effects

  Scenario: [2] The whole of a string must match 'a'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'a' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a' |
    And no side effects

  Scenario: [3] The whole of a string must match 'b'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'b' RETURN s
    Then the result should be, in any order:
      | s |
      | 'b' |
    And no side effects

  Scenario: [4] The whole of a string must match ''
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '' RETURN s
    Then the result should be, in any order:
      | s |
      | '' |
    And no side effects

  Scenario: [5] The whole of a string must match 'a.*'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'a.*' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a b' |
      | 'a' |
      | 'a.b' |
      | 'aab' |
      | 'ab' |
      | 'abab' |
    And no side effects

  Scenario: [6] The whole of a string must match '.*b'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '.*b' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a b' |
      | 'a.b' |
      | 'aab' |
      | 'ab' |
      | 'abab' |
      | 'b' |
    And no side effects

  Scenario: [7] The whole of a string must match '.'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '.' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a' |
      | 'b' |
      | 'é' |
    And no side effects

  Scenario: [8] The whole of a string must match '.+'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '.+' RETURN s
    Then the result should be, in any order:
      | s |
      | '12' |
      | 'AB' |
      | 'a b' |
      | 'a' |
      | 'a.b' |
      | 'aab' |
      | 'ab' |
      | 'abab' |
      | 'b' |
      | 'ba' |
      | 'é' |
    And no side effects

  Scenario: [9] The whole of a string must match '.*'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '.*' RETURN s
    Then the result should be, in any order:
      | s |
      | '' |
      | '12' |
      | 'AB' |
      | 'a b' |
      | 'a' |
      | 'a.b' |
      | 'aab' |
      | 'ab' |
      | 'abab' |
      | 'b' |
      | 'ba' |
      | 'é' |
    And no side effects

  Scenario: [10] The whole of a string must match 'a|ab'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'a|ab' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a' |
      | 'ab' |
    And no side effects

  Scenario: [11] The whole of a string must match 'a|b'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'a|b' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a' |
      | 'b' |
    And no side effects

  Scenario: [12] The whole of a string must match '^ab$'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '^ab$' RETURN s
    Then the result should be, in any order:
      | s |
      | 'ab' |
    And no side effects

  Scenario: [13] The whole of a string must match 'ab?'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'ab?' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a' |
      | 'ab' |
    And no side effects

  Scenario: [14] The whole of a string must match '(ab)+'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '(ab)+' RETURN s
    Then the result should be, in any order:
      | s |
      | 'ab' |
      | 'abab' |
    And no side effects

  Scenario: [15] The whole of a string must match 'a{2}b'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'a{2}b' RETURN s
    Then the result should be, in any order:
      | s |
      | 'aab' |
    And no side effects

  Scenario: [16] The whole of a string must match '[ab]{1,2}'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '[ab]{1,2}' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a' |
      | 'ab' |
      | 'b' |
      | 'ba' |
    And no side effects

  Scenario: [17] The whole of a string must match '[^a]+'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '[^a]+' RETURN s
    Then the result should be, in any order:
      | s |
      | '12' |
      | 'AB' |
      | 'b' |
      | 'é' |
    And no side effects

  Scenario: [18] The whole of a string must match 'a.b'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'a.b' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a b' |
      | 'a.b' |
      | 'aab' |
    And no side effects

  Scenario: [19] The whole of a string must match 'a\\.b'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'a\\.b' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a.b' |
    And no side effects

  Scenario: [20] The whole of a string must match '\\d+'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '\\d+' RETURN s
    Then the result should be, in any order:
      | s |
      | '12' |
    And no side effects

  Scenario: [21] The whole of a string must match '\\w+'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '\\w+' RETURN s
    Then the result should be, in any order:
      | s |
      | '12' |
      | 'AB' |
      | 'a' |
      | 'aab' |
      | 'ab' |
      | 'abab' |
      | 'b' |
      | 'ba' |
    And no side effects

  Scenario: [22] The whole of a string must match 'a\\sb'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'a\\sb' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a b' |
      | 'a\\nb' |
    And no side effects

  Scenario: [23] The whole of a string must match '(?i)ab'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '(?i)ab' RETURN s
    Then the result should be, in any order:
      | s |
      | 'AB' |
      | 'ab' |
    And no side effects

  Scenario: [24] The whole of a string must match '(?s)a.b'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '(?s)a.b' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a b' |
      | 'a.b' |
      | 'a\\nb' |
      | 'aab' |
    And no side effects

  Scenario: [25] The whole of a string must match '(?m)a$\\n^b'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '(?m)a$\\n^b' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a\\nb' |
    And no side effects

  Scenario: [26] The whole of a string must match '(a)\\1b'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '(a)\\1b' RETURN s
    Then the result should be, in any order:
      | s |
      | 'aab' |
    And no side effects

  Scenario: [27] The whole of a string must match 'a.*?'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ 'a.*?' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a b' |
      | 'a' |
      | 'a.b' |
      | 'aab' |
      | 'ab' |
      | 'abab' |
    And no side effects

  Scenario: [28] The whole of a string must match '(?!ab).+'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '(?!ab).+' RETURN s
    Then the result should be, in any order:
      | s |
      | '12' |
      | 'AB' |
      | 'a b' |
      | 'a' |
      | 'a.b' |
      | 'aab' |
      | 'b' |
      | 'ba' |
      | 'é' |
    And no side effects

  Scenario: [29] The whole of a string must match '\\p{L}'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '\\p{L}' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a' |
      | 'b' |
      | 'é' |
    And no side effects

  Scenario: [30] The whole of a string must match '\\Qa.b\\E'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '\\Qa.b\\E' RETURN s
    Then the result should be, in any order:
      | s |
      | 'a.b' |
    And no side effects

  Scenario: [31] The whole of a string must match '(?iu)É'
    Given an empty graph
    When executing query: UNWIND ['', 'a', 'b', 'ab', 'AB', 'aab', 'abab', 'ba', 'a.b', 'a b', 'a\nb', 'ab\n', '12', 'é'] AS s WITH s WHERE s =~ '(?iu)É' RETURN s
    Then the result should be, in any order:
      | s |
      | 'é' |
    And no side effects

  Scenario: [32] A regular expression gives null for what is not a string
    Given an empty graph
    When executing query: UNWIND ['1', 1, true, ['1'], null] AS s RETURN s, s =~ '.*' AS x, NOT s =~ '1' AS y
    Then the result should be, in any order:
      | s | x | y |
      | '1' | true | false |
      | 1 | null | null |
      | ['1'] | null | null |
      | null | null | null |
      | true | null | null |
    And no side effects

  Scenario: [33] A regular expression gives null for what is not a string
    Given an empty graph
    When executing query: UNWIND ['a', null] AS p RETURN p, 'a' =~ p AS x
    Then the result should be, in any order:
      | p | x |
      | 'a' | true |
      | null | null |
    And no side effects

  Scenario: [34] The pattern may change from row to row
    Given the club graph
    And parameters are:
      | pattern | '(?i).*O.*' |
    When executing query: UNWIND ['A.*', '.y', 'A.*', 'x'] AS p MATCH (n) WHERE n.name =~ p RETURN p, n.id AS id
    Then the result should be, in any order:
      | p | id |
      | '.y' | 3 |
      | 'A.*' | 1 |
      | 'A.*' | 1 |
    And no side effects

  Scenario: [35] The pattern may change from row to row
    Given the club graph
    And parameters are:
      | pattern | '(?i).*O.*' |
    When executing query: MATCH (n) WHERE n.name =~ $pattern RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 6 |
      | 7 |
    And no side effects

  Scenario: [36] The pattern may change from row to row
    Given the club graph
    And parameters are:
      | pattern | '(?i).*O.*' |
    When executing query: MATCH (n) WHERE 'Bob and Ed' =~ '.*' + n.name + '.*' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 5 |
    And no side effects

  Scenario: [37] The pattern may change from row to row
    Given the club graph
    And parameters are:
      | pattern | '(?i).*O.*' |
    When executing query: MATCH (n) WHERE n.name =~ 'A.*' OR n.name =~ '.*e' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 7 |
    And no side effects

  Scenario: [38] The pattern may change from row to row
    Given the club graph
    And parameters are:
      | pattern | '(?i).*O.*' |
    When executing query: MATCH ()-[r]->() WHERE type(r) =~ '[LS]' RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |
    And no side effects
