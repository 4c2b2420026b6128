"""`graphtck check`: will my queries port?"""

from collections.abc import Sequence
from pathlib import Path

import click

from graphtck.cli.options import timeout_option, wipe_option
from graphtck.cli.parsing import PATH, SUBJECT, filled, option, together, whole_number
from graphtck.cli.settings import SETTINGS_OPTIONS, SuiteCommand
from graphtck.cli.subjects import setup_options
from graphtck.cypher.workers.worker import DEFAULT_MEMORY_MIB, Limits
from graphtck.errors import UsageError
from graphtck.support.files import check_writable, write_text


@click.command("check", cls=SuiteCommand)
@together(*SETTINGS_OPTIONS)
@click.argument("files", nargs=-1, required=True, type=PATH, metavar="FILE...")
@option(
    "--engine",
    "engines",
    multiple=True,
    type=filled,
    one_of=SUBJECT,
    metavar="NAME|module:attr|SCHEME://HOST",
    help="an engine to compare with the reference; give one or more",
)
@setup_options
@option("--json", type=PATH, metavar="FILE", help="write the report as JSON")
@option("--html", type=PATH, metavar="FILE", help="write a self-contained HTML page")
@timeout_option("one query")
@option(
    "--memory-limit",
    type=whole_number(1, 2**30),
    default=DEFAULT_MEMORY_MIB,
    metavar="MIB",
    help="memory limit of one engine",
)
@wipe_option
def run(
    *,
    files: Sequence[Path],
    engines: Sequence[str],
    setup: Path | None,
    import_dir: Path | None,
    json: Path | None,
    html: Path | None,
    timeout: float,
    memory_limit: int,
    wipe: bool,
    config: Path | None,
    no_config: bool,
) -> int:
    """Run your queries on the reference and on other engines, and compare the answers.

    A FILE is a Cypher script, a folder of them, or a recording from `graphtck engine --record`.
    """
    from graphtck.cli.progress import progress
    from graphtck.porting.reference.inputs import read_inputs, read_setup
    from graphtck.porting.rendering import print_report, render_html
    from graphtck.porting.run import Check

    if not engines:
        raise UsageError("Name at least one engine to check, with --engine.")
    transactions = read_inputs(files, without=setup)
    if not transactions:
        raise UsageError(f"There is no query in {', '.join(map(str, files))}.")
    first = read_setup(setup, import_dir) if setup else []
    check = Check(transactions, first, Limits(timeout, memory_limit), import_dir)
    read = {Path(each.file) for t in transactions for each in t.statements}
    _check_outputs({"--json": json, "--html": html}, [*files, *read, setup, config])
    names = list(dict.fromkeys(engines))
    with progress(len(check.queries) * len(names)) as bar:
        report = check.run(names, wipe=wipe, tick=bar.tick)
    if json:
        write_text(json, report.to_json())
    if html:
        write_text(html, render_html(report))
    print_report(report)
    return report.exit_code


def _check_outputs(outputs: dict[str, Path | None], inputs: Sequence[Path | None]) -> None:
    taken = {path.resolve(): "is read by this check" for path in inputs if path}
    for flag, path in outputs.items():
        if path:
            check_writable(path)
            if use := taken.get(path.resolve()):
                raise UsageError(f"{flag} would overwrite {path}, which {use}. Name another file.")
            taken[path.resolve()] = f"{flag} names too"
