"""`sources`: the texts of a collection that each suspect is likeliest to have drawn on."""

from __future__ import annotations

from typing import Literal

import numpy as np

from textropy.analyses.reuse.postings import WORD_RULES, read_alike, settled
from textropy.analyses.reuse.published import LENGTHS, kullback_leibler, word_lengths
from textropy.analyses.reuse.selection import Ranking, likeliest, most_holders, themselves
from textropy.analyses.reuse.stored import Index
from textropy.analysis import analysis
from textropy.errors import TooShortError
from textropy.lazy import pd
from textropy.options import Positive, flag
from textropy.render import charts as c
from textropy.render.wording import counted, listed, quoted
from textropy.result import Result
from textropy.text import Corpus, Reading
from textropy.text.corpus import together

Method = Literal["trigrams", "word-lengths", "kullback-leibler"]
DISTANCES = {"word-lengths": word_lengths, "kullback-leibler": kullback_leibler}
FEWEST_WORDS = {"word-lengths": LENGTHS, "kullback-leibler": 1}
MOST_BARS = 20


@analysis
def sources(
    suspects: Corpus,
    sources: Corpus | Index | None = None,
    *,
    method: Method = "trigrams",
    top: Positive = 10,
) -> Result:
    """Find each text's likeliest sources in a collection, or the documents most like it.

    Each suspect's sources are listed best first. The score is the share of the suspect's wording
    that leads to that source: 1 for a copy, and a little above 0 for the phrases that any two
    texts share. Look for a source that stands far above the rest, then run `reuse` to see the
    passages. Given one collection, each text is compared with the others.

    By default the score is the share of the suspect's distinct runs of three words that the source
    holds, each divided equally among the sources that hold it. Boilerplate does not count. The
    other methods score by a distance, so the lowest is best: that between 8-grams of word lengths
    (Basile, Benedetto, Caglioti, Cristadoro and Degli Esposti 2009), or the symmetric
    Kullback-Leibler distance between word frequencies (Barrón-Cedeño, Rosso and Benedí 2009).

    Args:
        method: Shared runs of three words, or one of two published distances that find fewer.
        top: How many sources to list for each suspect.
    """
    if sources is None and len(suspects) < 2:
        raise TooShortError(
            f"{suspects.name} is a single text. Name a folder of sources after it, or an index."
        )
    pool = suspects if sources is None else sources
    reading = settled(pool.reading if isinstance(pool, Index) else pool.texts[0].reading)
    notes = [*other_rules(suspects, reading), *(pool.notes if isinstance(pool, Index) else ())]
    if method == "trigrams":
        table = likeliest(suspects, sources, top)
        if len(pool) > (most := int(most_holders(len(pool)))) + 1:
            notes.append(f"Wording held by more than {most} sources is left out as boilerplate.")
    else:
        table = nearest(suspects, sources, reading, method, top)
    best = table.drop_duplicates("suspect")
    best = best.sort_values("score", ascending=method != "trigrams", kind="stable")
    found = set(best.suspect)
    unmatched = [name for name in suspects.names if name not in found]
    findings = [headline(table, best, method)] if found else []
    if unmatched:
        findings.append(f"No source was found for {quoted(unmatched, 5)}.")
    shown = table if len(suspects) == 1 else best
    return Result(
        findings=findings,
        summary={"suspects": len(suspects), "sources": len(pool)},
        tables={"sources": table},
        charts={"sources": leading(shown.head(MOST_BARS), method)} if found else {},
        notes=notes,
        settings=reading.published() | ({"index": pool.name} if isinstance(pool, Index) else {}),
        inputs=pool.paths if isinstance(pool, Index) else (),
    )


def other_rules(suspects: Corpus, reading: Reading) -> list[str]:
    asked = suspects.texts[0].reading.chosen()
    lost = [flag(n) for n in WORD_RULES if n in asked and asked[n] != getattr(reading, n)]
    return [f"Suspects are read as the sources were, whatever {listed(lost)} says."] if lost else []


def nearest(
    suspects: Corpus, sources: Corpus | Index | None, reading: Reading, method: Method, top: int
) -> pd.DataFrame:
    pool = sources.texts(sources.names) if isinstance(sources, Index) else sources or suspects
    texts = together(*read_alike([*suspects, *(() if sources is None else pool)], reading))
    columns = range(len(texts) - len(pool), len(texts))
    worded = np.diff(texts.words.text_bounds) >= FEWEST_WORDS[method]
    own, ranking = themselves(suspects, sources), Ranking(suspects.names, pool.names, top)
    candidates = np.flatnonzero(worded[columns.start :])
    for row, distances in enumerate(DISTANCES[method](texts, range(len(suspects)), columns)):
        if worded[row]:
            others = candidates[candidates != own[row]]
            ranking.add(row, others, distances[others], rising=True)
    return ranking.table()


def headline(table: pd.DataFrame, best: pd.DataFrame, method: Method) -> str:
    suspect, source, score = best.iloc[0]
    opening = f"Of {counted(len(best), 'text')}, the closest to a source is " * (len(best) > 1)
    if method != "trigrams":
        return f"{opening}“{suspect}”{', which' * bool(opening)} is nearest to “{source}”."
    rivals = table.score[table.suspect == suspect].iloc[1:2]
    rival = "".join(f", against {percent(share)} for the next source" for share in rivals)
    whose = f"{opening}“{suspect}”: {percent(score)} of its wording"
    alone = f"Of the wording of “{suspect}”, {percent(score)}"
    return f"{whose if opening else alone} leads to “{source}”{rival}."


def percent(share: float) -> str:
    return f"{share:.1%}" if share >= 0.001 else "under 0.1%"


@c.chart
def leading(rows: pd.DataFrame, method: Method) -> c.Spec:
    """The closest pairs of a suspect and its source, the closest at the top."""
    one = rows.suspect.nunique() == 1
    pairs = rows.assign(pair=rows.source if one else rows.suspect + " ← " + rows.source)
    share = c.number("score", "share of the suspect's wording", axis={"format": "%"})
    value = share if method == "trigrams" else c.number("score", "distance")
    bars = c.bars(pairs, "pair", value)
    bars["encoding"]["y"]["axis"] = {"labelLimit": 400}
    return {"title": "Likeliest sources", **bars}
