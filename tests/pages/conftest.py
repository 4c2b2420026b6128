from pathlib import Path

import pytest

from graphtck.cli.main import main
from tests.results.conftest import folder  # noqa: F401
from tests.results.samples import conclude, saved
from tests.support.browser import browser, open_page  # noqa: F401


@pytest.fixture
def view(open_page):  # noqa: F811
    """`view(report, fragment)` opens the report's page."""

    def viewed(result, fragment="", **options):
        conclude(result, "--html", "report.html")
        return open_page(Path("report.html").resolve().as_uri() + fragment, **options)

    return viewed


@pytest.fixture
def view_site(open_page):  # noqa: F811
    """`view_site(*reports_or_paths)` opens their scoreboard."""

    def viewed(*results, **options):
        paths = [
            each if isinstance(each, Path) else saved(Path(f"{number}.json"), each)
            for number, each in enumerate(results)
        ]
        assert main(["site", *map(str, paths)]) == 0
        return open_page(Path("site/index.html"), **options)

    return viewed
