"""Fetching the pinned kit, from a server of the test's own."""

import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from graphtck import UsageError
from graphtck.cypher.reading.download import default_kit
from tests.cypher.kits import cypher
from tests.support.tools import need_cypher_kit


def archive(extra=()):
    """The kit, laid out as in an archive of the openCypher repository."""
    kit = need_cypher_kit()
    files = {
        f"tck/{path.relative_to(kit)}": path.read_bytes()
        for folder in ("features", "graphs")
        for path in (kit / folder).rglob("*")
        if path.is_file()
    }
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=1) as members:
        for name, content in {**files, "LICENSE": b"text", "pom.xml": b"", **dict(extra)}.items():
            member = tarfile.TarInfo(f"openCypher-abc/{name}")
            member.size = len(content)
            members.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.send_response(200 if self.server.body else 404)
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def archives():
    good = archive({"tck/features/../../../../../escaped.feature": b""})
    altered = archive({"tck/features/clauses/set/Set1.feature": b"Feature: Less"})
    return {"good": good, "altered": altered, "cut": good[:50_000], "page": b"<html>", "404": b""}


@pytest.fixture(scope="module")
def kit_folder():
    return need_cypher_kit().resolve()


@pytest.fixture
def upstream(archives, tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.requests = archives["good"], 0
        monkeypatch.setenv("GRAPHTCK_CYPHER_KIT_URL", f"http://127.0.0.1:{server.server_port}/k")
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        cache = tmp_path / "cache" / "graphtck"
        monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: cache)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("GRAPHTCK_CYPHER_KIT")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_it_is_downloaded_once_and_again_if_the_copy_is_damaged(upstream, tmp_path):
    kit = default_kit()
    assert kit.pinned
    assert kit.folder == tmp_path / "cache" / "graphtck" / "opencypher-tck-2024.3"
    assert sorted(path.name for path in kit.folder.iterdir()) == ["LICENSE", "features", "graphs"]
    assert not list(tmp_path.rglob("escaped.feature"))
    assert (default_kit().pinned, upstream.requests) == (True, 1)
    (kit.folder / "features/clauses/set/Set1.feature").unlink()
    assert (default_kit().pinned, upstream.requests) == (True, 2)


def test_a_kit_is_still_found_where_the_first_release_cached_it(
    kit_folder, upstream, tmp_path, monkeypatch
):
    old = tmp_path / "cache" / "graphtck" / "opencypher-tck-2024.3"
    old.parent.mkdir(parents=True)
    old.symlink_to(kit_folder)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "Caches")
    assert (default_kit().folder, upstream.requests) == (old, 0)


@pytest.mark.parametrize("served", ["altered", "cut", "page", "404"])
def test_a_bad_download_is_refused_and_leaves_nothing(upstream, archives, tmp_path, served):
    upstream.body = archives[served]
    with pytest.raises(UsageError, match=r"(?s)Cannot download the kit: .*--kit DIR"):
        default_kit()
    assert not list(tmp_path.glob("cache/graphtck/*"))


def test_a_named_folder_that_is_missing_starts_no_download(upstream, monkeypatch):
    monkeypatch.setenv("GRAPHTCK_CYPHER_KIT", "nowhere")
    with pytest.raises(UsageError, match="GRAPHTCK_CYPHER_KIT: There is no kit at nowhere"):
        default_kit()
    assert upstream.requests == 0


def test_without_the_kit_the_supplement_still_runs(upstream, tmp_path):
    upstream.body = b""
    refused = cypher(tmp_path)
    assert refused.code == 2
    assert "graphtck cypher --supplement still runs" in refused.err

    run = cypher(tmp_path, "--supplement")
    assert (run.code, run.report["spec"]) == (0, "supplement")
    assert "Only the supplement will run" in run.err
    assert "The kit was missing" in run.report["verdict"]
    assert run.out.startswith("Judging the built-in engine")
    assert all(
        c["id"].startswith("supplement/") and c["part"] == "supplement" for c in run.cases.values()
    )
