"""Rewrites docs/openapi.json from the contract."""

import json
from pathlib import Path

from graphtck.bridge.openapi import document

if __name__ == "__main__":
    target = Path(__file__).resolve().parents[1] / "docs" / "openapi.json"
    target.write_text(json.dumps(document(), indent=1) + "\n", encoding="utf-8")
