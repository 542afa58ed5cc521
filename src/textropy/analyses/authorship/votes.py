"""The two votes of Basile, Benedetto, Caglioti and Degli Esposti (2008)."""

from __future__ import annotations

import numpy as np

from textropy.analyses.authorship.judge import Judge
from textropy.analyses.authorship.nearest import Nearest
from textropy.analyses.authorship.references import Passages, References
from textropy.analyses.authorship.verification_charts import votes_for_one, votes_for_winners
from textropy.lazy import pd
from textropy.numerics.arrays import Bools, Floats, Ints, best_first
from textropy.result import Result

CHARTED_REFERENCES = 300
CHARTED_CANDIDATES = 3


def votes(distances: Floats, authors: Ints) -> Floats:
    """For each row and author: 1 if all their pieces come first, -1 if all come last.

    With k(j) the rank of the author's j-th nearest piece, g is the mean of k(j) / j - 1. The vote
    is (g_rest - g) / (g_rest + g), where the rest are all other pieces together. In counting
    k and j, every author's pieces weigh the same in all, or the most prolific would win.
    """
    ranked = authors[np.argsort(distances, axis=1, kind="stable")]
    weights = 1 / np.bincount(authors)[ranked]
    ranks = weights.cumsum(axis=1)

    def lag(side: Bools) -> Floats:
        counted = weights * side
        ratios = ranks / np.maximum(counted.cumsum(axis=1), 1e-12)
        return np.asarray(np.average(ratios, axis=1, weights=counted) - 1)

    columns = []
    for author in range(authors.max() + 1):
        own, rest = lag(ranked == author), lag(ranked != author)
        columns.append((rest - own) / (rest + own))
    return np.column_stack(columns)


class Votes(Judge):
    """The mean of an n-gram vote and a cross-parsing vote."""

    def __init__(self, references: References) -> None:
        super().__init__(references)
        self.voters = Nearest(references, "ngram"), Nearest(references, "cross-parse")
        self._cast: dict[tuple[bytes, bytes, int | None], Floats] = {}

    def cast(self, passages: Passages, fold: int | None = None) -> Floats:
        """The votes, by voter, passage and candidate."""
        key = passages.starts.tobytes(), passages.ends.tobytes(), fold
        if key not in self._cast:
            self._cast[key] = np.array([votes(*v.distances(passages, fold)) for v in self.voters])
        return self._cast[key]

    def scores(self, passages: Passages, fold: int | None = None) -> Floats:
        return np.asarray(self.cast(passages, fold).mean(axis=0))

    def objections(self, passages: Passages) -> list[str]:
        first, second = self.cast(passages).argmax(axis=2)
        return ["the two votes disagree" if split else "" for split in first != second]

    def evidence(self, passages: Passages, names: list[str], ranking: Ints) -> Result:
        references = self.references
        length = max(int(np.median(passages.lengths)), 100)
        samples, works = references.samples(length, CHARTED_REFERENCES)
        folds, truth = references.folds[works], references.authors[works]
        left_out = np.empty((2, len(samples), len(references.candidates)))
        for fold in np.unique(folds).tolist():
            left_out[:, folds == fold] = self.cast(samples[folds == fold], fold)
        sources = np.array(references.corpus.names, object)[references.texts_of(samples)]
        written_by = np.array(references.candidates, object)[truth]

        def both(asked: Ints, tried: Ints) -> tuple[pd.DataFrame, pd.DataFrame]:
            return (
                self._table(names, self.cast(passages), asked),
                self._table(list(sources), left_out, tried).assign(written_by=written_by),
            )

        asked, tried = both(ranking[:, 0], left_out.mean(axis=0).argmax(axis=1))
        wins = np.bincount(ranking[:, 0])
        charts = {"votes": votes_for_winners(asked, tried)}
        for author in best_first(wins)[: min(CHARTED_CANDIDATES, np.count_nonzero(wins))]:
            tables = both(np.full(len(names), author), np.full(len(samples), author))
            charts[f"votes-{references.candidates[author]}"] = votes_for_one(*tables)
        agreed = tried[tried.ngram_choice == tried.entropic_choice]
        finding = (
            f"On {len(tried):,} passages of the references, each judged without its own work, the "
            f"two votes agreed {len(agreed):,} times, and were then right "
            f"{(agreed.author == agreed.written_by).sum():,} times."
        )
        tables_by_name = {"votes": asked, "reference_votes": tried}
        return Result(findings=[finding], tables=tables_by_name, charts=charts)

    def _table(self, names: list[str], cast: Floats, authors: Ints) -> pd.DataFrame:
        candidates = np.array(self.references.candidates, object)
        given, choices = cast[:, np.arange(len(names)), authors], candidates[cast.argmax(axis=2)]
        return pd.DataFrame(
            {
                "text": names,
                "author": candidates[authors],
                "ngram_vote": given[0],
                "entropic_vote": given[1],
                "ngram_choice": choices[0],
                "entropic_choice": choices[1],
            }
        )
