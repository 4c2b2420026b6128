import os
import subprocess
import sys

import pytest

from tests.support import clients
from tests.support.browser import browser, open_page  # noqa: F401
from tests.support.docs import blocks, run_shell
from tests.support.tools import ROOT, need_program

pytestmark = pytest.mark.slow

ANSWER = "Lumen Optics built the Heron Telescope, and is based in Saltmarsh Harbour."


def test_five_agents_build_on_each_other_and_the_page_shows_it(tmp_path, open_page):  # noqa: F811
    for language in clients.LANGUAGES:
        clients.client(language)
    command = blocks("docs/applications/interop.md", "sh")[-1].strip()
    done = run_shell(f"{command} --page {tmp_path}/demo.html", ROOT)
    assert done.returncode == 0, done.stdout
    assert "left out" not in done.stdout

    page = open_page(tmp_path / "demo.html", viewport={"width": 390, "height": 800})
    assert page.locator("section.csharp .outcome").inner_text() == ANSWER
    assert "4 of 4 agents succeeded" in page.locator("section.rlang .outcome").inner_text()
    parts = (".node circle.python", ".edge.typescript", ".ring.go", ".fact.csharp")
    assert [page.locator(part).count() for part in parts] == [9, 10, 2, 1]
    colours = page.locator("h2").evaluate_all("all => all.map(h => getComputedStyle(h).color)")
    assert len(set(colours)) == 5
    assert page.locator(".key li:has(.call:not(.success))").inner_text() == "One that did not"
    assert "read_verb: 10 of 11 succeeded" in page.locator("section.typescript").inner_text()
    page.get_by_label("TypeScript").uncheck()
    opacity = "edge => Number(getComputedStyle(edge).opacity)"
    assert page.locator(".edge.typescript").first.evaluate(opacity) < 0.5
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_on_neo4j_with_python_alone_and_markup_in_a_note(tmp_path, neo4j, open_page):  # noqa: F811
    neo4j.reset()
    (tmp_path / "bin").mkdir()
    for program in ("bash", "env"):
        os.symlink(need_program(program, "install it"), tmp_path / "bin" / program)
    note = "Acme said <img src=x onerror=alert(1)>"
    (tmp_path / "notes.txt").write_text(note, encoding="utf-8")
    env = os.environ | neo4j.env | {"PATH": str(tmp_path / "bin"), "XDG_CACHE_HOME": str(tmp_path)}
    command = [sys.executable, ROOT / "demo/run.py", "--store", neo4j.uri, "--notes", "notes.txt"]

    def run():
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    done = run()
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("left out") == 4
    assert len(neo4j.query("MATCH (e:Entity {name: 'Acme'}) RETURN e.id")) == 1
    page = open_page(tmp_path / "demo.html")
    assert "TypeScript, Go, C#, R" in page.locator("strong").inner_text()
    assert page.locator(".messages li").first.text_content() == note
    assert page.locator("img").count() == 0

    again = run()
    assert (again.returncode, "--wipe" in again.stderr) == (2, True)
