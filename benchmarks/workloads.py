"""Inputs for every analysis, in four scripts and at any size.

The English is real. For the others, each English word is replaced throughout by a word of the
same rank: a real one while the samples last, then one spliced from two. So they have the script's
costs and the bursts of real text, but the vocabulary size of English.
"""

import random
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

from timing import data

import textropy
from textropy.analysis import declaration, kinds_of
from textropy.catalog import ANALYSES

SAMPLES = {"ru": "udhr/rus.txt", "hi": "udhr/hin.txt", "zh": "segmentation/zho-gsd.txt"}
MARKS = {"hi": {".": "।"}, "zh": {".": "。", ",": "，", " ": None, "?": "？", "!": "！"}}
WORD = re.compile(r"[A-Za-z]+")
FILES, AUTHORS = 20, 5
TAGS = ("NOUN", "VERB", "ADJ", "ADV", "DET", "ADP", "PRON")


def english(words):
    books = [textropy.read(path) for path in sorted(data().glob("books/en/*.txt"), reverse=True)]
    whole = "\n".join(book.source[book.sections[0].start : book.sections[0].end] for book in books)
    ends = (match.end() for match in re.finditer(r"\S+", whole))
    return whole[: next(end for count, end in enumerate(ends, 1) if count == words)]


def disguised(source, language):
    sample = textropy.read(data() / SAMPLES[language]).words.tolist()
    real = [word for word, _ in Counter(sample).most_common() if not word.isascii()]
    types = [word for word, _ in Counter(WORD.findall(source.lower())).most_common()]
    vocabulary, rng = dict.fromkeys(real), random.Random(0)
    while len(vocabulary) < len(types):
        first, second = rng.choices(real, k=2)
        vocabulary[first[: rng.randint(2, 6)] + second[-rng.randint(1, 4) :]] = None
    new = dict(zip(types, vocabulary, strict=False))
    swapped = WORD.sub(lambda m: (str.title if m[0].istitle() else str)(new[m[0].lower()]), source)
    return swapped.translate(str.maketrans(MARKS.get(language, {})))


def prepare(folder: Path, source: str):
    """Write the text in each form that an analysis may ask for."""
    (folder / "corpus").mkdir(parents=True)
    (folder / "text.txt").write_text(source, "utf-8")
    cuts = pairwise(len(source) * part // FILES for part in range(FILES + 1))
    for part, (start, end) in enumerate(cuts):
        name = f"corpus/Author{part * AUTHORS // FILES}_Work{part}.txt"
        (folder / name).write_text(source[start:end], "utf-8")
    (folder / "other.txt").write_text(source[-len(source) // FILES // 2 :], "utf-8")
    words = textropy.Text.from_string(source).words.tolist()
    lines = (
        f"{at % 20 + 1}\t{word}\t{word[:5]}\t{TAGS[ord(word[-1]) % len(TAGS)]}\t_\t_\t_\t_\t_\t_\n"
        + "\n" * (at % 20 == 19)
        for at, word in enumerate(words)
    )
    (folder / "treebank.conllu").write_text("".join(lines) + "\n", "utf-8")
    forms = (
        f"{word[:-1]}\t{word}\tN;{len(word) % 3}\n" for word in dict.fromkeys(words) if word[1:]
    )
    (folder / "forms.tsv").write_text("".join(forms), "utf-8")
    (folder / "query").write_text(Counter(words).most_common(30)[-1][0], "utf-8")


def job(name: str, folder: Path):
    """The places of each input by its name, and the options."""
    text, corpus, other, forms = "text.txt", "corpus", "other.txt", "forms.tsv"
    special = {
        "keyness": ([[text], [other]], {}),
        "inflect": ([[forms], [forms]], {}),
        "train-tagger": ([["treebank.conllu"]], {"model": "new.model"}),
        "tag": ([[text]], {"model": "new.model"}),
        "index": ([[corpus]], {"to": "index"}),
        "translations": ([[text, text]], {}),
        "round-trip": ([[text]], {"forth": "sed s/^/x/", "back": "sed s/^x/y/"}),
        "verify": ([[corpus], [other]], {"author": "Author0"}),
        "reuse": ([[other], [corpus]], {}),
        "sources": ([[other], [corpus]], {}),
    }
    inputs, shares = declaration(ANALYSES[name]).inputs, []
    for parameter in inputs:
        if parameter.name == "queries":
            shares.append([(folder / "query").read_text("utf-8")])
        elif parameter.default is parameter.empty:
            is_text = textropy.Text in kinds_of(parameter)
            shares.append([text if is_text else other if shares else corpus])
    shares, options = special.get(name, (shares, {}))
    return {p.name: share for p, share in zip(inputs, shares, strict=False)}, options
