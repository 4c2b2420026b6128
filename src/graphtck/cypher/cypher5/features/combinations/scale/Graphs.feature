# Written by scripts/make_combinations.py. The next new case is [12].
Feature: Shapes on forty nodes

  Scenario: [1] Counting on a larger graph
    Given the crowd graph
    When executing query: MATCH (n) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 40 |
    And no side effects
    When executing control query: MATCH (n:A) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 27 |
    When executing control query: MATCH (n:A:B) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 15 |
    When executing control query: MATCH (n {v: 3}) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 3 |
    When executing control query: MATCH ()-[n]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 73 |
    When executing control query: MATCH ()-[n]-() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 144 |
    When executing control query: MATCH ()-[n:T]->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 29 |
    When executing control query: MATCH (:A)-[n:U|V]-(:B) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 35 |
    When executing control query: MATCH (a)-[n]-(a) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 2 |
    When executing control query: MATCH (n)-->()-->() RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 77 |
    When executing control query: MATCH (n)--()--()--(n) RETURN count(n)
    Then the result should be, in any order:
      | count(n) |
      | 210 |

  Scenario: [2] A long path
    Given the crowd graph
    When executing query: MATCH p = ({k: 2})-[:T*]->(b) RETURN count(*), max(length(p)), sum(b.k)
    Then the result should be, in any order:
      | count(*) | max(length(p)) | sum(b.k) |
      | 18 | 18 | 207 |
    And no side effects
    When executing control query: MATCH p = ({k: 2})-[:T*..15]->(b) RETURN count(*), max(length(p)), sum(b.k)
    Then the result should be, in any order:
      | count(*) | max(length(p)) | sum(b.k) |
      | 15 | 15 | 150 |
    When executing control query: MATCH p = ({k: 2})-[:T*..16]->(b) RETURN count(*), max(length(p)), sum(b.k)
    Then the result should be, in any order:
      | count(*) | max(length(p)) | sum(b.k) |
      | 16 | 16 | 168 |
    When executing control query: MATCH p = ({k: 2})-[:T*11..]->(b) RETURN count(*), max(length(p)), sum(b.k)
    Then the result should be, in any order:
      | count(*) | max(length(p)) | sum(b.k) |
      | 8 | 18 | 132 |
    When executing control query: MATCH p = ({k: 2})-[:T*17]->(b) RETURN count(*), max(length(p)), sum(b.k)
    Then the result should be, in any order:
      | count(*) | max(length(p)) | sum(b.k) |
      | 1 | 17 | 19 |
    When executing control query: MATCH p = ({k: 2})-[:T*0..30]->(b) RETURN count(*), max(length(p)), sum(b.k)
    Then the result should be, in any order:
      | count(*) | max(length(p)) | sum(b.k) |
      | 19 | 18 | 209 |

  Scenario: [3] A long path backwards
    Given the crowd graph
    When executing query: MATCH p = (a)-[:T*]->({k: 20}) RETURN count(*), max(size(nodes(p))), sum(a.k)
    Then the result should be, in any order:
      | count(*) | max(size(nodes(p))) | sum(a.k) |
      | 18 | 19 | 189 |
    And no side effects
    When executing control query: MATCH p = (a)-[:T*]-({k: 20}) RETURN count(*), max(size(nodes(p))), sum(a.k)
    Then the result should be, in any order:
      | count(*) | max(size(nodes(p))) | sum(a.k) |
      | 18 | 19 | 189 |

  Scenario: [4] A hub
    Given the crowd graph
    When executing query: MATCH (a {k: 1})-->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 35 | 35 | 735 |
    And no side effects
    When executing control query: MATCH (a {k: 1})--(b:A) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 24 | 24 | 478 |
    When executing control query: MATCH (a {k: 1})-[{w: 2}]->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 14 | 14 | 263 |
    When executing control query: MATCH (a {k: 1})-->()-->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 36 | 28 | 801 |
    When executing control query: MATCH (a {k: 1})-[*1..2]->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 71 | 35 | 1536 |
    When executing control query: MATCH (a {k: 1})-[*2]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 71 | 35 | 1518 |
    When executing control query: MATCH (a {k: 1})-->(b)<--() RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 37 | 29 | 805 |

  Scenario: [5] Degrees on a larger graph
    Given the crowd graph
    When executing query: MATCH (a) RETURN size([(a)-->() | 1]) AS d, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | d | count(*) |
      | 0 | 7 |
      | 1 | 27 |
      | 2 | 4 |
      | 3 | 1 |
      | 35 | 1 |
    And no side effects
    When executing control query: MATCH (a) RETURN size([(a)<--() | 1]) AS d, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | d | count(*) |
      | 0 | 4 |
      | 1 | 7 |
      | 2 | 22 |
      | 3 | 6 |
      | 4 | 1 |
    When executing control query: MATCH (a) RETURN size([(a)--() | 1]) AS d, count(*)
    Then the result should be, in any order (ignoring element order for lists):
      | d | count(*) |
      | 0 | 2 |
      | 1 | 2 |
      | 2 | 10 |
      | 3 | 16 |
      | 35 | 1 |
      | 4 | 6 |
      | 5 | 3 |

  Scenario: [6] Joins on a larger graph
    Given the crowd graph
    When executing query: MATCH (a:A), (b:B) WHERE a.v = b.v RETURN count(*), sum(a.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) |
      | 64 | 1229 |
    And no side effects
    When executing control query: MATCH (a:A), (b:B) WHERE a.v = b.v * 1.0 RETURN count(*), sum(a.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) |
      | 64 | 1229 |
    When executing control query: MATCH (a:A), (b:B) WHERE a.v < b.v RETURN count(*), sum(a.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) |
      | 176 | 3302 |
    When executing control query: MATCH (a:A), (b:B) WHERE (a)--(b) RETURN count(*), sum(a.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) |
      | 48 | 939 |
    When executing control query: MATCH (a:A), (b:B) WHERE NOT (a)-->(b) RETURN count(*), sum(a.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) |
      | 581 | 12079 |

  Scenario: [7] Bound ends on a larger graph
    Given the crowd graph
    When executing query: MATCH (a)-->(b) WITH a, b MATCH (a)-->(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 75 | 1595 |
    And no side effects
    When executing control query: MATCH (a)-->(b) WITH a, b MATCH (a)<--(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 6 | 165 |
    When executing control query: MATCH (a)-->(b) WITH a, b MATCH (a)--(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 79 | 1697 |
    When executing control query: MATCH (a)-->(b) WITH a, b MATCH (a)-[*2]->(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 40 | 924 |

  Scenario: [8] The first few on a larger graph
    Given the crowd graph
    When executing query: MATCH (a) RETURN a.k ORDER BY a.v DESC, a.k SKIP 2 LIMIT 5
    Then the result should be, in order:
      | a.k |
      | 21 |
      | 34 |
      | 36 |
      | 40 |
      | 6 |
    And no side effects

  Scenario: [9] The first few on a larger graph
    Given the crowd graph
    When executing query: MATCH (a) RETURN DISTINCT a.v ORDER BY a.v LIMIT 5
    Then the result should be, in order:
      | a.v |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    And no side effects

  Scenario: [10] Groups on a larger graph
    Given the crowd graph
    When executing query: MATCH (a) OPTIONAL MATCH (a)-->(b:B) RETURN a.v, count(*), count(DISTINCT b), min(b.k), max(b.v)
    Then the result should be, in any order:
      | a.v | count(*) | count(DISTINCT b) | min(b.k) | max(b.v) |
      | 1 | 1 | 1 | 9 | 4 |
      | 2 | 4 | 1 | 15 | 7 |
      | 3 | 5 | 3 | 26 | 4 |
      | 4 | 5 | 4 | 25 | 3 |
      | 5 | 10 | 4 | 4 | 7 |
      | 6 | 6 | 3 | 11 | 7 |
      | 7 | 7 | 3 | 16 | 7 |
      | null | 25 | 20 | 4 | 7 |
    And no side effects

  Scenario: [11] A long pattern
    Given the crowd graph
    When executing query: MATCH (a)-[:T]->()-->()-->()--()-[:T]->()-[:T]->(b) RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 13 | 104 | 182 |
    And no side effects
    When executing control query: MATCH (a)-[:T]->()--()-->()--()-[:T]->()-[:T]->(b) RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 423 | 8037 | 6938 |
    When executing control query: MATCH (a)-[:T]->()<--()-->()--()-[:T]->()-[:T]->(b) RETURN count(*), sum(a.k), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(a.k) | sum(b.k) |
      | 410 | 7933 | 6756 |
