UNWIND [[1, -1], [2, 0], [3, 1], [6, 1.5], [7, 2.0], [8, 10], [9, ''], [10, '1'], [11, 'M'], [12, 'a'], [13, 'm'],
[15, 'ma'], [16, 'am'], [17, 'é m'], [18, true], [19, false], [20, [1, 2]], [22, ['m']], [23, null], [24, null]] AS row
CREATE (:V {id: row[0], k: row[1], j: [1, 2, null][row[0] % 3]})
WITH count(*) AS made
CREATE (:U {id: 25, k: 1, j: 1}), (:U {id: 26, k: 'm'})
