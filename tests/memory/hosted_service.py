"""A hosted service in the vendor's sparser shapes, which shares no code with ours.

It extracts entities and indexes in the background, and folds near matches. The handlers that
`leaks` names forget whose workspace a record is in, and `faults` rewrites a handler's reply.
"""

import json
import re
import threading
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from uuid import uuid4

from graphtck.engine import CypherError, Graph

KEYS = {"nams_first-key": "ws-1", "nams_second-key": "ws-2", "nams_read-only": "ws-1"}
ADMIN_KEY = "nams_admin-key"
HANDLERS = {}
_NAME = re.compile(r"[A-Z][a-z]+ [A-Z][a-z]+")
_ENTITY = "id name type description createdAt"
_STEP = "id reasoning actionTaken result createdAt"
_CALL = "id stepId toolName input output status durationMs"


class Refused(Exception):
    pass


def route(line):
    def register(handler):
        HANDLERS[handler.__name__] = re.compile(line.replace("ID", "([0-9A-Fa-f-]{36})")), handler
        return handler

    return register


def shown(record, members):
    return {name: record[name] for name in members.split() if record.get(name) not in (None, "")}


def each(records, members):
    return [shown(record, members) for record in records]


def messages(records):
    return [shown(m, "id role createdAt") | {"content": m["content"]} for m in records]


class Call:
    """One request, with the records that it may see."""

    def __init__(self, service, workspace, given, leaks):
        self.service, self.workspace, self.given, self.leaks = service, workspace, given, leaks

    def all(self, kind, **matching):
        return [
            record
            for record in self.service.records[kind].values()
            if (self.leaks or record["workspaceId"] == self.workspace)
            and matching.items() <= record.items()
        ]

    def indexed(self, kind, **matching):
        ready = self.service.requests - self.service.lag
        return [record for record in self.all(kind, **matching) if record["at"] <= ready]

    def one(self, kind, id_):
        record = self.service.records[kind].get(id_)
        if not record or not (self.leaks or record["workspaceId"] == self.workspace):
            raise Refused(404, f"{kind} not found")
        return record

    def add(self, kind, **members):
        return self.service.add(kind, self.workspace, **members)

    def drop(self, kind, **matching):
        for record in self.all(kind, **matching):
            del self.service.records[kind][record["id"]]

    def need(self, *names):
        if lacking := [name for name in names if not self.given.get(name)]:
            raise Refused(400, f"{lacking[0]} is required")
        return [self.given[name] for name in names]

    def newest(self, records):
        limit = int(self.given.get("limit", 50))
        if not 1 <= limit <= 200:
            raise Refused(400, "invalid_limit")
        return records[::-1][:limit]

    def say(self, home, batch):
        if any(m["role"] not in ("user", "assistant", "system") for m in batch):
            raise Refused(400, "invalid role")
        for name in {name for m in batch for name in _NAME.findall(m["content"])}:
            if not any(name in entity["name"] for entity in self.all("entity")):
                self.add("entity", name=name, type="concept")
        added = [
            self.add("message", conversationId=home["id"], role=m["role"], content=m["content"])
            for m in batch
        ]
        return [shown(m, "id conversationId role") | {"content": m["content"]} for m in added]

    def influenced(self, step):
        text = " ".join(step.get(name) or "" for name in ("reasoning", "actionTaken", "result"))
        is_ready = step["at"] <= self.service.requests - self.service.lag
        return [entity for entity in self.all("entity") if is_ready and entity["name"] in text]


@route("POST /conversations")
def create_conversation(call):
    if not all(isinstance(value, str) for value in call.given.get("metadata", {}).values()):
        raise Refused(400, "metadata values must be strings")
    made = call.add("conversation", **shown(call.given, "userId metadata"))
    return shown(made, "id userId workspaceId metadata")


@route("GET /conversations")
def list_conversations(call):
    return {"conversations": each(call.newest(call.all("conversation")), "id userId createdAt")}


@route("GET /conversations/ID")
def get_conversation_metadata(call, id_):
    return shown(call.one("conversation", id_), "id userId workspaceId metadata createdAt")


@route("DELETE /conversations/ID")
def delete_conversation(call, id_):
    call.drop("conversation", id=id_)
    call.drop("message", conversationId=id_)
    for step in call.all("step", conversationId=id_):
        call.drop("call", stepId=step["id"])
        call.drop("step", id=step["id"])
    return {"status": "deleted"}


@route("POST /conversations/ID/messages")
def add_message(call, id_):
    call.need("role", "content")
    return call.say(call.one("conversation", id_), [call.given])[0]


