CREATE (a:P:Q {id: 1, name: 'Ann', v: 1, g: 'x'}), (b:P {id: 2, name: 'Bob', v: 2, g: 'x'}),
(c:P:Q {id: 3, name: 'Cy', v: 2, g: 'y'}), (d:P {id: 4, name: 'Di', g: 'y'}), (:P {id: 5, name: 'Ed', v: 3}),
(x:C {id: 6, name: 'Oslo'}), (y:C:Q {id: 7, name: 'Rome', v: 2}), (z {id: 8}),
(a)-[:K {w: 1}]->(b), (a)-[:K {w: 2}]->(b), (a)-[:K {w: 2}]->(c), (b)-[:K {w: 3}]->(c),
(c)-[:K {w: 1}]->(a), (c)-[:K]->(d), (d)-[:S {w: 5}]->(d),
(a)-[:L {w: 4}]->(x), (b)-[:L {w: 1}]->(x), (c)-[:L]->(y), (z)-[:L]->(x)
