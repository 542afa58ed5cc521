"""Tagging a novel in one piece, and how well sentences and words are found in raw text."""

import gzip
import tempfile
from itertools import accumulate
from pathlib import Path

from nltk.tokenize import PunktSentenceTokenizer
from timing import alone, data, seconds, show

import textropy
from textropy.taggers.tagger import Tagger


def tag_novel(model):
    textropy.tag(textropy.read(data() / "books/en/war-and-peace.txt"), model=model)


def f1(found, gold):
    return 2 * len(found & gold) / (len(found) + len(gold))


def paragraph(path):
    lines = gzip.decompress(path.read_bytes()).decode().splitlines()
    return " ".join(line[9:] for line in lines if line.startswith("# text = "))


def cutting(model, bank):
    """The test sentences as one paragraph. Ends are counted in visible characters."""
    source = paragraph(path := bank / "test.conllu.gz")
    found = Tagger.load(model).annotate(source, [(0, len(source))])
    gold = textropy.read(path).layers
    ends = [(layers.ends - layers.starts).cumsum() for layers in (found, gold)]
    stops = [e[x.sentence_bounds[1:] - 1] for e, x in zip(ends, (found, gold), strict=True)]
    show("F1 of word ends", f1(*map(set, ends)))
    show("F1 of sentence ends", f1(*map(set, stops)))
    theirs = PunktSentenceTokenizer(paragraph(bank / "train.conllu.gz")).tokenize(source)
    their_stops = accumulate(len("".join(sentence.split())) for sentence in theirs)
    show("the same for NLTK's Punkt", f1(set(their_stops), set(stops[1])))


def main():
    bank = data() / "treebanks/en_ewt"
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "english.tagger"
        textropy.train_tagger(bank / "train.conllu.gz", model=model)
        cutting(model, bank)
        show("War and Peace, seconds", seconds(lambda: tag_novel(model), runs=2))
        show("War and Peace, gigabytes", alone(tag_novel, model)[1])


if __name__ == "__main__":
    main()
