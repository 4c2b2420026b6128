"""Runs `graphtck memory` many times, and checks that every run gives the same results.

python scripts/repeat.py TIMES [OPTIONS OF graphtck memory]
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path


def results(options: list[str], file: Path) -> str:
    command = [sys.executable, "-m", "graphtck", "memory", *options, "--json", str(file)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        raise SystemExit(done.stderr)
    report = json.loads(file.read_text(encoding="utf-8"))
    outcomes = {case["id"]: case["outcome"] for case in report["cases"]}
    return json.dumps([report["verdict"], report["choices"], outcomes])


def main(times: int, options: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        seen = {results(options, Path(folder, f"{run}.json")) for run in range(times)}
    print(f"{times} runs gave {len(seen)} distinct set(s) of results:")
    print(*(json.loads(one)[0] for one in seen), sep="\n")
    return int(len(seen) > 1)


if __name__ == "__main__":
    if not sys.argv[1:] or not sys.argv[1].isdigit():
        raise SystemExit(__doc__)
    raise SystemExit(main(int(sys.argv[1]), sys.argv[2:]))
