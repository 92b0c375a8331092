import re

import pytest

from stolek.conformance.scenes import assert_sound
from stolek.language import language
from stolek.scene import cast, things
from stolek.scene.cast.cutting import pair, whole
from stolek.scene.definitions import Registry
from stolek.scene.model import Board
from stolek.scene.palette import PLAYER_COLOURS
from stolek.scene.pictures import face_picture, figure_picture, standalone, with_definitions
from stolek.scene.players import CAST, player
from stolek.scene.svg import NOTHING, circle, emoji_file, gradient, symbol, use


def seated(animal, colour=0):
    return player(language("en"), "", animal, colour)


def sent(art, *players):
    return with_definitions(Board(100, 100, art, "#fff"), players).art


def ids(markup):
    return re.findall(r' id="(.*?)"', markup)


@pytest.mark.parametrize("animal", CAST)
def test_a_board_has_all_that_a_seated_player_can_look_like(animal):
    who = seated(animal)
    looks = [things.badge(who, 30, mood) for mood in cast.MOODS]
    looks += [things.pawn(who, pose) for pose in cast.POSES]
    looks += [cast.blank_face(who, 90), *(cast.features(who, 90, left=eye) for eye in cast.EYES)]
    looks += [cast.features(who, 90, right="shut", mouth=mouth) for mouth in cast.MOUTHS]
    assert who.animal == animal
    assert len(set(looks)) == len(looks)
    assert_sound(sent(NOTHING, who) + "".join(looks))


def test_a_board_has_only_those_who_sit_at_it_or_are_in_its_art_and_each_once():
    defined = ids(sent(cast.face(seated("grandma"), 50), seated("fox"), seated("fox", 1), seated("cat")))
    assert {name.partition("_")[0] for name in defined} & CAST.keys() == {"fox", "cat", "grandma"}
    assert len(set(defined)) == len(defined)


def test_a_figure_is_one_reference_in_the_players_colour():
    assert cast.figure(seated("bear", 1), "cheer", 50, (10, 20)) == (
        f'<use href="#bear_cheer" color="{PLAYER_COLOURS[1].main}" transform="translate(10 20)scale(0.5)"/>'
    )


@pytest.mark.parametrize("animal", CAST)
def test_pictures_stand_alone(animal):
    for picture in (face_picture(animal), figure_picture(animal, PLAYER_COLOURS[2], "sleep")):
        assert_sound(picture)
        assert f"{animal}_head" in ids(picture)
        assert f"{animal}_cheer" not in ids(picture)


def test_anchors_follow_a_faces_size_and_place():
    assert cast.anchors(seated("fox"), 200, (10, 20)) == ((-22, 38), (42, 38), (10, 78))
    assert cast.anchors(seated("frog"), 100) == ((-22, -18), (22, -18), (0, 17))


def test_an_emoji_that_a_game_puts_on_a_player_is_shown():
    horse = seated("fox")._replace(face="🐴")
    for look in (things.pawn(horse), things.badge(horse, 30)):
        assert emoji_file("🐴") in look
        assert_sound(sent(NOTHING, horse) + look)


def test_definitions_bring_what_they_refer_to():
    leaf, twig = symbol("leaf", circle(1, "url(#green)")), symbol("twig", use("leaf"))
    registry = Registry([gradient("green", "#0f0", "#080"), leaf, twig, symbol("stone", circle(1, "#888"))])
    assert ids(registry.needed_by(use("twig"))) == ["green", "leaf", "twig"]
    assert registry.needed_by(circle(1, "#888")) == NOTHING
    with pytest.raises(ValueError, match="leaf"):
        Registry([leaf, leaf])


def test_a_games_own_symbol_is_not_hidden_by_a_shared_one_of_that_name():
    assert ids(standalone(9, 9, use("tree"))).count("tree") == 1
    assert ids(standalone(9, 9, symbol("tree", circle(1, "#080")) + use("tree"))) == ["tree"]


def test_mirrored_outlines_run_the_same_way_round():
    assert whole("M0-5Q4-5 4 0L0 5") == "M0-5Q4-5 4 0L0 5L-4 0Q-4-5 0-5Z"
    assert pair("M1 0L3 0L3 2Z") == "M1 0L3 0L3 2ZM-3 2L-3 0L-1 0Z"


def test_a_portrait_is_a_file_on_a_screen_and_is_drawn_into_a_picture_that_stands_alone():
    portrait = cast.portrait(seated("frog"), 30)
    assert '<image href="/cast/frog.svg"' in portrait
    picture = standalone(40, 40, portrait + portrait)
    assert_sound(picture)
    assert "<image" not in picture
    assert ids(picture).count("portrait-frog") == 1
