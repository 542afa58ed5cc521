"""What the benchmarks share. Every figure is a ratio or a size measured in one run."""

import multiprocessing
import operator
import os
import resource
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

COMPARISONS = {">=": operator.ge, "<=": operator.le}


def data() -> Path:
    if "TEXTROPY_DATA" not in os.environ:
        sys.exit("Set TEXTROPY_DATA to the folder of real texts.")
    return Path(os.environ["TEXTROPY_DATA"])


def seconds(work, runs=3):
    """The best of several runs."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def command_seconds(*arguments, runs=3):
    command = [sys.executable, "-m", "textropy", *map(str, arguments)]
    return seconds(lambda: subprocess.run(command, check=True, capture_output=True), runs)


def import_seconds():
    command = [sys.executable, "-c", "import numpy, pandas"]
    return seconds(lambda: subprocess.run(command, check=True))


def _measured(work, arguments):
    took = seconds(lambda: work(*arguments), runs=1)
    status = Path("/proc/self/status")
    if status.exists():  # Linux's ru_maxrss remembers the parent's size
        return took, int(status.read_text().split("VmHWM:")[1].split()[0]) / 2**20
    return took, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**30


def alone(work, *arguments):
    """Seconds and peak gigabytes of a module-level function, in a fresh process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measured, work, arguments).result()


def show(label, value, comparison=None, target=None):
    if comparison is None:
        print(f"      {label}: {value:.3g}", flush=True)
    else:
        verdict = "ok   " if COMPARISONS[comparison](value, target) else "SHORT"
        print(f"{verdict} {label}: {value:.3g} (target {comparison} {target})", flush=True)


def generated_words(count, seed=0, types=400_000):
    """Made-up words with the frequencies of a natural language."""
    rng = np.random.default_rng(seed)
    syllables = np.array([c + v for c in "bcdfghklmnprstvz" for v in "aeiou"], object)
    ranks = np.arange(types)
    vocabulary = syllables[ranks % 80]
    for place in (80, 80**2, 80**3):
        vocabulary[place:] += syllables[ranks[place:] // place % 80]
    weights = 1 / ((ranks + 2.7) * (1 + ranks / 8000))
    return rng.choice(vocabulary, count, p=weights / weights.sum())


def generated_text(count, seed=0):
    """The same words, with commas, full stops and line ends."""
    gaps = np.array([" ", "\n", ", ", ". "], object)
    rng = np.random.default_rng(seed + 1)
    return "".join(
        generated_words(count, seed) + rng.choice(gaps, count, p=[0.8, 0.08, 0.07, 0.05])
    )
