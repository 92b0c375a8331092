"""Choosing pairs, so that nobody is in two."""

from collections.abc import Hashable, Mapping
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def cheapest_matching(costs: Mapping[tuple[Node, Node], int]) -> list[tuple[Node, Node]]:
    """As many of these pairs as can be, and of all such choices the cheapest. They keep their order."""
    import rustworkx

    graph: rustworkx.PyGraph[Node, int] = rustworkx.PyGraph()
    nodes = list(dict.fromkeys(node for pair in costs for node in pair))
    place = dict(zip(nodes, graph.add_nodes_from(nodes), strict=True))
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(place[one], place[other], ceiling - cost) for (one, other), cost in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    chosen = {(nodes[one], nodes[other]) for pair in found for one, other in (pair, pair[::-1])}
    return [pair for pair in costs if pair in chosen]
