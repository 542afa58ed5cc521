"""Every analysis, through Python, the command and the page, by language and size.

Each time includes reading the input, and is given in units of `import numpy, pandas`. The command
also starts Python and prints; the page also makes its HTML, but drawing is not counted.
"""

import argparse
import csv
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, contextmanager, suppress
from itertools import product
from pathlib import Path

import psutil
import workloads
from timing import import_seconds
from workbench import workbench

from textropy.catalog import ANALYSES
from textropy.inputs import carried_out
from textropy.web.forms import OFFERED

CHOICES = {
    "analyses": list(ANALYSES),
    "languages": ["en", "ru", "hi", "zh"],
    "sizes": ["10000", "200000", "2000000"],
    "interfaces": ["python", "command", "page"],
}


@contextmanager
def measuring(pid, figures):
    """Seconds and peak gigabytes of a running process, on Linux."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")
    start = time.perf_counter()
    yield
    peak = Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]
    figures += [time.perf_counter() - start, int(peak) / 2**20]


def in_python(name, folder, small):
    for place in (small, folder):  # the first run loads libraries and compiled code
        shares, options = workloads.job(name, place)
        shutil.rmtree(place / "index", ignore_errors=True)
        with chdir(place), measuring(os.getpid(), figures := []):
            carried_out(ANALYSES[name], list(shares.values()), options)
    return figures


def python(name, folder, small):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(in_python, name, folder, small).result()


def command(name, folder, small):
    shares, options = workloads.job(name, folder)
    shutil.rmtree(folder / "index", ignore_errors=True)
    words = [
        *(p for share in shares.values() for p in share),
        *(f"--{k}={v}" for k, v in options.items()),
    ]
    start, pipes = time.perf_counter(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    running = subprocess.Popen(
        [sys.executable, "-m", "textropy", name, *words], cwd=folder, **pipes
    )
    complaint, (_, status, usage) = running.stderr.read(), os.wait4(running.pid, 0)
    if status:
        raise ValueError(complaint.decode()[-200:])
    return time.perf_counter() - start, usage.ru_maxrss / 2**20


def page(name, folder, small):
    with workbench() as browser:
        for place in (small, folder):
            shares, options = workloads.job(name, place)
            shares |= {option: [value] for option, value in options.items()}
            fields = {
                field: [browser.upload(place / p) if (place / p).exists() else p for p in share]
                for field, share in shares.items()
            }
            worker = max(psutil.Process(browser.process.pid).children(), key=lambda p: p.pid)
            with measuring(worker.pid, figures := []):
                browser.answer(name, **fields)
    return figures


def prepare(folder, language, size):
    source = workloads.english(size)
    workloads.prepare(folder, source if language == "en" else workloads.disguised(source, language))
    with chdir(folder):
        carried_out(ANALYSES["train-tagger"], [["treebank.conllu"]], {"model": "new.model"})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for option, choices in CHOICES.items():
        parser.add_argument(f"--{option}", nargs="+", default=choices)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the inputs")
    asked, unit, table = parser.parse_args(), import_seconds(), csv.writer(sys.stdout)
    table.writerow(["analysis", "language", "words", "interface", "time", "gigabytes"])
    with tempfile.TemporaryDirectory() as temporary:
        root = (asked.keep or Path(temporary)).resolve()
        for language, size in product(asked.languages, {"10000", *asked.sizes}):
            if not (folder := root / f"{language}-{size}").exists():
                with ProcessPoolExecutor(1) as pool:  # commands inherit this process's peak
                    pool.submit(prepare, folder, language, int(size)).result()
        for size, language, name, way in product(
            asked.sizes, asked.languages, asked.analyses, asked.interfaces
        ):
            if way == "page" and name not in OFFERED:
                continue
            folders = (root / f"{language}-{size}", root / f"{language}-10000")
            try:
                took, peak = globals()[way](name, *folders)
                table.writerow([name, language, size, way, f"{took / unit:.2f}", f"{peak:.2f}"])
            except ValueError as refusal:
                table.writerow([name, language, size, way, "", "", " ".join(str(refusal).split())])
            with suppress(BrokenPipeError):
                sys.stdout.flush()


if __name__ == "__main__":
    main()
