# Written by scripts/make_language.py. The next new case is [109].
Feature: Uniqueness constraints

  Scenario: [1] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {k: 1, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [2] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: CREATE (:B:A {k: 1.0, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [3] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: UNWIND [7, 8, 7] AS k CREATE (:A {k: k, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [4] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {k: [1, 2], j: 1}), (:A {k: [1, 2], j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [5] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {id: 2}) SET n.k = 1
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [6] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {id: 3}) SET n += {k: 2}
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [7] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {id: 3}) SET n = {k: 2, j: 1}
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [8] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:B) SET n:A
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [9] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MERGE (:A {k: 1, j: 1, other: true})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [10] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MERGE (n:A {id: 9}) ON CREATE SET n.k = 1, n.j = 1
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [11] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MERGE (:A {k: 2, j: 1})-[:R]->(:B)
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [12] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: FOREACH (k IN ['x', 'x'] | CREATE (:A {k: k, j: 1}))
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [13] A constraint made first refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: UNWIND [7, 1] AS k CALL { WITH k CREATE (:A {k: k, j: 1}) }
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [14] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE (:A {k: 1, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [15] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE (:B:A {k: 1.0, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [16] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: UNWIND [7, 8, 7] AS k CREATE (:A {k: k, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [17] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE (:A {k: [1, 2], j: 1}), (:A {k: [1, 2], j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [18] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MATCH (n:A {id: 2}) SET n.k = 1
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [19] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MATCH (n:A {id: 3}) SET n += {k: 2}
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [20] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MATCH (n:A {id: 3}) SET n = {k: 2, j: 1}
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [21] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MATCH (n:B) SET n:A
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [22] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MERGE (:A {k: 1, j: 1, other: true})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [23] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MERGE (n:A {id: 9}) ON CREATE SET n.k = 1, n.j = 1
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [24] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MERGE (:A {k: 2, j: 1})-[:R]->(:B)
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [25] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: FOREACH (k IN ['x', 'x'] | CREATE (:A {k: k, j: 1}))
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [26] A constraint made last refuses a second holder, and the query changes nothing
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: UNWIND [7, 1] AS k CALL { WITH k CREATE (:A {k: k, j: 1}) }
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [27] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {k: 1, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [28] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: CREATE (:B:A {k: 1.0, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [29] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: UNWIND [7, 8, 7] AS k CREATE (:A {k: k, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [30] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {k: [1, 2], j: 1}), (:A {k: [1, 2], j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [31] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {id: 2}) SET n.k = 1
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [32] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {id: 3}) SET n += {k: 2}
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [33] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {id: 3}) SET n = {k: 2, j: 1}
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [34] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:B) SET n:A
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [35] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MERGE (:A {k: 1, j: 1, other: true})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [36] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MERGE (n:A {id: 9}) ON CREATE SET n.k = 1, n.j = 1
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [37] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MERGE (:A {k: 2, j: 1})-[:R]->(:B)
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [38] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: FOREACH (k IN ['x', 'x'] | CREATE (:A {k: k, j: 1}))
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [39] A constraint on two keys refuses a second holder, and the query changes nothing
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: UNWIND [7, 1] AS k CALL { WITH k CREATE (:A {k: k, j: 1}) }
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [40] A constraint made first allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {k: 3, j: 1}), (:A {k: '1', j: 1}), (:A {k: [1], j: 1}), (:A {k: true, j: 1}), (:A {k: 1.5, j: 1}), (:A {k: 'a', j: 1}), (:A {k: 'A', j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 7 |
      | +properties | 14 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1, k: '1'}) |
      | (:A {j: 1, k: 'A'}) |
      | (:A {j: 1, k: 'a'}) |
      | (:A {j: 1, k: 1.5}) |
      | (:A {j: 1, k: 3}) |
      | (:A {j: 1, k: [1]}) |
      | (:A {j: 1, k: true}) |

  Scenario: [41] A constraint made first allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {j: 1}), (:A {k: null, j: 1}), (:B {k: 1, j: 1}), ({k: 1, j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +properties | 6 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1}) |
      | (:A {j: 1}) |

  Scenario: [42] A constraint made first allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A) SET n.k = n.k, n:A
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |

  Scenario: [43] A constraint made first allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {k: 1}) DETACH DELETE n CREATE (:A {k: 1, j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 1 |
      | -relationships | 2 |
      | +properties | 2 |
      | -properties | 6 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1, k: 1}) |

  Scenario: [44] A constraint made first allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {k: 1}) SET n.k = 9 CREATE (:A {k: 1, j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 3 |
      | -properties | 1 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 9}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1, k: 1}) |

  Scenario: [45] A constraint made first allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {k: 1}), (m:B) REMOVE n:A SET m:A
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A:B {id: 4, j: 1, k: 1}) |

  Scenario: [46] A constraint made first allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {k: 1}), (m:A {k: 2}) REMOVE n.k SET m.k = 1 SET n.k = 2
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 2}) |
      | (:A {id: 2, j: 1, k: 1}) |
      | (:A {id: 3, j: 1}) |

  Scenario: [47] A constraint made first allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: UNWIND [1, 1.0, 7, 7] AS k MERGE (n:A {k: k, j: 1}) ON CREATE SET n.c = 1 ON MATCH SET n.c = coalesce(n.c, 10) + 1
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {c: 12, id: 1, j: 1, k: 1}) |
      | (:A {c: 2, j: 1, k: 7}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |

  Scenario: [48] A constraint made last allows what leaves one holder
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE (:A {k: 3, j: 1}), (:A {k: '1', j: 1}), (:A {k: [1], j: 1}), (:A {k: true, j: 1}), (:A {k: 1.5, j: 1}), (:A {k: 'a', j: 1}), (:A {k: 'A', j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 7 |
      | +properties | 14 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1, k: '1'}) |
      | (:A {j: 1, k: 'A'}) |
      | (:A {j: 1, k: 'a'}) |
      | (:A {j: 1, k: 1.5}) |
      | (:A {j: 1, k: 3}) |
      | (:A {j: 1, k: [1]}) |
      | (:A {j: 1, k: true}) |

  Scenario: [49] A constraint made last allows what leaves one holder
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: CREATE (:A {j: 1}), (:A {k: null, j: 1}), (:B {k: 1, j: 1}), ({k: 1, j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +properties | 6 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1}) |
      | (:A {j: 1}) |

  Scenario: [50] A constraint made last allows what leaves one holder
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MATCH (n:A) SET n.k = n.k, n:A
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |

  Scenario: [51] A constraint made last allows what leaves one holder
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MATCH (n:A {k: 1}) DETACH DELETE n CREATE (:A {k: 1, j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 1 |
      | -relationships | 2 |
      | +properties | 2 |
      | -properties | 6 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1, k: 1}) |

  Scenario: [52] A constraint made last allows what leaves one holder
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MATCH (n:A {k: 1}) SET n.k = 9 CREATE (:A {k: 1, j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 3 |
      | -properties | 1 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 9}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1, k: 1}) |

  Scenario: [53] A constraint made last allows what leaves one holder
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MATCH (n:A {k: 1}), (m:B) REMOVE n:A SET m:A
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A:B {id: 4, j: 1, k: 1}) |

  Scenario: [54] A constraint made last allows what leaves one holder
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: MATCH (n:A {k: 1}), (m:A {k: 2}) REMOVE n.k SET m.k = 1 SET n.k = 2
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 2}) |
      | (:A {id: 2, j: 1, k: 1}) |
      | (:A {id: 3, j: 1}) |

  Scenario: [55] A constraint made last allows what leaves one holder
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    When executing query: UNWIND [1, 1.0, 7, 7] AS k MERGE (n:A {k: k, j: 1}) ON CREATE SET n.c = 1 ON MATCH SET n.c = coalesce(n.c, 10) + 1
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {c: 12, id: 1, j: 1, k: 1}) |
      | (:A {c: 2, j: 1, k: 7}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |

  Scenario: [56] A constraint on two keys allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {k: 3, j: 1}), (:A {k: '1', j: 1}), (:A {k: [1], j: 1}), (:A {k: true, j: 1}), (:A {k: 1.5, j: 1}), (:A {k: 'a', j: 1}), (:A {k: 'A', j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 7 |
      | +properties | 14 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1, k: '1'}) |
      | (:A {j: 1, k: 'A'}) |
      | (:A {j: 1, k: 'a'}) |
      | (:A {j: 1, k: 1.5}) |
      | (:A {j: 1, k: 3}) |
      | (:A {j: 1, k: [1]}) |
      | (:A {j: 1, k: true}) |

  Scenario: [57] A constraint on two keys allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {j: 1}), (:A {k: null, j: 1}), (:B {k: 1, j: 1}), ({k: 1, j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 4 |
      | +properties | 6 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1}) |
      | (:A {j: 1}) |

  Scenario: [58] A constraint on two keys allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A) SET n.k = n.k, n:A
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |

  Scenario: [59] A constraint on two keys allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {k: 1}) DETACH DELETE n CREATE (:A {k: 1, j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | -nodes | 1 |
      | -relationships | 2 |
      | +properties | 2 |
      | -properties | 6 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1, k: 1}) |

  Scenario: [60] A constraint on two keys allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {k: 1}) SET n.k = 9 CREATE (:A {k: 1, j: 1})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 3 |
      | -properties | 1 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 9}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A {j: 1, k: 1}) |

  Scenario: [61] A constraint on two keys allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {k: 1}), (m:B) REMOVE n:A SET m:A
    Then the result should be empty
    And no side effects
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |
      | (:A:B {id: 4, j: 1, k: 1}) |

  Scenario: [62] A constraint on two keys allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {k: 1}), (m:A {k: 2}) REMOVE n.k SET m.k = 1 SET n.k = 2
    Then the result should be empty
    And the side effects should be:
      | +properties | 2 |
      | -properties | 2 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 2}) |
      | (:A {id: 2, j: 1, k: 1}) |
      | (:A {id: 3, j: 1}) |

  Scenario: [63] A constraint on two keys allows what leaves one holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: UNWIND [1, 1.0, 7, 7] AS k MERGE (n:A {k: k, j: 1}) ON CREATE SET n.c = 1 ON MATCH SET n.c = coalesce(n.c, 10) + 1
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
    When executing control query: MATCH (n:A) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {c: 12, id: 1, j: 1, k: 1}) |
      | (:A {c: 2, j: 1, k: 7}) |
      | (:A {id: 2, j: 1, k: 2}) |
      | (:A {id: 3, j: 1}) |

  Scenario: [64] A value is free again once its holder has let it go
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:A {k: 1}) DETACH DELETE n
    When executing query: CREATE (n:A {k: 1}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [65] A value is free again once its holder has let it go
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:A {k: 1}) SET n.k = 9
    When executing query: CREATE (n:A {k: 1}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [66] A value is free again once its holder has let it go
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:A {k: 1}) REMOVE n.k
    When executing query: CREATE (n:A {k: 1}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [67] A value is free again once its holder has let it go
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:A {k: 1}) REMOVE n:A
    When executing query: CREATE (n:A {k: 1}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [68] A value is free again once its holder has let it go
    Given an empty graph
    And having executed: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: DROP CONSTRAINT tck_c
    When executing query: CREATE (n:A {k: 1}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {k: 1}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 1 |

  Scenario: [69] A value is taken once a change has given it a holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:A {k: 1}) SET n.k = 9
    When executing query: CREATE (:A {k: 9})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [70] A value is taken once a change has given it a holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:B) SET n.k = 9, n:A
    When executing query: CREATE (:A {k: 9})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [71] A value is taken once a change has given it a holder
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MERGE (:A {k: 9})
    When executing query: CREATE (:A {k: 9})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [72] A constraint on two keys holds for the pair
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {k: 1, j: 2}), (:A {k: 1}), (:A {k: 1}), (:A {k: 'a', j: 'bc'}), (:A {k: 'ab', j: 'c'})
    Then the result should be empty
    And the side effects should be:
      | +nodes | 5 |
      | +properties | 8 |

  Scenario: [73] A constraint on two keys holds for the pair
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    When executing query: MERGE (n:A {k: 1, j: 2}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {j: 2, k: 1}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 2 |

  Scenario: [74] Each of two constraints holds
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.id IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {id: 1, k: 9})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [75] Each of two constraints holds
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.id IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A {id: 9, k: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [76] Each of two constraints holds
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.id IS UNIQUE
    And the holders graph
    When executing query: MERGE (n:A {id: 1, k: 1}) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 1, j: 1, k: 1}) |
    And no side effects

  Scenario: [77] A constraint on relationships
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR ()-[r:R]-() REQUIRE r.k IS UNIQUE
    And the holders graph
    When executing query: CREATE ()-[:R {k: 1}]->()
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [78] A constraint on relationships
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR ()-[r:R]-() REQUIRE r.k IS UNIQUE
    And the holders graph
    When executing query: MATCH ()-[r:R {k: 2}]->() SET r.k = 1.0
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [79] A constraint on relationships
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR ()-[r:R]-() REQUIRE r.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (a {id: 1}), (b {id: 2}) MERGE (b)-[:R {k: 1}]->(a)
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [80] A constraint on relationships
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR ()-[r:R]-() REQUIRE r.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (a {id: 1}), (b {id: 2}) MERGE (a)-[r:R {k: 1}]->(b) RETURN r
    Then the result should be, in any order:
      | r |
      | [:R {j: 1, k: 1}] |
    And no side effects

  Scenario: [81] A constraint on relationships
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR ()-[r:R]-() REQUIRE r.k IS UNIQUE
    And the holders graph
    When executing query: CREATE (a:R {k: 1})-[:S {k: 1}]->(a), (a)-[:R]->(a), (a)-[:R {k: 3}]->(a)
    Then the result should be empty
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 3 |
      | +labels | 1 |
      | +properties | 3 |

  Scenario: [82] A constraint on relationships
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR ()-[r:R]-() REQUIRE r.k IS UNIQUE
    And the holders graph
    When executing query: MATCH (a {id: 1}) DETACH DELETE a CREATE ()-[:R {k: 1}]->()
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | -nodes | 1 |
      | +relationships | 1 |
      | -relationships | 2 |
      | +properties | 1 |
      | -properties | 6 |

  Scenario: [83] A constraint that the data breaks is not made
    Given the holders graph
    When executing query: CREATE CONSTRAINT tck_c FOR (n:A) REQUIRE n.j IS UNIQUE
    Then a SchemaError should be raised at any time: ConstraintCreationFailed
    When executing control query: SHOW CONSTRAINTS YIELD name WHERE name = 'tck_c'
    Then the result should be, in any order:
      | name |

  Scenario: [84] A constraint that the data breaks is not made
    Given the holders graph
    When executing query: CREATE CONSTRAINT tck_c FOR ()-[r:R]-() REQUIRE r.j IS UNIQUE
    Then a SchemaError should be raised at any time: ConstraintCreationFailed
    When executing control query: SHOW CONSTRAINTS YIELD name WHERE name = 'tck_c'
    Then the result should be, in any order:
      | name |

  Scenario: [85] A batch that breaks a constraint is undone alone
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    When executing query: UNWIND [7, 1, 7, 8] AS k CALL (k) { CREATE (:A {k: k}) } IN TRANSACTIONS OF 2 ROWS ON ERROR CONTINUE
    Then the result should be empty
    And the side effects should be:
      | +nodes | 2 |
      | +properties | 2 |
    When executing control query: MATCH (n:A) WHERE n.k > 0 RETURN n.k AS k
    Then the result should be, in any order:
      | k |
      | 1 |
      | 2 |
      | 7 |
      | 8 |

  Scenario: [86] A constraint made first guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:A {id: 3}) SET n.k = 9
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [87] A constraint made first guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:A {id: 3}) SET n += {k: 9}
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [88] A constraint made first guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: CREATE (n:A {k: 9}) SET n.j = 1
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [89] A constraint made first guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: CREATE (n:B {k: 9, j: 1}) SET n:A
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [90] A constraint made first guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: MERGE (n:A {id: 9}) ON CREATE SET n = {k: 9, j: 1}
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [91] A constraint made first guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And the holders graph
    And having executed: CREATE (n:A:B {k: 9, j: 1}) REMOVE n:B
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [92] A constraint made last guards a value that came late
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: MATCH (n:A {id: 3}) SET n.k = 9
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [93] A constraint made last guards a value that came late
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: MATCH (n:A {id: 3}) SET n += {k: 9}
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [94] A constraint made last guards a value that came late
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: CREATE (n:A {k: 9}) SET n.j = 1
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [95] A constraint made last guards a value that came late
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: CREATE (n:B {k: 9, j: 1}) SET n:A
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [96] A constraint made last guards a value that came late
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: MERGE (n:A {id: 9}) ON CREATE SET n = {k: 9, j: 1}
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [97] A constraint made last guards a value that came late
    Given the holders graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    And having executed: CREATE (n:A:B {k: 9, j: 1}) REMOVE n:B
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [98] A constraint on two keys guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:A {id: 3}) SET n.k = 9
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [99] A constraint on two keys guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    And having executed: MATCH (n:A {id: 3}) SET n += {k: 9}
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [100] A constraint on two keys guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    And having executed: CREATE (n:A {k: 9}) SET n.j = 1
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [101] A constraint on two keys guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    And having executed: CREATE (n:B {k: 9, j: 1}) SET n:A
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [102] A constraint on two keys guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    And having executed: MERGE (n:A {id: 9}) ON CREATE SET n = {k: 9, j: 1}
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [103] A constraint on two keys guards a value that came late
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE
    And the holders graph
    And having executed: CREATE (n:A:B {k: 9, j: 1}) REMOVE n:B
    When executing query: CREATE (:A {k: 9, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [104] A constraint holds for a later key, and for each label of a node
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.j, n.k) IS UNIQUE
    And having executed: CREATE CONSTRAINT FOR (n:B) REQUIRE n.id IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {id: 2}) SET n.k = 1
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [105] A constraint holds for a later key, and for each label of a node
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.j, n.k) IS UNIQUE
    And having executed: CREATE CONSTRAINT FOR (n:B) REQUIRE n.id IS UNIQUE
    And the holders graph
    When executing query: CREATE (:A:B {id: 4, k: 9, j: 9})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [106] A constraint holds for a later key, and for each label of a node
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.j, n.k) IS UNIQUE
    And having executed: CREATE CONSTRAINT FOR (n:B) REQUIRE n.id IS UNIQUE
    And the holders graph
    When executing query: CREATE (:B:C:A {id: 9, k: 1, j: 1})
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [107] A constraint holds for a later key, and for each label of a node
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.j, n.k) IS UNIQUE
    And having executed: CREATE CONSTRAINT FOR (n:B) REQUIRE n.id IS UNIQUE
    And the holders graph
    When executing query: CREATE (n {id: 4}) SET n:A:B
    Then a ConstraintValidationFailed should be raised at any time: UniquenessViolation

  Scenario: [108] A constraint holds for a later key, and for each label of a node
    Given an empty graph
    And having executed: CREATE CONSTRAINT FOR (n:A) REQUIRE (n.j, n.k) IS UNIQUE
    And having executed: CREATE CONSTRAINT FOR (n:B) REQUIRE n.id IS UNIQUE
    And the holders graph
    When executing query: MATCH (n:A {id: 2}) SET n.k = 9 CREATE (m:A:B {id: 2, k: 2, j: 1}) RETURN m
    Then the result should be, in any order:
      | m |
      | (:A:B {id: 2, j: 1, k: 2}) |
    And the side effects should be:
      | +nodes | 1 |
      | +properties | 4 |
      | -properties | 1 |
