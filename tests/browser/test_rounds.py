"""The rounds so far, and lowering the curtain."""

import pytest

from tests.browser.driver import PHONE, play


@pytest.mark.game("dice-poker")
def test_a_round_is_told_until_the_next_move_and_can_be_read_again(device):
    phone = device(PHONE, "en")
    # After a round comes a stake, which cannot end the next.
    phone.lay_table("dice-poker", ["here", "here"])
    page = phone.page
    assert page.is_hidden("#open-rounds")
    while page.is_hidden("#report"):
        assert phone.act()
        phone.frame(lambda frame: frame["gestures"])
    told = page.inner_text("#report")
    phone.assert_fits()
    assert phone.act()
    assert page.is_hidden("#report")
    page.reload()
    page.tap("#open-rounds")
    assert page.locator("#reports li").all_inner_texts() == [told]
    page.keyboard.press("Escape")
    phone.choose("last-round")
    play([phone])
    page.reload()
    assert page.wait_for_selector("#report").inner_text() == page.locator("#reports li").first.text_content()


@pytest.mark.game("owls")
def test_a_player_hides_their_cards_again(device):
    phone = device(PHONE, "en")
    phone.lay_table("owls", ["here", "here"])
    play([phone], until=lambda _moves: phone.page.is_visible("#cover"))
    phone.assert_fits()
    phone.page.tap("#cover")
    assert not phone.frame(lambda frame: frame["curtain"])["gestures"]
    assert (phone.page.is_visible("#lift"), phone.page.is_visible("#cover")) == (True, False)
