"""Concordances against a regular expression, and the growth of two readers' time with size."""

import re

import numpy as np
from timing import generated_text, generated_words, seconds, show

import textropy
from textropy.readers.conllu import read_conllu
from textropy.readers.ivtff import read_ivtff
from textropy.readers.sources import Source


def concordances():
    text = textropy.Text.from_string(generated_text(10_000_000))
    words = text.words
    word = words.vocabulary[np.abs(words.counts - 500).argmin()]
    phrase = " ".join(words.vocabulary[np.argsort(-words.counts)[[3, 30]]])
    queries = {
        "a word": (word, word),
        "a wildcard": (f"{word}*", rf"{word}\w*"),
        "a phrase": (phrase, phrase.replace(" ", r"\W+")),
    }
    show("seconds to index, once", seconds(lambda: textropy.concordance(text, word), runs=1))
    for kind, (query, pattern) in queries.items():
        hits = textropy.concordance(text, query).summary["hits"]
        scan = re.compile(rf"\b{pattern}\b", re.IGNORECASE)
        assert hits == len(scan.findall(text.source))
        ours = seconds(lambda query=query: textropy.concordance(text, query), runs=9)
        theirs = seconds(lambda scan=scan: list(scan.finditer(text.source)), runs=1)
        show(f"{kind}, {hits:,} hits, times faster than re.finditer", theirs / ours, ">=", 10)
    literal = seconds(lambda: list(re.finditer(word, text.source)))
    ours = seconds(lambda: textropy.concordance(text, word), runs=9)
    show("a word, times faster than a scan blind to case and word boundaries", literal / ours)


def ivtff(lines):
    return "#=IVTFF Eva- 2.0\n" + "".join(
        (f"<f{n // 20}r> <! $I=H $L=A>\n" if n % 20 == 0 else "")
        + f"<f{n // 20}r.{n % 20 + 1},+P0> {'.'.join(line)}[a:o]<!note>\n"
        for n, line in enumerate(lines)
    )


def conllu(lines):
    return "\n".join(
        "".join(f"{n}\t{word}\t{word}\tX\t_\t_\t0\t_\t_\t_\n" for n, word in enumerate(line, 1))
        for line in lines
    )


def growth(name, write, read):
    lines, reading = generated_words(800_000).reshape(-1, 10), textropy.Reading()
    small, large = (Source.of(name, name, write(part).encode()) for part in (lines[::8], lines))
    ratio = seconds(lambda: read(large, reading)) / seconds(lambda: read(small, reading))
    show(f"{name}, time for each word in a file 8 times as long", ratio / 8, "<=", 1.5)


if __name__ == "__main__":
    concordances()
    growth("IVTFF", ivtff, read_ivtff)
    growth("CoNLL-U", conllu, read_conllu)
