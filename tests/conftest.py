import functools
import http.server
import threading

import pytest
import torch
from hypothesis import settings

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """The two long files go first, so that each of two workers starts on one."""
    items.sort(key=lambda item: not item.get_closest_marker("pipeline"))


def pytest_runtest_setup(item):
    if item.get_closest_marker("cuda") and not torch.cuda.is_available():
        pytest.skip("needs a CUDA device")


@pytest.fixture(autouse=True)
def scratch_project(tmp_path, monkeypatch):
    """Each test runs in an empty folder, and sees none of this machine's data or settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OILSPILL_DATA", raising=False)
    monkeypatch.delenv("OILSPILL_REBUILD", raising=False)


@pytest.fixture
def origin(tmp_path_factory, monkeypatch):
    """A web server on this machine: its `folder`, its `url`, and the `requests` that it has had."""
    folder, requests = tmp_path_factory.mktemp("origin"), []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Handler, directory=folder)
    ) as server:
        server.folder, server.url, server.requests = (
            folder,
            f"http://127.0.0.1:{server.server_port}/",
            requests,
        )
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
