"""`information`: how much a word tells of where in the text it stands, at each scale."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal

from textropy.analyses.keywords import charts
from textropy.analyses.keywords.scales import FEWEST_WORDS, Curve, curve_of
from textropy.analysis import analysis
from textropy.errors import InputError
from textropy.lazy import pd
from textropy.progress import track
from textropy.result import Result
from textropy.text import Text
from textropy.text.annotation import tagged
from textropy.text.division import distinct_names

LAYERS: dict[str, dict[str, dict[str, Any]]] = {
    "lemmas": {"words": {"lemmas": False}, "lemmas": {"lemmas": True}},
    "pos": {
        "nouns": {"pos": "NOUN,PROPN"},
        "verbs": {"pos": "VERB,AUX"},
        "the rest": {"pos": "not:NOUN,PROPN,VERB,AUX"},
    },
}


@analysis
def information(*texts: Text, layers: Literal["lemmas", "pos"] | None = None) -> Result:
    """Find the scale on which a text is organised, and compare texts by it.

    The higher the peak, the more the vocabulary changes from part to part; its place is the typical
    length of a topic. A shuffled text stays near zero at every scale.

    For parts of each length, the mutual information between a word and its part, less its exact
    expectation for the shuffled text (Montemurro and Zanette 2010). The peak is located on a
    parabola through the highest points, since single points jitter.

    Args:
        layers: Compare each text with its lemmas, or its nouns with its verbs and the rest.
    """
    if not texts:
        raise InputError("information needs at least one text.")
    if layers:
        texts = tuple(layer for text in texts for layer in layered(text, layers))
    names = distinct_names([text.name for text in texts])
    points, peaks, findings = [], [], []
    for name, text in track(list(zip(names, texts, strict=True)), "Texts"):
        words = text.require(FEWEST_WORDS, "an information curve")
        curve = curve_of(words)
        for parts in track(sorted({*curve.parts, curve.peak.parts}, reverse=True), "Scales"):
            points.append((name, len(words) // parts, parts, curve.bits(parts)))
        peak = curve.peak
        peaks.append((name, len(words), len(words.keys), peak.scale, curve.bits(peak.parts)))
        findings.append(finding(f"“{name}”" if len(texts) > 1 else "It", curve))
    curves = pd.DataFrame(points, columns=["text", "scale", "parts", "bits_per_word"])
    tops = pd.DataFrame(peaks, columns=["text", "tokens", "types", "scale", "bits_per_word"])
    return Result(
        findings=findings,
        summary={"scale": tops.scale[0], "bits_per_word": tops.bits_per_word[0]},
        tables={"curve": curves, "peaks": tops},
        charts={"curve": charts.curves(curves, tops)},
    )


def layered(text: Text, layers: str) -> list[Text]:
    (text,) = tagged([text])
    return [
        replace(text, name=f"{text.name}, {name}", reading=replace(text.reading, **options))
        for name, options in LAYERS[layers].items()
    ]


def finding(subject: str, curve: Curve) -> str:
    peak = curve.peak
    bits = f"{curve.bits(peak.parts):.3f} bits"
    if not peak.is_ordered:
        return f"{subject} shows little more order than its words shuffled: {bits} a word at most."
    return (
        f"{subject} changes its topic about every {peak.scale:,} words. At that scale a word "
        f"carries {bits} about its place in the text."
    )
