"""The `neo4j` fixture: a real server of the test run's own, whatever NEO4J_URI may name."""

import pytest

from scripts.neo4j_server import Server
from tests.support.tools import need_extra, need_program


class Neo4j(Server):
    """A running server: `uri`, `username`, `password`, `env`, `restart()`, and these helpers."""

    def driver(self):
        from neo4j import GraphDatabase

        return GraphDatabase.driver(
            self.uri,
            auth=(self.username, self.password),
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )

    def query(self, cypher, **parameters):
        """Run one statement, and return its rows as dicts."""
        with self.driver() as driver, driver.session() as session:
            return session.run(cypher, parameters).data()

    def reset(self):
        """Remove all data, constraints and indexes. Many files share the server: call it first."""
        with self.driver() as driver, driver.session() as session:
            for kind, listing in [
                ("CONSTRAINT", "SHOW CONSTRAINTS YIELD name"),
                ("INDEX", "SHOW INDEXES YIELD name, type WHERE type <> 'LOOKUP' RETURN name"),
            ]:
                for name in session.run(listing).value():
                    session.run(f"DROP {kind} `{name.replace('`', '``')}`").consume()
            session.run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS").consume()


@pytest.fixture(scope="session")
def neo4j(tmp_path_factory):
    need_extra("neo4j", "neo4j")
    need_program("java", "install Java 17")
    need_program("mvn", "install Maven")
    server = Neo4j(tmp_path_factory.mktemp("neo4j"))
    server.start()
    yield server
    server.stop(kill=True)


@pytest.fixture
def empty_neo4j(neo4j, monkeypatch):
    """The server, reset, with the NEO4J_* variables pointing at it for this test."""
    neo4j.reset()
    monkeypatch.delenv("NEO4J_DATABASE", raising=False)
    for name, value in neo4j.env.items():
        monkeypatch.setenv(name, value)
    return neo4j
