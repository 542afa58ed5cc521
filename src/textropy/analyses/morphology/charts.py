from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c
from textropy.text.division import distinct_names

MOST_BARS = 15
SHARE = c.number("share", "share of the different words", axis={"format": "%"})


def marked(table: pd.DataFrame) -> pd.DataFrame:
    labels = ("-" + table.affix).where(table.kind == "suffix", table.affix + "-")
    return table.assign(affix=labels)


@c.chart
def signatures(table: pd.DataFrame) -> c.Spec:
    """Each bar is a set of endings, with the number of stems that take just those. NULL is the
    bare stem."""
    bars = c.bars(table.head(MOST_BARS), "signature", c.number("stems", "stems"))
    return {"title": "Signatures", **bars}


@c.chart
def affixes(table: pd.DataFrame) -> c.Spec:
    """How much of the vocabulary has each affix. Single letters that end words but hardly ever
    make one from another are left out."""
    bars = c.bars(marked(table.head(MOST_BARS)), "affix", SHARE, color=c.category("kind"))
    return {"title": "Affixes", **bars}


@c.chart
def compared(table: pd.DataFrame, first: str, second: str) -> c.Spec:
    """The commonest affixes, side by side. Each text was analysed by itself."""
    names = dict(zip(["share_first", "share_second"], distinct_names([first, second]), strict=True))
    long = marked(table.head(20)).melt(["affix", "kind"], var_name="text", value_name="share")
    long["text"] = long.text.map(names)
    bars = c.bars(long, "affix", SHARE, color=c.category("text"), yOffset=c.category("text"))
    return {"title": "Affixes in both texts", **bars, "height": 11 * max(len(long), 4)}
