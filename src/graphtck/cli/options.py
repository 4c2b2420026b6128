"""The options that both suites share, and the command line that repeats a run."""

import functools
import os
import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphtck.cli.parsing import (
    PATH,
    Option,
    Repeat,
    filled,
    option,
    seconds,
    together,
    values_of,
)
from graphtck.cli.settings import SETTINGS_OPTIONS, SuiteCommand
from graphtck.errors import UsageError
from graphtck.results.secrets import redact_command
from graphtck.support.files import check_writable, write_text

if TYPE_CHECKING:
    from graphtck.results.baseline import Baseline

FORMATS = {
    "json": "the report as JSON",
    "junit": "JUnit XML",
    "html": "a self-contained HTML page",
    "markdown": "Markdown",
}

wipe_option: Callable[[Any], Any] = option(
    "--wipe",
    is_flag=True,
    # Left on in a file or a pasted line, it would erase whatever subject is named.
    settable=False,
    repeat=Repeat.NEVER,
    help="erase the subject even if it holds other data",
)


def timeout_option(of: str) -> Callable[[Any], Any]:
    return option("--timeout", type=seconds, default=30, metavar="SECONDS", help=f"limit of {of}")


def only_option(text: str) -> Callable[[Any], Any]:
    return option("--only", multiple=True, metavar="ID_OR_GLOB", repeat=Repeat.WHOLE_RUN, help=text)


def cases_option(text: str) -> Callable[[Any], Any]:
    """A suite's `--only`, which also takes a cause of an earlier report."""
    return option(
        "--only",
        multiple=True,
        metavar="ID_OR_GLOB",
        repeat=Repeat.WHOLE_RUN,
        callback=_with_causes_spelled_out,
        help=f"{text}; or, as REPORT.json#N, the cases of that report's cause N",
    )


def _with_causes_spelled_out(
    ctx: click.Context, _option: click.Parameter, patterns: Sequence[str]
) -> tuple[str, ...]:
    found: list[str] = []
    for pattern in patterns:
        file, _, cause = pattern.rpartition("#")
        if file.lower().endswith(".json") or os.path.isfile(file):
            from graphtck.results.causes import patterns_of
            from graphtck.results.jsonfile import load_report

            report = load_report(file)
            if report.suite != ctx.command.name:
                raise UsageError(f"{file} is a report of the {report.suite} suite.")
            found += patterns_of(report, cause)
        else:
            found.append(pattern)
    return tuple(found)


def _file(flag: str, text: str) -> Callable[[Any], Any]:
    return option(flag, type=PATH, metavar="FILE", repeat=Repeat.NEVER, help=text)


_SHARED_OPTIONS = (
    option(
        "--skip",
        multiple=True,
        metavar="ID_OR_GLOB",
        repeat=Repeat.WHOLE_RUN,
        help="leave these out; they earn nothing",
    ),
    option(
        "--fail-fast",
        is_flag=True,
        one_of="news",
        repeat=Repeat.WHOLE_RUN,
        help="stop at the first failure, or with --baseline at the first regression",
    ),
    option(
        "--name",
        type=filled,
        metavar="TEXT",
        repeat=Repeat.WHOLE_RUN,
        help="what to call the subject in reports (default: what it calls itself)",
    ),
    option(
        "--details",
        is_flag=True,
        repeat=Repeat.NEVER,
        help="list every cause and every case that does not pass, and print the long tables",
    ),
    timeout_option("one case"),
    wipe_option,
    *(_file(f"--{name}", f"write {what}") for name, what in FORMATS.items()),
    _file("--baseline", "fail on a regression or a stale entry"),
    option(
        "--update-baseline",
        is_flag=True,
        one_of="news",
        settable=False,  # Left on in a file, it would disarm the gate.
        repeat=Repeat.NEVER,
        help="rewrite the baseline, and the blocks of --docs, from this run",
    ),
    _file("--docs", "check the generated blocks of this page"),
)


