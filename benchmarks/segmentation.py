"""Word F1 on texts whose spaces were removed, and how time and memory grow."""

import re
from itertools import accumulate, pairwise

from timing import alone, data, generated_text, generated_words, show

from textropy import Text, read, segment

TARGETS = {"br-phono": 0.76, "zho-gsd": 0.55}
BOOKS = ["books/it/pinocchio", "translations/dorian-fi", "translations/dorian-de"]


def spans(lines):
    return set(pairwise(accumulate(map(len, " ".join(lines).split()), initial=0)))


def f1(gold, method):
    text = Text.from_string("\n".join(gold).replace(" ", ""))
    true, found = spans(gold), spans(segment(text, method=method)["lines"].words)
    return 2 * len(true & found) / (len(true) + len(found))


def clauses(name):
    """A book in lower case, with a line for each clause and no punctuation to score on."""
    text = read(data() / f"{name}.txt")
    body = " ".join(text.source[section.start : section.end] for section in text.sections)
    return [" ".join(re.findall(r"\w+", clause)) for clause in re.split("[.,;:!?]", body.lower())]


def running_text(words, method):
    segment(Text.from_string(generated_text(words).replace(" ", "")), method=method)


def one_line(letters):
    segment(Text.from_string("".join(generated_words(letters // 2))[:letters]))


if __name__ == "__main__":
    golds = {
        name: (data() / "segmentation" / f"{name}.txt").read_text("utf-8").splitlines()
        for name in ("br-phono", "br-text", "zho-gsd")
    } | {name: clauses(name) for name in BOOKS}
    for name, gold in golds.items():
        target = (">=", TARGETS[name]) if name in TARGETS else ()
        show(f"{name}, word F1", f1(gold, "auto"), *target)
        show(f"{name}, word F1 of de-marcken", f1(gold, "de-marcken"))
    for method in ("auto", "de-marcken"):
        quarter, _ = alone(running_text, 125_000, method)
        whole, memory = alone(running_text, 500_000, method)
        show(f"{method}: time for 500,000 words over 125,000", whole / quarter, "<=", 5)
        show(f"{method}: gigabytes for 500,000 words", memory, "<=", 2)
    show("gigabytes for one line of a million letters", alone(one_line, 10**6)[1], "<=", 2)
