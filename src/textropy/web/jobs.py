"""Jobs wait their turn for one worker process, which is killed to cancel one."""

from __future__ import annotations

import multiprocessing
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from textropy.web.calls import Call
from textropy.web.worker import Outcome, Step, work

CANCELLED = Outcome(error="Cancelled.")
DIED = Outcome(error="The work stopped, perhaps for lack of memory. Try a smaller input.")


@dataclass(eq=False)
class Job:
    call: Call
    wanted: str
    step: Step = field(default_factory=lambda: Step("Waiting"))
    is_cancelled: bool = False
    outcome: Future[Outcome] = field(init=False)


class Jobs:
    def __init__(self, root: Path) -> None:
        self.root, self.lock, self.queue = root, Lock(), ThreadPoolExecutor(1)
        self.running: Job | None = None
        self.is_closed = False
        self.start_worker()

    def start_worker(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.worker, theirs = context.Pipe()
        self.process = context.Process(target=work, args=(theirs, self.root), daemon=True)
        self.process.start()
        theirs.close()

    def submit(self, call: Call, wanted: str) -> Job:
        job = Job(call, wanted)
        job.outcome = self.queue.submit(self.run, job)
        return job

    def run(self, job: Job) -> Outcome:
        with self.lock:
            if job.is_cancelled or self.is_closed:
                return CANCELLED
            self.running, job.step = job, Step("Reading")
        try:
            self.worker.send((job.call, job.wanted))
            while isinstance(message := self.worker.recv(), Step):
                job.step = message
        except (EOFError, OSError):
            message = DIED
        with self.lock:
            self.running = None
            if (message is DIED or job.is_cancelled) and not self.is_closed:
                self.process.kill()
                self.process.join()
                self.start_worker()
        return CANCELLED if job.is_cancelled else message

    def cancel(self, job: Job) -> None:
        with self.lock:
            job.is_cancelled = True
            if self.running is job:
                self.process.kill()

    def close(self) -> None:
        with self.lock:
            self.is_closed = True
            self.process.kill()
        self.process.join()
        self.queue.shutdown()
