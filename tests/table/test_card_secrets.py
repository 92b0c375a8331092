"""What a table sends about a card game tells no secret.

Each game is played twice, with a stacked deck, and the two differ only in a secret. Whoever may not know it
must be sent the same bytes both times: frames, refusals, and the answer about the record.
"""

import re
from typing import NamedTuple

import pytest

from stolek.core.outside import Deal
from stolek.games.cards._shared.decks import without
from stolek.games.cards.geomemorix.deck import ROUND_CARDS
from stolek.games.cards.kent.rules import DECK
from stolek.games.cards.word_duel.deck import deck
from tests.hosts.simulated import SimulatedClient, SimulatedHost


class Twins(NamedTuple):
    game: str
    players: int
    #: With commas between them. `{a|b}` is `a` in the first game and `b` in the second.
    steps: str
    #: Tried by everyone afterwards, and refused.
    probes: str
    #: The seats that know the secret.
    knowing: tuple = ()
    #: The secret is shown for a moment, so only what can be fetched afterwards is compared.
    fleeting: bool = False


def stacked(cards, top, hidden):
    """A shuffle of all the cards: `top`, whose `?` is one of the two hidden cards, with the other last."""
    one, other = hidden.split()
    rest = " ".join(without(cards, [*top.split(), one, other]))
    return f"* {top.replace('?', f'{{{one}|{other}}}')} {rest} {{{other}|{one}}}"


KENT_CARDS = "7c 7d 7h ks 2c 2d 2h 2s qh qs qc 5c ah ad 4s {} 7s qd 3c 10d"
KENT_DEAL = f"* {KENT_CARDS.format('6h')} {' '.join(without(DECK, KENT_CARDS.format('6h').split()))}"
KENT_PROBES = "swap 6h ks, swap 8h ks, swap 7c 6h, swap 7c 8h, signal yawn, signal kiss, stop-kent"
STARS = "green-square+red-star yellow-circle+green-star"
#: The rest of the first of two piles.
LETTERS = " ".join("bccdfghiiikllmnnoooprrrs")
TWINS = {
    "owls: a hand and a draw": Twins(
        "owls",
        2,
        "* red-blue green-white red-white red-yellow green-blue {blue-white|red-purple} red-green,"
        "0 play red-blue 0, 0 done, * yellow-purple, 1 play red-yellow 2, 1 done, * {red-blue|green-purple}",
        "play blue-white 1, play red-purple 0, play green-purple 2, draw, done",
        knowing=(1,),
    ),
    "animazoo: a hand and food from the pile": Twins(
        "animazoo",
        2,
        "* omnivore omnivore herbivore {carnivore carnivore carnivore|herbivore omnivore omnivore},"
        "* omnivore carnivore herbivore, * tiger owl panda, 0 take 0, 0 take pile, * herbivore, * carnivore,"
        "1 take pile, * {carnivore|herbivore}, 1 take pile, * {omnivore|herbivore}",
        "catch tiger, catch owl, discard carnivore, pass",
        knowing=(1,),
    ),
    "geomemorix: a card not yet flipped": Twins(
        "geomemorix",
        2,
        f"{stacked(ROUND_CARDS, 'red-circle+blue-square ?', STARS)}, 0 draw, * circle+circle, 0 flip 0",
        "flip 0, flip 8, retry",
    ),
    "geomemorix: a hit that is turned back": Twins(
        "geomemorix",
        2,
        f"{stacked(ROUND_CARDS, '?', STARS)}, 0 draw, * star, 0 flip 0",
        "flip 0",
        fleeting=True,
    ),
    "geomemorix: a miss that is turned back": Twins(
        "geomemorix",
        2,
        f"{stacked(ROUND_CARDS, '?', STARS)}, 0 draw, * triangle, 0 flip 0, 1 draw, * star",
        "retry",
        fleeting=True,
    ),
    "word-duel: a pile and a card laid face down": Twins(
        "word-duel",
        2,
        stacked(deck("en").cards, f"food ? a {LETTERS} home e t", "w y") + ", 0 say dog",
        "say at, buzz, vote yes",
    ),
    "kent: a hand and the pile": Twins(
        "kent",
        4,
        f"0 signal wink, 1 signal yawn, {stacked(DECK, KENT_CARDS.format('?'), '6h 8h')},"
        "3 swap 4s 3c, 0 swap ks 7s, 0 ready, 1 ready, 2 ready, 3 ready",
        KENT_PROBES,
        knowing=(3,),
    ),
    "kent: a signal, even when it is given": Twins(
        "kent",
        4,
        f"0 signal wink, 1 signal {{yawn|kiss}}, {KENT_DEAL}, 1 gesture yawn, 0 stop-kent grin, {KENT_DEAL}",
        KENT_PROBES,
        knowing=(1, 3),
    ),
    "kent: a gesture that has passed": Twins(
        "kent",
        4,
        f"0 signal wink, 1 signal yawn, {KENT_DEAL}, 1 gesture {{grin|kiss}}",
        "signal wink",
        fleeting=True,
    ),
}


