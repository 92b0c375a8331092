"""A database at ten times the usual size, or at the limit where that is less."""

from random import Random
from typing import NamedTuple

from stolek.core.moment import Moment
from stolek.games import rules_of
from stolek.people.codes import new_id
from stolek.people.device import token_hash
from stolek.people.evening import Evening
from stolek.people.person import Person
from stolek.people.tournaments import entries, organising
from stolek.people.tournaments.tournament import MOST_PLAYERS, Terms, Tournament
from stolek.storage import devices, evenings, people, progress, steps, tables, tournaments
from stolek.storage.engine import is_shared
from stolek.table.model.seat import Seat
from stolek.table.model.setup import Settings, Setup
from stolek.table.model.stored import NewTable, Taken
from tests.storage.home import home_at

#: A usual family's. The large one has its tournaments' games, and room for a few more, within 20,000.
GAMES, PEOPLE, DEVICES = 2000, 20, 3
LARGE_GAMES = 18_000
#: Every game has one of these in its first seat, so they never meet.
REGULARS = 4
#: Ten times a usual game of chess, and of ludo.
CHESS_STEPS, LUDO_STEPS = 800, 10_000
ROUNDS, TOURNAMENT_STEPS = 9, 40


class Stored(NamedTuple):
    regulars: list[str]
    #: The paths of two long games, and of a short one.
    chess: str
    ludo: str
    short: str
    #: The paths of a tournament that is over, and of one before its last round.
    ended: str
    running: str
    #: The ids of the tables of the former's last round.
    boards: list[str]


def cookie_of(name):
    return name.ljust(43, "-")


def long_chess(count):
    """It moves a pawn or takes a piece only when any other move would end the game."""
    now, rng = Moment.first(rules_of("chess")()), Random(1)
    while now.count < count:
        moves, forced = list(now.moves(now.to_move[0])), []
        rng.shuffle(moves)
        for after in (now.after_move(now.to_move[0], move) for move in moves):
            if not after.over:
                forced.append(after)
                if after.position.split()[4] != "0":
                    break
        now = forced[-1]
    return now


def long_ludo():
    """Nobody throws a six."""
    now = Moment.first(rules_of("ludo")(2))
    while now.count < LUDO_STEPS:
        seat = next(iter(now.to_move), None)
        now = now.after_outcome("3") if seat is None else now.after_move(seat, now.moves(seat)[0])
    return now


def resigned(now, seat=1):
    return now.after_move(seat, "resign")


def fill(db, chess):
    """`chess` is a long game. The devices `large`, `usual` and `pupil` are known by `cookie_of`."""
    with home_at(db) as home:
        return home.run(home.database.transact(lambda tx: _fill(tx, chess)))


def _fill(tx, chess):
    tx.chance = Random(1)
    if is_shared(tx.db):
        # Or each foreign key is checked by the plan for an empty table.
        tx.db.exec_driver_sql("SET LOCAL enable_seqscan = off")
    short = resigned(chess.at(2))
    _family(tx, "usual", [short] * GAMES, PEOPLE, DEVICES)
    long_games = [resigned(chess.at(CHESS_STEPS)), resigned(long_ludo())]
    games = [*long_games, *[short] * (LARGE_GAMES - 100), *[chess.at(2)] * 98]
    me, known, setups = _family(tx, "large", games, 10 * PEOPLE, 10 * DEVICES)
    for setup in setups[::10]:
        progress.note_mistakes(tx, setup, {0: 0})
    pupils = [_device(tx, f"pupil{number or ''}") for number in range(MOST_PLAYERS)]
    ended, running = (_tournament(tx, me, pupils, rounds, chess) for rounds in (ROUNDS, ROUNDS - 1))
    tournaments.change(tx, ended, lambda now, _known: organising.finished(now))
    if is_shared(tx.db):
        # As a database in use does by itself, and a restore does.
        tx.db.exec_driver_sql("ANALYZE")
    return Stored(
        [person.id for person in known[:REGULARS]],
        *(f"/t/{setup.id}" for setup in setups[:3]),
        *(f"/tournaments/{each}" for each in (ended, running)),
        [board.table for board in tournaments.snapshot(tx, ended).tournament.rounds[-1]],
    )


def _device(tx, name, family=None):
    browser = devices.Browser(token_hash(cookie_of(name)))
    if family:
        devices.move_to_family(tx, browser, family)
    return devices.register(tx, browser)


def _family(tx, name, games, size, device_count):
    """Two games an evening. A third are against the computer, which sometimes has a name."""
    rng, me = tx.chance, _device(tx, name)
    own = [me, *(_device(tx, f"{name}{number}", me.family) for number in range(1, device_count))]
    known = [Person(new_id(rng), f"Person {number}", "fox") for number in range(size)]
    people.save(tx, me.family, known)
    laid = []
    for number, now in enumerate(games):
        if number % 2 == 0:
            first, second = known[number // 2 % REGULARS], rng.choice(known[REGULARS:])
            evening = Evening.new(me, rng).with_person(first).with_person(second)
            evening = evening.moved(first.id, me, me.id).moved(second.id, rng.choice(own), me.id)
        bot = Seat("bear", 1, bot="level-3", name="" if number % 5 else "Robot")
        seats = [Seat("fox", 0, first), bot if number % 3 == 2 else Seat("bear", 1, second)]
        laid.append(NewTable(Setup.new(now.at(0), evening, seats, Settings(), rng), now))
    evenings.create(tx, *(new.setup.evening for new in laid[::2]))
    for start in range(0, len(laid), 1000):
        for place in (0, 1):
            tables.create(tx, laid[start + place : start + 1000 : 2], place)
    tx.db.exec_driver_sql("UPDATE evenings SET code = upper(id) WHERE code IS NULL")
    return me, known, [new.setup for new in laid]


def _tournament(tx, organiser, pupils, rounds, chess):
    rng, game = tx.chance, chess.game
    terms = Terms(game.about.id, game.revision, game.spelled_options(), rounds=ROUNDS, one_room=False)
    new = Tournament(Evening.new(organiser, rng), "", terms)
    tournaments.create(tx, new)

    def entered(now, known):
        for number, pupil in enumerate(pupils):
            now = entries.joined(now, pupil, f"Pupil {number}", "fox", known, rng)
        return now

    def paired(now, _known):
        return organising.with_round(now, now, organising.next_pairings(now), rng)

    tournaments.change(tx, new.id, entered)
    endings = [resigned(chess.at(TOURNAMENT_STEPS), seat).history()[1:] for seat in (0, 1)]
    for _round in range(rounds):
        tournaments.change(tx, new.id, paired)
        boards = tournaments.snapshot(tx, new.id).tournament.rounds[-1]
        steps.write(tx, [Taken(board.table, rng.choice(endings)) for board in boards])
    return new.id
