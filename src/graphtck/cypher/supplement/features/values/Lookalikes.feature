Feature: Lookalikes - Values that look like other types
  A string stays a string, whatever it spells. Engines that keep values as JSON or SQL text lose
  this.

  Scenario: [1] A stored string that spells a list is a string
    Given an empty graph
    And having executed:
      """
      CREATE ({v: '[1, 2]'})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v, size(n.v) AS size, n.v = [1, 2] AS isList
      """
    Then the result should be, in any order:
      | v        | size | isList |
      | '[1, 2]' | 6    | false  |
    And no side effects

  Scenario: [2] A stored string that spells a map is a string
    Given an empty graph
    And having executed:
      """
      CREATE ({v: '{"a": 1}'})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v, n.v STARTS WITH '{' AS text, n AS n
      """
    Then the result should be, in any order:
      | v          | text | n                 |
      | '{"a": 1}' | true | ({v: '{"a": 1}'}) |
    And no side effects

  Scenario: [3] A stored string that spells an integer is a string
    Given an empty graph
    And having executed:
      """
      CREATE ({v: '42'}), ({v: 42})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v, n.v = 42 AS number, n.v = '42' AS text
      """
    Then the result should be, in any order:
      | v    | number | text  |
      | '42' | false  | true  |
      | 42   | true   | false |
    And no side effects

  Scenario: [4] A stored string that spells a float keeps its digits
    Given an empty graph
    And having executed:
      """
      CREATE ({v: '1.50'}), ({v: '1e3'}), ({v: '007'})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v      |
      | '1.50' |
      | '1e3'  |
      | '007'  |
    And no side effects

  Scenario: [5] A stored string that spells a boolean is a string
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'true'}), ({v: true})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v, n.v = true AS flag
      """
    Then the result should be, in any order:
      | v      | flag  |
      | 'true' | false |
      | true   | true  |
    And no side effects

  Scenario: [6] A stored string that spells null is not null
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'null'}), ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v, n.v IS NULL AS absent
      """
    Then the result should be, in any order:
      | v      | absent |
      | 'null' | false  |
      | null   | true   |
    And no side effects

  Scenario: [7] A stored string that spells a date is not a date
    Given an empty graph
    And having executed:
      """
      CREATE ({k: 1, v: '2020-02-29'}), ({k: 2, v: date('2020-02-29')})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.k AS k, n.v = date('2020-02-29') AS isDate, n.v = '2020-02-29' AS isText
      """
    Then the result should be, in any order:
      | k | isDate | isText |
      | 1 | false  | true   |
      | 2 | true   | false  |
    And no side effects

  Scenario: [8] A stored string that spells NaN equals itself
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'NaN'})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v, n.v = n.v AS same
      """
    Then the result should be, in any order:
      | v     | same |
      | 'NaN' | true |
    And no side effects

  Scenario: [9] A string that spells a node is a string
    Given an empty graph
    When executing query:
      """
      WITH '{"id": 1, "labels": ["A"], "properties": {}}' AS v
      RETURN v, size(v) AS size
      """
    Then the result should be, in any order:
      | v                                              | size |
      | '{"id": 1, "labels": ["A"], "properties": {}}' | 44   |
    And no side effects

  Scenario: [10] A map with the keys of a node is a map
    Given an empty graph
    When executing query:
      """
      WITH {id: 1, labels: ['A'], properties: {k: 1}} AS m
      RETURN m, m.labels AS labels, m.k AS k
      """
    Then the result should be, in any order:
      | m                                          | labels | k    |
      | {id: 1, labels: ['A'], properties: {k: 1}} | ['A']  | null |
    And no side effects

  Scenario: [11] A map with the keys of a path is a map
    Given an empty graph
    When executing query:
      """
      WITH {nodes: [1], relationships: [], rels: []} AS m
      RETURN m, m.nodes AS nodes
      """
    Then the result should be, in any order:
      | m                                         | nodes |
      | {nodes: [1], relationships: [], rels: []} | [1]   |
    And no side effects

  Scenario: [12] A map with the keys of a date is a map
    Given an empty graph
    When executing query:
      """
      WITH {year: 2020, month: 2, day: 30} AS m
      RETURN m, m.day AS day
      """
    Then the result should be, in any order:
      | m                               | day |
      | {day: 30, month: 2, year: 2020} | 30  |
    And no side effects

  Scenario: [13] True is not one
    Given an empty graph
    And having executed:
      """
      CREATE ({v: true}), ({v: 1}), ({v: false}), ({v: 0})
      """
    When executing query:
      """
      MATCH (n {v: 1})
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v |
      | 1 |
    And no side effects

  Scenario: [14] False is not zero
    Given an empty graph
    And having executed:
      """
      CREATE ({v: true}), ({v: 1}), ({v: false}), ({v: 0})
      """
    When executing query:
      """
      MATCH (n)
      WHERE n.v = false
      RETURN n.v AS v
      """
    Then the result should be, in any order:
      | v     |
      | false |
    And no side effects

  Scenario: [15] DISTINCT keeps lookalikes apart
    Given an empty graph
    When executing query:
      """
      UNWIND [1, '1', true, [1], '[1]', 'true', 1] AS v
      RETURN DISTINCT v
      """
    Then the result should be, in any order:
      | v      |
      | 1      |
      | '1'    |
      | true   |
      | [1]    |
      | '[1]'  |
      | 'true' |
    And no side effects

  Scenario: [16] Grouping keeps lookalikes apart
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 0}), ({v: '0'}), ({v: false}), ({v: ''}), ({v: 0}), ()
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v, count(*) AS n
      """
    Then the result should be, in any order:
      | v     | n |
      | 0     | 2 |
      | '0'   | 1 |
      | false | 1 |
      | ''    | 1 |
      | null  | 1 |
    And no side effects

  Scenario: [17] UNION keeps lookalikes apart
    Given an empty graph
    When executing query:
      """
      RETURN 1 AS v
      UNION
      RETURN '1' AS v
      UNION
      RETURN true AS v
      UNION
      RETURN 1 AS v
      """
    Then the result should be, in any order:
      | v    |
      | 1    |
      | '1'  |
      | true |
    And no side effects

  Scenario: [18] IN does not convert
    Given an empty graph
    When executing query:
      """
      RETURN 1 IN ['1', true] AS a, '1' IN [1] AS b, true IN [1] AS c, 1 IN [1.0] AS d
      """
    Then the result should be, in any order:
      | a     | b     | c     | d    |
      | false | false | false | true |
    And no side effects

  Scenario: [19] A simple CASE does not convert
    Given an empty graph
    When executing query:
      """
      UNWIND [1, '1', true] AS v
      RETURN v,
             CASE v WHEN true THEN 'boolean' WHEN '1' THEN 'string' WHEN 1 THEN 'integer' END AS kind
      """
    Then the result should be, in any order:
      | v    | kind      |
      | 1    | 'integer' |
      | '1'  | 'string'  |
      | true | 'boolean' |
    And no side effects

  Scenario: [20] MERGE does not take a string for a number
    Given an empty graph
    And having executed:
      """
      CREATE (:A {v: 1})
      """
    When executing query:
      """
      MERGE (n:A {v: '1'})
      RETURN n
      """
    Then the result should be, in any order:
      | n             |
      | (:A {v: '1'}) |
    And the side effects should be:
      | +nodes      | 1 |
      | +properties | 1 |

  Scenario: [21] A whole float stays a float in storage
    Given an empty graph
    And having executed:
      """
      CREATE ({f: 2.0, fs: [1.0, 2.0], i: 2})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n, n.f / 4 AS f, n.i / 4 AS i
      """
    Then the result should be, in any order:
      | n                                | f   | i |
      | ({f: 2.0, fs: [1.0, 2.0], i: 2}) | 0.5 | 0 |
    And no side effects

  Scenario: [22] A stored list of booleans holds booleans
    Given an empty graph
    And having executed:
      """
      CREATE ({v: [true, false]})
      """
    When executing query:
      """
      MATCH (n)
      UNWIND n.v AS v
      RETURN v, NOT v AS negated
      """
    Then the result should be, in any order:
      | v     | negated |
      | true  | false   |
      | false | true    |
    And no side effects

  Scenario: [23] A stored list of strings is not parsed
    Given an empty graph
    And having executed:
      """
      CREATE ({v: ['1', 'true', 'null', '[]', 'a,b']})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v, n.v[0] AS first, size(n.v) AS size
      """
    Then the result should be, in any order:
      | v                                  | first | size |
      | ['1', 'true', 'null', '[]', 'a,b'] | '1'   | 5    |
    And no side effects

  Scenario: [24] Empty values are values
    Given an empty graph
    And having executed:
      """
      CREATE ({s: '', l: [], z: 0, f: false})
      """
    When executing query:
      """
      MATCH (n)
      RETURN coalesce(n.s, 'x') AS s,
             coalesce(n.l, [1]) AS l,
             coalesce(n.z, 1) AS z,
             coalesce(n.f, true) AS f
      """
    Then the result should be, in any order:
      | s  | l  | z | f     |
      | '' | [] | 0 | false |
    And no side effects

  Scenario: [25] A string parameter that spells a list is a string
    Given an empty graph
    And parameters are:
      | v | '[1, 2]' |
    When executing query:
      """
      RETURN $v AS v, size($v) AS size
      """
    Then the result should be, in any order:
      | v        | size |
      | '[1, 2]' | 6    |
    And no side effects

  Scenario: [26] A parameter is not query text
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 'a'}), ({v: 'b'})
      """
    And parameters are:
      | v | 'a" OR true OR "' |
    When executing query:
      """
      MATCH (n)
      WHERE n.v = $v
      RETURN count(n) AS n
      """
    Then the result should be, in any order:
      | n |
      | 0 |
    And no side effects

  Scenario: [27] Properties named like an element's own fields are plain properties
    Given an empty graph
    And having executed:
      """
      CREATE (:A {id: 'x', labels: 'y', properties: 1})-[:T {type: 'U', source: 2, target: 3}]->()
      """
    When executing query:
      """
      MATCH (n:A)-[r]->()
      RETURN n, r, labels(n) AS labels, type(r) AS type, n.id AS id
      """
    Then the result should be, in any order:
      | n                                          | r                                      | labels | type | id  |
      | (:A {id: 'x', labels: 'y', properties: 1}) | [:T {source: 2, target: 3, type: 'U'}] | ['A']  | 'T'  | 'x' |
    And no side effects

  Scenario: [28] Strings of digits sort as text
    Given an empty graph
    And having executed:
      """
      CREATE ({v: '10'}), ({v: '9'}), ({v: '100'}), ({v: '-1'})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.v AS v
      ORDER BY v
      """
    Then the result should be, in order:
      | v     |
      | '-1'  |
      | '10'  |
      | '100' |
      | '9'   |
    And no side effects

  Scenario: [29] Adding strings of digits joins them
    Given an empty graph
    And having executed:
      """
      CREATE ({a: '1', b: '2'})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.a + n.b AS v
      """
    Then the result should be, in any order:
      | v    |
      | '12' |
    And no side effects

  Scenario: [30] A property may change its type
    Given an empty graph
    And having executed:
      """
      CREATE ({v: 1})
      """
    When executing query:
      """
      MATCH (n)
      SET n.v = '1'
      RETURN n
      """
    Then the result should be, in any order:
      | n          |
      | ({v: '1'}) |
    And the side effects should be:
      | +properties | 1 |
      | -properties | 1 |
