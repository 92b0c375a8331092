"""A roll is stored and sent with its throw."""

from stolek.storage import steps


def test_a_roll_and_its_throw_are_one_write_and_one_frame(world, monkeypatch):
    writes, write = [], steps.write
    monkeypatch.setattr(steps, "write", lambda tx, batch: (writes.extend(batch), write(tx, batch)))
    thrower = world.client().lay("goose", "here", "phone")
    other = world.client().join(thrower)
    thrower.on_turn()
    thrower.move(0, "roll")
    assert [[now.actor for now in taken.moments] for taken in writes] == [[0, None]]
    frame = other.until("frame", lambda frame: frame["step"])
    assert frame["step"] == 2
    assert frame["beats"][0]["motions"][0]["type"] == "tumble"


def test_held_dice_show_their_locks_while_the_others_fall(world):
    thrower = world.client().lay("yams", "here", "here")
    thrower.move(0, "roll")
    gesture = next(each for each in thrower.frame["scene"]["gestures"] if len(each.get("picks", ())) == 2)
    thrower.move(0, *gesture["moves"])
    prelude = thrower.frame["prelude"]["nodes"]
    assert not any("when" in node for node in prelude)
    assert "".join(node.get("look", "") for node in prelude).count('"#held"') == 2


def test_real_dice_are_not_thrown_for_a_person(world):
    thrower = world.client().lay("yams", "here", "here", real_dice="on")
    assert thrower.sees(lambda frame: frame.get("keypad"))["step"] == 1
    world.wait(30)
    assert world.rows("SELECT step FROM steps") == [("0 roll",)]
