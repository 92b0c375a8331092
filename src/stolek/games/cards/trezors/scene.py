"""Three chests on a ship's deck, the pirates' heaps of loot, and a hand of cards."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards._shared.telling import standings
from stolek.games.cards.trezors import art, rules, ship
from stolek.games.cards.trezors.crew import Crew
from stolek.games.cards.trezors.loot import MAP, STARS
from stolek.games.cards.trezors.report import Report
from stolek.games.cards.trezors.rules import LAID_OUT, ROUNDS, WAIT, View
from stolek.scene.model import Beat, Burst, Emote, Gesture, Node, Put, Scene, Take
from stolek.scene.palette import BAD, GOLD, PAPER
from stolek.scene.reuse import reused
from stolek.scene.svg import NOTHING, Point, Svg, circle, group, text, use
from stolek.scene.things import CARD_AREA, badge, cheer, outlined, plaque

#: For people who race at one keyboard: each seat's keys for the three chests.
HOTKEYS = ("QWE", "IOP", "XCV", "BNM")


class TrezorsPainter(Crew):
    example = (
        "* coin ring crown",
        "0 pick ring",
        "1 pick crown",
        "0 wait",
        "1 wait",
        "* pistol chalice coin",
    )
    extents = ((720, 880), (1240, 940))

    def scene(self, view: View) -> Scene:
        played = len(view.gone) // LAID_OUT
        title = self.round_of(played, ROUNDS)
        sign = Node(
            "round",
            (self.width / 2, self.layout(30, 42)),
            text(title, self.layout(36, 48), fill=ship.NAVY, within=self.width * 0.4),
            title,
        )
        nodes = [sign, *(self.chest(view, number) for number in range(len(view.chests)))]
        for seat in range(self.game.players):
            nodes += [self.pirate(seat, self.pose(seat)), self.heap(view, seat)]
            nodes += [self.pick(view, seat)] if view.has_picked[seat] else []
        nodes += [self.hand_on(view, seat, chest) for seat, chest in view.answers if chest is not None]
        if self.stage.is_over:
            nodes.append(self.hoard(art.HOARD))
        elif self.stage.viewer is not None and (picked := view.picks[self.stage.viewer]):
            at, size = self.layout(((134, 696), 1.7), ((380, 804), 1.34))
            nodes.append(Node("my-card", at, self.card(picked), scale=size))
        gestures: list[Gesture] = []
        for seat, moves in self.stage.moves.items():
            if view.stage == "picking":
                controls = [
                    (move, self.in_hand(move.split()[1], n, len(moves))) for n, move in enumerate(moves)
                ]
            elif self.stage.viewer is None:
                controls = list(zip(moves, self.pad(view, seat), strict=True))
            else:
                controls = [(WAIT, self.waiting())]
                gestures += [Gesture(seat, [f"tap {n}"], [f"chest-{n}"]) for n in range(LAID_OUT)]
            nodes += [node for _move, node in controls]
            keys = {f"tap {n}": f"Key{letter}" for n, letter in enumerate(HOTKEYS[seat])}
            gestures += [Gesture(seat, [move], [node.key], hotkey=keys.get(move)) for move, node in controls]
        return Scene(nodes, gestures)

    def chest_at(self, number: int) -> Point:
        return self.layout((360 + (number - 1) * 238, 194), (620 + (number - 1) * 404, 266))

    def chest(self, view: View, number: int) -> Node:
        inside = view.chests[number]
        holds = art.NAMES[inside] if inside else _("closed")
        label = self.say(_("Chest {number}: {inside}", number=number + 1, inside=holds))
        look, zoom = art.chest(inside), self.layout(1.14, 1.7)
        return Node(f"chest-{number}", self.chest_at(number), look, label, (206, 214, 26), scale=zoom)

    def pick(self, view: View, seat: int) -> Node:
        (x, y), picked = self.heap_at(seat), view.picks[seat]
        look = self.card(picked) if picked else art.back(self.players[seat])
        shown = art.NAMES[picked] if picked else _("face down")
        label = self.say(_("{name} has a card: {card}", name=self.name(seat), card=shown))
        return Node(
            f"pick-{seat}",
            (x + self.locker_width / 4 + 4, y - 40),
            look,
            label,
            turn=6,
            scale=min(0.62, self.locker_width / 300),
        )

    @reused
    def card(self, name: str) -> Svg:
        return art.treasure_card(name, self.say(art.NAMES[name]))

    @reused
    def in_hand(self, name: str, number: int, count: int) -> Node:
        row, column = self.layout(divmod(number, 4), (0, number))
        beside = self.layout(4 if row == 0 else count - 4, count)
        at = (
            self.width / 2 + (column - (beside - 1) / 2) * self.layout(160, 174),
            self.layout(614, 812) + row * 176,
        )
        label = self.say(art.NAMES[name])
        if name in STARS:
            label = self.say(
                ngettext("{treasure}, {n} star", "{treasure}, {n} stars", STARS[name], treasure=label)
            )
        return Node(f"card-{name}", at, self.card(name), label, CARD_AREA, scale=self.layout(0.86, 1.1))

    def hand_on(self, view: View, seat: int, chest: int) -> Node:
        """The face of a pirate who has tapped a chest, the fastest on the left."""
        (x, y), order = (
            self.chest_at(chest),
            [who for who, tapped in view.answers if tapped == chest].index(seat),
        )
        return Node(
            f"hand-{seat}", (x - 78 + order * 52, y + self.layout(100, 150)), badge(self.players[seat], 24)
        )

    @reused
    def waiting(self) -> Node:
        label = self.say(_("Mine is not here"))
        look = plaque(420, 220, use("no-chest", (0, -36), 1.1), text(label, 40, (0, 62), within=390))
        return Node(WAIT, self.layout((492, 696), (760, 802)), look, label, (432, 236, 30), "quiet")

    def pad(self, view: View, seat: int) -> Iterable[Node]:
        """A seat's own buttons, for people who race at one screen."""
        player, players = self.players[seat], self.game.players
        if self.stage.wide:
            size = min(130.0, (self.heap_width - 16) / 3)
            x = self.heap_at(seat)[0]
            places = [*((x + (n - 1) * size, 732.0) for n in range(LAID_OUT)), (x, 740 + size)]
        else:
            size = min(130.0, 368 / players)
            places = [(130 + 154 * n, 512 + (seat + 0.5) * size) for n in range(LAID_OUT + 1)]
        width = self.layout(144, size - 8)
        for number, (at, inside) in enumerate(zip(places, [*view.chests, None], strict=True)):
            face = use(inside or "no-chest", scale=size / 150)
            key = (
                text(HOTKEYS[seat][number], 20, (16 - width / 2, 22 - size / 2))
                if inside and self.stage.wide
                else NOTHING
            )
            owner = group(badge(player, 21), at=(-100, 0)) if number == 0 and not self.stage.wide else NOTHING
            look = plaque(
                width, size - 14, face, key, owner, fill=player.colour.light, edge=player.colour.main
            )
            label = f"{player.name}: {self.say(art.NAMES[inside] if inside else _('Mine is not here'))}"
            yield Node(f"pad-{seat}-{number}", at, look, label, (width, size - 4, 24), "quiet")

    def beats(self, event: Event, before: View, after: View) -> Iterable[Beat]:
        match event:
            case rules.LaidOut(number, middle):
                told = _("Round {n}. In the open chest: {inside}.", n=number, inside=art.NAMES[middle])
                arriving = [
                    Put(self.chest(after, n), origin=(self.width + 150, self.chest_at(n)[1]))
                    for n in range(LAID_OUT)
                ]
                yield self.beat(700, told, *arriving)
            case rules.Picked(seat):
                yield self.beat(0, _("{name} has a card ready.", name=self.name(seat)))
            case rules.Revealed(chests):
                yield from self.countdown(before, after, chests)
            case rules.Answered(seat, chest) if chest is not None and after.stage != "racing":
                answered = before._replace(answers=(*before.answers, rules.Answer(seat, chest)))
                yield self.beat(300, None, Put(self.hand_on(answered, seat, chest), "pop"))
            case rules.Took(seat, treasure, numbers):
                took = ngettext(
                    "{name} takes a chest: {inside}.",
                    "{name} takes {n} chests: {inside}.",
                    len(numbers),
                    name=self.name(seat),
                    inside=art.NAMES[treasure],
                )
                flying = [Take(f"chest-{number}", self.heap_at(seat)) for number in numbers]
                yield self.beat(700, took, *flying)
                gain = cheer(f"+{STARS[treasure] * len(numbers)}", self.heap_at(seat))
                yield self.beat(800, None, gain, Emote(f"pirate-{seat}", self.pirate(seat, "cheer").look))
            case rules.Hooked(seat, wrong_tap):
                told = _("Wrong chest! {name} takes a hook.", name=self.name(seat))
                if not wrong_tap:
                    lost = self.report(before, after).lost_race(seat)
                    told = _("The map loses: {why}. {name} takes a hook.", why=lost, name=self.name(seat))
                hook = Burst(
                    self.heap_at(seat), group(use("hook", scale=2), outlined("−1", 56, (76, 0), BAD, PAPER))
                )
                yield self.beat(
                    1500, told, Emote(f"pirate-{seat}", self.pirate(seat, "droop").look, "sink"), hook
                )
            case rules.Unhooked(seat, hooks):
                paid = ngettext(
                    "{name} pays off a hook.", "{name} pays off {n} hooks.", hooks, name=self.name(seat)
                )
                yield self.beat(1200, paid, Burst(self.heap_at(seat), use("hook", scale=2)))
            case rules.SetAside(numbers):
                gone = ngettext("One chest goes overboard.", "{n} chests go overboard.", len(numbers))
                yield self.beat(900, gone, *(Take(f"chest-{n}", (self.chest_at(n)[0], 60)) for n in numbers))

    def countdown(self, before: View, after: View, chests: Sequence[str]) -> Iterable[Beat]:
        """Three, two, one. The chests open only after the last beat, which is when the race is timed from."""
        away = [Take(f"card-{name}") for name in art.NAMES]
        face_down = before._replace(has_picked=after.has_picked)
        laid = [Put(self.pick(face_down, seat), "pop") for seat in range(self.game.players)]
        yield self.beat(400, _("Get ready…"), *away, *laid)
        for count in (3, 2, 1):
            number = group(circle(84, GOLD, stroke=PAPER, stroke_width=8), text(count, 120))
            yield self.beat(600, None, Burst(self.waiting().at, number))
        yield self.beat(0, _("In the chests: {inside}.", inside=[art.NAMES[inside] for inside in chests]))

    def prompt(self, view: View, seat: int) -> Text:
        if view.stage == "picking":
            return _("Pick a card in secret.")
        if self.stage.viewer is None:
            return _("See your treasure? Tap it on your own buttons!")
        if view.picks[seat] == MAP:
            return _("Quick! Tap the most precious treasure.")
        return _("See your treasure? Quick, tap its chest!")

    def lesson(self, view: View, seat: int) -> Text:
        if view.stage == "racing" and self.stage.viewer is None:
            return _(
                "Everyone has buttons in their own colour. Be the first to tap your treasure "
                "there, or the best one if you played the map. A wrong one costs a hook."
            )
        if view.stage == "racing" and view.picks[seat] == MAP:
            return _("The map claims the most precious treasure that is there. Tap it!")
        if view.stage == "racing":
            return _(
                "If your treasure is there, tap it first. If it is not, hands "
                "off: a wrong chest costs a hook."
            )
        if view.pirates[seat].hooks:
            return _("Each hook costs a star. Win a chest with a coin, and you give one hook back.")
        if view.gone and view.pirates[seat].has_map:
            return _("The map claims the best treasure that turns up. You can use it only once in a game.")
        return _(
            "Collect the most stars. Secretly pick a treasure that you hope "
            "is in a chest; the rare ones are worth more."
        )

    def explain(self, view: View, seat: int, taps: Sequence[str]) -> Text | None:
        if view.stage == "picking":
            return _("Pick one of your cards.")
        if self.stage.viewer is None:
            return _("A chest cannot tell who taps it. Use the buttons in your own colour.")
        return None

    def report(self, before: View, after: View) -> Report:
        return Report(self.names, before, after)

    def round_report(self, event: Event, before: View, after: View) -> Text | None:
        return self.report(before, after).told(event.wrong_taps) if isinstance(event, rules.Settled) else None

    def why_over(self, view: View) -> Text:
        return sentences(_("All seven rounds are played."), self.why_ahead(view))

    def why_ahead(self, view: View) -> Text:
        counted = _("Stars, less hooks") if any(pirate.hooks for pirate in view.pirates) else _("Stars")
        names = self.names
        return standings(counted, names, [pirate.stars for pirate in view.pirates])

    def caption(self, view: View, seat: int, score: float) -> str:
        return f"{self.say(score)} ★".replace("-", "−")
