"""What a screen says about a dice game, with short names."""

from random import Random

from stolek.conformance.playouts import random_game
from stolek.games import language_of, painter_of, rules_of
from stolek.scene.painter import Stage
from stolek.scene.palette import PLAYER_COLOURS
from stolek.scene.players import FACES, Player

NAMES = ("Ann", "Ben", "Cyd", "Dan")


def painter(now, code="en"):
    game = now.game
    players = [*map(Player, NAMES[: game.players], FACES, PLAYER_COLOURS)]
    moves = {seat: now.moves(seat) for seat in now.to_move}
    return painter_of(game.about.id)(
        game, Stage(False, language_of(game.about.id, code), players, None, moves)
    )


def moments(game, players, games=1, **options):
    """Of some random games."""
    rules = rules_of(game)(players, options)
    return [now for seed in range(games) for now in random_game(rules, Random(seed))]


def prompt(now, *chosen):
    """As the dock shows it while these nodes are chosen."""
    shows = painter(now)
    halfway = [each.prompt for each in shows.scene(now.state).halfway if set(each.taps) == set(chosen)]
    return halfway[0] if halfway else shows.say(shows.prompt(now.state, *now.to_move))


def lesson(now):
    return str(painter(now).lesson(now.state, *now.to_move))


def reports(now, code="en"):
    shows = painter(now, code)
    told = (shows.round_report(event, now.previous.state, now.state) for event in now.events)
    return [shows.say(report).replace("\N{NO-BREAK SPACE}", "") for report in told if report]


def why_over(now, code="en"):
    shows = painter(now, code)
    return shows.say(shows.why_over(now.state))
