"""`batch`: its checks, its steps in order, and its account of what was done."""

from __future__ import annotations

import os
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from textropy.batches.catalogue import Catalogue, Entry
from textropy.batches.journal import Journal, journal_in
from textropy.batches.listing import listing_at
from textropy.batches.outputs import SUMMARY, write_outputs
from textropy.batches.plan import Analysis, Plan
from textropy.batches.running import Run
from textropy.errors import InputError
from textropy.executors import workers_for
from textropy.options import Positive, check_option, flag
from textropy.reading import Place
from textropy.result import About, Result

FAILURES_NOTED = 5
CURE = "Give another --out to keep its results, or --overwrite to discard them."


@dataclass(frozen=True, kw_only=True)
class Batching:
    """How a batch runs.

    Args:
        out: The folder for summary.csv and the tables. Give it again to resume or to update.
        jobs: How many processes to use. By default one for each core.
        scheduler: The address of a Dask scheduler, whose workers then do the work.
        overwrite: Start afresh if the folder holds a batch of other options or other texts.
    """

    out: Path
    jobs: Positive | None = None
    scheduler: str | None = None
    overwrite: bool = False


def batch(
    analysis: str | Analysis,
    corpus: Place | Sequence[Place],
    *queries: str,
    out: Place,
    jobs: int | None = None,
    scheduler: str | None = None,
    executor: Executor | None = None,
    overwrite: bool = False,
    **options: Any,
) -> Result:
    """Run one analysis on every text of a library, and write the results to the folder `out`.

    `corpus` is a folder, a zip archive, a table of documents, or a list of such places. The
    options are the analysis's own and those of reading. The work runs in `jobs` local processes,
    on the Dask cluster at `scheduler`, or on your own `executor`, which is left open.
    """
    check_option("jobs", jobs, Positive | None)
    plan, folder = Plan.of(analysis, queries, options), Path(out)
    named = [corpus] if isinstance(corpus, str | os.PathLike) else corpus
    if not (isinstance(named, Sequence) and named):
        raise InputError("A batch reads its own texts. Give it the path of a folder or a file.")
    places = [os.fspath(place) for place in named]
    apart = [*plan.reading.files.values(), *(path for path, _ in plan.files.values())]
    for path in (*places, *apart):
        if Path(path).resolve().is_relative_to(folder.resolve()):
            raise InputError(f"{path} is an input, and --out would hold it. Give a new folder.")
    with ExitStack() as stack:
        raw = plan.reading.tokens == "bytes"
        listings = [listing_at(place, apart, raw, stack) for place in places]
        journal = stack.enter_context(journal_in(folder))
        adopt(plan.record(), journal, folder, overwrite)
        catalogue = Catalogue(plan.reading)
        with workers_for(jobs, scheduler, executor) as workers:
            run = Run(plan, workers, journal)
            entries = catalogue.entries(run.survey(listings), journal)
            notes = [*catalogue.notes, *changes(entries, journal, folder, overwrite)]
            before = run.analyse(entries)
        write_outputs(folder, entries, journal)
        return account(entries, before, notes, journal, folder)


def adopt(record: dict[str, Any], journal: Journal, folder: Path, overwrite: bool) -> None:
    """Results under different options or versions are never mixed."""
    if (earlier := journal.recall("record")) == record:
        return
    if earlier and journal.has_results() and not overwrite:
        old, new = described(earlier), described(record)
        differences = (
            f"{name} was {old.get(name, 'not given')} and is now {new.get(name, 'not given')}"
            for name in old | new
            if old.get(name) != new.get(name)
        )
        raise InputError(f"{folder} holds another batch: {next(differences)}. {CURE}")
    journal.clear()
    journal.remember("record", record)


def described(record: dict[str, Any]) -> dict[str, Any]:
    return {
        "the analysis": record["analysis"],
        "the list of queries": record["queries"],
        **{flag(name): value for name, value in record["settings"].items()},
        **{f"the hash of {flag(name)}": sha for name, sha in record["option_files"].items()},
        **{f"the version of {name}": value for name, value in record["versions"].items()},
    }


def changes(entries: list[Entry], journal: Journal, folder: Path, overwrite: bool) -> list[str]:
    """A note on how the texts differ from those of the last finished run."""
    if not (count := journal.published_count()):
        return []
    added = changed = 0
    for entry in entries:
        key = journal.published_key(entry.name)
        added += key is None
        changed += key not in (None, entry.key)
    if added == len(entries) and not overwrite:
        raise InputError(f"{folder} holds a batch of other texts. {CURE}")
    counts = {"added": added, "changed": changed, "removed": count - len(entries) + added}
    listing = ", ".join(f"{number:,} {what}" for what, number in counts.items() if number)
    return [f"Texts since the last run: {listing}."] if listing else []


def account(
    entries: list[Entry], before: int, notes: list[str], journal: Journal, folder: Path
) -> Result:
    failed = [entry for entry in entries if "error" in journal.facts(entry.key)]
    causes = [f"{e.name} failed. {journal.facts(e.key)['error']}" for e in failed[:FAILURES_NOTED]]
    record = journal.recall("record")
    return Result(
        findings=[
            f"{len(entries) - len(failed):,} of {len(entries):,} texts were analysed"
            + f", and {len(failed):,} failed" * bool(failed)
            + f". Each has a row in {folder / SUMMARY}."
            + f" {before:,} had been done before." * bool(before)
        ],
        summary={"texts": len(entries), "failed": len(failed), "done_before": before},
        notes=[*notes, *causes],
        about=About("batch"),
        subject=record["analysis"],
        settings=record["settings"],
        provenance={"versions": record["versions"]},
    )
