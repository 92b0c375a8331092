"""A blackboard with the cards and what they ask for, and under it each player's pile and bell."""

from collections.abc import Iterable, Sequence

from stolek.core.events import Event
from stolek.core.text import Text, _, ngettext, sentences
from stolek.games.cards._shared.decks import without
from stolek.games.cards._shared.layout import CROSS, TICK, cards_counted
from stolek.games.cards._shared.telling import standings
from stolek.games.cards.word_duel import art, classroom, report, rules
from stolek.games.cards.word_duel.challenge import Challenge
from stolek.games.cards.word_duel.deck import THEMES, deck
from stolek.games.cards.word_duel.pupils import ROW, STACKED, VOTES, Pupils, posture
from stolek.games.cards.word_duel.rules import BUZZ, PASS, SAY, VOUCH, YES, View, is_vote
from stolek.scene.model import Ask, Beat, Burst, Emote, Gesture, Node, Put, Scene, Take
from stolek.scene.palette import GOLD
from stolek.scene.reuse import reused
from stolek.scene.svg import (
    emoji,
    group,
    text,
    use,
)
from stolek.scene.things import cheer, outlined, plaque

#: For people who race at one keyboard: each seat's key for the bell.
HOTKEYS = "QPXM"
VOUCHES = {VOUCH: ("🤝", _("It is right")), PASS: ("🙊", _("I take it back"))}
_OTHER_CARDS = without(deck("en").cards, ["k", "animals"])


