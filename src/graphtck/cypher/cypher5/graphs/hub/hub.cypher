CREATE (h:H {id: 0})
WITH h
UNWIND range(1, 140) AS i
CREATE (h)-[:K {w: i}]->(:P {id: i, v: i % 3, name: 'n' + toString(i)})
