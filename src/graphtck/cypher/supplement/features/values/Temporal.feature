Feature: Temporal - Calendar edges
  Month ends, leap years, clock changes and nanoseconds.

  Scenario: [1] Adding a month stops at the end of the month
    Given an empty graph
    When executing query:
      """
      RETURN date('2021-01-31') + duration('P1M') AS common,
             date('2020-01-31') + duration('P1M') AS leap
      """
    Then the result should be, in any order:
      | common       | leap         |
      | '2021-02-28' | '2020-02-29' |
    And no side effects

  Scenario: [2] Adding a year to a leap day
    Given an empty graph
    When executing query:
      """
      RETURN date('2020-02-29') + duration('P1Y') AS one,
             date('2020-02-29') + duration('P4Y') AS four
      """
    Then the result should be, in any order:
      | one          | four         |
      | '2021-02-28' | '2024-02-29' |
    And no side effects

  Scenario: [3] A century is a leap year only every 400 years
    Given an empty graph
    When executing query:
      """
      RETURN date('1900-02-28') + duration('P1D') AS a,
             date('2000-02-28') + duration('P1D') AS b
      """
    Then the result should be, in any order:
      | a            | b            |
      | '1900-03-01' | '2000-02-29' |
    And no side effects

  Scenario: [4] The first days of January may belong to last year's week
    Given an empty graph
    When executing query:
      """
      WITH date('2021-01-03') AS d
      RETURN d.week AS week, d.weekYear AS weekYear, d.year AS year
      """
    Then the result should be, in any order:
      | week | weekYear | year |
      | 53   | 2020     | 2021 |
    And no side effects

  Scenario: [5] A day is not 24 hours when the clocks change
    Given an empty graph
    When executing query:
      """
      WITH datetime('2021-03-27T12:00[Europe/Berlin]') AS t
      RETURN t + duration('P1D') AS day, t + duration('PT24H') AS hours
      """
    Then the result should be, in any order:
      | day                                     | hours                                   |
      | '2021-03-28T12:00+02:00[Europe/Berlin]' | '2021-03-28T13:00+02:00[Europe/Berlin]' |
    And no side effects

  Scenario: [6] A time of day wraps around midnight
    Given an empty graph
    When executing query:
      """
      RETURN localtime('23:30') + duration('PT45M') AS later,
             localtime('00:15') - duration('PT30M') AS earlier
      """
    Then the result should be, in any order:
      | later   | earlier |
      | '00:15' | '23:45' |
    And no side effects

  Scenario: [7] A nanosecond carries into the next year
    Given an empty graph
    When executing query:
      """
      RETURN localdatetime('2020-12-31T23:59:59.999999999') + duration({nanoseconds: 1}) AS v
      """
    Then the result should be, in any order:
      | v                  |
      | '2021-01-01T00:00' |
    And no side effects

  Scenario: [8] Stored instants sort by time, not as text
    Given an empty graph
    And having executed:
      """
      CREATE ({k: 1, t: datetime('2021-01-01T10:00+05:00')}),
             ({k: 2, t: datetime('2021-01-01T06:00Z')}),
             ({k: 3, t: datetime('2020-12-31T23:00-08:00')})
      """
    When executing query:
      """
      MATCH (n)
      RETURN n.k AS k
      ORDER BY n.t
      """
    Then the result should be, in order:
      | k |
      | 1 |
      | 2 |
      | 3 |
    And no side effects

  Scenario: [9] Stored instants a nanosecond apart differ
    Given an empty graph
    And having executed:
      """
      CREATE ({t: datetime('2021-01-01T00:00:00.000000001Z')}),
             ({t: datetime('2021-01-01T00:00:00.000000002Z')})
      """
    When executing query:
      """
      MATCH (n)
      WHERE n.t > datetime('2021-01-01T00:00:00.000000001Z')
      RETURN n.t.nanosecond AS v
      """
    Then the result should be, in any order:
      | v |
      | 2 |
    And no side effects

  Scenario: [10] Events are counted by month
    Given an empty graph
    And having executed:
      """
      CREATE ({d: date('2021-01-05')}),
             ({d: date('2021-01-31')}),
             ({d: date('2021-02-01')})
      """
    When executing query:
      """
      MATCH (n)
      RETURN date.truncate('month', n.d) AS month, count(*) AS n, max(n.d) AS last
      """
    Then the result should be, in any order:
      | month        | n | last         |
      | '2021-01-01' | 2 | '2021-01-31' |
      | '2021-02-01' | 1 | '2021-02-01' |
    And no side effects

  Scenario: [11] An age in whole years turns on the birthday
    Given an empty graph
    When executing query:
      """
      UNWIND [date('2020-06-14'), date('2020-06-15')] AS today
      RETURN today, duration.between(date('2000-06-15'), today).years AS age
      """
    Then the result should be, in any order:
      | today        | age |
      | '2020-06-14' | 19  |
      | '2020-06-15' | 20  |
    And no side effects

  Scenario: [12] An instant before 1970 has a negative epoch
    Given an empty graph
    When executing query:
      """
      RETURN datetime('1969-12-31T23:59:59Z').epochSeconds AS v
      """
    Then the result should be, in any order:
      | v  |
      | -1 |
    And no side effects
