"""The three taggers: accuracy on five treebanks, and speed against CRFsuite and NLTK's TnT."""

import gzip
import tempfile
from pathlib import Path

import numpy as np
from timing import alone, data, seconds, show

from textropy.numerics.arrays import bounds_of
from textropy.storage import Format
from textropy.taggers.decision_tree import DecisionTree
from textropy.taggers.hmm import Hmm
from textropy.taggers.model import Sentences
from textropy.taggers.perceptron import Perceptron

TREEBANKS = ["en_ewt", "it_markit", "it_old", "la_circse", "la_llct"]
TARGETS = {Hmm: 0.915, DecisionTree: 0.91, Perceptron: 0.926}


def read(treebank, part):
    text = gzip.decompress((data() / "treebanks" / treebank / f"{part}.conllu.gz").read_bytes())
    blocks = ([row.split("\t") for row in b.split("\n")] for b in text.decode().split("\n\n"))
    return [words for b in blocks if (words := [(c[1], c[3]) for c in b if c[0].isdigit()])]


def encoded(tagged):
    forms = {}
    ids = np.array([forms.setdefault(word, len(forms)) for words in tagged for word, _ in words])
    tags = np.array([tag for words in tagged for _, tag in words])
    return Sentences(list(forms), ids, bounds_of([len(words) for words in tagged])), tags


def trained(method, tagged):
    sentences, tags = encoded(tagged)
    names, numbers = np.unique(tags, return_inverse=True)
    return method.learn(sentences, numbers, len(names)), names


def accuracy(method, train, test):
    (model, names), (sentences, tags) = trained(method, train), encoded(test)
    return (names[model.tag(sentences)] == tags).mean()


def train_crfsuite(tagged, path):
    import pycrfsuite

    trainer = pycrfsuite.Trainer(
        params={"c1": 0.1, "c2": 0.1, "max_iterations": 100}, verbose=False
    )
    for words in tagged:
        near = ["", *(word.lower() for word, _ in words), ""]
        features = [
            [f"w={near[i + 1]}", f"p={near[i]}", f"n={near[i + 2]}", f"c={word[0].isupper()}"]
            + [f"s{n}={word[-n:]}" for n in (1, 2, 3)]
            + [f"b={word[:2]}"]
            for i, (word, _) in enumerate(words)
        ]
        trainer.append(features, [tag for _, tag in words])
    trainer.train(str(path))


def one_sentence(length):
    train = read("it_old", "train")
    sentences, _ = encoded(train)
    whole = Sentences(sentences.forms, np.resize(sentences.ids, length), np.array([0, length]))
    trained(Perceptron, train)[0].tag(whole)


def speed(folder):
    from nltk.tag.tnt import TnT

    train = read("en_ewt", "train")
    sentences, tags = encoded(train)
    stored, path = Format("tagger", 1), folder / "hmm"
    stored.save(path, *trained(Hmm, train)[0].stored())
    ours = seconds(lambda: stored.load(path, Hmm.restored).tag(sentences))
    peer = TnT(C=True)
    peer.train(train)
    theirs = seconds(lambda: [peer.tag([word for word, _ in words]) for words in train], 1)
    show("hmm, loading and tagging, million words a second", len(tags) / ours / 1e6)
    show("hmm, times as fast as TnT", theirs / ours, ">=", 10)
    ours = seconds(lambda: trained(Perceptron, train), 2)
    theirs = seconds(lambda: train_crfsuite(train, folder / "crf"), 1)
    show("perceptron, seconds of training", ours)
    show("perceptron, trained times as fast as CRFsuite", theirs / ours, ">=", 5)


if __name__ == "__main__":
    banks = [(read(name, "train"), read(name, "test")) for name in TREEBANKS]
    for method, target in TARGETS.items():
        scores = [accuracy(method, *bank) for bank in banks]
        show(f"{method.__name__} {np.round(scores, 4)}", np.mean(scores), ">=", target)
    with tempfile.TemporaryDirectory() as folder:
        speed(Path(folder))
    (short, _), (long, memory) = alone(one_sentence, 250_000), alone(one_sentence, 1_000_000)
    show("a sentence of a million tokens, time against a quarter", long / short, "<=", 5)
    show("the same, GB", memory, "<=", 1)
