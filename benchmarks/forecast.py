"""Fit the constants of `forecast`, and measure its errors on works that the fit has not seen."""

from dataclasses import asdict, replace

import numpy as np
import pandas as pd
from scipy.optimize import least_squares
from timing import data, show

import textropy
from textropy.analyses.vocabulary.extrapolation import Constants, Evidence, Extrapolation
from textropy.analyses.vocabulary.urn import Spectrum

TRAINING = ("books/*/*", "keywords/*.txt", "translations/dorian-*")
COPIES = {"darwin_origin.txt", "dorian-en.txt"}
SHORTEST_BOOK, SHORTEST_SAMPLE = 20_000, 1000
TIMES = (2, 4, 10, 20, 50)
SAMPLES = ("opening", "random", "list")


def cases(paths):
    """A "list" is an opening without its order. Translations count as one work."""
    rows = []
    for path in paths:
        ids = textropy.read(path).words.ids
        if len(ids) < SHORTEST_BOOK:
            continue
        whole = Spectrum.of(np.bincount(ids))
        book = {
            "work": path.stem.split("-")[0],
            "folder": path.relative_to(data()).parts[0],
            "length": len(ids),
            "types": whole.size,
            "hapaxes": whole.hapaxes,
        }
        orders = ids, np.random.default_rng(0).permutation(ids), ids
        for sample, order in zip(SAMPLES, orders, strict=True):
            for times in TIMES:
                part = order[: len(ids) // times]
                if len(part) >= SHORTEST_SAMPLE:
                    spectrum = Spectrum.of(np.bincount(part))
                    seen = Evidence.of(spectrum, None if sample == "list" else part)
                    rows.append({**book, "sample": sample, "times": times, "seen": seen})
    return pd.DataFrame(rows)


def outcomes(table, constants):
    rows = []
    for case in table.itertuples():
        curve = Extrapolation(case.seen, constants)
        low, high = curve.interval(case.length)
        error = abs(curve.types(case.length) / case.types - 1)
        hapax_error = abs(curve.hapaxes(case.length) / case.hapaxes - 1)
        rows.append({"error": error, "hapax_error": hapax_error, "in": low <= case.types <= high})
    return table.join(pd.DataFrame(rows, table.index))


def widened(constants, name, table, most):
    """The least value of a constant with which 90% of the intervals hold, by bisection."""
    least = 0
    for _ in range(9):
        middle = (least + most) / 2
        holds = outcomes(table, replace(constants, **{name: middle}))["in"].mean() >= 0.9
        least, most = (least, middle) if holds else (middle, most)
    return replace(constants, **{name: most})


def fitted(table):
    ordered = list(table[table["sample"] != "list"].itertuples())

    def residuals(shape):
        return [
            np.log(Extrapolation(case.seen, Constants(*shape)).types(case.length) / case.types)
            / np.log(case.times)
            for case in ordered
        ]

    start = [1, 0, -1.2, 0, 0, 0]
    fit = least_squares(residuals, start, loss="soft_l1", f_scale=0.02, ftol=1e-4)
    constants = widened(Constants(*fit.x), "sampling_error", table[table["sample"] == "random"], 8)
    return widened(constants, "order_error", table[table["sample"] == "opening"], 0.4)


def report(title, found):
    figures = found.groupby(["sample", "times"])[["error", "hapax_error", "in"]].mean()
    print(title, figures.round(3), found.groupby("sample")["in"].agg(["mean", "size"]), sep="\n")


if __name__ == "__main__":
    paths = sorted(path for pattern in TRAINING for path in data().glob(pattern))
    training = cases(path for path in paths if path.suffix != ".tsv" and path.name not in COPIES)
    print({name: round(float(value), 3) for name, value in asdict(fitted(training)).items()})
    left_out = pd.concat(
        outcomes(own, fitted(training[training.work != work]))
        for work, own in training.groupby("work")
    )
    report(f"Each of {training.work.nunique()} works left out of the fit in turn", left_out)
    report("Of those, the folder books", left_out[left_out.folder == "books"])
    held_out = outcomes(cases(sorted(data().glob("hapax/*.gz"))), Constants())
    report("Held out, with the constants as shipped", held_out)
    tenths = held_out[held_out.times == 10].groupby("sample").error.mean()
    show("error from the opening tenth", tenths["opening"], "<=", 0.075)
    show("error from a random tenth", tenths["random"], "<=", 0.04)
