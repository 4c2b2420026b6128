"""The scoreboard, in a real browser. test_site.py looks at its files."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from graphtck.porting.report import Engine, Outcome, Query, Report, Verdict
from tests.pages.looking import CONTRAST, FULL, MINIMAL, PHONE, in_window, listed, overflows, texts
from tests.results.samples import hostile_report, report, with_profiles

BLIND = {"outcome": "pass", "unchecked": ["error_type"]}


def engines():
    halves = {
        "c/x:1": {"outcome": "pass", "part": "cypher5/combinations"},
        "c/z:1": {"outcome": "missing", "part": "cypher5/language"},
    }
    loose = {"a/1": "pass", "a/2": BLIND, "a/3": BLIND, "b/1": "pass", "b/2": "excluded"}
    strict = {"a/1": "pass", "a/2": "pass", "a/3": "pass", "b/1": "panic", "b/2": "missing"}
    return report(loose | halves, name="loose"), report(strict, name="strict")


def subjects(page):
    return page.locator(".claims tbody th:visible").all_inner_texts()


def test_a_subjects_text_stays_text(view_site):
    page = view_site(hostile_report(), viewport=PHONE)
    for path in sorted(Path("site").glob("*.html"), reverse=True):
        page.goto(path.resolve().as_uri())
        assert "</script><img src=x" in page.locator("main").inner_text()
        assert page.locator("img[src=x]").count() == 0
        assert not overflows(page)
    assert "{{ 7*7 }} ]]> &" in page.locator(".evidence .observed").inner_text()


@pytest.mark.parametrize(("scheme", "ink"), [("light", "23, 27, 36"), ("dark", "232, 235, 241")])
def test_both_schemes_are_legible_on_a_phone(scheme, ink, view_site):
    page = view_site(FULL, MINIMAL, color_scheme=scheme, viewport=PHONE)
    for name in ("index", "cypher-sample-engine", "memory-sample-store"):
        page.goto(Path(f"site/{name}.html").resolve().as_uri())
        assert ink in page.evaluate("getComputedStyle(document.body).color")
        assert page.evaluate(CONTRAST) >= 4.5
        assert not overflows(page)


def test_engines_rank_by_what_was_checked_in_full_for_the_job_that_is_chosen(view_site):
    page = view_site(*engines())

    assert texts(page.locator(".claims tr")) == [
        "Subject openCypher TCK 2024.3 cypher5/combinations cypher5/language",
        "strict 3 / 5 not run not run",
        "loose 2 / 4 2 more not checked in full 1 excluded 1 / 1 0 / 1",
    ]
    page.get_by_label("For which job?").select_option("area:b")
    page.reload()
    assert subjects(page) == ["loose", "strict"]
    assert texts(page.locator("td.borrowed")) == ["1 / 1 1 excluded", "0 / 2"]
    assert page.get_by_role("status").inner_text().startswith("Best for b: loose, with 1")
    page.go_back()
    assert (subjects(page), page.locator(".borrowed").count()) == (["strict", "loose"], 0)


def test_a_cell_marks_what_it_leaves_out_and_lists_exactly_what_did_not_pass(view_site):
    partly = report({"a/1": "pass", "a/2": "not_run", "a/3": "timeout"}, name="partly")
    page = view_site(*engines(), partly)

    assert texts(page.locator(".matrix tbody tr"))[:2] == [
        "a 3 / 3 3 / 3 2 not checked in full 1 / 3 1 not run",
        "b 0 / 2 1 / 1 1 excluded not run",
    ]
    assert texts(page.locator(".matrix td.passed")) == ["3 / 3", "1 / 1"]
    page.locator(".matrix").get_by_role("link", name="1 / 3").click()
    page.wait_for_url("**/cypher-partly.html#*")
    assert listed(page) == ["a/3", "a/2"]


def test_names_and_headers_stay_in_view_on_a_phone(view_site):
    cases = {f"area{n}/a": "pass" for n in range(30)}
    page = view_site(*(report(cases, name=name) for name in "abc"), viewport=PHONE)

    page.locator(".scroll:has(.matrix)").evaluate(
        "box => { box.scrollIntoView(); box.scrollTo(10000, 10000); }"
    )
    assert in_window(page.locator(".matrix tbody th").last)
    assert in_window(page.locator(".matrix thead th").last)


def test_stores_are_picked_by_the_jobs_that_they_earned(view_site):
    other = with_profiles(name="other", profiles={"sessions": "earned", "search": "earned"})
    page = view_site(with_profiles(), other)

    page.get_by_role("checkbox", name="sessions").check()
    assert len(subjects(page)) == 2
    page.get_by_role("checkbox", name="search").press("Space")
    assert page.get_by_role("status").inner_text() == "1 of 2 earned sessions and search."
    again = page.context.new_page()
    again.goto(page.url)
    assert subjects(again) == ["other"]
    assert "no message ids" in again.locator(".claims tbody").inner_text()


def test_a_partial_store_s_row_is_a_verdict(view_site):
    page = view_site(with_profiles(), viewport=PHONE)

    assert texts(page.locator(".claims td"))[1:] == [
        "earned",
        "failed 1 of 1",
        "unsupported",
        "earned on sessions no test of power loss",
        "no message ids; no timestamps",
    ]
    assert "0 / 300" not in page.inner_text("main")
    assert (
        page.evaluate("[...document.images].map((image) => image.naturalHeight > 20)") == [True] * 2
    )
    assert (overflows(page), page.evaluate(CONTRAST) >= 4.5) == (False, True)


def test_a_profile_that_no_run_tried_takes_no_column(view_site):
    stores = (with_profiles(name=n, profiles={n: "earned", "erasure": "not_run"}) for n in "ab")
    page = view_site(*stores)

    assert texts(page.locator(".claims thead th")) == ["Subject", "Tier", "Its own", "Traits"]


def test_choices_that_differ_are_marked_and_explained(view_site):
    def store(name, end):
        case = {"outcome": "pass", "choices": ["`limit`"], "statement": "It MAY keep either end."}
        choices = {"A title": "null", "`limit`": end}
        return report({"a": case}, suite="memory", name=name, choices=choices)

    page = view_site(store("x", "oldest"), store("y", "newest"), store("z", "newest"))

    page.get_by_text("Open choices").click()
    assert texts(page.locator(".choices li")) == [
        "limit differs It MAY keep either end. a newest y, z oldest x",
        "A title null x, y, z",
    ]


def test_the_keyboard_reaches_each_board_at_once(view_site):
    page = view_site(FULL, MINIMAL)

    for key in ("Tab", "Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.closest('.board').id").startswith("memory")
    card = page.locator(".entry").first.inner_text()
    for text in ("version 0.1", "specification 2024.3", "graphtck 0.1.0", "--engine sample:Engine"):
        assert text in card


def test_a_published_badge_has_markdown_with_its_whole_address(view_site):
    page = view_site(report({"a": "pass"}))
    handler = partial(SimpleHTTPRequestHandler, directory=Path.cwd())
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}/site"
        page.goto(f"{site}/index.html")
        page.get_by_role("link", name="Markdown to copy").click()
        page.wait_for_url("**/cypher-sample.html#badges")
        server.shutdown()

    assert in_window(page.locator("#badges pre"))
    assert page.locator("#badges pre").inner_text() == (
        f"[![graphtck result]({site}/badges/cypher-sample.svg)]({site}/cypher-sample.html)"
    )


def test_a_check_leads_from_the_scoreboard_to_the_queries_that_a_construct_blocks(view_site):
    agrees, refused = Verdict(Outcome.AGREES), Verdict(Outcome.REFUSED, constructs=["FOREACH"])
    found = [Engine("a", "a", "1", [agrees, refused]), Engine("b", "b", "1", [refused, agrees])]
    queries = [Query("q.cypher", line, "RETURN 1") for line in (1, 2)]
    Path("shop.json").write_text(Report(queries, found).to_json())
    page = view_site(Path("shop.json"), FULL, viewport=PHONE)

    assert "shop: 0 of 2 queries agree on every engine" in page.inner_text("#checks")
    page.get_by_role("link", name="FOREACH").first.click()
    page.wait_for_url("**/check--shop.html#*")
    assert listed(page) == ["q.cypher:2"]
    assert in_window(page.locator(".case:visible .id"))
    page.get_by_label("Engine", exact=True).select_option("")
    assert len(listed(page)) == 2
    page.go_back()
    assert (listed(page), overflows(page)) == (["q.cypher:2"], False)
