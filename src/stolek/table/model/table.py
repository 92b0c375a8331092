"""A live table at one instant."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from stolek.core.moment import Moment
from stolek.core.text import Text
from stolek.table.model.clock import Clock
from stolek.table.model.proposal import Proposal
from stolek.table.model.race import Race
from stolek.table.model.screen import Screen
from stolek.table.model.setup import Setup
from stolek.table.model.stored import Company
from stolek.table.model.timer import Deadline

QUICK_PACE = 0.45


class Table(Struct, frozen=True):
    company: Company
    now: Moment
    #: By id, the first to have connected first.
    screens: Mapping[int, Screen] = {}
    #: The game stands still until the others have answered it.
    proposal: Proposal | None = None
    #: Why the store is failing. Until it works again, no time runs, and nothing happens by itself.
    outage: Text | None = None
    race: Race | None = None
    deadline: Deadline | None = None
    clock: Clock | None = None
    #: When the screens will have played all the beats that they were sent.
    shown_at: float = 0
    #: After a failure, nothing happens by itself before this time.
    retry_at: float = 0
    #: When each seat may again make a move that needs a rest.
    rested_at: Mapping[int, float] = {}
    host_pace: float = 1
    #: Whether its host can have no other device.
    one_screen: bool = False

    @property
    def setup(self) -> Setup:
        return self.company.setup

    @property
    def phase(self) -> str:
        """Names the question that is being answered."""
        return f"{self.company.setup.rewinds}.{self.now.phase}"

    @property
    def pace(self) -> float:
        """Multiplies the length of animations and of bots' pauses, but not the rules' own timers."""
        return self.host_pace * (QUICK_PACE if self.company.setup.settings.quick else 1)

    @property
    def is_latest(self) -> bool:
        """Only an evening's latest table changes, and only it changes the evening."""
        return self.company.later_table is None

    @property
    def is_waiting(self) -> bool:
        setup = self.company.setup
        return bool(setup.unplayed and setup.waiting_seats(self.now))

    @property
    def is_halted(self) -> bool:
        return self.company.setup.is_halted or self.proposal is not None

    @property
    def running_deadline(self) -> Deadline | None:
        return self.deadline if self.deadline and self.deadline.stopped_at is None else None

    @property
    def present(self) -> set[str]:
        """The ids of the connected devices."""
        return {screen.device.id for screen in self.screens.values()}

    def has_reached(self, phase: str, earlier: Moment) -> bool:
        """Whether a screen at that phase has come as far as this moment, with nothing taken back since."""
        rewinds, _dot, count = phase.partition(".")
        return rewinds == str(self.setup.rewinds) and count in map(
            str, range(earlier.phase, self.now.count + 1)
        )

    def with_setup(self, setup: Setup) -> "Table":
        return replace(self, company=replace(self.company, setup=setup))

    def with_screen(self, screen: Screen) -> "Table":
        return replace(self, screens={**self.screens, screen.id: screen})

    def without_screens(self, *ids: int) -> "Table":
        return replace(self, screens={key: each for key, each in self.screens.items() if key not in ids})
