"""“How did it go?”: the graph, each player's turning points, and trying a move again."""

from collections.abc import Sequence

from stolek.coach.decisions import MISTAKE
from stolek.coach.review import LEAST_SWING, Highlight, Review
from stolek.coaching import comments
from stolek.coaching.activity import CANNOT_THINK, Activity, number_in
from stolek.coaching.analyses import Analysis
from stolek.coaching.display import Display, Sight
from stolek.coaching.retrying import Retry, punished
from stolek.core.game import OpenGame
from stolek.core.moment import Moment
from stolek.core.text import Text, _, sentences
from stolek.scene.svg import emoji_file
from stolek.storage.store import Store
from stolek.table.frames.narration import last_said
from stolek.table.model.setup import Setup
from stolek.table.ports import Host
from stolek.table.protocol import Button, Card, Chart, Pin, Refused

RETRY_SECONDS = 5
THINKING = _("I am still looking at the game…")


class Reviewing(Activity):
    """Its actions are `player SEAT`, and `look`, `point`, `try` or `better` with a count of steps."""

    def __init__(
        self, host: Host, display: Display, store: Store, setup: Setup, now: Moment, analysis: Analysis
    ) -> None:
        super().__init__(host, display)
        self._store, self._setup, self._analysis = store, setup, analysis
        self._moments, self._own_side = now.history(), display.viewer
        self._review = Review(self._moments, analysis.assessed)
        self._retry: Retry | None = None
        #: The action that led to what is shown, and whether its card waits for more of the review.
        self._place, self._is_early = "", False

    async def work(self) -> None:
        charted = 0
        while charted < len(self._moments):
            if not await self._analysis.grow(self.host, charted):
                self.display.outbox.put(Refused(self.say(CANNOT_THINK)))
                await self.host.time.sleep(RETRY_SECONDS)
                continue
            review = self._review = Review(self._moments, self._analysis.assessed)
            more = [each and [round(1000 * share) for share in each] for each in review.chances[charted:]]
            self.display.outbox.put(Chart(charted, more, self._pins()))  # type: ignore[arg-type]
            new = [each for step, each in review.decisions.items() if step >= charted]
            if grave := {each.step: each.seat for each in new if each.loss >= MISTAKE}:
                await self._store.note_mistakes(self._setup, grave)
            charted = len(review.chances)
            if self._is_early and (
                review.is_whole or (self._place.startswith("look") and self._pointed < charted)
            ):
                self._go(self._place, is_new=False)

    async def act(self, action: str) -> None:
        self._go(action, is_new=True)

    async def move(self, after: Moment, moves: Sequence[str]) -> None:
        if self._retry:
            await self._retry.judge(after, moves)

    @property
    def _pointed(self) -> int:
        return self.display.steps[1] if self.display.steps else len(self._moments)

    def _go(self, action: str, is_new: bool) -> None:
        verb, _space, word = action.partition(" ")
        review, last = self._review, len(self._moments) - 1
        number = number_in(word, review.game.players - 1 if verb == "player" else last)
        fault = review.decisions.get(number) if number is not None else None
        self._place, self._retry, self._is_early = action, None, not review.is_whole
        if verb in ("try", "better") and fault and fault.is_fault:
            self._is_early = False
            self._point_at(fault.step, fault.seat)
            onward = self._onward(fault.seat, fault.step)
            self._retry = Retry(
                self.host, self.display, self._setup.id, self._moments[fault.step], fault, onward
            )
            (self._retry.ask if verb == "try" else self._retry.show)()
        elif verb in ("look", "point") and number is not None:
            self._is_early &= number >= len(review.chances)
            self._look(
                number,
                replays=is_new and (verb == "point" or number == self._pointed + 1),
                jumps=verb == "point",
            )
        else:
            if is_new:
                self._point_at(last, None)
                self.display.show(Sight(self._moments[-1]))
            is_players = verb == "player" and review.is_whole
            self.display.tell(
                self._players_card(number) if is_players and number is not None else self._overview()
            )

    def _point_at(self, step: int, seat: int | None) -> None:
        """A game with secrets is seen as the one who moved saw it."""
        self.display.steps = len(self._moments) - 1, step
        self.display.viewer = (
            self._own_side if seat is None or isinstance(self._review.game, OpenGame) else seat
        )

    def _look(self, count: int, replays: bool, jumps: bool) -> None:
        now, review, display = self._moments[count], self._review, self.display
        made = review.decisions.get(count - 1) if count < len(review.chances) else None
        self._point_at(count, review.owner(count - 1) if count else None)
        sight = punished(now, made) if made else Sight(now)
        if replays and jumps and now.previous:
            display.show(Sight(now.previous))
        (display.play if replays else display.show)(sight)
        display.tell(self._steps_card(count))

    def _overview(self) -> Card:
        review, say = self._review, self.say
        title = say(_("How did it go?"))
        if not review.is_whole:
            return Card(title, say(THINKING), self._place)
        buttons = [
            Button(player.name, f"player {seat}", seat=seat)
            for seat, player in enumerate(self.display.players)
        ]
        if comments.is_all_luck(review) and (luckiest := review.luckiest()):
            buttons.insert(
                0,
                self.display.button(
                    _("The luckiest throw"), "🍀", f"point {luckiest.step + 1}", primary=True
                ),
            )
        text = comments.summary(review) or _(
            "Choose a player to see where the game turned, or tap the graph."
        )
        return Card(title, say(text), "", buttons)

    def _players_card(self, seat: int) -> Card:
        review, say = self._review, self.say
        buttons = [
            Button(
                self._label(point),
                f"point {point.step + 1}",
                picture=emoji_file(comments.PICTURES[point.kind]),
            )
            for point in self._review.highlights(seat)
        ]
        name, account = self.display.players[seat].name, say(comments.account(review, seat))
        return Card(name, account, self._place, buttons or [self._onward(seat, 0)], seat)

    def _label(self, point: Highlight) -> str:
        title = self.say(comments.title_of(self._review, point))
        if point.kind in ("lucky", "unlucky"):
            gift = round(100 * self._review.gifts[point.step][point.seat])
            signed = f"{gift:+}".replace("-", "−")
            return self.say(_("{title} {gift}%", title=title, gift=signed))
        return title

    def _steps_card(self, count: int) -> Card:
        review, say, now, step = self._review, self.say, self._moments[count], count - 1
        painter, place = self.display.painter(now), f"look {count}"
        said, seat = last_said(painter, now), review.owner(step) if count else None
        title = _("Step {n} of {steps}", n=count, steps=len(self._moments) - 1)
        if count >= len(review.chances):
            return Card(say(title), f"{said} {say(THINKING)}", place)
        made, gift = (
            review.decisions.get(step),
            review.gifts[step][seat] if seat is not None and step in review.gifts else 0,
        )
        if seat is None or not (made or abs(gift) >= LEAST_SWING or self._is_luckiest(step)):
            standing = comments.standing(review.chances[count], painter.names)
            return Card(say(title), f"{said} {say(standing or '')}", place, [self._back()])
        point = next((each for each in self._review.highlights(seat) if each.step == step), None)
        buttons = [self._onward(seat, step)]
        if made and made.is_fault:
            again = self.display.button(_("Try it again"), "🔄", f"try {step}", primary=True)
            buttons[:0] = [again, self.display.button(_("The better move"), "💡", f"better {step}")]
        if made and (made.is_fault or abs(gift) < LEAST_SWING or (point and point.kind == "best")):
            title = comments.title_of(review, point) if point else comments.verdict_on(made)
            card = Card(
                say(title), say(made.reason), place, buttons, seat, "bad" if made.is_fault else "good"
            )
            if (
                now.previous
                and now.game.about.skill
                and (written := painter.notation(now.previous.view(None), made.move))
            ):
                card.title += f": {written}"
            return card
        title = (
            _("The luckiest throw")
            if self._is_luckiest(step)
            else comments.TITLES["lucky" if gift > 0 else "unlucky"]
        )
        text: Text = sentences(comments.swing(review, step, seat))
        return Card(say(title), f"{said} {say(text)}", place, buttons, seat, "good" if gift > 0 else "bad")

    def _is_luckiest(self, step: int) -> bool:
        luckiest = self._review.is_whole and comments.is_all_luck(self._review) and self._review.luckiest()
        return bool(luckiest and luckiest.step == step)

    def _onward(self, seat: int, step: int) -> Button:
        steps = [point.step for point in self._review.highlights(seat)]
        later = steps[steps.index(step) + 1 :] if step in steps else []
        return self.display.button(_("Next"), "➡️", f"point {later[0] + 1}") if later else self._back()

    def _back(self) -> Button:
        return self.display.button(_("Overview"), "📋", "overview")

    def _pins(self) -> list[Pin]:
        points = (point for seat in self._review.seats for point in self._review.highlights(seat))
        return [
            Pin(point.step + 1, "bad" if point.kind in ("fault", "unlucky") else "good") for point in points
        ]
