"""Progress on standard error, for work that turns out to be long."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from textropy.progress import listening
from textropy.render.terminal import HARMLESS

PATIENCE_SECONDS = 1.0


@contextmanager
def progress_bars() -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    label = TextColumn("{task.description}", markup=False)
    columns = (SpinnerColumn(), label, BarColumn(), TimeElapsedColumn())
    bars = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    line = bars.add_task("Reading", total=None)

    def update(task: str, done: int, total: int) -> None:
        bars.update(line, description=task.translate(HARMLESS), completed=done, total=total)

    delayed = Timer(PATIENCE_SECONDS, bars.start)
    delayed.start()
    try:
        with listening(update):
            yield
    finally:
        delayed.cancel()
        delayed.join()
        if bars.live.is_started:
            bars.stop()
