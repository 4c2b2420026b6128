CREATE (h:H {id: 0})-[:S]->(h)
WITH h
UNWIND range(1, 70) AS i
CREATE (h)-[:K {w: i % 4}]->(n:P {id: i})-[:L]->(h)
WITH h, n WHERE n.id % 3 = 0
CREATE (h)-[:L {w: 1}]->(n), (h)-[:M]->(:C {id: 100 + n.id})
