"""Charts of tags, and of how well they were found."""

from __future__ import annotations

from textropy.lazy import pd
from textropy.render import charts as c

LEVELS = 4


@c.chart
def shares(tags: pd.DataFrame) -> c.Spec:
    """How much of the text each part of speech takes up."""
    return c.bars(tags, "upos", c.number("share", "share of the tokens", axis={"format": "%"}))


@c.chart
def accuracies(tags: pd.DataFrame) -> c.Spec:
    """How often each part of speech was recognised, from the commonest to the rarest."""
    axis = c.number("accuracy", "tagged rightly", axis={"format": "%"}, scale={"domain": [0, 1]})
    return c.bars(tags, "upos", axis)


@c.chart
def mistakes(confusions: pd.DataFrame) -> c.Spec:
    """The commonest mistakes, each with the word that suffers it most."""
    top = confusions.head(15)
    labels = top.gold + " taken for " + top.tagged + " (" + top.example + ")"
    words = c.number("words", "words", axis={"tickMinStep": 1})
    return c.bars(top.assign(mistake=labels), "mistake", words)


@c.chart
def decisions(tree: pd.DataFrame) -> c.Spec:
    """The first questions of the decision tree, read from the left. A branch ends with the
    likeliest next tag, and with dots if more questions follow."""
    children = tree.groupby("parent").indices
    nodes, rows = tree.to_dict("records"), list[c.Spec]()

    def place(node: int, depth: int, line: int) -> int:
        """Lay a branch out from this line down, and give the next free line."""
        own = nodes[node]
        below = children.get(node, []) if depth < LEVELS else []
        likeliest = f"{own['tag']} {own['share']:.0%}" + (" …" if own["test"] else "")
        label = own["test"] if len(below) else likeliest
        row = {
            "label": f"{own['answer']}: {label}" if depth else label,
            "cases": own["cases"],
            "depth": depth,
            "line": line,
            "asks": len(below) > 0,
        }
        rows.append(row)
        free = line + 1
        for child in below:
            links.append((depth + 0.08, line + 0.45, depth + 0.08, free))
            links.append((depth + 0.08, free, depth + 0.95, free))
            free = place(child, depth + 1, free)
        return free

    links: list[tuple[float, float, float, float]] = []
    lines = place(0, 0, 0)
    x = c.number("depth", axis=None, scale={"domain": [0, LEVELS + 3]})
    y = c.number("line", axis=None, scale={"domain": [lines, -0.5], "nice": False})
    rules = pd.DataFrame(links, columns=["depth", "line", "to_depth", "to_line"])
    ends = {"x2": {"field": "to_depth"}, "y2": {"field": "to_line"}}
    colour = {"condition": {"test": "datum.asks", "value": c.INK}, "value": c.BLUE}
    words = {"type": "text", "align": "left"}
    return {
        "height": c.rows_of(lines),
        "layer": [
            c.plot(rules, {"type": "rule", "color": c.GREY}, x=x, y=y, **ends),
            c.plot(pd.DataFrame(rows), words, x=x, y=y, text={"field": "label"}, color=colour),
        ],
    }
