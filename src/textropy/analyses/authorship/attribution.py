"""`attribute`: which of the candidates wrote each questioned text."""

from __future__ import annotations

from dataclasses import replace
from itertools import compress

import numpy as np

from textropy.analyses.authorship import attribution_charts as charts
from textropy.analyses.authorship import safeguards
from textropy.analyses.authorship.calibration import Calibration, Opinions
from textropy.analyses.authorship.judge import Judge, Trials
from textropy.analyses.authorship.methods import Method, judge_for
from textropy.analyses.authorship.references import References
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.numerics.arrays import Bools
from textropy.options import Positive
from textropy.render.wording import counted, listed, quoted
from textropy.result import Result
from textropy.text import Corpus

UNDECIDED = "undecided"
FEWEST_WORDS = 100
LEAST_PROBABILITY = 0.75
MOST_OUTSIDER = 0.95
FEW_CANDIDATES = 5
UNEQUAL = 10


@analysis
def attribute(
    known: Corpus,
    questioned: Corpus,
    *,
    method: Method = "auto",
    label: str = "author",
    top: Positive = 3,
) -> Result:
    """Name the likeliest author of each questioned text, and say how sure that is.

    Put each candidate's texts in a subfolder, or name them Author_Title.txt. The author is always
    the best candidate, and the probability assumes that one of the candidates wrote the text. The
    outsider score doubts that: it is the share of the candidates' own passages that matched
    better. The verdict is “undecided” when the evidence is thin, and the reason says why.

    "auto" is a ridge regression (Hoerl and Kennard 1970) on words, punctuation, letter sequences,
    and runs of words with the rarer ones masked (Stamatatos 2017). "votes" follows Basile et al.
    (2008), and the other methods are those of `distance`. Every method is tried on passages of the
    known texts with their whole work left out, which gives the accuracy to expect and the scale of
    the probabilities (Guo et al. 2017). No verdict depends on the other questioned texts. Ties go
    by the candidates' names.

    Args:
        method: How to compare.
        label: The field of metadata that names the author.
        top: How many candidates to list for each text.
    """
    references = References.of(known, questioned, label)
    references.require_rivals()
    questioned.require(1, "attribution")
    passages, names = references.questioned, references.questioned_names
    copies, foreign = safeguards.copies(references), safeguards.foreign(references, passages)
    judge = judge_for(method, references)
    calibration = Calibration(judge)
    found = calibration.opinions(passages).knowing_nothing_of(foreign)
    verdicts = verdicts_of(judge, found, copies, foreign)
    candidates = leading(references, found, top)
    trials = calibration.nearest(float(np.median(passages.lengths))).trials
    mistaken, length = confusion(references, trials), int(np.median(trials.passages.lengths))
    judged = ~foreign & (passages.lengths > 0)
    own = Result()
    if judged.any():
        own = judge.evidence(passages[judged], list(compress(names, judged)), found.ranking[judged])
    accuracy = float(np.median(found.expected_accuracy))
    return replace(
        own,
        findings=[headline(verdicts), expectation(calibration, accuracy), *own.findings],
        summary={
            "candidates": len(references.candidates),
            "texts": len(verdicts),
            "undecided": int((verdicts.reason != "").sum()),
            "expected_accuracy": accuracy,
            **own.summary,
        },
        tables={"verdicts": verdicts, "candidates": candidates, **own.tables, "trials": mistaken},
        charts={
            "probabilities": charts.probabilities(candidates, verdicts),
            **own.charts,
            "trials": charts.confusion(mistaken, references.candidates, length),
        },
        notes=[*references.notes, *cautions(references), *own.notes],
    )


