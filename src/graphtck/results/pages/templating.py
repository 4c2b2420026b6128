"""Fills in the templates. Every value is escaped and bounded, and pages run only their script."""

import base64
import hashlib
import re
from collections.abc import Container
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from graphtck.results.text import (
    LONG,
    LONGEST,
    capitalised,
    clip,
    count,
    one_line,
    paragraphs,
    visible,
)

if TYPE_CHECKING:
    from jinja2 import Environment

_CODE_OR_WORD = re.compile(r"`(?P<code>[^`]+)`|(?P<word>[\w/:.-]*\w)|[/:.-]+|.", re.DOTALL)


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values) + "\n"


def _view(**filters: str) -> str:
    """The address, within a page, of what these filters list."""
    return "#" + urlencode({name: value for name, value in filters.items() if value})


def _source(name: str) -> str:
    return (files("graphtck.results.pages") / "templates" / name).read_text(encoding="utf-8")


def _bundle(names: list[str]) -> str:
    return "\n".join(map(_source, names))


def _digest(script: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}"


def _prose(text: str, ids: Container[str] = ()) -> str:
    """What stands in backticks becomes code, and each of the `ids` a link to its case."""
    from markupsafe import Markup

    def marked(found: re.Match[str]) -> str:
        if found["code"]:
            return Markup("<code>{}</code>").format(found["code"])
        if found["word"] in ids:
            return Markup('<a href="{}">{}</a>').format(_view(case=found[0]), found[0])
        return found[0]

    return Markup().join(map(marked, _CODE_OR_WORD.finditer(clip(visible(text), LONG))))


@cache
def _environment() -> "Environment":
    import jinja2  # Most runs write no page, and start quicker without it.
    from markupsafe import escape

    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_source),
        autoescape=True,
        trim_blocks=True,
        finalize=_shown,
    )
    environment.globals.update(view=_view, count=count)
    environment.filters.update(
        bundle=_bundle,
        capitalised=capitalised,
        digest=_digest,
        number="{:,}".format,
        line=one_line,
        long=lambda text: escape(clip(visible(text), LONGEST)),
        paragraphs=paragraphs,
        prose=_prose,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _shown(value: Any) -> Any:
    return value if hasattr(value, "__html__") else clip(visible(str(value)), LONG)
