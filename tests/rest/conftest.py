from uuid import uuid4

import pytest

from tests.rest.calling import ADMIN, Api
from tests.service.helpers import serving


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    path = tmp_path_factory.mktemp("rest") / "memory.db"
    with serving(path, env={"MEMORY_API_KEY": ADMIN}) as running:
        yield running


@pytest.fixture
def admin(server):
    return Api(server.url, ADMIN)


@pytest.fixture
def api(admin):
    """The holder of a key to a new workspace."""
    return admin.new_user(f"user-{uuid4()}")


@pytest.fixture
def talk(api):
    """The path of a new conversation."""
    return "/conversations/" + api.post("/conversations")["id"]