@dataclass
class SuiteRun:
    """The shared options of one run. A field that an option fills has that option's name."""

    context: click.Context
    skip: tuple[str, ...]
    fail_fast: bool
    name: str | None
    details: bool
    timeout: float
    wipe: bool
    json: Path | None
    junit: Path | None
    html: Path | None
    markdown: Path | None
    baseline: Path | None
    update_baseline: bool
    docs: Path | None
    config: Path | None
    """The settings file that was read, whether named or found."""
    no_config: bool
    halted_at: str = ""
    """The id of the case at which `--fail-fast` asked the suite to stop."""
    reported: bool = False
    """Whether the reports have been written."""

    @property
    def suite(self) -> str:
        return str(self.context.command.name)

    @property
    def outputs(self) -> dict[str, Path]:
        """The reports to write, by format."""
        return {name: path for name in FORMATS if (path := getattr(self, name))}

    @functools.cached_property
    def known(self) -> "Baseline | None":
        """The baseline as it stood before the run."""
        if not (self.baseline and self.baseline.exists()):
            return None
        # A suite can start its subject before pydantic, which this imports, has loaded.
        from graphtck.results.baseline import load_baseline

        return load_baseline(self.baseline, self.suite)

    def command_line(self, *, only: str | Sequence[str] = ()) -> str:
        """The shell-quoted command, without secrets, that repeats the run or some cases of it."""
        words = ["graphtck", self.suite]
        if self.config or self.no_config:
            words.append("--no-config")  # The line spells the settings out, and writes no file.
        repeated = (Repeat.ALWAYS,) if only else (Repeat.ALWAYS, Repeat.WHOLE_RUN)
        for each in self._command.options:
            if each.repeat in repeated:
                words += _words(self.context, each)
        for pattern in [only] if isinstance(only, str) else only:
            words += _pair("--only", pattern)
        return shlex.join(words)

    @property
    def names_subject(self) -> bool:
        return self._command.names_subject(self.context)

    def check_files(self) -> None:
        """Check the files that the run will read and write, so that a typo costs no run."""
        if self.update_baseline and not self.baseline:
            raise UsageError("--update-baseline needs --baseline FILE.")
        rewritten = (self.baseline, self.docs) if self.update_baseline else ()
        for path in filter(None, (*self.outputs.values(), *rewritten)):
            check_writable(path)
        if self.baseline and not self.known and not self.update_baseline:
            raise UsageError(f"There is no baseline {self.baseline}. --update-baseline creates it.")
        if self.docs:
            from graphtck.results.blocks import load_page

            load_page(self.docs)

    def check_distinct(self) -> None:
        uses: dict[Path, Option] = {}
        for each in self._command.options:
            path = self.context.params[each.parameter]
            if isinstance(path, Path) and (other := uses.setdefault(path.resolve(), each)) != each:
                raise UsageError(
                    f"{other.flag} and {each.flag} both name {path}. Give each its own file."
                )

    @property
    def _command(self) -> SuiteCommand:
        assert isinstance(self.context.command, SuiteCommand)
        return self.context.command


def suite_command(name: str) -> Callable[[Callable[..., int]], SuiteCommand]:
    """Declares a suite's command. Its function takes a `SuiteRun`, then its own options."""

    def declare(function: Callable[..., int]) -> SuiteCommand:
        @functools.wraps(function)
        def start(**values: Any) -> int:
            shared = {f.name: values.pop(f.name) for f in fields(SuiteRun) if f.name in values}
            run = SuiteRun(click.get_current_context(), **shared)
            run.check_distinct()
            with _failing_junit(run):
                run.check_files()
                return function(run, **values)

        declared = click.command(name, cls=SuiteCommand)(together(*SETTINGS_OPTIONS)(start))
        for add_to in _SHARED_OPTIONS:
            add_to(declared)
        return declared

    return declare


@contextmanager
def _failing_junit(run: SuiteRun) -> Iterator[None]:
    """A CI server that reads only the XML must not see an earlier run's, or none."""
    try:
        yield
    except (Exception, KeyboardInterrupt) as error:
        if run.junit and not run.reported:
            from graphtck.results.junit import render_no_run

            why = redact_command(str(error)) or type(error).__name__
            with suppress(UsageError):
                write_text(run.junit, render_no_run(run.suite, why))
        raise


def _words(ctx: click.Context, option: Option) -> Iterator[str]:
    for value in values_of(ctx, option):
        if value is True:
            yield option.flag
        elif value is not None and value is not False and value != option.default:
            text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
            yield from _pair(option.flag, redact_command(text))


def _pair(flag: str, text: str) -> list[str]:
    return [f"{flag}={text}"] if text.startswith("-") else [flag, text]
