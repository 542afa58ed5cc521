"""`probe`: a text among real ones, and among meaningless twins of itself."""

from __future__ import annotations

from typing import Annotated

import numpy as np

from textropy.analyses.probe import charts
from textropy.analyses.probe.measures import MEASURES
from textropy.analyses.probe.twins import TWINS
from textropy.analysis import analysis
from textropy.errors import TooShortError
from textropy.lazy import pd, scipy
from textropy.options import Natural, Range
from textropy.progress import track
from textropy.render.wording import counted, listed, quoted
from textropy.result import Result
from textropy.text import Corpus, Text, Tokens

FEWEST_WORDS, FEWEST_TYPES = 2000, 20
USUAL_LENGTH, SHORTEST_USUAL = 40_000, 10_000
# The chance, on one side, that a twin passes for something else.
FLUKE_OF_A_MEASURE, FLUKE_OF_A_MARK = 0.0005, 0.005
TEXT, REFERENCE = "this text", "references"
# What language has, the measure that shows it, and the twins that lack it.
MARKS = {
    "changing topics": ("peak information", ["shuffled words", "word chain"]),
    "a preferred order of words": ("word order", ["shuffled words"]),
}


@analysis
def probe(
    text: Text,
    *,
    against: Corpus | None = None,
    length: Annotated[int, Range(FEWEST_WORDS, 10**6)] | None = None,
    draws: Annotated[int, Range(4, 100)] = 8,
    seed: Natural = 0,
) -> Result:
    """See how far an unknown text behaves like language.

    Twins are meaningless texts made from this one. Where the text stands apart from a twin, that
    recipe did not make it; another recipe may have. Languages differ widely, so compare with
    several. None of these measures can show that a text has meaning.

    The openings of all texts are compared, at equal length, after Amancio et al. (2013). A measure
    rules out a kind of twin if the text lies outside the 99.9% prediction interval of its draws. A
    text behaves like language if it exceeds shuffled words and a Markov chain in peak information,
    and shuffled words in the one-sidedness of its pairs of words (Bowker 1948), each at 99.5%.

    Args:
        against: Real texts to compare with.
        length: How many words of each text to use. By default at most 40,000, and no more than the
            references of 10,000 words or more all have.
        draws: How many twins of each kind to make.
        seed: Where the random numbers start.
    """
    size = len(text.require(length or FEWEST_WORDS, "a probe"))
    others = {other.name: other.words for other in against or ()}
    usual = [len(words) for words in others.values() if len(words) >= SHORTEST_USUAL]
    length = length or min(size, USUAL_LENGTH, *usual)
    short = [name for name, words in others.items() if len(words) < length]
    own = opening(text.words, length)
    if len(own.keys) < FEWEST_TYPES:
        raise TooShortError(
            f"{text.name} has {counted(len(own.keys), 'different word')}, and a probe needs "
            f"{FEWEST_TYPES}. Check with `preview` how it is cut into words."
        )
    rows = [(TEXT, text.name, *measured(own))]
    for name in track([name for name in others if name not in short], "References"):
        rows.append((REFERENCE, name, *measured(opening(others[name], length))))
    rng = np.random.default_rng(seed)
    for kind, draw in track([(kind, n + 1) for kind in TWINS for n in range(draws)], "Twins"):
        twin = Text.from_tokens(TWINS[kind](own, rng)).words
        rows.append((kind, f"{kind} {draw}", *measured(twin)))
    values = pd.DataFrame(rows, columns=["kind", "text", *MEASURES])
    sides = sides_of(values, draws, FLUKE_OF_A_MEASURE)
    leads = sides_of(values, draws, FLUKE_OF_A_MARK)
    marks = {mark: bool((leads.loc[row] > 0).all()) for mark, row in MARKS.items()}
    table = measure_table(values, sides)
    return Result(
        findings=[
            verdict(marks, length),
            *twin_findings(sides),
            *reference_findings(table, values),
        ],
        summary={"length": length, "behaves_like_language": all(marks.values())},
        tables={"measures": table, "values": values},
        charts={"measures": charts.measures(values, [TEXT, REFERENCE, *TWINS])},
        notes=[f"Left out, with under {length:,} words: {quoted(short, 6)}."] if short else [],
        subject=text.name,
        settings={"length": length},
    )


def opening(words: Tokens, length: int) -> Tokens:
    return Text.from_tokens(words.keys[words.ids[:length]]).words


def measured(words: Tokens) -> list[float]:
    return [measure(words) for measure in MEASURES.values()]


def sides_of(values: pd.DataFrame, draws: int, fluke: float) -> pd.DataFrame:
    """For each measure and kind of twin: 1 if the text is surely above, -1 if below, or else 0."""
    twins = values[values.kind.isin(TWINS)].groupby("kind", sort=False)[list(MEASURES)]
    leads = values.loc[0, list(MEASURES)].astype(float) - twins.mean()
    reach = scipy.special.stdtrit(draws - 1, 1 - fluke) * np.sqrt(1 + 1 / draws)
    return np.sign(leads).where(leads.abs() > reach * twins.std() + 1e-9, 0).T


def measure_table(values: pd.DataFrame, sides: pd.DataFrame) -> pd.DataFrame:
    table = pd.DataFrame({"value": values.loc[0, list(MEASURES)].astype(float)})
    if len(references := values.loc[values.kind == REFERENCE, list(MEASURES)]):
        table = table.assign(references_low=references.min(), references_high=references.max())
    table["rules_out"] = [", ".join(sides.columns[row != 0]) for row in sides.to_numpy()]
    return table.reset_index(names="measure")


def verdict(marks: dict[str, bool], length: int) -> str:
    has, lacks = ([mark for mark in marks if marks[mark] is wanted] for wanted in (True, False))
    if not lacks:
        return f"It behaves like language in two ways: it has {listed(has)}."
    signs = f"no sign of {' or of '.join(lacks)}" + "".join(f", but has {mark}" for mark in has)
    if length < SHORTEST_USUAL:
        return f"It shows {signs}. In only {length:,} words, real verse may not show them either."
    return f"It does not behave like language: it shows {signs}."


def twin_findings(sides: pd.DataFrame) -> list[str]:
    counts = (sides != 0).sum()
    told = listed(f"“{kind}” by {count}" for kind, count in counts.items() if count)
    findings = [f"Of {len(sides)} measures, it is told from {told}."] if told else []
    if len(alike := counts.index[counts == 0]):
        findings.append(f"No measure tells it from {quoted(alike)}.")
    return findings


def reference_findings(table: pd.DataFrame, values: pd.DataFrame) -> list[str]:
    if not (count := (values.kind == REFERENCE).sum()):
        return ["To place it among real texts, name a folder of them with --against."]
    outside = {
        "below": table.measure[table.value < table.references_low],
        "above": table.measure[table.value > table.references_high],
    }
    places = [
        f"{side} them all in {listed(names)}" for side, names in outside.items() if len(names)
    ]
    if not places:
        return [f"On every measure it lies within the range of {counted(count, 'reference')}."]
    return [
        f"Beside {counted(count, 'reference')}, it is {', and '.join(places)}. A text just like "
        f"them would fall outside their range on about {2 * len(table) / (count + 1):.1f} measures."
    ]
