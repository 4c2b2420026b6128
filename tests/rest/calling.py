"""Calls `/v1` as a client would, and builds a call for any row of the table of operations."""

import itertools
import json
from dataclasses import dataclass, field
from urllib.parse import urlencode

from tests.support.servers import post

ADMIN = "sample-admin-key"


@dataclass
class Api:
    url: str
    key: str | None
    workspace: str | None = None
    more_headers: dict = field(default_factory=dict)

    @property
    def headers(self):
        bearer = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        return bearer | self.more_headers

    def send(self, verb, path, /, **members):
        """The status and the body."""
        if verb in ("POST", "PUT"):
            return post(f"{self.url}/v1{path}", members, verb, **self.headers)
        query = f"?{urlencode(members)}" if members else ""
        return post(f"{self.url}/v1{path}{query}", b"", verb, **self.headers)

    def ok(self, verb, path, /, **members):
        status, reply = self.send(verb, path, **members)
        assert status in (200, 201), reply
        return reply

    def get(self, path, /, **members):
        return self.ok("GET", path, **members)

    def post(self, path, /, **members):
        return self.ok("POST", path, **members)

    def fault(self, verb, path, /, **members):
        """The status, and the field that is blamed."""
        status, reply = self.send(verb, path, **members)
        assert reply["error"].startswith(reply.get("field", ""))
        return status, reply.get("field")

    def bridge(self, method, /, **members):
        status, reply = post(f"{self.url}/{method}", members, **self.headers)
        assert status == 200, reply
        return reply

    def new_user(self, workspace, **options):
        made = self.post("/auth/api-keys", label="test", workspaceId=workspace, **options)
        return Api(self.url, made["key"], workspace)

    def perform(self, operation, arguments):
        path = operation.path.format(**arguments)
        rest = {
            operation.spelling(n): v for n, v in arguments.items() if n not in operation.in_path
        }
        return self.send(operation.verb, path, **rest)


def populate(api, word):
    """Store every kind of record, with `word` in each. Gives the ids, by parameter."""
    ada, bob = (
        api.post("/entities", name=name, type="person", description=word)["id"]
        for name in ("Ada", "Bob")
    )
    api.bridge("add_relationship", source_id=ada, target_id=bob, relationship_type="KNOWS")
    talk = api.post("/conversations", userId="ada", metadata={"title": word})["id"]
    api.post(f"/conversations/{talk}/messages", role="user", content=f"Ada said {word}")
    step = api.post("/reasoning/steps", conversationId=talk, reasoning=word, actionTaken="ask Ada")
    api.post("/reasoning/tool-calls", stepId=step["id"], toolName="t", input=word)
    return {
        "conversation_id": talk,
        "entity_id": ada,
        "node_id": ada,
        "source_id": ada,
        "target_id": bob,
        "step_id": step["id"],
    }


def everything(api):
    """All that the workspace holds, in no set order."""
    cypher = "MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN properties(n), type(r), m.id"
    return sorted(
        json.dumps(row, sort_keys=True) for row in api.post("/query", cypher=cypher)["rows"]
    )


VALUES = {
    "action_taken": "ask Ada",
    "arguments": {"k": 1},
    "category": "workspace",
    "confirmed": True,
    "content": "Ada",
    "cursor": "",
    "cypher": "MATCH (n) RETURN n",
    "description": "new",
    "duration_ms": 7,
    "error": "e",
    "input": "{}",
    "label": "a label",
    "limit": 1,
    "loaded_ids": [],
    "messages": [{"role": "user", "content": "Ada"}],
    "metadata": {"k": 1},
    "name": "Ada",
    "output": "o",
    "params": {"k": 1},
    "properties": {},
    "query": "Ada",
    "reasoning": "r",
    "result": "r",
    "role": "user",
    "scopes": ["read"],
    "status": "error",
    "threshold": 0,
    "tool_name": "t",
    "type": "person",
    "user_id": "ada",
    "user_score": 0.5,
    "workspace_id": "listed",
}


def calls_of(method, *sets_of_ids):
    """With and without its options, and with every mix of the sets' ids."""
    parameters = method.signature.parameters
    lacking = parameters.keys() - VALUES.keys() - sets_of_ids[0].keys()
    assert not lacking, f"Give {method.name}'s {lacking} a place in VALUES or populate"
    for names in dict.fromkeys((method.required, tuple(parameters))):
        choices = [[VALUES[n]] if n in VALUES else [ids[n] for ids in sets_of_ids] for n in names]
        for values in itertools.product(*choices):
            yield dict(zip(names, values, strict=True))
