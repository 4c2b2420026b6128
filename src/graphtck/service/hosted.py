"""The bridge routes for keys, which existing clients know and which are no part of the contract."""

from starlette.responses import JSONResponse
from starlette.routing import Route

from graphtck.bridge.errors import as_reply

_METHODS = "list_api_keys create_api_key reveal_api_key revoke_api_key refresh_access_token"


def unsupported_routes() -> list[Route]:
    """Each answers 501, so that a client can tell a missing feature from a wrong address."""
    replies = {name: as_reply(NotImplementedError(), name) for name in _METHODS.split()}
    return [
        Route(f"/{name}", JSONResponse(reply.body, reply.status)) for name, reply in replies.items()
    ]
