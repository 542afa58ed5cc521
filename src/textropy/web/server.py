"""Running the workbench on loopback, and leaving nothing behind."""

import signal
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn

from textropy.errors import InputError
from textropy.web.routes import Workbench

LOOPBACK = "127.0.0.1"


def run(port: int, ready: Callable[[str], None]) -> None:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise InputError(
            f"Cannot listen on port {port} ({error.strerror}). Give another --port, or 0 for any."
        ) from error
    # Without this, each answer waits 40 ms for the browser to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Closing the terminal, or `kill`, must delete the uploads as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(signal, "SIGHUP"):  # uvicorn does not listen for it
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with listener, TemporaryDirectory(prefix="textropy-") as root, suppress(KeyboardInterrupt):
        workbench = Workbench(Path(root))
        with closing(workbench.jobs):
            settings = uvicorn.Config(
                workbench.application(),
                lifespan="off",
                ws="none",
                log_level="warning",
                timeout_graceful_shutdown=1,
            )
            ready(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
            uvicorn.Server(settings).run([listener])
