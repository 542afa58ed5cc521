"""The report of a novel, and what the very first run of a command adds, with empty caches."""

import os
import tempfile
from pathlib import Path

from timing import command_seconds, data, import_seconds, show

if __name__ == "__main__":
    unit = import_seconds()
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "report.html")
        os.environ.update(NUMBA_CACHE_DIR=folder, TEXTROPY_CACHE=folder)
        for run in ("first", "second"):
            took = command_seconds("report", "sample:python", "--out", page, runs=1)
            show(f"the sample's report, {run} run, in import times", took / unit)
        took = command_seconds("report", data() / "books/en/moby.txt", "--out", page)
        show("the report of Moby Dick, in import times", took / unit, "<=", 12)
        show("its megabytes", page.stat().st_size / 1e6, "<=", 5)
