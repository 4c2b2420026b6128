"""Parts of a curl line, in which a shell variable stands for each id that a reply gave."""

import base64
import gzip
import re
from collections.abc import Mapping

ID = re.compile("[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_LONGEST_BODY = 1_500
"""Characters. A longer one is packed, so that its line stays short and no argument is too long."""
# What a report would spell out in its own way, which is not JSON's.
_UNSHOWN = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]|#(?=#)")
# The reply is printed too, since it may be the one that is wrong.
_READ = "import json,sys; r=sys.stdin.read(); sys.stderr.write(r); print(json.loads(r){})"


def quoted(text: str, variables: Mapping[str, str]) -> str:
    """As one word. `variables` gives the variable of each id."""
    inner = ID.sub(
        lambda id_: f"'\"${variables[id_[0]]}\"'" if id_[0] in variables else id_[0],
        text.replace("'", "'\"'\"'"),
    )
    return f"'{inner}'"


def posting(curl: str, body: str, variables: Mapping[str, str], what: str) -> str:
    """The line `curl`, sending that JSON text to `what`."""
    curl += " -H 'Content-Type: application/json'"
    body = _UNSHOWN.sub(lambda found: f"\\u{ord(found[0]):04x}", body)
    if len(body) <= _LONGEST_BODY:
        return f"{curl} -d {quoted(body, variables)}"
    packed = base64.b64encode(gzip.compress(body.encode(), mtime=0)).decode()
    known = [id_ for id_ in dict.fromkeys(ID.findall(body)) if id_ in variables]
    swaps = "".join(f' | sed "s/{id_}/${variables[id_]}/g"' for id_ in known)
    about = f": 'A body of {len(body):,} characters for {what}, packed'"
    return f"{about}; echo {packed} | base64 -d | gzip -d{swaps} | {curl} --data-binary @-"


def keeping(line: str, paths: Mapping[str, str]) -> str:
    """`paths` gives each variable to set, with the subscripts that find its id in the reply."""
    if not paths:
        return line
    read = f"{line} | python3 -c '{_READ.format(',json.loads(r)'.join(paths.values()))}'"
    if len(paths) == 1:
        return f"{next(iter(paths))}=$({read})"
    names = " ".join(f"{name}=${{{place}}}" for place, name in enumerate(paths, 1))
    return f"IDS=$({read}); set -- $(echo $IDS); {names}"
