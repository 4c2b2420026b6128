# Written by scripts/make_language.py. The next new case is [77].
Feature: Quantified paths and relationships

  Scenario: [1] The quantifier +
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->+(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 2 | 1 |
      | 2 | 3 | 2 |
      | 3 | 1 | 1 |
      | 3 | 3 | 1 |
      | 4 | 2 | 1 |
      | 4 | 4 | 1 |
    And no side effects

  Scenario: [2] The quantifier +
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y))+ (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 1 | 1 |
      | 1 | 2 | 2 |
      | 1 | 4 | 4 |
      | 2 | 1 | 1 |
      | 2 | 3 | 1 |
      | 3 | 2 | 1 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [3] The quantifier +
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->())+ (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 1 |
      | 1 | 3 | 6 |
      | 2 | 1 | 1 |
      | 3 | 3 | 1 |
    And no side effects

  Scenario: [4] The quantifier *
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->*(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 2 | 1 |
      | 2 | 0 | 1 |
      | 2 | 3 | 2 |
      | 3 | 1 | 1 |
      | 3 | 3 | 1 |
      | 4 | 2 | 1 |
      | 4 | 4 | 1 |
    And no side effects

  Scenario: [5] The quantifier *
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y))* (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 1 | 1 |
      | 1 | 2 | 2 |
      | 1 | 4 | 4 |
      | 2 | 1 | 1 |
      | 2 | 3 | 1 |
      | 3 | 0 | 1 |
      | 3 | 2 | 1 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [6] The quantifier *
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->())* (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 2 |
      | 1 | 3 | 6 |
      | 2 | 1 | 1 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [7] The quantifier {1}
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{1}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 3 | 1 | 1 |
    And no side effects

  Scenario: [8] The quantifier {1}
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y)){1} (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 1 | 1 |
      | 2 | 1 | 1 |
    And no side effects

  Scenario: [9] The quantifier {1}
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->()){1} (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 1 |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 3 | 3 | 1 |
    And no side effects

  Scenario: [10] The quantifier {2}
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{2}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 2 | 1 |
      | 4 | 2 | 1 |
    And no side effects

  Scenario: [11] The quantifier {2}
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y)){2} (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 2 | 2 |
      | 3 | 2 | 1 |
    And no side effects

  Scenario: [12] The quantifier {2}
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->()){2} (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 3 | 4 |
    And no side effects

  Scenario: [13] The quantifier {0,1}
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{0,1}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 2 | 0 | 1 |
      | 3 | 1 | 1 |
    And no side effects

  Scenario: [14] The quantifier {0,1}
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y)){0,1} (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 1 | 1 |
      | 2 | 1 | 1 |
      | 3 | 0 | 1 |
    And no side effects

  Scenario: [15] The quantifier {0,1}
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->()){0,1} (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 2 |
      | 1 | 3 | 2 |
      | 2 | 1 | 1 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [16] The quantifier {1,2}
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{1,2}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 2 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 1 |
    And no side effects

  Scenario: [17] The quantifier {1,2}
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y)){1,2} (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 1 | 1 |
      | 1 | 2 | 2 |
      | 2 | 1 | 1 |
      | 3 | 2 | 1 |
    And no side effects

  Scenario: [18] The quantifier {1,2}
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->()){1,2} (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 1 |
      | 1 | 3 | 6 |
      | 2 | 1 | 1 |
      | 3 | 3 | 1 |
    And no side effects

  Scenario: [19] The quantifier {2,3}
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{2,3}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 2 | 1 |
      | 2 | 3 | 2 |
      | 3 | 3 | 1 |
      | 4 | 2 | 1 |
    And no side effects

  Scenario: [20] The quantifier {2,3}
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y)){2,3} (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 2 | 2 |
      | 2 | 3 | 1 |
      | 3 | 2 | 1 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [21] The quantifier {2,3}
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->()){2,3} (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 3 | 4 |
    And no side effects

  Scenario: [22] The quantifier {3,}
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{3,}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 2 | 3 | 2 |
      | 3 | 3 | 1 |
      | 4 | 4 | 1 |
    And no side effects

  Scenario: [23] The quantifier {3,}
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y)){3,} (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 4 | 4 |
      | 2 | 3 | 1 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [24] The quantifier {3,}
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->()){3,} (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
    And no side effects

  Scenario: [25] The quantifier {,2}
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{,2}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 2 | 1 |
      | 2 | 0 | 1 |
      | 3 | 1 | 1 |
      | 4 | 2 | 1 |
    And no side effects

  Scenario: [26] The quantifier {,2}
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y)){,2} (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 1 | 1 |
      | 1 | 2 | 2 |
      | 2 | 1 | 1 |
      | 3 | 0 | 1 |
      | 3 | 2 | 1 |
    And no side effects

  Scenario: [27] The quantifier {,2}
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->()){,2} (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 2 |
      | 1 | 3 | 6 |
      | 2 | 1 | 1 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [28] The quantifier {,}
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{,}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 2 | 1 |
      | 2 | 0 | 1 |
      | 2 | 3 | 2 |
      | 3 | 1 | 1 |
      | 3 | 3 | 1 |
      | 4 | 2 | 1 |
      | 4 | 4 | 1 |
    And no side effects

  Scenario: [29] The quantifier {,}
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y)){,} (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
      | 1 | 1 | 1 |
      | 1 | 2 | 2 |
      | 1 | 4 | 4 |
      | 2 | 1 | 1 |
      | 2 | 3 | 1 |
      | 3 | 0 | 1 |
      | 3 | 2 | 1 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [30] The quantifier {,}
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->()){,} (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 2 |
      | 1 | 3 | 6 |
      | 2 | 1 | 1 |
      | 3 | 3 | 2 |
    And no side effects

  Scenario: [31] The quantifier {9}
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{9}(b) RETURN b.id AS b, length(p) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
    And no side effects

  Scenario: [32] The quantifier {9}
    Given the club graph
    When executing query: MATCH (:P {id: 3}) ((x)<-[r:K]-(y)){9} (b) RETURN b.id AS b, size(r) AS l, count(*) AS c
    Then the result should be, in any order:
      | b | l | c |
    And no side effects

  Scenario: [33] The quantifier {9}
    Given the club graph
    When executing query: MATCH (a:P) (()-[:K]->()-[:K]->()){9} (b:Q) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
    And no side effects

  Scenario: [34] The variables of a quantified path are lists, in the order of the path
    Given the club graph
    When executing query: MATCH (:P {id: 2}) ((x)-[r:K]->(y)){1,3} RETURN [n IN x | n.id] AS x, [k IN r | k.w] AS r, [n IN y | n.id] AS y
    Then the result should be, in any order:
      | x | r | y |
      | [2, 3, 1] | [3, 1, 1] | [3, 1, 2] |
      | [2, 3, 1] | [3, 1, 2] | [3, 1, 2] |
      | [2, 3, 1] | [3, 1, 2] | [3, 1, 3] |
      | [2, 3] | [3, 1] | [3, 1] |
      | [2, 3] | [3, null] | [3, 4] |
      | [2] | [3] | [3] |
    And no side effects

  Scenario: [35] The variables of a quantified path are lists, in the order of the path
    Given the club graph
    When executing query: MATCH ((x)-[r:K]->(y)){2} (:P {id: 4}) RETURN [n IN x | n.id] AS x, [k IN r | k.w] AS r, [n IN y | n.id] AS y
    Then the result should be, in any order:
      | x | r | y |
      | [1, 3] | [2, null] | [3, 4] |
      | [2, 3] | [3, null] | [3, 4] |
    And no side effects

  Scenario: [36] The variables of a quantified path are lists, in the order of the path
    Given the club graph
    When executing query: MATCH (b:P {id: 4}) MATCH (a)-[r:K]->{2,3}(b) RETURN a.id AS a, [k IN r | k.w] AS r
    Then the result should be, in any order:
      | a | r |
      | 1 | [1, 3, null] |
      | 1 | [2, 3, null] |
      | 1 | [2, null] |
      | 2 | [3, null] |
      | 3 | [1, 2, null] |
    And no side effects

  Scenario: [37] The variables of a quantified path are lists, in the order of the path
    Given the club graph
    When executing query: MATCH (a:P {id: 5}) ((x)-[r]->(y))* (b) RETURN x, r, y, b.id AS b
    Then the result should be, in any order:
      | x | r | y | b |
      | [] | [] | [] | 5 |
    And no side effects

  Scenario: [38] The variables of a quantified path are lists, in the order of the path
    Given the club graph
    When executing query: MATCH p = (:P {id: 2}) ((x)-[:K]->(y)<-[:K]-(z)){1} (b) RETURN p, size(y) AS c
    Then the result should be, in any order:
      | p | c |
      | <(:P {g: 'x', id: 2, name: 'Bob', v: 2})-[:K {w: 3}]->(:P:Q {g: 'y', id: 3, name: 'Cy', v: 2})<-[:K {w: 2}]-(:P:Q {g: 'x', id: 1, name: 'Ann', v: 1})> | 1 |
    And no side effects

  Scenario: [39] The variables of a quantified path are lists, in the order of the path
    Given the club graph
    When executing query: MATCH p = (:P {id: 2})-[:K]->{0,1}()-[:L]->() RETURN p
    Then the result should be, in any order:
      | p |
      | <(:P {g: 'x', id: 2, name: 'Bob', v: 2})-[:K {w: 3}]->(:P:Q {g: 'y', id: 3, name: 'Cy', v: 2})-[:L]->(:C:Q {id: 7, name: 'Rome', v: 2})> |
      | <(:P {g: 'x', id: 2, name: 'Bob', v: 2})-[:L {w: 1}]->(:C {id: 6, name: 'Oslo'})> |
    And no side effects

  Scenario: [40] The variables of a quantified path are lists, in the order of the path
    Given the club graph
    When executing query: MATCH (a:P {id: 1})-[r:K]->+(b) WHERE reduce(s = 0, k IN r | s + k.w) = 5 RETURN b.id AS b, size(r) AS l
    Then the result should be, in any order:
      | b | l |
      | 1 | 3 |
      | 2 | 3 |
      | 3 | 2 |
    And no side effects

  Scenario: [41] The variables of a quantified path are lists, in the order of the path
    Given the club graph
    When executing query: MATCH (a:P {id: 2}) ((x)-[:K]->()){2} UNWIND x AS n RETURN n.id AS id, count(*) AS c
    Then the result should be, in any order:
      | id | c |
      | 2 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [42] The variables of a quantified path are lists, in the order of the path
    Given the club graph
    When executing query: MATCH (a:P) OPTIONAL MATCH (a) ((x)-[r:K {w: 1}]->()){2} (b) RETURN a.id AS a, r, size(x) AS c, b.id AS b
    Then the result should be, in any order:
      | a | r | c | b |
      | 1 | null | null | null |
      | 2 | null | null | null |
      | 3 | [[:K {w: 1}], [:K {w: 1}]] | 2 | 2 |
      | 4 | null | null | null |
      | 5 | null | null | null |
    And no side effects

  Scenario: [43] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a) ((:Q)-[:K]->())+ (b) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 1 | 1 |
      | 1 | 2 | 4 |
      | 1 | 3 | 1 |
      | 1 | 4 | 1 |
      | 3 | 1 | 1 |
      | 3 | 2 | 2 |
      | 3 | 3 | 1 |
      | 3 | 4 | 2 |
    And no side effects

  Scenario: [44] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a) (()-[:K]->({v: 2}))+ (b) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 2 | 2 |
      | 1 | 3 | 3 |
      | 2 | 3 | 1 |
    And no side effects

  Scenario: [45] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a) ((x)-[:K]->(y) WHERE x.id < y.id)+ (b) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 2 | 2 |
      | 1 | 3 | 3 |
      | 1 | 4 | 3 |
      | 2 | 3 | 1 |
      | 2 | 4 | 1 |
      | 3 | 4 | 1 |
    And no side effects

  Scenario: [46] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a)-[r:K WHERE r.w > 1]->+(b) RETURN a.id AS a, b.id AS b, size(r) AS l
    Then the result should be, in any order:
      | a | b | l |
      | 1 | 2 | 1 |
      | 1 | 3 | 1 |
      | 1 | 3 | 2 |
      | 2 | 3 | 1 |
    And no side effects

  Scenario: [47] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a)-[:K {w: 1}]->{1,2}(b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
    And no side effects

  Scenario: [48] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a:P) MATCH (a) (()-[r:K]->() WHERE r.w <= a.v)+ (b) RETURN a.id AS a, b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | a | b | c |
      | 1 | 2 | 1 |
      | 3 | 1 | 1 |
      | 3 | 2 | 2 |
      | 3 | 3 | 1 |
    And no side effects

  Scenario: [49] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: UNWIND [1, 2, null] AS k MATCH (:P {id: 1})-[r:K WHERE r.w <= k]->*(b) RETURN k, b.id AS b, size(r) AS l
    Then the result should be, in any order:
      | k | b | l |
      | 1 | 1 | 0 |
      | 1 | 2 | 1 |
      | 2 | 1 | 0 |
      | 2 | 1 | 2 |
      | 2 | 2 | 1 |
      | 2 | 2 | 1 |
      | 2 | 2 | 3 |
      | 2 | 2 | 3 |
      | 2 | 3 | 1 |
      | null | 1 | 0 |
    And no side effects

  Scenario: [50] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a) (()-[:K]->(y) WHERE EXISTS { (y)-[:L]->(:!Q) }){1,2} (b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 2 |
      | 3 | 1 |
      | 3 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [51] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a:C) ((:P)-[:K]->(:P))* (b) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 6 | 6 |
      | 7 | 7 |
    And no side effects

  Scenario: [52] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a:P) ((x)-[:K]->(:P))* (b:Q {v: 2}) RETURN a.id AS a, count(*) AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 7 |
      | 2 | 2 |
      | 3 | 4 |
    And no side effects

  Scenario: [53] What a quantified path asks holds at every repeat
    Given the club graph
    When executing query: MATCH (a) ((x)-->(x))+ (b) RETURN a.id AS a, size(x) AS l
    Then the result should be, in any order:
      | a | l |
      | 4 | 1 |
    And no side effects

  Scenario: [54] No relationship is used twice, within a quantified path or beside it
    Given the club graph
    When executing query: MATCH (:P {id: 4})-[r]-{1,2}(b) RETURN b.id AS b, [k IN r | type(k)] AS types
    Then the result should be, in any order:
      | b | types |
      | 1 | ['K', 'K'] |
      | 1 | ['K', 'K'] |
      | 2 | ['K', 'K'] |
      | 3 | ['K'] |
      | 3 | ['S', 'K'] |
      | 4 | ['S'] |
      | 7 | ['K', 'L'] |
    And no side effects

  Scenario: [55] No relationship is used twice, within a quantified path or beside it
    Given the club graph
    When executing query: MATCH (a:P {id: 1})-[:K]-{2}(b) RETURN b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 4 |
      | 2 | 2 |
      | 3 | 2 |
      | 4 | 2 |
    And no side effects

  Scenario: [56] No relationship is used twice, within a quantified path or beside it
    Given the club graph
    When executing query: MATCH (a)-[:K]->+(a) RETURN a.id AS a, count(*) AS c
    Then the result should be, in any order:
      | a | c |
      | 1 | 3 |
      | 2 | 2 |
      | 3 | 3 |
    And no side effects

  Scenario: [57] No relationship is used twice, within a quantified path or beside it
    Given the club graph
    When executing query: MATCH (a:P {id: 2})-[:K]->(m)-[:K]-{1,2}(b) RETURN b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 2 |
      | 2 | 4 |
      | 3 | 2 |
      | 4 | 1 |
    And no side effects

  Scenario: [58] No relationship is used twice, within a quantified path or beside it
    Given the club graph
    When executing query: MATCH (a:P {id: 2})-[:K]->+(m)<-[:K]-+(b) RETURN m.id AS m, count(*) AS c
    Then the result should be, in any order:
      | m | c |
      | 2 | 2 |
      | 3 | 2 |
    And no side effects

  Scenario: [59] No relationship is used twice, within a quantified path or beside it
    Given the club graph
    When executing query: MATCH (a:P {id: 2}) (()-[:K]->()){1,2} (()-[:L]->()){0,1} (b) RETURN b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 1 |
      | 3 | 1 |
      | 4 | 1 |
      | 6 | 1 |
      | 7 | 1 |
    And no side effects

  Scenario: [60] No relationship is used twice, within a quantified path or beside it
    Given the club graph
    When executing query: MATCH (a:P {id: 2})-[:K]->{1,2}(b), (c)-[:K]->(b) RETURN b.id AS b, c.id AS c
    Then the result should be, in any order:
      | b | c |
      | 3 | 1 |
    And no side effects

  Scenario: [61] No relationship is used twice, within a quantified path or beside it
    Given the club graph
    When executing query: MATCH (a:P {id: 2})-[:K]->{1,2}(b) MATCH (c)-[:K]->(b) RETURN b.id AS b, c.id AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 3 |
      | 3 | 1 |
      | 3 | 2 |
      | 4 | 3 |
    And no side effects

  Scenario: [62] No relationship is used twice, within a quantified path or beside it
    Given the club graph
    When executing query: MATCH (:P {id: 2}) (()-[:K]-()-[:K]-()){1,2} (b) RETURN b.id AS b, count(*) AS c
    Then the result should be, in any order:
      | b | c |
      | 1 | 14 |
      | 2 | 6 |
      | 3 | 4 |
      | 4 | 5 |
    And no side effects

  Scenario: [63] A path in parentheses, without a quantifier
    Given the club graph
    When executing query: MATCH ((a)-[r:K]->(b) WHERE r.w > a.v) RETURN a.id AS a, b.id AS b
    Then the result should be, in any order:
      | a | b |
      | 1 | 2 |
      | 1 | 3 |
      | 2 | 3 |
    And no side effects

  Scenario: [64] Quantifiers that are refused
    Given an empty graph
    When executing query: MATCH (a)-->{3,2}(b) RETURN a
    Then a SyntaxError should be raised at any time: InvalidRelationshipPattern

  Scenario: [65] Quantifiers that are refused
    Given an empty graph
    When executing query: MATCH ((a)-->+(b))+ RETURN a
    Then a SyntaxError should be raised at any time: InvalidRelationshipPattern

  Scenario: [66] Quantifiers that are refused
    Given an empty graph
    When executing query: CREATE (a)-[:R]->{2}(b)
    Then a SyntaxError should be raised at any time: InvalidRelationshipPattern

  Scenario: [67] What a repeat asks is not asked of no repeats, with *
    Given the club graph
    When executing query: MATCH (a:P) ((x)-[:K]->(y) WHERE x.id < y.id)* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 9 | 26 |
      | 2 | 3 | 9 |
      | 3 | 2 | 7 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    And no side effects
    When executing control query: MATCH (a:P) ((x WHERE x.v > 1)-[:K]->())* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 4 | 10 |
      | 3 | 3 | 8 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) (()-[r WHERE r.w > 1]->())* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 5 | 15 |
      | 2 | 2 | 5 |
      | 3 | 1 | 3 |
      | 4 | 2 | 8 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) (()<--(y WHERE y.g = 'x'))* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 3 | 4 |
      | 3 | 5 | 8 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) ((:Q)-[{w: 2}]-({v: 2}))* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 3 | 6 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) (()-->() WHERE false)* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v)* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 2 | 8 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) -[r:K WHERE r.w < 3]->* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 7 | 13 |
      | 2 | 1 | 2 |
      | 3 | 5 | 11 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) <-[:!K]-* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 2 | 8 |
      | 5 | 1 | 5 |

  Scenario: [68] What a repeat asks is not asked of no repeats, with *
    Given the club graph
    When executing query: MATCH (a:C) ((x)-[:K]->(y) WHERE x.id < y.id)* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    And no side effects
    When executing control query: MATCH (a:C) ((x WHERE x.v > 1)-[:K]->())* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) (()-[r WHERE r.w > 1]->())* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) (()<--(y WHERE y.g = 'x'))* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 5 | 11 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) ((:Q)-[{w: 2}]-({v: 2}))* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) (()-->() WHERE false)* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v)* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) -[r:K WHERE r.w < 3]->* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) <-[:!K]-* (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 4 | 17 |
      | 7 | 2 | 10 |

  Scenario: [69] What a repeat asks is not asked of no repeats, with {0,1}
    Given the club graph
    When executing query: MATCH (a:P) ((x)-[:K]->(y) WHERE x.id < y.id){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 4 | 8 |
      | 2 | 2 | 5 |
      | 3 | 2 | 7 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    And no side effects
    When executing control query: MATCH (a:P) ((x WHERE x.v > 1)-[:K]->()){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 2 | 5 |
      | 3 | 3 | 8 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) (()-[r WHERE r.w > 1]->()){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 4 | 12 |
      | 2 | 2 | 5 |
      | 3 | 1 | 3 |
      | 4 | 2 | 8 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) (()<--(y WHERE y.g = 'x')){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 3 | 4 |
      | 3 | 3 | 6 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) ((:Q)-[{w: 2}]-({v: 2})){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 3 | 6 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) (()-->() WHERE false){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 2 | 8 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) -[r:K WHERE r.w < 3]->{0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 4 | 8 |
      | 2 | 1 | 2 |
      | 3 | 2 | 4 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) <-[:!K]-{0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 2 | 8 |
      | 5 | 1 | 5 |

  Scenario: [70] What a repeat asks is not asked of no repeats, with {0,1}
    Given the club graph
    When executing query: MATCH (a:C) ((x)-[:K]->(y) WHERE x.id < y.id){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    And no side effects
    When executing control query: MATCH (a:C) ((x WHERE x.v > 1)-[:K]->()){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) (()-[r WHERE r.w > 1]->()){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) (()<--(y WHERE y.g = 'x')){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 3 | 9 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) ((:Q)-[{w: 2}]-({v: 2})){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) (()-->() WHERE false){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v){0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) -[r:K WHERE r.w < 3]->{0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) <-[:!K]-{0,1} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 4 | 17 |
      | 7 | 2 | 10 |

  Scenario: [71] What a repeat asks is not asked of no repeats, with {,2}
    Given the club graph
    When executing query: MATCH (a:P) ((x)-[:K]->(y) WHERE x.id < y.id){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 7 | 18 |
      | 2 | 3 | 9 |
      | 3 | 2 | 7 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    And no side effects
    When executing control query: MATCH (a:P) ((x WHERE x.v > 1)-[:K]->()){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 4 | 10 |
      | 3 | 3 | 8 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) (()-[r WHERE r.w > 1]->()){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 5 | 15 |
      | 2 | 2 | 5 |
      | 3 | 1 | 3 |
      | 4 | 2 | 8 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) (()<--(y WHERE y.g = 'x')){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 3 | 4 |
      | 3 | 5 | 8 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) ((:Q)-[{w: 2}]-({v: 2})){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 3 | 6 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) (()-->() WHERE false){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 2 | 8 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) -[r:K WHERE r.w < 3]->{,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 5 | 9 |
      | 2 | 1 | 2 |
      | 3 | 5 | 11 |
      | 4 | 1 | 4 |
      | 5 | 1 | 5 |
    When executing control query: MATCH (a:P) <-[:!K]-{,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 2 | 1 | 2 |
      | 3 | 1 | 3 |
      | 4 | 2 | 8 |
      | 5 | 1 | 5 |

  Scenario: [72] What a repeat asks is not asked of no repeats, with {,2}
    Given the club graph
    When executing query: MATCH (a:C) ((x)-[:K]->(y) WHERE x.id < y.id){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    And no side effects
    When executing control query: MATCH (a:C) ((x WHERE x.v > 1)-[:K]->()){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) (()-[r WHERE r.w > 1]->()){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) (()<--(y WHERE y.g = 'x')){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 5 | 11 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) ((:Q)-[{w: 2}]-({v: 2})){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) (()-->() WHERE false){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v){,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) -[r:K WHERE r.w < 3]->{,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 1 | 6 |
      | 7 | 1 | 7 |
    When executing control query: MATCH (a:C) <-[:!K]-{,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 4 | 17 |
      | 7 | 2 | 10 |

  Scenario: [73] What a repeat asks is not asked of no repeats, with {1,2}
    Given the club graph
    When executing query: MATCH (a:P) ((x)-[:K]->(y) WHERE x.id < y.id){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 6 | 17 |
      | 2 | 2 | 7 |
      | 3 | 1 | 4 |
    And no side effects
    When executing control query: MATCH (a:P) ((x WHERE x.v > 1)-[:K]->()){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 2 | 3 | 8 |
      | 3 | 2 | 5 |
    When executing control query: MATCH (a:P) (()-[r WHERE r.w > 1]->()){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 4 | 14 |
      | 2 | 1 | 3 |
      | 4 | 1 | 4 |
    When executing control query: MATCH (a:P) (()<--(y WHERE y.g = 'x')){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 2 | 2 | 2 |
      | 3 | 4 | 5 |
    When executing control query: MATCH (a:P) ((:Q)-[{w: 2}]-({v: 2})){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 2 | 5 |
    When executing control query: MATCH (a:P) (()-->() WHERE false){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:P) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 7 |
    When executing control query: MATCH (a:P) -[r:K WHERE r.w < 3]->{1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 4 | 8 |
      | 3 | 4 | 8 |
    When executing control query: MATCH (a:P) <-[:!K]-{1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 4 | 1 | 4 |

  Scenario: [74] What a repeat asks is not asked of no repeats, with {1,2}
    Given the club graph
    When executing query: MATCH (a:C) ((x)-[:K]->(y) WHERE x.id < y.id){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    And no side effects
    When executing control query: MATCH (a:C) ((x WHERE x.v > 1)-[:K]->()){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) (()-[r WHERE r.w > 1]->()){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) (()<--(y WHERE y.g = 'x')){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 4 | 5 |
    When executing control query: MATCH (a:C) ((:Q)-[{w: 2}]-({v: 2})){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) (()-->() WHERE false){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v){1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) -[r:K WHERE r.w < 3]->{1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) <-[:!K]-{1,2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 3 | 11 |
      | 7 | 1 | 3 |

  Scenario: [75] What a repeat asks is not asked of no repeats, with {2}
    Given the club graph
    When executing query: MATCH (a:P) ((x)-[:K]->(y) WHERE x.id < y.id){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 3 | 10 |
      | 2 | 1 | 4 |
    And no side effects
    When executing control query: MATCH (a:P) ((x WHERE x.v > 1)-[:K]->()){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 2 | 2 | 5 |
    When executing control query: MATCH (a:P) (()-[r WHERE r.w > 1]->()){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 3 |
    When executing control query: MATCH (a:P) (()<--(y WHERE y.g = 'x')){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 3 | 2 | 2 |
    When executing control query: MATCH (a:P) ((:Q)-[{w: 2}]-({v: 2})){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:P) (()-->() WHERE false){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:P) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:P) -[r:K WHERE r.w < 3]->{2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 1 | 1 | 1 |
      | 3 | 3 | 7 |
    When executing control query: MATCH (a:P) <-[:!K]-{2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |

  Scenario: [76] What a repeat asks is not asked of no repeats, with {2}
    Given the club graph
    When executing query: MATCH (a:C) ((x)-[:K]->(y) WHERE x.id < y.id){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    And no side effects
    When executing control query: MATCH (a:C) ((x WHERE x.v > 1)-[:K]->()){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) (()-[r WHERE r.w > 1]->()){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) (()<--(y WHERE y.g = 'x')){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
      | 6 | 2 | 2 |
    When executing control query: MATCH (a:C) ((:Q)-[{w: 2}]-({v: 2})){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) (()-->() WHERE false){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) ((x)-[:K]->()-[:L]->(y) WHERE x.v < y.v){2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) -[r:K WHERE r.w < 3]->{2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
    When executing control query: MATCH (a:C) <-[:!K]-{2} (b) RETURN a.id AS a, count(*) AS c, sum(b.id) AS s
    Then the result should be, in any order:
      | a | c | s |
