import json

import pytest

from stolek.games.cards.word_duel.challenge import Challenge, answers
from stolek.games.cards.word_duel.deck import THEMES
from tests.browser.app.tablet import unlisted_word
from tests.browser.driver import PHONE, play
from tests.games.cards.test_kent import BOTH_HAVE_FOUR, played
from tests.server import eventually

TABLET = (1024, 640)
ENGLISH_THEMES = dict(
    zip(("Animals", "Food", "At", "Nature", "Body", "School", "Sport", "Town"), THEMES, strict=True)
)


def eagerly(gestures):
    """Catches, lays and rings when it can, so that a game does not drag."""
    return min(gestures, key=lambda gesture: gesture["moves"][0].split()[0] in ("take", "done", "pass"))


def fitting_word(screen, used):
    """Read from the cards that the field repeats."""
    cards = [card.split()[0] for card in screen.page.get_attribute("#word", "placeholder").split(" · ")]
    challenge = Challenge.of(tuple(ENGLISH_THEMES.get(card, card.lower()) for card in cards))
    used.append(next(word for word in answers("en", challenge) if word not in used))
    return f" {used[-1].upper()} "


def around_a_shared_screen(device, game, sitters, options=None, language="cs"):
    shared = device(TABLET, language)
    shared.lay_table(game, sitters, options)
    phones = [device(PHONE, language) for _phone in range(sitters.count("phone"))]
    for phone in phones:
        phone.join(shared.code)
    return shared, phones


def keys(screen):
    return screen.page.locator("#nodes > *").evaluate_all("nodes => nodes.map(node => node.dataset.key)")


AT_ONE_SCREEN = [
    ("owls", ["here", "here", "medium", "medium", "medium"], {}),
    ("animazoo", ["here", "here", "medium", "medium"], {}),
    ("geomemorix", ["here", "here", "strong", "strong"], {"streak": 6}),
    ("word-duel", ["here", "here", "here"], {"flips": 3, "judge": "table"}),
]


@pytest.mark.parametrize(("game", "sitters", "options"), AT_ONE_SCREEN, ids=[row[0] for row in AT_ONE_SCREEN])
def test_people_play_to_the_end_at_one_screen(device, game, sitters, options):
    screen = device()
    screen.lay_table(game, sitters, options)
    assert play([screen], choose=eagerly) > 1


@pytest.mark.parametrize(("game", "sitters", "options"), AT_ONE_SCREEN, ids=[row[0] for row in AT_ONE_SCREEN])
def test_people_play_to_the_end_on_phones_around_a_shared_screen(device, game, sitters, options):
    sitters = ["phone", "phone", *(sitter for sitter in sitters if sitter != "here")]
    shared, phones = around_a_shared_screen(device, game, sitters, options)
    assert play([*phones, shared], choose=eagerly) > 1


@pytest.mark.parametrize("sitters", [["here", "here"], ["phone", "phone"]], ids=["one screen", "phones"])
def test_typed_words_win_a_word_duel(device, sitters):
    options = {"flips": 2, "judge": "dictionary", "language": "en"}
    shared, phones = around_a_shared_screen(device, "word-duel", sitters, options, "en")
    typist, used = phones[1] if phones else shared, []
    for _flip in range(2):
        step = typist.frame(lambda frame: frame["ask"])["step"]
        typist.page.fill("#word", fitting_word(typist, used))
        typist.page.tap("#ask > button" if phones else "#speakers button:has-text('Bear')")
        typist.frame(lambda frame, step=step: frame["step"] > step)
    shared.frame(lambda frame: frame["over"])
    steps = shared.page.request.get(f"{shared.page.url}/record.json").json()["steps"]
    assert {step[:5] for step in steps if step[0] != "*"} == {"1 say"}
    assert steps.count("* known") == 2


def test_against_the_computer_a_child_vouches_for_a_word_and_the_family_keeps_it(device, unhurried):
    screen = device(PHONE, "cs", at=unhurried)
    screen.lay_table("word-duel", ["here", "easy"], {"judge": "dictionary", "language": "cs"})
    screen.frame(lambda frame: frame["ask"])
    word = unlisted_word(screen.page.get_attribute("#word", "placeholder")) + "xq"
    screen.page.fill("#word", word)
    screen.page.tap("#ask > button")
    asked = screen.frame(lambda frame: ["vouch"] in [each["moves"] for each in frame["gestures"] or ()])
    screen.page.tap("[data-key=vouch-0]")
    screen.frame(lambda frame: frame["step"] > asked["step"])
    screen.page.goto("/family")
    screen.page.tap("#words summary")
    assert screen.page.inner_text("#words li strong") == word
    screen.page.tap("#words li button")
    screen.page.wait_for_selector("#words", state="detached")


def test_each_player_has_a_key_for_the_bell(device):
    screen = device(TABLET, "en")
    screen.lay_table("word-duel", ["here", "here"], {"judge": "table"})
    screen.frame(lambda frame: frame["gestures"])
    screen.page.keyboard.press("p")
    screen.frame(lambda frame: [gesture["seat"] for gesture in frame["gestures"]] == [0, 0, 0])
    assert screen.page.get_attribute("[data-key=chalk]", "aria-label") == "The floor is yours: Bear"


