"""`graphtck store export` and `import`."""

import asyncio
import json
import subprocess

import pytest

from graphtck.errors import InvalidInputError
from graphtck.service import limits, open_service
from tests.service import imports
from tests.service.helpers import NOBODY, VALUES, cli, say, unsynced
from tests.support.tools import GRAPHTCK, graphtck


async def fill(path):
    async with unsynced(path) as memory:
        await memory.add_message("s", "user", "first\n\u2028\0", metadata=VALUES)
        await say(memory, *(f"note {number}" for number in range(260)))
        await memory.delete_message((await say(memory, "gone", session="emptied"))[0].id)
        old, new, other = [(await memory.add_entity(n, "X")).id for n in ("Old", "New", "Other")]
        await memory.add_relationship(old, other, "KNOWS", properties=VALUES)
        await memory.merge_duplicate_entities(old, new, canonical_name="Newest")
        await memory.add_preference("drink", "tea", context="")
        await memory.add_fact("a", "b", "c")
        trace = await memory.start_trace("s", "task")
        step = await memory.add_step(trace.id, action="act")
        await memory.record_tool_call(step.id, "tool", VALUES, result=[], duration_ms=5)
        await memory.complete_trace(trace.id, outcome="done", success=False)


async def read_everything(path):
    async with open_service(path, embedder="keyword") as memory:
        entity = await memory.get_entity_by_name("Old")
        [trace] = await memory.list_traces()
        return repr(
            [
                await memory.list_sessions(),
                await memory.get_conversation("s"),
                await memory.search_messages("note 7"),
                await memory.get_related_entities(entity.id),
                await memory.search_preferences("tea"),
                await memory.get_trace_with_steps(trace.id),
                await memory.get_tool_stats(),
            ]
        )


@pytest.fixture
def export(path, capfd):
    asyncio.run(fill(path))
    file = path.with_name("export.jsonl")
    code, message = cli(capfd, "store", "export", "--store", path, file)
    assert (code, message[:21]) == (0, "Exported 271 records ")
    return file


def load(capfd, file):
    copy = file.with_name("copy.db")
    return copy, *cli(capfd, "store", "import", "--store", copy, "--embedder", "keyword", file)


def test_a_copy_reads_and_exports_like_the_original(path, export, capfd):
    copy, code, _ = load(capfd, export)
    assert code == 0
    assert asyncio.run(read_everything(copy)) == asyncio.run(read_everything(path))
    assert graphtck("store", "export", "--store", copy).stdout == export.read_text(encoding="utf-8")


def test_an_import_resumes_but_never_mixes(path, export, capfd):
    lines = export.read_bytes().splitlines(keepends=True)
    part = export.with_name("part.jsonl")
    part.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join([*lines[:100], lines[-1]]))
    assert [load(capfd, file)[1] for file in (part, export, export)] == [0, 0, 0]
    copy, code, message = load(capfd, part)
    assert code == 2
    assert "Import into an empty store" in message
    assert asyncio.run(read_everything(copy)) == asyncio.run(read_everything(path))


@pytest.mark.parametrize("kind", imports.ORDERED_KINDS)
async def test_an_import_never_fills_a_gap_out_of_order(path, kind):
    await imports.check_gap_is_refused(path, kind)


async def test_an_import_refuses_a_record_that_has_changed(path):
    await imports.check_change_is_refused(path)


async def test_a_half_imported_store_is_refused_until_it_is_whole(path):
    await imports.check_half_import(path)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: f"\ufeff\r\n{text}\n\n".encode(),
        lambda text: text.rstrip().encode(),
    ],
)
def test_an_export_is_read_however_it_was_saved(path, capfd, saved):
    file, original = path.with_name("saved.jsonl"), imports.RELEASED.read_bytes()
    file.write_bytes(saved(original.decode()))
    copy, code, _ = load(capfd, file)
    assert code == 0
    assert cli(capfd, "store", "export", "--store", copy, file)[0] == 0
    assert file.read_bytes() == original


async def test_standard_input_may_be_utf_16(path):
    command = [*GRAPHTCK, "store", "import", "--store", path, "--embedder", "keyword"]
    original = imports.RELEASED.read_bytes()
    subprocess.run(command, input=original.decode().encode("utf-16"), check=True)
    assert await imports.exported(path) == original


@pytest.mark.slow
async def test_the_largest_values_that_are_accepted_can_be_moved(memory, path):
    deepest, texts = [], ["x" * limits.MAX_TEXT_CHARACTERS] * 17
    for _ in range(limits.MAX_NESTING - 2):
        deepest = [deepest]
    for metadata in (texts, deepest, [0] * (limits.MAX_JSON_VALUES - 2), 2**4096 - 1):
        await memory.add_message("s", "user", "large", metadata={"k": metadata})
    with pytest.raises(InvalidInputError, match="more than 80,000,000 characters"):
        await memory.add_message("s", "user", "too large", metadata={"k": texts * 2})
    export, copy = await imports.exported(path), path.with_name("copy.db")
    await imports.load(copy, export)
    assert hash(await imports.exported(copy)) == hash(export)


def edit(lines, index, **fields):
    changed = list(lines)
    changed[index] = json.dumps({**json.loads(lines[index]), **fields}).encode()
    return changed


def test_a_bad_file_is_refused_before_anything_is_written(export, capfd):
    lines = export.read_bytes().splitlines()
    for message, damaged in {
        "is not an export": [],
        "line 1 has over 10,000 characters": [b"x" * 20_000],
        "format version 3": edit(lines, 0, version=3),
        "version must be a number": edit(lines, 0, version="1"),
        "cut short": lines[:-1],
        "nothing may follow": lines * 2,
        "line 4: is not JSON": [*lines[:3], lines[3][:50]],
        "line 2: is not JSON in UTF-8": [lines[0], b"\xff"],
        "line 2: must be a JSON object": [lines[0], b"[]"],
        "line 2: 'title': is given twice": [lines[0], b'{"title":"lost",' + lines[1][1:]],
        "Did you mean message": edit(lines, 4, kind="mesage"),
        "line 5: role": edit(lines, 4, role="robot"),
        "line 5: content": edit(lines, 4, content=None),
        "line 5: colour": edit(lines, 4, colour="red"),
        "line 5: timestamp": edit(lines, 4, timestamp="2001-01-01T00:00:00Z"),
        "lone surrogate": edit(lines, 4, content="\ud800"),
        "no earlier conversation": edit(lines, 4, session_id="other"),
        "no earlier step": edit(lines, -2, step_id=str(NOBODY)),
        "an earlier message has it": [*lines[:5], *lines[4:]],
        "in the order": [*lines[:-1], lines[4]],
    }.items():
        export.write_bytes(b"\n".join(damaged))
        copy, code, said = load(capfd, export)
        assert (code, copy.exists()) == (2, False)
        assert message in said


def test_an_export_replaces_only_an_export(path, export, capfd):
    before = path.read_bytes()
    assert cli(capfd, "store", "export", "--store", path, export)[0] == 0
    assert "is not an export" in cli(capfd, "store", "export", "--store", path, path)[1]
    assert "part of the store" in cli(capfd, "store", "export", "--store", path, f"{path}-wal")[1]
    assert "There is no store" in cli(capfd, "store", "export", "--store", f"{path}x", export)[1]
    assert cli(capfd, "store", "export", "--store", export, export)[0] == 2
    assert "No such file" in load(capfd, export.with_name("absent"))[2]
    assert path.read_bytes() == before
    assert load(capfd, export)[1] == 0
