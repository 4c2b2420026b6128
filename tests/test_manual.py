"""The manual as a whole: its links lead somewhere, and it describes all that is public."""

import importlib
import re

import pytest

import graphtck
from graphtck.contract.models import added_fields
from tests.release.python_names import PUBLIC_MODULES
from tests.support.tools import ROOT

PAGES = [ROOT / "README.md", ROOT / "SPEC.md", *sorted(ROOT.glob("docs/**/*.md"))]
PAGES += sorted(ROOT.glob("clients/*/README.md"))


def prose(page):
    return re.sub(r"^```.*?^```$", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    for target in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        if "://" not in target:
            file, _, anchor = target.partition("#")
            yield (page.parent / file).resolve() if file else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for file, anchor in links(page):
        assert file.exists(), file
        assert not anchor or anchor in anchors(file), f"{file}#{anchor}"


def test_an_index_links_every_page():
    indexes = [ROOT / "README.md", *ROOT.glob("docs/**/README.md")]
    linked = {file for index in indexes for file, _ in links(index)}
    assert set(ROOT.glob("docs/**/*.md")) <= linked


@pytest.mark.parametrize("module", PUBLIC_MODULES)
def test_every_public_name_is_in_the_manual(module):
    words = {word for page in PAGES for word in re.findall(r"\w+", page.read_text("utf-8"))}
    assert set(importlib.import_module(module).__all__) - words == set()


def test_the_table_of_models():
    page = (ROOT / "docs/stores/adapters.md").read_text(encoding="utf-8")
    for name in (name for name in graphtck.__all__ if name.startswith("TCK")):
        model = getattr(graphtck, name)
        marks = dict.fromkeys(added_fields(model), "+")
        marks |= {key: "" for key, field in model.model_fields.items() if field.is_required()}
        cells = [f"`{key}{marks.get(key, '?')}`" for key in model.model_fields]
        assert f"| `{name}` | {', '.join(cells)} |" in page
