"""An index of generated words: its memory, and how the cost of a query grows with it.

python benchmarks/sources.py [DOCUMENTS]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import alone, generated_words, seconds, show

import textropy
from textropy.analyses.reuse.selection import likeliest

WORDS = 5000
FOLDERS = 10


def fill(folder, documents, seed):
    folder.mkdir(parents=True)
    for number, words in enumerate(generated_words(documents * WORDS, seed).reshape(-1, WORDS)):
        (folder / f"{seed}-{number}.txt").write_text(" ".join(words.tolist()))


def build(sources, to):
    textropy.index(sources, to=to)


def main(documents=20_000):
    with TemporaryDirectory() as place:
        root = Path(place)
        for seed in range(FOLDERS):
            fill(root / "texts" / str(seed), documents // FOLDERS, seed)
        tenth, _ = alone(build, root / "texts/0", root / "small")
        whole, gigabytes = alone(build, root / "texts", root / "large")
        show(f"GB to index {documents * WORDS:,} words", gigabytes, "<=", 4)
        show("seconds", whole)
        show("time to index ten times the words", whole / tenth, "<=", 15)
        size = sum(path.stat().st_size for path in (root / "large").iterdir())
        show("bytes a word on disk", size / documents / WORDS)

        words = generated_words(WORDS, seed=99).tolist()
        words[1000:1100] = (root / "texts/0/0-7.txt").read_text().split()[:100]
        suspect = textropy.Corpus.from_dict({"suspect": " ".join(words)})
        large = textropy.Index.open(root / "large")
        assert likeliest(suspect, large, 1).source[0] == "0/0-7"
        search = seconds(lambda: likeliest(suspect, large, 10))
        query = seconds(lambda: textropy.sources(suspect, textropy.Index.open(root / "large")))
        show("indexing over one search", whole / search, ">=", 100)
        show("indexing over opening, checking the files and one search", whole / query)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
