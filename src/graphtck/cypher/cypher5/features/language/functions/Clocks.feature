# Written by scripts/make_language.py. The next new case is [30].
Feature: Clocks, and the optional arguments of temporal functions

  Scenario: [1] The clocks of date
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT date.statement()) AS c, collect(DISTINCT date.statement() = date()) AS same
    Then the result should be, in any order:
      | c | same |
      | 1 | [true] |
    And no side effects

  Scenario: [2] The clocks of date
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT date.transaction()) AS c, count(date.transaction('+02:00')) AS zoned
    Then the result should be, in any order:
      | c | zoned |
      | 1 | 50 |
    And no side effects

  Scenario: [3] The clocks of date
    Given an empty graph
    When executing query: RETURN date.realtime() IS NOT NULL AS a, date.realtime('Asia/Tokyo') IS NOT NULL AS b, date.realtime(null) AS c
    Then the result should be, in any order:
      | a | b | c |
      | true | true | null |
    And no side effects

  Scenario: [4] The clocks of datetime
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT datetime.statement()) AS c, collect(DISTINCT datetime.statement() = datetime()) AS same
    Then the result should be, in any order:
      | c | same |
      | 1 | [true] |
    And no side effects

  Scenario: [5] The clocks of datetime
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT datetime.transaction()) AS c, count(datetime.transaction('+02:00')) AS zoned
    Then the result should be, in any order:
      | c | zoned |
      | 1 | 50 |
    And no side effects

  Scenario: [6] The clocks of datetime
    Given an empty graph
    When executing query: RETURN datetime.realtime() IS NOT NULL AS a, datetime.realtime('Asia/Tokyo') IS NOT NULL AS b, datetime.realtime(null) AS c
    Then the result should be, in any order:
      | a | b | c |
      | true | true | null |
    And no side effects

  Scenario: [7] The clocks of localdatetime
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT localdatetime.statement()) AS c, collect(DISTINCT localdatetime.statement() = localdatetime()) AS same
    Then the result should be, in any order:
      | c | same |
      | 1 | [true] |
    And no side effects

  Scenario: [8] The clocks of localdatetime
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT localdatetime.transaction()) AS c, count(localdatetime.transaction('+02:00')) AS zoned
    Then the result should be, in any order:
      | c | zoned |
      | 1 | 50 |
    And no side effects

  Scenario: [9] The clocks of localdatetime
    Given an empty graph
    When executing query: RETURN localdatetime.realtime() IS NOT NULL AS a, localdatetime.realtime('Asia/Tokyo') IS NOT NULL AS b, localdatetime.realtime(null) AS c
    Then the result should be, in any order:
      | a | b | c |
      | true | true | null |
    And no side effects

  Scenario: [10] The clocks of localtime
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT localtime.statement()) AS c, collect(DISTINCT localtime.statement() = localtime()) AS same
    Then the result should be, in any order:
      | c | same |
      | 1 | [true] |
    And no side effects

  Scenario: [11] The clocks of localtime
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT localtime.transaction()) AS c, count(localtime.transaction('+02:00')) AS zoned
    Then the result should be, in any order:
      | c | zoned |
      | 1 | 50 |
    And no side effects

  Scenario: [12] The clocks of localtime
    Given an empty graph
    When executing query: RETURN localtime.realtime() IS NOT NULL AS a, localtime.realtime('Asia/Tokyo') IS NOT NULL AS b, localtime.realtime(null) AS c
    Then the result should be, in any order:
      | a | b | c |
      | true | true | null |
    And no side effects

  Scenario: [13] The clocks of time
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT time.statement()) AS c, collect(DISTINCT time.statement() = time()) AS same
    Then the result should be, in any order:
      | c | same |
      | 1 | [true] |
    And no side effects

  Scenario: [14] The clocks of time
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT time.transaction()) AS c, count(time.transaction('+02:00')) AS zoned
    Then the result should be, in any order:
      | c | zoned |
      | 1 | 50 |
    And no side effects

  Scenario: [15] The clocks of time
    Given an empty graph
    When executing query: RETURN time.realtime() IS NOT NULL AS a, time.realtime('Asia/Tokyo') IS NOT NULL AS b, time.realtime(null) AS c
    Then the result should be, in any order:
      | a | b | c |
      | true | true | null |
    And no side effects

  Scenario: [16] A clock reads in the zone that it is given
    Given an empty graph
    When executing query: RETURN datetime.statement('Asia/Tokyo').offset AS a, time.statement('-03:30').offset AS b, datetime.statement().year > 2020 AS c
    Then the result should be, in any order:
      | a | b | c |
      | '+09:00' | '-03:30' | true |
    And no side effects

  Scenario: [17] A clock reads in the zone that it is given
    Given an empty graph
    When executing query: RETURN datetime.transaction('Asia/Tokyo').offset AS a, time.transaction('-03:30').offset AS b, datetime.transaction().year > 2020 AS c
    Then the result should be, in any order:
      | a | b | c |
      | '+09:00' | '-03:30' | true |
    And no side effects

  Scenario: [18] A clock reads in the zone that it is given
    Given an empty graph
    When executing query: RETURN datetime.realtime('Asia/Tokyo').offset AS a, time.realtime('-03:30').offset AS b, datetime.realtime().year > 2020 AS c
    Then the result should be, in any order:
      | a | b | c |
      | '+09:00' | '-03:30' | true |
    And no side effects

  Scenario: [19] timestamp is the statement's time in milliseconds
    Given an empty graph
    When executing query: UNWIND range(1, 50) AS i RETURN count(DISTINCT timestamp()) AS c, collect(DISTINCT timestamp() = datetime().epochMillis) AS same
    Then the result should be, in any order:
      | c | same |
      | 1 | [true] |
    And no side effects

  Scenario: [20] Truncation with each of its optional arguments
    Given an empty graph
    When executing query: RETURN date.truncate('month') = date.truncate('month', datetime()) AS now, date.truncate('month', datetime('2021-08-17T13:47:59+02:00')) AS x
    Then the result should be, in any order:
      | now | x |
      | true | '2021-08-01' |
    And no side effects

  Scenario: [21] Truncation with each of its optional arguments
    Given an empty graph
    When executing query: RETURN datetime.truncate('year') = datetime.truncate('year', datetime()) AS now, datetime.truncate('year', datetime('2021-08-17T13:47:59+02:00')) AS x
    Then the result should be, in any order:
      | now | x |
      | true | '2021-01-01T00:00+02:00' |
    And no side effects

  Scenario: [22] Truncation with each of its optional arguments
    Given an empty graph
    When executing query: RETURN localdatetime.truncate('day') = localdatetime.truncate('day', datetime()) AS now, localdatetime.truncate('day', datetime('2021-08-17T13:47:59+02:00')) AS x
    Then the result should be, in any order:
      | now | x |
      | true | '2021-08-17T00:00' |
    And no side effects

  Scenario: [23] Truncation with each of its optional arguments
    Given an empty graph
    When executing query: RETURN time.truncate('hour') = time.truncate('hour', datetime()) AS now, time.truncate('hour', datetime('2021-08-17T13:47:59+02:00')) AS x
    Then the result should be, in any order:
      | now | x |
      | true | '13:00+02:00' |
    And no side effects

  Scenario: [24] Truncation with each of its optional arguments
    Given an empty graph
    When executing query: RETURN localtime.truncate('minute') = localtime.truncate('minute', datetime()) AS now, localtime.truncate('minute', datetime('2021-08-17T13:47:59+02:00')) AS x
    Then the result should be, in any order:
      | now | x |
      | true | '13:47' |
    And no side effects

  Scenario: [25] Between two moments, and from the epoch
    Given an empty graph
    When executing query: UNWIND [date('2021-01-31'), date('2021-05-02'), null] AS d RETURN duration.between(localdatetime('2021-03-01T06:00'), d) AS x
    Then the result should be, in any order:
      | x |
      | 'P-1M-1DT-6H' |
      | 'P2MT18H' |
      | null |
    And no side effects

  Scenario: [26] Between two moments, and from the epoch
    Given an empty graph
    When executing query: RETURN datetime.fromepoch(86401, 5) AS a, datetime.fromepochmillis(86401005) AS b
    Then the result should be, in any order:
      | a | b |
      | '1970-01-02T00:00:01.000000005Z' | '1970-01-02T00:00:01.005Z' |
    And no side effects

  Scenario: [27] Between two moments, and from the epoch
    Given an empty graph
    When executing query: UNWIND [date('2021-01-31'), date('2021-05-02'), null] AS d RETURN duration.inMonths(localdatetime('2021-03-01T06:00'), d) AS x
    Then the result should be, in any order:
      | x |
      | 'P-1M' |
      | 'P2M' |
      | null |
    And no side effects

  Scenario: [28] Between two moments, and from the epoch
    Given an empty graph
    When executing query: UNWIND [date('2021-01-31'), date('2021-05-02'), null] AS d RETURN duration.inDays(localdatetime('2021-03-01T06:00'), d) AS x
    Then the result should be, in any order:
      | x |
      | 'P-29D' |
      | 'P61D' |
      | null |
    And no side effects

  Scenario: [29] Between two moments, and from the epoch
    Given an empty graph
    When executing query: UNWIND [date('2021-01-31'), date('2021-05-02'), null] AS d RETURN duration.inSeconds(localdatetime('2021-03-01T06:00'), d) AS x
    Then the result should be, in any order:
      | x |
      | 'PT-702H' |
      | 'PT1482H' |
      | null |
    And no side effects
