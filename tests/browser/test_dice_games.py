import pytest

from tests.browser.driver import PHONE, TV, play

SHORT_GAMES = [
    ("ship-captain-crew", ["here", "medium"], {"rounds": 3}, PHONE),
    ("no-five-no-two", ["here", "here"], {"rounds": 1}, TV),
    ("dice-poker", ["here", "medium", "medium"], {}, PHONE),
    ("yams", ["here", "medium"], {"columns": "free"}, PHONE),
    ("dice-blackjack", ["here", "medium", "easy", "medium"], {"rounds": 3}, PHONE),
    ("four-two-one", ["here", "medium"], {}, TV),
]
#: The node to which the tip of the pointing hand is nearest.
POINTED_AT = """() => {
  const hand = document.querySelector("#nodes > :not(.hidden) .nudge").parentElement.getScreenCTM();
  return document.elementFromPoint(hand.e, hand.f).closest("[data-key]").dataset.key;
}"""


def throw(screen, faces):
    """Type in a throw of real dice, and wait for the choice that follows."""
    screen.type_faces(faces)
    return screen.frame(lambda frame: frame["gestures"])


def held(screen):
    return screen.page.locator('#nodes > [aria-pressed="true"]').evaluate_all(
        "all => all.map(die => die.dataset.key)"
    )


@pytest.mark.parametrize(
    ("game", "sitters", "options", "size"), SHORT_GAMES, ids=[row[0] for row in SHORT_GAMES]
)
def test_a_game_is_played_to_the_end_by_tapping(device, game, sitters, options, size):
    screen = device(size)
    screen.lay_table(game, sitters, options)
    assert play([screen]) > 0
    assert screen.page.inner_text("#verdict").startswith(("Vyhráv", "Remíza"))


def test_following_the_pointing_hand_plays_animal_dice(device):
    screen = device()
    screen.lay_table("animal-dice", ["here", "easy"], {"rounds": 3})
    taps = 0
    while not (frame := screen.frame(lambda frame: frame["gestures"] or frame["over"]))["over"]:
        # A forced pass plays itself, and the hand goes with it.
        if [gesture["moves"] for gesture in frame["gestures"]] == [["pass"]]:
            screen.frame(lambda now, step=frame["step"]: now["step"] > step)
            continue
        assert screen.tap(screen.page.evaluate(POINTED_AT))
        taps += 1
        assert taps < 60
    screen.page.wait_for_selector("#ending")
    assert taps >= 6


def test_held_dice_stay_held_and_a_box_is_written_whatever_is_held(device):
    screen = device(PHONE, "en")
    screen.lay_table("yams", ["here", "here"], ticks=["real-dice"])
    throw(screen, [6, 1, 6, 2, 3])
    # Throwing turns back from the other player's sheet.
    assert all(map(screen.tap, ["tab-1", "die-0", "die-2", "cup"]))
    throw(screen, [6, 4, 4])
    assert held(screen) == ["die-0", "die-2"]
    box = screen.page.locator('[data-key="score free full-house"]')
    assert box.is_visible()
    assert box.get_attribute("aria-label") == "Full house (any order): 25"
    assert screen.tap("score free full-house")
    frame = screen.frame(lambda frame: frame["keypad"])
    assert [seat["caption"] for seat in frame["seats"]] == ["25", "0"]

    first_sheet = screen.page.locator('[data-key="sheet-0"]')
    assert first_sheet.is_hidden()
    assert screen.tap("tab-0")
    assert first_sheet.is_visible()
    assert "25" in first_sheet.text_content()


def test_the_keypad_for_real_animal_dice_shows_the_animals(device):
    screen = device(PHONE, "en")
    screen.lay_table("animal-dice", ["here"], ticks=["real-dice"])
    screen.frame(lambda frame: frame["keypad"])
    assert screen.page.get_by_role("button", name="pig").locator('use[href="#farm-head-2"]').count() == 1
    assert ["claim family"] in [gesture["moves"] for gesture in throw(screen, [2, 2, 5, 2, 5])["gestures"]]


def test_the_prompt_of_ten_thousand_follows_the_picked_dice(device):
    screen = device(PHONE, "en")
    screen.lay_table("ten-thousand", ["here", "here"], ticks=["real-dice"])
    throw(screen, [6, 6, 6, 1, 1])
    prompts = [screen.page.inner_text("#prompt")]
    for die in range(5):
        assert screen.tap(f"die-{die}")
        prompts.append(screen.page.inner_text("#prompt"))
    assert ["write" in prompt for prompt in prompts] == [False] * 5 + [True]
    assert ["Throw" in prompt for prompt in prompts] == [False] * 3 + [True] * 3


def test_a_round_is_reported_and_the_last_one_stays_under_the_result(device):
    screen = device(PHONE, "en")
    screen.lay_table("dice-blackjack", ["here", "here"], {"rounds": 2}, ["real-dice"], names=["Ann", "Ben"])
    for turn in range(4):
        throw(screen, [6, 6, 6])
        assert screen.tap("stop")
        screen.frame(lambda frame: frame["keypad"] or frame["over"])
        if turn == 1:
            assert "Of equal totals, the earlier wins. Ann takes" in screen.page.text_content("#report")
    assert "Ann and Ben, level at 5" in screen.page.inner_text("#reason")
    assert screen.page.locator('[data-key="last-round"]').is_visible()
    screen.assert_fits()
