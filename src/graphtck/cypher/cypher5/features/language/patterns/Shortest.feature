# Written by scripts/make_language.py. The next new case is [84].
Feature: shortestPath and allShortestPaths

  Scenario: [1] shortestPath from one node to each other, by -[*]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[*]->(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 2 |
      | 7 | 1 |
    And no side effects

  Scenario: [2] shortestPath from one node to each other, by <-[*]-
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)<-[*]-(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 3 |
      | 3 | 3 |
      | 4 | 2 |
      | 5 | 4 |
      | 6 | 3 |
      | 7 | 1 |
      | 8 | 2 |
    And no side effects

  Scenario: [3] shortestPath from one node to each other, by -[*]-
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[*]-(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 2 |
      | 7 | 1 |
      | 8 | 2 |
    And no side effects

  Scenario: [4] shortestPath from one node to each other, by -[:R*]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[:R*]->(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 2 |
      | 7 | 3 |
    And no side effects

  Scenario: [5] shortestPath from one node to each other, by -[:R*]-
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[:R*]-(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 2 |
      | 7 | 1 |
      | 8 | 2 |
    And no side effects

  Scenario: [6] shortestPath from one node to each other, by -[:F|R*]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[:F|R*]->(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 2 |
      | 7 | 1 |
    And no side effects

  Scenario: [7] shortestPath from one node to each other, by -[:Absent*]-
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[:Absent*]-(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
    And no side effects

  Scenario: [8] shortestPath from one node to each other, by -[:R*..1]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[:R*..1]->(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [9] shortestPath from one node to each other, by -[:R*..2]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[:R*..2]->(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 2 |
    And no side effects

  Scenario: [10] shortestPath from one node to each other, by -[:R*1..3]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[:R*1..3]->(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 2 |
      | 7 | 3 |
    And no side effects

  Scenario: [11] shortestPath from one node to each other, by -[:R*0..2]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[:R*0..2]->(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 2 |
    And no side effects

  Scenario: [12] shortestPath from one node to each other, by -[:R]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = shortestPath((a)-[:R]->(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 5 | 1 |
    And no side effects

  Scenario: [13] allShortestPaths from one node to each other, by -[*]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[*]->(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 5 | [1, 5] |
      | 6 | [1, 5, 6] |
      | 7 | [1, 7] |
    And no side effects

  Scenario: [14] allShortestPaths from one node to each other, by <-[*]-
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)<-[*]-(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 7, 4, 2] |
      | 2 | [1, 7, 4, 2] |
      | 3 | [1, 7, 4, 3] |
      | 3 | [1, 7, 4, 3] |
      | 4 | [1, 7, 4] |
      | 4 | [1, 7, 4] |
      | 5 | [1, 7, 4, 6, 5] |
      | 5 | [1, 7, 4, 6, 5] |
      | 6 | [1, 7, 4, 6] |
      | 6 | [1, 7, 4, 6] |
      | 7 | [1, 7] |
      | 8 | [1, 7, 8] |
    And no side effects

  Scenario: [15] allShortestPaths from one node to each other, by -[*]-
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[*]-(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 4 | [1, 7, 4] |
      | 4 | [1, 7, 4] |
      | 4 | [1, 7, 4] |
      | 4 | [1, 7, 4] |
      | 5 | [1, 5] |
      | 6 | [1, 5, 6] |
      | 7 | [1, 7] |
      | 7 | [1, 7] |
      | 8 | [1, 7, 8] |
      | 8 | [1, 7, 8] |
    And no side effects

  Scenario: [16] allShortestPaths from one node to each other, by -[:R*]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[:R*]->(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 5 | [1, 5] |
      | 6 | [1, 5, 6] |
      | 7 | [1, 2, 4, 7] |
      | 7 | [1, 2, 4, 7] |
      | 7 | [1, 3, 4, 7] |
      | 7 | [1, 3, 4, 7] |
    And no side effects

  Scenario: [17] allShortestPaths from one node to each other, by -[:R*]-
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[:R*]-(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 4 | [1, 7, 4] |
      | 4 | [1, 7, 4] |
      | 5 | [1, 5] |
      | 6 | [1, 5, 6] |
      | 7 | [1, 7] |
      | 8 | [1, 7, 8] |
    And no side effects

  Scenario: [18] allShortestPaths from one node to each other, by -[:F|R*]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[:F|R*]->(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 5 | [1, 5] |
      | 6 | [1, 5, 6] |
      | 7 | [1, 7] |
    And no side effects

  Scenario: [19] allShortestPaths from one node to each other, by -[:Absent*]-
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[:Absent*]-(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
    And no side effects

  Scenario: [20] allShortestPaths from one node to each other, by -[:R*..1]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[:R*..1]->(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 5 | [1, 5] |
    And no side effects

  Scenario: [21] allShortestPaths from one node to each other, by -[:R*..2]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[:R*..2]->(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 5 | [1, 5] |
      | 6 | [1, 5, 6] |
    And no side effects

  Scenario: [22] allShortestPaths from one node to each other, by -[:R*1..3]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[:R*1..3]->(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 5 | [1, 5] |
      | 6 | [1, 5, 6] |
      | 7 | [1, 2, 4, 7] |
      | 7 | [1, 2, 4, 7] |
      | 7 | [1, 3, 4, 7] |
      | 7 | [1, 3, 4, 7] |
    And no side effects

  Scenario: [23] allShortestPaths from one node to each other, by -[:R*0..2]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[:R*0..2]->(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 5 | [1, 5] |
      | 6 | [1, 5, 6] |
    And no side effects

  Scenario: [24] allShortestPaths from one node to each other, by -[:R]->
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b MATCH p = allShortestPaths((a)-[:R]->(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 2 | [1, 2] |
      | 3 | [1, 3] |
      | 5 | [1, 5] |
    And no side effects

  Scenario: [25] shortestPath is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = shortestPath((a)-[*..5]->(b)) WHERE none(n IN nodes(p) WHERE n:Shut) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 4 | 2 |
      | 7 | 1 |
    And no side effects

  Scenario: [26] shortestPath is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = shortestPath((a)-[*..5]->(b)) WHERE all(r IN relationships(p) WHERE r.w < 5) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 4 | 3 |
      | 7 | 4 |
    And no side effects

  Scenario: [27] shortestPath is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = shortestPath((a)-[*..5]->(b)) WHERE none(r IN relationships(p) WHERE type(r) = 'F') RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 4 | 2 |
      | 7 | 3 |
    And no side effects

  Scenario: [28] shortestPath is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = shortestPath((a)-[*..5]->(b)) WHERE all(n IN nodes(p) WHERE n.id <> 4) AND length(p) > 1 RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
    And no side effects

  Scenario: [29] shortestPath is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = shortestPath((a)-[*..5]->(b)) WHERE any(n IN nodes(p) WHERE n.id = 6) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 4 | 3 |
      | 7 | 4 |
    And no side effects

  Scenario: [30] shortestPath is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = shortestPath((a)-[*..5]->(b)) WHERE length(p) > 3 RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 4 | 4 |
      | 7 | 4 |
    And no side effects

  Scenario: [31] shortestPath is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = shortestPath((a)-[*..5]->(b)) WHERE length(p) > 20 RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
    And no side effects

  Scenario: [32] shortestPath is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = shortestPath((a)-[*..5]->(b)) WHERE all(r IN relationships(p) WHERE r.w < b.id) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 4 | 3 |
      | 7 | 4 |
    And no side effects

  Scenario: [33] shortestPath is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = shortestPath((a)-[*..5]->(b)) WHERE all(n IN nodes(p) WHERE n.id > 1) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
    And no side effects

  Scenario: [34] allShortestPaths is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = allShortestPaths((a)-[*..5]->(b)) WHERE none(n IN nodes(p) WHERE n:Shut) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 4 | [1, 3, 4] |
      | 7 | [1, 7] |
    And no side effects

  Scenario: [35] allShortestPaths is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = allShortestPaths((a)-[*..5]->(b)) WHERE all(r IN relationships(p) WHERE r.w < 5) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 4 | [1, 5, 6, 4] |
      | 7 | [1, 5, 6, 4, 7] |
      | 7 | [1, 5, 6, 4, 7] |
    And no side effects

  Scenario: [36] allShortestPaths is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = allShortestPaths((a)-[*..5]->(b)) WHERE none(r IN relationships(p) WHERE type(r) = 'F') RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 7 | [1, 2, 4, 7] |
      | 7 | [1, 2, 4, 7] |
      | 7 | [1, 3, 4, 7] |
      | 7 | [1, 3, 4, 7] |
    And no side effects

  Scenario: [37] allShortestPaths is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = allShortestPaths((a)-[*..5]->(b)) WHERE all(n IN nodes(p) WHERE n.id <> 4) AND length(p) > 1 RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
    And no side effects

  Scenario: [38] allShortestPaths is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = allShortestPaths((a)-[*..5]->(b)) WHERE any(n IN nodes(p) WHERE n.id = 6) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 4 | [1, 5, 6, 4] |
      | 7 | [1, 5, 6, 4, 7] |
      | 7 | [1, 5, 6, 4, 7] |
    And no side effects

  Scenario: [39] allShortestPaths is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = allShortestPaths((a)-[*..5]->(b)) WHERE length(p) > 3 RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 4 | [1, 7, 1, 2, 4] |
      | 4 | [1, 7, 1, 3, 4] |
      | 7 | [1, 5, 6, 4, 7] |
      | 7 | [1, 5, 6, 4, 7] |
    And no side effects

  Scenario: [40] allShortestPaths is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = allShortestPaths((a)-[*..5]->(b)) WHERE length(p) > 20 RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
    And no side effects

  Scenario: [41] allShortestPaths is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = allShortestPaths((a)-[*..5]->(b)) WHERE all(r IN relationships(p) WHERE r.w < b.id) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 4 | [1, 5, 6, 4] |
      | 7 | [1, 5, 6, 4, 7] |
      | 7 | [1, 5, 6, 4, 7] |
    And no side effects

  Scenario: [42] allShortestPaths is the shortest of the paths that pass a predicate
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE b.id IN [4, 7] MATCH p = allShortestPaths((a)-[*..5]->(b)) WHERE all(n IN nodes(p) WHERE n.id > 1) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
    And no side effects

  Scenario: [43] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH p = shortestPath((a:N {id: 5})-[*]->(b:End)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 7 | 3 |
    And no side effects

  Scenario: [44] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH p = shortestPath((a:End)-[:R*]->(b:Shut)) RETURN a.id AS a, length(p) AS l
    Then the result should be, in any order:
      | a | l |
      | 7 | 2 |
      | 8 | 3 |
    And no side effects

  Scenario: [45] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N {id: 4}), (b:N {id: 4}) MATCH p = shortestPath((a)-[*0..]->(b)) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:N {id: 4})> |
    And no side effects

  Scenario: [46] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N), (b:N) MATCH p = shortestPath((a)-[*0..]->(b)) RETURN length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | l | c |
      | 0 | 9 |
      | 1 | 11 |
      | 2 | 11 |
      | 3 | 12 |
      | 4 | 11 |
      | 5 | 4 |
    And no side effects

  Scenario: [47] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N), (b:N) WHERE a.id < b.id MATCH p = shortestPath((a)-[*]-(b)) RETURN a.id AS a, sum(length(p)) AS s
    Then the result should be, in any order:
      | a | s |
      | 1 | 10 |
      | 2 | 12 |
      | 3 | 10 |
      | 4 | 6 |
      | 5 | 6 |
      | 6 | 5 |
      | 7 | 1 |
    And no side effects

  Scenario: [48] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:End) OPTIONAL MATCH p = shortestPath((a)-[:R*]->(b)) RETURN b.id AS b, length(p) AS l
    Then the result should be, in any order:
      | b | l |
      | 7 | 3 |
      | 8 | null |
      | 9 | null |
    And no side effects

  Scenario: [49] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}) OPTIONAL MATCH (b:Absent) OPTIONAL MATCH p = shortestPath((a)-[*]->(b)) RETURN p
    Then the result should be, in any order:
      | p |
      | null |
    And no side effects

  Scenario: [50] The ends of shortestPath
    Given the roads graph
    When executing query: UNWIND [4, 4, 9] AS k MATCH p = shortestPath((:N {id: 1})-[*]->(:N {id: k})) RETURN k, length(p) AS l
    Then the result should be, in any order:
      | k | l |
      | 4 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [51] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N {id: 4}) MATCH p = shortestPath((a)-[*]->(b)) WITH p WHERE length(p) > 2 RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
    And no side effects

  Scenario: [52] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N {id: 4}) MATCH shortestPath((a)-[*]->(b)) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 1 |
    And no side effects

  Scenario: [53] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N {id: 4}) MATCH p = shortestPath((a)-[*]->(b)) MATCH q = shortestPath((b)-[*]->(a)) RETURN length(p) AS there, length(q) AS back
    Then the result should be, in any order:
      | there | back |
      | 2 | 2 |
    And no side effects

  Scenario: [54] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N {id: 9}) CREATE (a)-[:R]->(:N {id: 10})-[:R]->(b) WITH a, b MATCH p = shortestPath((a)-[*]->(b)) RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
      | 2 |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 1 |

  Scenario: [55] The ends of shortestPath
    Given the roads graph
    When executing query: MATCH (a:N {id: 1})-[f:F]->(b) DELETE f WITH a, b MATCH p = shortestPath((a)-[*]->(b)) RETURN length(p) AS l
    Then the result should be, in any order:
      | l |
      | 3 |
    And the side effects should be:
      | -relationships | 1 |
      | -properties | 1 |

  Scenario: [56] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH p = allShortestPaths((a:N {id: 5})-[*]->(b:End)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 7 | [5, 6, 4, 7] |
      | 7 | [5, 6, 4, 7] |
    And no side effects

  Scenario: [57] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH p = allShortestPaths((a:End)-[:R*]->(b:Shut)) RETURN a.id AS a, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | a | ids |
      | 7 | [7, 1, 2] |
      | 8 | [8, 7, 1, 2] |
    And no side effects

  Scenario: [58] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N {id: 4}), (b:N {id: 4}) MATCH p = allShortestPaths((a)-[*0..]->(b)) RETURN p
    Then the result should be, in any order:
      | p |
      | <(:N {id: 4})> |
    And no side effects

  Scenario: [59] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N), (b:N) MATCH p = allShortestPaths((a)-[*0..]->(b)) RETURN length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | l | c |
      | 0 | 9 |
      | 1 | 12 |
      | 2 | 16 |
      | 3 | 20 |
      | 4 | 21 |
      | 5 | 8 |
    And no side effects

  Scenario: [60] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N), (b:N) WHERE a.id < b.id MATCH p = allShortestPaths((a)-[*]-(b)) RETURN a.id AS a, sum(length(p)) AS s
    Then the result should be, in any order:
      | a | s |
      | 1 | 23 |
      | 2 | 29 |
      | 3 | 25 |
      | 4 | 9 |
      | 5 | 11 |
      | 6 | 10 |
      | 7 | 1 |
    And no side effects

  Scenario: [61] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:End) OPTIONAL MATCH p = allShortestPaths((a)-[:R*]->(b)) RETURN b.id AS b, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | b | ids |
      | 7 | [1, 2, 4, 7] |
      | 7 | [1, 2, 4, 7] |
      | 7 | [1, 3, 4, 7] |
      | 7 | [1, 3, 4, 7] |
      | 8 | null |
      | 9 | null |
    And no side effects

  Scenario: [62] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}) OPTIONAL MATCH (b:Absent) OPTIONAL MATCH p = allShortestPaths((a)-[*]->(b)) RETURN p
    Then the result should be, in any order:
      | p |
      | null |
    And no side effects

  Scenario: [63] The ends of allShortestPaths
    Given the roads graph
    When executing query: UNWIND [4, 4, 9] AS k MATCH p = allShortestPaths((:N {id: 1})-[*]->(:N {id: k})) RETURN k, [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | k | ids |
      | 4 | [1, 2, 4] |
      | 4 | [1, 2, 4] |
      | 4 | [1, 3, 4] |
      | 4 | [1, 3, 4] |
    And no side effects

  Scenario: [64] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N {id: 4}) MATCH p = allShortestPaths((a)-[*]->(b)) WITH p WHERE length(p) > 2 RETURN [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | ids |
    And no side effects

  Scenario: [65] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N {id: 4}) MATCH allShortestPaths((a)-[*]->(b)) RETURN count(*) AS c
    Then the result should be, in any order:
      | c |
      | 2 |
    And no side effects

  Scenario: [66] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N {id: 4}) MATCH p = allShortestPaths((a)-[*]->(b)) MATCH q = allShortestPaths((b)-[*]->(a)) RETURN length(p) AS there, length(q) AS back
    Then the result should be, in any order:
      | there | back |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
      | 2 | 2 |
    And no side effects

  Scenario: [67] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N {id: 9}) CREATE (a)-[:R]->(:N {id: 10})-[:R]->(b) WITH a, b MATCH p = allShortestPaths((a)-[*]->(b)) RETURN [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | ids |
      | [1, 10, 9] |
    And the side effects should be:
      | +nodes | 1 |
      | +relationships | 2 |
      | +properties | 1 |

  Scenario: [68] The ends of allShortestPaths
    Given the roads graph
    When executing query: MATCH (a:N {id: 1})-[f:F]->(b) DELETE f WITH a, b MATCH p = allShortestPaths((a)-[*]->(b)) RETURN [n IN nodes(p) | n.id] AS ids
    Then the result should be, in any order:
      | ids |
      | [1, 2, 4, 7] |
      | [1, 2, 4, 7] |
      | [1, 3, 4, 7] |
      | [1, 3, 4, 7] |
    And the side effects should be:
      | -relationships | 1 |
      | -properties | 1 |

  Scenario: [69] The path of shortestPath runs as the pattern is written
    Given the roads graph
    When executing query: MATCH (a:N {id: 5}), (b:N {id: 4}) MATCH p = shortestPath((a)-[rs*]->(b)) RETURN p, rs
    Then the result should be, in any order:
      | p | rs |
      | <(:N {id: 5})-[:R {w: 1}]->(:N {id: 6})-[:R {w: 1}]->(:N {id: 4})> | [[:R {w: 1}], [:R {w: 1}]] |
    And no side effects

  Scenario: [70] The path of shortestPath runs as the pattern is written
    Given the roads graph
    When executing query: MATCH (a:N {id: 6}), (b:N {id: 7}) MATCH p = shortestPath((a)<-[rs*]-(b)) RETURN p, rs
    Then the result should be, in any order:
      | p | rs |
      | <(:N {id: 6})<-[:R {w: 1}]-(:N {id: 5})<-[:R {w: 1}]-(:N {id: 1})<-[:R {w: 5}]-(:End:N {id: 7})> | [[:R {w: 1}], [:R {w: 1}], [:R {w: 5}]] |
    And no side effects

  Scenario: [71] The path of shortestPath runs as the pattern is written
    Given the roads graph
    When executing query: MATCH (a:N {id: 5}), (b:N {id: 8}) MATCH p = shortestPath((a)-[rs:R*]-(b)) RETURN p, rs
    Then the result should be, in any order:
      | p | rs |
      | <(:N {id: 5})<-[:R {w: 1}]-(:N {id: 1})<-[:R {w: 5}]-(:End:N {id: 7})<-[:R]-(:End:N {id: 8})> | [[:R {w: 1}], [:R {w: 5}], [:R]] |
    And no side effects

  Scenario: [72] The path of shortestPath runs as the pattern is written
    Given the roads graph
    When executing query: MATCH (a:N {id: 7}), (b:N {id: 6}) MATCH p = shortestPath((a)-[*]->(b)) FOREACH (n IN nodes(p) | SET n:Seen) RETURN reduce(s = 0, r IN relationships(p) | s + r.w) AS s
    Then the result should be, in any order:
      | s |
      | 7 |
    And the side effects should be:
      | +labels | 1 |

  Scenario: [73] The path of allShortestPaths runs as the pattern is written
    Given the roads graph
    When executing query: MATCH (a:N {id: 5}), (b:N {id: 4}) MATCH p = allShortestPaths((a)-[rs*]->(b)) RETURN p, rs
    Then the result should be, in any order:
      | p | rs |
      | <(:N {id: 5})-[:R {w: 1}]->(:N {id: 6})-[:R {w: 1}]->(:N {id: 4})> | [[:R {w: 1}], [:R {w: 1}]] |
    And no side effects

  Scenario: [74] The path of allShortestPaths runs as the pattern is written
    Given the roads graph
    When executing query: MATCH (a:N {id: 6}), (b:N {id: 7}) MATCH p = allShortestPaths((a)<-[rs*]-(b)) RETURN p, rs
    Then the result should be, in any order:
      | p | rs |
      | <(:N {id: 6})<-[:R {w: 1}]-(:N {id: 5})<-[:R {w: 1}]-(:N {id: 1})<-[:R {w: 5}]-(:End:N {id: 7})> | [[:R {w: 1}], [:R {w: 1}], [:R {w: 5}]] |
    And no side effects

  Scenario: [75] The path of allShortestPaths runs as the pattern is written
    Given the roads graph
    When executing query: MATCH (a:N {id: 5}), (b:N {id: 8}) MATCH p = allShortestPaths((a)-[rs:R*]-(b)) RETURN p, rs
    Then the result should be, in any order:
      | p | rs |
      | <(:N {id: 5})<-[:R {w: 1}]-(:N {id: 1})<-[:R {w: 5}]-(:End:N {id: 7})<-[:R]-(:End:N {id: 8})> | [[:R {w: 1}], [:R {w: 5}], [:R]] |
    And no side effects

  Scenario: [76] The path of allShortestPaths runs as the pattern is written
    Given the roads graph
    When executing query: MATCH (a:N {id: 7}), (b:N {id: 6}) MATCH p = allShortestPaths((a)-[*]->(b)) FOREACH (n IN nodes(p) | SET n:Seen) RETURN reduce(s = 0, r IN relationships(p) | s + r.w) AS s
    Then the result should be, in any order:
      | s |
      | 7 |
    And the side effects should be:
      | +labels | 1 |

  Scenario: [77] A shortest path as an expression
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b RETURN b.id AS b, length(shortestPath((a)-[:R*]->(b))) AS l
    Then the result should be, in any order:
      | b | l |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 2 |
      | 7 | 3 |
      | 8 | null |
      | 9 | null |
    And no side effects

  Scenario: [78] A shortest path as an expression
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N) WHERE a <> b RETURN b.id AS b, size(allShortestPaths((a)-[:R*]->(b))) AS c
    Then the result should be, in any order:
      | b | c |
      | 2 | 1 |
      | 3 | 1 |
      | 4 | 2 |
      | 5 | 1 |
      | 6 | 1 |
      | 7 | 4 |
      | 8 | 0 |
      | 9 | 0 |
    And no side effects

  Scenario: [79] A shortest path as an expression
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:End) WHERE shortestPath((a)-[*]-(b)) IS NULL RETURN b.id AS b
    Then the result should be, in any order:
      | b |
      | 9 |
    And no side effects

  Scenario: [80] A shortest path as an expression
    Given the roads graph
    When executing query: MATCH (a:N {id: 5}), (b:N {id: 4}) WITH shortestPath((a)-[*]->(b)) AS p RETURN p
    Then the result should be, in any order:
      | p |
      | <(:N {id: 5})-[:R {w: 1}]->(:N {id: 6})-[:R {w: 1}]->(:N {id: 4})> |
    And no side effects

  Scenario: [81] A shortest path as an expression
    Given the roads graph
    When executing query: MATCH (a:N {id: 1}), (b:N {id: 4}) UNWIND allShortestPaths((a)-[*]->(b)) AS p RETURN p
    Then the result should be, in any order:
      | p |
      | <(:N {id: 1})-[:R {w: 1}]->(:N:Shut {id: 2})-[:R {w: 9}]->(:N {id: 4})> |
      | <(:N {id: 1})-[:R {w: 2}]->(:N {id: 3})-[:R {w: 7}]->(:N {id: 4})> |
    And no side effects

  Scenario: [82] A shortest path has one relationship pattern, of at least no or one step
    Given an empty graph
    When executing query: MATCH (a), (b) MATCH p = shortestPath((a)-[*2..]->(b)) RETURN p
    Then a SyntaxError should be raised at any time: InvalidRelationshipPattern

  Scenario: [83] A shortest path has one relationship pattern, of at least no or one step
    Given an empty graph
    When executing query: MATCH (a), (b) MATCH p = shortestPath((a)-->()-->(b)) RETURN p
    Then a SyntaxError should be raised at any time: InvalidRelationshipPattern
