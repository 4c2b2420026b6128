"""Search for the scenario that catches each fault of the audit, and record it for replay.

Run it after adding faults or scenarios. It searches only where no recorded catcher holds, and
probes only new faults for where they can show. With --afresh it does both for all, which takes
minutes.
"""

import argparse
import asyncio
from dataclasses import replace

from graphtck.memory.audit import faults, on_request
from graphtck.memory.audit.catchers import CATCHERS_PATH, Catchers, load_catchers
from graphtck.memory.audit.profiles import Depth, ProfileAuditor
from graphtck.memory.audit.run import Auditor
from graphtck.memory.audit.settings import AUDITED
from graphtck.memory.connect import connect
from graphtck.memory.registry import load_scenarios

FAULTS = [*faults.FAULTS, *on_request.FAULTS]


async def record(known: Catchers) -> int:
    async with connect() as store:
        auditor = Auditor(store, load_scenarios(), known)
        audit = await auditor.audit(FAULTS, [], full=False, advance=lambda: None)
        await auditor.challenge_idle(audit, FAULTS)
        of_profiles = ProfileAuditor(auditor, load_scenarios(), Depth.EACH_SETTING)
        profiles = {name: await of_profiles.audit(name, FAULTS, []) for name in AUDITED}
    found = replace(audit.catchers(), profiles={n: p.catchers() for n, p in profiles.items()})
    CATCHERS_PATH.write_text(found.dumps(), encoding="utf-8")
    gaps = [*audit.missed, *(scenario.id for scenario in audit.idle_scenarios)]
    gaps += [f"{id_} in {name}" for name, each in profiles.items() for id_ in sorted(each.missed)]
    print(f"{CATCHERS_PATH.name}: written after {auditor.bench.runs} runs of a scenario")
    for gap in gaps:
        print(f"No match for {gap}")
    return 1 if gaps else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--afresh", action="store_true", help="ignore what is recorded")
    raise SystemExit(
        asyncio.run(record(Catchers() if parser.parse_args().afresh else load_catchers()))
    )
