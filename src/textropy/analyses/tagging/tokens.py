"""A text tagged word by word, as a table and as CoNLL-U."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from textropy.analyses.tagging import charts
from textropy.analyses.tagging.scoring import lemma_accuracy, share
from textropy.analysis import analysis
from textropy.errors import TooManyError, TooShortError
from textropy.lazy import pa, pd
from textropy.numerics.arrays import Bools, Strings, bounds_of, row_numbers, spread
from textropy.options import InputFile
from textropy.render.wording import counted, listed
from textropy.result import Result
from textropy.taggers.layers import Layers
from textropy.taggers.model import Sentences
from textropy.taggers.splitter import Words, plain
from textropy.taggers.tagger import Tagger
from textropy.taggers.treebank import ABSENT
from textropy.text import Text

MOST_CHARACTERS = 50_000_000
SAMPLE, FEWEST_SAMPLED = 1000, 20


@analysis
def tag(text: Text, *, model: InputFile) -> Result:
    """Give each word its part of speech and its lemma.

    The table has a row for each word and mark of punctuation, with its part of speech (upos) and
    its dictionary form (lemma). Save it as .conllu to use it in other analyses and programs.

    Raw text is cut into sentences and words as the tagger's treebank was. A CoNLL-U file keeps its
    own, and if it has tags the tagger is scored against them. With a language, lemmas that the
    treebank lacks come from the dictionaries of simplemma.

    Args:
        model: A tagger saved by train-tagger.
    """
    tagger = Tagger.load(model)
    spans = [(section.start, section.end) for section in text.sections]
    if (size := sum(end - start for start, end in spans)) > MOST_CHARACTERS:
        raise TooManyError(
            f"{text.name} has {size:,} characters, and tag takes {MOST_CHARACTERS:,} at a time. "
            "Split it into several files, and tag each."
        )
    gold = text.layers if text.pretokenised else None
    if gold:
        read = within(gold, spans)
        words = own_words(text.source, gold, read)
    else:
        words = tagger.splitter.words(text.source, spans)
    sentences = words.sentences
    if not len(sentences.ids):
        raise TooShortError(f"{text.name} has no words to tag. Check the file and the options.")
    tags, lemmas = tagger.label(sentences, text.reading.language)
    forms = np.array([form.replace("\xa0", " ") for form in sentences.forms], object)[sentences.ids]

    counts = pd.DataFrame(Counter(tags.tolist()).most_common(), columns=["upos", "count"])
    counts["share"] = counts["count"] / len(tags)
    summary: dict[str, float | None] = {"tokens": len(tags), "sentences": len(sentences.bounds) - 1}
    commonest = (f"{row.upos} ({row.share:.0%})" for row in counts.head(3).itertuples())
    findings = [
        f"Tagged {counted(len(tags), 'token')} in {counted(len(sentences.bounds) - 1, 'sentence')}."
        f" The commonest parts of speech are {listed(commonest)}."
    ]
    if is_foreign(forms, tagger):
        findings[0] += (
            " Most of the words are new to the tagger, so their tags are guesses: check that it "
            "was trained on this language, with a large enough treebank."
        )
    if gold and (scored := (given := gold.tags[read]) != ABSENT).any():
        summary["accuracy"] = share((tags == given)[scored])
        summary["lemma_accuracy"] = lemma_accuracy(lemmas, gold.lemmas[read], given)
        findings.append(f"{summary['accuracy']:.1%} of the tags agree with the file's own.")
    columns = {"form": forms, "upos": tags, "lemma": lemmas}
    tokens = pd.DataFrame(columns, dtype=object, copy=False)
    tokens["sentence"] = row_numbers(sentences.bounds) + 1
    return Result(
        findings=findings,
        summary=summary,
        tables={"tokens": tokens, "tags": counts},
        charts={"tags": charts.shares(counts)},
        exports={".conllu": lambda: "".join(conllu(text, words, forms, lemmas, tags)).encode()},
    )


def is_foreign(forms: Strings, tagger: Tagger) -> bool:
    sample = forms[spread(np.arange(len(forms)), SAMPLE)]
    words = [plain(form) for form in sample if form[0].isalpha()]
    return len(words) >= FEWEST_SAMPLED and bool(tagger.model.knows(words).mean() < 0.5)


def within(layers: Layers, spans: list[tuple[int, int]]) -> Bools:
    read = np.zeros(len(layers.starts), bool)
    for first, last in np.searchsorted(layers.starts, np.reshape(spans, (-1, 2))):
        read[first:last] = True
    return read


def own_words(source: str, layers: Layers, read: Bools) -> Words:
    starts, ends = layers.starts[read], layers.ends[read]
    # Tokens and the gaps between them make one array of strings, with no copy of any.
    utf8 = np.frombuffer(source.encode(errors="replace") + b" ", np.uint8)
    edges = np.append(np.column_stack([starts, ends]), len(source))
    offsets = np.flatnonzero(utf8 & 0xC0 != 0x80)[edges].astype(np.int64)
    pieces = pa.LargeStringArray.from_buffers(len(edges) - 1, *map(pa.py_buffer, (offsets, utf8)))
    coded = pieces.take(np.arange(0, len(pieces), 2)).dictionary_encode()
    forms, ids = coded.dictionary.to_pylist(), coded.indices.to_numpy().copy()
    bounds = np.unique(bounds_of(read)[layers.sentence_bounds])
    return Words(Sentences(forms, ids, bounds), starts, ends)


def conllu(
    text: Text, words: Words, forms: Strings, lemmas: Strings, tags: Strings
) -> Iterator[str]:
    """Each section is a document, and a token that stands for several words has a range line."""
    starts, ends, bounds = words.starts.tolist(), words.ends.tolist(), words.sentences.bounds
    sections = text.sections if len(text.sections) > 1 else ()
    heads = {int(np.searchsorted(words.ends, s.start, "right")): s.name for s in sections}
    for number, (first, last) in enumerate(pairwise(bounds.tolist()), 1):
        if first in heads:
            yield f"# newdoc id = {' '.join(heads[first].split())}\n"
        written = " ".join(text.source[starts[first] : ends[last - 1]].split())
        yield f"# sent_id = {number}\n# text = {written}\n"
        for i in range(first, last):
            after = i + 1
            while after < last and starts[after] == ends[after]:
                after += 1
            joined = after < last and starts[after] == ends[i] > starts[i]
            misc = "SpaceAfter=No" if joined else ABSENT
            if after > i + 1 and starts[i] < ends[i]:
                token = text.source[starts[i] : ends[i]]
                yield f"{i - first + 1}-{after - first}\t{token}\t_\t_\t_\t_\t_\t_\t_\t{misc}\n"
                misc = ABSENT
            yield f"{i - first + 1}\t{forms[i]}\t{lemmas[i]}\t{tags[i]}\t_\t_\t_\t_\t_\t{misc}\n"
        yield "\n"
