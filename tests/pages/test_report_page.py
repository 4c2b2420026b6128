"""The HTML report, in a real browser."""

import pytest

from graphtck.results.jsonfile import load_report
from tests.pages.looking import CONTRAST, FULL, MINIMAL, PHONE, in_window, listed, overflows, texts
from tests.results.samples import FIXTURES, large_report, report, with_profiles

WRONG = {"outcome": "wrong_error", "message": "a long reason " * 12, "statement": "RETURN 1"}


def engine():
    """Two causes that cut across the areas, and two parts beside the main set."""
    cases = {f"small/Fine:{n}": "pass" for n in range(3)}
    cases |= {f"big/Create1:{n}": WRONG for n in (11, 12, 13)}
    cases |= {"big/Create1:1": "pass", "big/Create1:2": {"outcome": "pass", "unchecked": ["phase"]}}
    cases |= {f"big/More:{n}": "pass" for n in range(40)}
    cases |= {"small/Odd:1": WRONG, "small/Odd:2": "missing", "small/Odd:3": "excluded"}
    cases |= {"c/plain/A:1": {"outcome": "pass", "part": "c/plain"}}
    cases |= {"c/new/A:1": {"outcome": "missing", "part": "c/new"}}
    causes = [
        {
            "id": "c1",
            "title": "No error from `size`",
            "cases": ["big/Create1:11", "big/Create1:12", "big/Create1:13", "small/Odd:1"],
            "example": "small/Odd:1",
        },
        {"id": "c2", "title": "It lacks FOREACH", "cases": ["small/Odd:2", "c/new/A:1"]},
    ]
    return report(cases, causes=causes, parts={"c/plain": "Plain"})


def options(page, label):
    return page.get_by_label(label, exact=True).locator("option").all_inner_texts()[1:]


def test_the_verdict_comes_first_and_a_failure_shows_its_evidence(view):
    page = view(load_report(FULL), offline=True)

    assert page.locator("#verdict").inner_text() == "1 of 3 passed (33.3%)"
    assert page.locator("#verdict").bounding_box()["y"] < 200
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0
    evidence = page.locator(".evidence").inner_text()
    for text in ("MATCH (n:A:B)", "+(:A)", "CREATE (:A:B)", "--only clauses/match/Match1:2"):
        assert text in evidence
    assert page.locator(".diff .failed").all_inner_texts() == ["+(:A)"]


def test_causes_lead_and_each_lists_exactly_its_cases(view):
    page = view(engine())

    assert texts(page.locator(".cause h3")) == [
        "No error from size 4 cases",
        "It lacks FOREACH 2 cases",
    ]
    assert in_window(page.locator(".cause h3").first)
    first = page.locator(".cause").first.inner_text()
    for text in ("small/Odd:1", "RETURN 1", "from 90.0% to at most 98.0%"):
        assert text in first
    page.get_by_role("link", name="No error from size 4").click()
    assert listed(page) == ["small/Odd:1", "big/Create1:11", "big/Create1:12", "big/Create1:13"]
    assert "graphtck cypher --only big/Create1:11 --only" in page.locator("#chosen").inner_text()


def test_parts_are_counted_apart_and_each_figure_lists_its_cases(view):
    page = view(engine())

    assert texts(page.locator(".parts li")) == [
        "openCypher TCK 2024.3 51 cases 90.0% 44 passed in full 1 unchecked 1 unsupported"
        " 4 failed 1 excluded",
        "Plain c/plain, 1 case 100% 1 passed",
        "c/new 1 case 0% 1 unsupported",
    ]
    for link in page.locator(".parts .count").all():
        link.click()
        assert f"{link.locator('b').inner_text()} case" in page.get_by_role("status").inner_text()


@pytest.mark.parametrize("size", [PHONE, {"width": 1280, "height": 720}])
@pytest.mark.parametrize("fragment", ["#q=big", "#cause=c1", "#area=big&outcome=not+passing"])
def test_a_new_tab_shows_the_filters_and_the_first_failure(view, fragment, size):
    page = view(engine(), fragment, viewport=size)

    assert in_window(page.locator("#filters"))
    assert in_window(page.locator(".case .pill.failed").first)


def test_back_and_forward_return_to_each_view_and_its_place(view):
    page = view(engine())

    def seen():
        opened = page.locator(".case[open] .id").all_inner_texts()
        return page.url, listed(page), opened, page.evaluate("scrollY")

    bar = page.get_by_role("link", name="big:")
    bar.scroll_into_view_if_needed()
    views = [seen()]
    bar.click()
    views.append(seen())
    page.get_by_label("Search cases").press_sequentially("more")
    page.get_by_role("button", name="Show more").click()
    page.locator(".case summary").last.click()
    link = page.get_by_role("link", name="Link to this case")
    link.scroll_into_view_if_needed()
    views.append(seen())
    link.click()
    assert (page.url.partition("#")[2], listed(page)) == ("case=big%2FMore%3A39", ["big/More:39"])

    page.go_back()
    assert seen() == views[2]
    assert link.evaluate("link => link === document.activeElement")
    page.reload()
    assert seen() == views[2]
    for earlier in (views[1], views[0]):
        page.go_back()
        assert seen() == earlier
    page.go_forward()
    assert seen() == views[1]


def test_a_link_to_a_place_keeps_the_filters(view):
    page = view(engine(), "#outcome=unsupported")

    for name in ("Run", "Cases"):
        page.get_by_role("link", name=name, exact=True).click()
    assert page.url.endswith("#outcome=unsupported&at=cases")
    assert listed(page) == ["small/Odd:2", "c/new/A:1"]


