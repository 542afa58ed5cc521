"""`rolling`: where in a text the hand changes."""

from __future__ import annotations

from typing import Annotated

import numpy as np

from textropy.analyses.authorship import verification_charts
from textropy.analyses.authorship.calibration import Calibration
from textropy.analyses.authorship.changes import stretches_of, wavering, windows_along
from textropy.analyses.authorship.methods import judge_for
from textropy.analyses.authorship.references import Passages, References
from textropy.analyses.authorship.safeguards import copies, foreign
from textropy.analysis import analysis
from textropy.errors import InputError
from textropy.lazy import pd
from textropy.numerics.arrays import Floats, Ints, best_first
from textropy.options import Range
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Corpus, Text
from textropy.text.body import one_line

STEPS_IN_A_WINDOW = 5
USUAL_MOST_WINDOWS = 2000
MOST_WINDOWS = 20_000
OPENING_WORDS = 10
CHARTED_AUTHORS = 6
CHARTED_WINDOWS = 400
SURE, UNLIKE = 0.8, 0.95


@analysis
def rolling(
    known: Corpus,
    text: Text,
    *,
    window: Annotated[int, Range(100)] = 500,
    step: Annotated[int, Range(10)] | None = None,
    label: str = "author",
) -> Result:
    """Find where the hand changes in a text, among the known authors.

    Each stretch is a run of text that reads as one author's. Its offset counts characters from
    the start of the file, and its opening helps you find it. A stretch is undecided if no
    candidate is clearly ahead, or if it is unlike them all. An insertion shorter than about two
    windows is seldom found. A change of genre or speaker can look like a change of hand.

    The model of `attribute` judges a window that moves along the text, as in Eder's (2016) rolling
    stylometry. The text is cut where the scores shift by more than they do within the known works,
    and neighbours with the same best candidate are joined. Each stretch is then judged again as a
    whole.

    Args:
        window: How many words are judged at a time.
        step: How many words the window moves. By default a fifth of it, or more in a long book.
        label: The field of metadata that names the author.
    """
    text.require(2 * window, f"windows of {window:,} words")
    references = References.of(known, Corpus((text,), text.name), label)
    references.require_rivals()
    if foreign(references, references.questioned)[0]:
        raise InputError(
            f"{text.name} seems to be in another language than the known texts. Give known texts "
            "in its language."
        )
    notes = [
        f"Part of the text is also in the known text “{source}”, and is bound to go to its author."
        for source in filter(None, copies(references))
    ]
    start, end = int(references.questioned.starts[0]), int(references.questioned.ends[0])
    step = _step(step, window, end - start)
    windows = windows_along(start, end, window, step)
    calibration = Calibration(judge_for("auto", references))
    opinions = calibration.opinions(windows)
    probabilities, accuracy = opinions.probabilities, opinions.expected_accuracy[0]
    noise = wavering(calibration.judge.held_out(window), window)
    stretches, authors = stretches_of(windows, opinions.scores, noise)
    table = _stretches(calibration, text, stretches, authors)
    middles = (windows.starts + windows.ends) // 2
    candidates = np.array(references.candidates, object)
    by_window = pd.DataFrame(
        {
            "word": middles - start,
            "offset": references.words.spans[0][middles],
            "author": candidates[probabilities.argmax(axis=1)],
            "probability": probabilities.max(axis=1),
        }
    )
    drawn = _drawn(references.candidates, middles - start, probabilities, authors)
    return Result(
        findings=[
            _headline(table),
            f"On known works that were left out, a single window of {window:,} words goes to the "
            f"right author about {accuracy:.0%} of the time. A stretch rests on several.",
        ],
        summary={"changes": len(table) - 1, "windows": len(windows), "window_accuracy": accuracy},
        tables={"stretches": table, "windows": by_window},
        charts={"hands": verification_charts.hands(drawn, table, text.unit("words"))},
        notes=[*references.notes, *notes],
        settings={"step": step},
    )


def _step(step: int | None, window: int, length: int) -> int:
    step = step or min(max(window // STEPS_IN_A_WINDOW, length // USUAL_MOST_WINDOWS), window)
    if step > window:
        raise InputError(f"--step {step} would skip words. Give at most the window, {window}.")
    if length > step * MOST_WINDOWS:
        raise InputError(
            f"That makes {length // step:,} windows, and the limit is {MOST_WINDOWS:,}. Give a "
            f"--step and a --window of at least {length // MOST_WINDOWS + 1:,}."
        )
    return step


def _stretches(
    calibration: Calibration, text: Text, stretches: Passages, authors: Ints
) -> pd.DataFrame:
    references, found = calibration.judge.references, calibration.opinions(stretches)
    names = np.array(references.candidates, object)[authors]
    probabilities = found.probabilities[np.arange(len(authors)), authors]
    starts, ends = references.words.spans
    offsets, origin = starts[stretches.starts], stretches.starts[0]
    opening_ends = ends[np.minimum(stretches.starts + OPENING_WORDS, stretches.ends) - 1]
    decided = (probabilities >= SURE) & (found.outsider < UNLIKE) & ~foreign(references, stretches)
    return pd.DataFrame(
        {
            "first_word": stretches.starts - origin + 1,
            "last_word": stretches.ends - origin,
            "author": names,
            "probability": probabilities,
            "outsider": found.outsider,
            "verdict": np.where(decided, names, "undecided"),
            "offset": offsets,
            "length": np.append(offsets[1:], ends[stretches.ends[-1] - 1]) - offsets,
            "opening": [
                one_line(text.source[a:b]) for a, b in zip(offsets, opening_ends, strict=True)
            ],
        }
    )


def _drawn(names: list[str], middles: Ints, probabilities: Floats, found: Ints) -> pd.DataFrame:
    """The hands that were found and their chief rivals, averaged where windows are many."""
    weights = probabilities.mean(axis=0) + np.isin(np.arange(len(names)), found)
    chief = best_first(weights)[:CHARTED_AUTHORS]
    wide = pd.DataFrame(probabilities[:, chief], columns=[names[author] for author in chief])
    if len(chief) < len(names):
        wide[verification_charts.OTHERS] = (1 - wide.sum(axis=1)).clip(lower=0)
    bins = np.arange(len(middles)) * CHARTED_WINDOWS // len(middles)
    places = pd.Series(middles).groupby(bins).mean().round().rename("word")
    wide = wide.groupby(bins).mean().set_index(places)
    return wide.melt(var_name="author", value_name="probability", ignore_index=False).reset_index()


def _headline(table: pd.DataFrame) -> str:
    first, undecided = table.iloc[0], int((table.verdict == "undecided").sum())
    if len(table) == 1:
        whose = "Whose it is remains undecided" if undecided else f"It reads as “{first.author}”"
        return f"No change of hand was found. {whose}."
    second = table.iloc[1]
    return (
        f"The hand seems to change {counted(len(table) - 1, 'time')}, among "
        f"{quoted(table.author.unique(), 5)}. The first change is near word {second.first_word:,}, "
        f"at “{second.opening}”."
        + (f" The author is undecided in {undecided} of {len(table)} stretches." * bool(undecided))
    )
