import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest


@dataclass
class Server:
    process: subprocess.Popen
    address: str
    temporary: Path


@contextmanager
def serving(temporary):
    command = [sys.executable, "-m", "textropy", "serve", "--port", "0", "--no-browser"]
    variables = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as process:
        try:
            address = next(w for w in process.stdout.readline().split() if w.startswith("http"))
            yield Server(process, address.rstrip("/"), temporary)
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with serving(tmp_path) as running:
        yield running
