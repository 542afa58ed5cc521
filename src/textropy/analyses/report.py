"""`report`: every analysis that suits the input, as one account."""

from __future__ import annotations

from collections.abc import Callable

from textropy.analyses import (
    distance,
    entropy,
    keywords,
    lookup,
    meaning,
    morphology,
    network,
    reuse,
    structure,
    vocabulary,
)
from textropy.analysis import analysis, declaration
from textropy.errors import TooManyError, TooShortError
from textropy.progress import track
from textropy.result import Result
from textropy.text import Corpus, Text

Chapters = tuple[Callable[..., Result], ...]

OF_A_TEXT: Chapters = (
    keywords.keywords,
    meaning.summarize,
    structure.themes,
    structure.sections,
    keywords.information,
    lookup.frequencies,
    vocabulary.vocabulary,
    vocabulary.forecast,
    vocabulary.diversity,
    vocabulary.hapax_runs,
    morphology.morphology,
    network.network,
    entropy.entropy,
)
OF_A_CORPUS: Chapters = (
    keywords.contents,
    lookup.frequencies,
    vocabulary.diversity,
    distance.distance,
    distance.tree,
    reuse.reuse,
)
OF_A_LIST: Chapters = (
    vocabulary.vocabulary,
    vocabulary.forecast,
    morphology.morphology,
    network.network,
)


@analysis
def report(text: Text | Corpus) -> Result:
    """Run every analysis that suits a text or a corpus, and put them on one page.

    Save the report as .html for its charts, tables and passages. That one file works offline.
    """
    text.lexicon(1, "a report")
    subject = text.texts[0] if len(text.texts) == 1 else text
    parts, notes = [], []
    chapters = OF_A_TEXT if isinstance(subject, Text) else OF_A_CORPUS
    for chapter in track(OF_A_LIST if text.is_word_list else chapters, "Analyses"):
        try:
            parts.append(chapter(subject))
        except (TooShortError, TooManyError) as reason:
            notes.append(f"{declaration(chapter).about.title} left out. {reason}")
    return Result(
        findings=[part.findings[0] for part in parts],
        summary={part.about.name: part.summary for part in parts},
        tables={f"{p.about.name}.{name}": table for p in parts for name, table in p.tables.items()},
        charts={f"{p.about.name}.{name}": chart for p in parts for name, chart in p.charts.items()},
        notes=[*notes, *subject.reading_notes],
        parts=parts,
    )
