"""The rules end, refuse what they do not list, change nothing in place, and replay."""

import copy
import json
import pickle
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from random import Random

import stolek
from stolek.bots.brain import observe
from stolek.conformance.playouts import Variant, playout, random_step, sampled
from stolek.core.game import BLANK
from stolek.core.moment import Moment
from stolek.core.outside import Throw
from stolek.core.record import Record
from stolek.games import brain_of, language_of, replayed, rules_of

NONSENSE = ["", "x", "roll roll roll", "0", "-1", "tap 99", "keep ²", "ž" * 300, "\x00", "a1-", "{}", BLANK]


def check_random_play_ends_with_scores_and_ranks(variant: Variant) -> None:
    *going, end = playout(variant)
    assert all(now.to_move or now.chance or now.timer for now in going)
    assert end.to_move == ()
    assert end.ranks
    assert len(end.scores) == len(end.ranks) == variant.players
    assert all(rank == 1 + sum(other < rank for other in end.ranks) for rank in end.ranks)


def check_every_listed_move_applies_as_it_is_spelled(variant: Variant) -> None:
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
                    assert now.after_move(seat, move).action == move


def check_other_moves_are_refused_with_a_reason_in_both_languages(variant: Variant) -> None:
    moments = playout(variant)
    elsewhere = sorted({now.action for now in moments if now.actor is not None})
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
                    assert after.action in listed, f"{move!r} was accepted"
                    continue
                assert len(reasons) == 2 or not variant.speaks_czech


def check_impossible_outcomes_are_refused(variant: Variant) -> None:
    for now in sampled(playout(variant)):
        for outcome in [*NONSENSE, "7 7 7 7 7 7 7", *([] if now.timer else ["timeout"])]:
            assert is_refused(stolek.IllegalMove, now.after, f"* {outcome}"), outcome


def check_states_and_views_are_values_that_no_step_changes(variant: Variant) -> None:
    rng = Random(0)
    for now in sampled(playout(variant))[:-1]:
        state = copy.deepcopy(now.state)
        step = random_step(now, rng)
        assert now.after(step).state == now.after(step).state
        assert now.state == state
        assert hash(now.state) == hash(state)
        assert hash(now.view(0)) == hash(now.game.view(state, 0))


def check_a_record_replays_to_the_same_states(variant: Variant) -> None:
    moments = playout(variant)
    saved = json.loads(json.dumps(Record.of(moments[-1]).to_json()))
    assert saved["options"].keys() == rules_of(variant.game).declared_options().keys()
    again = replayed(Record.from_json(saved)).history()
    assert [(now.step, now.state, now.ranks) for now in again] == [
        (n.step, n.state, n.ranks) for n in moments
    ]


def check_a_position_starts_the_same_game(variant: Variant) -> None:
    game, rng = variant.rules(), Random(0)
    if game.position(game.start()) is None:
        assert is_refused(stolek.InvalidSetup, game.start_from, "W:W1:B2")
        return
    for now in playout(variant)[1:21]:
        position = now.position
        assert position
        assert Moment.first(game, position).position == position
        with suppress(stolek.InvalidSetup):
            Moment.first(game, position[: rng.randrange(len(position))] + rng.choice("K:,9x/ "))


def check_bots_choose_legal_moves(variant: Variant) -> None:
    bots = [stolek.bot(level, seed=1, think=0.02) for level in ("easy", "medium", "strong")]
    for now in sampled(playout(variant), count=6):
        for seat, bot in product(now.to_move, bots):
            match = stolek.Match(now, Random(0))
            match.play(seat, bot.choose(match, seat))


def check_a_hint_is_a_legal_move_with_a_reason_and_can_come_from_another_process(variant: Variant) -> None:
    kind = brain_of(variant.game)
    for now in sampled(playout(variant), count=6):
        for seat in now.to_move:
            brain = kind(now.game, "strong", Random(0), seconds=0.02)
            brain, seen = pickle.loads(pickle.dumps((brain, observe(now, seat, brain))))
            move, reason = pickle.loads(pickle.dumps(brain.hint(seen)))
            now.after_move(seat, move)
            reasons = {language_of(variant.game, code)(reason) for code in ("en", "cs")}
            assert len(reasons) == 2 or not variant.speaks_czech


def check_the_lid_is_true(variant: Variant) -> None:
    about = rules_of(variant.game).about
    assert about.id == variant.game
    assert about.dice == any(isinstance(now.chance, Throw) for now in playout(variant))


def is_refused(error: type[Exception], attempt: Callable[[str], object], given: str) -> bool:
    try:
        attempt(given)
    except error:
        return True
    return False
