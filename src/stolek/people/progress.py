"""What a person has learnt."""

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["lesson", "puzzle", "mistake"]


class Done(NamedTuple):
    game: str
    kind: Kind
    item: str


class Mistake(NamedTuple):
    """A move of one's own that a review has found, and that waits to be put right."""

    table_id: str
    step: int
    game: str

    @property
    def done(self) -> Done:
        return Done(self.game, "mistake", f"{self.table_id}.{self.step}")
