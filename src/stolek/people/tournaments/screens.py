"""Which device each player sits at for a round, where some share one."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from stolek.people.tournaments.matching import cheapest_matching

#: The ids of the devices for a board's two seats. None is for a player who has none.
Devices: TypeAlias = tuple[str | None, str | None]


def sitting_together(own: Sequence[Devices]) -> list[Devices]:
    """By board. One whose device is needed at another board joins their rival, so that no game has to wait.

    If devices are too few even so, or a player has none, that board keeps its own.
    """
    playable = {board: set(filter(None, pair)) for board, pair in enumerate(own) if None not in pair}
    wanted = Counter(device for devices in playable.values() for device in devices)
    # A board's name must differ from every device's. Those that two share go first.
    choices = {
        (f" {board}", each): -wanted[each] for board, devices in playable.items() for each in sorted(devices)
    }
    given = {device: int(board) for board, device in cheapest_matching(choices)}
    hosts = {board: device for device, board in given.items()}
    seated = list(own)
    for board, host in sorted(hosts.items()):
        first, second = (
            each if given.setdefault(each or "", board) == board else host for each in own[board]
        )
        seated[board] = first, second
    return seated
