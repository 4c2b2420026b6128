UNWIND range(1, 40) AS i
CREATE (n:P {id: i, name: ['Ann', 'Bob', 'Cy'][i % 3] + toString(i), v: [1, 2, 3, null, 2][i % 5], g: ['x', 'y', null][i % 7 % 3]})
WITH n ORDER BY n.id
WITH collect(n) AS ns
UNWIND range(0, 38) AS i
WITH i, ns[i] AS a, ns[i + 1] AS next, ns[i * i % 37] AS other
CREATE (a)-[:T {w: i % 4}]->(next), (a)-[:K {w: i % 3 + 1}]->(other)
