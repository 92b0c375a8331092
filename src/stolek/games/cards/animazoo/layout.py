"""Animals waiting at the fence, the food stall, each keeper's enclosures, and a barrow of food."""

from collections.abc import Sequence

from stolek.core.text import _
from stolek.games.cards._shared.decks import Cards
from stolek.games.cards._shared.layout import cards_counted, counter, fan, in_row, pile
from stolek.games.cards.animazoo import art, grounds, names, opening
from stolek.games.cards.animazoo.bonuses import COLLECTIONS, MAJORITIES
from stolek.games.cards.animazoo.deck import ANIMALS
from stolek.games.cards.animazoo.rules import PASS, Animazoo, View
from stolek.scene import cast
from stolek.scene.cast import Pose
from stolek.scene.model import Board, Gesture, Node, Scene
from stolek.scene.painter import Painter
from stolek.scene.palette import GOLD
from stolek.scene.reuse import lasting, reused
from stolek.scene.svg import NOTHING, Point, Svg, ellipse, emoji, group, text, use
from stolek.scene.things import CARD_AREA, badge, plaque

#: The piles lie in the place before the first of their row.
PILE = -1
#: Where the main path begins.
LANE = 808


class ZooLayout(Painter[Animazoo, View]):
    def cover(self) -> Svg:
        return opening.lid()

    def board(self) -> Board:
        zoos = (
            group(self.enclosures.scenery(player.colour), at=self.zoo_at(seat))
            for seat, player in enumerate(self.players)
        )
        (left, y), (right, _y) = self.market_at(PILE), self.market_at(2)
        stall = grounds.stall(right - left + 140 * self.food_size + 24, 190 * self.food_size + 4)
        whole = group(
            grounds.landscape(self.layout(170, 200), LANE),
            art.DEFINITIONS,
            opening.DEFINITIONS,
            self.enclosures.definitions(),
            group(stall, at=((left + right) / 2, y)),
            *zoos,
            grounds.park(self.width),
        )
        return Board(self.width, self.height, whole, grounds.LAWN, material="card")

    def scene(self, view: View) -> Scene:
        table = view.table
        # An empty pile is rebuilt as soon as it is needed, so it is never shown as a gap.
        nodes = [self.wild(len(table.wild)), *self.face_up(view), self.pile(view.pile or len(table.discards))]
        nodes += [self.rosette(table.bonuses, bonus) for bonus in COLLECTIONS]
        for seat in range(self.game.players):
            nodes += [self.zoo(view, seat), self.keeper(view, seat)]
        nodes += self.last_awards(view) if self.stage.is_over else [self.barrow(view), *self.hand(view)]
        gestures = []
        for seat, moves in self.stage.moves.items():
            for move in moves:
                verb, _space, named = move.partition(" ")
                copies = [f"{named}-{copy}" for copy in range(view.hand.count(named))]
                keys = copies if verb == "discard" else [move.replace(" ", "-")]
                gestures += [Gesture(seat, [move], [key]) for key in keys]
            if PASS in moves:
                nodes.append(self.passing())
        return Scene(nodes, gestures)

    def face_up(self, view: View) -> list[Node]:
        zone, market = enumerate(view.table.zone), enumerate(view.table.market)
        return [
            *(self.animal(place, name) for place, name in zone if name),
            *(self.on_market(place, food) for place, food in market if food),
        ]

    def zone_at(self, place: int) -> Point:
        if place == PILE:
            return self.layout((62, 160), (70, 206))
        return self.layout((226 + place * 196, 128), (256 + place * 222, 152))

    def market_at(self, place: int) -> Point:
        return self.layout((166 + place * 103, 350), (1024 + place * 128, 196))

    @reused
    def wild(self, left: int) -> Node:
        label = self.say(_("Animals still to come: {n}", n=left))
        look = pile(use("animal-back"), left) if left else NOTHING
        return Node("wild", self.zone_at(PILE), look, label, scale=self.layout(0.66, 0.76))

    @reused
    def animal(self, place: int, name: str) -> Node:
        animal = ANIMALS[name]
        label = _(
            "{animal}: {continent}, {kind}, {diet}; costs {cost}× {food}",
            animal=names.ANIMAL_NAMES[name],
            continent=names.CONTINENT_NAMES[animal.continent],
            kind=names.CLASS_NAMES[animal.kind],
            diet=names.DIET_NAMES[animal.diet],
            cost=animal.cost,
            food=names.FOOD_NAMES[animal.diet],
        )
        look, size = art.animal_card(name, self.say), self.layout(1.26, 1.48)
        return Node(f"catch-{name}", self.zone_at(place), look, self.say(label), CARD_AREA, scale=size)

    @property
    def food_size(self) -> float:
        return self.layout(0.65, 0.82)

    @reused
    def pile(self, count: int) -> Node:
        label = self.say(_("The food pile: {cards}", cards=cards_counted(count)))
        look = pile(use("food-back"), count, numbered=False)
        return Node("take-pile", self.market_at(PILE), look, label, CARD_AREA, scale=self.food_size)

    @reused
    def on_market(self, place: int, food: str) -> Node:
        label = self.say(_("Market place {number}: {food}", number=place + 1, food=names.FOOD_NAMES[food]))
        return Node(
            f"take-{place}",
            self.market_at(place),
            art.food_card(food),
            label,
            CARD_AREA,
            scale=self.food_size,
        )

    @reused
    def rosette(self, bonuses: Sequence[Cards], bonus: str) -> Node:
        """One that has been won stays on show, with its winners' faces."""
        if bonus in COLLECTIONS:
            at = in_row([*COLLECTIONS].index(bonus), 3, *self.layout(((578, 330), 94), ((1170, 853), 120)))
        else:
            at = in_row([*MAJORITIES].index(bonus), 2, *self.layout(((578, 856), 120), ((870, 853), 120)))
        owners = [player for player, won in zip(self.players, bonuses, strict=True) if bonus in won]
        faces = (
            group(badge(player, 23, "glad"), at=in_row(number, len(owners), (0, 58), 40, 64))
            for number, player in enumerate(owners)
        )
        label = "" if owners else self.say(_("A bonus for {what}", what=names.BONUS_NAMES[bonus]))
        return Node(
            f"bonus-{bonus}", at, group(art.rosette(bonus), *faces), label, scale=self.layout(0.98, 1.08)
        )

    def last_awards(self, view: View) -> list[Node]:
        """They take the place of the food, and so do the first visitors."""
        won = [
            self.rosette(view.table.bonuses, bonus)
            for bonus in MAJORITIES
            if any(bonus in own for own in view.table.bonuses)
        ]
        count = self.layout(6, 10)
        crowd = (
            group(opening.visitor(number), at=(50 + number * 72, 934 - number % 2 * 8), scale=0.9)
            for number in range(count)
        )
        return [*won, Node("visitors", (0, 0), group(*crowd))]

    @lasting
    def enclosures(self) -> grounds.Enclosures:
        width, height, hut = self.layout((708, 372, 112), (1340, 492, 170))
        return grounds.Enclosures(width, height / self.game.players - 10, hut)

    def zoo_at(self, seat: int) -> Point:
        x, middle = self.layout((360, 620), (680, 556))
        return x, middle + (seat - (self.game.players - 1) / 2) * (self.enclosures.height + 10)

    def figure(self, seat: int, pose: Pose) -> Svg:
        return cast.figure(self.players[seat], pose, min(self.enclosures.height, self.layout(116, 170)))

    def keeper(self, view: View, seat: int) -> Node:
        (x, y), pens = self.zoo_at(seat), self.enclosures
        lit = seat in self.winners if self.stage.is_over else view.table.turn == seat
        look = group(ellipse(38, 10, GOLD, (0, -2)) if lit else NOTHING, self.figure(seat, self.pose(seat)))
        return Node(f"keeper-{seat}", (x + pens.left + pens.hut * 0.36, y + pens.foot + 2), look)

    def zoo(self, view: View, seat: int) -> Node:
        return self.kept(seat, view.table.zoos[seat], len(view.table.bonuses[seat]), view.hand_sizes[seat])

    @reused
    def stocked(self, seat: int, zoo: Cards) -> tuple[Svg, list[str]]:
        return self.enclosures.stocked(zoo, self.players[seat].colour), [*map(self.resident, zoo)]

    @reused
    def kept(self, seat: int, zoo: Cards, bonuses: int, held: int) -> Node:
        pens = self.enclosures
        food = group(
            use("food-back", scale=0.24),
            counter(held, (0, 0), 14),
            at=(pens.left + pens.hut - self.layout(22, 30), pens.foot - 26),
            scale=self.layout(1, 1.2),
        )
        animals, residents = self.stocked(seat, zoo)
        label = _(
            "{name}: {animals}; bonuses: {bonuses}; food: {cards}",
            name=self.name(seat),
            animals=residents or _("no animals"),
            bonuses=bonuses,
            cards=cards_counted(held),
        )
        return Node(f"zoo-{seat}", self.zoo_at(seat), group(animals, food), self.say(label))

    def resident(self, name: str) -> str:
        """An animal with all that the bonuses count."""
        animal = ANIMALS[name]
        traits = (
            names.CONTINENT_NAMES[animal.continent],
            names.CLASS_NAMES[animal.kind],
            names.DIET_NAMES[animal.diet],
        )
        return f"{self.say(names.ANIMAL_NAMES[name])} ({', '.join(map(self.say, traits))})"

    def hand_room(self, view: View) -> tuple[Point, float]:
        """Its middle and its width. Once no more food is taken, a button for passing is beside it."""
        if view.table.wild:
            return self.layout(((350, 872), 520), ((480, 872), 600))
        return self.layout(((256, 872), 370), ((380, 872), 420))

    def barrow(self, view: View) -> Node:
        centre, room = self.hand_room(view)
        loaded = min(room, 100 * max(2, len(view.hand) - 1))
        return Node("barrow", (centre[0], centre[1] - 8), grounds.barrow(min(loaded + 210, room + 130)))

    def hand(self, view: View) -> list[Node]:
        table, size, (centre, room) = view.table, 0.66, self.hand_room(view)
        if self.stage.viewer is None:
            backs = fan(use("food-back"), view.hand_sizes[table.turn], 380)
            return [Node("hand", centre, group(backs, badge(self.players[table.turn], 44)), scale=size * 0.9)]
        return self.load(view.hand, size, centre, room)

    @reused
    def load(self, hand: Cards, size: float, centre: Point, room: float) -> list[Node]:
        return [
            Node(
                f"{food}-{hand[:number].count(food)}",
                in_row(number, len(hand), centre, 152 * size, room),
                art.food_card(food),
                self.say(_("In your hand: {n}× {food}", n=hand.count(food), food=names.FOOD_NAMES[food])),
                CARD_AREA,
                scale=size,
            )
            for number, food in enumerate(hand)
        ]

    @reused
    def passing(self) -> Node:
        label = self.say(_("I pass"))
        look = plaque(164, 124, emoji("✋", 56, (0, -22)), text(label, 28, (0, 34), within=138))
        return Node(PASS, self.layout((632, 870), (820, 870)), look, label, (172, 138, 28))
