"""Every route under `/v1`. The server and the OpenAPI document are both made from this."""

from graphtck.service.rest import api_keys, conversations, entities, reasoning
from graphtck.service.rest.operation import Operation

PREFIX = "/v1"

OPERATIONS = [
    declared
    for module in (conversations, entities, reasoning, api_keys)
    for declared in vars(module).values()
    if isinstance(declared, Operation)
]
"""In the order of their declaration, in which paths are also tried."""

_NO_OAUTH = "This service has no OAuth. Its keys do not expire, so they need no refreshing."
_NO_ONTOLOGIES = "This service has no ontologies."
UNSUPPORTED = {
    "/auth/api-keys/{key_id}/reveal": "Keys are stored as hashes. Rotate this one for a new key.",
    "/auth/refresh": _NO_OAUTH,
    "/auth/exchange": _NO_OAUTH,
    "/auth/oauth/callback": _NO_OAUTH,
    "/ontologies": _NO_ONTOLOGIES,
    "/ontologies/{rest:path}": _NO_ONTOLOGIES,
}
"""These answer 501 with the reason, so that a missing feature is not taken for a wrong address."""
