UNWIND [[1, {x: 0, y: 0}], [2, {x: 3, y: 4}], [3, {x: 3, y: 4}], [4, {x: 4, y: 4}], [5, {x: -1, y: 2}], [6, {x: 3, y: 4, z: 0}],
[7, {longitude: 3, latitude: 4}], [8, {longitude: 179, latitude: 0}], [9, {longitude: -179, latitude: 0}], [10, null]] AS row
CREATE (:V {id: row[0], k: point(row[1])})
WITH count(*) AS made
CREATE (:V {id: 11, k: 5})