def verdicts_of(judge: Judge, found: Opinions, copies: list[str], foreign: Bools) -> pd.DataFrame:
    references = judge.references
    passages, candidates = references.questioned, np.array(references.candidates, object)
    probability, objections = found.probabilities.max(axis=1), judge.objections(passages)
    doubts = [
        (passages.lengths < FEWEST_WORDS, f"under {FEWEST_WORDS} words"),
        (foreign, "another language or kind of text"),
        (np.array(copies) != "", [f"repeats the known text “{name}”" for name in copies]),
        (np.array(objections) != "", objections),
        (found.outsider > MOST_OUTSIDER, "unlike every candidate"),
        (probability < LEAST_PROBABILITY, "no clear lead"),
    ]
    reasons = np.select([holds for holds, _ in doubts], [np.array(why) for _, why in doubts], "")
    authors, runners_up = candidates[found.ranking[:, :2].T]
    return pd.DataFrame(
        {
            "text": references.questioned_names,
            "author": authors,
            "probability": probability,
            "outsider": found.outsider,
            "verdict": np.where(reasons == "", authors, UNDECIDED),
            "reason": reasons,
            "runner_up": runners_up,
            "words": passages.lengths,
            "expected_accuracy": found.expected_accuracy,
        }
    )


def leading(references: References, found: Opinions, top: int) -> pd.DataFrame:
    best = found.ranking[:, :top]
    return pd.DataFrame(
        {
            "text": np.repeat(references.questioned_names, best.shape[1]),
            "author": np.array(references.candidates, object)[best.ravel()],
            "probability": np.take_along_axis(found.probabilities, best, 1).ravel(),
            "score": np.take_along_axis(found.scores, best, 1).ravel(),
        }
    )


def confusion(references: References, trials: Trials) -> pd.DataFrame:
    names = np.array(references.candidates, object)
    pairs = pd.DataFrame(
        {"author": names[trials.authors], "taken_for": names[trials.scores.argmax(1)]}
    )
    table = pairs.groupby(["author", "taken_for"]).size().reset_index(name="passages")
    return table.assign(share=table.passages / table.groupby("author").passages.transform("sum"))


def headline(verdicts: pd.DataFrame) -> str:
    if len(verdicts) == 1:
        only = verdicts.iloc[0]
        if only.reason:
            return f"“{only.text}” is undecided: {only.reason}."
        return (
            f"“{only.text}” is attributed to “{only.author}”, with a probability of "
            f"{min(only.probability, 0.99):.0%} if one of the candidates wrote it."
        )
    decided = verdicts.author[verdicts.reason == ""].value_counts()
    tallies = listed((f"{count:,} to “{name}”" for name, count in decided.items()), 6)
    rest = len(verdicts) - decided.sum()
    return (
        f"Of {len(verdicts):,} questioned texts, the evidence gives {tallies or 'none to anybody'}"
        + (f", and leaves {rest:,} undecided." if rest else ".")
    )


def expectation(calibration: Calibration, accuracy: float) -> str:
    references, longest = calibration.judge.references, calibration.lengths[-1]
    words, count = np.median(references.questioned.lengths), len(references.candidates)
    size = f"about {counted(words, 'word')}" if words <= longest else f"over {longest:,} words"
    return (
        f"For texts of {size}, trials on the known texts put the right "
        f"author first {accuracy:.0%} of the time. Guessing among {count:,} gives {1 / count:.0%}."
    )


def cautions(references: References) -> list[str]:
    notes = []
    if alone := references.with_one_text:
        notes.append(
            f"There is only one known text for {quoted(alone, 6)}, so half of it was tried against "
            "the other half. That rewards subject matter as well as style: the expected accuracy "
            "is too high, and the probabilities were lowered by a rule of thumb. Add other works."
        )
    amounts = np.bincount(references.authors, references.works.lengths)
    if amounts.max() > UNEQUAL * amounts.min():
        least, most = (references.candidates[i] for i in (amounts.argmin(), amounts.argmax()))
        notes.append(
            f"“{least}” has {amounts.min():,.0f} known words and “{most}” {amounts.max():,.0f}. "
            "The candidates weigh the same, but one with little text is harder to recognise."
        )
    if len(references.candidates) < FEW_CANDIDATES:
        notes.append(
            "Among so few candidates, a stranger's text often resembles one of them. If somebody "
            "else may have written it, add more authors or use `verify`."
        )
    return notes
