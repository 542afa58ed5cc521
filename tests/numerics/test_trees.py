from io import StringIO

import dendropy
import numpy as np
import pytest
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import pdist, squareform

from textropy.numerics.trees import consensus, joined, neighbour_joining
from textropy.render.trees import figure, outline

NAMES = [f"t{i}" for i in range(12)]


def cloud(seed, noise=0.0, leaves=12):
    points = np.random.default_rng(seed if not noise else 0).normal(size=(leaves, 30))
    return squareform(pdist(points + noise * np.random.default_rng(seed).normal(size=points.shape)))


def parsed(tree, names=NAMES, **options):
    return dendropy.Tree.get(data=tree.newick(names), schema="newick", **options)


def paths(peer, names=NAMES):
    matrix, taxa = peer.phylogenetic_distance_matrix(), peer.taxon_namespace
    leaves = [taxa.get_taxon(name) for name in names]
    return np.array([[matrix(a, b) for b in leaves] for a in leaves])


@pytest.mark.parametrize("seed", range(10))
def test_neighbour_joining_and_its_root_match_dendropy(seed):
    rows = [["", *NAMES], *([n, *map(str, r)] for n, r in zip(NAMES, cloud(seed), strict=True))]
    table = StringIO("\n".join(map(",".join, rows)))
    expected = paths(dendropy.PhylogeneticDistanceMatrix.from_csv(table).nj_tree())
    tree = joined(cloud(seed), "neighbour")
    assert paths(parsed(tree)) == pytest.approx(expected)
    assert tree.depths.max() == pytest.approx(expected.max() / 2)
    assert set(tree.splits.values()) == set(neighbour_joining(cloud(seed)).splits.values())


@pytest.mark.parametrize("joining", ["average", "single", "ward"])
def test_linkage_keeps_scipys_heights(joining):
    expected = squareform(cophenet(linkage(squareform(cloud(1)), joining)))
    assert paths(parsed(joined(cloud(1), joining))) == pytest.approx(2 * expected)


@pytest.mark.parametrize("joining", ["neighbour", "average"])
def test_consensus_and_support_match_dendropy(joining):
    trees = [joined(cloud(seed, noise=0.3), joining) for seed in range(11)]
    rooting = "force-unrooted" if joining == "neighbour" else "force-rooted"
    shared = {"taxon_namespace": dendropy.TaxonNamespace(NAMES), "rooting": rooting}
    peers = dendropy.TreeList(
        [parsed(tree, **shared) for tree in trees], taxon_namespace=shared["taxon_namespace"]
    )
    agreed = consensus(trees)
    difference = dendropy.calculate.treecompare.symmetric_difference
    assert difference(parsed(agreed, **shared), peers.consensus(min_freq=0.5)) == 0
    shares = peers.split_distribution()
    assert len(agreed.splits) > 2
    for node, split in agreed.splits.items():
        assert agreed.support[node] == pytest.approx(shares[split])


@pytest.mark.parametrize("seed", range(6))
def test_a_tree_is_its_own_consensus(seed):
    distances = cloud(seed)
    distances[seed] += 4 * seed
    distances[:, seed] += 4 * seed
    np.fill_diagonal(distances, 0)
    tree = joined(distances, "neighbour")
    assert paths(parsed(consensus([tree]))) == pytest.approx(paths(parsed(tree)))


def test_newick_keeps_awkward_names():
    names = ["l'eau", "a_b (c), d:1;", "[x] 語"]
    peer = parsed(joined(cloud(0, leaves=3), "neighbour"), names)
    assert {taxon.label for taxon in peer.taxon_namespace} == set(names)


@pytest.mark.parametrize("joining", ["neighbour", "ward"])
@pytest.mark.parametrize("leaves", [2, 3, 6])
def test_identical_leaves_form_no_groups(joining, leaves):
    tree = joined(np.zeros((leaves, leaves)), joining)
    assert not tree.splits
    assert sorted(tree.leaf_order) == list(range(leaves))


def test_a_ladder_deeper_than_the_recursion_limit():
    places = np.arange(1200.0)[:, None] ** 2
    tree, names = joined(squareform(pdist(places)), "single"), list(map(str, range(1200)))
    assert tree.newick(names).count("(") == 1199
    assert len(outline(tree)) == len(figure(tree, names)["layer"][2]["data"]["values"]) == 1200


def test_outline():
    tree = joined(squareform(pdist([[0], [1], [5], [7], [20]])), "average")
    assert tree.leaf_order == [4, 0, 1, 2, 3]
    assert outline(tree) == ["┬───", "└┬┬─", "\xa0│└─", "\xa0└┬─", "\xa0\xa0└─"]
