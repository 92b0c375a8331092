import pytest

from tests.browser.driver import PHONE, TV


@pytest.mark.parametrize(("game", "size"), [("chess", PHONE), ("morris", TV), ("owls", PHONE)])
def test_a_hint_glows_on_the_board_and_says_why(device, game, size):
    screen = device(size)
    screen.lay_table(game)
    frame = screen.frame(lambda frame: frame["gestures"])
    # With no owl that fits, there is nothing to choose.
    while screen.page.is_hidden("#hint"):
        screen.act()
        frame = screen.frame(lambda now, step=frame["step"]: now["step"] > step and now["gestures"])
    screen.page.tap("#hint")
    screen.page.wait_for_selector("#advice:not(:empty)")
    screen.assert_fits()
    glowing = set(
        screen.page.locator("#nodes > .hinted").evaluate_all("all => all.map(one => one.dataset.key)")
    )
    (gesture,) = [each for each in frame["gestures"] if set(each["path"]) == glowing]
    for key in gesture["path"]:
        box = screen.page.locator(f'#nodes > [data-key="{key}"] .area').bounding_box()
        screen.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    screen.frame(lambda now: now["step"] > frame["step"])
    assert screen.page.locator("#nodes > .hinted").count() == 0
    assert screen.page.inner_text("#advice") == ""