@route("POST /conversations/ID/messages/bulk")
def bulk_add_messages(call, id_):
    (batch,) = call.need("messages")
    if len(batch) > 100:
        raise Refused(400, "at most 100 messages")
    return {"messages": call.say(call.one("conversation", id_), batch)}


@route("GET /conversations/ID/messages")
def get_conversation(call, id_):
    call.one("conversation", id_)
    return {"messages": messages(call.newest(call.all("message", conversationId=id_)))}


@route("POST /conversations/ID/search")
def search_messages(call, id_):
    (query,) = call.need("query")
    hits = [m for m in call.indexed("message", conversationId=id_) if query in m["content"]]
    return {"messages": messages(call.newest(hits)), "searchType": "text"}


@route("GET /conversations/ID/context")
def get_context(call, id_):
    recent = messages(call.all("message", conversationId=id_)[:-11:-1])
    return {"reflections": [], "recentMessages": recent} | get_observations(call, id_)


@route("GET /conversations/ID/observations")
def get_observations(call, id_):
    return {
        "observations": each(
            call.newest(call.indexed("message", conversationId=id_)[:2]), "id createdAt content"
        )
    }


@route("GET /conversations/ID/reflections")
def get_reflections(call, id_):
    return {"reflections": each(call.indexed("message", conversationId=id_)[:1], "id content")}


@route("POST /entities")
def add_entity(call):
    name, kind = call.need("name", "type")
    near = call.all("entity", name=name, type=kind)
    if call.service.folds and (near := call.all("entity")):
        call.service.folds -= 1
    if near:
        return {"id": str(uuid4()), "resolution": "merged", "merged_into": near[0]["id"]}
    made = call.add("entity", **shown(call.given, "name type description"))
    return shown(made, "id name type description") | {"resolution": "created"}


@route("GET /entities")
def list_entities(call):
    return {"entities": each(call.newest(call.all("entity", **shown(call.given, "type"))), _ENTITY)}


@route("POST /entities/search")
def search_entities(call):
    words = set(call.need("query")[0].split())
    found = call.indexed("entity", **shown(call.given, "type"))
    found.sort(key=lambda entity: len(words.intersection(entity["name"].split())))
    return {"entities": each(call.newest(found), _ENTITY), "searchType": "vector"}


@route("GET /entities/graph")
def get_entity_graph(call):
    edges = [
        {
            "id": f"{e['id']}|SAME_AS|{e['into']}",
            "sourceId": e["id"],
            "targetId": e["into"],
            "type": "SAME_AS",
        }
        for e in call.all("entity")
        if call.all("entity", id=e.get("into"))
    ]
    return {"nodes": each(call.all("entity"), "id name type"), "edges": edges}


@route("GET /entities/ID")
def get_entity(call, id_):
    entity = call.one("entity", id_)
    ends = call.all("entity", into=id_) + call.all("entity", id=entity.get("into"))
    links = [{"relType": "SAME_AS", "targetId": e["id"], "targetName": e["name"]} for e in ends]
    return shown(entity, _ENTITY) | {"relationships": links or None}


@route("PUT /entities/ID")
def update_entity(call, id_):
    call.one("entity", id_).update(shown(call.given, "name description"), at=call.service.requests)
    return {"status": "updated"}


@route("DELETE /entities/ID")
def delete_entity(call, id_):
    call.drop("entity", id=call.one("entity", id_)["id"])
    return {"status": "deleted"}


@route("PUT /entities/ID/feedback")
def set_entity_feedback(call, id_):
    return {"id": call.one("entity", id_)["id"], "updated": True}


@route("GET /entities/ID/history")
def get_entity_history(call, id_):
    name = call.one("entity", id_)["name"]
    said = [message for message in call.indexed("message") if name in message["content"]]
    return {"entityId": id_, "mentions": each(said, "conversationId content")}


@route("POST /entities/ID/merge")
def merge_entities(call, id_):
    (target,) = call.need("targetId")
    if target == id_:
        raise Refused(400, "cannot merge an entity into itself")
    call.one("entity", id_)["into"] = call.one("entity", target)["id"]
    return {"sourceId": id_, "targetId": target, "status": "merged"}


@route("POST /reasoning/steps")
def record_step(call):
    home, *_ = call.need("conversationId", "reasoning", "actionTaken")
    given = shown(call.given, "conversationId reasoning actionTaken result")
    made = call.service.add("step", call.one("conversation", home)["workspaceId"], **given)
    return given | {"id": made["id"]}


