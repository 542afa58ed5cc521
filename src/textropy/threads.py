"""Using every core, for work that releases the interpreter's lock: NumPy, Arrow and kernels."""

import os
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from textropy.progress import announce

T = TypeVar("T")
R = TypeVar("R")


def cores() -> int:
    """OMP_NUM_THREADS limits them, as it does NumPy's and Arrow's."""
    if (limit := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return max(int(limit), 1)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(work: Callable[[T], R], items: Collection[T], task: str | None = None) -> list[R]:
    """The results in the order of the items. With a `task`, progress is announced under it."""
    pool, results = ThreadPoolExecutor(cores()), []
    try:
        for result in pool.map(work, items):
            results.append(result)
            if task:
                announce(task, len(results), len(items))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return results


def concurrently(first: Callable[[], T], second: Callable[[], R]) -> tuple[T, R]:
    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(second)
        return first(), other.result()
