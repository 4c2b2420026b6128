"""A line-protocol program whose reply to a query is the query. Its argument adds to its hello."""

import json
import sys

procedure = None
for line in sys.stdin:
    request = json.loads(line)
    reply = "{}"
    if request["op"] == "hello":
        reply = json.dumps({"protocol": 1, "name": "echo", **json.loads(sys.argv[1])})
    elif request["op"] == "procedure":
        procedure = request
    elif request["op"] == "run":
        reply = request["query"].replace("PROCEDURE", json.dumps(json.dumps(procedure)))
        reply = '{"rows": []}' if reply.startswith("MATCH") else reply
    if reply == "exit":
        sys.exit("last words")
    print(reply, flush=True)
