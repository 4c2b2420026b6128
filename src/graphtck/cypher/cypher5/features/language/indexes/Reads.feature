# Written by scripts/make_language.py. The next new case is [186].
Feature: An index changes no answer of the clauses around a predicate

  Scenario: [1] ORDER BY with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY n.k, id DESC
    Then the result should be, in order:
      | id |
      | 5 |
      | 4 |
      | 3 |
      | 6 |
      | 27 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [2] ORDER BY with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY n.k, id DESC
    Then the result should be, in order:
      | id |
      | 5 |
      | 4 |
      | 3 |
      | 6 |
      | 27 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [3] ORDER BY with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY n.k, id DESC
    Then the result should be, in order:
      | id |
      | 5 |
      | 4 |
      | 3 |
      | 6 |
      | 27 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [4] ORDER BY with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY n.k, id DESC
    Then the result should be, in order:
      | id |
      | 5 |
      | 4 |
      | 3 |
      | 6 |
      | 27 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [5] ORDER BY with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY n.k, id DESC
    Then the result should be, in order:
      | id |
      | 5 |
      | 4 |
      | 3 |
      | 6 |
      | 27 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [6] ORDER BY with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY n.k, id DESC
    Then the result should be, in order:
      | id |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [7] ORDER BY with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k > 0 RETURN n.id AS id ORDER BY n.k, id DESC
    Then the result should be, in order:
      | id |
      | 5 |
      | 4 |
      | 3 |
      | 6 |
      | 27 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [8] ORDER BY DESC with SKIP and LIMIT with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k >= '' RETURN n.k AS k ORDER BY n.k DESC SKIP 1 LIMIT 4
    Then the result should be, in order:
      | k |
      | 'ma' |
      | 'm' |
      | 'm' |
      | 'am' |
    And no side effects

  Scenario: [9] ORDER BY DESC with SKIP and LIMIT with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k >= '' RETURN n.k AS k ORDER BY n.k DESC SKIP 1 LIMIT 4
    Then the result should be, in order:
      | k |
      | 'ma' |
      | 'm' |
      | 'm' |
      | 'am' |
    And no side effects

  Scenario: [10] ORDER BY DESC with SKIP and LIMIT with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k >= '' RETURN n.k AS k ORDER BY n.k DESC SKIP 1 LIMIT 4
    Then the result should be, in order:
      | k |
      | 'ma' |
      | 'm' |
      | 'm' |
      | 'am' |
    And no side effects

  Scenario: [11] ORDER BY DESC with SKIP and LIMIT with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k >= '' RETURN n.k AS k ORDER BY n.k DESC SKIP 1 LIMIT 4
    Then the result should be, in order:
      | k |
      | 'ma' |
      | 'm' |
      | 'm' |
      | 'am' |
    And no side effects

  Scenario: [12] ORDER BY DESC with SKIP and LIMIT with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k >= '' RETURN n.k AS k ORDER BY n.k DESC SKIP 1 LIMIT 4
    Then the result should be, in order:
      | k |
      | 'ma' |
      | 'm' |
      | 'm' |
      | 'am' |
    And no side effects

  Scenario: [13] ORDER BY DESC with SKIP and LIMIT with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k >= '' RETURN n.k AS k ORDER BY n.k DESC SKIP 1 LIMIT 4
    Then the result should be, in order:
      | k |
      | 'ma' |
      | 'm' |
      | 'am' |
      | 'a' |
    And no side effects

  Scenario: [14] ORDER BY DESC with SKIP and LIMIT with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k >= '' RETURN n.k AS k ORDER BY n.k DESC SKIP 1 LIMIT 4
    Then the result should be, in order:
      | k |
      | 'ma' |
      | 'm' |
      | 'm' |
      | 'am' |
    And no side effects

  Scenario: [15] ORDER BY over every type with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id ORDER BY n.k, id
    Then the result should be, in order:
      | id |
      | 22 |
      | 20 |
      | 21 |
      | 9 |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
      | 19 |
      | 18 |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 27 |
      | 8 |
    And no side effects

  Scenario: [16] ORDER BY over every type with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id ORDER BY n.k, id
    Then the result should be, in order:
      | id |
      | 22 |
      | 20 |
      | 21 |
      | 9 |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
      | 19 |
      | 18 |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 27 |
      | 8 |
    And no side effects

  Scenario: [17] ORDER BY over every type with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id ORDER BY n.k, id
    Then the result should be, in order:
      | id |
      | 22 |
      | 20 |
      | 21 |
      | 9 |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
      | 19 |
      | 18 |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 27 |
      | 8 |
    And no side effects

  Scenario: [18] ORDER BY over every type with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id ORDER BY n.k, id
    Then the result should be, in order:
      | id |
      | 22 |
      | 20 |
      | 21 |
      | 9 |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
      | 19 |
      | 18 |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 27 |
      | 8 |
    And no side effects

  Scenario: [19] ORDER BY over every type with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id ORDER BY n.k, id
    Then the result should be, in order:
      | id |
      | 22 |
      | 20 |
      | 21 |
      | 9 |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
      | 19 |
      | 18 |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 27 |
      | 8 |
    And no side effects

  Scenario: [20] ORDER BY over every type with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k IS NOT NULL RETURN n.id AS id ORDER BY n.k, id
    Then the result should be, in order:
      | id |
      | 22 |
      | 20 |
      | 9 |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 13 |
      | 15 |
      | 17 |
      | 19 |
      | 18 |
      | 1 |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [21] ORDER BY over every type with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k IS NOT NULL RETURN n.id AS id ORDER BY n.k, id
    Then the result should be, in order:
      | id |
      | 22 |
      | 20 |
      | 21 |
      | 9 |
      | 10 |
      | 11 |
      | 12 |
      | 16 |
      | 13 |
      | 14 |
      | 15 |
      | 17 |
      | 19 |
      | 18 |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 27 |
      | 8 |
    And no side effects

  Scenario: [22] ORDER BY over missing keys with no index
    Given the keyed graph
    When executing query: MATCH (n:V) RETURN n.id AS id ORDER BY n.k DESC, id LIMIT 5
    Then the result should be, in order:
      | id |
      | 23 |
      | 24 |
      | 8 |
      | 7 |
      | 27 |
    And no side effects

  Scenario: [23] ORDER BY over missing keys with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) RETURN n.id AS id ORDER BY n.k DESC, id LIMIT 5
    Then the result should be, in order:
      | id |
      | 23 |
      | 24 |
      | 8 |
      | 7 |
      | 27 |
    And no side effects

  Scenario: [24] ORDER BY over missing keys with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) RETURN n.id AS id ORDER BY n.k DESC, id LIMIT 5
    Then the result should be, in order:
      | id |
      | 23 |
      | 24 |
      | 8 |
      | 7 |
      | 27 |
    And no side effects

  Scenario: [25] ORDER BY over missing keys with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) RETURN n.id AS id ORDER BY n.k DESC, id LIMIT 5
    Then the result should be, in order:
      | id |
      | 23 |
      | 24 |
      | 8 |
      | 7 |
      | 27 |
    And no side effects

  Scenario: [26] ORDER BY over missing keys with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) RETURN n.id AS id ORDER BY n.k DESC, id LIMIT 5
    Then the result should be, in order:
      | id |
      | 23 |
      | 24 |
      | 8 |
      | 7 |
      | 27 |
    And no side effects

  Scenario: [27] ORDER BY over missing keys with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) RETURN n.id AS id ORDER BY n.k DESC, id LIMIT 5
    Then the result should be, in order:
      | id |
      | 23 |
      | 24 |
      | 8 |
      | 7 |
      | 6 |
    And no side effects

  Scenario: [28] ORDER BY over missing keys with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() RETURN n.id AS id ORDER BY n.k DESC, id LIMIT 5
    Then the result should be, in order:
      | id |
      | 23 |
      | 24 |
      | 8 |
      | 7 |
      | 27 |
    And no side effects

  Scenario: [29] ORDER BY after IN with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IN [10, 'a', -1, 0] RETURN n.k AS k ORDER BY k
    Then the result should be, in order:
      | k |
      | 'a' |
      | -1 |
      | 0 |
      | 10 |
    And no side effects

  Scenario: [30] ORDER BY after IN with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IN [10, 'a', -1, 0] RETURN n.k AS k ORDER BY k
    Then the result should be, in order:
      | k |
      | 'a' |
      | -1 |
      | 0 |
      | 10 |
    And no side effects

  Scenario: [31] ORDER BY after IN with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IN [10, 'a', -1, 0] RETURN n.k AS k ORDER BY k
    Then the result should be, in order:
      | k |
      | 'a' |
      | -1 |
      | 0 |
      | 10 |
    And no side effects

  Scenario: [32] ORDER BY after IN with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k IN [10, 'a', -1, 0] RETURN n.k AS k ORDER BY k
    Then the result should be, in order:
      | k |
      | 'a' |
      | -1 |
      | 0 |
      | 10 |
    And no side effects

  Scenario: [33] ORDER BY after IN with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IN [10, 'a', -1, 0] RETURN n.k AS k ORDER BY k
    Then the result should be, in order:
      | k |
      | 'a' |
      | -1 |
      | 0 |
      | 10 |
    And no side effects

  Scenario: [34] ORDER BY after IN with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k IN [10, 'a', -1, 0] RETURN n.k AS k ORDER BY k
    Then the result should be, in order:
      | k |
      | 'a' |
      | -1 |
      | 0 |
      | 10 |
    And no side effects

  Scenario: [35] ORDER BY after IN with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k IN [10, 'a', -1, 0] RETURN n.k AS k ORDER BY k
    Then the result should be, in order:
      | k |
      | 'a' |
      | -1 |
      | 0 |
      | 10 |
    And no side effects

  Scenario: [36] ORDER BY another key with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY id DESC LIMIT 3
    Then the result should be, in order:
      | id |
      | 27 |
      | 8 |
      | 7 |
    And no side effects

  Scenario: [37] ORDER BY another key with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY id DESC LIMIT 3
    Then the result should be, in order:
      | id |
      | 27 |
      | 8 |
      | 7 |
    And no side effects

  Scenario: [38] ORDER BY another key with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY id DESC LIMIT 3
    Then the result should be, in order:
      | id |
      | 27 |
      | 8 |
      | 7 |
    And no side effects

  Scenario: [39] ORDER BY another key with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY id DESC LIMIT 3
    Then the result should be, in order:
      | id |
      | 27 |
      | 8 |
      | 7 |
    And no side effects

  Scenario: [40] ORDER BY another key with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY id DESC LIMIT 3
    Then the result should be, in order:
      | id |
      | 27 |
      | 8 |
      | 7 |
    And no side effects

  Scenario: [41] ORDER BY another key with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k > 0 RETURN n.id AS id ORDER BY id DESC LIMIT 3
    Then the result should be, in order:
      | id |
      | 8 |
      | 7 |
      | 6 |
    And no side effects

  Scenario: [42] ORDER BY another key with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k > 0 RETURN n.id AS id ORDER BY id DESC LIMIT 3
    Then the result should be, in order:
      | id |
      | 27 |
      | 8 |
      | 7 |
    And no side effects

  Scenario: [43] min and max with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > -1 RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | 0 | 10 |
    And no side effects

  Scenario: [44] min and max with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > -1 RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | 0 | 10 |
    And no side effects

  Scenario: [45] min and max with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > -1 RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | 0 | 10 |
    And no side effects

  Scenario: [46] min and max with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k > -1 RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | 0 | 10 |
    And no side effects

  Scenario: [47] min and max with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > -1 RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | 0 | 10 |
    And no side effects

  Scenario: [48] min and max with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k > -1 RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | 0 | 10 |
    And no side effects

  Scenario: [49] min and max with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k > -1 RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | 0 | 10 |
    And no side effects

  Scenario: [50] min and max of every type with no index
    Given the keyed graph
    When executing query: MATCH (n:V) RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | ['m'] | 10 |
    And no side effects

  Scenario: [51] min and max of every type with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | ['m'] | 10 |
    And no side effects

  Scenario: [52] min and max of every type with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | ['m'] | 10 |
    And no side effects

  Scenario: [53] min and max of every type with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | ['m'] | 10 |
    And no side effects

  Scenario: [54] min and max of every type with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | ['m'] | 10 |
    And no side effects

  Scenario: [55] min and max of every type with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | ['m'] | 10 |
    And no side effects

  Scenario: [56] min and max of every type with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() RETURN min(n.k) AS least, max(n.k) AS most
    Then the result should be, in any order:
      | least | most |
      | ['m'] | 10 |
    And no side effects

  Scenario: [57] A count with no index
    Given the keyed graph
    When executing query: MATCH (n:V) RETURN count(*) AS c, count(n.k) AS keyed, count(DISTINCT n.k) AS different
    Then the result should be, in any order:
      | c | keyed | different |
      | 25 | 23 | 18 |
    And no side effects

  Scenario: [58] A count with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) RETURN count(*) AS c, count(n.k) AS keyed, count(DISTINCT n.k) AS different
    Then the result should be, in any order:
      | c | keyed | different |
      | 25 | 23 | 18 |
    And no side effects

  Scenario: [59] A count with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) RETURN count(*) AS c, count(n.k) AS keyed, count(DISTINCT n.k) AS different
    Then the result should be, in any order:
      | c | keyed | different |
      | 25 | 23 | 18 |
    And no side effects

  Scenario: [60] A count with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) RETURN count(*) AS c, count(n.k) AS keyed, count(DISTINCT n.k) AS different
    Then the result should be, in any order:
      | c | keyed | different |
      | 25 | 23 | 18 |
    And no side effects

  Scenario: [61] A count with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) RETURN count(*) AS c, count(n.k) AS keyed, count(DISTINCT n.k) AS different
    Then the result should be, in any order:
      | c | keyed | different |
      | 25 | 23 | 18 |
    And no side effects

  Scenario: [62] A count with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) RETURN count(*) AS c, count(n.k) AS keyed, count(DISTINCT n.k) AS different
    Then the result should be, in any order:
      | c | keyed | different |
      | 20 | 18 | 18 |
    And no side effects

  Scenario: [63] A count with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() RETURN count(*) AS c, count(n.k) AS keyed, count(DISTINCT n.k) AS different
    Then the result should be, in any order:
      | c | keyed | different |
      | 25 | 23 | 18 |
    And no side effects

  Scenario: [64] A count of what a seek finds with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And no side effects

  Scenario: [65] A count of what a seek finds with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And no side effects

  Scenario: [66] A count of what a seek finds with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And no side effects

  Scenario: [67] A count of what a seek finds with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And no side effects

  Scenario: [68] A count of what a seek finds with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And no side effects

  Scenario: [69] A count of what a seek finds with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k = 1 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And no side effects

  Scenario: [70] A count of what a seek finds with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k = 1 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |
    And no side effects

  Scenario: [71] An aggregate of nothing with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > 99 RETURN count(n) AS c, min(n.k) AS least
    Then the result should be, in any order:
      | c | least |
      | 0 | null |
    And no side effects

  Scenario: [72] An aggregate of nothing with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k > 99 RETURN count(n) AS c, min(n.k) AS least
    Then the result should be, in any order:
      | c | least |
      | 0 | null |
    And no side effects

  Scenario: [73] An aggregate of nothing with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > 99 RETURN count(n) AS c, min(n.k) AS least
    Then the result should be, in any order:
      | c | least |
      | 0 | null |
    And no side effects

  Scenario: [74] An aggregate of nothing with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k > 99 RETURN count(n) AS c, min(n.k) AS least
    Then the result should be, in any order:
      | c | least |
      | 0 | null |
    And no side effects

  Scenario: [75] An aggregate of nothing with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k > 99 RETURN count(n) AS c, min(n.k) AS least
    Then the result should be, in any order:
      | c | least |
      | 0 | null |
    And no side effects

  Scenario: [76] An aggregate of nothing with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k > 99 RETURN count(n) AS c, min(n.k) AS least
    Then the result should be, in any order:
      | c | least |
      | 0 | null |
    And no side effects

  Scenario: [77] An aggregate of nothing with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k > 99 RETURN count(n) AS c, min(n.k) AS least
    Then the result should be, in any order:
      | c | least |
      | 0 | null |
    And no side effects

  Scenario: [78] DISTINCT with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k >= 'a' RETURN DISTINCT n.k AS k
    Then the result should be, in any order:
      | k |
      | 'a' |
      | 'am' |
      | 'm' |
      | 'ma' |
      | 'é m' |
    And no side effects

  Scenario: [79] DISTINCT with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k >= 'a' RETURN DISTINCT n.k AS k
    Then the result should be, in any order:
      | k |
      | 'a' |
      | 'am' |
      | 'm' |
      | 'ma' |
      | 'é m' |
    And no side effects

  Scenario: [80] DISTINCT with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k >= 'a' RETURN DISTINCT n.k AS k
    Then the result should be, in any order:
      | k |
      | 'a' |
      | 'am' |
      | 'm' |
      | 'ma' |
      | 'é m' |
    And no side effects

  Scenario: [81] DISTINCT with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k >= 'a' RETURN DISTINCT n.k AS k
    Then the result should be, in any order:
      | k |
      | 'a' |
      | 'am' |
      | 'm' |
      | 'ma' |
      | 'é m' |
    And no side effects

  Scenario: [82] DISTINCT with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k >= 'a' RETURN DISTINCT n.k AS k
    Then the result should be, in any order:
      | k |
      | 'a' |
      | 'am' |
      | 'm' |
      | 'ma' |
      | 'é m' |
    And no side effects

  Scenario: [83] DISTINCT with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k >= 'a' RETURN DISTINCT n.k AS k
    Then the result should be, in any order:
      | k |
      | 'a' |
      | 'am' |
      | 'm' |
      | 'ma' |
      | 'é m' |
    And no side effects

  Scenario: [84] DISTINCT with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k >= 'a' RETURN DISTINCT n.k AS k
    Then the result should be, in any order:
      | k |
      | 'a' |
      | 'am' |
      | 'm' |
      | 'ma' |
      | 'é m' |
    And no side effects

  Scenario: [85] Grouping with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < 'z' RETURN n.k AS k, count(*) AS c
    Then the result should be, in any order:
      | k | c |
      | '' | 1 |
      | '1' | 1 |
      | 'M' | 1 |
      | 'a' | 1 |
      | 'am' | 1 |
      | 'm' | 2 |
      | 'ma' | 1 |
    And no side effects

  Scenario: [86] Grouping with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < 'z' RETURN n.k AS k, count(*) AS c
    Then the result should be, in any order:
      | k | c |
      | '' | 1 |
      | '1' | 1 |
      | 'M' | 1 |
      | 'a' | 1 |
      | 'am' | 1 |
      | 'm' | 2 |
      | 'ma' | 1 |
    And no side effects

  Scenario: [87] Grouping with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < 'z' RETURN n.k AS k, count(*) AS c
    Then the result should be, in any order:
      | k | c |
      | '' | 1 |
      | '1' | 1 |
      | 'M' | 1 |
      | 'a' | 1 |
      | 'am' | 1 |
      | 'm' | 2 |
      | 'ma' | 1 |
    And no side effects

  Scenario: [88] Grouping with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k < 'z' RETURN n.k AS k, count(*) AS c
    Then the result should be, in any order:
      | k | c |
      | '' | 1 |
      | '1' | 1 |
      | 'M' | 1 |
      | 'a' | 1 |
      | 'am' | 1 |
      | 'm' | 2 |
      | 'ma' | 1 |
    And no side effects

  Scenario: [89] Grouping with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < 'z' RETURN n.k AS k, count(*) AS c
    Then the result should be, in any order:
      | k | c |
      | '' | 1 |
      | '1' | 1 |
      | 'M' | 1 |
      | 'a' | 1 |
      | 'am' | 1 |
      | 'm' | 2 |
      | 'ma' | 1 |
    And no side effects

  Scenario: [90] Grouping with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k < 'z' RETURN n.k AS k, count(*) AS c
    Then the result should be, in any order:
      | k | c |
      | '' | 1 |
      | '1' | 1 |
      | 'M' | 1 |
      | 'a' | 1 |
      | 'am' | 1 |
      | 'm' | 1 |
      | 'ma' | 1 |
    And no side effects

  Scenario: [91] Grouping with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k < 'z' RETURN n.k AS k, count(*) AS c
    Then the result should be, in any order:
      | k | c |
      | '' | 1 |
      | '1' | 1 |
      | 'M' | 1 |
      | 'a' | 1 |
      | 'am' | 1 |
      | 'm' | 2 |
      | 'ma' | 1 |
    And no side effects

  Scenario: [99] A value from each row with no index
    Given the keyed graph
    When executing query: UNWIND [1, 'm', 1, null, 7, [1, 2]] AS v MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 5 |
      | 1 | 5 |
      | [1, 2] | 20 |
      | [1, 2] | 21 |
    And no side effects

  Scenario: [100] A value from each row with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: UNWIND [1, 'm', 1, null, 7, [1, 2]] AS v MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 5 |
      | 1 | 5 |
      | [1, 2] | 20 |
      | [1, 2] | 21 |
    And no side effects

  Scenario: [101] A value from each row with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: UNWIND [1, 'm', 1, null, 7, [1, 2]] AS v MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 5 |
      | 1 | 5 |
      | [1, 2] | 20 |
      | [1, 2] | 21 |
    And no side effects

  Scenario: [102] A value from each row with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: UNWIND [1, 'm', 1, null, 7, [1, 2]] AS v MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 5 |
      | 1 | 5 |
      | [1, 2] | 20 |
      | [1, 2] | 21 |
    And no side effects

  Scenario: [103] A value from each row with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: UNWIND [1, 'm', 1, null, 7, [1, 2]] AS v MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 5 |
      | 1 | 5 |
      | [1, 2] | 20 |
      | [1, 2] | 21 |
    And no side effects

  Scenario: [104] A value from each row with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: UNWIND [1, 'm', 1, null, 7, [1, 2]] AS v MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 1 | 3 |
      | 1 | 3 |
      | [1, 2] | 20 |
    And no side effects

  Scenario: [105] A value from each row with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: UNWIND [1, 'm', 1, null, 7, [1, 2]] AS v MATCH ()-[n:V]->() WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 1 | 3 |
      | 1 | 3 |
      | 1 | 4 |
      | 1 | 4 |
      | 1 | 5 |
      | 1 | 5 |
      | [1, 2] | 20 |
      | [1, 2] | 21 |
    And no side effects

  Scenario: [106] A bound from each row with no index
    Given the keyed graph
    When executing query: UNWIND [2, 'm', null, 2] AS v MATCH (n:V) WHERE v <= n.k RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 'm' | 15 |
      | 'm' | 17 |
      | 2 | 27 |
      | 2 | 27 |
      | 2 | 7 |
      | 2 | 7 |
      | 2 | 8 |
      | 2 | 8 |
    And no side effects

  Scenario: [107] A bound from each row with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: UNWIND [2, 'm', null, 2] AS v MATCH (n:V) WHERE v <= n.k RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 'm' | 15 |
      | 'm' | 17 |
      | 2 | 27 |
      | 2 | 27 |
      | 2 | 7 |
      | 2 | 7 |
      | 2 | 8 |
      | 2 | 8 |
    And no side effects

  Scenario: [108] A bound from each row with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: UNWIND [2, 'm', null, 2] AS v MATCH (n:V) WHERE v <= n.k RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 'm' | 15 |
      | 'm' | 17 |
      | 2 | 27 |
      | 2 | 27 |
      | 2 | 7 |
      | 2 | 7 |
      | 2 | 8 |
      | 2 | 8 |
    And no side effects

  Scenario: [109] A bound from each row with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: UNWIND [2, 'm', null, 2] AS v MATCH (n:V) WHERE v <= n.k RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 'm' | 15 |
      | 'm' | 17 |
      | 2 | 27 |
      | 2 | 27 |
      | 2 | 7 |
      | 2 | 7 |
      | 2 | 8 |
      | 2 | 8 |
    And no side effects

  Scenario: [110] A bound from each row with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: UNWIND [2, 'm', null, 2] AS v MATCH (n:V) WHERE v <= n.k RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 'm' | 15 |
      | 'm' | 17 |
      | 2 | 27 |
      | 2 | 27 |
      | 2 | 7 |
      | 2 | 7 |
      | 2 | 8 |
      | 2 | 8 |
    And no side effects

  Scenario: [111] A bound from each row with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: UNWIND [2, 'm', null, 2] AS v MATCH (n:V) WHERE v <= n.k RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 15 |
      | 'm' | 17 |
      | 2 | 7 |
      | 2 | 7 |
      | 2 | 8 |
      | 2 | 8 |
    And no side effects

  Scenario: [112] A bound from each row with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: UNWIND [2, 'm', null, 2] AS v MATCH ()-[n:V]->() WHERE v <= n.k RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 'm' | 13 |
      | 'm' | 14 |
      | 'm' | 15 |
      | 'm' | 17 |
      | 2 | 27 |
      | 2 | 27 |
      | 2 | 7 |
      | 2 | 7 |
      | 2 | 8 |
      | 2 | 8 |
    And no side effects

  Scenario: [113] OPTIONAL MATCH with no index
    Given the keyed graph
    When executing query: UNWIND [0, 7, null] AS v OPTIONAL MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 0 | 2 |
      | 7 | null |
      | null | null |
    And no side effects

  Scenario: [114] OPTIONAL MATCH with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: UNWIND [0, 7, null] AS v OPTIONAL MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 0 | 2 |
      | 7 | null |
      | null | null |
    And no side effects

  Scenario: [115] OPTIONAL MATCH with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: UNWIND [0, 7, null] AS v OPTIONAL MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 0 | 2 |
      | 7 | null |
      | null | null |
    And no side effects

  Scenario: [116] OPTIONAL MATCH with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: UNWIND [0, 7, null] AS v OPTIONAL MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 0 | 2 |
      | 7 | null |
      | null | null |
    And no side effects

  Scenario: [117] OPTIONAL MATCH with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: UNWIND [0, 7, null] AS v OPTIONAL MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 0 | 2 |
      | 7 | null |
      | null | null |
    And no side effects

  Scenario: [118] OPTIONAL MATCH with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: UNWIND [0, 7, null] AS v OPTIONAL MATCH (n:V) WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 0 | 2 |
      | 7 | null |
      | null | null |
    And no side effects

  Scenario: [119] OPTIONAL MATCH with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: UNWIND [0, 7, null] AS v OPTIONAL MATCH ()-[n:V]->() WHERE n.k = v RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 0 | 2 |
      | 7 | null |
      | null | null |
    And no side effects

  Scenario: [120] A variable that is bound already with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WITH n ORDER BY n.id LIMIT 3 MATCH (n:V) WHERE n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [121] A variable that is bound already with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WITH n ORDER BY n.id LIMIT 3 MATCH (n:V) WHERE n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [122] A variable that is bound already with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WITH n ORDER BY n.id LIMIT 3 MATCH (n:V) WHERE n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [123] A variable that is bound already with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WITH n ORDER BY n.id LIMIT 3 MATCH (n:V) WHERE n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [124] A variable that is bound already with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WITH n ORDER BY n.id LIMIT 3 MATCH (n:V) WHERE n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [125] A variable that is bound already with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WITH n ORDER BY n.id LIMIT 3 MATCH (n:V) WHERE n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [126] A variable that is bound already with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WITH n ORDER BY n.id LIMIT 3 MATCH ()-[n:V]->() WHERE n.k >= 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    And no side effects

  Scenario: [127] UNION with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id UNION ALL MATCH (n:V) WHERE n.k >= 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [128] UNION with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id UNION ALL MATCH (n:V) WHERE n.k >= 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [129] UNION with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id UNION ALL MATCH (n:V) WHERE n.k >= 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [130] UNION with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id UNION ALL MATCH (n:V) WHERE n.k >= 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [131] UNION with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id UNION ALL MATCH (n:V) WHERE n.k >= 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [132] UNION with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k < 1 RETURN n.id AS id UNION ALL MATCH (n:V) WHERE n.k >= 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [133] UNION with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k < 1 RETURN n.id AS id UNION ALL MATCH ()-[n:V]->() WHERE n.k >= 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 2 |
      | 27 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
    And no side effects

  Scenario: [134] A subquery with no index
    Given the keyed graph
    When executing query: UNWIND [1, 'm', 7] AS v CALL { WITH v MATCH (n:V) WHERE n.k > v RETURN count(n) AS above } RETURN v, above, COUNT { (n:V) WHERE n.k = v } AS same
    Then the result should be, in any order:
      | v | above | same |
      | 'm' | 2 | 2 |
      | 1 | 4 | 3 |
      | 7 | 1 | 0 |
    And no side effects

  Scenario: [135] A subquery with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: UNWIND [1, 'm', 7] AS v CALL { WITH v MATCH (n:V) WHERE n.k > v RETURN count(n) AS above } RETURN v, above, COUNT { (n:V) WHERE n.k = v } AS same
    Then the result should be, in any order:
      | v | above | same |
      | 'm' | 2 | 2 |
      | 1 | 4 | 3 |
      | 7 | 1 | 0 |
    And no side effects

  Scenario: [136] A subquery with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: UNWIND [1, 'm', 7] AS v CALL { WITH v MATCH (n:V) WHERE n.k > v RETURN count(n) AS above } RETURN v, above, COUNT { (n:V) WHERE n.k = v } AS same
    Then the result should be, in any order:
      | v | above | same |
      | 'm' | 2 | 2 |
      | 1 | 4 | 3 |
      | 7 | 1 | 0 |
    And no side effects

  Scenario: [137] A subquery with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: UNWIND [1, 'm', 7] AS v CALL { WITH v MATCH (n:V) WHERE n.k > v RETURN count(n) AS above } RETURN v, above, COUNT { (n:V) WHERE n.k = v } AS same
    Then the result should be, in any order:
      | v | above | same |
      | 'm' | 2 | 2 |
      | 1 | 4 | 3 |
      | 7 | 1 | 0 |
    And no side effects

  Scenario: [138] A subquery with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: UNWIND [1, 'm', 7] AS v CALL { WITH v MATCH (n:V) WHERE n.k > v RETURN count(n) AS above } RETURN v, above, COUNT { (n:V) WHERE n.k = v } AS same
    Then the result should be, in any order:
      | v | above | same |
      | 'm' | 2 | 2 |
      | 1 | 4 | 3 |
      | 7 | 1 | 0 |
    And no side effects

  Scenario: [139] A subquery with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: UNWIND [1, 'm', 7] AS v CALL { WITH v MATCH (n:V) WHERE n.k > v RETURN count(n) AS above } RETURN v, above, COUNT { (n:V) WHERE n.k = v } AS same
    Then the result should be, in any order:
      | v | above | same |
      | 'm' | 2 | 1 |
      | 1 | 3 | 1 |
      | 7 | 1 | 0 |
    And no side effects

  Scenario: [140] A subquery with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: UNWIND [1, 'm', 7] AS v CALL { WITH v MATCH ()-[n:V]->() WHERE n.k > v RETURN count(n) AS above } RETURN v, above, COUNT { ()-[n:V]->() WHERE n.k = v } AS same
    Then the result should be, in any order:
      | v | above | same |
      | 'm' | 2 | 2 |
      | 1 | 4 | 3 |
      | 7 | 1 | 0 |
    And no side effects

  Scenario: [141] Patterns around an indexed key
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P {id: 2, v: 1}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P:Q {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P|C) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P WHERE n.v >= 2)<-[:K]-(m:P WHERE m.v < 2) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v = m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 5 | 5 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v > m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 3 |
    When executing control query: MATCH (n:P)-[:K]->(m:P) WHERE n.v = 2 OR m.v = 2 RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
    When executing control query: MATCH (n:P) OPTIONAL MATCH (n)-[:K]->(m:P {v: 2}) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    When executing control query: MATCH (:P {id: 1})-[:K*1..2]->(m:P {v: 2}) RETURN m.id AS m
    Then the result should be, in any order:
      | m |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE n.g =~ 'x|z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |

  Scenario: [142] Patterns around an indexed key
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.g, n.v)
    When executing query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P {id: 2, v: 1}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P:Q {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P|C) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P WHERE n.v >= 2)<-[:K]-(m:P WHERE m.v < 2) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v = m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 5 | 5 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v > m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 3 |
    When executing control query: MATCH (n:P)-[:K]->(m:P) WHERE n.v = 2 OR m.v = 2 RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
    When executing control query: MATCH (n:P) OPTIONAL MATCH (n)-[:K]->(m:P {v: 2}) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    When executing control query: MATCH (:P {id: 1})-[:K*1..2]->(m:P {v: 2}) RETURN m.id AS m
    Then the result should be, in any order:
      | m |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE n.g =~ 'x|z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |

  Scenario: [143] Patterns around an indexed key
    Given the club graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.g)
    When executing query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P {id: 2, v: 1}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P:Q {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P|C) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P WHERE n.v >= 2)<-[:K]-(m:P WHERE m.v < 2) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v = m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 5 | 5 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v > m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 3 |
    When executing control query: MATCH (n:P)-[:K]->(m:P) WHERE n.v = 2 OR m.v = 2 RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
    When executing control query: MATCH (n:P) OPTIONAL MATCH (n)-[:K]->(m:P {v: 2}) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    When executing control query: MATCH (:P {id: 1})-[:K*1..2]->(m:P {v: 2}) RETURN m.id AS m
    Then the result should be, in any order:
      | m |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE n.g =~ 'x|z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |

  Scenario: [144] Patterns around an indexed key
    Given the club graph
    And having executed: CREATE INDEX FOR (n:Q) ON (n.v)
    When executing query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P {id: 2, v: 1}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P:Q {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P|C) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P WHERE n.v >= 2)<-[:K]-(m:P WHERE m.v < 2) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v = m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 5 | 5 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v > m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 3 |
    When executing control query: MATCH (n:P)-[:K]->(m:P) WHERE n.v = 2 OR m.v = 2 RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
    When executing control query: MATCH (n:P) OPTIONAL MATCH (n)-[:K]->(m:P {v: 2}) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    When executing control query: MATCH (:P {id: 1})-[:K*1..2]->(m:P {v: 2}) RETURN m.id AS m
    Then the result should be, in any order:
      | m |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE n.g =~ 'x|z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |

  Scenario: [145] Patterns around an indexed key
    Given the club graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.id IS UNIQUE
    When executing query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P {id: 2, v: 1}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P:Q {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P|C) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 7 |
    When executing control query: MATCH (n:P WHERE n.v >= 2)<-[:K]-(m:P WHERE m.v < 2) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 2 | 1 |
      | 3 | 1 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v = m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 3 | 2 |
      | 3 | 3 |
      | 5 | 5 |
    When executing control query: MATCH (n:P), (m:P) WHERE n.v > m.v RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
      | 5 | 2 |
      | 5 | 3 |
    When executing control query: MATCH (n:P)-[:K]->(m:P) WHERE n.v = 2 OR m.v = 2 RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
    When executing control query: MATCH (n:P) OPTIONAL MATCH (n)-[:K]->(m:P {v: 2}) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    When executing control query: MATCH (:P {id: 1})-[:K*1..2]->(m:P {v: 2}) RETURN m.id AS m
    Then the result should be, in any order:
      | m |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 3 |
    When executing control query: MATCH (n:P) WHERE n.g =~ 'x|z' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |
    When executing control query: MATCH (n:P) WHERE n.g IS :: STRING NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |

  Scenario: [146] Each direction of an indexed relationship
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[r:K]-() ON (r.w)
    And the club graph
    When executing query: MATCH (a)-[:K {w: 2}]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 3 |
    And no side effects
    When executing control query: MATCH (a)<-[:K {w: 2}]-(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 2 | 1 |
      | 3 | 1 |
    When executing control query: MATCH (a)-[r:K]-(b) WHERE r.w > 1 RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 1 |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 2 |
    When executing control query: MATCH (a:Q)-[r:K]->(b:Q) WHERE 2 >= r.w RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 3 | 1 |
    When executing control query: MATCH (a)-[:K|L {w: 1}]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 2 | 6 |
      | 3 | 1 |
    When executing control query: MATCH (a)-[:K {w: 2}]-(b)-[:K {w: 2}]-(c) RETURN a.id AS a, c.id AS c
    Then the result should be, in any order:
      | a | c |
      | 2 | 3 |
      | 3 | 2 |
    When executing control query: MATCH (a)-[:K*1..2 {w: 1}]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |

  Scenario: [147] Each other index on relationships
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    And the linked graph
    When executing query: MATCH ()-[n:V]-() WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 7 |
    And no side effects
    When executing control query: MATCH ()-[n:V]-() WHERE n.j = 1 AND n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 3 |
      | 6 |
      | 6 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.j = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 1 |
      | 10 |
      | 10 |
      | 13 |
      | 13 |
      | 16 |
      | 16 |
      | 19 |
      | 19 |
      | 22 |
      | 22 |
      | 4 |
      | 4 |
      | 7 |
      | 7 |
    When executing control query: MATCH ()-[n:V]-() WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 10 |
      | 11 |
      | 11 |
      | 12 |
      | 12 |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 16 |
      | 16 |
      | 9 |
      | 9 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 15 |
      | 15 |
      | 16 |
      | 16 |
      | 17 |
      | 17 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 1 |
      | 10 |
      | 10 |
      | 11 |
      | 11 |
      | 12 |
      | 12 |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 15 |
      | 15 |
      | 16 |
      | 16 |
      | 17 |
      | 17 |
      | 18 |
      | 18 |
      | 19 |
      | 19 |
      | 2 |
      | 2 |
      | 20 |
      | 20 |
      | 21 |
      | 21 |
      | 22 |
      | 22 |
      | 27 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
      | 5 |
      | 5 |
      | 6 |
      | 6 |
      | 7 |
      | 7 |
      | 8 |
      | 8 |
      | 9 |
      | 9 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.id IN [3, 27] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 3 |
    When executing control query: MATCH ()-[n:V]-() WHERE 23 <= n.id RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 23 |
      | 24 |
      | 24 |
      | 27 |

  Scenario: [148] Each other index on relationships
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.j, n.k)
    And the linked graph
    When executing query: MATCH ()-[n:V]-() WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 7 |
    And no side effects
    When executing control query: MATCH ()-[n:V]-() WHERE n.j = 1 AND n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 3 |
      | 6 |
      | 6 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.j = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 1 |
      | 10 |
      | 10 |
      | 13 |
      | 13 |
      | 16 |
      | 16 |
      | 19 |
      | 19 |
      | 22 |
      | 22 |
      | 4 |
      | 4 |
      | 7 |
      | 7 |
    When executing control query: MATCH ()-[n:V]-() WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 10 |
      | 11 |
      | 11 |
      | 12 |
      | 12 |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 16 |
      | 16 |
      | 9 |
      | 9 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 15 |
      | 15 |
      | 16 |
      | 16 |
      | 17 |
      | 17 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 1 |
      | 10 |
      | 10 |
      | 11 |
      | 11 |
      | 12 |
      | 12 |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 15 |
      | 15 |
      | 16 |
      | 16 |
      | 17 |
      | 17 |
      | 18 |
      | 18 |
      | 19 |
      | 19 |
      | 2 |
      | 2 |
      | 20 |
      | 20 |
      | 21 |
      | 21 |
      | 22 |
      | 22 |
      | 27 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
      | 5 |
      | 5 |
      | 6 |
      | 6 |
      | 7 |
      | 7 |
      | 8 |
      | 8 |
      | 9 |
      | 9 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.id IN [3, 27] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 3 |
    When executing control query: MATCH ()-[n:V]-() WHERE 23 <= n.id RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 23 |
      | 24 |
      | 24 |
      | 27 |

  Scenario: [149] Each other index on relationships
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR ()-[n:V]-() ON (n.k)
    And the linked graph
    When executing query: MATCH ()-[n:V]-() WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 7 |
    And no side effects
    When executing control query: MATCH ()-[n:V]-() WHERE n.j = 1 AND n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 3 |
      | 6 |
      | 6 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.j = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 1 |
      | 10 |
      | 10 |
      | 13 |
      | 13 |
      | 16 |
      | 16 |
      | 19 |
      | 19 |
      | 22 |
      | 22 |
      | 4 |
      | 4 |
      | 7 |
      | 7 |
    When executing control query: MATCH ()-[n:V]-() WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 10 |
      | 11 |
      | 11 |
      | 12 |
      | 12 |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 16 |
      | 16 |
      | 9 |
      | 9 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 15 |
      | 15 |
      | 16 |
      | 16 |
      | 17 |
      | 17 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 1 |
      | 10 |
      | 10 |
      | 11 |
      | 11 |
      | 12 |
      | 12 |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 15 |
      | 15 |
      | 16 |
      | 16 |
      | 17 |
      | 17 |
      | 18 |
      | 18 |
      | 19 |
      | 19 |
      | 2 |
      | 2 |
      | 20 |
      | 20 |
      | 21 |
      | 21 |
      | 22 |
      | 22 |
      | 27 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
      | 5 |
      | 5 |
      | 6 |
      | 6 |
      | 7 |
      | 7 |
      | 8 |
      | 8 |
      | 9 |
      | 9 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.id IN [3, 27] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 3 |
    When executing control query: MATCH ()-[n:V]-() WHERE 23 <= n.id RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 23 |
      | 24 |
      | 24 |
      | 27 |

  Scenario: [150] Each other index on relationships
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR ()-[n:V]-() REQUIRE n.id IS UNIQUE
    And the linked graph
    When executing query: MATCH ()-[n:V]-() WHERE n.k = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 7 |
      | 7 |
    And no side effects
    When executing control query: MATCH ()-[n:V]-() WHERE n.j = 1 AND n.k > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 3 |
      | 6 |
      | 6 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.j = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 1 |
      | 10 |
      | 10 |
      | 13 |
      | 13 |
      | 16 |
      | 16 |
      | 19 |
      | 19 |
      | 22 |
      | 22 |
      | 4 |
      | 4 |
      | 7 |
      | 7 |
    When executing control query: MATCH ()-[n:V]-() WHERE 'm' >= n.k RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 10 |
      | 10 |
      | 11 |
      | 11 |
      | 12 |
      | 12 |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 16 |
      | 16 |
      | 9 |
      | 9 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.k CONTAINS 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 15 |
      | 15 |
      | 16 |
      | 16 |
      | 17 |
      | 17 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.k IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 1 |
      | 10 |
      | 10 |
      | 11 |
      | 11 |
      | 12 |
      | 12 |
      | 13 |
      | 13 |
      | 14 |
      | 14 |
      | 15 |
      | 15 |
      | 16 |
      | 16 |
      | 17 |
      | 17 |
      | 18 |
      | 18 |
      | 19 |
      | 19 |
      | 2 |
      | 2 |
      | 20 |
      | 20 |
      | 21 |
      | 21 |
      | 22 |
      | 22 |
      | 27 |
      | 3 |
      | 3 |
      | 4 |
      | 4 |
      | 5 |
      | 5 |
      | 6 |
      | 6 |
      | 7 |
      | 7 |
      | 8 |
      | 8 |
      | 9 |
      | 9 |
    When executing control query: MATCH ()-[n:V]-() WHERE n.id IN [3, 27] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 27 |
      | 3 |
      | 3 |
    When executing control query: MATCH ()-[n:V]-() WHERE 23 <= n.id RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 23 |
      | 23 |
      | 24 |
      | 24 |
      | 27 |

  Scenario: [151] A hint to use an index changes no answer
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) USING INDEX n:V(k) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects

  Scenario: [152] A hint to use an index changes no answer
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) USING INDEX SEEK n:V(k) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects

  Scenario: [153] A hint to use an index changes no answer
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) USING RANGE INDEX n:V(k) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects

  Scenario: [154] A hint to use an index changes no answer
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) USING TEXT INDEX n:V(k) WHERE n.k STARTS WITH 'm' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 13 |
      | 14 |
      | 15 |
    And no side effects

  Scenario: [155] An index on a larger graph
    Given the throng graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P) WHERE n.v = 2 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 16 | 320 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v IS NOT NULL RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 32 | 656 |
    When executing control query: MATCH (n:P) WHERE 3 > n.v RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 24 | 500 |
    When executing control query: MATCH (n:P) WHERE 9 <= n.id < 38 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 29 | 667 |
    When executing control query: MATCH (n:P) WHERE n.id IN range(2, 80, 2) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 20 | 420 |
    When executing control query: MATCH (n:P) WHERE n.name > 'Bob19' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 22 | 488 |
    When executing control query: MATCH (n:P) WHERE n.name CONTAINS '1' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 13 | 198 |
    When executing control query: MATCH (n:P) WHERE n.g = 'x' AND n.v > 1 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 9 | 181 |

  Scenario: [156] An index on a larger graph
    Given the throng graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.id)
    When executing query: MATCH (n:P) WHERE n.v = 2 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 16 | 320 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v IS NOT NULL RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 32 | 656 |
    When executing control query: MATCH (n:P) WHERE 3 > n.v RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 24 | 500 |
    When executing control query: MATCH (n:P) WHERE 9 <= n.id < 38 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 29 | 667 |
    When executing control query: MATCH (n:P) WHERE n.id IN range(2, 80, 2) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 20 | 420 |
    When executing control query: MATCH (n:P) WHERE n.name > 'Bob19' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 22 | 488 |
    When executing control query: MATCH (n:P) WHERE n.name CONTAINS '1' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 13 | 198 |
    When executing control query: MATCH (n:P) WHERE n.g = 'x' AND n.v > 1 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 9 | 181 |

  Scenario: [157] An index on a larger graph
    Given the throng graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    When executing query: MATCH (n:P) WHERE n.v = 2 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 16 | 320 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v IS NOT NULL RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 32 | 656 |
    When executing control query: MATCH (n:P) WHERE 3 > n.v RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 24 | 500 |
    When executing control query: MATCH (n:P) WHERE 9 <= n.id < 38 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 29 | 667 |
    When executing control query: MATCH (n:P) WHERE n.id IN range(2, 80, 2) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 20 | 420 |
    When executing control query: MATCH (n:P) WHERE n.name > 'Bob19' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 22 | 488 |
    When executing control query: MATCH (n:P) WHERE n.name CONTAINS '1' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 13 | 198 |
    When executing control query: MATCH (n:P) WHERE n.g = 'x' AND n.v > 1 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 9 | 181 |

  Scenario: [158] An index on a larger graph
    Given the throng graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    When executing query: MATCH (n:P) WHERE n.v = 2 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 16 | 320 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v IS NOT NULL RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 32 | 656 |
    When executing control query: MATCH (n:P) WHERE 3 > n.v RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 24 | 500 |
    When executing control query: MATCH (n:P) WHERE 9 <= n.id < 38 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 29 | 667 |
    When executing control query: MATCH (n:P) WHERE n.id IN range(2, 80, 2) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 20 | 420 |
    When executing control query: MATCH (n:P) WHERE n.name > 'Bob19' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 22 | 488 |
    When executing control query: MATCH (n:P) WHERE n.name CONTAINS '1' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 13 | 198 |
    When executing control query: MATCH (n:P) WHERE n.g = 'x' AND n.v > 1 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 9 | 181 |

  Scenario: [159] An index on a larger graph
    Given the throng graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.g, n.v)
    When executing query: MATCH (n:P) WHERE n.v = 2 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 16 | 320 |
    And no side effects
    When executing control query: MATCH (n:P) WHERE n.v IS NOT NULL RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 32 | 656 |
    When executing control query: MATCH (n:P) WHERE 3 > n.v RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 24 | 500 |
    When executing control query: MATCH (n:P) WHERE 9 <= n.id < 38 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 29 | 667 |
    When executing control query: MATCH (n:P) WHERE n.id IN range(2, 80, 2) RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 20 | 420 |
    When executing control query: MATCH (n:P) WHERE n.name > 'Bob19' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 22 | 488 |
    When executing control query: MATCH (n:P) WHERE n.name CONTAINS '1' RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 13 | 198 |
    When executing control query: MATCH (n:P) WHERE n.g = 'x' AND n.v > 1 RETURN count(*) AS c, sum(n.id) AS s
    Then the result should be, in any order:
      | c | s |
      | 9 | 181 |

  Scenario: [167] A key is read as it was stored, not as it was sought
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k = 1.0 RETURN n.id AS id, n.k AS k
    Then the result should be, in any order:
      | id | k |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1.0 |
    And no side effects

  Scenario: [168] A key is read as it was stored, not as it was sought
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k = 1.0 RETURN n.id AS id, n.k AS k
    Then the result should be, in any order:
      | id | k |
      | 3 | 1 |
      | 4 | 1 |
      | 5 | 1.0 |
    And no side effects

  Scenario: [169] The stored value with no index
    Given the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IN [1.5, 10, 'ma', true] RETURN n.id AS id, n.k AS k
    Then the result should be, in any order:
      | id | k |
      | 15 | 'ma' |
      | 18 | true |
      | 6 | 1.5 |
      | 8 | 10 |
    And no side effects

  Scenario: [170] The stored value with a range index made first
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    And the keyed graph
    When executing query: MATCH (n:V) WHERE n.k IN [1.5, 10, 'ma', true] RETURN n.id AS id, n.k AS k
    Then the result should be, in any order:
      | id | k |
      | 15 | 'ma' |
      | 18 | true |
      | 6 | 1.5 |
      | 8 | 10 |
    And no side effects

  Scenario: [171] The stored value with a range index made last
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IN [1.5, 10, 'ma', true] RETURN n.id AS id, n.k AS k
    Then the result should be, in any order:
      | id | k |
      | 15 | 'ma' |
      | 18 | true |
      | 6 | 1.5 |
      | 8 | 10 |
    And no side effects

  Scenario: [172] The stored value with a composite index
    Given the keyed graph
    And having executed: CREATE INDEX FOR (n:V) ON (n.k, n.j)
    When executing query: MATCH (n:V) WHERE n.k IN [1.5, 10, 'ma', true] RETURN n.id AS id, n.k AS k
    Then the result should be, in any order:
      | id | k |
      | 15 | 'ma' |
      | 18 | true |
      | 6 | 1.5 |
      | 8 | 10 |
    And no side effects

  Scenario: [173] The stored value with a text index
    Given the keyed graph
    And having executed: CREATE TEXT INDEX FOR (n:V) ON (n.k)
    When executing query: MATCH (n:V) WHERE n.k IN [1.5, 10, 'ma', true] RETURN n.id AS id, n.k AS k
    Then the result should be, in any order:
      | id | k |
      | 15 | 'ma' |
      | 18 | true |
      | 6 | 1.5 |
      | 8 | 10 |
    And no side effects

  Scenario: [174] The stored value with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:V) REQUIRE n.k IS UNIQUE
    And the singles graph
    When executing query: MATCH (n:V) WHERE n.k IN [1.5, 10, 'ma', true] RETURN n.id AS id, n.k AS k
    Then the result should be, in any order:
      | id | k |
      | 15 | 'ma' |
      | 18 | true |
      | 6 | 1.5 |
      | 8 | 10 |
    And no side effects

  Scenario: [175] The stored value with an index on relationships
    Given the linked graph
    And having executed: CREATE INDEX FOR ()-[n:V]-() ON (n.k)
    When executing query: MATCH ()-[n:V]->() WHERE n.k IN [1.5, 10, 'ma', true] RETURN n.id AS id, n.k AS k
    Then the result should be, in any order:
      | id | k |
      | 15 | 'ma' |
      | 18 | true |
      | 6 | 1.5 |
      | 8 | 10 |
    And no side effects

  Scenario: [176] An order by keys of an index keeps the nodes that lack them
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v LIMIT 9
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC LIMIT 2
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v SKIP 3
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v, n.g
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g, n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g DESC, n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v LIMIT 9 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC LIMIT 2 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v SKIP 3 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v, n.g RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g, n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g DESC, n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |

  Scenario: [177] An order by keys of an index keeps the nodes that lack them
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v LIMIT 9
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC LIMIT 2
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v SKIP 3
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v, n.g
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g, n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g DESC, n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v LIMIT 9 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC LIMIT 2 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v SKIP 3 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v, n.g RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g, n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g DESC, n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |

  Scenario: [178] An order by keys of an index keeps the nodes that lack them
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.g, n.v)
    When executing query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v LIMIT 9
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC LIMIT 2
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v SKIP 3
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v, n.g
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g, n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g DESC, n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v LIMIT 9 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC LIMIT 2 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v SKIP 3 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v, n.g RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g, n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g DESC, n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |

  Scenario: [179] An order by keys of an index keeps the nodes that lack them
    Given the club graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE (n.v, n.g) IS UNIQUE
    When executing query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v LIMIT 9
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC LIMIT 2
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v SKIP 3
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v, n.g
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g, n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g DESC, n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v LIMIT 9 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC LIMIT 2 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v SKIP 3 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v, n.g RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g, n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g DESC, n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |

  Scenario: [180] An order by keys of an index keeps the nodes that lack them
    Given the club graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE (n.g, n.v) IS UNIQUE
    When executing query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    And no side effects
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v LIMIT 9
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v DESC LIMIT 2
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v SKIP 3
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.v, n.g
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g, n.v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) RETURN n.v AS v ORDER BY n.g DESC, n.v DESC
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v LIMIT 9 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v DESC LIMIT 2 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v SKIP 3 RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.v, n.g RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g, n.v RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |
    When executing control query: MATCH (n:P) WITH n ORDER BY n.g DESC, n.v DESC RETURN n.v AS v
    Then the result should be, in any order:
      | v |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | null |

  Scenario: [181] A seek by some keys of an index finds each node that has them
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'y' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:P ) WHERE n.v IN [2, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'x' AND n.v > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 AND n.g IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |

  Scenario: [182] A seek by some keys of an index finds each node that has them
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'y' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:P ) WHERE n.v IN [2, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'x' AND n.v > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 AND n.g IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |

  Scenario: [183] A seek by some keys of an index finds each node that has them
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.g, n.v)
    When executing query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'y' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:P ) WHERE n.v IN [2, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'x' AND n.v > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 AND n.g IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |

  Scenario: [184] A seek by some keys of an index finds each node that has them
    Given the club graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE (n.v, n.g) IS UNIQUE
    When executing query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'y' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:P ) WHERE n.v IN [2, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'x' AND n.v > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 AND n.g IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |

  Scenario: [185] A seek by some keys of an index finds each node that has them
    Given the club graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE (n.g, n.v) IS UNIQUE
    When executing query: MATCH (n:P {g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    And no side effects
    When executing control query: MATCH (n:P {v: 2}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P {v: 2, g: 'y'}) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'y' RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
      | 4 |
    When executing control query: MATCH (n:P ) WHERE n.v IN [2, 3] RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 5 |
    When executing control query: MATCH (n:P ) WHERE n.g = 'x' AND n.v > 0 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
    When executing control query: MATCH (n:P ) WHERE n.v = 2 AND n.g IS NOT NULL RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
