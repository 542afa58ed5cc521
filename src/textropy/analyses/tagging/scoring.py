"""A tagger's answers against a treebank's."""

from __future__ import annotations

import numpy as np

from textropy.lazy import pd
from textropy.numerics.arrays import Bools, Strings
from textropy.taggers.treebank import ABSENT


def share(right: Bools) -> float | None:
    return float(right.mean()) if len(right) else None


def lemma_accuracy(lemmas: Strings, gold: Strings, gold_tags: Strings) -> float | None:
    """Regardless of case, and without punctuation and symbols."""
    scored = (gold != ABSENT) & ~pd.Series(gold_tags, dtype=object).isin(
        ["PUNCT", "SYM"]
    ).to_numpy()
    right = lemmas == gold
    others = np.flatnonzero(scored & ~right)
    right[others] = [lemmas[i].lower() == gold[i].lower() for i in others]
    return share(right[scored])


def by_tag(tags: Strings, gold: Strings) -> pd.DataFrame:
    words = pd.DataFrame({"upos": gold, "right": tags == gold})
    table = words.groupby("upos").right.agg(words="size", accuracy="mean").reset_index()
    return table.sort_values("words", ascending=False, kind="stable", ignore_index=True)


def confusions(forms: Strings, tags: Strings, gold: Strings) -> pd.DataFrame:
    """Commonest first, then in alphabetical order, each with the word most often mistaken so."""
    wrong = (tags != gold) & (gold != ABSENT)
    words = pd.DataFrame({"gold": gold[wrong], "tagged": tags[wrong], "example": forms[wrong]})
    counts = words.groupby(list(words)).size().sort_values(ascending=False, kind="stable")
    pairs = counts.reset_index(name="words").groupby(["gold", "tagged"], as_index=False)
    table = pairs.agg(words=("words", "sum"), example=("example", "first"))
    return table.sort_values("words", ascending=False, kind="stable", ignore_index=True)
