"""Most nodes of a scene are as they were in the last frame. Those are sent as their keys alone."""

from msgspec.structs import replace

from stolek.scene.model import Node
from stolek.table.protocol import Frame, Reply


class Abridger:
    """For one link. `web/static/table/abridging.js` puts the nodes back."""

    def __init__(self) -> None:
        self._sent: dict[str, Node] = {}

    def __call__(self, message: Reply) -> Reply:
        if not isinstance(message, Frame):
            return message
        nodes, sent = message.scene.nodes, self._sent
        self._sent = {node.key: node for node in nodes}
        news = [node.key if sent.get(node.key) == node else node for node in nodes]
        return replace(message, scene=replace(message.scene, nodes=news))
