"""Eight round cards on a cloth. Behind them are the task, its piles, and the players with their winnings."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, sentences
from stolek.games.cards._shared.layout import CROSS, TICK, cards_counted, counter, in_row, pile
from stolek.games.cards._shared.telling import standings
from stolek.games.cards.geomemorix import art, castle, playroom, rules
from stolek.games.cards.geomemorix.deck import is_white, symbols_of
from stolek.games.cards.geomemorix.rules import DRAW, RETRY, Geomemorix, View
from stolek.scene import cast
from stolek.scene.cast import Pose
from stolek.scene.model import Beat, Board, Burst, Emote, Gesture, Node, Put, Scene, Take
from stolek.scene.painter import Painter
from stolek.scene.players import Player, stand_ins
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import NOTHING, Point, Svg, group, use
from stolek.scene.things import CARD_AREA, cheer

IN_A_ROW = 4
TASK = "task"
TASK_SIZE = 1.64
#: The far edge of the table.
EDGE = 132
#: How long the last card of an attempt stays face up, for everyone to learn it.
LOOK_MS = 2000


class GeomemorixPainter(Painter[Geomemorix, View]):
    example = (
        "* red-circle+blue-square green-square+red-star blue-circle+yellow-triangle green-triangle+blue-star"
        " yellow-circle+green-star green-circle+red-square yellow-square+blue-triangle"
        " red-triangle+yellow-star",
        "0 draw",
        "* star+star+star",
        "0 flip 1",
        "0 flip 4",
    )
    is_same_for_all = True
    extents = ((720, 830), (1180, 940))

    def cover(self) -> Svg:
        return playroom.lid(cast.figure(stand_ins(self.say, 2)[1], "cheer", 150, (86, 152)))

    def board(self) -> Board:
        cloth = self.layout((-14, 420, 748, 424), (8, 376, 1164, 572))
        trays = (
            group(playroom.card_tray(), at=self.spot(key), scale=self.pile_size) for key in (DRAW, RETRY)
        )
        things = group(
            playroom.table(EDGE),
            art.DEFINITIONS,
            playroom.cloth(*cloth),
            group(playroom.easel(), at=self.spot(TASK), scale=TASK_SIZE),
            *trays,
            playroom.near_things(self.width, self.height),
        )
        return Board(self.width, self.height, things, playroom.TABLE, material="card")

    def scene(self, view: View) -> Scene:
        seats = range(len(self.players))
        nodes = [self.sitter(seat) for seat in seats]
        nodes += [self.edge]
        nodes += [self.won(view, seat) for seat in seats]
        nodes += [self.round_card(place, card) for place, card in enumerate(view.rounds)]
        nodes += [self.pile(view), self.discards(view)]
        if self.winners and not view.table.task:
            nodes.append(Node("portrait", self.spot(TASK), castle.portrait(self.champions), scale=TASK_SIZE))
        if view.table.task:
            nodes.append(self.task(view.table.task))
        gestures = [
            Gesture(seat, [move], [move.replace(" ", "-")])
            for seat, moves in self.stage.moves.items()
            for move in moves
        ]
        return Scene(nodes, gestures)

    @lasting
    def edge(self) -> Node:
        return Node("table-edge", (0, 0), playroom.table_edge(EDGE, self.sides))

    def spot(self, key: str) -> Point:
        if key == TASK:
            return self.width / 2, self.layout(216, 178)
        return self.width / 2 + self.layout(240, 232) * (-1 if key == DRAW else 1), self.layout(306, 252)

    @property
    def pile_size(self) -> float:
        return self.layout(0.98, 1.04)

    @property
    def sides(self) -> list[Point]:
        """From where to where the players sit, left and right of the task."""
        room = self.layout(236, 280)
        return [(0, room), (self.width - room, self.width)]

    def seat_at(self, seat: int) -> Point:
        left = (len(self.players) + 1) // 2
        side, number, count = (0, seat, left) if seat < left else (1, seat - left, len(self.players) - left)
        return in_row(number, count, (sum(self.sides[side]) / 2, EDGE + 28), self.layout(116, 138))

    def figure(self, seat: int, pose: Pose) -> Svg:
        return cast.figure(self.players[seat], pose, self.layout(158, 160))

    @reused
    def sitter(self, seat: int) -> Node:
        return Node(f"player-{seat}", self.seat_at(seat), self.figure(seat, self.pose(seat)))

    @property
    def champions(self) -> list[Player]:
        return [self.players[seat] for seat in self.winners]

    def won_at(self, seat: int) -> Point:
        return self.seat_at(seat)[0], EDGE + self.layout(46, 78)

    def won(self, view: View, seat: int) -> Node:
        look = playroom.winnings(view.table.won[seat], self.players[seat].colour.main)
        return Node(f"won-{seat}", self.won_at(seat), look, scale=self.layout(1, 1.2), material="felt")

    def round_at(self, place: int) -> Point:
        row, column = divmod(place, IN_A_ROW)
        centre = self.layout((360, 536 + row * 188), (590, 526 + row * 270))
        return in_row(column, IN_A_ROW, centre, self.layout(179, 280))

    @reused
    def round_card(self, place: int, card: str | None) -> Node:
        shows = [art.NAMES[name] for name in symbols_of(card)] if card else _("face down")
        label = self.say(_("Round card {number}: {shows}", number=place + 1, shows=shows))
        area, size = (2 * art.RADIUS + 6, 2 * art.RADIUS + 6, art.RADIUS + 3), self.layout(1, 1.52)
        return Node(
            f"flip-{place}",
            self.round_at(place),
            art.round_card(card),
            label,
            area,
            scale=size,
            material="felt",
        )

    def pile(self, view: View) -> Node:
        left = len(view.table.pile)
        label = self.say(_("New tasks: {cards}", cards=cards_counted(left)))
        look = (
            group(pile(use("back"), left, numbered=False), counter(left, (34, 60), 25)) if left else NOTHING
        )
        return Node(DRAW, self.spot(DRAW), look, label, CARD_AREA, scale=self.pile_size)

    def discards(self, view: View) -> Node:
        failed = view.table.discards
        if not failed:
            return Node(RETRY, self.spot(RETRY), scale=self.pile_size)
        label = self.say(_("To try again: {task}", task=art.task_name(failed[-1])))
        look = pile(art.task_card(failed[-1]), len(failed), numbered=False)
        return Node(RETRY, self.spot(RETRY), look, label, CARD_AREA, scale=self.pile_size)

    @reused
    def task(self, task: str) -> Node:
        label = self.say(_("The task: {task}", task=art.task_name(task)))
        return Node(TASK, self.spot(TASK), art.task_card(task), label, scale=TASK_SIZE)

    def beats(self, event: Event, before: View, after: View) -> Iterable[Beat]:
        match event:
            case rules.Shuffled():
                places = range(len(after.rounds))
                dealt = [Put(self.round_card(place, None), origin=self.spot(TASK)) for place in places]
                yield self.beat(700, _("The round cards are shuffled and laid face down."), *dealt)
            case rules.TaskSet(seat, task, retry):
                named = {"name": self.name(seat), "task": art.task_name(task)}
                told = (
                    _("{name} tries again: {task}.", **named)
                    if retry
                    else _("{name} has a task: {task}.", **named)
                )
                arriving = Put(self.task(task), origin=self.spot(RETRY if retry else DRAW))
                yield self.beat(600, told, Put(self.pile(after)), Put(self.discards(after)), arriving)
            case rules.Flipped(_, place, card, hit):
                # The symbols are only an aside, because narration is told again after a reload.
                shown = self.round_card(place, card)
                yield Beat(500, motions=[Put(shown, "flip")], aside=shown.label)
                x, y = self.round_at(place)
                mark = Burst((x + 62, y - 50), TICK if hit else CROSS)
                yield self.beat(
                    500 if after.table.flipped else LOOK_MS, _("A hit!") if hit else _("A miss."), mark
                )
            case rules.Attempted():
                yield self.end_of_attempt(event, before, after)

    def end_of_attempt(self, attempt: rules.Attempted, before: View, after: View) -> Beat:
        name, player = self.name(attempt.seat), f"player-{attempt.seat}"
        back = [Put(self.round_card(place, None), "flip") for place in attempt.places]
        if attempt.success:
            told = _("{name} wins the task.", name=name)
            if not attempt.goes_again and after.table.pile:
                told = _("{name} wins the task, and that is enough for one turn.", name=name)
            glad, at = Emote(player, self.figure(attempt.seat, "cheer")), self.won_at(attempt.seat)
            return self.beat(700, told, *back, Take(TASK, at), glad, cheer("+1", self.spot(TASK)))
        sad = Emote(player, self.figure(attempt.seat, "droop"), "sink")
        if self.game.is_last_try(before.table):
            told = _("{name} misses. This task has failed twice, and leaves the game.", name=name)
            return self.beat(700, told, *back, sad, Take(TASK))
        return self.beat(700, _("{name} misses.", name=name), *back, sad, Take(TASK, self.spot(RETRY)))

    def finale(self, view: View) -> Iterable[Beat]:
        foot, size = self.layout(((360, 812), 1.36), ((590, 916), 1.6))
        others = [seat for seat in range(len(self.players)) if seat not in self.winners]
        discs = [f"flip-{place}" for place in range(len(view.rounds))]
        clapping = (Emote(node.key, node.look, "sway") for node in map(self.sitter, others))
        cleared = [*discs, *(f"player-{seat}" for seat in self.winners)]
        return castle.building(self.champions, foot, size, cleared, clapping)

    def prompt(self, view: View, seat: int) -> Text:
        table = view.table
        if table.stage == "choosing":
            return _("Take a new task, or the failed one.") if table.discards else _("Turn up a task.")
        if table.flipped:
            left = "+".join(symbols_of(table.task)[len(table.flipped) :])
            return _("Still to find: {task}.", task=art.task_name(left))
        return _("Find: {task}.", task=art.task_name(table.task))

    def lesson(self, view: View, seat: int) -> Text:
        table = view.table
        if table.stage == "flipping" and is_white(table.task):
            return _(
                "White symbols mean any colour. Flip one round card for each, "
                "and every one must show that shape."
            )
        if table.stage == "flipping":
            return _(
                "Flip a round card with one of these two symbols, in the same colour. Remember what you see!"
            )
        if table.won_this_turn:
            return _("The task is yours, so you go again.")
        if table.discards and any(table.won):
            return _("Do you know where the failed task's symbols are? You may try it instead of a new one.")
        return _(
            "Win the most tasks by remembering what the round cards hide. Tap the pile to turn up a task."
        )

    def explain(self, view: View, seat: int, taps: Sequence[str]) -> Text | None:
        return self.refusal(view, seat, taps[-1].replace("-", " ")) if taps else None

    def why_over(self, view: View) -> Text:
        return sentences(_("The last new task has been tried."), self.why_ahead(view))

    def why_ahead(self, view: View) -> Text:
        return standings(_("Tasks won"), self.names, view.table.won)

    def caption(self, view: View, seat: int, score: float) -> Text:
        return cards_counted(score)