def test_search_puts_the_very_id_first_and_finds_labels(view):
    page = view(engine())
    search = page.get_by_label("Search cases")

    for text in ("big/Create1:1", "create1:1"):
        search.fill(text)
        assert listed(page)[:2] == ["big/Create1:1", "big/Create1:11"]
    for text, number in (("wrong_error", 4), ("not checked", 1), ("foreach", 2), ("return 1", 4)):
        search.fill(text)
        assert len(listed(page)) == number, text


def test_counts_follow_the_filters_and_an_area_keeps_the_outcome(view):
    page = view(engine())

    page.get_by_label("Outcome").select_option("not passing")
    assert options(page, "Directory") == ["big (3)", "c/new (1)", "small (2)"]
    page.get_by_role("link", name="small:").click()
    assert listed(page) == ["small/Odd:1", "small/Odd:2"]
    assert options(page, "Outcome")[:3] == ["not passing (2)", "failed (1)", "unsupported (1)"]
    page.get_by_role("link", name="Clear the filters").click()
    assert page.get_by_role("status").inner_text() == "The first 25 of 53 cases"


def test_an_address_from_another_run_lists_nothing_and_says_why(view):
    page = view(engine(), "#cause=gone")
    assert (listed(page), page.get_by_label("Cause", exact=True).input_value()) == ([], "gone")


def test_the_worst_area_comes_first_and_bars_show_size(view):
    page = view(engine())

    assert texts(page.locator(".area"))[:2] == [
        "big 3 not passing 42 / 45",
        "small 2 not passing 3 / 5",
    ]
    big, small, *_ = (bar.bounding_box()["width"] for bar in page.locator(".area .bar").all())
    assert big / small == pytest.approx(45 / 6, rel=0.05)


def test_a_released_memory_report_says_under_its_verdict_what_is_in_the_way(view):
    page = view(load_report(FIXTURES / "project/memory.json"))

    assert page.locator("#verdict").inner_text().split("\n") == [
        "Bronze at spec 1.0",
        "Bronze at spec 1.0 (170 of 178 passed, 5 failed, 3 unsupported).",
    ]
    assert page.locator("#reason").inner_text().startswith("In the way of Silver")
    link = page.locator("#reason a").first
    link.click()
    assert listed(page) == [link.inner_text()]
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert "`" not in page.inner_text("body")


@pytest.mark.parametrize(
    ("outcomes", "headline"),
    [
        ({"a": "pass", "b": "panic", "c": "not_run", "d": "excluded"}, "1 of 2 passed (50.0%)"),
        ({"a": {"outcome": "pass", "part": "supplement"}}, "Supplement: 1 of 1 passed (100%)"),
        ({"a": "not_run"}, "Other (odd) words"),
    ],
)
def test_the_headline_comes_from_the_cases_whatever_the_verdict_says(view, outcomes, headline):
    page = view(report(outcomes, verdict="Other (odd) words"))

    assert page.locator("#verdict").inner_text() == headline


def test_what_mending_would_earn_stands_under_the_verdict(view):
    cause = {"id": "c1", "title": "Order is lost", "cases": ["b"]}
    goals = [{"name": "bronze", "causes": ["c1"]}]
    page = view(report({"a": "pass", "b": "fail"}, suite="memory", causes=[cause], goals=goals))

    assert "Cause 1 stands between you and Bronze" in page.locator("#reason").inner_text()
    assert "In the way of Bronze" in page.locator(".cause").inner_text()


def test_the_keyboard_is_enough(view):
    page = view(load_report(FULL), permissions=["clipboard-read", "clipboard-write"])

    def tab_to(selector):
        for _ in range(12):
            page.keyboard.press("Tab")
            if page.evaluate("each => document.activeElement.matches(each)", selector):
                return page.keyboard.press("Enter")
        raise AssertionError(selector)

    tab_to("nav a[href$=cases]")
    tab_to("input")
    page.keyboard.type("nothing")
    tab_to("#clear")
    page.keyboard.press("/")
    page.keyboard.type("call1:1")
    tab_to(".rerun button")
    page.get_by_text("Copied").wait_for()

    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "graphtck cypher --only clauses/call/Call1:1"


def test_thousands_of_cases_are_searched_but_not_all_drawn(view):
    page = view(large_report())

    assert page.get_by_role("status").inner_text() == "The first 25 of 3,897 cases"
    page.get_by_role("button", name="Show more").click()
    assert page.locator(".case").count() == 225
    page.get_by_label("Search cases").fill("Feature:3895")
    assert listed(page) == ["dir10/Feature:3895"]


def test_no_reason_is_cut_off_on_a_phone(view):
    page = view(engine(), viewport=PHONE)

    cut = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1).length"
    assert page.locator(".why, .area, .cause, .parts li").evaluate_all(cut) == 0
    assert not overflows(page)


def test_failures_are_listed_without_javascript(view):
    page = view(load_report(MINIMAL), java_script_enabled=False)
    assert "SCN-B-101: sample failure" in page.locator("#cases").inner_text()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_partial_store_s_page_leads_with_its_profiles(view, scheme):
    page = view(with_profiles(), viewport=PHONE, color_scheme=scheme)

    lead, rest = page.locator("#verdict").inner_text().split("\n")
    assert lead == "Profiles earned: sessions, durable (on sessions; no test of power loss)"
    assert "Traits: no message ids; no timestamps" in rest
    assert "Of 303 cases, these are in no figure above: 300 that" in page.inner_text("header")
    assert listed(page)[:3] == ["found", "kept", "killed"]
    assert page.locator(".area").count() == 2
    assert (overflows(page), page.evaluate(CONTRAST) >= 4.5) == (False, True)

    page.locator("#profiles").get_by_role("link", name="search").click()
    assert listed(page) == ["found"]
