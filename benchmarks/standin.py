"""`graphtck engine` beside the real Neo4j, as an application's tests meet them.

    python benchmarks/standin.py

"First answer" is from starting the server's process to the driver's first row. Neo4j has its jars
fetched, restarts on a database that exists, and has the JVM flags of scripts/neo4j_server.py, which
favour start-up over peak speed. "A test" empties the graph, writes in a transaction and reads back,
through one driver, after a warm-up. Neo4j writes each commit to disk, and graphtck keeps nothing.
Contenders take turns. Needs the `neo4j` extra, Java and Maven.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

import neo4j

from graphtck.standin.server import StandIn

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "scripts"))
from neo4j_server import Server

PEOPLE = [{"name": f"person {n}", "age": 20 + n} for n in range(10)]
WRITE = (
    "CREATE (c:City {name: $city}) WITH c UNWIND $people AS person "
    "CREATE (p:Person)-[:LIVES_IN]->(c) SET p = person"
)
READ = (
    "MATCH (p:Person)-[:LIVES_IN]->(:City {name: $city}) WHERE p.age >= 25 "
    "RETURN p.name ORDER BY p.age"
)


def connect(uri: str, password: str) -> neo4j.Driver:
    options = {"telemetry_disabled": True, "notifications_min_severity": "OFF"}
    return neo4j.GraphDatabase.driver(uri, auth=("neo4j", password), **options)


@contextmanager
def our_command() -> Iterator[neo4j.Driver]:
    command = [sys.executable, "-m", "graphtck", "engine", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            with connect(process.stdout.readline().split()[-1], "any") as driver:
                yield driver
        finally:
            process.terminate()


@contextmanager
def real_neo4j(server: Server) -> Iterator[neo4j.Driver]:
    server.start()
    try:
        with connect(server.uri, server.password) as driver:
            yield driver
    finally:
        server.stop()


def seconds_to_first_answer(starting: AbstractContextManager[neo4j.Driver]) -> float:
    start = time.perf_counter()
    with starting as driver, driver.session() as session:
        assert session.run("RETURN 1").single()[0] == 1
        return time.perf_counter() - start


def seconds_a_test(driver: neo4j.Driver, count: int) -> float:
    start = time.perf_counter()
    for _ in range(count):
        with driver.session() as session:
            session.run("MATCH (n) DETACH DELETE n").consume()
            session.execute_write(lambda tx: tx.run(WRITE, city="Oslo", people=PEOPLE).consume())
            assert session.run(READ, city="Oslo").value() == [p["name"] for p in PEOPLE[5:]]
    return (time.perf_counter() - start) / count


def report(title: str, rounds: list[dict[str, float]]) -> None:
    medians = {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}
    print(title)
    for name, seconds in medians.items():
        print(
            f"  {name:<18}{seconds * 1000:10.1f} ms{medians['Neo4j'] / seconds:7.1f}x", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the Bolt server beside Neo4j.")
    parser.add_argument("--starts", type=int, default=3, help="default: %(default)s")
    parser.add_argument("--rounds", type=int, default=10, help="of 50 tests; default: %(default)s")
    parser.add_argument("--warm-up", type=int, default=500, help="tests; default: %(default)s")
    args = parser.parse_args()
    with ExitStack() as stack:
        server = Server(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        standin = stack.enter_context(closing(StandIn()))
        with real_neo4j(server) as real, our_command() as ours, connect(standin.uri, "") as inside:
            drivers = {"Neo4j": real, "graphtck engine": ours, "the fixture": inside}
            for driver in drivers.values():
                seconds_a_test(driver, args.warm_up)
            rounds = [
                {name: seconds_a_test(driver, 50) for name, driver in drivers.items()}
                for _ in range(args.rounds)
            ]
        report("A test that resets, writes and reads", rounds)
        starts = [
            {
                "Neo4j": seconds_to_first_answer(real_neo4j(server)),
                "graphtck engine": seconds_to_first_answer(our_command()),
            }
            for _ in range(args.starts)
        ]
        report("First answer", starts)


if __name__ == "__main__":
    main()
