"""Each analysis of one text on one-line files of 100 MB: a result, or a refusal with status 2."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from threading import Timer

import numpy as np
from timing import generated_text

from textropy.analysis import declaration
from textropy.batches.plan import objection, takes_queries
from textropy.catalog import ANALYSES

SIZE, PATIENCE_SECONDS = 100_000_000, 300
NEED_MORE = ("tag", "round-trip")


def letters(word_length=None):
    drawn = np.random.default_rng(0).integers(ord("a"), ord("z") + 1, SIZE, np.uint8)
    if word_length:
        drawn[word_length :: word_length + 1] = ord(" ")
    return drawn.tobytes()


def prose(gap):
    once = gap.join(generated_text(2_000_000).split()).encode()
    return (once * (SIZE // len(once) + 1))[:SIZE]


CASES = {
    "prose": lambda: prose(" "),
    "unspaced": lambda: prose(""),
    "identical": lambda: b"word " * (SIZE // 5),
    "distinct": lambda: letters(9),
    "one-word": letters,
}


def main():
    alone = [name for name, function in ANALYSES.items() if not objection(declaration(function))]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--analyses", nargs="+", default=[n for n in alone if n not in NEED_MORE])
    parser.add_argument("--cases", nargs="+", default=list(CASES), choices=CASES)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for case in asked.cases:
            (path := Path(folder, "text.txt")).write_bytes(CASES[case]())
            for name in asked.analyses:
                queries = ["word"] * takes_queries(declaration(ANALYSES[name]))
                command = [sys.executable, "-m", "textropy", name, path, *queries]
                start, quiet = time.perf_counter(), subprocess.DEVNULL
                running = subprocess.Popen(command, stdout=quiet, stderr=quiet)
                (watchdog := Timer(PATIENCE_SECONDS, running.kill)).start()
                _, ending, usage = os.wait4(running.pid, 0)
                watchdog.cancel()
                status, took = os.waitstatus_to_exitcode(ending), time.perf_counter() - start
                print(
                    f"{'ok   ' if status in (0, 2) else 'FAULT'} {name}, {case}: status {status}, "
                    f"{took:.0f} s, {usage.ru_maxrss / 2**20:.1f} GB",
                    flush=True,
                )


if __name__ == "__main__":
    main()
