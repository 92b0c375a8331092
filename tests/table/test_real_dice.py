import pytest

from stolek.games import game_ids, rules_of


def asked(player):
    return player.sees(lambda frame: "keypad" in frame)["keypad"]


def throw(player, *faces):
    asked(player)
    return player.request(type="faces", faces=faces)


def test_only_the_thrower_types_and_only_possible_faces(world):
    host = world.client().lay("goose", "here", "phone", real_dice="on")
    guest = world.client().join(host)
    assert asked(host)["dice"] == 2
    assert "keypad" not in guest.sees(lambda frame: frame["step"] == 1)
    assert guest.request(type="faces", faces=[1, 2])["reason"] == "It is not your throw."
    for faces in ([1], [1, 7], [1, 2, 3], []):
        assert "needs 2 dice" in throw(host, *faces)["reason"]
    assert throw(host, 1, 2)["type"] == "done"
    asked(guest)
    assert "no throw of yours" in guest.request(type="takeback")["reason"]


def test_thrown_dice_cannot_be_typed_or_taken_back(world):
    host = world.client().lay("goose", "here", "here")
    host.move(0, "roll")
    host.on_turn()
    assert host.request(type="faces", faces=[6, 3])["type"] == "refused"
    assert host.request(type="takeback")["type"] == "refused"


def test_taking_back_passes_the_bots_reply_makes_old_answers_late_and_is_stored(world):
    host = world.client().lay("goose", "here", "medium", real_dice="on")
    asked(host)
    first_phase = host.frame["phase"]
    throw(host, 1, 2)
    host.sees(lambda frame: frame["step"] == 5)
    host.send(type="takeback", phase=host.frame["phase"])
    host.sees(lambda frame: frame["step"] == 1)
    assert "Too late" in host.request(type="faces", faces=[1, 2], phase=first_phase)["reason"]
    world.restart()
    assert [seat["caption"] for seat in host.sit(host.path).frame["seats"]] == ["square 0"] * 2
    assert throw(host, 4, 5)["type"] == "done"


def test_a_mistyped_winning_throw_can_be_taken_back(world):
    host = world.client().lay("penguins", "here", "here", real_dice="on", option_ladders="1-50")
    throw(host, 1)
    assert host.frame["over"]
    host.send(type="takeback", phase=host.frame["phase"])
    asked(host)
    assert host.path in host.http.get("/").text


@pytest.mark.slow
@pytest.mark.parametrize("game", [game for game in game_ids() if rules_of(game).about.dice])
def test_every_game_with_dice_takes_real_ones(world, game):
    both = world.client().lay(game, "here", "here", real_dice="on")
    typed = 0
    while typed < 4:
        frame = both.sees(lambda frame: "keypad" in frame or frame["scene"].get("gestures"))
        if "keypad" in frame:
            faces = [(1, 5, 3, 4, 1)[(typed + die) % 5] for die in range(frame["keypad"]["dice"])]
            assert throw(both, *faces)["type"] == "done"
            typed += 1
        else:
            gesture = frame["scene"]["gestures"][0]
            both.move(gesture["seat"], *gesture["moves"])
            both.sees(lambda now, step=frame["step"]: now["step"] > step)


@pytest.mark.parametrize("game", [game for game in game_ids() if rules_of(game).about.dice])
def test_no_move_can_be_taken_back_before_one_was_chosen(world, game):
    both = world.client().lay(game, "here", "here", real_dice="on")
    world.wait(5)
    both.come_back()
    assert ("undo", None) not in both.offered


def test_undo_is_of_the_last_move_that_was_chosen_and_in_its_players_name(world):
    both = world.client().lay("yams", "here", "here", real_dice="on")
    throw(both, 1, 2, 3, 4, 5)
    choosing = both.on_turn()
    writing = next(each for each in choosing["scene"]["gestures"] if each.get("regardless"))
    both.move(0, *writing["moves"])
    assert asked(both)["title"].startswith("Bear")
    both.act("undo")
    assert both.sees(lambda frame: frame.get("question"))["question"] == "Fox wants to take back a move."
    both.act("agree")
    again = both.hears("Fox takes back a move.")
    assert (again["step"], again["scene"]["gestures"]) == (choosing["step"], choosing["scene"]["gestures"])


def test_the_throw_that_ends_a_last_round_can_be_typed_again(world):
    both = world.client().lay("snakes-and-ladders", "here", "here", real_dice="on")
    both.act("last-round")
    both.hears("last round")
    for face in (3, 2):
        throw(both, face)
    assert both.frame["headline"] == "Fox wins!"
    both.send(type="takeback", phase=both.frame["phase"])
    throw(both, 5)
    assert both.frame["headline"] == "Bear wins!"
