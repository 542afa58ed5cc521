"""The context model against PPMd on a novel, and each estimator on 50 million characters."""

import pyppmd
from timing import alone, data, generated_text, seconds, show

import textropy
from textropy.analyses.entropy import entropy

LARGE = 50_000_000


def against_ppmd():
    text = textropy.read(data() / "books/en/moby.txt")
    symbols = text.view("characters").ids.astype("uint8").tobytes()
    sizes = {n: len(pyppmd.compress(symbols, max_order=n, mem_size=1 << 28)) for n in range(4, 9)}
    best = min(sizes, key=sizes.get)
    peer = 8 * sizes[best] / len(symbols)
    show("PPMd at its best order, bits a character", peer)
    show("context model, bits a character", entropy(text).summary["bits_per_symbol"], "<=", peer)
    theirs = seconds(lambda: pyppmd.compress(symbols, max_order=best, mem_size=1 << 28))
    show("time, as a multiple of PPMd's", seconds(lambda: entropy(text)) / theirs)


def estimate(length, method):
    pieces = (generated_text(length // 40, seed) for seed in range(10))
    source = "".join(piece[: length // 10] for piece in pieces)
    assert len(source) == length
    entropy(textropy.Text.from_string(source), method=method)


def at_scale(method):
    small, _ = alone(estimate, LARGE // 5, method)
    large, gigabytes = alone(estimate, LARGE, method)
    show(f"{method}: time for five times the text", large / small, "<=", 7)
    show(f"{method}: gigabytes for 50 million characters", gigabytes, "<=", 3)


if __name__ == "__main__":
    against_ppmd()
    for name in ("context", "match-lengths", "blocks"):
        at_scale(name)
