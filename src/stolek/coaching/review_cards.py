"""What the coach says in a review: of the whole game, of a player, and of a step."""

from typing import Literal

from stolek.coach.decisions import Decision
from stolek.coach.review import LEAST_SWING, Highlight, Review
from stolek.coaching import comments
from stolek.coaching.display import Display
from stolek.core.text import Text, _
from stolek.table.frames.narration import last_said
from stolek.table.protocol import Button, Card, Pin

THINKING = _("I am still looking at the game…")


class ReviewCards:
    """Their buttons' actions are those of `Reviewing`."""

    def __init__(self, display: Display, review: Review) -> None:
        self._display, self._say, self._review = display, display.say, review
        self._highlights = [review.highlights(seat) for seat in review.seats]
        self._luckiest = review.luckiest() if review.is_whole and comments.is_all_luck(review) else None

    def pins(self) -> list[Pin]:
        points = (point for some in self._highlights for point in some)
        return [
            Pin(point.step + 1, "bad" if point.kind in ("fault", "unlucky") else "good") for point in points
        ]

    def overview(self, place: str) -> Card:
        """Until the review is whole, it stands in for whatever belongs at that place."""
        say, title, players = self._say, _("How did it go?"), self._display.players
        if not self._review.is_whole:
            return Card(say(title), say(THINKING), place)
        buttons = [Button(player.name, f"player {seat}", seat=seat) for seat, player in enumerate(players)]
        if self._luckiest:
            action = f"point {self._luckiest.step + 1}"
            buttons.insert(0, self._display.button(comments.LUCKIEST, "🍀", action, primary=True))
        invitation = _("Choose a player to see where the game turned, or tap the graph.")
        return Card(say(title), say(comments.summary(self._review) or invitation), "", buttons)

    def of_player(self, seat: int) -> Card:
        buttons = [
            self._display.button(self._label(point), comments.PICTURES[point.kind], f"point {point.step + 1}")
            for point in self._highlights[seat]
        ]
        name, account = self._display.players[seat].name, self._say(comments.account(self._review, seat))
        return Card(name, account, f"player {seat}", buttons or [self._back()], seat)

    def told_decision(self, step: int) -> Decision | None:
        """The one that this step's card is about. A sound move may matter less than the card it turned up."""
        made, point = self._review.decisions.get(step), self._point(step)
        is_lucky = made and abs(self._gift(step)) >= LEAST_SWING and not (point and point.kind == "best")
        return made if made and (made.is_fault or not is_lucky) else None

    def of_step(self, count: int) -> Card:
        review, say, step = self._review, self._say, count - 1
        now = review.moments[count]
        painter, place = self._display.painter(now), f"look {count}"
        said, title = (
            last_said(painter, now),
            _("Step {n} of {steps}", n=count, steps=len(review.moments) - 1),
        )
        if count >= len(review.chances):
            return Card(say(title), f"{said} {say(THINKING)}", place)
        if made := self.told_decision(step):
            return self._of_decision(made)
        gift, seat = self._gift(step), review.owner(step) if count else None
        is_luckiest = self._luckiest is not None and self._luckiest.step == step
        if seat is None or not (abs(gift) >= LEAST_SWING or is_luckiest):
            standing = comments.standing(review.chances[count], painter.names)
            return Card(say(title), f"{said} {say(standing or '')}", place, [self._back()])
        title = comments.LUCKIEST if is_luckiest else comments.TITLES["lucky" if gift > 0 else "unlucky"]
        # After a move, it is what the move has shown of the hidden cards that is lucky.
        turn = comments.CARDS_SHOWN[gift > 0] if now.actor is not None else ""
        text = " ".join(filter(None, map(say, (said, turn, comments.swing(review, step, seat) or ""))))
        return Card(say(title), text, place, [self.onward(seat, step)], seat, "good" if gift > 0 else "bad")

    def onward(self, seat: int, step: int) -> Button:
        steps = [point.step for point in self._highlights[seat]]
        later = steps[steps.index(step) + 1 :] if step in steps else []
        return self._display.button(_("Next"), "➡️", f"point {later[0] + 1}") if later else self._back()

    def _of_decision(self, made: Decision) -> Card:
        display, step, point = self._display, made.step, self._point(made.step)
        title = self._named(
            comments.title_of(self._review, point) if point else comments.verdict_on(made), made
        )
        buttons = [self.onward(made.seat, step)]
        if made.is_fault:
            again = display.button(_("Try it again"), "🔄", f"try {step}", primary=True)
            buttons[:0] = [again, display.button(_("The better move"), "💡", f"better {step}")]
        mood: Literal["plain", "good", "bad"] = "plain" if made.is_fault else "good"
        mood = mood if made.verdict == "good" else "bad"
        return Card(self._say(title), self._say(made.reason), f"look {step + 1}", buttons, made.seat, mood)

    def _named(self, title: Text, made: Decision) -> Text:
        """With the move, in a game that writes its moves down, and otherwise with what it costs."""
        before = self._review.moments[made.step]
        if not before.game.about.skill:
            return _with_change(title, -made.loss) if made.is_fault else title
        written = self._display.painter(before).notation(before.view(None), made.move)
        return _("{title}: {move}", title=title, move=written) if written else title

    def _label(self, point: Highlight) -> Text:
        title = comments.title_of(self._review, point)
        if point.kind in ("lucky", "unlucky"):
            return _with_change(title, self._gift(point.step))
        return self._named(title, self._review.decisions[point.step]) if point.kind == "fault" else title

    def _gift(self, step: int) -> float:
        """To the one whose step it is."""
        seat = self._review.owner(step) if step in self._review.gifts else None
        return 0 if seat is None else self._review.gifts[step][seat]

    def _point(self, step: int) -> Highlight | None:
        return next((point for some in self._highlights for point in some if point.step == step), None)

    def _back(self) -> Button:
        return self._display.button(_("Overview"), "📋", "overview")


def _with_change(title: Text, change: float) -> Text:
    signed = ("+" if change > 0 else "−") + str(max(1, round(100 * abs(change))))
    return _("{title} {gift}%", title=title, gift=signed)
