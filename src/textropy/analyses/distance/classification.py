"""`classify`: each sequence takes the label of its nearest neighbour."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from textropy.analyses.distance import charts
from textropy.analyses.distance.comparison import Comparison, Method, Size
from textropy.analysis import analysis
from textropy.errors import InputError, TooShortError
from textropy.lazy import pd
from textropy.options import Positive
from textropy.render.wording import counted, listed, quoted
from textropy.result import Result
from textropy.text import Corpus
from textropy.text.corpus import together

USUAL_LABELS = ("label", "class", "author")


@analysis
def classify(
    known: Corpus,
    questioned: Corpus | None = None,
    *,
    label: str | None = None,
    method: Method = "auto",
    ngram: Size | None = None,
    features: Positive | None = None,
    top: Positive = 3,
) -> Result:
    """Label texts or sequences by their nearest labelled neighbour.

    With nothing questioned, each known text is labelled from the others, and the accuracy says how
    well the method tells these classes apart. A nearest neighbour always exists, however far.

    The distances are those of `distance`. Only the known texts choose the method and scale Delta,
    so no answer depends on the other questioned texts. Ties go by the order of the corpus.

    Args:
        label: The field of metadata to predict. By default label, class or author.
        method: How to compare. By default the kind of input decides, and a note says how.
        ngram: The length of the n-grams.
        features: How many of the commonest words Delta uses. By default 500.
        top: How many neighbours of each text to list.
    """
    field = label or next((name for name in USUAL_LABELS if name in known.metadata), None)
    if field is None:
        raise InputError(
            f"The texts of {known.name} have no labels. Put each class in a subfolder, or give "
            f"--metadata TABLE and --label, one of: {listed(known.metadata) or 'its columns'}."
        )
    label_of = {name: v for name, v in zip(known.names, known.values_of(field), strict=True) if v}
    if len(set(label_of.values())) < 2:
        raise TooShortError(f"{known.name} needs at least two different values of {field}.")
    unlabelled = [name for name in known.names if name not in label_of]
    labelled = replace(known, texts=tuple(text for text in known if text.name in label_of))
    if questioned:
        both = together(labelled, questioned, led=True)
        compared = Comparison.of(both, method, ngram, features, len(labelled))
        own_names = dict(zip(both.names, [*labelled.names, *questioned.names], strict=True))
    else:
        compared = Comparison.of(labelled if unlabelled else known, method, ngram, features)
        own_names = {name: name for name in label_of}
    is_known = np.array([name in label_of for name in compared.corpus.names])
    rows = np.flatnonzero(~is_known if questioned else is_known)
    if not len(rows):
        raise TooShortError("The questioned texts are empty.")
    places, values = compared.nearest(rows, np.flatnonzero(is_known), top)
    names = np.array([own_names[name] for name in compared.corpus.names], object)
    neighbours = pd.DataFrame(
        {
            "text": np.repeat(names[rows], places.shape[1]),
            "predicted": [label_of[name] for name in names[places.ravel()]],
            "nearest": names[places.ravel()],
            "distance": values.ravel(),
        }
    )
    answers = neighbours.iloc[:: places.shape[1]].reset_index(drop=True)
    result = named(answers) if questioned else scored(answers, label_of)
    if tied := torn(neighbours):
        doubt = (
            f"The order of the corpus settled a tie between classes for {counted(tied, 'text')}."
        )
        result = replace(result, findings=[*result.findings, doubt])
    return replace(
        result,
        tables={**result.tables, "neighbours": neighbours.rename(columns={"predicted": "label"})},
        notes=[
            *compared.notes,
            *result.notes,
            *([f"Left out for having no {field}: {quoted(unlabelled)}."] if unlabelled else []),
        ],
        settings={"label": field, **compared.settings},
    )


def torn(neighbours: pd.DataFrame) -> int:
    """How many texts have listed neighbours of several classes at the least distance."""
    least = neighbours.distance == neighbours.groupby("text").distance.transform("min")
    return int((neighbours[least].groupby("text").predicted.nunique() > 1).sum())


def named(answers: pd.DataFrame) -> Result:
    tallies = (f"{count:,} to “{name}”" for name, count in answers.predicted.value_counts().items())
    return Result(
        findings=[f"Of {counted(len(answers), 'questioned text')}, nearest are {listed(tallies)}."],
        summary={"texts": len(answers)},
        tables={"classes": answers},
    )


def scored(answers: pd.DataFrame, label_of: dict[str, str]) -> Result:
    answers.insert(1, "actual", answers.text.map(label_of))
    right, sizes = int((answers.actual == answers.predicted).sum()), answers.actual.value_counts()
    confusion = answers.groupby(["actual", "predicted"]).size().reset_index(name="texts")
    alone = sizes.index[sizes == 1]
    tested = len(answers) - len(alone)
    if not tested:
        raise TooShortError("Every class has only one text, so none can be found from the others.")
    chance = (sizes * (sizes - 1)).sum() / (tested * (len(answers) - 1))
    return Result(
        findings=[
            f"{right:,} of {tested:,} texts ({right / tested:.0%}) have a nearest neighbour of "
            f"their own class, where chance would give {chance:.0%}."
        ],
        summary={"texts": tested, "accuracy": right / tested, "chance": chance},
        tables={"classes": answers, "confusion": confusion},
        charts={"confusion": charts.confusion(confusion)},
        notes=[f"Not scored, as classes of one text: {quoted(alone)}."] if len(alone) else [],
    )
