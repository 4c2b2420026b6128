"""Engines that are wrong, or right in another way, and a check that runs in this process."""

import os
import re
import time

from graphtck.adapters.engines.builtin import BuiltinEngine
from graphtck.cypher import QueryError
from graphtck.cypher.connect import EngineInfo
from graphtck.porting.reference.inputs import read_inputs, read_setup
from graphtck.porting.reference.remote import ReferenceRun
from graphtck.porting.reference.session import Reference
from graphtck.porting.replay import Replay
from graphtck.porting.report import Engine
from graphtck.porting.subject import Subject

PEOPLE = """
CREATE (a:P {name: 'Ann', age: 30, city: 'Oslo'}), (b:P {name: 'Bo', age: 20, city: 'Oslo'}),
  (c:P:Q {name: 'Cy', age: 30, city: 'Rome'}), (d:P {name: 'Di', age: 40, city: 'Rome'}),
  (:Thing {name: 'Egg'}), (a)-[:K]->(b), (a)-[:K]->(c), (b)-[:K]->(d), (c)-[:K]->(d),
  (a)-[:L]->(d), (b)-[:K]->(c)
"""


class Swapping(BuiltinEngine):
    """Runs another query in place of each that it is given one for, and refuses by a pattern."""

    name = "swapping"

    def __init__(self, swaps=(), refuses=None):
        super().__init__()
        self.swaps, self.refuses, self.asked = dict(swaps), refuses, []

    def run(self, query, parameters):
        self.asked.append(query)
        if self.refuses and re.search(self.refuses, query):
            raise QueryError("LIMIT is not supported")  # Whatever the real cause.
        return super().run(self.swaps.get(query, query), parameters)


class Backwards(BuiltinEngine):
    """Right, but holds its elements in the opposite order, under other ids."""

    name = "backwards"

    def run(self, query, parameters):
        if query == PEOPLE.strip():
            nodes, links = (re.findall(p, query) for p in (r"\(\w*:.*?\)", r"\(\w\)-.*?\)"))
            super().run("CREATE (a)-[:X]->(b) DETACH DELETE a, b", {})
            query = "CREATE " + ", ".join([*reversed(nodes), *reversed(links)]).replace(
                "P:Q", "Q:P"
            )
        return super().run(query, parameters)


class Fragile(Swapping):
    name = "fragile"

    def run(self, query, parameters):
        if "hang" in query:
            time.sleep(600)
        if "crash" in query:
            os._exit(3)
        if "secret" in query:
            raise QueryError(f"not for {os.environ['NEO4J_PASSWORD']} <script>alert(1)</script>")
        return super().run(query, parameters)


class Vanishing(BuiltinEngine):
    """Starts only until its first crash."""

    def __init__(self):
        if os.path.exists("gone"):
            raise OSError("no such server")
        super().__init__()

    def run(self, query, parameters):
        if "crash" in query:
            os.mkdir("gone")
            os._exit(3)
        return super().run(query, parameters)


class _InProcess:
    suspect = False

    def __init__(self, engine):
        self.engine = engine

    def start(self):
        each = self.engine
        return EngineInfo(each.name, each.version, frozenset(each.blind_spots), each.shared)

    def call(self, function, *arguments, seconds=0):
        return function(self.engine, *arguments)


def check(folder, engine, *queries, setup=PEOPLE, file=None):
    """The engine's part of the report."""
    (folder / "setup.cypher").write_text(setup)
    (folder / "q.cypher").write_text(";\n".join(queries))
    found = Engine("", "", "")
    reference = ReferenceRun(_InProcess(Reference()), 600, None)
    replay = Replay(Subject(_InProcess(engine)), reference, found.results.append)
    found.notes += replay.set_up(read_setup(folder / "setup.cypher", None))
    for transaction in read_inputs([file or folder / "q.cypher"]):
        replay.play(transaction)
    found.notes += replay.finish()
    return found


def outcomes(found):
    return [result.outcome.value for result in found.results]
