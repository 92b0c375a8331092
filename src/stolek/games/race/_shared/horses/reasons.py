"""Why to move this piece, and not another."""

from stolek.core.text import Text, _
from stolek.games.race._shared.horses.outlook import Outlook
from stolek.games.race._shared.horses.paths import SIX, STABLE
from stolek.games.race._shared.horses.rules import Horses, State, move_of

#: What a move can achieve for sure, the most tempting first.
CAPTURE, HOME, RUNG, ENTRY = FEATS = (
    _("capture"),
    _("bring a piece home"),
    _("climb a rung"),
    _("bring a piece out"),
)
#: In turns: a smaller difference between two moves is no reason.
SLIGHT = 1e-3


def why_move(game: Horses, state: State, place: int, outlook: Outlook | None) -> Text:
    other = runner_up(game, state, place, outlook)
    reason = advantage(game, state, place, other, outlook)
    if allure(game, state, other) <= allure(game, state, place):
        return reason
    feat = feat_of(game, state, other)
    return _("You could {feat}, but this is worth more. {reason}", feat=feat, reason=reason)


def runner_up(game: Horses, state: State, place: int, outlook: Outlook | None) -> int:
    """What a move is compared with: the most tempting of the others, or else the best of them."""

    def appeal(start: int) -> tuple[int, float]:
        worth = outlook.chances(after(game, state, start))[state.turn] if outlook else 0
        return allure(game, state, start), worth

    return max(game.paths(state).keys() - {place}, key=appeal)


def allure(game: Horses, state: State, place: int) -> int:
    feat = feat_of(game, state, place)
    return -FEATS.index(feat) if feat else -len(FEATS)


def feat_of(game: Horses, state: State, place: int) -> Text | None:
    course, end = game.course, game.paths(state)[place].places[-1]
    if end in game.rivals(state, state.turn):
        return CAPTURE
    if end > course.horseshoe and not course.is_home(place):
        return HOME if course.is_home(end) else RUNG
    return ENTRY if place == STABLE else None


def advantage(game: Horses, state: State, place: int, other: int, outlook: Outlook | None) -> Text:
    """What the strong player's judgement sees most in this move, against the other."""
    feat = feat_of(game, state, place)
    if feat == CAPTURE:
        return _("This captures a piece, and sends it back to its stable.")
    if feat == HOME:
        return _("This brings a piece home, where nobody can capture it.")
    if feat == RUNG and game.course.open_rungs:
        return _("This takes a piece up the rungs, where nobody can capture it.")
    if feat == RUNG:
        return _("This climbs a rung, which only one number can do.")
    if outlook is None:
        return headway(game, state, place, other) or _("No other move takes a piece farther.")
    these, those = (outlook.merits(after(game, state, start), state.turn) for start in (place, other))
    edges = {
        why_quicker: these.speed - those.speed,
        why_safer: these.safety - those.safety,
        why_menacing: these.threat - those.threat,
    }
    why = max(edges, key=edges.__getitem__)
    if edges[why] < SLIGHT:
        return _("No other move is clearly better.")
    return why(game, state, place, other)


def why_quicker(game: Horses, state: State, place: int, other: int) -> Text:
    return headway(game, state, place, other) or _(
        "This way your pieces need fewer throws to get home, on average."
    )


def headway(game: Horses, state: State, place: int, other: int) -> Text | None:
    course, paths = game.course, game.paths(state)
    end = paths[place].places[-1]
    if place == STABLE and game.any_enters:
        return _("This brings a piece out, so that you have more pieces to choose from.")
    if place == STABLE:
        return _("Only a six brings a piece out, and you still throw again.")
    if course.is_home(place):
        return _("This moves a piece deeper into your home, and makes room for the others.")
    if course.numbered and end == course.horseshoe:
        return _("This lands exactly on your horseshoe, where the rungs begin.")
    if (paths[other].bounced or paths[other].blocked) and end - place == state.dice[0]:
        return _("This piece uses the whole throw. Another would be stopped or turned back.")
    return None


def why_safer(game: Horses, state: State, place: int, other: int) -> Text:
    seat, paths = state.turn, game.paths(state)
    here, there = (
        is_exposed(game, after(game, state, start), seat, paths[start].places[-1]) for start in (place, other)
    )
    if not here and is_exposed(game, state, seat, place):
        return _("Where this piece stands, one throw could capture it. Where it lands, none can.")
    if not here and there:
        return _("Another piece would land where one throw could capture it. This one does not.")
    return _("This way you have less to fear from being captured.")


def why_menacing(game: Horses, state: State, place: int, other: int) -> Text:
    if captures(game, after(game, state, place), state.turn, game.paths(state)[place].places[-1]):
        return _("From there, one lucky throw lets this piece capture.")
    return _("This way the other colours are in more danger of being captured.")


def after(game: Horses, state: State, place: int) -> State:
    return game.play(state, state.turn, move_of(place))[0]


def landings(game: Horses, state: State, seat: int) -> set[tuple[int, int]]:
    """From where to where on the track some throw would take this seat's pieces."""
    return {
        (start, path.places[-1])
        for die in range(1, SIX + 1)
        for start, path in game.paths(state._replace(turn=seat, dice=(die,))).items()
        if game.course.is_on_track(path.places[-1])
    }


def is_exposed(game: Horses, state: State, seat: int, place: int) -> bool:
    return any(
        game.as_seen_by(seat, other, end) == place
        for other in range(game.players)
        if other != seat
        for _start, end in landings(game, state, other)
    )


def captures(game: Horses, state: State, seat: int, place: int) -> bool:
    rivals = game.rivals(state, seat)
    return any(start == place and end in rivals for start, end in landings(game, state, seat))
