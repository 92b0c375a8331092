"""Word Duel: be the first with a word that fits the cards."""

from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from stolek.core.errors import IllegalMove
from stolek.core.events import Event
from stolek.core.free_text import BLANK, FreeText
from stolek.core.game import About, Game, Result, ranks_by, with_item
from stolek.core.options import Choice, Limit, Plain, Preset
from stolek.core.outside import Chance, Deal, Timer
from stolek.core.own_words import Admitted, OwnWord
from stolek.core.real_time import RealTime
from stolek.core.text import Text, _
from stolek.games.cards._shared.decks import Cards, cut, shuffled, without
from stolek.games.cards.word_duel.challenge import Challenge, answers
from stolek.games.cards.word_duel.counting import Count
from stolek.games.cards.word_duel.deck import THEMES, deck
from stolek.games.cards.word_duel.dictionary.verdict import KNOWN, Verdict
from stolek.games.cards.word_duel.rudeness import is_rude
from stolek.games.cards.word_duel.spelling import LONGEST, SHORTEST, plain, tidy

BUZZ, SAY, PASS, YES, NO = "buzz", f"say {BLANK}", "pass", "vote yes", "vote no"
VOUCH = "vouch"
SECONDS = {"racing": 30, "speaking": 5, "voting": 20, "vouching": 20}

Stage: TypeAlias = Literal[
    "dealing", "racing", "judging", "speaking", "voting", "vouching", "collecting", "over"
]
#: Why a player is out of a flip.
Slip: TypeAlias = Literal["passed", "letters", "repeated", "unknown"]
#: Why a flip has no winner.
Stalemate: TypeAlias = Literal["time", "all-out", "voted-down"]


class Open(NamedTuple):
    """What everyone knows."""

    stage: Stage = "dealing"
    flips: int = 0
    #: Each seat's card that lies face up.
    shown: Cards = ()
    out: tuple[int, ...] = ()
    speaker: int = 0
    #: Empty for a word that is said aloud.
    word: str = ""
    #: Each voter's seat and move.
    votes: tuple[tuple[int, str], ...] = ()
    #: The words that have won, without accents.
    used: frozenset[str] = frozenset()

    @property
    def tally(self) -> tuple[int, int]:
        """The votes for the word, and against it."""
        cast = [vote for _seat, vote in self.votes]
        return cast.count(YES), cast.count(NO)


class State(NamedTuple):
    table: Open
    #: Each with its top card first.
    piles: tuple[Cards, ...]
    #: All the cards played, those shown included.
    pot: Cards = ()

    def where(self, **changes: Any) -> "State":
        return self._replace(table=self.table._replace(**changes))


class View(NamedTuple):
    table: Open
    piles: tuple[int, ...]
    pot: int

    @property
    def held(self) -> tuple[int, ...]:
        """Cards that are won count at once, even if the game is stopped before they are collected."""
        won = self.pot if self.table.stage == "collecting" else 0
        return with_item(self.piles, self.table.speaker, self.piles[self.table.speaker] + won)


class Flipped(Event):
    number: int
    shown: Cards


class ShootOut(Event):
    seats: tuple[int, ...]
    shown: Cards


class Spoke(Event):
    seat: int
    word: str


class DroppedOut(Event):
    seat: int
    slip: Slip
    word: str = ""


class VoteCalled(Event):
    word: str


class NobodyVoted(Event):
    """So the speaker is asked to vouch for the word."""

    seat: int
    word: str


class Voted(Event):
    seat: int
    vote: str


class Won(Event):
    seat: int
    cards: int
    #: For the word, and against it.
    votes: tuple[int, int]


class NobodyWon(Event):
    why: Stalemate
    cards: int
    #: For the word that was voted down, and against it.
    votes: tuple[int, int]


class RanOut(Event):
    seat: int


