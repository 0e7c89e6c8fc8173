"""Fetching the official release, from a server on this machine."""

import hashlib
import io
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pour_decisions.export.templates import official_template
from pour_decisions.launcher.engine import cached_engine, engine_version
from pour_decisions.launcher.errors import SetupError
from pour_decisions.launcher.official import CHECKSUMS, TEMPLATES, Asset, OfficialRelease, asset_for
from pour_decisions.launcher.platforms import PLATFORMS, WINDOWS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in engine is a shell script")
ASSET = Asset("godot.zip", "godot")


class ReleaseHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, name = self.server, self.path.lstrip("/")
        server.requests.append(name)
        if name not in server.files:
            self.send_error(404)
            return
        body = server.files[name]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if name == ASSET.archive and server.halfway:
            self.wfile.write(body[: len(body) // 2])
            server.halfway()
        else:
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def publish(server, script="echo 4.6.3.stable.official"):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as contents:
        contents.writestr(ASSET.binary, f"#!/bin/sh\n{script}\n")
    digest = hashlib.sha512(archive.getvalue()).hexdigest()
    checksums = f"{'0' * 128}  mono_{ASSET.archive}\r\n{digest}  {ASSET.archive}\r\n"
    server.files = {ASSET.archive: archive.getvalue(), CHECKSUMS: checksums.encode()}


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), ReleaseHandler) as server:
        server.requests, server.halfway = [], None
        server.release = OfficialRelease(f"http://127.0.0.1:{server.server_port}", ASSET)
        publish(server)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "私の cache"


def folders(cache):
    return [path.name for path in cache.iterdir() if path.is_dir()]


def test_fetches_once_and_reports_on_stderr(server, cache, capfd):
    binary = cached_engine(server.release, cache)
    assert engine_version(binary) == (4, 6)
    assert cached_engine(server.release, cache) == binary
    assert server.requests == [CHECKSUMS, ASSET.archive]
    out, err = capfd.readouterr()
    assert out == ""
    assert "Downloading" in err


def test_several_at_once_share_one_download(server, cache):
    with ThreadPoolExecutor(3) as pool:
        (binary,) = set(pool.map(lambda _: cached_engine(server.release, cache), range(3)))
    assert engine_version(binary) == (4, 6)
    assert server.requests.count(ASSET.archive) == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda server: server.files.update({ASSET.archive: server.files[ASSET.archive] + b"!"}), "SHA-512"),
        (lambda server: server.files.update({CHECKSUMS: b"<html>Sign in</html>"}), "does not list"),
        (lambda server: server.files.pop(ASSET.archive), "404"),
        (lambda server: setattr(server, "halfway", lambda: None), "connection closed"),
        (lambda server: publish(server, script="exit 127"), "does not start"),
    ],
)
def test_failure_leaves_nothing_and_the_next_try_works(server, cache, spoil, cause):
    spoil(server)
    with pytest.raises(SetupError, match=cause):
        cached_engine(server.release, cache)
    assert folders(cache) == []
    publish(server)
    server.halfway = None
    assert engine_version(cached_engine(server.release, cache)) == (4, 6)


def test_killed_download_is_never_used_and_is_swept_up(server, cache):
    code = (
        "import sys, pathlib; from pour_decisions.launcher import engine, official as o;"
        f"engine.cached_engine(o.OfficialRelease(sys.argv[1], o.{ASSET!r}), pathlib.Path(sys.argv[2]))"
    )
    server.halfway = lambda: (fetcher.kill(), fetcher.wait())
    fetcher = subprocess.Popen([sys.executable, "-c", code, server.release.url, cache])
    assert fetcher.wait(timeout=60) < 0
    (abandoned,) = folders(cache)
    assert abandoned != server.release.folder_name
    server.halfway = None
    assert engine_version(cached_engine(server.release, cache)) == (4, 6)
    assert folders(cache) == [server.release.folder_name]


def test_damaged_engine_is_fetched_again(server, cache):
    cached_engine(server.release, cache).write_bytes(b"\0")
    assert engine_version(cached_engine(server.release, cache)) == (4, 6)


def test_unusable_cache_is_a_clear_error(server, cache):
    cache.write_text("a file where the folder should be")
    with pytest.raises(SetupError, match="私の cache"):
        cached_engine(server.release, cache)


def test_each_platform_gets_its_own_download():
    assert asset_for("linux", "aarch64").archive.endswith("_linux.arm64.zip")
    assert asset_for("darwin", "arm64").archive.endswith("_macos.universal.zip")
    assert asset_for("win32", "AMD64").archive.endswith("_win64.exe.zip")
    with pytest.raises(SetupError, match="riscv64"):
        asset_for("linux", "riscv64")


def test_export_templates_are_verified_and_only_ours_are_kept(server, cache):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as contents:
        for name in ("android_release.apk", *(platform.template for platform in PLATFORMS.values())):
            contents.writestr(f"templates/{name}", name)
    digest = hashlib.sha512(archive.getvalue()).hexdigest()
    server.files = {TEMPLATES: archive.getvalue() + b"!", CHECKSUMS: f"{digest}  {TEMPLATES}\n".encode()}
    with pytest.raises(SetupError, match="SHA-512"):
        official_template(WINDOWS, server.release.url, cache)
    assert folders(cache) == []

    server.files[TEMPLATES] = archive.getvalue()
    files = [official_template(platform, server.release.url, cache).file for platform in PLATFORMS.values()]
    assert [file.read_text() for file in files] == [platform.template for platform in PLATFORMS.values()]
    assert sorted(files[0].parent.iterdir()) == sorted(files)
    assert server.requests.count(TEMPLATES) == 2
