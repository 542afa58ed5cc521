"""The figures of docs/methods/verification.md. Needs TEXTROPY_DATA.

Give `votes`, `verify`, `rolling` or methods of `distance` to run only those.
"""

import os
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from timing import show

import textropy
from textropy.analyses.authorship.changes import stretches_of, wavering, windows_along
from textropy.analyses.authorship.impostors import Lineups, standing
from textropy.analyses.authorship.methods import judge_for
from textropy.analyses.authorship.references import References
from textropy.analyses.authorship.verification import NO, YES
from textropy.lazy import scipy

FOLDERS = [Path(os.environ["TEXTROPY_DATA"], "authorship", name) for name in ("english", "italian")]
WINDOW, STEP = 500, 100


def truth(folder):
    return pd.read_csv(folder / "truth.tsv", sep="\t", index_col="id").author


def attribution(method):
    tables = []
    for folder in FOLDERS:
        known, questioned = (textropy.read_corpus(folder / name) for name in ("known", "q2000"))
        references = References.of(known, questioned)
        judge = judge_for(method, references)
        best = np.array(references.candidates)[judge.scores(references.questioned).argmax(axis=1)]
        agreed = np.array(judge.objections(references.questioned)) == ""
        tables.append(
            pd.DataFrame({"right": truth(folder)[questioned.names] == best, "agreed": agreed})
        )
    table = pd.concat(tables)
    show(f"{method}, right at 2,000 words", table.right.mean(), *[">=", 0.66] * (method == "votes"))
    if method == "votes":
        show("the votes agree", table.agreed.mean())
        show("right where they agree", table.right[table.agreed].mean())


def verification():
    """Every candidate is claimed for every text."""
    rows = []
    for folder in FOLDERS:
        known = textropy.read_corpus(folder / "known")
        asked = textropy.read_corpus(*[folder / name for name in ("q500", "q2000", "outsiders")])
        references = References.of(known, asked)
        lineups = Lineups(references)
        standings = standing(judge_for("auto", references).scores(references.questioned))
        names = pd.Series([Path(name).name for name in asked.names])
        own = names.map(truth(folder)).to_numpy()[:, None] == np.array(references.candidates)
        writers = np.where(own, "author", "impostor")
        writers[names.str.startswith("o")] = "outsider"
        for length in (500, 2000):
            chosen = names.str.contains(f"{length}_").to_numpy()
            odds = lineups.claims(length).log_odds(standings[chosen].reshape(-1, 2))
            columns = {"writer": writers[chosen].ravel(), "p": scipy.special.expit(odds)}
            rows.append(pd.DataFrame(columns).assign(words=length))
    table = pd.concat(rows, ignore_index=True)
    table = table.assign(yes=table.p >= YES, no=table.p <= NO)
    print(table.groupby(["words", "writer"])[["yes", "no"]].mean().round(3))
    sizes = table.groupby(["words", "writer"]).p.transform("size")
    weights = np.where(table.writer == "author", 2, 1) / sizes
    gaps = (weights * (table.p - (table.writer == "author"))).groupby(table.p // 0.1).sum()
    show("calibration error at even odds", gaps.abs().sum() / weights.sum())


def splices(folder, rng):
    """Texts by one hand, and with another's insertion, from books that are not references."""
    authors, words = truth(folder), {}
    for path in sorted((folder / "q2000").glob("*.txt")):
        words.setdefault(authors[path.stem], []).extend(path.read_text("utf-8").split())
    for host, own in words.items():
        for size in (0, 1000, 2000):
            guest = rng.choice([name for name in words if name != host])
            cut = int(rng.integers(2000, 6000))
            parts = [" ".join(part) for part in (own[:cut], words[guest][:size], own[cut:8000])]
            yield size, " ".join(parts), np.cumsum([len(part) + 1 for part in parts[:2]])


def rolling():
    rows = []
    for folder in FOLDERS:
        cases = list(splices(folder, np.random.default_rng(0)))
        asked = textropy.Corpus.from_dict({str(i): case[1] for i, case in enumerate(cases)})
        references = References.of(textropy.read_corpus(folder / "known"), asked)
        judge, whole = judge_for("auto", references), references.questioned
        noise = wavering(judge.held_out(WINDOW), WINDOW)
        for (size, _, joins), start, end in zip(cases, whole.starts, whole.ends, strict=True):
            windows = windows_along(start, end, WINDOW, STEP)
            stretches, _ = stretches_of(windows, judge.scores(windows), noise)
            true = np.searchsorted(references.words.spans[0][start:end], joins) + start
            misses = np.abs(stretches.starts[1:, None] - true[: 2 * bool(size)])
            false = (misses.min(axis=1, initial=10**6) > WINDOW).sum()
            rows.append((size, false, misses.min(axis=0, initial=10**6)))
    for size in (0, 1000, 2000):
        false, misses = zip(*(row[1:] for row in rows if row[0] == size), strict=True)
        show(f"insertion of {size} words: texts with a false change", np.mean(np.array(false) > 0))
        if size:
            misses = np.concatenate(misses)
            show("joins found within a window", np.mean(misses <= WINDOW))
            show("their median distance in words", np.median(misses[misses <= WINDOW]))


DISTANCES = ["ngram", "cross-parse", "delta", "cosine-delta"]
for name in sys.argv[1:] or ["votes", *DISTANCES, "verify", "rolling"]:
    if name in ("verify", "rolling"):
        verification() if name == "verify" else rolling()
    else:
        attribution(name)
