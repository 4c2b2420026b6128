CREATE (o {id: ''}), (a:A {id: 'a'}), (b:B {id: 'b'}), (c:C {id: 'c'}), (ab:A:B {id: 'ab'}),
(ac:A:C {id: 'ac'}), (bc:B:C {id: 'bc'}), (abc:A:B:C {id: 'abc'}),
(o)-[:X]->(a), (o)-[:Y]->(b), (o)-[:Z]->(c), (o)-[:X]->(ab), (o)-[:Y]->(ac), (o)-[:Z]->(bc), (abc)-[:X]->(o)
