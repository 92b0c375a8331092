"""The public functions, which `stolek` exports."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from stolek.bots.brain import GRADES, LEVELS, THINKING_SECONDS, observe, unknown_level
from stolek.core.errors import IllegalMove
from stolek.core.match import Match
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.core.text import _
from stolek.games import brain_of, family_of, game_ids, language_of, replayed, rules_of
from stolek.games.guest_bots import brain_named, installed_bots, outside_bot


class GameInfo(NamedTuple):
    """One entry of the catalogue."""

    id: str
    #: The title, by language code.
    names: dict[str, str]
    family: str
    min_players: int
    max_players: int
    min_age: int
    minutes: tuple[int, int]
    #: By name: `kind`, `default`, `labels` by language, and `choices` or `min` and `max`.
    options: dict[str, dict[str, Any]]
    #: By name: the options that `rules=NAME` sets.
    presets: dict[str, dict[str, Any]]


class Bot:
    """A computer player, made by `stolek.bot`. One bot can play any game and any seat."""

    def __init__(self, level: str, rng: Random, seconds: float) -> None:
        if level not in LEVELS + GRADES:
            _check_further_level(str(level))
        self._level = level
        self._rng = rng
        self._seconds = seconds

    def choose(self, match: Match, seat: int) -> str:
        """A legal move, chosen from what the seat has seen. The match is not changed."""
        now = match._now
        if seat not in now.to_move:
            raise IllegalMove(_("The game is over.") if now.over else _("It is not your turn."))
        brain = brain_named(self._level, now.game, self._rng, self._seconds)
        return brain.choose(observe(now, seat, brain))


def games() -> list[GameInfo]:
    """The catalogue."""
    return [_info(game_id) for game_id in game_ids()]


def start(
    game: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    position: str | None = None,
) -> Match:
    """A new match, for two players unless the game needs more. Raises InvalidSetup."""
    match = Match(Moment.first(rules_of(game)(players, options), position), Random(seed))
    match.advance()
    return match


def replay(record: Mapping[str, Any], seed: int | None = None) -> Match:
    """The match at a record's last step; `seed` is for playing on. Raises InvalidRecord."""
    return Match(replayed(Record.from_json(record)), Random(seed))


def bot(level: str, seed: int | None = None, think: float = THINKING_SECONDS) -> Bot:
    """A `random`, `easy`, `medium` or `strong` player, which searches for at most `think` seconds a move.

    `level-1` to `level-8` play chess, both draughts games and morris, and take no notice of `think`.
    `MODULE:CLASS` imports a subclass of `stolek.kit.Brain`, and an installed bot goes by its name.
    """
    return Bot(level, Random(seed), think)


def review(record: Mapping[str, Any], *, engine: bool = False, language: str = "en") -> dict[str, Any]:
    """How a game went, finished or not, ready for JSON. Raises InvalidRecord.

    With `engine`, chess is judged by an installed one, or InvalidSetup says why not.
    """
    from stolek.coach.review import Review
    from stolek.language import choose_language

    now = replayed(Record.from_json(record))
    return Review.of(now, engine).to_json(language_of(now.game.about.id, choose_language([language])))


def _check_further_level(level: str) -> None:
    if outside_bot(level) is None:
        # Only the games know of outside engines, and they are not loaded for any other level.
        levels = dict.fromkeys(each for game_id in game_ids() for each in brain_of(game_id).levels())
        if level not in levels:
            raise unknown_level(level, [*levels, *installed_bots()])


def _info(game_id: str) -> GameInfo:
    from stolek.language import LANGUAGES

    rules = rules_of(game_id)
    about = rules.about
    languages = [language_of(game_id, code) for code in LANGUAGES]
    return GameInfo(
        id=about.id,
        names={say.code: say(about.title) for say in languages},
        family=family_of(game_id),
        min_players=about.min_players,
        max_players=about.max_players,
        min_age=about.min_age,
        minutes=about.minutes,
        options={
            name: {
                "kind": option.kind,
                "default": option.spell(option.default),
                "labels": {say.code: say(option.label) for say in languages},
                **option.limits(),
            }
            for name, option in rules.declared_options().items()
        },
        presets={name: dict(preset.options) for name, preset in rules.presets.items()},
    )