def lays_in(frame):
    return [gesture for gesture in frame["gestures"] if len(gesture["path"]) == 2]


def test_an_owl_is_dragged_to_its_place(device):
    screen = device()
    screen.lay_table("owls", ["here", "medium"])
    while not lays_in(frame := screen.frame(lambda frame: frame["gestures"])):
        screen.act()
    held, place = (screen.page.locator(f'[data-key="{key}"] .area') for key in lays_in(frame)[0]["path"])
    held.drag_to(place, force=True, steps=4)
    screen.frame(lambda now: now["step"] > frame["step"])


def test_kent_is_played_by_tapping_on_four_phones_around_a_shared_screen(device):
    shared, phones = around_a_shared_screen(device, "kent", ["phone"] * 4, {"target": 1}, "en")
    for phone, signal in zip(phones, ("wink", "yawn"), strict=False):
        phone.frame(lambda frame: frame["gestures"])
        assert phone.tap(f"signal-{signal}")

    def swap(gestures):
        return next((gesture for gesture in gestures if gesture["moves"][0].startswith("swap")), None)

    phones[0].frame(lambda frame: swap(frame["gestures"]))
    dealt = {key for key in keys(phones[0]) if key.startswith("hand-")}
    play(phones[:1], until=lambda _moves: not dealt <= set(keys(phones[0])), choose=swap)
    assert not any(key.startswith(("hand-", "gesture-")) for key in keys(shared))

    for screen in (phones[1], shared):
        screen.page.evaluate("""() => new MutationObserver(() => {
          window.winked ||= Boolean(document.querySelector('#effects [href="#prop-wink"]'));
        }).observe(document.querySelector("#effects"), {childList: true})""")
    phones[0].frame()
    assert phones[0].tap("gesture-wink")
    for screen in (phones[1], shared):
        eventually(lambda screen=screen: screen.page.evaluate("window.winked"))
        assert "wink" not in screen.page.inner_text("#status")
    assert phones[1].tap("stop-kent")
    assert phones[1].tap("gesture-wink")
    play([*phones, shared], choose=lambda _gestures: None)
    assert shared.page.inner_text("#verdict") == "Bear and Cat win!"
    assert {"named", "call"} <= set(keys(shared))


def test_kent_is_played_to_the_end_with_three_bots(device):
    screen = device()
    screen.lay_table("kent", ["here", "medium", "medium", "medium"], {"target": 2})
    play([screen])
    assert screen.page.locator("#winners img").count() == 2


def test_the_prompt_follows_an_owl_that_is_lifted_and_put_down(device):
    screen = device(language="en")
    screen.lay_table("owls", ["here", "medium"])
    while not (lays := lays_in(screen.frame(lambda frame: frame["gestures"]))):
        screen.act()
    asked = screen.page.text_content("#prompt")
    assert screen.tap(lays[0]["path"][0])
    assert screen.page.text_content("#prompt") == "Now tap a marked place."
    screen.page.keyboard.press("Escape")
    assert screen.page.text_content("#prompt") == asked


def test_at_one_screen_a_tap_on_a_chest_is_explained(device):
    screen = device(language="en")
    screen.lay_table("trezors", ["here", "here"])
    while "pad-" not in str(screen.frame()["gestures"]):
        screen.act(choose=lambda gestures: gestures[0] if "pick" in gestures[0]["moves"][0] else None)
    screen.page.tap('[data-key="chest-0"] .area', force=True)
    screen.page.wait_for_selector("#refusal:has-text('buttons in your own colour')")


def test_kent_is_played_by_the_leaflet(device):
    screen = device()
    screen.lay_table("kent", ["here", "medium", "medium", "medium"], {"rules": "to-the-letter", "target": 1})
    play([screen])
    assert screen.page.request.get(f"{screen.page.url}/record.json").json()["options"]["both_call"]


def test_by_the_leaflet_both_partners_tap_double_kent(device, unhurried):
    steps = f"{BOTH_HAVE_FOUR}, 0 gesture wink, 2 gesture wink"
    record = json.dumps(played(steps, both_call=True, target=2).record()).encode()
    phone, partner = device(at=unhurried), device(at=unhurried)
    page = phone.page
    page.goto("/")
    page.tap(".more a")
    page.set_input_files("[name=file]", {"name": "kent.json", "mimeType": "text/plain", "buffer": record})
    page.tap(".upload button")
    page.tap(".listed button")
    page.goto(page.get_attribute("#play-on[href$='step=0']", "href").replace("step=0", "step=7"))
    phone.fill_seats(["here", "medium", "phone", "medium"])
    page.tap(".go .primary")
    page.wait_for_url("**/t/*")
    partner.join(phone.code)
    phone.frame(lambda frame: frame["gestures"])
    assert phone.tap("double-kent")
    partner.frame(lambda frame: [gesture["moves"] for gesture in frame["gestures"]] == [["double-kent"]])
    assert "Rychle se přidej" in partner.page.text_content("#prompt")
    assert partner.tap("double-kent")
    play([phone, partner], choose=lambda _gestures: None)
    steps = page.request.get(f"{page.url}/record.json").json()["steps"]
    assert steps[-2:] == ["0 double-kent", "2 double-kent"]
