"""Real processes, and a real cluster on loopback, with real deaths."""

import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import psutil
import pytest

import textropy
from textropy import InputError, Result, Text
from textropy.analysis import analysis
from textropy.progress import listening

STOPPED_MIDWAY = """
import sys, time, textropy
from textropy.progress import listening

def pause(task, done, total):
    if task == "Analysing the texts" and done == 10:
        print(flush=True)
        time.sleep(60)

with listening(pause):
    textropy.batch("frequencies", sys.argv[1], out=sys.argv[2], jobs=2)
"""


def in_this_process(*inputs, **options):
    with ThreadPoolExecutor(1) as pool:
        return textropy.batch(*inputs, executor=pool, **options)


def test_a_text_that_kills_its_worker_fails_alone(library, tmp_path):
    @analysis
    def fragile(text: Text) -> Result:
        if text.name == "Ann_4":
            os.kill(os.getpid(), signal.SIGKILL)
        cores = sys.modules["textropy.threads"].cores()
        return Result(summary={"threads": max(cores, __import__("pyarrow").cpu_count())})

    textropy.batch(fragile, library(6), out=tmp_path / "out", jobs=2)
    summary = pd.read_csv(tmp_path / "out/summary.csv", index_col="text")
    assert "worker died" in summary.error["Ann_4"]
    assert list(summary.drop("Ann_4").threads) == [1] * 5


@pytest.mark.parametrize("stop", ["kill", "interrupt"])
def test_a_stopped_batch_leaves_no_process_and_resumes(library, tmp_path, written, stop):
    books, out = library(30), tmp_path / "out"
    command = [sys.executable, "-c", STOPPED_MIDWAY, books, out]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as process:
        assert process.stdout.readline()
        children = psutil.Process(process.pid).children(recursive=True)
        process.kill() if stop == "kill" else os.killpg(process.pid, signal.SIGINT)
    deadline = time.monotonic() + 10
    while any(map(is_alive, children)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert children and not written(out)
    assert in_this_process("frequencies", books, out=out).summary["done_before"] == 10
    in_this_process("frequencies", books, out=tmp_path / "whole")
    assert written(out) == written(tmp_path / "whole")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", silence_logs=50, **quiet
    ) as cluster:
        yield cluster


def killing_a_worker(cluster, during):
    """Listen to progress, and kill one worker at the third step of a task."""
    cluster.wait_for_workers(2)
    victim = psutil.Process(cluster.workers[0].pid)
    return victim, listening(lambda task, done, _: (task, done) == (during, 3) and victim.kill())


def test_a_cluster_that_loses_a_worker_gives_the_local_output(
    cluster, library, run, tmp_path, written
):
    books = library(40)
    victim, killing = killing_a_worker(cluster, "Analysing the texts")
    with killing:
        textropy.batch(
            "frequencies", books, out=tmp_path / "far", scheduler=cluster.scheduler_address
        )
    assert not is_alive(victim)
    done = run("batch", "frequencies", books, "--out", tmp_path / "near", "--jobs", 1)
    assert done.out.startswith("40 of 40 texts")
    assert written(tmp_path / "far") == written(tmp_path / "near")


def test_a_cluster_that_loses_a_worker_gives_the_local_matrix(cluster, library):
    corpus, address = textropy.read_corpus(library(40)), cluster.scheduler_address
    victim, killing = killing_a_worker(cluster, "Comparing texts")
    with killing:
        far = textropy.distance(corpus, method="ngram", scheduler=address)
    assert not is_alive(victim)
    assert far.to_json() == textropy.distance(corpus, method="ngram").to_json()
    for options in ({"method": "cross-parse", "directed": True}, {"features": 50, "nearest": 3}):
        far = textropy.distance(corpus, scheduler=address, **options)
        assert far.to_json() == textropy.distance(corpus, **options).to_json()


def test_a_silent_scheduler_and_a_missing_extra_are_explained(library, monkeypatch):
    pytest.importorskip("distributed")
    corpus = textropy.read_corpus(library(3))
    monkeypatch.setattr("textropy.executors.PATIENCE_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(InputError, match="No Dask scheduler answers"):
            textropy.distance(corpus, scheduler=address)
        monkeypatch.setitem(sys.modules, "distributed", None)
        with pytest.raises(InputError, match="pip install distributed"):
            textropy.distance(corpus, scheduler=address)
