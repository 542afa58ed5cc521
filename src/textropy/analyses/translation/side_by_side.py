"""`translations`: the curves and the keywords of one book in several languages."""

from __future__ import annotations

from typing import Annotated

import numpy as np

from textropy.analyses.keywords import information
from textropy.analyses.keywords.ranking import Ranking
from textropy.analyses.translation import charts
from textropy.analyses.translation.alignment import FEWEST_USES, MOST_WORDS, Book, Pairing
from textropy.analysis import analysis
from textropy.errors import InputError
from textropy.lazy import pd
from textropy.numerics.arrays import Ints, best_first
from textropy.options import Natural, Range
from textropy.progress import track
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Text, Tokens

FEWEST_WORDS = 1000
STRETCH = 25
MOST_STRETCHES = 800
FIRM = 0.9
LEAD_OVER_CHANCE = 0.12
# So many keywords are always paired, so that the chance level does not depend on --top.
TESTED = 100


@analysis
def translations(
    *texts: Text, top: Annotated[int, Range(1, 1000)] = 30, seed: Natural = 0
) -> Result:
    """Compare translations of one book, and pair their keywords without a dictionary.

    Each keyword of the first text is paired with the word of each other text that occurs in the
    same places. Trust the pairs marked sure. An unsure partner is often one form among several,
    or a word from the same scene.

    Curves are those of `information`, and keywords those of `keywords`. The books are aligned and
    their words paired in turn, after Kay and Röscheisen (1993). A pair is sure if it wins in 90% of
    resamples of the parts, provided that far more pairs do so than when the translation is read
    backwards. Ties go to the commoner word.

    Args:
        top: How many keywords to list and pair.
        seed: Where the random resampling starts.
    """
    if len(texts) < 2:
        raise InputError("translations needs two texts or more: the original, then the others.")
    words = [text.require(FEWEST_WORDS, "pairing keywords") for text in texts]
    for text, tokens in zip(texts, words, strict=True):
        if tokens.counts.max() < FEWEST_USES:
            raise nothing_to_pair(text)
    curves = information(*texts)
    peaks = curves["peaks"]
    names = peaks.text.tolist()
    ranked = [Ranking(text).best("auto", len(text.words)) for text in texts]
    for text, best in zip(texts, ranked, strict=True):
        if not len(best):
            raise nothing_to_pair(text)
    stretches = min(min(map(len, words)) // STRETCH, MOST_STRETCHES)
    leading = ranked[0][: max(top, TESTED)]
    first = book_of(words[0], leading, stretches)
    found, lines, notes = [], [], []
    for name, tokens, best in track([*zip(names, words, ranked, strict=True)][1:], "Pairing"):
        second = book_of(tokens, best[:0], stretches)
        pairing = Pairing.of(first, second, len(leading), seed)
        chance = Pairing.of(first, second.backwards(), len(leading), seed)
        firm, flukes = pairing.support >= FIRM, chance.support >= FIRM
        if not (related := firm[:TESTED].mean() > flukes[:TESTED].mean() + LEAD_OVER_CHANCE):
            notes.append(
                f"“{name}” could not be lined up with “{names[0]}”, so no pair is sure. Is it the "
                "same book? If so, cut both to the same chapters with --start and --end."
            )
        partners = [second.words[row] for row in pairing.partners]
        ranks = {word: rank for rank, word in enumerate(tokens.vocabulary[best], 1)}
        columns = {
            "keyword": first.words[: len(leading)],
            "text": name,
            "partner": partners,
            "sure": related & firm,
            "support": pairing.support,
            "correlation": pairing.correlations.astype(float).round(4),
            "partner_rank": pd.array([ranks.get(word) for word in partners], "Int64"),
        }
        found.append(pd.DataFrame(columns)[:top])
        shares = {"share": np.arange(stretches), "share_of_first": pairing.places.clip(0)}
        lines.append((100 * pd.DataFrame(shares) / stretches).assign(text=name))
    pairs, alignment = pd.concat(found, ignore_index=True), pd.concat(lines, ignore_index=True)
    paired = {names[0]: found[0].keyword} | {
        name: table.partner.where(table.sure, table.partner + " (?)")
        for name, table in zip(names[1:], found, strict=True)
    }
    own = {
        name: pd.Series(tokens.vocabulary[best[:top]])
        for name, tokens, best in zip(names, words, ranked, strict=True)
    }
    return Result(
        findings=[peak_finding(peaks), *(pair_finding(table, top) for table in found)],
        summary={"texts": len(texts), "pairs": len(pairs), "sure": int(pairs.sure.sum())},
        tables={
            "side_by_side": pd.DataFrame(paired),
            "pairs": pairs,
            "peaks": peaks,
            "keywords": pd.DataFrame(own),
            "curve": curves["curve"],
            "alignment": alignment,
        },
        charts={
            "curve": curves.charts["curve"],
            "pairs": charts.pairs(pairs),
            "alignment": charts.alignment(alignment, names),
        },
        notes=notes,
    )


def nothing_to_pair(text: Text) -> InputError:
    return InputError(f"No word of {text.name} recurs often enough to pair. Use a longer text.")


def book_of(words: Tokens, leading: Ints, stretches: int) -> Book:
    """The leading words, and then the commonest."""
    common = best_first(words.counts)[:MOST_WORDS]
    common = common[(words.counts[common] >= FEWEST_USES) & ~np.isin(common, leading)]
    return Book.of(
        words.ids, np.concatenate([leading, common]), words.vocabulary.tolist(), stretches
    )


def peak_finding(peaks: pd.DataFrame) -> str:
    high, low = (peaks.iloc[row] for row in peaks.bits_per_word.argsort().iloc[[-1, 0]])
    if round(low.bits_per_word, 3) <= 0:
        return f"The words of “{low.text}” tell no more of their place than shuffled words do."
    scales = " to ".join(f"{scale:,}" for scale in sorted({peaks.scale.min(), peaks.scale.max()}))
    if round(high.bits_per_word, 3) == round(low.bits_per_word, 3):
        return f"These texts change topic every {scales} words, and all as sharply."
    return (
        f"These texts change topic every {scales} words. "
        f"A word tells most of its place in “{high.text}” ({high.bits_per_word:.3f} bits), and "
        f"least in “{low.text}” ({low.bits_per_word:.3f})."
    )


def pair_finding(pairs: pd.DataFrame, top: int) -> str:
    sure = pairs[pairs.sure]
    if sure.empty:
        return f"In “{pairs.text[0]}”, no keyword has a sure partner."
    changed = sure[sure.keyword != sure.partner][:3]
    examples = f", such as {quoted(changed.keyword + ' → ' + changed.partner)}" * bool(len(changed))
    return (
        f"In “{pairs.text[0]}”, a sure partner was found for {len(sure):,} of "
        f"{counted(len(pairs), 'keyword')}{examples}. Among its own top {top:,} are "
        f"{(sure.partner_rank <= top).sum():,} of them."
    )
