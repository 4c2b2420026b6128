"""The HTTP bridge: each method of the contract as `POST /{method}` with a JSON body."""

from graphtck.bridge.client import HTTPBridgeAdapter
from graphtck.bridge.errors import BridgeError

__all__ = ["BridgeError", "HTTPBridgeAdapter"]
