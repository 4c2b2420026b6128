CREATE (a:D {id: 1, t: 'Red fox', b: 'The fox runs'}), (b:D {id: 2, t: 'red red wine'}), (:D {id: 3, t: 'Fox, quick and red', b: 'wine'}),
(:E {id: 4, t: 'running foxes'}), (:D:E {id: 5, t: 'café box'}), (:D {id: 6, t: 7, other: 'fox'}), (:F {id: 7, t: 'fox'}),
(a)-[:R {id: 8, t: 'red thread'}]->(b), (b)-[:R {id: 9, t: 'blue thread'}]->(a), (a)-[:S {id: 10, t: 'red'}]->(b)
