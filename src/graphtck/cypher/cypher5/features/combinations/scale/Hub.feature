# Written by scripts/make_combinations.py. The next new case is [31].
Feature: A node with many relationships

  Scenario: [1] From a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})-[r]->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 78 | 39 | 1566 |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[r:U]->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 19 | 19 | 399 |
    When executing control query: MATCH (a {k: 1})-[r:T|U]->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 65 | 39 | 1319 |
    When executing control query: MATCH (a {k: 1})-[r:V|Absent|T]->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 59 | 39 | 1167 |
    When executing control query: MATCH (a {k: 1})-[r {w: 1}]->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 23 | 14 | 466 |
    When executing control query: MATCH (a {k: 1})-[r:U|V {w: 2}]->(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 18 | 12 | 378 |

  Scenario: [2] From a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})-[r]->(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 40 | 20 | 833 |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[r:U]->(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 10 | 10 | 210 |
    When executing control query: MATCH (a {k: 1})-[r:T|U]->(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 34 | 20 | 710 |
    When executing control query: MATCH (a {k: 1})-[r:V|Absent|T]->(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 30 | 20 | 623 |
    When executing control query: MATCH (a {k: 1})-[r {w: 1}]->(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 13 | 7 | 267 |
    When executing control query: MATCH (a {k: 1})-[r:U|V {w: 2}]->(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 9 | 6 | 180 |

  Scenario: [3] From a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})<-[r]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 53 | 39 | 1041 |
    And no side effects
    When executing control query: MATCH (a {k: 1})<-[r:U]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 38 | 38 | 779 |
    When executing control query: MATCH (a {k: 1})<-[r:T|U]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 52 | 39 | 1040 |
    When executing control query: MATCH (a {k: 1})<-[r:V|Absent|T]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 15 | 14 | 262 |
    When executing control query: MATCH (a {k: 1})<-[r {w: 1}]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 14 | 14 | 274 |
    When executing control query: MATCH (a {k: 1})<-[r:U|V {w: 2}]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 12 | 12 | 246 |

  Scenario: [4] From a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})<-[r]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 27 | 20 | 559 |
    And no side effects
    When executing control query: MATCH (a {k: 1})<-[r:U]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 20 | 20 | 410 |
    When executing control query: MATCH (a {k: 1})<-[r:T|U]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 27 | 20 | 559 |
    When executing control query: MATCH (a {k: 1})<-[r:V|Absent|T]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 7 | 7 | 149 |
    When executing control query: MATCH (a {k: 1})<-[r {w: 1}]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 7 | 7 | 138 |
    When executing control query: MATCH (a {k: 1})<-[r:U|V {w: 2}]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 6 | 6 | 123 |

  Scenario: [5] From a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})-[r]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 129 | 39 | 2605 |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[r:U]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 57 | 38 | 1178 |
    When executing control query: MATCH (a {k: 1})-[r:T|U]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 116 | 39 | 2358 |
    When executing control query: MATCH (a {k: 1})-[r:V|Absent|T]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 72 | 39 | 1427 |
    When executing control query: MATCH (a {k: 1})-[r {w: 1}]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 36 | 14 | 739 |
    When executing control query: MATCH (a {k: 1})-[r:U|V {w: 2}]-(b) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 30 | 12 | 624 |

  Scenario: [6] From a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})-[r]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 67 | 20 | 1392 |
    And no side effects
    When executing control query: MATCH (a {k: 1})-[r:U]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 30 | 20 | 620 |
    When executing control query: MATCH (a {k: 1})-[r:T|U]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 61 | 20 | 1269 |
    When executing control query: MATCH (a {k: 1})-[r:V|Absent|T]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 37 | 20 | 772 |
    When executing control query: MATCH (a {k: 1})-[r {w: 1}]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 20 | 7 | 405 |
    When executing control query: MATCH (a {k: 1})-[r:U|V {w: 2}]-(b:B) RETURN count(*), count(DISTINCT b), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(DISTINCT b) | sum(b.k) |
      | 15 | 6 | 303 |

  Scenario: [7] Between a hub and a bound node
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 78 | 78 | 1566 |
    And no side effects
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r:U]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 19 | 19 | 399 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r:T|U]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 65 | 65 | 1319 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r:V|Absent|T]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 59 | 59 | 1167 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r {w: 1}]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 23 | 23 | 466 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r:U|V {w: 2}]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 18 | 18 | 378 |

  Scenario: [8] Between a hub and a bound node
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)<-[r]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 53 | 53 | 1041 |
    And no side effects
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)<-[r:U]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 38 | 38 | 779 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)<-[r:T|U]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 52 | 52 | 1040 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)<-[r:V|Absent|T]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 15 | 15 | 262 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)<-[r {w: 1}]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 14 | 14 | 274 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)<-[r:U|V {w: 2}]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 12 | 12 | 246 |

  Scenario: [9] Between a hub and a bound node
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 129 | 129 | 2605 |
    And no side effects
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r:U]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 57 | 57 | 1178 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r:T|U]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 116 | 116 | 2358 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r:V|Absent|T]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 72 | 72 | 1427 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r {w: 1}]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 36 | 36 | 739 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b MATCH (a)-[r:U|V {w: 2}]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 30 | 30 | 624 |

  Scenario: [10] Between a hub and a bound node
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 79 | 78 | 1606 |
    And no side effects
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r:U]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 40 | 19 | 820 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r:T|U]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 66 | 65 | 1359 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r:V|Absent|T]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 60 | 59 | 1207 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r {w: 1}]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 49 | 23 | 1012 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r:U|V {w: 2}]->(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 46 | 18 | 952 |

  Scenario: [11] Between a hub and a bound node
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)<-[r]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 54 | 53 | 1081 |
    And no side effects
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)<-[r:U]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 40 | 38 | 820 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)<-[r:T|U]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 53 | 52 | 1080 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)<-[r:V|Absent|T]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 41 | 15 | 821 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)<-[r {w: 1}]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 40 | 14 | 820 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)<-[r:U|V {w: 2}]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 40 | 12 | 820 |

  Scenario: [12] Between a hub and a bound node
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 130 | 129 | 2645 |
    And no side effects
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r:U]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 59 | 57 | 1219 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r:T|U]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 117 | 116 | 2398 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r:V|Absent|T]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 73 | 72 | 1467 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r {w: 1}]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 62 | 36 | 1285 |
    When executing control query: MATCH (a {k: 1}), (b) WITH a, b OPTIONAL MATCH (a)-[r:U|V {w: 2}]-(b) RETURN count(*), count(r), sum(b.k)
    Then the result should be, in any order:
      | count(*) | count(r) | sum(b.k) |
      | 58 | 30 | 1198 |

  Scenario: [13] The degree of a hub
    Given the star graph
    When executing query: MATCH (a {k: 1}) RETURN size([(a)-[r]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 78 |
    And no side effects
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r:U]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 19 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r:T|U]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 65 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r:V|Absent|T]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 59 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r {w: 1}]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 23 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r:U|V {w: 2}]->() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 18 |

  Scenario: [14] The degree of a hub
    Given the star graph
    When executing query: MATCH (a {k: 1}) RETURN size([(a)<-[r]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 53 |
    And no side effects
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)<-[r:U]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 38 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)<-[r:T|U]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 52 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)<-[r:V|Absent|T]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 15 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)<-[r {w: 1}]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 14 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)<-[r:U|V {w: 2}]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 12 |

  Scenario: [15] The degree of a hub
    Given the star graph
    When executing query: MATCH (a {k: 1}) RETURN size([(a)-[r]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 129 |
    And no side effects
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r:U]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 57 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r:T|U]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 116 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r:V|Absent|T]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 72 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r {w: 1}]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 36 |
    When executing control query: MATCH (a {k: 1}) RETURN size([(a)-[r:U|V {w: 2}]-() | 1]) AS d
    Then the result should be, in any order (ignoring element order for lists):
      | d |
      | 30 |

  Scenario: [16] Whether a hub has a neighbour
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b) WHERE (a)-[:V|U]->(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 26 | 514 |
    And no side effects
    When executing control query: MATCH (a {k: 1}), (b) WHERE NOT (a)-[:V|U]->(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 14 | 306 |

  Scenario: [17] Whether a hub has a neighbour
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b) WHERE (a)<-[:T]-(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 14 | 261 |
    And no side effects
    When executing control query: MATCH (a {k: 1}), (b) WHERE NOT (a)<-[:T]-(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 26 | 559 |

  Scenario: [18] Whether a hub has a neighbour
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b) WHERE (a)-[:V {w: 2}]-(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 12 | 246 |
    And no side effects
    When executing control query: MATCH (a {k: 1}), (b) WHERE NOT (a)-[:V {w: 2}]-(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 28 | 574 |

  Scenario: [19] Through a hub
    Given the star graph
    When executing query: MATCH ({k: 5})-[*2]->(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 156 | 3132 |
    And no side effects

  Scenario: [20] Through a hub
    Given the star graph
    When executing query: MATCH ({k: 5})-[:T|U*2]-(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 575 | 11765 |
    And no side effects

  Scenario: [21] Through a hub
    Given the star graph
    When executing query: MATCH ({k: 5})<-[:V|T*1..2]-(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 32 | 526 |
    And no side effects

  Scenario: [22] Through a hub
    Given the star graph
    When executing query: MATCH ({k: 5})-[:U]-()-[:V|U]-(b) RETURN count(*), sum(b.k)
    Then the result should be, in any order:
      | count(*) | sum(b.k) |
      | 138 | 2840 |
    And no side effects

  Scenario: [23] A write at a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})-[r:U]->() DELETE r WITH DISTINCT a MATCH (a)-[q]-() RETURN type(q), count(*), sum(q.w)
    Then the result should be, in any order:
      | type(q) | count(*) | sum(q.w) |
      | 'T' | 59 | 131 |
      | 'U' | 38 | 76 |
      | 'V' | 13 | 24 |
    And the side effects should be:
      | -relationships | 19 |
      | -properties | 19 |

  Scenario: [24] A write at a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})-[r {w: 1}]-() DELETE r WITH DISTINCT a MATCH (a)-[q]-() RETURN type(q), count(*), sum(q.w)
    Then the result should be, in any order:
      | type(q) | count(*) | sum(q.w) |
      | 'T' | 43 | 115 |
      | 'U' | 37 | 93 |
      | 'V' | 13 | 24 |
    And the side effects should be:
      | -relationships | 36 |
      | -properties | 36 |

  Scenario: [25] A write at a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})<-[r:T]-() SET r.w = 9 WITH DISTINCT a MATCH (a)-[q]-() RETURN type(q), count(*), sum(q.w)
    Then the result should be, in any order:
      | type(q) | count(*) | sum(q.w) |
      | 'T' | 59 | 217 |
      | 'U' | 57 | 113 |
      | 'V' | 13 | 24 |
    And the side effects should be:
      | +properties | 14 |
      | -properties | 14 |

  Scenario: [26] A write at a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})-[:V]->(b:B) DETACH DELETE b WITH DISTINCT a MATCH (a)-[q]-() RETURN type(q), count(*), sum(q.w)
    Then the result should be, in any order:
      | type(q) | count(*) | sum(q.w) |
      | 'T' | 52 | 117 |
      | 'U' | 48 | 95 |
      | 'V' | 7 | 12 |
    And the side effects should be:
      | -nodes | 6 |
      | -relationships | 22 |
      | -properties | 34 |

  Scenario: [27] A write at a hub
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b:B) MERGE (a)-[:V]->(b) WITH DISTINCT a MATCH (a)-[q]-() RETURN type(q), count(*), sum(q.w)
    Then the result should be, in any order:
      | type(q) | count(*) | sum(q.w) |
      | 'T' | 59 | 131 |
      | 'U' | 57 | 113 |
      | 'V' | 27 | 24 |
    And the side effects should be:
      | +relationships | 14 |

  Scenario: [28] A write at a hub
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b:B) MERGE (a)-[:T {w: 1}]-(b) WITH DISTINCT a MATCH (a)-[q]-() RETURN type(q), count(*), sum(q.w)
    Then the result should be, in any order:
      | type(q) | count(*) | sum(q.w) |
      | 'T' | 72 | 144 |
      | 'U' | 57 | 113 |
      | 'V' | 13 | 24 |
    And the side effects should be:
      | +relationships | 13 |
      | +properties | 13 |

  Scenario: [29] A write at a hub
    Given the star graph
    When executing query: MATCH (a {k: 1})-[:V]->(b) CREATE (b)-[:W]->(a) WITH DISTINCT a MATCH (a)-[q]-() RETURN type(q), count(*), sum(q.w)
    Then the result should be, in any order:
      | type(q) | count(*) | sum(q.w) |
      | 'T' | 59 | 131 |
      | 'U' | 57 | 113 |
      | 'V' | 13 | 24 |
      | 'W' | 13 | 0 |
    And the side effects should be:
      | +relationships | 13 |

  Scenario: [30] A write at a hub
    Given the star graph
    When executing query: MATCH (a {k: 1}), (b:B) MERGE (a)<-[:V]-(b) WITH DISTINCT a MATCH (a)-[q]-() RETURN type(q), count(*), sum(q.w)
    Then the result should be, in any order:
      | type(q) | count(*) | sum(q.w) |
      | 'T' | 59 | 131 |
      | 'U' | 57 | 113 |
      | 'V' | 33 | 24 |
    And the side effects should be:
      | +relationships | 20 |
