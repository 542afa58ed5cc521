"""Word networks as GraphML, for Gephi, Cytoscape and their like."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from xml.sax.saxutils import escape

from textropy.analyses.network.nodes import Network
from textropy.errors import TooManyError

MOST_EDGES = 5_000_000
ATTRIBUTES = {
    **{"label": "string", "text": "string", "information": "double"},
    **dict.fromkeys(("degree", "count", "length", "component"), "long"),
}
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def graphml(networks: Mapping[str, Network]) -> bytes:
    """One graph, in which each text's words are nodes of their own."""
    edges = sum(network.graph.edge_count for network in networks.values())
    if edges > MOST_EDGES:
        raise TooManyError(
            f"The network has {edges:,} edges, and GraphML is written for at most "
            f"{MOST_EDGES:,}. Take fewer words with --max-words."
        )
    return "\n".join(_lines(networks)).encode()


def _lines(networks: Mapping[str, Network]) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    for key, kind in ATTRIBUTES.items():
        yield f'<key id="{key}" for="node" attr.name="{key}" attr.type="{kind}"/>'
    yield '<graph edgedefault="undirected">'
    first = 0
    for name, network in networks.items():
        words = network.words.rename(columns={"word": "label"}).assign(text=name)
        for node, row in enumerate(words.to_dict("records"), first):
            fields = (f'<data key="{key}">{_text(value)}</data>' for key, value in row.items())
            yield f'<node id="n{node}">{"".join(fields)}</node>'
        for source, target in zip(*(network.graph.edges().T + first).tolist(), strict=True):
            yield f'<edge source="n{source}" target="n{target}"/>'
        first += len(words)
    yield "</graph></graphml>\n"


def _text(value: object) -> str:
    return escape(NOT_XML.sub("\ufffd", str(value)), {"\r": "&#13;"})
