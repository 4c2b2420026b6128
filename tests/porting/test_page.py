"""The page, in a real browser."""

import pytest

from graphtck.porting.rendering import render_html
from graphtck.porting.report import Query, Report
from tests.porting.engines import Swapping, check
from tests.support.browser import browser, open_page  # noqa: F401

HOSTILE = "RETURN '</pre><script>document.title = 1</script>" + "wide" * 60 + "' AS x"


@pytest.mark.slow
def test_the_page_on_a_phone_in_the_dark(tmp_path, open_page):  # noqa: F811
    queries = HOSTILE, "RETURN toUpper('a')", "RETURN 1"
    engine = check(tmp_path, Swapping({HOSTILE: "RETURN 2 AS x"}, "toUpper"), *queries)
    engine.engine = engine.name = "swapping"
    report = Report([Query("q.cypher", n, text) for n, text in enumerate(queries, 1)], [engine])
    (tmp_path / "r.html").write_text(render_html(report), encoding="utf-8")
    page = open_page(
        tmp_path / "r.html", viewport={"width": 360, "height": 700}, color_scheme="dark"
    )
    assert page.title() == "1 of 3 queries agrees on swapping"
    text = page.inner_text("main")
    assert all(part in text for part in (HOSTILE, "function toUpper", "+ | 2 |"))
    assert page.locator("main script").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(14, 17, 23)"
