"""`report`: every analysis that suits the input, as one account."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import groupby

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
from textropy.progress import announce, track
from textropy.result import Result
from textropy.text import Corpus, Text
from textropy.threads import concurrently

Analysis = Callable[..., Result]
# Under each question the first analysis gives the answer, and the others are folded away.
Outline = Mapping[str, tuple[Analysis, ...]]

OF_A_TEXT: Outline = {
    "What is it about?": (keywords.keywords, meaning.summarize, meaning.similar_words),
    "How is it organised?": (structure.themes, keywords.information, structure.sections),
    "How rich is its vocabulary?": (
        lookup.frequencies,
        vocabulary.vocabulary,
        vocabulary.forecast,
        vocabulary.diversity,
        vocabulary.hapax_runs,
    ),
    "How are its words built?": (morphology.morphology, network.network),
    "How predictable is it?": (entropy.entropy,),
}
OF_A_CORPUS: Outline = {
    "What is in it?": (keywords.contents, lookup.frequencies),
    "How rich is each vocabulary?": (vocabulary.diversity,),
    "Which texts are alike?": (distance.tree, distance.distance),
    "Do they share passages?": (reuse.reuse,),
}
OF_A_LIST: Outline = {
    "How rich is its vocabulary?": (vocabulary.vocabulary, vocabulary.forecast),
    "How are its words built?": (morphology.morphology, network.network),
}


@analysis
def report(text: Text | Corpus) -> Result:
    """Run every analysis that suits a text or a corpus, and put them on one page.

    Save the report as .html for its charts, tables and passages. That one file works offline.
    """
    text.lexicon(1, "a report")
    subject = text.texts[0] if len(text.texts) == 1 else text
    outline = OF_A_TEXT if isinstance(subject, Text) else OF_A_CORPUS
    outline = OF_A_LIST if text.is_word_list else outline
    *chapters, last = [(question, one) for question, some in outline.items() for one in some]

    def attempt(question: str, chapter: Analysis) -> Result | str:
        try:
            part = chapter(subject)
        except (TooShortError, TooManyError) as reason:
            return f"{declaration(chapter).about.title} left out. {reason}"
        return replace(part, about=replace(part.about, question=question))

    def all_but_the_last() -> list[Result | str]:
        outcomes = [attempt(*chapter) for chapter in track(chapters, "Analyses")]
        announce(f"Finishing {last[1].__name__}")
        return outcomes

    # The last is the longest, and is compiled code that can have a core of its own.
    outcomes, final = concurrently(all_but_the_last, lambda: attempt(*last))
    parts = [part for part in (*outcomes, final) if isinstance(part, Result)]
    answers = (next(group) for _, group in groupby(parts, lambda part: part.about.question))
    return Result(
        findings=[part.findings[0] for part in answers],
        summary={part.about.name: part.summary for part in parts},
        tables={f"{p.about.name}.{name}": table for p in parts for name, table in p.tables.items()},
        charts={f"{p.about.name}.{name}": chart for p in parts for name, chart in p.charts.items()},
        notes=[*(n for n in (*outcomes, final) if isinstance(n, str)), *subject.reading_notes],
        parts=parts,
    )
