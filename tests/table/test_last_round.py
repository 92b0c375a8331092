"""Nobody ends a game to their own gain."""

import pytest

from tests.table.evenings import pair

pytestmark = pytest.mark.game("chess")

A_PAWN_UP = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


def question(player):
    return player.sees(lambda frame: frame.get("question"))["question"]


@pytest.fixture
def asked(world):
    host, guest = pair(world, "chess", position=A_PAWN_UP)
    host.act("last-round")
    assert question(host) == "You want this round to be the last. Still to agree: Děda."
    assert question(guest) == "Máma wants this round to be the last. Whoever leads after it wins."
    assert not {("agree", None), ("last-round", None)} & set(host.offered)
    return host, guest


def a_round(host, guest):
    host.move(0, "e2e3")
    guest.on_turn()
    guest.move(1, "e8e7")
    return guest.frame


def test_the_others_may_refuse(asked):
    host, guest = asked
    guest.act("disagree")
    assert "last_round" not in host.hears("The game goes on to its end.")
    assert "over" not in a_round(host, guest)


def test_once_they_agree_the_result_says_what_decided(asked):
    host, guest = asked
    guest.act("agree")
    assert host.hears("This is the last round!")["last_round"]
    end = a_round(host, guest)
    assert end["headline"] == "Máma wins!"
    assert end["reason"] == "That was the last round. The worth of the pieces decides: White 1, Black 0."

    guest.send(type="look", step=0)
    assert guest.sees(lambda frame: frame.get("review") == 0)["said"] == ""


def test_one_who_is_away_is_waited_for_even_if_the_computer_stands_in(world):
    host, guest = pair(world, "chess", position=A_PAWN_UP)
    guest.socket.close()
    host.act("to-bot", 1)
    host.hears("computer")
    host.act("last-round")
    assert question(host).endswith("Still to agree: Děda.")
    host.act("withdraw")
    assert "halted" not in host.hears("The game goes on to its end.")


def test_a_screen_without_a_seat_asks_everyone(world):
    tv = world.client().lay("chess", "phone", "phone")
    phones = [world.client().join(tv, name=name, face=face) for name, face in (("A", "fox"), ("B", "owl"))]
    tv.act("last-round")
    assert question(phones[0]).startswith("Shall this round be the last?")
    phones[0].act("agree")
    tv.sees(lambda frame: frame.get("question", "").endswith("Still to agree: B."))
    phones[1].act("agree")
    assert tv.hears("This is the last round!")["last_round"]