class Recorded(SimulatedClient):
    """Keeps what comes over its sockets, but for the ids that it chose itself."""

    def __init__(self, host):
        super().__init__(host)
        self.kept = []

    def connect(self):
        super().connect()
        receive = self.socket.recv

        def recv(seconds):
            message = receive(seconds)
            self.kept.append(re.sub(r'"id":"request-\d+"', "", message))
            return message

        self.socket.recv = recv


def bytes_sent(twins, which):
    """By seat, and under None for the shared screen. Each game has a host of its own, with the same seed."""
    script = re.sub(r"\{(.*?)\|(.*?)\}", rf"\{which}", twins.steps)
    steps = [step.strip() for step in script.split(",")]
    deals = iter([step[2:] for step in steps if step[0] == "*"])
    with pytest.MonkeyPatch.context() as patch, SimulatedHost() as world:
        patch.setattr(Deal, "draw", lambda _deal, _rng: next(deals))
        shared = Recorded(world).lay(twins.game, *["phone"] * twins.players)
        screens = {None: shared, **{seat: Recorded(world).join(shared) for seat in range(twins.players)}}
        play(screens, steps)
        for each in screens.values():
            each.request(type="takeback")
            if twins.fleeting:
                each.kept.clear()
        for seat, each in screens.items():
            pry(each, twins, seat)
    return {seat: each.kept for seat, each in screens.items()}


def play(screens, steps):
    for count, step in enumerate([*steps, "end"]):
        if step[0] != "*":
            for each in screens.values():
                each.sees(lambda frame, count=count: frame["step"] == count and not frame.get("waiting"))
        if step[0].isdecimal():
            assert screens[int(step[0])].move(int(step[0]), step[2:])["type"] == "done", step


def pry(screen, twins, seat):
    """Comes back, and asks for everything that can be asked for."""
    screen.sit(screen.path)
    screen.send(type="turn", wide=True)
    screen.send(type="look", step=1)
    for other in range(twins.players):
        screen.send(type="lift", seat=other)
        for probe in twins.probes.split(", ") if seat not in twins.knowing else ():
            assert screen.move(other, probe)["type"] == "refused", probe
    for node in screen.frame["scene"]["nodes"]:
        screen.send(type="why", taps=[node["key"]])
    screen.send(type="takeback", phase="the last request")
    screen.until("refused", lambda answer: "Too late" in answer["reason"])
    record = screen.http.get(f"{screen.path}/record.json")
    assert (record.status_code, "holds every secret" in record.text) == (409, True)
    screen.kept.append(record.text)


@pytest.mark.parametrize("twins", TWINS.values(), ids=TWINS)
def test_only_those_who_know_a_secret_are_sent_anything_that_depends_on_it(twins):
    first, second = (bytes_sent(twins, which) for which in (1, 2))
    assert tuple(seat for seat in first if first[seat] != second[seat]) == twins.knowing


@pytest.mark.parametrize("name", [name for name, twins in TWINS.items() if twins.fleeting])
def test_what_is_shown_for_a_moment_does_reach_every_screen(name):
    first, second = (bytes_sent(TWINS[name]._replace(fleeting=False), which) for which in (1, 2))
    assert all(first[seat] != second[seat] for seat in first)
