"""Traits cross the bridge in the reply to `setup`."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from graphtck.bridge.openapi import document
from graphtck.contract import StoreTraits
from graphtck.contract.store_traits import TRAIT_NAMES
from graphtck.errors import UsageError
from graphtck.memory.connect import open_connection
from tests.support.docs import blocks


@contextmanager
def greeting(reply):
    """The address of a server that answers every request with this."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


async def traits_from(reply):
    with greeting(reply) as url:
        async with open_connection(bridge_url=url) as connection:
            return connection.traits


async def test_the_manual_s_greeting_declares_traits():
    reply = next(
        json.loads(text) for text in blocks("docs/stores/bridge.md", "json") if "traits" in text
    )

    assert await traits_from(reply) == StoreTraits(message_ids=False, roles=("user", "assistant"))


@pytest.mark.parametrize("traits", [None, {}])
async def test_no_traits_is_the_whole_contract(traits):
    assert await traits_from({"ok": True, "traits": traits}) == StoreTraits()


@pytest.mark.parametrize(
    ("traits", "words"),
    [
        (["message_ids"], "Give each by its name"),
        ({"messageIds": False}, "'messageIds' is no trait. The traits are message_ids"),
        ({"timestamps": "false"}, "timestamps is 'false'. Give true or false"),
        ({"metadata": 0}, "metadata is 0"),
        ({"roles": []}, "some of user, assistant, system"),
        ({"roles": "user"}, "Give a list"),
        ({"roles": ["user", {}]}, "Give a list"),
        ({"id_alphabet": "[a-z"}, "Give a class of characters"),
        ({"id_alphabet": "a{99999999999}"}, "Give a class of characters"),
        ({"id_alphabet": "[a-z0-9]"}, "leaves out '-'"),
    ],
)
async def test_a_bad_declaration_says_what_to_give(traits, words):
    with pytest.raises(UsageError, match=re.escape(words)):
        await traits_from({"ok": True, "traits": traits})


def test_the_openapi_document_has_every_trait():
    schemas = document()["components"]["schemas"]

    assert "traits" in schemas["Greeting"]["properties"]
    assert tuple(schemas["Traits"]["properties"]) == TRAIT_NAMES