class WordDuelPainter(Pupils):
    example = (" ".join(("* k", *_OTHER_CARDS[:26], "animals", *_OTHER_CARDS[26:])),)

    def scene(self, view: View) -> Scene:
        table = view.table
        nodes = [self.heading(view)]
        for seat in range(self.game.players):
            nodes += [self.pupil(seat, self.pose(seat, posture(view, seat))), self.desk(view, seat)]
        nodes += [self.gold_star(seat) for seat in self.winners]
        if table.shown and table.stage != "collecting":
            nodes += [self.card(seat, card) for seat, card in enumerate(table.shown)]
            nodes += [] if table.stage == "over" or self.stage.is_over else [self.chalk(view)]
        nodes += [self.honours()] if self.winners else []
        gestures = []
        for seat, moves in self.stage.moves.items():
            for move, button in self.buttons(view, seat, [move for move in moves if move != SAY]):
                nodes.append(button)
                hotkey = f"Key{HOTKEYS[seat]}" if move == BUZZ else None
                gestures.append(Gesture(seat, [move], [button.key], hotkey=hotkey))
        typists = [seat for seat, moves in self.stage.moves.items() if SAY in moves]
        if not typists:
            return Scene(nodes, gestures)
        # A phone's keyboard may hide the cards, so the field repeats them.
        cards = " · ".join(self.card_name(card) for card in table.shown)
        return Scene(nodes, gestures, Ask(typists[0], SAY, cards, tuple(typists[1:])))

    def heading(self, view: View) -> Node:
        number, most = max(1, view.table.flips), self.game.flips
        flip = self.say(_("Flip {n} of {most}", n=number, most=most) if most else _("Flip {n}", n=number))
        stake = self.say(
            _("At stake: {cards}", cards=cards_counted(0 if view.table.stage == "collecting" else view.pot))
        )
        edge = self.slate_width / 2 - 36
        look = group(
            text(flip, 26, (-edge, 0), classroom.CHALK, "start"),
            text(stake, 26, (edge, 0), classroom.YELLOW_CHALK, "end"),
        )
        return Node("heading", (self.width / 2, 46), look, f"{flip}. {stake}")

    def card_name(self, card: str) -> str:
        return self.say(art.THEME_LOOKS[card][1]) if card in art.THEME_LOOKS else card.upper()

    @reused
    def card(self, seat: int, card: str | None) -> Node:
        look = art.face(card, self.say) if card else use("back")
        label = f"{self.name(seat)}: {self.card_name(card)}" if card else ""
        return Node(f"card-{seat}", self.card_at(seat), look, label, scale=self.card_size)

    def chalk(self, view: View) -> Node:
        """What is wanted; or the word that is being judged."""
        table = view.table
        if table.stage == "racing":
            lines = [self.say(line) for line in self.wanted(Challenge.of(table.shown))]
        elif table.word:
            lines = [self.say(_("{name} says:", name=self.name(table.speaker))), table.word]
        elif table.stage == "speaking":
            lines = [self.say(_("The floor is yours:")), self.name(table.speaker)]
        else:
            spoken = _("{name} has had the floor.", name=self.name(table.speaker))
            lines = [self.say(spoken), self.say(_("Does the word count?"))]
        room = self.slate_width - 62
        look = group(
            text(lines[0], 32, (0, -26), classroom.CHALK, within=room),
            text(lines[1], 50, (0, 28), classroom.YELLOW_CHALK, within=room),
        )
        return Node("chalk", (self.width / 2, self.chalk_y), look, " ".join(lines))

    def wanted(self, challenge: Challenge) -> tuple[Text, str]:
        # Where one letter is enough, a second of the same kind adds nothing.
        shown = challenge.letters if challenge.theme is None else list(dict.fromkeys(challenge.letters))
        letters, choice = " · ".join(letter.upper() for letter in shown), len(shown) > challenge.needed
        if challenge.theme is None:
            return _("A word with two of these:") if choice else _("A word with both letters:"), letters
        theme = art.THEME_LOOKS[challenge.theme][1]
        if choice:
            return _("{theme}, with one of these:", theme=theme), letters
        return _("{theme}, with the letter:", theme=theme), letters

    def buttons(self, view: View, seat: int, moves: Sequence[str]) -> Iterable[tuple[str, Node]]:
        """Side by side, or stacked in a narrow column. The bell takes the room of two."""
        colour, top, room = self.players[seat].colour, self.buttons_top, self.buttons_width
        x = self.width / 2
        if self.stage.viewer is None or moves == [PASS]:
            x, room = self.column(seat, top)[0], min(room, self.column_width - 4)
        shares = [2 if move == BUZZ else 1 for move in moves]
        for number, (move, share) in enumerate(zip(moves, shares, strict=True)):
            middle = sum(shares[:number]) + share / 2
            if self.stacks_buttons:
                at, width, height = (x, top + STACKED * middle), room, STACKED * share
            else:
                unit = min(room / sum(shares), 340)
                at, width, height = (x + unit * (middle - sum(shares) / 2), top + ROW / 2), unit * share, ROW
            if is_vote(view.table):
                picture, words = VOTES[move]
            elif view.table.stage == "vouching":
                picture, words = VOUCHES[move]
            else:
                picture, words = ("", _("I know!")) if move == BUZZ else ("", _("I pass"))
            drawn = {BUZZ: use("bell"), PASS: self.puzzled(seat)}
            icon = emoji(picture, 84) if picture else drawn[move]
            label, face = self.say(words), group(icon, scale=0.74)
            if min(width, height) >= ROW:
                face = group(group(icon, at=(0, -20)), text(label, 30, (0, 50), within=width - 24))
            if move == BUZZ and self.stage.wide:
                face = group(face, text(HOTKEYS[seat], 26, (30 - width / 2, 32 - height / 2)))
            look = plaque(width - 10, height - 12, face, fill=colour.light, edge=colour.main)
            key, area = f"{move.replace(' ', '-')}-{seat}", (width - 4, height - 2, 26)
            yield move, Node(key, at, look, f"{self.name(seat)}: {label}", area, "quiet")

    def beats(self, event: Event, before: View, after: View) -> Iterable[Beat]:
        middle, seats = (self.width / 2, self.chalk_y), range(self.game.players)
        match event:
            case rules.Flipped(_, shown):
                dealt = [Put(self.card(seat, None), origin=self.column(seat, self.desks_y)) for seat in seats]
                yield self.beat(500, None, *self.cleared(before), *dealt)
                for count in (3, 2, 1):
                    yield self.beat(
                        450, None, Burst((middle[0], middle[1] + 24), text(count, 100, fill=classroom.CHALK))
                    )
                yield self.turning(shown, seats)
            case rules.ShootOut(shooters, shown):
                bang = Burst(middle, outlined(self.say(_("Shoot-out!")), 76, fill=GOLD))
                yield self.beat(1500, _("Two themes: a shoot-out!"), bang)
                yield self.beat(700, None, *(Put(self.card(seat, None), "pop") for seat in shooters))
                yield self.turning(shown, shooters)
            case rules.Spoke(seat, word):
                said = _("{name} says “{word}”.", name=self.name(seat), word=word)
                rang = _("{name} rings first.", name=self.name(seat))
                if self.stage.viewer in (seat, None):
                    rang = sentences(rang, _("Say your word!"))
                away = [Take(f"{move}-{other}") for move in (BUZZ, PASS) for other in seats]
                yield self.beat(
                    900 if word else 300, said if word else rang, *away, Put(self.chalk(after), "pop")
                )
            case rules.DroppedOut(seat, slip, word):
                told = self.slipped(self.name(seat), slip, word)
                holds_up = word and (
                    before.table.flips != after.table.flips or before.table.stage != "racing"
                )
                marks = [Burst(self.column(seat, self.desks_y), group(CROSS, scale=1.6))] if word else []
                yield self.beat(1600 if holds_up else 0, told, *marks)
            case rules.VoteCalled(word):
                unknown = _("The lists do not know “{word}”. Does it count?", word=word)
                yield self.beat(0, unknown if word else _("Time is up. Does the word count?"))
            case rules.NobodyVoted(_, word):
                yield self.beat(0, _("The lists do not know “{word}”, and nobody votes.", word=word))
            case rules.Voted(seat, vote) if vote != PASS:
                name = self.name(seat)
                told = (
                    _("{name} votes for it.", name=name)
                    if vote == YES
                    else _("{name} votes against it.", name=name)
                )
                yield self.beat(0, told)
            case rules.Won(seat, cards):
                told = ngettext(
                    "{name} wins {n} card.", "{name} wins {n} cards.", cards, name=self.name(seat)
                )
                home = self.column(seat, self.desks_y)
                glad = Emote(f"pupil-{seat}", self.pupil(seat, "cheer").look)
                yield self.beat(900, told, Burst((middle[0], 250), group(TICK, scale=2.4)), glad)
                yield self.beat(
                    700, None, *(Take(f"card-{each}", home) for each in seats), cheer(f"+{cards}", home)
                )
            case rules.NobodyWon():
                away = [
                    Take(f"card-{seat}", ((self.width + self.slate_width) / 2 - 120, 46)) for seat in seats
                ]
                yield self.beat(1300, self.round_report(event, before, after), *self.cleared(before), *away)
            case rules.RanOut(seat):
                yield self.beat(1600, report.running_out([self.name(seat)], after))

    def cleared(self, before: View) -> list[Take]:
        if before.table.stage in ("dealing", "collecting"):
            return []
        return self.wiped()

    def turning(self, shown: Sequence[str], seats: Iterable[int]) -> Beat:
        """It holds nothing up, because the race is timed from the end of the beats."""
        cards = [
            _("the theme “{theme}”", theme=self.card_name(card)) if card in THEMES else card.upper()
            for card in shown
        ]
        told = _("The cards show {cards}.", cards=cards)
        return self.beat(0, told, *(Put(self.card(seat, shown[seat]), "flip") for seat in seats))

    def slipped(self, name: str, slip: rules.Slip, word: str) -> Text:
        return {
            "passed": _("{name} passes.", name=name),
            "letters": _("“{word}” lacks the letters. {name} is out of this flip.", name=name, word=word),
            "repeated": _("“{word}” has already won once. {name} is out of this flip.", name=name, word=word),
            "unknown": _("The lists do not know “{word}”. {name} is out of this flip.", name=name, word=word),
        }[slip]

    def prompt(self, view: View, seat: int) -> Text:
        if is_vote(view.table):
            return self.question(view)
        if view.table.stage == "vouching":
            theme = Challenge.of(view.table.shown).theme
            if theme:
                return _("On your honour: does it fit the theme {theme}?", theme=art.THEME_LOOKS[theme][1])
            return _("On your honour: is it a real word?")
        if self.game.judge == "table":
            return _("Got a word? Ring your bell!")
        return _("Type a word, and tap your name.") if len(self.stage.moves) > 1 else _("Quick! Type a word.")

    def question(self, view: View) -> Text:
        """A screen that the speaker looks at too says who is asked."""
        if self.stage.viewer is not None:
            return _("{name} has a word. Does it count?", name=self.name(view.table.speaker))
        voters = [self.name(seat) for seat in self.stage.moves]
        return ngettext(
            "{names} decides whether the word counts.",
            "{names} decide whether the word counts.",
            len(voters),
            names=voters,
        )

    def seats_in_turn(self, view: View, seats: Sequence[int]) -> Sequence[int]:
        """The others may vote already, but the floor is the speaker's."""
        return [view.table.speaker] if view.table.stage == "speaking" else seats

    def lesson(self, view: View, seat: int) -> Text:
        if is_vote(view.table):
            return _(
                "You are the judges. If the word is real and fits the cards, "
                "it counts. A tied vote accepts it."
            )
        if view.table.stage == "vouching":
            return _("No list has every word. If yours is right, say so, and Stolek will remember it.")
        if view.table.flips == 1:
            if self.game.judge == "table":
                return _(
                    "Think of a word that fits the blackboard, ring first, and "
                    "say it aloud. It wins all the cards."
                )
            return _(
                "Be the first to type a word that fits the blackboard, and you win the cards. Most cards win."
            )
        if view.pot > len(view.table.shown):
            return _(
                "Cards from a shoot-out, or that nobody has won, stay in play. The next word wins them all."
            )
        if Challenge.of(view.table.shown).theme:
            return _("A theme! Your word must belong to it, and have one of the letters anywhere in it.")
        if self.game.judge == "table":
            return _("Only letters: your word needs two of them, anywhere in it.")
        return _(
            "Only letters: your word needs two of them, anywhere in it. A "
            "wrong word puts you out of this flip."
        )

    def round_report(self, event: Event, before: View, after: View) -> Text | None:
        if isinstance(event, rules.Won):
            return report.winning(event, self.name(event.seat), before)
        if isinstance(event, rules.NobodyWon):
            return report.stalemate(event, self.name(before.table.speaker), after)
        return None

    def why_over(self, view: View) -> Text:
        return sentences(report.ending(self.names, view), self.why_ahead(view))

    def why_ahead(self, view: View) -> Text:
        return standings(_("Cards in the piles"), self.names, view.held)

    def caption(self, view: View, seat: int, score: float) -> Text:
        return cards_counted(score)
