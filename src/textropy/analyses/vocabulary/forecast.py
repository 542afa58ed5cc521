"""`forecast`: the vocabulary to expect at another length."""

from __future__ import annotations

from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from textropy.analyses.vocabulary import forecast_charts
from textropy.analyses.vocabulary.extrapolation import CLEAR_DRIFT, Z_90, Evidence, Extrapolation
from textropy.analyses.vocabulary.urn import Spectrum
from textropy.analysis import analysis
from textropy.lazy import pd
from textropy.numerics.arrays import Floats
from textropy.options import Positive, Range
from textropy.render.wording import counted
from textropy.result import Result
from textropy.text import Corpus, Text

FEWEST_WORDS = 500
# In multiples of the text's length.
DEFAULT_TIMES, MEASURED_TIMES, FURTHEST_TIMES = 10, 50, 1000
TABLE_TIMES = np.array([0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50])


@analysis
def forecast(
    text: Text | Corpus,
    *,
    length: Positive | None = None,
    coverage: Annotated[float, Range(0, 1)] = 0.98,
) -> Result:
    """Predict how many different words a longer or shorter text of the same kind would have.

    Types are different words, and hapaxes are words seen once. For nine books in ten, the true
    number of types lies between types_low and types_high. Coverage is the share of further words
    that would already have been seen.

    Shorter lengths are random samples of the text (the urn model). Longer ones follow the logistic
    hapax-rate curve of Dębowski (2023), anchored at the end of the text and made steeper by the
    drift of vocabulary between its eighths. The interval is calibrated on the errors made on whole
    books. Coverage is one minus hapaxes over tokens (Good 1953).

    Args:
        length: The length to forecast for, in tokens. By default ten times the text.
        coverage: Say how much more text would reach this coverage, a share such as 0.98.
    """
    spectrum = Spectrum.of(text.lexicon(FEWEST_WORDS, "a forecast").counts)
    growth = Growth(spectrum, Evidence.of(spectrum, None if text.is_word_list else text.words.ids))
    tokens = spectrum.tokens
    length = length or DEFAULT_TIMES * tokens
    table = growth.table(np.append((TABLE_TIMES * tokens).round(), length))
    found = next(row for row in table.to_dict("records") if row["tokens"] == length)
    now, more = 1 - spectrum.hapaxes / tokens, growth.more_tokens_for(coverage)
    curve = growth.table(np.append(np.linspace(1, max(length, tokens), 120).round(), tokens))
    return Result(
        findings=[
            f"At {counted(length, 'token')}, expect {counted(found['types'], 'type')} (90% "
            f"interval {found['types_low']:,} to {found['types_high']:,}), "
            f"{found['hapaxes']:,} of them seen once.",
            f"Its {tokens:,} tokens hold {counted(spectrum.size, 'type')}, with a coverage of "
            f"{now:.1%}. {_prospect(coverage, more)}",
        ],
        summary={
            "length": length,
            **{name: found[name] for name in ("types", "types_low", "types_high", "hapaxes")},
            "tokens_now": tokens,
            "types_now": spectrum.size,
            "coverage_now": now,
            "more_tokens": more,
        },
        tables={"forecast": table},
        charts={"forecast": forecast_charts.growth(curve, table, tokens, length)},
        notes=_cautions(text, growth.beyond.seen, length / tokens, 1 + (more or 0) / tokens),
        settings={"length": length},
    )


class Growth:
    """The urn model up to the length of the text, and the extrapolation beyond."""

    def __init__(self, spectrum: Spectrum, seen: Evidence) -> None:
        self.spectrum, self.beyond = spectrum, Extrapolation(seen)

    def table(self, lengths: ArrayLike) -> pd.DataFrame:
        tokens = np.unique(lengths).astype(np.int64)
        shorter, longer = np.split(tokens, [np.searchsorted(tokens, self.spectrum.tokens, "right")])
        ahead = self.beyond.types(longer), *self.beyond.interval(longer)
        types, low, high, hapaxes = np.hstack(
            [self._sampled(shorter), [*ahead, self.beyond.hapaxes(longer)]]
        )
        counts = {"types": types, "types_low": low, "types_high": high, "hapaxes": hapaxes}
        whole = {name: column.round().astype(np.int64) for name, column in counts.items()}
        return pd.DataFrame({"tokens": tokens, **whole, "coverage": 1 - hapaxes / tokens})

    def more_tokens_for(self, coverage: float) -> int | None:
        """None if the coverage is out of reach."""
        tokens = self.spectrum.tokens
        lengths = tokens * np.geomspace(1, FURTHEST_TIMES, 10_000)
        enough = lengths[1 - self.beyond.hapaxes(lengths) / lengths >= coverage]
        return round(enough[0]) - tokens if len(enough) else None

    def _sampled(self, lengths: ArrayLike) -> list[Floats]:
        spectrum, sizes = self.spectrum, np.asarray(lengths, float)
        types, hapaxes = spectrum.expected_types(sizes), spectrum.expected_hapaxes(sizes)
        rest = 1 - sizes / spectrum.tokens
        missed = rest[:, None] ** spectrum.frequencies
        # The second term is what fixing the size of the sample takes from the variance.
        variance = (missed * (1 - missed)) @ spectrum.types - rest * hapaxes**2 / sizes
        margin = Z_90 * np.sqrt(np.maximum(variance, 0))
        most = np.minimum(sizes, spectrum.size)
        return [types, np.maximum(types - margin, 1), np.minimum(types + margin, most), hapaxes]


def _prospect(coverage: float, more: int | None) -> str:
    goal = f"{100 * coverage:.10g}%"
    if more is None:
        return f"{goal} is out of reach, even with {FURTHEST_TIMES:,} times the text."
    if not more:
        return f"That already reaches {goal}."
    return f"Reaching {goal} would take about {float(f'{more:.2g}'):,.0f} more tokens."


def _cautions(text: Text | Corpus, seen: Evidence, *times: float) -> list[str]:
    notes = []
    if not seen.hapax_rate:
        notes.append("No word occurs just once, so the vocabulary is taken to be complete.")
    elif seen.types == seen.tokens:
        notes.append("No word recurs, so this is hardly running text. Do not rely on the forecast.")
    elif seen.drift < CLEAR_DRIFT:
        notes.append(
            "The vocabulary hardly drifts along the text, as if its words were shuffled. For long "
            "texts of that kind the interval has proved too narrow."
        )
    if max(times) > MEASURED_TIMES:
        notes.append(
            f"Forecasts were tested up to {MEASURED_TIMES} times the length of a text. Read "
            "figures beyond that as rough."
        )
    if text.is_word_list:
        notes.append(
            "A frequency list has no order, so its vocabulary is taken to drift as a usual book's "
            "does. The running text gives a better forecast."
        )
    elif len(text.texts) > 1:
        notes.append(
            "The texts were read as one, in their order. The interval was measured on single books."
        )
    return notes
