"""`round-trip`: a text translated out and back until it settles."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np

from textropy.analyses.distance.comparison import Size
from textropy.analyses.distance.ngram import Ngram
from textropy.analyses.distance.tree import tree
from textropy.analyses.translation import charts
from textropy.analyses.translation.translators import (
    Translator,
    TranslatorError,
    commands_of,
    name_of,
    translated,
)
from textropy.analysis import analysis
from textropy.errors import InputError, TooManyError
from textropy.lazy import pd
from textropy.numerics.arrays import Floats
from textropy.numerics.sequences import Sequences
from textropy.options import Positive, Range, Role
from textropy.progress import track
from textropy.render.wording import counted
from textropy.result import Result
from textropy.text import Corpus, Text, Tokens
from textropy.text.division import distinct_names

ORIGINAL = "original"
MOST_CHARACTERS = 25_000_000
Translators = Annotated[Sequence[Translator], Role.RUNS]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RoundTripResult(Result):
    """`versions[route][step]` is the text after so many round trips; step 0 is the original."""

    versions: Mapping[str, Sequence[str]] = field(default_factory=dict)


@analysis
def round_trip(
    text: Text,
    *,
    forth: Translators = (),
    back: Translators = (),
    route: Sequence[str] = (),
    steps: Positive = 10,
    tolerance: Annotated[float, Range(0, 1)] = 0.02,
    ngram: Size = 7,
    timeout: Annotated[float, Range(0.01, 10**6)] = 600,
) -> RoundTripResult:
    """Translate a text out and back, again and again, and measure how it drifts.

    A distance of 0 means no change, and 1 that nothing is left. The first trip usually changes
    most, and then the text settles. Save the result as .zip to read every version.

    Versions are compared by the n-gram distance of Basile et al. (2008), following Bosi (2015).
    With several routes, the last version of each joins the original in a neighbour-joining tree.

    Args:
        forth: A command that translates standard input, such as 'apertium -u eng-spa'. Repeat it
            for each route. No shell is used, but commands can be chained with ' | '.
        back: The command that translates back, one for each --forth.
        route: A name for each route. By default its --forth.
        steps: The most round trips on a route.
        tolerance: Stop when a trip changes the text by no more than this distance.
        ngram: The length of the character n-grams.
        timeout: How many seconds to wait for a command.
    """
    routes = routes_of(forth, back, route)
    original = "\n".join(text.source[part.start : part.end] for part in text.sections)
    if len(original) > MOST_CHARACTERS:
        raise TooManyError(
            f"{text.name} has {len(original):,} characters, and the limit is {MOST_CHARACTERS:,}. "
            "Take a part with --start and --end."
        )
    source = Text.from_string(original, text.name).require(ngram, "a round trip", "characters")
    versions, rows, findings, failures = {}, [], [], []
    for name, legs in track(routes.items(), "Routes"):
        kept, earlier, failed = [original], [source], False
        try:
            for version in trips(original, legs, steps, timeout):
                latest = Text.from_string(version).view("characters")
                drift, change = apart(latest, earlier, ngram)[[0, -1]].tolist()
                earlier = [source, latest]
                rows.append((name, len(kept), change, drift))
                kept.append(version)
                if change <= tolerance:
                    break
        except TranslatorError as error:
            failed = True
            failures.append(f"Route “{name}” stopped in trip {len(kept)}: {error}")
        if len(kept) > 1:
            versions[name] = kept
            ending = "settles after" if change <= tolerance else "is still changing after"
            findings.append(
                f"Through “{name}” the text {'got through' if failed else ending} "
                f"{counted(len(kept) - 1, 'round trip')}, and ends {drift:.2f} from the original."
            )
    if not rows:
        raise InputError(" ".join(failures))
    table = pd.DataFrame(rows, columns=["route", "step", "distance", "from_original"])
    tables, drawn = {"steps": table}, {"steps": charts.steps(table)}
    exports = {".zip": lambda: archive(versions)}
    if len(versions) > 1:
        last = {ORIGINAL: original} | {name: kept[-1] for name, kept in versions.items()}
        family = tree(Corpus.from_dict(last), method="ngram", ngram=ngram, bootstrap=0)
        tables["tree"], drawn["tree"] = family.table, family.charts["tree"]
        exports |= family.exports
    return RoundTripResult(
        findings=findings,
        summary={"routes": len(routes), "failed": len(failures), "trips": len(table)},
        tables=tables,
        charts=drawn,
        notes=failures,
        exports=exports,
        versions=versions,
    )


def routes_of(
    forth: Sequence[Translator], back: Sequence[Translator], names: Sequence[str]
) -> dict[str, tuple[Translator, Translator]]:
    forth, back = (
        [legs] if isinstance(legs, str) or callable(legs) else legs for legs in (forth, back)
    )
    names = [names] if isinstance(names, str) else names or [name_of(leg) for leg in forth]
    if not forth or len(forth) != len(back):
        raise InputError(
            "Give one --forth and one --back for each route, such as "
            "--forth 'apertium -u eng-spa' --back 'apertium -u spa-eng'."
        )
    if len(names) != len(forth):
        raise InputError(f"Give one --route name for each --forth ({len(forth)}), or none.")
    for leg in (*forth, *back):
        if isinstance(leg, str):
            commands_of(leg)
    names = distinct_names([ORIGINAL, *names])[1:]
    return dict(zip(names, zip(forth, back, strict=True), strict=True))


def trips(passage: str, legs: Sequence[Translator], steps: int, timeout: float) -> Iterator[str]:
    for _ in track(range(steps), "Round trips"):
        for leg in legs:
            given, passage = passage, translated(passage, leg, timeout)
            if passage.split() == given.split():
                raise TranslatorError(
                    f"“{name_of(leg)}” returned its input. Check that it knows these languages."
                )
        yield passage


def apart(latest: Tokens, earlier: list[Tokens], ngram: int) -> Floats:
    """The distance from each earlier version. Their characters are renumbered, not read again."""
    versions = [latest, *earlier]
    alphabet = np.unique(np.concatenate([version.keys for version in versions]))
    ids = [np.searchsorted(alphabet, v.keys).astype(np.int32)[v.ids] for v in versions]
    measure, rows = Ngram(Sequences.of(ids, len(alphabet)), ngram), np.arange(len(versions))
    return np.asarray(measure.between(rows[:1], rows[1:])[0])


def archive(versions: Mapping[str, Sequence[str]]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as files:
        for number, (name, kept) in enumerate(versions.items(), 1):
            safe = "".join(letter if letter.isalnum() else "-" for letter in name)[:60]
            for step, version in enumerate(kept):
                entry = zipfile.ZipInfo(f"{number}-{safe}/{step:02}.txt")
                files.writestr(entry, version.encode(errors="replace"), zipfile.ZIP_DEFLATED)
    return content.getvalue()
