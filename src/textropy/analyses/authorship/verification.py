"""`verify`: whether one author wrote each questioned text, when anybody might have."""

from __future__ import annotations

import numpy as np

from textropy.analyses.authorship import verification_charts
from textropy.analyses.authorship.calibration import Calibration
from textropy.analyses.authorship.impostors import AUTHOR, Claims, Lineups, standing
from textropy.analyses.authorship.methods import judge_for
from textropy.analyses.authorship.references import References
from textropy.analyses.authorship.safeguards import copies, foreign
from textropy.analysis import analysis
from textropy.errors import InputError, unknown
from textropy.lazy import pd, scipy
from textropy.numerics.arrays import Floats, Strings
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Corpus

YES, NO = 0.9, 0.25
FEWEST_IMPOSTORS = 2
FEW_IMPOSTORS = 5
FEWEST_WORDS = 100
WRITERS = ("the author claimed", "an impostor", "a stranger")


@analysis
def verify(
    known: Corpus, questioned: Corpus, *, author: str | None = None, label: str = "author"
) -> Result:
    """Say whether one author wrote each questioned text, when anybody might have.

    The other authors among the known texts are impostors: they show what it looks like when
    somebody else writes, so choose them from the same period and genre. The probability starts
    from even odds. The verdict is yes from 90%, no up to 25%, and undecided between. The table of
    error rates shows how often each verdict was given to known texts of the same length.

    The model of `attribute` scores the text for the author and for the best impostor, and a
    logistic curve turns the two scores into a probability. The curve is fitted to works that were
    left out, with each known author claimed in turn. A third of the authors at a time are hidden
    from the model, to stand for strangers. Impostors are the idea of Koppel and Winter (2014).

    Args:
        author: Whom to test, as named among the known texts.
        label: The field of metadata that names the author.
    """
    references = References.of(known, questioned, label)
    claimed = _claimed(references, author)
    author, passages = references.candidates[claimed], references.questioned
    judge, lineups = judge_for("auto", references), Lineups(references)
    scores = judge.scores(passages)
    odds, rates = np.zeros(len(passages)), []
    for length, shares in Calibration(judge).shares(passages):
        claims = lineups.claims(length)
        odds += shares * claims.log_odds(standing(scores)[:, claimed])
        rates.append(_rates(claims, claimed, author).assign(words=length, weight=shares.sum()))
    probabilities = scipy.special.expit(odds)
    scores[:, claimed] = -np.inf
    reasons = _obstacles(references)
    table = pd.DataFrame(
        {
            "text": questioned.names,
            "author": author,
            "probability": np.where(reasons == "", probabilities, np.nan),
            "verdict": np.where(reasons == "", _verdicts(probabilities), "undecided"),
            "best_impostor": np.array(references.candidates, object)[scores.argmax(axis=1)],
            "words": passages.lengths,
            "reason": reasons,
        }
    )
    typical, errors = max(rates, key=lambda rate: rate.weight.iloc[0]), pd.concat(rates)
    counts = {kind: int((table.verdict == kind).sum()) for kind in ("yes", "no", "undecided")}
    impostors = len(references.candidates) - 1
    return Result(
        findings=[_headline(table, author), _reliability(typical)],
        summary={"author": author, "impostors": impostors, **counts},
        tables={
            "verdicts": table,
            "error_rates": errors.drop(columns="weight").reset_index(drop=True),
        },
        charts={"verdicts": verification_charts.verdicts(table, author, NO, YES)},
        notes=[*references.notes, *_cautions(references, author)],
    )


def _claimed(references: References, author: str | None) -> int:
    names = references.candidates
    if len(names) <= FEWEST_IMPOSTORS:
        raise InputError(
            f"Verifying needs impostors, and {references.corpus.name} holds only {quoted(names)}. "
            f"Beside the author, put texts by at least {FEWEST_IMPOSTORS} others (better ten) of "
            "the same period and genre, each in a subfolder or in files named Author_Title.txt."
        )
    if author is None:
        raise InputError(f"Say whom to test with --author. The known authors are {quoted(names)}.")
    alike = [name for name in names if name.casefold() == author.casefold()]
    if author not in names and len(alike) != 1:
        raise unknown("--author", author, names)
    return names.index(author if author in names else alike[0])


def _obstacles(references: References) -> Strings:
    """For each questioned text, why it cannot be judged, or ""."""
    passages, sources = references.questioned, np.array(copies(references), object)
    reasons = {
        f"it has fewer than {FEWEST_WORDS} words": passages.lengths < FEWEST_WORDS,
        "it seems to be in another language": foreign(references, passages),
    }
    copied = np.where(sources == "", "", "it repeats the known text “" + sources + "”")
    return np.select(list(reasons.values()), list(reasons), copied)


def _verdicts(probabilities: Floats) -> Strings:
    return np.select([probabilities >= YES, probabilities <= NO], ["yes", "no"], "undecided")


def _rates(claims: Claims, claimed: int, author: str) -> pd.DataFrame:
    """The share of each verdict by who really wrote: for all claims, then for the user's."""
    given = _verdicts(scipy.special.expit(claims.log_odds(claims.standings)))
    rows = []
    for whom, chosen in (("each in turn", True), (author, claims.claimed == claimed)):
        for writer, label in enumerate(WRITERS):
            verdicts = given[chosen & (claims.writers == writer)]
            shares = {kind: np.mean(verdicts == kind) for kind in ("yes", "undecided", "no")}
            rows.append({"claimed": whom, "written_by": label, "trials": len(verdicts), **shares})
    return pd.DataFrame(rows)


def _headline(table: pd.DataFrame, author: str) -> str:
    if len(table) == 1:
        row = table.iloc[0]
        said = {
            "yes": f"“{author}” probably wrote “{row.text}”",
            "no": f"“{author}” probably did not write “{row.text}”",
            "undecided": f"It is undecided whether “{author}” wrote “{row.text}”",
        }
        chance = f"the probability of this author is {np.clip(row.probability, 0.01, 0.99):.0%}"
        return f"{said[row.verdict]}: {row.reason or chance}."
    accepted = table.text[table.verdict == "yes"]
    return (
        f"Of {counted(len(table), 'text')}, “{author}” probably wrote {len(accepted) or 'none'}"
        + (f" ({quoted(accepted, 4)})" if len(accepted) else "")
        + f". The answer is no for {(table.verdict == 'no').sum():,}, and undecided for "
        f"{(table.verdict == 'undecided').sum():,}."
    )


def _reliability(rates: pd.DataFrame) -> str:
    true, impostor, stranger = (rates.iloc[row] for row in range(AUTHOR, len(WRITERS)))
    return (
        f"On known passages of about {true.words:,} words, the true author got a yes {true.yes:.0%}"
        f" of the time and a no {true.no:.0%}. A yes went wrongly to {impostor.yes:.1%} of the "
        f"passages by impostors, and to {stranger.yes:.1%} of those by strangers to the model."
    )


def _cautions(references: References, author: str) -> list[str]:
    notes = []
    if (impostors := len(references.candidates) - 1) < FEW_IMPOSTORS:
        notes.append(
            f"With only {impostors} impostors, a stranger can pass for “{author}” more easily than "
            "the error rates show. Add authors of the same period and genre."
        )
    if references.with_one_text:
        notes.append(
            f"There is only one known text for {quoted(references.with_one_text, 4)}. Its halves "
            "share a subject, so a true author will get a no more often than the error rates show."
        )
    return notes
