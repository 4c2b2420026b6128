"""A program written against a released client keeps working."""

import re
from pathlib import Path

import pytest

from tests.release.client_surface import api_lines
from tests.support import clients

# In R, one more parameter at the end breaks no call if it has a default.
WITH_A_LAST_DEFAULT = re.compile(r", \w+ = \w+\)$")


@pytest.mark.slow
@pytest.mark.parametrize("language", clients.LANGUAGES)
def test_today_s_api_holds_all_of_each_released_one(language):
    files = list(Path(__file__).parent.glob(f"*/client-{language}.txt"))
    released = {line for file in files for line in file.read_text().splitlines()}
    assert released
    today = set(api_lines(clients.client(language)))
    if language == "rlang":
        today |= {WITH_A_LAST_DEFAULT.sub(")", line) for line in today}
    assert released - today == set()
