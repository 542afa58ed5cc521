"""The word network by comparing all pairs. Words are sequences of letters."""

from itertools import combinations

import networkx as nx


def joined(one, other):
    short, long = sorted([one, other], key=len)
    if len(short) == len(long):
        return sum(a != b for a, b in zip(short, long, strict=True)) == 1
    return short in (long[1:], long[:-1])


def graph(words):
    network = nx.empty_graph(len(words))
    network.add_edges_from(
        (i, j) for i, j in combinations(network, 2) if joined(words[i], words[j])
    )
    return network
