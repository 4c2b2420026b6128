import pytest

from tests.support import clients


@pytest.fixture(scope="module", params=clients.LANGUAGES)
def client(request):
    return clients.client(request.param)


@pytest.fixture
def service(tmp_path):
    """The variables that lead to a new, empty service, which wants a key."""
    key = "sample-key"
    with clients.memory_service(tmp_path, key) as url:
        yield {"MEMORY_ENDPOINT": url, "MEMORY_API_KEY": key}
