# Written by scripts/make_language.py. The next new case is [165].
Feature: An index follows each change

  Scenario: [1] The same query and the next see CREATE, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: CREATE (:P {id: 9, name: 'Zed'}), (:C {id: 10, name: 'Bob'}) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 2 |
      | 1 | 'Zed' | 9 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 4 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Zed' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Zed' |

  Scenario: [2] The same query and the next see MERGE, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: UNWIND ['Bob', 'Zed', 'Zed'] AS name MERGE (n:P {name: name}) ON CREATE SET n.id = 9 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 3 | 'Bob' | 2 |
      | 3 | 'Zed' | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Zed' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Zed' |

  Scenario: [3] The same query and the next see ON MATCH, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MERGE (n:P {name: 'Bob'}) ON MATCH SET n.name = 'Zed' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [4] The same query and the next see SET of the key, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 'Zed' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [5] The same query and the next see SET of the key twice, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 'Zed' SET n.name = 'Bob' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 2 |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [6] The same query and the next see SET of another type, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 7 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 7 | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [7] The same query and the next see SET of another key, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.id = 9 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 9 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Bob' |

  Scenario: [8] The same query and the next see SET to null, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = null WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [9] The same query and the next see SET of every key that a scan finds, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P) WHERE n.name > 'B' SET n.name = 'Z' + n.name WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'ZBob' |
      | 3 | 'ZCy' |
      | 4 | 'ZDi' |
      | 5 | 'ZEd' |

  Scenario: [10] The same query and the next see SET =, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P) WHERE n.id < 3 SET n = {id: n.id, name: CASE n.id WHEN 1 THEN 'Zed' END} WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 2 | 'Zed' | 1 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 6 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 1 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [11] The same query and the next see SET +=, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n += {name: 'Zed'} WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [12] The same query and the next see SET of the label, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:C) SET n:P WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 2 | 'Bob' | 2 |
      | 2 | 'Oslo' | 6 |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Oslo' | 6 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 6 | 'Oslo' |
      | 7 | 'Rome' |

  Scenario: [13] The same query and the next see REMOVE of the key, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) REMOVE n.name WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [14] The same query and the next see REMOVE of the label, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) REMOVE n:P WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [15] The same query and the next see REMOVE of another label, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:Q) REMOVE n:Q WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 3 | 'Bob' | 2 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [16] The same query and the next see DELETE, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) DETACH DELETE n WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 4 |
      | -properties | 8 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [17] The same query and the next see DELETE and CREATE, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) DETACH DELETE n CREATE (:P {id: 9, name: 'Bob'}) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 1 |
      | -relationships | 4 |
      | +properties | 2 |
      | -properties | 8 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Bob' |

  Scenario: [18] The same query and the next see FOREACH, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) FOREACH (name IN ['Al', 'Zed'] | SET n.name = name) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [19] The same query and the next see a subquery, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) CALL { WITH n SET n.name = 'Zed' } WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [20] The same query and the next see CREATE, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: CREATE (:P {id: 9, name: 'Zed'}), (:C {id: 10, name: 'Bob'}) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 2 |
      | 1 | 'Zed' | 9 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 4 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Zed' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Zed' |

  Scenario: [21] The same query and the next see MERGE, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: UNWIND ['Bob', 'Zed', 'Zed'] AS name MERGE (n:P {name: name}) ON CREATE SET n.id = 9 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 3 | 'Bob' | 2 |
      | 3 | 'Zed' | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Zed' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Zed' |

  Scenario: [22] The same query and the next see ON MATCH, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MERGE (n:P {name: 'Bob'}) ON MATCH SET n.name = 'Zed' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [23] The same query and the next see SET of the key, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 'Zed' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [24] The same query and the next see SET of the key twice, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 'Zed' SET n.name = 'Bob' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 2 |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [25] The same query and the next see SET of another type, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 7 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 7 | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [26] The same query and the next see SET of another key, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.id = 9 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 9 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Bob' |

  Scenario: [27] The same query and the next see SET to null, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = null WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [28] The same query and the next see SET of every key that a scan finds, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P) WHERE n.name > 'B' SET n.name = 'Z' + n.name WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'ZBob' |
      | 3 | 'ZCy' |
      | 4 | 'ZDi' |
      | 5 | 'ZEd' |

  Scenario: [29] The same query and the next see SET =, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P) WHERE n.id < 3 SET n = {id: n.id, name: CASE n.id WHEN 1 THEN 'Zed' END} WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 2 | 'Zed' | 1 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 6 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 1 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [30] The same query and the next see SET +=, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n += {name: 'Zed'} WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [31] The same query and the next see SET of the label, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:C) SET n:P WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 2 | 'Bob' | 2 |
      | 2 | 'Oslo' | 6 |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Oslo' | 6 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 6 | 'Oslo' |
      | 7 | 'Rome' |

  Scenario: [32] The same query and the next see REMOVE of the key, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) REMOVE n.name WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [33] The same query and the next see REMOVE of the label, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) REMOVE n:P WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [34] The same query and the next see REMOVE of another label, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:Q) REMOVE n:Q WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 3 | 'Bob' | 2 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [35] The same query and the next see DELETE, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) DETACH DELETE n WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 4 |
      | -properties | 8 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [36] The same query and the next see DELETE and CREATE, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) DETACH DELETE n CREATE (:P {id: 9, name: 'Bob'}) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 1 |
      | -relationships | 4 |
      | +properties | 2 |
      | -properties | 8 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Bob' |

  Scenario: [37] The same query and the next see FOREACH, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) FOREACH (name IN ['Al', 'Zed'] | SET n.name = name) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [38] The same query and the next see a subquery, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) CALL { WITH n SET n.name = 'Zed' } WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [39] The same query and the next see CREATE, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: CREATE (:P {id: 9, name: 'Zed'}), (:C {id: 10, name: 'Bob'}) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 2 |
      | 1 | 'Zed' | 9 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 4 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Zed' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Zed' |

  Scenario: [40] The same query and the next see MERGE, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: UNWIND ['Bob', 'Zed', 'Zed'] AS name MERGE (n:P {name: name}) ON CREATE SET n.id = 9 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 3 | 'Bob' | 2 |
      | 3 | 'Zed' | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Zed' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Zed' |

  Scenario: [41] The same query and the next see ON MATCH, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MERGE (n:P {name: 'Bob'}) ON MATCH SET n.name = 'Zed' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [42] The same query and the next see SET of the key, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 'Zed' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [43] The same query and the next see SET of the key twice, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 'Zed' SET n.name = 'Bob' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 2 |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [44] The same query and the next see SET of another type, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 7 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 7 | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [45] The same query and the next see SET of another key, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.id = 9 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 9 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Bob' |

  Scenario: [46] The same query and the next see SET to null, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = null WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [47] The same query and the next see SET of every key that a scan finds, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P) WHERE n.name > 'B' SET n.name = 'Z' + n.name WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'ZBob' |
      | 3 | 'ZCy' |
      | 4 | 'ZDi' |
      | 5 | 'ZEd' |

  Scenario: [48] The same query and the next see SET =, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P) WHERE n.id < 3 SET n = {id: n.id, name: CASE n.id WHEN 1 THEN 'Zed' END} WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 2 | 'Zed' | 1 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 6 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 1 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [49] The same query and the next see SET +=, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n += {name: 'Zed'} WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [50] The same query and the next see SET of the label, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:C) SET n:P WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 2 | 'Bob' | 2 |
      | 2 | 'Oslo' | 6 |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Oslo' | 6 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 6 | 'Oslo' |
      | 7 | 'Rome' |

  Scenario: [51] The same query and the next see REMOVE of the key, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) REMOVE n.name WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [52] The same query and the next see REMOVE of the label, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) REMOVE n:P WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [53] The same query and the next see REMOVE of another label, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:Q) REMOVE n:Q WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 3 | 'Bob' | 2 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [54] The same query and the next see DELETE, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) DETACH DELETE n WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 4 |
      | -properties | 8 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [55] The same query and the next see DELETE and CREATE, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) DETACH DELETE n CREATE (:P {id: 9, name: 'Bob'}) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 1 |
      | -relationships | 4 |
      | +properties | 2 |
      | -properties | 8 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Bob' |

  Scenario: [56] The same query and the next see FOREACH, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) FOREACH (name IN ['Al', 'Zed'] | SET n.name = name) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [57] The same query and the next see a subquery, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) CALL { WITH n SET n.name = 'Zed' } WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [58] The same query and the next see CREATE, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: CREATE (:P {id: 9, name: 'Zed'}), (:C {id: 10, name: 'Bob'}) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 2 |
      | 1 | 'Zed' | 9 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 4 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Zed' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Zed' |

  Scenario: [59] The same query and the next see MERGE, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: UNWIND ['Bob', 'Zed', 'Zed'] AS name MERGE (n:P {name: name}) ON CREATE SET n.id = 9 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 3 | 'Bob' | 2 |
      | 3 | 'Zed' | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Zed' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Zed' |

  Scenario: [60] The same query and the next see ON MATCH, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MERGE (n:P {name: 'Bob'}) ON MATCH SET n.name = 'Zed' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [61] The same query and the next see SET of the key, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 'Zed' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [62] The same query and the next see SET of the key twice, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 'Zed' SET n.name = 'Bob' WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 2 |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [63] The same query and the next see SET of another type, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = 7 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 7 | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [64] The same query and the next see SET of another key, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.id = 9 WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 9 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Bob' |

  Scenario: [65] The same query and the next see SET to null, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n.name = null WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [66] The same query and the next see SET of every key that a scan finds, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P) WHERE n.name > 'B' SET n.name = 'Z' + n.name WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'ZBob' |
      | 3 | 'ZCy' |
      | 4 | 'ZDi' |
      | 5 | 'ZEd' |

  Scenario: [67] The same query and the next see SET =, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P) WHERE n.id < 3 SET n = {id: n.id, name: CASE n.id WHEN 1 THEN 'Zed' END} WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 2 | 'Zed' | 1 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 6 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 1 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [68] The same query and the next see SET +=, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) SET n += {name: 'Zed'} WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [69] The same query and the next see SET of the label, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:C) SET n:P WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 2 | 'Bob' | 2 |
      | 2 | 'Oslo' | 6 |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
      | 'Oslo' | 6 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 6 | 'Oslo' |
      | 7 | 'Rome' |

  Scenario: [70] The same query and the next see REMOVE of the key, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) REMOVE n.name WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [71] The same query and the next see REMOVE of the label, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) REMOVE n:P WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And no side effects
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [72] The same query and the next see REMOVE of another label, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:Q) REMOVE n:Q WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 3 | 'Bob' | 2 |
    And the side effects should be:
      | -labels | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Bob' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [73] The same query and the next see DELETE, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) DETACH DELETE n WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 4 |
      | -properties | 8 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [74] The same query and the next see DELETE and CREATE, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) DETACH DELETE n CREATE (:P {id: 9, name: 'Bob'}) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Bob' | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 1 |
      | -relationships | 4 |
      | +properties | 2 |
      | -properties | 8 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Bob' | 9 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |
      | 9 | 'Bob' |

  Scenario: [75] The same query and the next see FOREACH, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) FOREACH (name IN ['Al', 'Zed'] | SET n.name = name) WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [76] The same query and the next see a subquery, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (n:P {name: 'Bob'}) CALL { WITH n SET n.name = 'Zed' } WITH count(*) AS c UNWIND ['Bob', 'Zed', 'Oslo'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN c, name, m.id AS id
    Then the result should be, in any order:
      | c | name | id |
      | 1 | 'Zed' | 2 |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND ['Bob', 'Zed', 'Oslo', 7] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Zed' | 2 |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.id AS id, m.name AS name
    Then the result should be, in any order:
      | id | name |
      | 1 | 'Ann' |
      | 2 | 'Zed' |
      | 3 | 'Cy' |
      | 4 | 'Di' |
      | 5 | 'Ed' |

  Scenario: [77] A failed query leaves nothing in a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (a:P {id: 1}), (b:P {id: 2}) SET b.name = 'Zed' DETACH DELETE a CREATE (:P {id: 9, name: 'Al'}) RETURN 1 / (b.id - 2) AS x
    Then a ArithmeticError should be raised at any time: DivisionByZero
    When executing control query: UNWIND ['Ann', 'Bob', 'Zed', 'Al'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Ann' | 1 |
      | 'Bob' | 2 |

  Scenario: [78] A failed query leaves nothing in a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And the club graph
    When executing query: MATCH (a:P {id: 1}), (b:P {id: 2}) SET b.name = 'Zed' DETACH DELETE a CREATE (:P {id: 9, name: 'Al'}) RETURN 1 / (b.id - 2) AS x
    Then a ArithmeticError should be raised at any time: DivisionByZero
    When executing control query: UNWIND ['Ann', 'Bob', 'Zed', 'Al'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Ann' | 1 |
      | 'Bob' | 2 |

  Scenario: [79] A failed query leaves nothing in a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And the club graph
    When executing query: MATCH (a:P {id: 1}), (b:P {id: 2}) SET b.name = 'Zed' DETACH DELETE a CREATE (:P {id: 9, name: 'Al'}) RETURN 1 / (b.id - 2) AS x
    Then a ArithmeticError should be raised at any time: DivisionByZero
    When executing control query: UNWIND ['Ann', 'Bob', 'Zed', 'Al'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Ann' | 1 |
      | 'Bob' | 2 |

  Scenario: [80] A failed query leaves nothing in a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And the club graph
    When executing query: MATCH (a:P {id: 1}), (b:P {id: 2}) SET b.name = 'Zed' DETACH DELETE a CREATE (:P {id: 9, name: 'Al'}) RETURN 1 / (b.id - 2) AS x
    Then a ArithmeticError should be raised at any time: DivisionByZero
    When executing control query: UNWIND ['Ann', 'Bob', 'Zed', 'Al'] AS name MATCH (m:P {name: name}) WHERE m.id > 0 RETURN name, m.id AS id
    Then the result should be, in any order:
      | name | id |
      | 'Ann' | 1 |
      | 'Bob' | 2 |

  Scenario: [81] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P {id: 2}) SET n.v = 1
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [82] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P {id: 2}) SET n.v = 2.0
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [83] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P {id: 4}) SET n.v = 2
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [84] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P {id: 3}) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 5 |
      | -properties | 7 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 2 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |

  Scenario: [85] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P {id: 2}) REMOVE n.g
    Then the result should be empty
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [86] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P) WHERE n.v >= 1 SET n.v = n.v + 1 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [87] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P {v: 2}) CREATE (:P {id: n.id + 10, v: 2, g: 'z'}) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 6 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 12 |
      | 2 | 13 |
      | 2 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 12 |
      | 13 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [88] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v)
    When executing query: UNWIND [2, 2.0, 5] AS v MERGE (n:P {v: v}) RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 2 | 2 |
      | 2 | 3 |
      | 2.0 | 2 |
      | 2.0 | 3 |
      | 5 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | null |

  Scenario: [89] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: MATCH (n:P {id: 2}) SET n.v = 1
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 1 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [90] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: MATCH (n:P {id: 2}) SET n.v = 2.0
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [91] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: MATCH (n:P {id: 4}) SET n.v = 2
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
      | 2 | 4 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 4 |
      | 5 |

  Scenario: [92] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: MATCH (n:P {id: 3}) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 5 |
      | -properties | 7 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 2 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 5 |

  Scenario: [93] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: MATCH (n:P {id: 2}) REMOVE n.g
    Then the result should be empty
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [94] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: MATCH (n:P) WHERE n.v >= 1 SET n.v = n.v + 1 RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |
    And the side effects should be:
      | +properties | 4 |
      | -properties | 4 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 2 | 1 |
      | 3 | 2 |
      | 3 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [95] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: MATCH (n:P {v: 2}) CREATE (:P {id: n.id + 10, v: 2, g: 'z'}) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 6 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 12 |
      | 2 | 13 |
      | 2 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 12 |
      | 13 |
      | 2 |
      | 3 |
      | 5 |

  Scenario: [96] A change to one of several nodes with the same value
    Given the club graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.v, n.g)
    When executing query: UNWIND [2, 2.0, 5] AS v MERGE (n:P {v: v}) RETURN v, n.id AS id
    Then the result should be, in any order:
      | v | id |
      | 2 | 2 |
      | 2 | 3 |
      | 2.0 | 2 |
      | 2.0 | 3 |
      | 5 | null |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |
    When executing control query: UNWIND [1, 2, 3] AS v MATCH (m:P {v: v}) WHERE m.g IS NOT NULL RETURN v, m.id AS id
    Then the result should be, in any order:
      | v | id |
      | 1 | 1 |
      | 2 | 2 |
      | 2 | 3 |
    When executing control query: MATCH (m:P) WHERE m.v > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 2 |
      | 3 |
      | 5 |
      | null |

  Scenario: [97] An index on relationships follows a change
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[r:K]-() ON (r.w)
    And the club graph
    When executing query: MATCH ()-[r:K {w: 2}]->(:Q) SET r.w = 9
    Then the result should be empty
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
    When executing control query: UNWIND [1, 2, 9] AS w MATCH (a)-[:K {w: w}]->(b) RETURN w, a.id AS a, b.id AS b
    Then the result should be, in any order:
      | w | a | b |
      | 1 | 1 | 2 |
      | 1 | 3 | 1 |
      | 2 | 1 | 2 |
      | 9 | 1 | 3 |
    When executing control query: MATCH ()-[r:K]->() WHERE r.w > 0 RETURN r.w AS w
    Then the result should be, in any order:
      | w |
      | 1 |
      | 1 |
      | 2 |
      | 3 |
      | 9 |

  Scenario: [98] An index on relationships follows a change
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[r:K]-() ON (r.w)
    And the club graph
    When executing query: MATCH ()-[r:K]->() WHERE r.w > 0 SET r += {w: r.w + 1}
    Then the result should be empty
    And the side effects should be:
      | +properties | 5 |
      | -properties | 5 |
    When executing control query: UNWIND [1, 2, 9] AS w MATCH (a)-[:K {w: w}]->(b) RETURN w, a.id AS a, b.id AS b
    Then the result should be, in any order:
      | w | a | b |
      | 2 | 1 | 2 |
      | 2 | 3 | 1 |
    When executing control query: MATCH ()-[r:K]->() WHERE r.w > 0 RETURN r.w AS w
    Then the result should be, in any order:
      | w |
      | 2 |
      | 2 |
      | 3 |
      | 3 |
      | 4 |

  Scenario: [99] An index on relationships follows a change
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[r:K]-() ON (r.w)
    And the club graph
    When executing query: MATCH ()-[r:K {w: 2}]->(:Q) REMOVE r.w
    Then the result should be empty
    And the side effects should be:
      | -properties | 1 |
    When executing control query: UNWIND [1, 2, 9] AS w MATCH (a)-[:K {w: w}]->(b) RETURN w, a.id AS a, b.id AS b
    Then the result should be, in any order:
      | w | a | b |
      | 1 | 1 | 2 |
      | 1 | 3 | 1 |
      | 2 | 1 | 2 |
    When executing control query: MATCH ()-[r:K]->() WHERE r.w > 0 RETURN r.w AS w
    Then the result should be, in any order:
      | w |
      | 1 |
      | 1 |
      | 2 |
      | 3 |

  Scenario: [100] An index on relationships follows a change
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[r:K]-() ON (r.w)
    And the club graph
    When executing query: MATCH ()-[r:K {w: 2}]->(:Q) DELETE r
    Then the result should be empty
    And the side effects should be:
      | -relationships | 1 |
      | -properties | 1 |
    When executing control query: UNWIND [1, 2, 9] AS w MATCH (a)-[:K {w: w}]->(b) RETURN w, a.id AS a, b.id AS b
    Then the result should be, in any order:
      | w | a | b |
      | 1 | 1 | 2 |
      | 1 | 3 | 1 |
      | 2 | 1 | 2 |
    When executing control query: MATCH ()-[r:K]->() WHERE r.w > 0 RETURN r.w AS w
    Then the result should be, in any order:
      | w |
      | 1 |
      | 1 |
      | 2 |
      | 3 |

  Scenario: [101] An index on relationships follows a change
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[r:K]-() ON (r.w)
    And the club graph
    When executing query: MATCH (n:P {id: 2}) DETACH DELETE n
    Then the result should be empty
    And the side effects should be:
      | -nodes | 1 |
      | -relationships | 4 |
      | -properties | 8 |
    When executing control query: UNWIND [1, 2, 9] AS w MATCH (a)-[:K {w: w}]->(b) RETURN w, a.id AS a, b.id AS b
    Then the result should be, in any order:
      | w | a | b |
      | 1 | 3 | 1 |
      | 2 | 1 | 3 |
    When executing control query: MATCH ()-[r:K]->() WHERE r.w > 0 RETURN r.w AS w
    Then the result should be, in any order:
      | w |
      | 1 |
      | 2 |

  Scenario: [102] An index on relationships follows a change
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[r:K]-() ON (r.w)
    And the club graph
    When executing query: MATCH (a {id: 1}), (b {id: 2}) UNWIND [2, 9, 9] AS w MERGE (a)-[:K {w: w}]->(b)
    Then the result should be empty
    And the side effects should be:
      | +relationships | 1 |
      | +properties | 1 |
    When executing control query: UNWIND [1, 2, 9] AS w MATCH (a)-[:K {w: w}]->(b) RETURN w, a.id AS a, b.id AS b
    Then the result should be, in any order:
      | w | a | b |
      | 1 | 1 | 2 |
      | 1 | 3 | 1 |
      | 2 | 1 | 2 |
      | 2 | 1 | 3 |
      | 9 | 1 | 2 |
    When executing control query: MATCH ()-[r:K]->() WHERE r.w > 0 RETURN r.w AS w
    Then the result should be, in any order:
      | w |
      | 1 |
      | 1 |
      | 2 |
      | 2 |
      | 3 |
      | 9 |

  Scenario: [103] An index that is dropped and made again
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:P) ON (n.v)
    And the club graph
    And having executed: DROP INDEX tck_i
    And having executed: MATCH (n:P) SET n.v = n.id % 2
    When executing query: MATCH (n:P) WHERE n.v = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [104] An index that is dropped and made again
    Given an empty graph
    And having executed: CREATE INDEX tck_i FOR (n:P) ON (n.v)
    And the club graph
    And having executed: DROP INDEX tck_i
    And having executed: MATCH (n:P) SET n.v = n.id % 2
    And having executed: CREATE INDEX tck_i FOR (n:P) ON (n.v)
    When executing query: MATCH (n:P) WHERE n.v = 1 RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [105] A seek finds a key that is set late, in one query, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:P {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [106] A seek finds a key that is set late, in two queries, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [107] A seek finds a key that is added late, in one query, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    When executing query: MERGE (n:P {id: 9}) SET n += {name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [108] A seek finds a key that is added late, in two queries, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And having executed: MERGE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n += {name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [109] A seek finds keys that are replaced late, in one query, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:P {id: 9}) SET n = {id: 9, name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [110] A seek finds keys that are replaced late, in two queries, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n = {id: 9, name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [111] A seek finds a label that is set late, in one query, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:C {id: 9, name: 'Zed'}) SET n:Q:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 3 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:C:P:Q {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [112] A seek finds a label that is set late, in two queries, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:C {id: 9, name: 'Zed'})
    When executing query: MATCH (n {id: 9}) SET n:Q:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:C:P:Q {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [113] A seek finds a key and a label that are set late, in one query, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n {id: 9}) SET n:P, n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [114] A seek finds a key and a label that are set late, in two queries, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n {id: 9})
    When executing query: MATCH (n {id: 9}) SET n:P, n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [115] A seek finds a key that comes back, in one query, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:P {id: 9, name: 'Zed'}) REMOVE n.name SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [116] A seek finds a key that comes back, in two queries, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:P {id: 9, name: 'Zed'}) REMOVE n.name
    When executing query: MATCH (n {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [117] A seek finds a label that comes back, in one query, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:P {id: 9, name: 'Al'}) REMOVE n:P SET n.name = 'Zed' SET n:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [118] A seek finds a label that comes back, in two queries, with a range index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:P {id: 9, name: 'Al'}) REMOVE n:P SET n.name = 'Zed'
    When executing query: MATCH (n {id: 9}) SET n:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [119] A seek finds a key that is set late, in one query, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    When executing query: CREATE (n:P {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [120] A seek finds a key that is set late, in two queries, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And having executed: CREATE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [121] A seek finds a key that is added late, in one query, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    When executing query: MERGE (n:P {id: 9}) SET n += {name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [122] A seek finds a key that is added late, in two queries, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And having executed: MERGE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n += {name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [123] A seek finds keys that are replaced late, in one query, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    When executing query: CREATE (n:P {id: 9}) SET n = {id: 9, name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [124] A seek finds keys that are replaced late, in two queries, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And having executed: CREATE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n = {id: 9, name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [125] A seek finds a label that is set late, in one query, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    When executing query: CREATE (n:C {id: 9, name: 'Zed'}) SET n:Q:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 3 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:C:P:Q {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [126] A seek finds a label that is set late, in two queries, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And having executed: CREATE (n:C {id: 9, name: 'Zed'})
    When executing query: MATCH (n {id: 9}) SET n:Q:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:C:P:Q {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [127] A seek finds a key and a label that are set late, in one query, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    When executing query: CREATE (n {id: 9}) SET n:P, n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [128] A seek finds a key and a label that are set late, in two queries, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And having executed: CREATE (n {id: 9})
    When executing query: MATCH (n {id: 9}) SET n:P, n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [129] A seek finds a key that comes back, in one query, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    When executing query: CREATE (n:P {id: 9, name: 'Zed'}) REMOVE n.name SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [130] A seek finds a key that comes back, in two queries, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And having executed: CREATE (n:P {id: 9, name: 'Zed'}) REMOVE n.name
    When executing query: MATCH (n {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [131] A seek finds a label that comes back, in one query, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    When executing query: CREATE (n:P {id: 9, name: 'Al'}) REMOVE n:P SET n.name = 'Zed' SET n:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [132] A seek finds a label that comes back, in two queries, with a composite index
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.name, n.id)
    And having executed: CREATE (n:P {id: 9, name: 'Al'}) REMOVE n:P SET n.name = 'Zed'
    When executing query: MATCH (n {id: 9}) SET n:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [133] A seek finds a key that is set late, in one query, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:P {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [134] A seek finds a key that is set late, in two queries, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [135] A seek finds a key that is added late, in one query, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    When executing query: MERGE (n:P {id: 9}) SET n += {name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [136] A seek finds a key that is added late, in two queries, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And having executed: MERGE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n += {name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [137] A seek finds keys that are replaced late, in one query, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:P {id: 9}) SET n = {id: 9, name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [138] A seek finds keys that are replaced late, in two queries, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n = {id: 9, name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [139] A seek finds a label that is set late, in one query, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:C {id: 9, name: 'Zed'}) SET n:Q:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 3 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:C:P:Q {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [140] A seek finds a label that is set late, in two queries, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:C {id: 9, name: 'Zed'})
    When executing query: MATCH (n {id: 9}) SET n:Q:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:C:P:Q {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [141] A seek finds a key and a label that are set late, in one query, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n {id: 9}) SET n:P, n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [142] A seek finds a key and a label that are set late, in two queries, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n {id: 9})
    When executing query: MATCH (n {id: 9}) SET n:P, n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [143] A seek finds a key that comes back, in one query, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:P {id: 9, name: 'Zed'}) REMOVE n.name SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [144] A seek finds a key that comes back, in two queries, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:P {id: 9, name: 'Zed'}) REMOVE n.name
    When executing query: MATCH (n {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [145] A seek finds a label that comes back, in one query, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    When executing query: CREATE (n:P {id: 9, name: 'Al'}) REMOVE n:P SET n.name = 'Zed' SET n:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [146] A seek finds a label that comes back, in two queries, with a text index
    Given an empty graph
    And having executed: CREATE TEXT INDEX FOR (n:P) ON (n.name)
    And having executed: CREATE (n:P {id: 9, name: 'Al'}) REMOVE n:P SET n.name = 'Zed'
    When executing query: MATCH (n {id: 9}) SET n:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [147] A seek finds a key that is set late, in one query, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    When executing query: CREATE (n:P {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [148] A seek finds a key that is set late, in two queries, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And having executed: CREATE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [149] A seek finds a key that is added late, in one query, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    When executing query: MERGE (n:P {id: 9}) SET n += {name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [150] A seek finds a key that is added late, in two queries, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And having executed: MERGE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n += {name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [151] A seek finds keys that are replaced late, in one query, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    When executing query: CREATE (n:P {id: 9}) SET n = {id: 9, name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [152] A seek finds keys that are replaced late, in two queries, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And having executed: CREATE (n:P {id: 9})
    When executing query: MATCH (n {id: 9}) SET n = {id: 9, name: 'Zed'} WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [153] A seek finds a label that is set late, in one query, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    When executing query: CREATE (n:C {id: 9, name: 'Zed'}) SET n:Q:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 3 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:C:P:Q {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [154] A seek finds a label that is set late, in two queries, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And having executed: CREATE (n:C {id: 9, name: 'Zed'})
    When executing query: MATCH (n {id: 9}) SET n:Q:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:C:P:Q {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [155] A seek finds a key and a label that are set late, in one query, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    When executing query: CREATE (n {id: 9}) SET n:P, n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [156] A seek finds a key and a label that are set late, in two queries, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And having executed: CREATE (n {id: 9})
    When executing query: MATCH (n {id: 9}) SET n:P, n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 1 |
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [157] A seek finds a key that comes back, in one query, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    When executing query: CREATE (n:P {id: 9, name: 'Zed'}) REMOVE n.name SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [158] A seek finds a key that comes back, in two queries, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And having executed: CREATE (n:P {id: 9, name: 'Zed'}) REMOVE n.name
    When executing query: MATCH (n {id: 9}) SET n.name = 'Zed' WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +properties | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [159] A seek finds a label that comes back, in one query, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    When executing query: CREATE (n:P {id: 9, name: 'Al'}) REMOVE n:P SET n.name = 'Zed' SET n:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |
      | +properties | 2 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [160] A seek finds a label that comes back, in two queries, with a uniqueness constraint
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE n.name IS UNIQUE
    And having executed: CREATE (n:P {id: 9, name: 'Al'}) REMOVE n:P SET n.name = 'Zed'
    When executing query: MATCH (n {id: 9}) SET n:P WITH count(*) AS c MATCH (m:P {name: 'Zed'}) WHERE m.id > 0 RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 9 |
    And the side effects should be:
      | +labels | 1 |
    When executing control query: MATCH (m:P {name: 'Zed', id: 9}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:P {id: 9, name: 'Zed'}) |
    When executing control query: MATCH (m:P) WHERE m.name >= 'A' AND m.id > 0 RETURN m.name AS name
    Then the result should be, in any order:
      | name |
      | 'Zed' |

  Scenario: [161] An index finds a relationship, or a later key, that is set late
    Given an empty graph
    And having executed: CREATE INDEX FOR ()-[r:K]-() ON (r.w)
    And the club graph
    When executing query: MATCH ()-[r:K]->(n:P {id: 4}) SET r.w = 9, r.z = 9, n.v = 9
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (a)-[:K {w: 9}]->() RETURN a.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (a)-[:K {z: 9}]->() RETURN a.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (m:P {g: 'y', v: 9}) RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |

  Scenario: [162] An index finds a relationship, or a later key, that is set late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR ()-[r:K]-() REQUIRE r.z IS UNIQUE
    And the club graph
    When executing query: MATCH ()-[r:K]->(n:P {id: 4}) SET r.w = 9, r.z = 9, n.v = 9
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (a)-[:K {w: 9}]->() RETURN a.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (a)-[:K {z: 9}]->() RETURN a.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (m:P {g: 'y', v: 9}) RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |

  Scenario: [163] An index finds a relationship, or a later key, that is set late
    Given an empty graph
    And having executed: CREATE INDEX FOR (n:P) ON (n.g, n.v)
    And the club graph
    When executing query: MATCH ()-[r:K]->(n:P {id: 4}) SET r.w = 9, r.z = 9, n.v = 9
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (a)-[:K {w: 9}]->() RETURN a.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (a)-[:K {z: 9}]->() RETURN a.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (m:P {g: 'y', v: 9}) RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |

  Scenario: [164] An index finds a relationship, or a later key, that is set late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:P) REQUIRE (n.g, n.v) IS UNIQUE
    And the club graph
    When executing query: MATCH ()-[r:K]->(n:P {id: 4}) SET r.w = 9, r.z = 9, n.v = 9
    Then the result should be empty
    And the side effects should be:
      | +properties | 3 |
    When executing control query: MATCH (a)-[:K {w: 9}]->() RETURN a.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (a)-[:K {z: 9}]->() RETURN a.id AS id
    Then the result should be, in any order:
      | id |
      | 3 |
    When executing control query: MATCH (m:P {g: 'y', v: 9}) RETURN m.id AS id
    Then the result should be, in any order:
      | id |
      | 4 |
