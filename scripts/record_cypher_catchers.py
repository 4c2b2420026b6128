"""Brings up to date the cases that `graphtck audit --cypher` tries first for each fault.

    python scripts/record_cypher_catchers.py [PART]...

Each fault is sought in every part that has no working catcher for it; or only in the parts named,
such as cypher5/language. It needs the kit. The figures of docs/engines/cypher-audit.md follow
from this.
"""

import argparse
import sys

from graphtck.cli.progress import progress
from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.cypher.reading.shipped import SHIPPED
from graphtck.cypher_audit import independent
from graphtck.cypher_audit.catchers import CATCHERS_PATH, dumps, load_catchers
from graphtck.cypher_audit.faults import FAULTS
from graphtck.cypher_audit.run import PARTS, Auditor


def main() -> None:
    parser = argparse.ArgumentParser(description="Record which cases catch each Cypher fault.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    named = parser.parse_args().parts
    if unknown := set(named) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    catalogue = load_catalogue(shipped=SHIPPED)
    if catalogue.note:
        sys.exit(catalogue.note.splitlines()[0])
    faults = [*FAULTS, *independent.FAULTS]
    auditor = Auditor(catalogue, faults, load_catchers(), doubted=named or PARTS)
    catchers = {}
    with progress(len(faults)) as bar:
        for fault in faults:
            catchers[fault.id] = auditor.catchers(fault)
            bar.tick()
    CATCHERS_PATH.write_text(dumps(catchers, list(PARTS)), encoding="utf-8")
    print(f"{sum(map(bool, catchers.values()))} of {len(faults)} faults have a catcher.")


if __name__ == "__main__":
    main()
