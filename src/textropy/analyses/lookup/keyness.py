"""`keyness`: the words that set one group of texts apart from another."""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np

from textropy.analyses.lookup import charts
from textropy.analyses.lookup.contingency import log_likelihood
from textropy.analysis import analysis
from textropy.errors import InputError, TooShortError, unknown
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import Floats, Ints, Strings, best_first, tally
from textropy.numerics.significance import FALSE_DISCOVERY_RATE, q_values
from textropy.options import Positive
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Corpus, Text
from textropy.text.corpus import together
from textropy.text.division import distinct_names

LONGEST_SEGMENT, FEWEST_SEGMENTS = 2000, 10
COUNT_FOR_ZERO = 0.5


class Side(NamedTuple):
    name: str
    ids: Ints


@analysis
def keyness(
    target: Text | Corpus,
    reference: Text | Corpus | None = None,
    *,
    focus: str | None = None,
    measure: Literal["log-likelihood", "log-ratio", "zeta"] = "log-likelihood",
    min_count: Positive = 5,
    segment: Positive | None = None,
) -> Result:
    """Find the words that one text or group uses more, or less, than another.

    Scores are positive for the target's words and negative for the reference's. Log-likelihood is
    the weight of evidence for a difference, and log ratio its size: each unit is a doubling. Zeta
    runs from -1 to 1, and favours words used throughout a side over those crowded in one passage.

    Log-likelihood is Dunning's (1993) G² on the whole two-by-two table, with no correction; its
    q-values follow Benjamini and Hochberg (1995) and take each occurrence as independent, which
    flatters words that come in bursts. Log ratio is Hardie's (2014), with 0.5 for a count of zero.
    Craig's Zeta (Craig and Kinney 2009) is the share of the target's equal segments that hold the
    word, less that share in the reference. Ties go by code point.

    Args:
        focus: In a single corpus, the text or group to compare with all the rest.
        measure: The score by which words are ranked. All three are given.
        min_count: Test only words that occur this often in the two sides together.
        segment: The words in each of Zeta's segments. By default 2,000, or a tenth of the shorter
            side if that is less.
    """
    vocabulary, ours, theirs = sides(target, reference, focus)
    segment = segment_size(segment, min(ours, theirs, key=lambda side: len(side.ids)))
    table = scores(vocabulary, ours, theirs, min_count, segment)
    column = measure.replace("-", "_")
    score = table[column].to_numpy()
    table.insert(1, "favours", np.select([score > 0, score < 0], [ours.name, theirs.name], ""))
    table = table.iloc[best_first(np.abs(score))].reset_index(drop=True)
    key = table[table.q_value <= FALSE_DISCOVERY_RATE]
    return Result(
        findings=[
            f"{leaders(key[key[column] > 0], ours)}; {leaders(key[key[column] < 0], theirs)}."
            if len(key)
            else f"No word differs between “{ours.name}” and “{theirs.name}” beyond chance.",
            f"Of {counted(len(table), 'word')} tested, {len(key):,} differ at a false-discovery "
            f"rate of {FALSE_DISCOVERY_RATE:.0%}.",
        ],
        summary={
            "target": ours.name,
            "reference": theirs.name,
            "target_tokens": len(ours.ids),
            "reference_tokens": len(theirs.ids),
            "key_words": len(key),
        },
        tables={"words": table},
        charts={"contrast": charts.contrast(table, column, [ours.name, theirs.name])},
        settings={"segment": segment},
    )


def sides(
    target: Text | Corpus, reference: Text | Corpus | None, focus: str | None
) -> tuple[Strings, Side, Side]:
    """One vocabulary, the target and the reference."""
    if reference is not None:
        if focus is not None:
            raise InputError("--focus picks the target within one corpus. Give it or a reference.")
        words = together(target, reference).words
        names, first, last = [target.name, reference.name], 0, len(target.texts)
    else:
        names, first = focused([text.name for text in target.texts], focus)
        words, last = target.words, first + 1
    start, end = words.text_bounds[[first, last]]
    ours, theirs = distinct_names(names)
    rest = np.delete(words.ids, slice(start, end))
    return words.vocabulary, Side(ours, words.ids[start:end]), Side(theirs, rest)


def focused(names: list[str], focus: str | None) -> tuple[list[str], int]:
    """The names of the two sides of one corpus, and the target's place in it."""
    if len(names) == 1:
        raise InputError(
            f"{names[0]} is one text, and keyness compares two. Name a reference after it, "
            "or make groups with --group-by."
        )
    if focus is None and len(names) > 2:
        raise InputError(
            f"There are {len(names):,} texts: {quoted(names, 8)}. Pick one to compare with the "
            "rest by --focus NAME, or make two groups with --group-by and --where."
        )
    if focus is not None and focus not in names:
        raise unknown("text", focus, names)
    place = 0 if focus is None else names.index(focus)
    return [names[place], names[1 - place] if len(names) == 2 else "the rest"], place


def segment_size(asked: int | None, shorter: Side) -> int:
    length = len(shorter.ids)
    if not length:
        raise TooShortError(f"{shorter.name} holds no words. Check the file and its options.")
    if asked and asked > length:
        raise TooShortError(
            f"{shorter.name} has {counted(length, 'word')}, too few for a --segment of {asked:,}. "
            "Give a smaller one."
        )
    return asked or min(LONGEST_SEGMENT, max(length // FEWEST_SEGMENTS, 1))


def scores(
    vocabulary: Strings, ours: Side, theirs: Side, min_count: int, segment: int
) -> pd.DataFrame:
    types, size, other_size = len(vocabulary), len(ours.ids), len(theirs.ids)
    here, there = (np.bincount(side.ids, minlength=types) for side in (ours, theirs))
    tested = here + there >= min_count
    if not tested.any():
        raise TooShortError(f"No word occurs {min_count:,} times. Lower --min-count.")
    here, there = here[tested], there[tested]
    evidence = log_likelihood(here, size, here + there, size + other_size)
    ratio = np.maximum(here, COUNT_FOR_ZERO) / np.maximum(there, COUNT_FOR_ZERO)
    zeta = presence(ours.ids, segment, types) - presence(theirs.ids, segment, types)
    return pd.DataFrame(
        {
            "word": vocabulary[tested],
            "target_count": here,
            "reference_count": there,
            "log_likelihood": evidence,
            "q_value": q_values(scipy.special.chdtrc(1, np.abs(evidence))),
            "log_ratio": np.log2(ratio * other_size / size),
            # Rounded so that equal differences tie, whatever shares they came from.
            "zeta": zeta[tested].round(12),
        }
    )


def presence(ids: Ints, segment: int, types: int) -> Floats:
    """The share of whole segments that hold each type."""
    bounds = np.arange(0, len(ids) + 1, segment)
    held = tally(ids[: bounds[-1]], bounds, types).indices
    return np.bincount(held, minlength=types) / (len(bounds) - 1)


def leaders(key: pd.DataFrame, side: Side) -> str:
    return f"“{side.name}” favours {quoted(key.word[:5]) or 'no word beyond chance'}"
