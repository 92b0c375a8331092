import copy
import json
from contextlib import suppress
from random import Random

import pytest

import stolek
from stolek.core.game import BLANK
from stolek.core.moment import Moment
from stolek.core.record import Record
from stolek.games import brain_of, language_of, replayed, rules_of
from tests.conformance.playouts import playout, random_step, sampled

NONSENSE = ["", "x", "roll roll roll", "0", "-1", "tap 99", "keep ²", "ž" * 300, "\x00", "a1-", "{}", BLANK]


def test_random_play_ends_with_scores_and_ranks(variant):
    *going, end = playout(variant)
    assert all(now.to_move or now.chance or now.timer for now in going)
    assert end.to_move == ()
    assert len(end.scores) == len(end.ranks) == variant.players
    assert all(rank == 1 + sum(other < rank for other in end.ranks) for rank in end.ranks)


def test_every_listed_move_applies_as_it_is_spelled(variant):
    for now in sampled(playout(variant)):
        for seat in now.to_move:
            moves, view = now.moves(seat), now.view(seat)
            assert moves
            assert len(set(moves)) == len(moves)
            for move in moves:
                if move.endswith(BLANK):
                    now.after_move(seat, now.game.fill_blank(view, move, Random(0)))
                else:
                    assert now.game.read(view, seat, move) == move
                    assert now.after_move(seat, move).step == f"{seat} {move}"


def test_other_moves_are_refused_with_a_reason_in_both_languages(variant):
    moments = playout(variant)
    elsewhere = sorted({now.step[2:] for now in moments[1:] if not now.step.startswith("*")})
    tried = NONSENSE + Random(0).sample(elsewhere, min(25, len(elsewhere)))
    for now in sampled(moments):
        for seat in range(variant.players):
            listed = now.moves(seat)
            free_text = tuple(move.removesuffix(BLANK) for move in listed if move.endswith(BLANK))
            for move in tried:
                if move in listed or move.startswith(free_text):
                    continue
                try:
                    after = now.after_move(seat, move)
                except stolek.IllegalMove as refusal:
                    reasons = {language_of(variant.game, code)(refusal.reason) for code in ("en", "cs")}
                else:
                    # Another spelling of a listed move is allowed.
                    assert after.step[2:] in listed, f"{move!r} was accepted"
                    continue
                assert len(reasons) == 2


def test_impossible_outcomes_are_refused(variant):
    for now in sampled(playout(variant)):
        for outcome in [*NONSENSE, "7 7 7 7 7 7 7", *([] if now.timer else ["timeout"])]:
            with pytest.raises(stolek.IllegalMove):
                now.after(f"* {outcome}")


def test_states_and_views_are_values_that_no_step_changes(variant):
    rng = Random(0)
    for now in sampled(playout(variant))[:-1]:
        state = copy.deepcopy(now.state)
        step = random_step(now, rng)
        assert now.after(step).state == now.after(step).state
        assert now.state == state
        assert hash(now.state) == hash(state)
        assert hash(now.view(0)) == hash(now.game.view(state, 0))


def test_a_record_replays_to_the_same_states(variant):
    moments = playout(variant)
    saved = json.loads(json.dumps(Record.of(moments[-1]).to_json()))
    assert saved["options"].keys() == rules_of(variant.game).declared_options().keys()
    again = replayed(Record.from_json(saved)).history()
    assert [(now.step, now.state, now.ranks) for now in again] == [
        (n.step, n.state, n.ranks) for n in moments
    ]


def test_a_position_starts_the_same_game(game_id):
    game, rng = rules_of(game_id)(), Random(0)
    now = Moment.first(game)
    if game.position(now.state) is None:
        with pytest.raises(stolek.InvalidSetup):
            Moment.first(game, "W:W1:B2")
        return
    for _ in range(20):
        now = now.after(random_step(now, rng))
        position = game.position(now.state)
        assert game.position(Moment.first(game, position).state) == position
        with suppress(stolek.InvalidSetup):
            Moment.first(game, position[: rng.randrange(len(position))] + rng.choice("K:,9x/ "))


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_bots_choose_legal_moves(variant, level):
    bot = stolek.bot(level, seed=1, think=0.02)
    for now in sampled(playout(variant), count=6):
        for seat in now.to_move:
            match = stolek.Match(now, Random(0))
            match.play(seat, bot.choose(match, seat))


def test_a_game_with_choices_has_a_bot_of_its_own(variant):
    has_choices = any(len(now.moves(seat)) > 1 for now in playout(variant) for seat in now.to_move)
    assert not has_choices or brain_of(variant.game).__module__.startswith("stolek.games")


def test_the_lid_is_true(variant):
    about = rules_of(variant.game).about
    assert about.id == variant.game
    assert about.dice == any(type(now.chance).__name__ == "Throw" for now in playout(variant))
