"""Reading and ranking keywords: against YAKE, against Python's start-up, and as texts grow."""

from pathlib import Path
from tempfile import TemporaryDirectory

from timing import alone, command_seconds, data, generated_text, import_seconds, seconds, show

import textropy


def rank(path):
    return textropy.keywords(textropy.read(path))


def against_yake(path):
    from yake import KeywordExtractor

    ours = seconds(lambda: rank(path))
    source = path.read_text(encoding="utf-8")
    theirs = seconds(lambda: KeywordExtractor(n=1, top=50).extract_keywords(source), runs=1)
    show("times faster than YAKE", theirs / ours, ">=", 30)


def growth():
    with TemporaryDirectory() as folder:
        small, large = Path(folder, "small.txt"), Path(folder, "large.txt")
        small.write_text(generated_text(10**6))
        large.write_text(generated_text(10**7))
        ratio = seconds(lambda: rank(large), runs=2) / seconds(lambda: rank(small))
        show("10 million words against 1 million", ratio, "<=", 13)
        show("peak gigabytes for 10 million words", alone(rank, large)[1], "<=", 1)


def many_texts():
    parts = generated_text(10**6).split("\n")
    sources = ["\n".join(parts[i::10_000]) for i in range(10_000)]
    texts = [textropy.Text.from_string(source, str(i)) for i, source in enumerate(sources)]
    whole = [textropy.Text.from_string("\n".join(sources))]
    apart = seconds(lambda: textropy.Corpus(texts).words)
    together = seconds(lambda: textropy.Corpus(whole).words)
    show("words of 10,000 texts against the same in one", apart / together, "<=", 1.5)


if __name__ == "__main__":
    moby = data() / "books/en/moby.txt"
    against_yake(moby)
    show("command in import times", command_seconds("keywords", moby) / import_seconds(), "<=", 3)
    growth()
    many_texts()
