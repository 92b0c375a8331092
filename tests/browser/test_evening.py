"""Choosing, preferences, and the guards against a toddler, in the browser."""

import pytest

from tests.browser.driver import PHONE, TV, Device, play

LISTEN = """
window.notes = 0;
window.spoken = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { notes++; start.call(this, time); };
speechSynthesis.getVoices = () => [{lang: "cs-CZ", localService: false}, {lang: "cs-CZ", localService: true}];
speechSynthesis.speak = (line) => spoken.push([line.text, line.voice.localService]);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""


def prefer(screen, name, on=True):
    screen.page.tap("[data-opens=menu]")
    if screen.page.is_hidden(f"[name={name}]"):
        screen.page.tap(".preferences summary")
    screen.page.set_checked(f"[name={name}]", on)
    screen.page.keyboard.press("Escape")


def test_the_shelf_is_searched_without_accents_and_filtered(device):
    page = device().page
    page.goto("/")

    def shown():
        return {link.evaluate("a => a.pathname")[3:] for link in page.locator(".boxes a:visible").all()}

    page.fill("#filters input", "CLOVECE nez")
    assert shown() == {"ludo"}
    page.fill("#filters input", "goose")
    assert shown() == {"goose"}
    page.fill("#filters input", "")
    page.select_option("[name=age]", "4")
    page.select_option("[name=players]", "3")
    assert shown() == {"penguins", "animal-dice"}
    page.select_option("[name=age]", "8")
    page.select_option("[name=minutes]", "10")
    assert "penguins" in shown()
    assert not shown() & {"draughts", "chess"}
    page.fill("#filters input", "zzz")
    assert page.is_visible("#no-games")


def test_taps_alone_do_not_resign_leave_or_delete(device):
    phone = device()
    page = phone.page
    phone.lay_table("goose", ["here", "here"])
    table = page.url
    page.tap("#leave")
    page.tap("#confirmed")
    page.tap("#confirm .primary")
    page.tap("[data-opens=menu]")
    page.tap("#menu form .hold")
    page.tap("[data-action=resign] >> nth=0")
    page.tap("#confirmed")
    page.tap("#confirm .primary")
    phone.tap("dice")
    assert (phone.frame(lambda frame: frame["step"] == 2)["over"], page.url) == (None, table)
    page.tap("[data-opens=menu]")
    page.hover("#menu form .hold")
    page.mouse.down()
    page.wait_for_url("**/")
    assert page.locator(".unfinished").count() == 0


def test_an_evening_on_plain_http(browser, server):
    """`stolek.test` is no secure context, as a home network's address is not. It leads to this machine."""
    url = server.url.replace("127.0.0.1", "stolek.test")
    tv, phone = Device(browser, url, TV), Device(browser, url, PHONE)
    tv.lay_table("penguins", ["here", "phone"])
    phone.join(tv.code, "Babička")
    assert not phone.page.evaluate("isSecureContext")

    tv.frame(lambda frame: frame["gestures"])
    assert (tv.page.title()[0], phone.page.title()) == ("🔔", "Tučňáci · Stolek")
    tv.tap("dice")
    phone.frame(lambda frame: frame["step"] == 2)
    tv.page.tap("#undo")
    phone.page.tap("[data-action=agree]")
    tv.frame(lambda frame: frame["step"] == 0)

    phone.page.tap("[data-opens=menu]")
    phone.page.tap("[value=love]")
    tv.page.wait_for_selector(".reaction")
    phone.choose("pause")
    tv.page.tap("#paused button")
    tv.choose("last-round")
    phone.page.tap("[data-action=agree]")
    phone.page.wait_for_selector("#last-round")
    assert play([tv, phone]) >= 2
    assert tv.frame()["step"] == 5

    tv.page.tap("#next-game")
    tv.page.tap('.boxes a[href^="/g/goose"]')
    tv.page.tap(".go .primary")
    phone.page.wait_for_selector("h1 >> text=Husí hra")
    phone.frame()
    phone.choose("resign", "Babička")
    tv.page.wait_for_selector("#standings .wins >> text=×")

    tv.page.goto("/family")
    tv.page.tap(".finished summary >> text=Tučňáci")
    tv.page.tap("text=Přehrát >> visible=true")
    tv.page.wait_for_selector("text=Krok 0/5")
    for screen in (tv, phone):
        screen.context.close()
        assert screen.errors == []


def test_a_seat_moves_to_another_device_by_its_code(device):
    old, new = device(), device()
    old.lay_table("czech-draughts")
    old.choose("move", "Liška")
    code = old.page.wait_for_selector("#pass .code:visible").inner_text()
    assert new.join(code)["gestures"]
    old.frame(lambda frame: not frame["gestures"])


def test_sounds_can_be_muted_and_the_story_read_aloud_by_a_local_voice(device):
    phone = device()
    phone.context.add_init_script(LISTEN)
    phone.lay_table("goose", ["here", "here"])
    prefer(phone, "voice")
    phone.play_to(4)
    assert phone.page.evaluate("notes") > 0
    assert any(line.startswith("Liška hází") and local for line, local in phone.page.evaluate("spoken"))
    prefer(phone, "sound", on=False)
    phone.page.reload()
    play([phone], until=lambda moves: moves == 2)
    assert phone.page.evaluate("notes") == 0


def test_the_theme_follows_the_device_until_one_is_chosen(device):
    page = device().page

    def is_dark():
        return page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(36, 26, 19)"

    page.emulate_media(color_scheme="dark")
    page.goto("/")
    assert is_dark()
    page.tap(".preferences summary")
    page.select_option("[name=theme]", "light")
    assert not is_dark()
    page.goto("/g/goose")
    assert not is_dark()


def test_reduced_motion_moves_nothing(device):
    phone = device()
    phone.page.emulate_media(reduced_motion="reduce")
    phone.lay_table("goose", ["here", "here"])
    phone.page.evaluate("() => { Element.prototype.animate = () => { window.moved = true; }; }")
    phone.tap("dice")
    phone.frame(lambda frame: frame["step"] == 2)
    assert phone.page.evaluate("[window.moved, document.getAnimations().length]") == [None, 0]


@pytest.mark.parametrize("size", [PHONE, TV, (420, 1000), (960, 540), (560, 360)], ids=str)
def test_large_text_fits_also_beside_a_video_call(device, size):
    screen = device(size)
    screen.lay_table("ludo", ["here", "here", "easy", "easy"])
    small = screen.page.locator("#headline").bounding_box()["height"]
    prefer(screen, "large")
    assert screen.page.locator("#headline").bounding_box()["height"] > 1.2 * small
    play([screen], until=lambda moves: moves == 3)


def test_a_long_narration_fits_under_a_heading_of_two_lines(device):
    screen = device((560, 360))
    screen.lay_table("ludo", ["here", "here", "easy", "easy"])
    prefer(screen, "large")
    screen.frame(lambda frame: frame["gestures"])
    # Only some throws bring these about.
    texts = {
        "#headline": "Na tahu je Medvěd",
        "#said": "Kočka hází 5 a nemůže táhnout. K nasazení je potřeba šestka.",
    }
    for part, words in texts.items():
        screen.page.locator(part).evaluate("(part, words) => part.textContent = words", words)
    screen.assert_fits()
