"""A real Chromium, found on PATH and driven by Playwright.

Playwright's blocking interface runs an event loop of its own, so the browser lasts for one module,
and a module that uses it holds no async tests.
"""

import shutil

import pytest

from tests.support.tools import missing, need_module

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="module")
def browser():
    need_module("playwright", "pip install playwright")
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        missing("Chromium", "apt-get install chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program)
        yield launched
        launched.close()


@pytest.fixture
def open_page(browser):
    """`open_page(url_or_path, **context_options)`. Any error on a page fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error":
            errors.append(message.text)

    def opened(address, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        page.goto(address if isinstance(address, str) else address.resolve().as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert errors == []