@route("GET /reasoning/steps")
def list_steps(call):
    return {"steps": each(call.all("step", conversationId=call.need("conversation_id")[0]), _STEP)}


@route("POST /reasoning/tool-calls")
def record_tool_call(call):
    call.need("toolName", "input")
    workspace = call.one("step", call.given["stepId"])["workspaceId"]
    made = call.service.add("call", workspace, **{"status": "success"} | shown(call.given, _CALL))
    return shown(made, "id stepId toolName status")


@route("GET /reasoning/explain/ID")
def explain_step(call, id_):
    step = call.one("step", id_)
    return shown(step, f"{_STEP} conversationId") | {
        "toolCalls": each(call.all("call", stepId=id_), _CALL),
        "influencedEntities": each(call.influenced(step), "id name type"),
    }


@route("GET /reasoning/trace/ID")
def get_trace_by_conversation(call, id_):
    steps = call.all("step", conversationId=id_)
    ids = {step["id"] for step in steps}
    calls = [made for made in call.all("call") if made["stepId"] in ids]
    return {"conversationId": id_, "steps": each(steps, _STEP), "toolCalls": each(calls, _CALL)}


@route("GET /reasoning/provenance/ID")
def get_entity_provenance(call, id_):
    entity = call.one("entity", id_)
    steps = [step for step in call.all("step") if entity in call.influenced(step)]
    return {"entityId": id_, "provenance": each(steps, _STEP)}


@route("POST /query")
def cypher_query(call):
    graph = Graph()
    for kind in ("conversation", "message", "entity"):
        nodes = each(call.indexed(kind), "id name content description")
        graph.run(f"UNWIND $nodes AS p CREATE (n:{kind.title()}) SET n = p", {"nodes": nodes})
    try:
        result = graph.run(call.need("cypher")[0], call.given.get("params"), read_only=True)
    except CypherError:
        raise Refused(400, "cypher_error") from None
    rows = [dict(sorted(row.items())) for row in result]
    return {"columns": list(result.columns) if rows else [], "rows": rows, "stats": {}}


class Service:
    def __init__(self, *, lag=0, leaks=(), faults=None):
        """What lags is ready `lag` requests after its write."""
        self.lag, self.leaks, self.faults = lag, leaks, faults or {}
        self.records = {k: {} for k in ("conversation", "message", "entity", "step", "call")}
        self.requests = self.folds = 0
        self.obeys_any_header = False
        self.lock = threading.Lock()

    def add(self, kind, workspace, **members):
        time = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        record = {"id": str(uuid4()).upper(), "workspaceId": workspace, "createdAt": time}
        self.records[kind][record["id"]] = record = record | {"at": self.requests} | members
        return record

    def answer(self, verb, target, headers, body):
        self.requests += 1
        url, key = urlsplit(target), headers.get("Authorization", "").removeprefix("Bearer ")
        asked = f"{verb} {url.path.removeprefix('/v1')}" if url.path.startswith("/v1/") else ""
        name = next((n for n, (pattern, _) in HANDLERS.items() if pattern.fullmatch(asked)), None)
        if name is None:
            return 404, {"error": "not found"}
        pattern, handler = HANDLERS[name]
        given = json.loads(body) if body else dict(parse_qsl(url.query))
        try:
            call = Call(self, self._workspace(verb, key, headers), given, name in self.leaks)
            reply = (
                201 if verb == "POST" else 200,
                handler(call, *pattern.fullmatch(asked).groups()),
            )
        except Refused as refusal:
            reply = refusal.args[0], {"error": refusal.args[1]}
        return self.faults[name](*reply) if name in self.faults else reply

    def _workspace(self, verb, key, headers):
        named = headers.get("X-Workspace-Id")
        if key not in (*KEYS, ADMIN_KEY):
            raise Refused(401, f"invalid key {key}")
        if key == "nams_read-only" and verb != "GET":
            raise Refused(403, "missing scope")
        if key == ADMIN_KEY and not named and verb == "POST":
            raise Refused(400, "workspace is required")
        return named if key == ADMIN_KEY or (named and self.obeys_any_header) else KEYS[key]


@contextmanager
def running(**options):
    """Yields the service, with its `url` on loopback."""
    service = Service(**options)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def respond(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            with service.lock:
                status, reply = service.answer(self.command, self.path, self.headers, body)
            data = json.dumps(reply).encode()
            self.send_response(status)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        do_GET = do_POST = do_PUT = do_DELETE = respond

        def handle(self):
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        service.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield service
        finally:
            server.shutdown()
