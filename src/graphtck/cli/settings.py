"""Settings in `graphtck.toml` or `[tool.graphtck]`: a suite's options, kept with a project.

A key is an option's long name. The command line wins over a suite's table, and that over the top.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
from click.core import ParameterSource

from graphtck.cli.parsing import PATH, SUBJECT, Command, Option, Repeat, option
from graphtck.cli.settings_file import Settings, find_settings, unread_settings
from graphtck.results.text import for_log, one_line
from graphtck.results.tomlfile import Keys, TomlFile
from graphtck.support.loading import nearest

FORMAT = 1
SUITES = ("memory", "cypher", "check")


class SuiteCommand(Command):
    """A command whose defaults come from a settings file."""

    @property
    def keys(self) -> dict[str, Option]:
        return {each.flag.removeprefix("--"): each for each in self.options}

    @property
    def top_keys(self) -> set[str]:
        """The keys that would steer this command, at the top of the settings."""
        return {*self.keys, *SUITES} - {"name"}  # Any file may have a name of its own.

    def names_subject(self, ctx: click.Context) -> bool:
        return any(ctx.params[each.parameter] for each in self.options if each.one_of == SUBJECT)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        rest = super().parse_args(ctx, args)
        typed = self.typed(ctx)
        for each in self.options:
            source = ctx.get_parameter_source(each.parameter)
            if source is ParameterSource.DEFAULT_MAP and _gives_way(each, typed):
                ctx.params[each.parameter] = _unset(each)
        if not (self.names_subject(ctx) or ctx.params["no_config"] or self.keys["config"] in typed):
            for path in unread_settings(ctx.params["config"], self.top_keys):
                note = f"{one_line(str(path))} was not read. To use its settings, pass --config."
                print(for_log(f"graphtck: {note}"), file=sys.stderr)
        return rest


def _gives_way(setting: Option, others: Iterable[Option]) -> bool:
    return any(
        other.parameter in setting.yields_to or (setting.one_of and setting.one_of == other.one_of)
        for other in others
    )


def _unset(setting: Option) -> object:
    if setting.multiple:
        return ()
    return False if setting.is_flag else None


def _load(ctx: click.Context, _: click.Parameter, named: Path | None) -> Path | None:
    """Make the settings the command's defaults. Raises `UsageError` with a mistake's line."""
    assert isinstance(ctx.command, SuiteCommand)
    if ctx.params.get("no_config") is True:
        return named
    settings = find_settings(named, ctx.command.top_keys)
    if settings is None:
        return None
    settings.file.check_format(FORMAT, settings.root)
    _check_other_tables(ctx, ctx.command, settings)
    ctx.default_map = {
        each.parameter: _value(ctx, settings.file, keys, each)
        for each, keys in _chosen(ctx, ctx.command, settings).items()
    }
    return settings.file.path


# click handles the typed options first, and then the others as they are declared. With these at
# the head of a command, the settings are loaded before any default is looked up.
SETTINGS_OPTIONS = (
    option(
        "--config",
        type=PATH,
        metavar="FILE",
        callback=_load,
        one_of="settings",
        settable=False,
        repeat=Repeat.NEVER,
        help="read settings here (default: graphtck.toml, else pyproject.toml)",
    ),
    option(
        "--no-config",
        is_flag=True,
        one_of="settings",
        settable=False,
        repeat=Repeat.NEVER,
        help="read no settings file",
    ),
)


def _chosen(ctx: click.Context, command: SuiteCommand, settings: Settings) -> dict[Option, Keys]:
    """Where each option is set. Naming a subject in one way overrides every other way."""
    chosen: dict[Option, Keys] = {}
    for table in (settings.root, (*settings.root, str(command.name))):
        level: dict[str, tuple[Option, Keys]] = {}
        for each, keys in _table(ctx, command, settings, table):
            _, first = level.setdefault(each.one_of or each.flag, (each, keys))
            if first != keys:
                raise settings.file.error(keys, f"set only one of {first[-1]} and {keys[-1]}.")
        chosen = {each: keys for each, keys in chosen.items() if each.one_of not in level}
        chosen.update(level.values())
    return chosen


def _table(
    ctx: click.Context, command: SuiteCommand, settings: Settings, table: Keys
) -> Iterator[tuple[Option, Keys]]:
    file, top = settings.file, table == settings.root
    for key in file.table(table):
        name, keys = key.replace("_", "-"), (*table, key)
        if each := command.keys.get(name):
            if not each.settable:
                problem = f"{key} cannot be a setting. Pass {each.flag} when you mean it."
                raise file.error(keys, problem)
            yield each, keys
        elif keys != ("tool",) and not (top and key in ("format", *SUITES)):
            # The top table may hold the keys of the other suite.
            commands = [_suite(ctx, suite) for suite in SUITES] if top else [command]
            known = {k for c in commands for k, each in c.keys.items() if each.settable}
            if name not in known:
                known.update(("format", *SUITES) if top else ())
                hint = nearest(name.lower(), known) or f" The keys are {', '.join(sorted(known))}."
                raise file.error(keys, f"unknown key {one_line(key)!r}.{hint}")


def _check_other_tables(ctx: click.Context, command: SuiteCommand, settings: Settings) -> None:
    """A subject that slipped under the other suite's heading would go unread."""
    for suite in set(SUITES) - {command.name}:
        table = (*settings.root, suite)
        for key in settings.file.table(table):
            name = key.replace("_", "-")
            subject = name in command.keys and command.keys[name].one_of == SUBJECT
            if key == command.name or (subject and name not in _suite(ctx, suite).keys):
                problem = f"{key} stands in the table of {suite}, and belongs to {command.name}."
                raise settings.file.error((*table, key), problem)


def _suite(ctx: click.Context, name: str) -> SuiteCommand:
    group = ctx.find_root().command
    assert isinstance(group, click.Group)
    found = group.get_command(ctx, name)
    assert isinstance(found, SuiteCommand)
    return found


def _value(ctx: click.Context, file: TomlFile, keys: Keys, setting: Option) -> object:
    if setting.is_flag:
        return file.get(keys, bool)
    value = file.get(keys, object)
    items = value if setting.multiple and isinstance(value, list) else [value]
    converted = [_converted(ctx, file, keys, setting, item) for item in items]
    return converted if setting.multiple else converted[0]


def _converted(
    ctx: click.Context, file: TomlFile, keys: Keys, setting: Option, value: object
) -> object:
    if type(value) not in (str, int, float) or value == "" or "\0" in str(value):
        raise file.error(keys, f"{keys[-1]} must be one text in quotes, or one number.")
    text = str(value)
    if isinstance(setting.type, click.Path):
        text = str(file.path.parent / os.path.expanduser(text))
    if isinstance(setting.type, click.Choice) and text not in (choices := setting.type.choices):
        hint = nearest(text.lower(), choices) or f" Choose from {', '.join(choices)}."
        raise file.error(keys, f"{keys[-1]} cannot be {value!r}.{hint}")
    try:
        return setting.type.convert(text, setting, ctx)
    except click.BadParameter as error:
        raise file.error(keys, f"{keys[-1]}: {error.message.rstrip('.')}.") from None
