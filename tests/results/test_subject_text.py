"""Whatever a subject says stays text, and is cut, wherever it is shown."""

import re
from itertools import product
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from graphtck.results.markdown import escape
from graphtck.results.text import one_line
from tests.results.samples import conclude, hostile_report, report, saved
from tests.support.tools import in_process

MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])
LIVE = [
    "@name",
    "@org/team",
    "a@example.com",
    "https://example.com/a_b",
    "WWW.example.com",
    "#1",
    "org/repo#12",
    "GH-3",
    ":smile:",
]
COMMANDS = "x\n::error::x\n \t::add-mask::y\r\n::group::z ##[error]x ##vso[a]b ##teamcity[c]"
OBEYED = re.compile(r"^\s*::|##(vso|teamcity)?\[", re.MULTILINE)


def everywhere(text, capsys):
    """Every rendering of a run, and of a diff, in which a subject said this; by file name."""
    result = hostile_report(text)
    saved(Path("b.json"), result)
    saved(Path("a.json"), report({text: "pass"}, choices={"topic": "other"}))
    result.stopped = text
    conclude(result, "--junit", "r.xml", "--html", "r.html", "--markdown", "r.md", "--details")
    shown = {
        "run": capsys.readouterr().out,
        "diff": in_process("diff", "a.json", "b.json", "--markdown", "diff.md").stdout,
        "site": in_process("site", "b.json").stdout,
    }
    files = [path for path in Path().rglob("*.*") if path.suffix != ".json"]
    assert len(files) == 7 and all(shown.values())
    return shown | {str(path): path.read_text(encoding="utf-8") for path in files}


def prose(markdown):
    """What a renderer shows outside code, where GitHub looks for things to link."""
    tokens = [child for token in MARKDOWN.parse(markdown) for child in token.children or ()]
    return "".join(token.content for token in tokens if token.type != "code_inline")


def test_markdown_links_and_mentions_nothing(capsys):
    said = " ".join(f"{live} ({live}) `{live}` |{live}| \\{live} <{live}>" for live in LIVE[:4])
    for name, text in everywhere(f"{' '.join(LIVE)} {said}", capsys).items():
        if name.endswith(".md"):
            assert [live for live in LIVE if live not in text or live in prose(text)] == []


def test_markdown_holds_no_markup_from_the_subject():
    conclude(hostile_report(), "--markdown", "r.md")
    page = MARKDOWN.render(Path("r.md").read_text(encoding="utf-8"))
    assert not re.search("<img|</script|<!--", page)
    assert page.count("<td") == 8


def test_escaped_text_reads_as_it_was_given():
    short = map("".join, product("a1 \n\\`*_[<~#.)-@", repeat=3))
    for text in filter(str.strip, [*short, "[a](b)", "&amp;", "a_b _c_", "> a", "~~a~~", "+ a"]):
        _, inline, _ = MARKDOWN.parse(escape(text))
        assert {child.type for child in inline.children} <= {"text", "code_inline"}, text
        assert "".join(child.content for child in inline.children) == one_line(text)
        assert not re.search(r"@|#1", prose(escape(text))), text


def test_a_page_with_an_earlier_releases_escapes_still_holds():
    block = "<!-- graphtck:begin verdict -->\nIt is \\*@ignore\\*\n<!-- graphtck:end verdict -->"
    Path("page.md").write_text(block)
    assert conclude(report({"a": "pass"}, verdict="It is *@ignore*"), "--docs", "page.md") == 0
    assert conclude(report({"a": "pass"}, verdict="It is *@other*"), "--docs", "page.md") == 1


@pytest.mark.parametrize("colour", [False, True])
def test_a_subjects_text_cannot_drive_the_terminal(colour, capsys, monkeypatch):
    if colour:
        monkeypatch.setenv("FORCE_COLOR", "1")
    conclude(hostile_report())
    printed = capsys.readouterr().out
    assert ("\x1b[1;31m" in printed) == colour
    assert "[red]x[/]" in printed
    assert r"\x1b[2J\x00\r\u202e\ud800 世界" in printed
    assert not any(raw in printed for raw in ("\x1b[2J", "\x00", "\r", "\u202e"))


@pytest.mark.parametrize("text", [COMMANDS, "::error::x"])
def test_no_line_of_a_log_is_a_command_to_the_ci_server(text, capsys):
    shown = everywhere(text, capsys)
    Path("store.py").write_text(f"raise RuntimeError({text!r})")
    error = in_process("memory", "--adapter", "store:Store", cwd=Path.cwd()).stderr
    for printed in (shown["run"], shown["diff"], shown["site"], error):
        assert ":error::x" in printed and not OBEYED.search(printed)


@pytest.mark.parametrize(
    "text", ["x" * 200_000, f"a{' ' * 200_000}b", "x\n" * 20_000], ids=range(3)
)
def test_a_huge_text_is_cut(text, capsys):
    sizes = {name: len(shown) for name, shown in everywhere(text, capsys).items()}
    assert {name: size for name, size in sizes.items() if size > 120_000} == {}
    assert max(size for name, size in sizes.items() if name.endswith(".svg")) < 3000
