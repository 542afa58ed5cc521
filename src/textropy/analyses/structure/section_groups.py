"""`sections`: chapters, pages or windows, grouped by their keywords."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from textropy.analyses.keywords import ranking as rankings
from textropy.analyses.structure import charts
from textropy.analyses.structure.clustering import (
    ClusterCount,
    Clustering,
    MethodOrCut,
    Seed,
    merges_of,
)
from textropy.analyses.structure.keyword_groups import FEWEST_PARTS, doubts, ranking_of
from textropy.analyses.structure.labels import Labels, labels_of
from textropy.analyses.structure.profiles import KeywordCount, Profile, unit
from textropy.analyses.structure.section_profiles import Profiles
from textropy.analysis import analysis
from textropy.errors import InputError, TooShortError
from textropy.lazy import pd
from textropy.numerics.arrays import run_bounds
from textropy.numerics.trees import from_linkage
from textropy.options import InputFile, Positive
from textropy.progress import track
from textropy.render.wording import counted, listed
from textropy.result import Result
from textropy.text import Text

CONTROLS = 10
MOST_LEAVES, MOST_LEAVES_UNASKED = 600, 60


@analysis
def sections(
    text: Text,
    *,
    clusters: ClusterCount | None = None,
    method: MethodOrCut = "kmeans",
    window: Positive | None = None,
    keywords: KeywordCount = 500,
    ranking: rankings.Method = "information",
    profile: Profile = "roots",
    label: str | None = None,
    label_pattern: str | None = None,
    label_table: InputFile | None = None,
    seed: Seed = 0,
) -> Result:
    """Group a text's chapters, pages or equal windows by the keywords that they use.

    Sections in one cluster use the same keywords. Any sections can be put in groups, so look for
    long runs of one cluster in the chart: only the method "contiguous" knows their order. The
    silhouette nears 1 when clusters are sharply apart, and the stability is 1 when other random
    starts find the same clusters.

    A section's profile is its counts of the keywords, and profiles are compared by cosine distance.
    "contiguous" is the exact least-squares cut into stretches (Fisher 1958). Unless it is given,
    the number of clusters is the least, from 2 to 10, whose silhouette (Rousseeuw 1987) is within a
    standard error of the best. Stability is the mean adjusted Rand index (Hubert and Arabie 1985)
    against four other seeds. Accuracy pairs clusters with labels one to one, as well as can be.

    Args:
        clusters: How many groups to find. By default the number is chosen.
        method: k-means, a Gaussian mixture, average or single linkage, or contiguous stretches.
        window: Group equal windows of about this many words. By default the text's own sections
            are grouped, or if it has none, windows of the most informative length.
        keywords: How many keywords make a profile.
        ranking: How the keywords are chosen: a method of the command keywords.
        profile: "roots" takes square roots of shares and keeps their ten principal components;
            "counts" takes the counts as they are.
        label: Compare the clusters with this field of the sections, or this column of the label
            table, and draw the tree of its values.
        label_pattern: Label each section with what this regular expression finds in its name.
        label_table: A table of labels, with the columns section and label.
        seed: The seed of the random starts, the random words and the shuffles.
    """
    ranked = ranking_of(text)
    words, best = ranked.words, ranked.best(ranking, keywords)
    if window and window > len(words) // 2:
        raise InputError(
            f"{text.name} has {len(words):,} words, too few for two windows of {window:,}. "
            f"Give --window {len(words) // 2:,} or less."
        )
    parts = text.divided(window and len(words) // window, max(ranked.cut.parts, FEWEST_PARTS))
    known = labels_of(text, parts, label, label_pattern, label_table)
    profiles = Profiles(words, parts, best, profile)
    if len(profiles.used) < 2:
        raise TooShortError(
            f"Fewer than two sections of {text.name} hold a keyword. Use a longer text, more "
            "--keywords, or a --window."
        )
    noun = "section" if parts.kind == "section" else "window"
    clustering = Clustering(profiles.points, noun, method, clusters, seed)
    result = described(profiles, clustering, known)
    if clustering.grouping.count > 1:
        result = replace(result, findings=[*result.findings, *doubts(ranked)])
    return compared(result, profiles, clustering, known) if known else result


def described(profiles: Profiles, clustering: Clustering, known: Labels | None) -> Result:
    parts, noun, count = profiles.parts, clustering.noun, clustering.grouping.count
    groups, sizes, names = (
        profiles.groups(clustering),
        np.diff(parts.bounds),
        np.array(parts.names, object),
    )
    table = pd.DataFrame({"section": names, "cluster": pd.array(groups, "Int64"), "words": sizes})
    table["cluster"] = table.cluster.mask(groups == 0)
    if known:
        table["label"] = known.column
    table = table.join(pd.DataFrame(clustering.grouping.membership_columns, index=profiles.used))
    numbers, lengths = range(1, count + 1), np.bincount(groups, sizes)[1:].astype(int)
    typical = list(map(profiles.typical_words, profiles.pooled(groups, numbers), lengths))
    overview = {
        "cluster": numbers,
        "sections": np.bincount(groups)[1:],
        "words": lengths,
        "typical_words": typical,
    }
    runs = run_bounds(np.diff(groups) != 0)
    firsts, lasts = runs[:-1], runs[1:] - 1
    stretches = {"first": names[firsts], "last": names[lasts], "sections": np.diff(runs)}
    whole = f"Its {counted(len(parts), noun)}"
    if count == 1 and not clustering.clusters:
        headline = f"{whole} are too few or too alike to be divided into groups."
    elif clustering.method == "contiguous" and count > 1:
        cuts = listed(f"“{name}”" for name in names[firsts[1:]])
        headline = f"{whole} are best cut into {count} stretches, before {cuts}."
    else:
        headline = (
            f"{whole} fall into {counted(count, 'group')}, which lie along the text in "
            f"{counted(len(firsts), 'stretch', 'stretches')}."
        )
    drawn = {"positions": charts.groups_along(table, parts.bounds, typical, noun)}
    is_linkage = clustering.method in ("average", "single")
    if len(profiles.used) <= (MOST_LEAVES if is_linkage else MOST_LEAVES_UNASKED):
        drawn["tree"] = charts.section_tree(clustering, names[profiles.used])
    notes = clustering.notes
    if len(empty := np.delete(names, profiles.used)):
        fate = "cluster" if clustering.method != "contiguous" else "say in the cut"
        notes.append(f"With no keyword, and so no {fate}: {listed(empty, 6)}.")
    return Result(
        findings=[headline, *clustering.findings],
        summary={"sections": len(parts), "keywords": len(profiles.types), **clustering.summary},
        tables={
            "sections": table,
            "clusters": pd.DataFrame(overview),
            "stretches": pd.DataFrame({"cluster": table.cluster.array[firsts], **stretches}),
        },
        charts=drawn,
        notes=notes,
        settings={
            "clusters": clustering.count,
            "keywords": len(profiles.types),
            "window": len(profiles.words) // len(parts) if noun == "window" else None,
        },
    )


def compared(result: Result, profiles: Profiles, clustering: Clustering, known: Labels) -> Result:
    """The result with its agreement with the labels, and their tree."""
    rng = np.random.default_rng(clustering.seed)
    controls = [profiles.control(clustering, rng) for _ in track(range(CONTROLS), "Random words")]
    agreement = known.agreement(profiles.groups(clustering), controls, clustering.seed)
    found, control, chance = agreement.accuracy
    labelled = int((known.codes >= 0).sum())
    pooled = profiles.pooled(known.codes, range(len(known.names)))
    points = unit(np.sqrt(pooled) if profiles.profile == "roots" else pooled)
    tree = from_linkage(merges_of(points, clustering.method))
    counts = result.table.groupby(["label", "cluster"], sort=False, dropna=False).size()
    crossing = counts.reset_index(name="sections").dropna(subset="label")
    sentence = (
        f"The groups match the labels of {found:.0%} of the {labelled:,} labelled "
        f"{clustering.noun}s, against {control:.0%} with random words in place of keywords and "
        f"{chance:.0%} by chance."
    )
    return replace(
        result,
        findings=[result.findings[0], sentence, *result.findings[1:]],
        summary={
            **result.summary,
            **{"accuracy": found, "control_accuracy": control, "chance_accuracy": chance},
            "adjusted_rand": agreement.adjusted_rand[0],
        },
        tables={
            **result.tables,
            "agreement": agreement,
            "labels": crossing.sort_values(["label", "cluster"], ignore_index=True),
        },
        charts={**result.charts, "labels": charts.label_tree(tree, known.names)},
        exports={".nwk": lambda: tree.newick(known.names).encode(errors="replace")},
        notes=[*result.notes, *known.notes],
    )
