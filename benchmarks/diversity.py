"""Diversity measures against lexicalrichness, on the same tokens."""

from lexicalrichness import LexicalRichness
from timing import data, seconds, show

import textropy
from textropy.analyses.vocabulary.lexical_diversity import diversity

MEASURES = ["mtld", "mattr", "hdd", "yule_k"]


def peer(tokens):
    text = LexicalRichness(tokens, preprocessor=None, tokenizer=None)
    return [text.mtld(), text.mattr(), text.hdd(), text.yulek]


def compare(label, body):
    lists = [text.words.tolist() for text in body.texts]
    values = []
    theirs = seconds(lambda: values.extend(map(peer, lists)), runs=1)
    difference = abs(diversity(body).table[MEASURES].to_numpy() / values - 1).max()
    show(f"{label}: largest relative difference", difference, "<=", 1e-8)
    show(f"{label}: times faster", theirs / seconds(lambda: diversity(body)), ">=", 10)


if __name__ == "__main__":
    gulliver = textropy.read(data() / "hapax/gltrv10_27.txt.gz")
    compare("Gulliver", gulliver)
    words = gulliver.words.tolist()
    pages = {str(i): " ".join(words[i : i + 200]) for i in range(0, 20_000, 200)}
    compare("100 texts of 200 words", textropy.Corpus.from_dict(pages))
