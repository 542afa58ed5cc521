"""`themes`: keywords grouped by where they occur."""

from __future__ import annotations

import numpy as np

from textropy.analyses.keywords import ranking as rankings
from textropy.analyses.structure import charts
from textropy.analyses.structure.clustering import ClusterCount, Clustering, Method, Seed
from textropy.analyses.structure.profiles import KeywordCount, Profile, counts_in, points_of
from textropy.analysis import analysis
from textropy.errors import TooShortError
from textropy.lazy import pd
from textropy.numerics.arrays import Ints, best_first
from textropy.render.wording import counted, quoted
from textropy.result import Result
from textropy.text import Text
from textropy.text.division import Division

FEWEST_PARTS = 8
NAMING_WORDS = 3
CANDIDATES_PER_KEYWORD = 4


@analysis
def themes(
    text: Text,
    *,
    clusters: ClusterCount | None = None,
    method: Method = "average",
    keywords: KeywordCount = 60,
    ranking: rankings.Method = "auto",
    profile: Profile = "roots",
    seed: Seed = 0,
) -> Result:
    """Group a text's keywords into themes, by where they occur.

    The words of a theme rise and fall together. The silhouette nears 1 when themes are sharply
    apart. Any words can be put in groups, so trust a theme whose strip has clear dark and light
    stretches.

    A keyword's profile is its counts over equal parts, at the scale where words tell most about
    their part (Montemurro and Zanette 2010). Profiles are compared by cosine distance. Unless it
    is given, the number of themes is the least, from 2 to 10, whose silhouette (Rousseeuw 1987) is
    within a standard error of the best. For k-means and mixtures, stability is the mean adjusted
    Rand index (Hubert and Arabie 1985) against four other seeds; linkage uses no random start.

    Args:
        clusters: How many themes to find. By default the number is chosen.
        method: k-means, a Gaussian mixture, or average or single linkage.
        keywords: How many keywords to group.
        ranking: How the keywords are chosen: a method of the command keywords. Here "auto" chooses
            among the most informative words only.
        profile: "roots" takes square roots of shares and keeps their ten principal components;
            "counts" takes the counts as they are.
        seed: The seed of the random starts.
    """
    ranked = ranking_of(text)
    words, best = ranked.words, theme_words(ranked, ranking, keywords)
    if len(best) < 2:
        raise TooShortError(f"{text.name} has too few keywords to group. Use a longer text.")
    parts = Division.equal(len(words), max(ranked.cut.parts, FEWEST_PARTS))
    points = points_of(counts_in(words, parts.bounds, best).T.tocsr(), profile)
    clustering = Clustering(points, "keyword", method, clusters, seed)
    grouping, spelt = clustering.grouping, words.vocabulary[best]
    numbers = range(1, grouping.count + 1)
    members = [best[grouping.groups == theme] for theme in numbers]
    names = [
        f"{theme}: {', '.join(words.vocabulary[types[:NAMING_WORDS]])}"
        for theme, types in zip(numbers, members, strict=True)
    ]
    overview = {
        "theme": numbers,
        "keywords": list(map(len, members)),
        "count": [words.counts[types].sum() for types in members],
        "words": [", ".join(words.vocabulary[types]) for types in members],
    }
    each = {"word": spelt, "theme": grouping.groups, "count": words.counts[best]}
    leaders = quoted(words.vocabulary[types[0]] for types in members)
    return Result(
        findings=[
            f"Its {len(best):,} leading keywords fall into {counted(grouping.count, 'theme')}, "
            f"led by {leaders}.",
            *doubts(ranked),
            *clustering.findings,
        ],
        summary={"keywords": len(best), "parts": len(parts), **clustering.summary},
        tables={
            "themes": pd.DataFrame(overview),
            "keywords": pd.DataFrame(each | grouping.membership_columns),
        },
        charts={
            "positions": charts.theme_strips(words, members, names, text.unit("words")),
            "tree": charts.keyword_tree(clustering, spelt, np.array(names)[grouping.groups - 1]),
        },
        exports={".nwk": lambda: clustering.tree().newick(list(spelt)).encode(errors="replace")},
        notes=clustering.notes,
        settings={"clusters": clustering.count, "keywords": len(best)},
    )


def ranking_of(text: Text) -> rankings.Ranking:
    ranked = rankings.Ranking(text)
    if ranked.words.counts.max() < 2:
        raise TooShortError(f"No word of {text.name} recurs, so it has no keywords. Use more text.")
    text.limit_types("grouping")
    return ranked


def doubts(ranked: rankings.Ranking) -> list[str]:
    """Clustering finds groups even in a shuffled text."""
    if ranked.cut.is_ordered:
        return []
    return [
        "The text shows little more order than its words shuffled, so the groups may be chance."
    ]


def theme_words(ranked: rankings.Ranking, ranking: rankings.Method, count: int) -> Ints:
    """A word can look like a content word and yet say nothing of where it stands."""
    if ranking != "auto":
        return ranked.best(ranking, count)
    candidates = ranked.best("information", CANDIDATES_PER_KEYWORD * count)
    return candidates[best_first(ranked.scores("auto")[candidates].astype(np.float32))[:count]]