class WordDuel(Game[State, View], RealTime[State], FreeText[View]):
    about = About(
        id="word-duel",
        title=_("Word Duel"),
        tagline=_("Be the first with a word that fits."),
        min_players=2,
        max_players=4,
        min_age=8,
        minutes=(3, 12),
        revision=2,
    )

    language = Choice(_("Language of the words"), {"en": _("English"), "cs": _("Czech")})
    judge = Choice(
        _("Who judges a word"),
        {"dictionary": _("A dictionary (words are typed)"), "table": _("The players (words are said aloud)")},
    )
    flips = Limit(_("Most flips in a game"), 1, 200, default=40)
    presets: ClassVar[Mapping[str, Preset]] = {
        "usual": Preset(_("As Stolek suggests"), {}),
        "to-the-letter": Preset(_("As in the leaflet"), {"judge": "table", "flips": None}),
    }

    @classmethod
    def proposals(cls, language: str, one_room: bool) -> Mapping[str, Plain]:
        return {"language": language, "judge": "table" if one_room else "dictionary"}

    def start(self) -> State:
        return State(Open(), piles=((),) * self.players)

    def chance(self, state: State) -> Chance:
        table = state.table
        if table.stage == "judging":
            return Verdict(self.language, table.word, Challenge.of(table.shown).theme)
        cards = state.pot if table.stage == "collecting" else deck(self.language).cards
        return Deal(cards, len(cards))

    def happen(self, state: State, outcome: str) -> Result[State]:
        table, cards = state.table, tuple(outcome.split())
        events: list[Event] = []
        if table.stage == "judging":
            if outcome == KNOWN:
                return win(state, events), events
            return state.where(stage="voting"), [VoteCalled(table.word)]
        if table.stage == "collecting":
            state = State(table, with_item(state.piles, table.speaker, state.piles[table.speaker] + cards))
        else:
            each, left_over = divmod(len(cards), self.players)
            *piles, pot = cut(cards, [each] * self.players + [left_over])
            state = State(table, tuple(piles), pot)
        return self.flip(state, events), events

    def flip(self, state: State, events: list[Event]) -> State:
        table = state.table
        if table.flips == self.flips or not all(state.piles):
            events.extend(RanOut(seat) for seat, pile in enumerate(state.piles) if not pile)
            return state._replace(table=Open("over", table.flips))
        shown = tuple(pile[0] for pile in state.piles)
        events.append(Flipped(table.flips + 1, shown))
        table = Open("racing", table.flips + 1, shown, used=table.used)
        return shoot_out(State(table, tuple(pile[1:] for pile in state.piles), state.pot + shown), events)

    def to_move(self, state: State) -> tuple[int, ...]:
        table = state.table
        if table.stage == "racing":
            return tuple(seat for seat in range(self.players) if seat not in table.out)
        if table.stage == "vouching":
            return (table.speaker,)
        done = (table.speaker, *dict(table.votes))
        return tuple(seat for seat in range(self.players) if is_vote(table) and seat not in done)

    def moves(self, view: View, seat: int) -> Sequence[str]:
        if is_vote(view.table):
            return [YES, NO, PASS]
        if view.table.stage == "vouching":
            return [VOUCH, PASS]
        return [BUZZ if self.judge == "table" else SAY, PASS]

    def read(self, view: View, seat: int, move: str) -> str:
        verb, _space, typed = move.partition(" ")
        if verb.lower() != "say" or SAY not in self.moves(view, seat):
            return super().read(view, seat, move)
        word = tidy(typed)
        if not SHORTEST <= len(word) <= LONGEST:
            raise IllegalMove(_("A word has from {least} to {most} letters.", least=SHORTEST, most=LONGEST))
        if not word.isalpha():
            raise IllegalMove(_("A word is made of letters only."))
        if self.revision > 1 and is_rude(word, self.language):
            raise IllegalMove(_("Rude words do not count. Try another."))
        return f"say {word}"

    def why_not(self, view: View, seat: int, move: str) -> Text:
        if is_vote(view.table):
            return _("Decide whether the word counts.")
        if view.table.stage == "vouching":
            return _("Stand by your word, or take it back.")
        return (
            _("Ring the bell, then say your word aloud.")
            if self.judge == "table"
            else _("Type a word, or pass.")
        )

    def fill_blank(self, view: View, move: str, rng: Random) -> str:
        challenge = Challenge.of(view.table.shown)
        return f"say {rng.choice(self.fresh_answers(view) or deck(self.language).words(challenge.theme))}"

    def fresh_answers(self, view: View) -> list[str]:
        fitting = answers(self.language, Challenge.of(view.table.shown))
        return [word for word in fitting if plain(word) not in view.table.used]

    def play(self, state: State, seat: int, move: str) -> Result[State]:
        table, word = state.table, move.partition(" ")[2]
        events: list[Event] = []
        if is_vote(table):
            events.append(Voted(seat, move))
            state = state.where(votes=(*table.votes, (seat, move)))
            return state if self.to_move(state) else self.count_votes(state, events), events
        if table.stage == "vouching":
            return self.admit(state, events) if move == VOUCH else self.give_up_word(state, events), events
        if move == PASS:
            return self.drop_out(state, DroppedOut(seat, "passed"), events), events
        if word and not Challenge.of(table.shown).has_letters(word):
            return self.drop_out(state, DroppedOut(seat, "letters", word), events), events
        if plain(word) in table.used:
            return self.drop_out(state, DroppedOut(seat, "repeated", word), events), events
        return state.where(stage="judging" if word else "speaking", speaker=seat, word=word), [
            Spoke(seat, word)
        ]

    def drop_out(self, state: State, slip: DroppedOut, events: list[Event]) -> State:
        events.append(slip)
        state = state.where(stage="racing", out=(*state.table.out, slip.seat), word="", votes=())
        return state if self.to_move(state) else self.leave_the_pot(state, "all-out", events)

    def count_votes(self, state: State, events: list[Event]) -> State:
        """A tie accepts. If nobody votes on a word that the dictionary lacks, its speaker is believed."""
        table = state.table
        yes, no = table.tally
        if table.word and not (yes or no):
            if self.revision == 1:
                return self.give_up_word(state, events)
            events.append(NobodyVoted(table.speaker, table.word))
            return state.where(stage="vouching")
        if yes >= no:
            return self.admit(state, events)
        return self.leave_the_pot(state, "voted-down", events)

    def admit(self, state: State, events: list[Event]) -> State:
        table = state.table
        if table.word:
            events.append(Admitted(OwnWord(table.word, self.language, Challenge.of(table.shown).theme or "")))
        return win(state, events)

    def give_up_word(self, state: State, events: list[Event]) -> State:
        return self.drop_out(state, DroppedOut(state.table.speaker, "unknown", state.table.word), events)

    def leave_the_pot(self, state: State, why: Stalemate, events: list[Event]) -> State:
        events.append(NobodyWon(why, len(state.pot), state.table.tally))
        return self.flip(state, events)

    def timer(self, state: State) -> Timer | None:
        stage = state.table.stage
        return Timer(SECONDS[stage]) if stage in SECONDS else None

    def time_out(self, state: State) -> Result[State]:
        if state.table.stage == "speaking":
            return state.where(stage="voting"), [VoteCalled("")]
        events: list[Event] = []
        if state.table.stage == "voting":
            return self.count_votes(state, events), events
        if state.table.stage == "vouching":
            return self.give_up_word(state, events), events
        return self.leave_the_pot(state, "time", events), events

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(len, state.piles))

    def ranks(self, state: State) -> tuple[int, ...] | None:
        return ranks_by(self.scores(state)) if state.table.stage == "over" else None

    def final_scores(self, state: State, ranks: tuple[int, ...]) -> tuple[int, ...]:
        return self.view(state, None).held

    def standing(self, state: State) -> tuple[int, ...]:
        return ranks_by(self.final_scores(state, ()))

    def round(self, state: State) -> int:
        return max(1, state.table.flips) + (state.table.stage == "collecting")

    def view(self, state: State, seat: int | None) -> View:
        return View(state.table, self.scores(state), len(state.pot))

    def imagine(self, view: View, seat: int | None, rng: Random) -> State:
        shown = view.table.shown
        unseen = shuffled(without(deck(self.language).cards, shown), rng)
        *piles, buried = cut(unseen, [*view.piles, view.pot - len(shown)])
        return State(view.table, tuple(piles), buried + shown)

    def recall(self, view: View, seat: int, events: Sequence[Event], rng: Random) -> State:
        if view.table.stage == "collecting":
            return self.imagine(view, seat, rng)
        count = Count(deck(self.language).cards, self.players)
        for event in events:
            match event:
                case Flipped(shown=shown):
                    count.flip(shown)
                case ShootOut(seats, shown):
                    count.shoot_out(seats, shown)
                case Won(winner):
                    count.collect(winner)
        return State(view.table, *count.guess(rng))

    def phase(self, state: State) -> Hashable:
        table = state.table
        return table.flips, "voting" if is_vote(table) else table.stage

    def is_race(self, state: State) -> bool:
        return state.table.stage == "racing"


def is_vote(table: Open) -> bool:
    """The others may vote as soon as they have heard the word, without waiting out the five seconds."""
    return table.stage in ("speaking", "voting")


def shoot_out(state: State, events: list[Event]) -> State:
    """While two or more show a theme, each of them covers it with a card face down and one face up."""
    while len(seats := [seat for seat, card in enumerate(state.table.shown) if card in THEMES]) > 1:
        if short := [seat for seat in seats if len(state.piles[seat]) < 2]:
            events.extend(map(RanOut, short))
            return state.where(stage="over")
        for seat in seats:
            down, up, *rest = state.piles[seat]
            table = state.table._replace(shown=with_item(state.table.shown, seat, up))
            state = State(table, with_item(state.piles, seat, tuple(rest)), (*state.pot, down, up))
        events.append(ShootOut(tuple(seats), state.table.shown))
    return state


def win(state: State, events: list[Event]) -> State:
    table = state.table
    events.append(Won(table.speaker, len(state.pot), table.tally))
    return state.where(
        stage="collecting", used=table.used | {plain(table.word)} if table.word else table.used
    )
