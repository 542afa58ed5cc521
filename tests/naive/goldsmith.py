"""Goldsmith's description length, term by term."""

from collections import Counter, defaultdict
from math import log2


def description_length(words, stem_of, shared_out):
    letter = log2(max(len(set("".join(words))), 2))
    total = len(stem_of)
    suffixes_of = defaultdict(list)
    for word, stem in stem_of.items():
        suffixes_of[stem].append(word[len(stem) :])
    uses = Counter(suffix for suffixes in suffixes_of.values() for suffix in suffixes)
    simple = {t: len(fs) for t, fs in suffixes_of.items() if stem_of.get(t, t) == t}
    stems_in = defaultdict(list)
    for stem, suffixes in suffixes_of.items():
        signature = tuple(sorted(suffixes))
        for part in shared_out.get(signature, [signature]):
            stems_in[part].append(stem)

    def listed(counts):
        return log2(len(counts)) + sum(letter * len(m) + log2(total / n) for m, n in counts.items())

    def word_pointer(stem):
        signature = tuple(sorted(suffixes_of[stem]))
        stems = len(stems_in.get(signature, [stem]))
        size = stems * len(signature)
        return log2(total / size) + log2(size / len(signature)) + log2(size / stems)

    signatures = log2(len(stems_in))
    for signature, stems in stems_in.items():
        size = len(signature) * len(stems)
        signatures += log2(total / size) + log2(len(stems)) + log2(len(signature))
        signatures += sum(log2(size / len(stems)) for _ in signature)
        for stem in stems:
            if stem in simple:
                signatures += log2(total / sum(simple.values())) + log2(total / simple[stem])
            else:
                signatures += log2(total / (total - sum(simple.values())))
                signatures += word_pointer(stem_of[stem])
    return listed(uses), listed(simple), signatures, sum(word_pointer(stem_of[w]) for w in words)
