import pytest

from graphtck.service import open_service


@pytest.fixture
def path(tmp_path):
    return tmp_path / "memory.db"


@pytest.fixture
async def memory(path):
    async with open_service(path, embedder="keyword", allow_wipe=True) as service:
        yield service
