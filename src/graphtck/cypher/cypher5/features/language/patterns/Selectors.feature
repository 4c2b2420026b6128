# Written by scripts/make_language.py. The next new case is [65].
Feature: Path selectors

  Scenario: [1] ANY SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ANY SHORTEST (:N {id: 1})-[:R]->{1,4}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 4 | 1 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 1 |
      | 5 | 1 | 1 |
      | 6 | 2 | 1 |
      | 7 | 3 | 1 |
    And no side effects

  Scenario: [2] ANY SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ANY SHORTEST (a:End)-[]-{1,3}(b:N {id: 4}) RETURN a.id AS a, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | a | l | c |
      | 7 | 1 | 1 |
      | 8 | 2 | 1 |
    And no side effects

  Scenario: [3] ANY SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ANY SHORTEST (:N {id: 1}) ((x)-[r]->(y) WHERE r.w < 9){1,4} (b:End) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
    And no side effects

  Scenario: [4] ANY SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ANY SHORTEST (:N {id: 7})-->(m)-[:R]->{1,3}(b:N {id: 4}) RETURN m.id AS m, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | m | l | c |
      | 1 | 3 | 1 |
    And no side effects

  Scenario: [5] ANY SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ANY SHORTEST (a:N {id: 1})-[:R]->{1,4}(b:N {id: 4}) WHERE length(p) > 2 RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
    And no side effects

  Scenario: [6] ANY SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH (b:End) OPTIONAL MATCH p = ANY SHORTEST (:N {id: 1})-->{1,3}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 8 | null | 1 |
      | 9 | null | 1 |
    And no side effects

  Scenario: [7] SHORTEST 1 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 1 (:N {id: 1})-[:R]->{1,4}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 4 | 1 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 1 |
      | 5 | 1 | 1 |
      | 6 | 2 | 1 |
      | 7 | 3 | 1 |
    And no side effects

  Scenario: [8] SHORTEST 1 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 1 (a:End)-[]-{1,3}(b:N {id: 4}) RETURN a.id AS a, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | a | l | c |
      | 7 | 1 | 1 |
      | 8 | 2 | 1 |
    And no side effects

  Scenario: [9] SHORTEST 1 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 1 (:N {id: 1}) ((x)-[r]->(y) WHERE r.w < 9){1,4} (b:End) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
    And no side effects

  Scenario: [10] SHORTEST 1 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 1 (:N {id: 7})-->(m)-[:R]->{1,3}(b:N {id: 4}) RETURN m.id AS m, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | m | l | c |
      | 1 | 3 | 1 |
    And no side effects

  Scenario: [11] SHORTEST 1 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 1 (a:N {id: 1})-[:R]->{1,4}(b:N {id: 4}) WHERE length(p) > 2 RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
    And no side effects

  Scenario: [12] SHORTEST 1 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH (b:End) OPTIONAL MATCH p = SHORTEST 1 (:N {id: 1})-->{1,3}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 8 | null | 1 |
      | 9 | null | 1 |
    And no side effects

  Scenario: [13] SHORTEST 2 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 (:N {id: 1})-[:R]->{1,4}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 4 | 2 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 2 |
      | 5 | 1 | 1 |
      | 6 | 2 | 1 |
      | 7 | 3 | 2 |
    And no side effects

  Scenario: [14] SHORTEST 2 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 (a:End)-[]-{1,3}(b:N {id: 4}) RETURN a.id AS a, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | a | l | c |
      | 7 | 1 | 2 |
      | 8 | 2 | 2 |
    And no side effects

  Scenario: [15] SHORTEST 2 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 (:N {id: 1}) ((x)-[r]->(y) WHERE r.w < 9){1,4} (b:End) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 7 | 3 | 1 |
    And no side effects

  Scenario: [16] SHORTEST 2 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 (:N {id: 7})-->(m)-[:R]->{1,3}(b:N {id: 4}) RETURN m.id AS m, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | m | l | c |
      | 1 | 3 | 2 |
    And no side effects

  Scenario: [17] SHORTEST 2 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 (a:N {id: 1})-[:R]->{1,4}(b:N {id: 4}) WHERE length(p) > 2 RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
    And no side effects

  Scenario: [18] SHORTEST 2 chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH (b:End) OPTIONAL MATCH p = SHORTEST 2 (:N {id: 1})-->{1,3}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 7 | 3 | 1 |
      | 8 | null | 1 |
      | 9 | null | 1 |
    And no side effects

  Scenario: [19] SHORTEST 3 PATHS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 3 PATHS (:N {id: 1})-[:R]->{1,4}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 4 | 3 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 2 |
      | 4 | 3 | 1 |
      | 5 | 1 | 1 |
      | 6 | 2 | 1 |
      | 7 | 3 | 3 |
    And no side effects

  Scenario: [20] SHORTEST 3 PATHS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 3 PATHS (a:End)-[]-{1,3}(b:N {id: 4}) RETURN a.id AS a, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | a | l | c |
      | 7 | 1 | 2 |
      | 7 | 3 | 1 |
      | 8 | 2 | 2 |
    And no side effects

  Scenario: [21] SHORTEST 3 PATHS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 3 PATHS (:N {id: 1}) ((x)-[r]->(y) WHERE r.w < 9){1,4} (b:End) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 7 | 3 | 2 |
    And no side effects

  Scenario: [22] SHORTEST 3 PATHS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 3 PATHS (:N {id: 7})-->(m)-[:R]->{1,3}(b:N {id: 4}) RETURN m.id AS m, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | m | l | c |
      | 1 | 3 | 2 |
      | 1 | 4 | 1 |
    And no side effects

  Scenario: [23] SHORTEST 3 PATHS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 3 PATHS (a:N {id: 1})-[:R]->{1,4}(b:N {id: 4}) WHERE length(p) > 2 RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
      | 3 |
    And no side effects

  Scenario: [24] SHORTEST 3 PATHS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH (b:End) OPTIONAL MATCH p = SHORTEST 3 PATHS (:N {id: 1})-->{1,3}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 7 | 3 | 2 |
      | 8 | null | 1 |
      | 9 | null | 1 |
    And no side effects

  Scenario: [25] ALL SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (:N {id: 1})-[:R]->{1,4}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 4 | 4 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 2 |
      | 5 | 1 | 1 |
      | 6 | 2 | 1 |
      | 7 | 3 | 4 |
    And no side effects

  Scenario: [26] ALL SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (a:End)-[]-{1,3}(b:N {id: 4}) RETURN a.id AS a, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | a | l | c |
      | 7 | 1 | 2 |
      | 8 | 2 | 2 |
    And no side effects

  Scenario: [27] ALL SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (:N {id: 1}) ((x)-[r]->(y) WHERE r.w < 9){1,4} (b:End) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
    And no side effects

  Scenario: [28] ALL SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (:N {id: 7})-->(m)-[:R]->{1,3}(b:N {id: 4}) RETURN m.id AS m, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | m | l | c |
      | 1 | 3 | 2 |
    And no side effects

  Scenario: [29] ALL SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (a:N {id: 1})-[:R]->{1,4}(b:N {id: 4}) WHERE length(p) > 2 RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
    And no side effects

  Scenario: [30] ALL SHORTEST chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH (b:End) OPTIONAL MATCH p = ALL SHORTEST (:N {id: 1})-->{1,3}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 8 | null | 1 |
      | 9 | null | 1 |
    And no side effects

  Scenario: [31] SHORTEST GROUP chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST GROUP (:N {id: 1})-[:R]->{1,4}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 4 | 4 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 2 |
      | 5 | 1 | 1 |
      | 6 | 2 | 1 |
      | 7 | 3 | 4 |
    And no side effects

  Scenario: [32] SHORTEST GROUP chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST GROUP (a:End)-[]-{1,3}(b:N {id: 4}) RETURN a.id AS a, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | a | l | c |
      | 7 | 1 | 2 |
      | 8 | 2 | 2 |
    And no side effects

  Scenario: [33] SHORTEST GROUP chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST GROUP (:N {id: 1}) ((x)-[r]->(y) WHERE r.w < 9){1,4} (b:End) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
    And no side effects

  Scenario: [34] SHORTEST GROUP chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST GROUP (:N {id: 7})-->(m)-[:R]->{1,3}(b:N {id: 4}) RETURN m.id AS m, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | m | l | c |
      | 1 | 3 | 2 |
    And no side effects

  Scenario: [35] SHORTEST GROUP chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST GROUP (a:N {id: 1})-[:R]->{1,4}(b:N {id: 4}) WHERE length(p) > 2 RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
    And no side effects

  Scenario: [36] SHORTEST GROUP chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH (b:End) OPTIONAL MATCH p = SHORTEST GROUP (:N {id: 1})-->{1,3}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 8 | null | 1 |
      | 9 | null | 1 |
    And no side effects

  Scenario: [37] SHORTEST 2 GROUPS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 GROUPS (:N {id: 1})-[:R]->{1,4}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 4 | 4 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 2 |
      | 4 | 3 | 1 |
      | 5 | 1 | 1 |
      | 6 | 2 | 1 |
      | 7 | 3 | 4 |
      | 7 | 4 | 2 |
    And no side effects

  Scenario: [38] SHORTEST 2 GROUPS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 GROUPS (a:End)-[]-{1,3}(b:N {id: 4}) RETURN a.id AS a, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | a | l | c |
      | 7 | 1 | 2 |
      | 7 | 3 | 8 |
      | 8 | 2 | 2 |
    And no side effects

  Scenario: [39] SHORTEST 2 GROUPS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 GROUPS (:N {id: 1}) ((x)-[r]->(y) WHERE r.w < 9){1,4} (b:End) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 7 | 3 | 2 |
    And no side effects

  Scenario: [40] SHORTEST 2 GROUPS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 GROUPS (:N {id: 7})-->(m)-[:R]->{1,3}(b:N {id: 4}) RETURN m.id AS m, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | m | l | c |
      | 1 | 3 | 2 |
      | 1 | 4 | 1 |
    And no side effects

  Scenario: [41] SHORTEST 2 GROUPS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = SHORTEST 2 GROUPS (a:N {id: 1})-[:R]->{1,4}(b:N {id: 4}) WHERE length(p) > 2 RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
      | 3 |
    And no side effects

  Scenario: [42] SHORTEST 2 GROUPS chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH (b:End) OPTIONAL MATCH p = SHORTEST 2 GROUPS (:N {id: 1})-->{1,3}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 7 | 3 | 4 |
      | 8 | null | 1 |
      | 9 | null | 1 |
    And no side effects

  Scenario: [43] ALL chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL (:N {id: 1})-[:R]->{1,4}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 4 | 4 |
      | 2 | 1 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 2 |
      | 4 | 3 | 1 |
      | 5 | 1 | 1 |
      | 6 | 2 | 1 |
      | 7 | 3 | 4 |
      | 7 | 4 | 2 |
    And no side effects

  Scenario: [44] ALL chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL (a:End)-[]-{1,3}(b:N {id: 4}) RETURN a.id AS a, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | a | l | c |
      | 7 | 1 | 2 |
      | 7 | 3 | 8 |
      | 8 | 2 | 2 |
    And no side effects

  Scenario: [45] ALL chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL (:N {id: 1}) ((x)-[r]->(y) WHERE r.w < 9){1,4} (b:End) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 7 | 3 | 2 |
      | 7 | 4 | 2 |
    And no side effects

  Scenario: [46] ALL chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL (:N {id: 7})-->(m)-[:R]->{1,3}(b:N {id: 4}) RETURN m.id AS m, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | m | l | c |
      | 1 | 3 | 2 |
      | 1 | 4 | 1 |
    And no side effects

  Scenario: [47] ALL chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH p = ALL (a:N {id: 1})-[:R]->{1,4}(b:N {id: 4}) WHERE length(p) > 2 RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
      | 3 |
    And no side effects

  Scenario: [48] ALL chooses paths for each pair of ends
    Given the roads graph
    When executing query: MATCH (b:End) OPTIONAL MATCH p = ALL (:N {id: 1})-->{1,3}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 7 | 1 | 1 |
      | 7 | 3 | 4 |
      | 8 | null | 1 |
      | 9 | null | 1 |
    And no side effects

  Scenario: [49] ANY keeps so many paths for each pair of ends
    Given the roads graph
    When executing query: MATCH ANY (a:N WHERE a.id < 3)-[:R]->{1,4}(b) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 1 |
      | 1 | 2 | 1 |
      | 1 | 3 | 1 |
      | 1 | 4 | 1 |
      | 1 | 5 | 1 |
      | 1 | 6 | 1 |
      | 1 | 7 | 1 |
      | 2 | 1 | 1 |
      | 2 | 2 | 1 |
      | 2 | 3 | 1 |
      | 2 | 4 | 1 |
      | 2 | 5 | 1 |
      | 2 | 7 | 1 |
    And no side effects

  Scenario: [50] ANY keeps so many paths for each pair of ends
    Given the roads graph
    When executing query: MATCH ANY 2 (a:N WHERE a.id < 3)-[:R]->{1,4}(b) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 2 |
      | 1 | 2 | 1 |
      | 1 | 3 | 1 |
      | 1 | 4 | 2 |
      | 1 | 5 | 1 |
      | 1 | 6 | 1 |
      | 1 | 7 | 2 |
      | 2 | 1 | 2 |
      | 2 | 2 | 2 |
      | 2 | 3 | 2 |
      | 2 | 4 | 1 |
      | 2 | 5 | 2 |
      | 2 | 7 | 2 |
    And no side effects

  Scenario: [51] ANY keeps so many paths for each pair of ends
    Given the roads graph
    When executing query: MATCH ANY 5 PATHS (a:N WHERE a.id < 3)-[:R]->{1,4}(b) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 4 |
      | 1 | 2 | 1 |
      | 1 | 3 | 1 |
      | 1 | 4 | 3 |
      | 1 | 5 | 1 |
      | 1 | 6 | 1 |
      | 1 | 7 | 5 |
      | 2 | 1 | 2 |
      | 2 | 2 | 2 |
      | 2 | 3 | 2 |
      | 2 | 4 | 1 |
      | 2 | 5 | 2 |
      | 2 | 7 | 2 |
    And no side effects

  Scenario: [52] What stands inside the pattern holds before paths are chosen
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (:N {id: 1})-[r WHERE r.w < 5]->+(:N {id: 7}) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:N {id: 1})-[:R {w: 1}]->(:N {id: 5})-[:R {w: 1}]->(:N {id: 6})-[:R {w: 1}]->(:N {id: 4})-[:R {w: 3}]->(:End:N {id: 7})> |
      | <(:N {id: 1})-[:R {w: 1}]->(:N {id: 5})-[:R {w: 1}]->(:N {id: 6})-[:R {w: 1}]->(:N {id: 4})-[:R {w: 4}]->(:End:N {id: 7})> |
    And no side effects

  Scenario: [53] What stands inside the pattern holds before paths are chosen
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (:N {id: 1}) (()-[:R]->(:!Shut))+ (:N {id: 4}) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:N {id: 1})-[:R {w: 2}]->(:N {id: 3})-[:R {w: 7}]->(:N {id: 4})> |
    And no side effects

  Scenario: [54] What stands inside the pattern holds before paths are chosen
    Given the roads graph
    When executing query: MATCH ALL SHORTEST (p = (:N {id: 1})-[:R]->+(:N {id: 4}) WHERE length(p) > 2) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:N {id: 1})-[:R {w: 1}]->(:N {id: 5})-[:R {w: 1}]->(:N {id: 6})-[:R {w: 1}]->(:N {id: 4})> |
    And no side effects

  Scenario: [55] What stands inside the pattern holds before paths are chosen
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (:N {id: 1})-->{2,}(:N {id: 7}) RETURN [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | ids |
      | [1, 2, 4, 7] |
      | [1, 2, 4, 7] |
      | [1, 3, 4, 7] |
      | [1, 3, 4, 7] |
    And no side effects

  Scenario: [56] What stands inside the pattern holds before paths are chosen
    Given the roads graph
    When executing query: MATCH p = SHORTEST 1 (:N {id: 1})-->+(:N {id: 6})-->+(:N {id: 4}) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:N {id: 1})-[:R {w: 1}]->(:N {id: 5})-[:R {w: 1}]->(:N {id: 6})-[:R {w: 1}]->(:N {id: 4})> |
    And no side effects

  Scenario: [57] A selector's ends may be one node, and its path may be empty
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (a:N {id: 1})-->+(a) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:N {id: 1})-[:F {w: 8}]->(:End:N {id: 7})-[:R {w: 5}]->(:N {id: 1})> |
    And no side effects

  Scenario: [58] A selector's ends may be one node, and its path may be empty
    Given the roads graph
    When executing query: MATCH p = ALL SHORTEST (a:N {id: 8})-->*(b) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 1 | 2 |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 4 |
      | 4 | 4 |
      | 5 | 3 |
      | 6 | 4 |
      | 7 | 1 |
      | 8 | 0 |
    And no side effects

  Scenario: [59] A selector's ends may be one node, and its path may be empty
    Given the roads graph
    When executing query: MATCH p = ANY SHORTEST (a:N {id: 9})--*(b) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:End:N {id: 9})> |
    And no side effects

  Scenario: [60] A selector's ends may be one node, and its path may be empty
    Given the roads graph
    When executing query: MATCH p = ANY SHORTEST (a:N {id: 9})--+(b) RETURN p
    Then the result should be, in any order:
      | p |
    And no side effects

  Scenario: [61] A selector's ends may be one node, and its path may be empty
    Given the roads graph
    When executing query: MATCH p = SHORTEST 1 (a:N {id: 4})-[:R]->(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 7 |
    And no side effects

  Scenario: [62] A selector's ends may be one node, and its path may be empty
    Given the roads graph
    When executing query: UNWIND [4, 4] AS k MATCH p = ALL SHORTEST (:N {id: 1})-->+(:N {id: k}) RETURN k, p
    Then the result should be, in any order:
      | k | p |
      | 4 | <(:N {id: 1})-[:R {w: 1}]->(:N:Shut {id: 2})-[:R {w: 9}]->(:N {id: 4})> |
      | 4 | <(:N {id: 1})-[:R {w: 1}]->(:N:Shut {id: 2})-[:R {w: 9}]->(:N {id: 4})> |
      | 4 | <(:N {id: 1})-[:R {w: 2}]->(:N {id: 3})-[:R {w: 7}]->(:N {id: 4})> |
      | 4 | <(:N {id: 1})-[:R {w: 2}]->(:N {id: 3})-[:R {w: 7}]->(:N {id: 4})> |
    And no side effects

  Scenario: [63] A selector's ends may be one node, and its path may be empty
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:End) RETURN b.id AS b, COUNT { MATCH ALL SHORTEST (a)-[:R]->+(b) } AS c
    Then the result should be, in any order:
      | b | c |
      | 7 | 4 |
      | 8 | 0 |
      | 9 | 0 |
    And no side effects

  Scenario: [64] A selector's ends may be one node, and its path may be empty
    Given the roads graph
    When executing query: MATCH p = SHORTEST 0 (a)-->+(b) RETURN p
    Then a SyntaxError should be raised at any time: UnexpectedSyntax
