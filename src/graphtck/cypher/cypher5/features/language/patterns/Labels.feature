# Written by scripts/make_language.py. The next new case is [65].
Feature: Label expressions, and WHERE inside a pattern

  Scenario: [1] The labels A|B
    Given the subsets graph
    When executing query: MATCH (n:A|B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A|B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
    When executing control query: MATCH (n) WHERE n:A|B RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
    When executing control query: MATCH (n:A|B) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 6 |

  Scenario: [2] The labels A&B
    Given the subsets graph
    When executing query: MATCH (n:A&B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ab' |
      | 'abc' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A&B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ab' |
      | 'abc' |
    When executing control query: MATCH (n) WHERE n:A&B RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ab' |
      | 'abc' |
    When executing control query: MATCH (n:A&B) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |

  Scenario: [3] The labels !A
    Given the subsets graph
    When executing query: MATCH (n:!A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'b' |
      | 'bc' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:!A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:!A RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n:!A) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |

  Scenario: [4] The labels %
    Given the subsets graph
    When executing query: MATCH (n:%) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:%) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:% RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n:%) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 7 |

  Scenario: [5] The labels !%
    Given the subsets graph
    When executing query: MATCH (n:!%) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:!%) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n) WHERE n:!% RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
    When executing control query: MATCH (n:!%) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1 |

  Scenario: [6] The labels !!A
    Given the subsets graph
    When executing query: MATCH (n:!!A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:!!A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
    When executing control query: MATCH (n) WHERE n:!!A RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
    When executing control query: MATCH (n:!!A) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |

  Scenario: [7] The labels A|B|C
    Given the subsets graph
    When executing query: MATCH (n:A|B|C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A|B|C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:A|B|C RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n:A|B|C) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 7 |

  Scenario: [8] The labels A&B&C
    Given the subsets graph
    When executing query: MATCH (n:A&B&C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'abc' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A&B&C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'abc' |
    When executing control query: MATCH (n) WHERE n:A&B&C RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'abc' |
    When executing control query: MATCH (n:A&B&C) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1 |

  Scenario: [9] The labels A&!B
    Given the subsets graph
    When executing query: MATCH (n:A&!B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ac' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A&!B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ac' |
    When executing control query: MATCH (n) WHERE n:A&!B RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ac' |
    When executing control query: MATCH (n:A&!B) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |

  Scenario: [10] The labels !A&!B
    Given the subsets graph
    When executing query: MATCH (n:!A&!B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:!A&!B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:!A&!B RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'c' |
    When executing control query: MATCH (n:!A&!B) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |

  Scenario: [11] The labels !(A&B)
    Given the subsets graph
    When executing query: MATCH (n:!(A&B)) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'a' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:!(A&B)) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:!(A&B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'a' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n:!(A&B)) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 6 |

  Scenario: [12] The labels !(A|B)
    Given the subsets graph
    When executing query: MATCH (n:!(A|B)) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:!(A|B)) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:!(A|B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'c' |
    When executing control query: MATCH (n:!(A|B)) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |

  Scenario: [13] The labels !A|B
    Given the subsets graph
    When executing query: MATCH (n:!A|B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'ab' |
      | 'abc' |
      | 'b' |
      | 'bc' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:!A|B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ab' |
      | 'abc' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:!A|B RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'ab' |
      | 'abc' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n:!A|B) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 6 |

  Scenario: [14] The labels A|B&C
    Given the subsets graph
    When executing query: MATCH (n:A|B&C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'bc' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A|B&C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'bc' |
    When executing control query: MATCH (n) WHERE n:A|B&C RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'bc' |
    When executing control query: MATCH (n:A|B&C) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |

  Scenario: [15] The labels (A|B)&C
    Given the subsets graph
    When executing query: MATCH (n:(A|B)&C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'abc' |
      | 'ac' |
      | 'bc' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:(A|B)&C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'abc' |
      | 'ac' |
      | 'bc' |
    When executing control query: MATCH (n) WHERE n:(A|B)&C RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'abc' |
      | 'ac' |
      | 'bc' |
    When executing control query: MATCH (n:(A|B)&C) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |

  Scenario: [16] The labels A&B|C
    Given the subsets graph
    When executing query: MATCH (n:A&B|C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'bc' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A&B|C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:A&B|C RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n:A&B|C) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 5 |

  Scenario: [17] The labels A&!A
    Given the subsets graph
    When executing query: MATCH (n:A&!A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A&!A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n) WHERE n:A&!A RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:A&!A) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 0 |

  Scenario: [18] The labels A|!A
    Given the subsets graph
    When executing query: MATCH (n:A|!A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A|!A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:A|!A RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n:A|!A) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 8 |

  Scenario: [19] The labels A|A
    Given the subsets graph
    When executing query: MATCH (n:A|A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A|A) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
    When executing control query: MATCH (n) WHERE n:A|A RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
    When executing control query: MATCH (n:A|A) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |

  Scenario: [20] The labels %&!C
    Given the subsets graph
    When executing query: MATCH (n:%&!C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'b' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:%&!C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'b' |
    When executing control query: MATCH (n) WHERE n:%&!C RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'b' |
    When executing control query: MATCH (n:%&!C) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 3 |

  Scenario: [21] The labels A|Absent
    Given the subsets graph
    When executing query: MATCH (n:A|Absent) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A|Absent) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
    When executing control query: MATCH (n) WHERE n:A|Absent RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
    When executing control query: MATCH (n:A|Absent) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 4 |

  Scenario: [22] The labels A&Absent
    Given the subsets graph
    When executing query: MATCH (n:A&Absent) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:A&Absent) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n) WHERE n:A&Absent RETURN n.id AS id
    Then the result should be, in any order:
      | id |
    When executing control query: MATCH (n:A&Absent) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 0 |

  Scenario: [23] The labels !Absent
    Given the subsets graph
    When executing query: MATCH (n:!Absent) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})--(n:!Absent) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n) WHERE n:!Absent RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | '' |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH (n:!Absent) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 8 |

  Scenario: [24] The types !X
    Given the subsets graph
    When executing query: MATCH (a)-[:!X]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | '' | 'ac' |
      | '' | 'b' |
      | '' | 'bc' |
      | '' | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:!X]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r]->(b) WHERE r:!X RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r:!X]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 4 |

  Scenario: [25] The types %
    Given the subsets graph
    When executing query: MATCH (a)-[:%]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | '' | 'a' |
      | '' | 'ab' |
      | '' | 'ac' |
      | '' | 'b' |
      | '' | 'bc' |
      | '' | 'c' |
      | 'abc' | '' |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:%]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r]->(b) WHERE r:% RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | '' |
      | 'a' |
      | 'ab' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r:%]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 7 |

  Scenario: [26] The types !%
    Given the subsets graph
    When executing query: MATCH (a)-[:!%]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:!%]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
    When executing control query: MATCH ()-[r]->(b) WHERE r:!% RETURN b.id AS b
    Then the result should be, in any order:
      | b |
    When executing control query: MATCH ()-[r:!%]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 0 |

  Scenario: [27] The types X&Y
    Given the subsets graph
    When executing query: MATCH (a)-[:X&Y]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:X&Y]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
    When executing control query: MATCH ()-[r]->(b) WHERE r:X&Y RETURN b.id AS b
    Then the result should be, in any order:
      | b |
    When executing control query: MATCH ()-[r:X&Y]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 0 |

  Scenario: [28] The types X&X
    Given the subsets graph
    When executing query: MATCH (a)-[:X&X]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | '' | 'a' |
      | '' | 'ab' |
      | 'abc' | '' |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:X&X]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'a' |
      | 'ab' |
      | 'abc' |
    When executing control query: MATCH ()-[r]->(b) WHERE r:X&X RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | '' |
      | 'a' |
      | 'ab' |
    When executing control query: MATCH ()-[r:X&X]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 3 |

  Scenario: [29] The types X&!Y
    Given the subsets graph
    When executing query: MATCH (a)-[:X&!Y]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | '' | 'a' |
      | '' | 'ab' |
      | 'abc' | '' |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:X&!Y]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'a' |
      | 'ab' |
      | 'abc' |
    When executing control query: MATCH ()-[r]->(b) WHERE r:X&!Y RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | '' |
      | 'a' |
      | 'ab' |
    When executing control query: MATCH ()-[r:X&!Y]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 3 |

  Scenario: [30] The types !X&!Y
    Given the subsets graph
    When executing query: MATCH (a)-[:!X&!Y]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | '' | 'bc' |
      | '' | 'c' |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:!X&!Y]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r]->(b) WHERE r:!X&!Y RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r:!X&!Y]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 2 |

  Scenario: [31] The types !(X|Z)
    Given the subsets graph
    When executing query: MATCH (a)-[:!(X|Z)]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | '' | 'ac' |
      | '' | 'b' |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:!(X|Z)]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'ac' |
      | 'b' |
    When executing control query: MATCH ()-[r]->(b) WHERE r:!(X|Z) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'ac' |
      | 'b' |
    When executing control query: MATCH ()-[r:!(X|Z)]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 2 |

  Scenario: [32] The types X|!Y
    Given the subsets graph
    When executing query: MATCH (a)-[:X|!Y]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | '' | 'a' |
      | '' | 'ab' |
      | '' | 'bc' |
      | '' | 'c' |
      | 'abc' | '' |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:X|!Y]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r]->(b) WHERE r:X|!Y RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | '' |
      | 'a' |
      | 'ab' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r:X|!Y]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 5 |

  Scenario: [33] The types (X|Y)&(Y|Z)
    Given the subsets graph
    When executing query: MATCH (a)-[:(X|Y)&(Y|Z)]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | '' | 'ac' |
      | '' | 'b' |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:(X|Y)&(Y|Z)]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'ac' |
      | 'b' |
    When executing control query: MATCH ()-[r]->(b) WHERE r:(X|Y)&(Y|Z) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'ac' |
      | 'b' |
    When executing control query: MATCH ()-[r:(X|Y)&(Y|Z)]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 2 |

  Scenario: [34] The types !Absent
    Given the subsets graph
    When executing query: MATCH (a)-[:!Absent]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | '' | 'a' |
      | '' | 'ab' |
      | '' | 'ac' |
      | '' | 'b' |
      | '' | 'bc' |
      | '' | 'c' |
      | 'abc' | '' |
    And no side effects
    When executing control query: MATCH ({id: ''})-[:!Absent]-(b) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 'a' |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r]->(b) WHERE r:!Absent RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | '' |
      | 'a' |
      | 'ab' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    When executing control query: MATCH ()-[r:!Absent]->() RETURN count(r) AS c
    Then the result should be, in any order:
      | c |
      | 7 |

  Scenario: [35] A label expression elsewhere
    Given the subsets graph
    When executing query: MATCH (n IS A&!B)-[r IS X|Y]-() RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'ac' |
    And no side effects

  Scenario: [36] A label expression elsewhere
    Given the subsets graph
    When executing query: MATCH (n) WHERE n IS B|C RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ab' |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    And no side effects

  Scenario: [37] A label expression elsewhere
    Given the subsets graph
    When executing query: OPTIONAL MATCH (n:Absent)-[r]->() RETURN n:A|B AS a, n:!A AS b, n:% AS c, r:!X AS d
    Then the result should be, in any order:
      | a | b | c | d |
      | null | null | null | null |
    And no side effects

  Scenario: [38] A label expression elsewhere
    Given the subsets graph
    When executing query: MATCH (n:A|B) MATCH (n:!A|C) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'abc' |
      | 'ac' |
      | 'b' |
      | 'bc' |
    And no side effects

  Scenario: [39] A label expression elsewhere
    Given the subsets graph
    When executing query: MATCH (n:A) OPTIONAL MATCH (n:B|C)--(m:!%) RETURN n.id AS n, m.id AS m
    Then the result should be, in any order:
      | n | m |
      | 'a' | null |
      | 'ab' | '' |
      | 'abc' | '' |
      | 'ac' | '' |
    And no side effects

  Scenario: [40] A label expression elsewhere
    Given the subsets graph
    When executing query: MATCH (o {id: ''}) RETURN [(o)-[:!Z]->(n:A|C) | n.id] AS ids
    Then the result should be, in any order (ignoring element order for lists):
      | ids |
      | ['a', 'ab', 'ac'] |
    And no side effects

  Scenario: [41] A label expression elsewhere
    Given the subsets graph
    When executing query: MATCH (n) WHERE (n)-[:!X]-(:!%) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ac' |
      | 'b' |
      | 'bc' |
      | 'c' |
    And no side effects

  Scenario: [42] A label expression elsewhere
    Given the subsets graph
    When executing query: MATCH (:A&B&C)-[:!Y]->{2}(n:!B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'a' |
      | 'c' |
    And no side effects

  Scenario: [43] A label expression elsewhere
    Given the subsets graph
    When executing query: CREATE (n:A&D) RETURN n
    Then the result should be, in any order:
      | n |
      | (:A:D) |
    And the side effects should be:
      | +nodes | 1 |
      | +labels | 1 |

  Scenario: [44] A label expression elsewhere
    Given the subsets graph
    When executing query: MERGE (n:A&B) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 'ab' |
      | 'abc' |
    And no side effects

  Scenario: [45] A label expression elsewhere
    Given the subsets graph
    When executing query: MATCH (n:C&!A) SET n IS A REMOVE n IS C RETURN n
    Then the result should be, in any order:
      | n |
      | (:A {id: 'c'}) |
      | (:A:B {id: 'bc'}) |
    And no side effects

  Scenario: [46] A label expression elsewhere
    Given the subsets graph
    When executing query: CREATE (:A|B)
    Then a SyntaxError should be raised at any time: InvalidLabelExpression

  Scenario: [47] A label expression elsewhere
    Given the subsets graph
    When executing query: MERGE (:!A)
    Then a SyntaxError should be raised at any time: InvalidLabelExpression

  Scenario: [48] A label expression elsewhere
    Given the subsets graph
    When executing query: MATCH (n:A:B|C) RETURN n
    Then a SyntaxError should be raised at any time: UnexpectedSyntax

  Scenario: [49] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (n:P WHERE n.v > 1) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
      | 3 |
      | 5 |
    And no side effects

  Scenario: [50] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (n WHERE n.v <> 2) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 1 |
      | 5 |
    And no side effects

  Scenario: [51] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (n:P {g: 'x'} WHERE n.v > 1 OR n.id = 3) RETURN n.id AS id
    Then the result should be, in any order:
      | id |
      | 2 |
    And no side effects

  Scenario: [52] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a)-[r WHERE r.w > 2]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 6 |
      | 2 | 3 |
      | 4 | 4 |
    And no side effects

  Scenario: [53] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a WHERE a.g = 'x')-[r:K WHERE r.w > 1]-(b WHERE b.g = 'y') RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [54] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a WHERE a.v < b.v)-[:K]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 2 |
      | 1 | 3 |
    And no side effects

  Scenario: [55] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a)-[r:K WHERE r.w = b.v]->(b WHERE b.id > a.id) WHERE b:Q RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 3 |
    And no side effects

  Scenario: [56] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a:P WHERE a.v = 2), (b WHERE b.v = a.v AND b <> a) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 2 | 3 |
      | 2 | 7 |
      | 3 | 2 |
      | 3 | 7 |
    And no side effects

  Scenario: [57] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a:P) MATCH (a WHERE a.v = 2)-[:K]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 2 | 3 |
      | 3 | 1 |
      | 3 | 4 |
    And no side effects

  Scenario: [58] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a WHERE a.v = 2)-[r:K WHERE r.w > 1]->(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | null |
      | 2 | 3 |
      | 3 | null |
      | 4 | null |
      | 5 | null |
    And no side effects

  Scenario: [59] WHERE inside a node or a relationship
    Given the club graph
    When executing query: UNWIND [true, false, null] AS k MATCH (:C WHERE k) RETURN k, count(*) AS c
    Then the result should be, in any order:
      | k | c |
      | true | 2 |
    And no side effects

  Scenario: [60] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a WHERE a.id = 2)-[:K*1..2]->(b WHERE b.v IS NOT NULL) RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [61] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a:P) RETURN a.id AS a, [(a)-[r:K WHERE r.w > 1]->(b WHERE b:Q) | b.id] AS ids
    Then the result should be, in any order (ignoring element order for lists):
      | a | ids |
      | 1 | [3] |
      | 2 | [3] |
      | 3 | [] |
      | 4 | [] |
      | 5 | [] |
    And no side effects

  Scenario: [62] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH (a:P) WHERE EXISTS { (a)-[r WHERE r.w = 1]->(b WHERE b:P) } RETURN a.id AS a
    Then the result should be, in any order:
      | a |
      | 1 |
      | 3 |
    And no side effects

  Scenario: [63] WHERE inside a node or a relationship
    Given the club graph
    When executing query: CREATE (n WHERE n.k = 1)
    Then a SyntaxError should be raised at any time: InvalidClauseComposition

  Scenario: [64] WHERE inside a node or a relationship
    Given the club graph
    When executing query: MATCH ()-[r*1..2 WHERE r.w = 1]->() RETURN r
    Then a SyntaxError should be raised at any time: InvalidRelationshipPattern
