"""An error in erasing a key is passed over only if no write under it can have been stored."""

from asyncio import CancelledError
from contextlib import suppress

import pytest

from graphtck.memory.interfaces.written import Written

KEY = ("tck-main",)


@pytest.fixture
def written(tmp_path):
    return Written(tmp_path / "written.jsonl")


def write(written, raised=None):
    with suppress(OSError, CancelledError), written.writing(KEY):
        if raised:
            raise raised


@pytest.mark.parametrize(
    ("endings", "refused"),
    [
        ([OSError, OSError], True),
        ([OSError, None], False),
        ([None, OSError], False),
        ([OSError, CancelledError], False),
    ],
)
def test_a_key_is_refused_if_each_write_raised_an_error(written, endings, refused):
    for ending in endings:
        write(written, ending)

    assert (list(written), written.was_refused(KEY)) == ([KEY], refused)


def test_a_refusal_does_not_hide_a_write_that_overtook_it(written):
    with suppress(OSError), written.writing(KEY):
        write(written)
        raise OSError

    assert not written.was_refused(KEY)
