"""The process that does the analyses. It keeps the latest texts and results, for the next job."""

from __future__ import annotations

import os
import signal
import time
import traceback
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread

from textropy.catalog import ANALYSES
from textropy.errors import InputError
from textropy.inputs import carried_out
from textropy.progress import listening
from textropy.reading import read_corpus
from textropy.result import Result
from textropy.web.calls import Call
from textropy.web.pages import rendered
from textropy.web.uploads import without_prefixes

SECONDS_BETWEEN_STEPS = 0.1

read = lru_cache(maxsize=4)(read_corpus)


@dataclass(frozen=True)
class Step:
    task: str
    done: int = 0
    total: int = 1


@dataclass(frozen=True)
class Outcome:
    content: bytes = b""
    error: str = ""


@lru_cache(maxsize=4)
def result_of(call: Call) -> Result:
    result = carried_out(ANALYSES[call.analysis], call.shares, dict(call.options), read)
    return replace(result, notes=[without_prefixes(note) for note in result.notes])


def outcome_of(call: Call, wanted: str) -> Outcome:
    """`wanted` is the extension of a file, or the name of a template."""
    try:
        result = result_of(call)
        if wanted.startswith("."):
            return Outcome(result.content(wanted))
        page = rendered(f"{wanted}.html", result=result, call=call)
        return Outcome(page.encode(errors="replace"))
    except InputError as error:
        return Outcome(error=without_prefixes(str(error)))
    except MemoryError:
        return Outcome(error="This job needs more memory than the machine has.")
    except Exception as error:  # the next job must still find a worker
        traceback.print_exc()
        return Outcome(error=f"textropy met a fault of its own ({type(error).__name__}).")


def work(server: Connection, root: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server hears Ctrl-C, and ends this process
    Thread(target=end_with_parent, daemon=True).start()
    os.chdir(root)
    last = 0.0

    def tell(task: str, done: int, total: int) -> None:
        nonlocal last
        if not done or time.monotonic() > last + SECONDS_BETWEEN_STEPS:
            last = time.monotonic()
            server.send(Step(task, done, total))

    for library in ("pandas", "pyarrow.compute", "scipy.special"):
        import_module(library)
    with listening(tell):
        while True:
            server.send(outcome_of(*server.recv()))


def end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
