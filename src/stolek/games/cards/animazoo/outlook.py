"""Each seat's chance as one of them sees it: its turn is searched, and a fitted network judges the rest."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from random import Random

from stolek.bots.appraisal import shares_of
from stolek.bots.brain import Seen
from stolek.bots.network import Features, Network
from stolek.core.game import with_item
from stolek.games.cards._shared.decks import Cards
from stolek.games.cards.animazoo.deck import DIETS, FOOD
from stolek.games.cards.animazoo.features import Larder, features
from stolek.games.cards.animazoo.rules import PASS, Animazoo, State, View, imagined, watched_food

#: Once the last animals are out, the game is played to its end with so many guesses at the others' food.
GUESSES = 48
NETWORK = Network(__file__)


class Outlook:
    def __init__(self, game: Animazoo, seen: Seen[View]) -> None:
        self._game, self._seen, self._seat = game, seen, seen.seat
        self._watched = watched_food(seen.events, game.players)
        #: The others' hands in it are a guess, which nothing but their sizes is read from.
        self.state = imagined(seen.view, seen.seat, self._watched, Random(0))
        self._known: dict[Hashable, Sequence[float]] = {}

    def shares(self, state: State) -> Sequence[float]:
        table = state.table
        market, discards = tuple(sorted(map(str, table.market))), tuple(sorted(table.discards))
        key = (state.hands[self._seat], market, discards, table.zone, table.stage, table.turn, table.taken)
        if key not in self._known:
            self._known[key] = self._shares(state)
        return self._known[key]

    def features(self, state: State) -> Features:
        sizes = self._game.first_hands if state.table.stage == "dealing" else map(len, state.hands)
        larders = [
            Larder(food, size - len(food)) for food, size in zip(self._held(state), sizes, strict=True)
        ]
        return features(
            state.table, larders, {food: round(odds, 1) for food, odds in self._odds(state).items()}
        )

    def _shares(self, state: State) -> Sequence[float]:
        game, table, seat = self._game, state.table, self._seat
        if ranks := game.ranks(state):
            return shares_of(ranks)
        if table.stage == "drawing":
            odds = self._odds(state).items()
            return mean((chance, self.shares(game.happen(state, food)[0])) for food, chance in odds if chance)
        if game.to_move(state) == (seat,):
            afters = (
                self.shares(game.play(state, seat, move)[0])
                for move in game.moves(game.view(state, seat), seat)
            )
            return max(afters, key=lambda shares: shares[seat])
        if len(table.wild) == 1 and None in table.zone:
            return self.shares(game.happen(state, table.wild[0])[0])
        if table.wild:
            return NETWORK.shares(self.features(state))
        return mean(
            (
                times / GUESSES,
                played_out(game, state._replace(hands=with_item(hands, seat, state.hands[seat]))),
            )
            for hands, times in self._guesses.items()
        )

    def _held(self, state: State) -> Sequence[Cards]:
        return with_item(tuple(self._watched), self._seat, state.hands[self._seat])

    def _odds(self, state: State) -> dict[str, float]:
        """That an unseen card is each food."""
        shown = sum(self._held(state), state.table.discards + state.table.market)
        unseen = {food: FOOD.count(food) - shown.count(food) for food in DIETS}
        total = sum(unseen.values()) or 1
        return {food: cards / total for food, cards in unseen.items()}

    @cached_property
    def _guesses(self) -> Counter[tuple[Cards, ...]]:
        rng = Random(0)
        return Counter(
            imagined(self._seen.view, self._seat, self._watched, rng).hands for _guess in range(GUESSES)
        )


def played_out(game: Animazoo, state: State) -> Sequence[float]:
    """With open hands, when no more food is taken. Whoever can catch an animal catches the best one."""
    if ranks := game.ranks(state):
        return shares_of(ranks)
    seat = state.table.turn
    moves = game.moves(game.view(state, seat), seat)[:-1] or [PASS]
    return max(
        (played_out(game, game.play(state, seat, move)[0]) for move in moves), key=lambda shares: shares[seat]
    )


def mean(weighted: Iterable[tuple[float, Sequence[float]]]) -> list[float]:
    parts = [[weight * share for share in shares] for weight, shares in weighted]
    return [min(1.0, sum(column)) for column in zip(*parts, strict=True)]
