"""The GitHub Action's step: runs a suite, then writes the job summary and the step's outputs."""

import os
import shlex
import signal
import subprocess
import sys
import uuid
from collections import deque
from pathlib import Path

from graphtck.results import causes, profiles
from graphtck.results.jsonfile import load_report
from graphtck.results.markdown import fenced
from graphtck.results.summary import gate_verdict, shortfalls, verdict
from graphtck.results.text import count, message, one_line

SUFFIXES = {"json": ".json", "junit": ".xml", "html": ".html", "markdown": ".md"}
SUMMARY_BYTES = 1_000_000  # GitHub drops a summary of more than 1 MiB.


def main() -> int:
    suite = os.environ["INPUT_SUITE"]
    if suite not in ("memory", "cypher"):
        return conclude(2, problem=f"suite must be memory or cypher, not {suite!r}.")
    try:
        words = shlex.split(os.environ["INPUT_ARGS"].replace("\\\n", " "))
    except ValueError as error:
        return conclude(2, problem=f"args cannot be split into words: {error}.")
    if named := memory_words():
        if suite != "memory":
            return conclude(
                2, problem="interface, store, rest-url and profiles are for the memory suite."
            )
        words = [*named, *words]
    stem = Path(os.environ["INPUT_REPORTS"], suite).resolve()
    for name, suffix in SUFFIXES.items():
        # An earlier step's report must not stand in for a run that wrote none.
        stem.with_suffix(suffix).unlink(missing_ok=True)
        words += [f"--{name}", str(stem.with_suffix(suffix))]
    code, errors = run([sys.executable, "-m", "graphtck", suite, *words])
    if all(stem.with_suffix(suffix).exists() for suffix in SUFFIXES.values()):
        return conclude(code, stem=stem)
    return conclude(code or 2, problem=errors or "graphtck wrote no report.")


def memory_words() -> list[str]:
    given = {
        "--adapter": [os.environ["INPUT_INTERFACE"].strip()],
        "--store": [os.environ["INPUT_STORE"].strip()],
        "--rest-url": [os.environ.get("INPUT_REST_URL", "").strip()],
        "--profile": os.environ["INPUT_PROFILES"].replace(",", " ").split(),
    }
    return [f"{flag}={value}" for flag, values in given.items() for value in values if value]


def run(command: list[str]) -> tuple[int, str]:
    """The exit code, and the end of standard error."""
    token = uuid.uuid4().hex
    # The runner obeys lines such as `::error::`, and a subject's text may hold one.
    print(f"::stop-commands::{token}", flush=True)
    errors: deque[str] = deque(maxlen=40)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace") as process:
        # On cancelling, the runner signals this process alone. The suite then writes its reports.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: process.terminate())
        for line in process.stderr or ():
            errors.append(message(line.rstrip("\n")))
            print(errors[-1], flush=True)
    print(f"\n::{token}::", flush=True)
    code = process.returncode
    return code if code >= 0 else 128 - code, "\n".join(errors).strip()


def conclude(code: int, *, stem: Path | None = None, problem: str = "") -> int:
    if stem:
        report = load_report(stem.with_suffix(".json"))
        summary = stem.with_suffix(".md").read_text(encoding="utf-8")
        outputs = {
            "tier": report.tier or "",
            "profiles": ",".join(profiles.awarded(report)),
            "traits": ",".join(report.traits),
            "verdict": verdict(report),
            "report": str(stem.with_suffix(".json")),
        }
        problem = " ".join([report.stopped, gate_verdict(report), *shortfalls(report)])
        problem = f"{one_line(problem, 500)} {verdict(report)}"
        for cause in causes.pressing(report)[:1]:
            problem += f" Fix first: {cause.title} ({count(len(cause.cases), 'case')})."
    else:
        summary = f"# graphtck could judge nothing\n\n{fenced(problem.splitlines())}\n"
        outputs = dict.fromkeys(("tier", "profiles", "traits", "report"), "")
        outputs["verdict"] = "Nothing could be judged."
    outputs["exit-code"] = str(code)
    append("GITHUB_STEP_SUMMARY", fitted(summary))
    append("GITHUB_OUTPUT", "".join(f"{key}={one_line(v, 4000)}\n" for key, v in outputs.items()))
    if code:
        print(f"::error title=graphtck::{one_line(problem, 1000).replace('%', '%25')}")
    return code


def fitted(summary: str) -> str:
    content = summary.encode()
    if len(content) <= SUMMARY_BYTES:
        return summary
    kept = content[:SUMMARY_BYTES].decode(errors="ignore").rpartition("\n")[0]
    return f"{kept}\n\nThe summary is cut here. The reports folder has all of it.\n"


def append(variable: str, text: str) -> None:
    with open(os.environ[variable], "a", encoding="utf-8") as file:
        file.write(text)


if __name__ == "__main__":
    sys.exit(main())
