"""Where work runs: in local processes, or on a Dask cluster. Each is an `Executor`."""

from __future__ import annotations

import os
import signal
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    wait,
)
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from threading import Thread
from typing import Any, TypeVar

from icu4py import icu_version

from textropy import threads
from textropy.errors import InputError
from textropy.progress import announce
from textropy.version import __version__

T = TypeVar("T")
R = TypeVar("R")

PARCELS_PER_WORKER = 2
PATIENCE_SECONDS = 10
# The other cores have workers of their own. Dask's nanny sets the same limits.
THREAD_LIMITS = ("OMP", "OPENBLAS", "MKL", "NUMBA")
ONE_THREAD = {f"{name}_NUM_THREADS": "1" for name in THREAD_LIMITS} | {
    "VECLIB_MAXIMUM_THREADS": "1"
}


def itself(value: T) -> T:
    return value


@dataclass
class Workers:
    """An executor, and what must be known of it to keep it busy and to outlive its workers.

    Attributes:
        share: Sends a value that many jobs need, and returns what stands for it in them.
        revived: Makes an executor in place of one that lost a worker.
        deaths: What a job raises when its worker dies.
    """

    executor: Executor
    count: int
    share: Callable[[Any], Any] = itself
    revived: Callable[[], Executor] | None = None
    deaths: tuple[type[BaseException], ...] = (BrokenExecutor,)

    def outcomes(
        self, work: Callable[[Any, list[T]], list[R]], shared: Any, parcels: Iterable[list[T]]
    ) -> Iterator[tuple[T, R | None]]:
        """Each item with its result, as they finish. None marks an item that kills its worker.

        Few parcels are taken ahead. After a death, the unfinished items are tried one at a time.
        """
        waiting = iter(parcels)
        flying: dict[Future[list[R]], list[T]] = {}
        while True:
            while len(flying) < PARCELS_PER_WORKER * self.count and (parcel := next(waiting, None)):
                flying[self._submitted(work, shared, parcel)] = parcel
            if not flying:
                return
            landed, suspects = wait(flying, return_when=FIRST_COMPLETED).done, []
            if any(map(self._died, landed)):
                landed = wait(flying).done
            for future in landed:
                if self._died(future):
                    suspects += flying.pop(future)
                else:
                    yield from zip(flying.pop(future), future.result(), strict=True)
            if suspects:
                self._revive()
            for item in suspects:
                if self._died(future := self._submitted(work, shared, [item])):
                    self._revive()
                    yield item, None
                else:
                    yield item, future.result()[0]

    def _submitted(self, work: Callable[..., R], *arguments: Any) -> Future[R]:
        try:
            return self.executor.submit(work, *arguments)
        except BrokenExecutor as error:
            failed: Future[R] = Future()
            failed.set_exception(error)
            return failed

    def _died(self, future: Future[Any]) -> bool:
        return isinstance(future.exception(), self.deaths)

    def _revive(self) -> None:
        if not self.revived:
            raise InputError("A worker died and broke the executor. Go on with a new one.")
        self.executor = self.revived()


def workers_for(
    jobs: int | None = None, scheduler: str | None = None, executor: Executor | None = None
) -> AbstractContextManager[Workers]:
    if scheduler and (executor or jobs):
        raise InputError("With --scheduler the cluster has the workers. Leave out --jobs.")
    if executor:
        return nullcontext(Workers(executor, jobs or threads.cores()))
    return cluster(scheduler) if scheduler else processes(jobs or threads.cores())


@contextmanager
def processes(count: int) -> Iterator[Workers]:
    """Unlike the standard pool, loky's does not run the user's script again in each worker."""
    from loky import ProcessPoolExecutor

    # A worker that has loaded compiled code looks to loky like one that leaks. No work is lost.
    warnings.filterwarnings("ignore", "A worker was restarted", UserWarning, "loky")

    def pool() -> Any:
        return ProcessPoolExecutor(
            count, initializer=become_worker, initargs=(os.getpid(),), env=ONE_THREAD
        )

    workers = Workers(pool(), count, revived=pool)
    try:
        yield workers
    finally:
        workers.executor.shutdown(kill_workers=True)  # type: ignore[call-arg]


def become_worker(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


def word_rules() -> str:
    return f"textropy {__version__} with ICU {icu_version}"


@dataclass
class AlikeOnly(Executor):
    """Dask's workers come and go, so each job checks that its own cuts words as we do."""

    executor: Executor

    def submit(self, work: Callable[..., R], /, *arguments: Any) -> Future[R]:  # type: ignore[override]
        return self.executor.submit(if_alike, work, word_rules(), *arguments)


def if_alike(work: Callable[..., R], expected: str, *arguments: Any) -> R:
    if word_rules() != expected:
        raise InputError(f"A worker has {word_rules()}, not {expected}. Install the same on all.")
    return work(*arguments)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install distributed.") from None
    announce("Waiting for the cluster")
    try:
        client = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`, and give "
            "the address that it prints."
        ) from error
    try:
        executor = AlikeOnly(client.get_executor(pure=False))
        yield Workers(
            executor,
            threads_ready(client),
            # Unlike scattered data, a task's result is made again if its worker dies.
            share=lambda value: client.submit(itself, value, pure=False),
            revived=lambda: executor,
            deaths=(KilledWorker,),
        )
    except CancelledError as error:
        raise InputError(
            f"The scheduler at {address} stopped, or dropped the work. Start it and run again."
        ) from error
    finally:
        client.close()


def threads_ready(client: Any) -> int:
    try:
        client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
    except TimeoutError as error:
        raise InputError(
            "The scheduler has no workers. Start some with `dask worker ADDRESS`."
        ) from error
    try:
        client.submit(word_rules, pure=False).result()
    except (ImportError, RuntimeError) as error:
        raise InputError(
            f"The cluster cannot run textropy. Install {word_rules()} on the scheduler and on "
            "every worker."
        ) from error
    return max(sum(client.nthreads().values()), 1)
