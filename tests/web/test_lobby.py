"""The lobby's refusals, the name that it gives the house rules, and what it promises."""

import html
import re

import pytest

import stolek
from stolek.core.text import _
from stolek.games import game_ids, language_of, rules_of
from stolek.web.http.limits import TooOften
from stolek.web.pages import lobby
from stolek.web.pages.option_fields import shown
from tests.pages import Fields, form_at, page_of, problem_in, submit

OPTIONS = [(game, name) for game in game_ids() for name in shown(rules_of(game))]
FIELD = r'<(?:input|select)[^>]* name="([\w-]+)"[^>]*'


def marked(answer):
    """The fields that are marked, and the one that the refusal follows."""
    fields = re.findall(FIELD + 'aria-invalid="true" aria-describedby="problem"', answer.text)
    (before, _after) = answer.text.split('id="problem"')
    return list(dict.fromkeys(fields)), [None, *re.findall(FIELD, before.partition("<main>")[2])][-1]


def is_unfolded(answer):
    return "<details open>" in answer.text


def summary(answer):
    return html.unescape(re.search(r'id="preset-name">(.*?)<', answer.text)[1])


def promised(page):
    line = page.partition('id="small-child"')[2].partition("</p>")[0]
    return [words for marks, words in re.findall(r"<span([^>]*)>(.*?)<", line) if "hidden" not in marks]


@pytest.mark.parametrize(("game", "name"), OPTIONS)
def test_every_option_is_refused_beside_its_field_in_the_forms_words(world, game, name):
    option, say, field = shown(rules_of(game))[name], language_of(game, "cs"), f"option-{name}"
    host = world.client(language="cs")
    sent = form_at(host, f"/g/{game}") | {field: "<b>zz", "name-0": "Ája"}
    answer = host.http.post(f"/g/{game}", data=sent)
    words = problem_in(answer)
    assert (answer.status_code, marked(answer), is_unfolded(answer)) == (400, ([field], field), True)
    labels = [option.label, *getattr(option, "choices", {}).values()]
    assert all(f"„{say(label)}“" in words for label in labels)
    assert not {name, "zz", *getattr(option, "choices", ())} & set(re.findall(r"[\w-]+", words))
    assert "<b>zz" not in answer.text
    kept = Fields(answer.text).values
    following = {field: "", "preset": "", "pace": ""}
    assert kept | following == sent | following


def test_the_library_still_names_the_option():
    with pytest.raises(stolek.InvalidSetup, match="option columns cannot be “”"):
        rules_of("yams")(2, {"columns": ""})


@pytest.mark.parametrize(
    ("game", "changes", "fields", "words"),
    [
        ("yams", {"option-columns": None}, ["option-columns"], "“Downward”, “Upward” and “Any order”"),
        ("dice-blackjack", {"option-rounds": "0"}, ["option-rounds"], "For no limit, leave it empty."),
        ("three-in-a-row", {"option-line": "5"}, ["option-line"], "does not fit"),
        (
            "three-in-a-row",
            {"option-line": "5", "option-size": "4"},
            ["option-size", "option-line"],
            "not fit",
        ),
        ("snakes-and-ladders", {"option-ladders": "20-4"}, ["option-ladders"], "does not lead up"),
        (
            "snakes-and-ladders",
            {"option-length": "50", "option-ladders": "4-14", "option-finish": "stay"},
            ["option-length", "option-snakes"],
            "square 56",
        ),
        ("penguins", {"option-nets": "35"}, ["option-ladders", "option-nets"], "two things start"),
        ("chess", {"position": "8/8"}, ["position"], "cannot be used"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_beside_their_cause(world, game, changes, fields, words):
    answer = submit(world.client(), f"/g/{game}", **changes)
    assert (marked(answer), is_unfolded(answer)) == ((fields, fields[-1]), True)
    assert words in problem_in(answer)
    assert all(Fields(answer.text).values.get(name) == value for name, value in changes.items())


@pytest.mark.parametrize(
    ("game", "changes", "fields"),
    [
        ("chess", {"clock": "7+7"}, ["clock"]),
        ("chess", {"hints": "cats"}, ["hints"]),
        ("goose", {"name-1": "x" * 41}, ["name-1"]),
        ("goose", {"face-1": "fox"}, ["face-1"]),
        ("goose", {"sitter-1": "nobody"}, ["sitter-1"]),
        ("goose", {"name-0": "Ája", "sitter-2": "here", "name-2": " ája"}, ["name-0", "name-2"]),
        ("kent", {"sitter-2": "here"}, ["sitter-2"]),
    ],
)
def test_the_company_and_the_table_are_refused_beside_the_field(world, game, changes, fields):
    answer = submit(world.client(), f"/g/{game}", **changes)
    found, follows = marked(answer)
    assert (found, is_unfolded(answer)) == (fields, False)
    assert follows.split("-")[-1] == fields[-1].split("-")[-1]


def test_a_form_that_comes_too_soon_is_given_back(world, monkeypatch):
    def refuse(_request):
        raise TooOften(_("Wait a minute."))

    host = world.client()
    monkeypatch.setattr(lobby, "check_laying", refuse)
    answer = submit(host, "/g/goose", name_0="Ája")
    assert (answer.status_code, marked(answer)) == (429, ([], None))
    assert Fields(answer.text).values["name-0"] == "Ája"


def test_a_person_and_a_guest_are_refused_beside_the_field(world):
    host = world.client().lay("goose", "here", "here", "phone", "phone", name_0="Máma", name_1="Ája")
    mum, aja = page_of(host, "Máma"), page_of(host, "Ája")
    assert marked(submit(host, mum, name="Ája")) == (["name"], "name")
    assert marked(host.http.post(mum, data={"into": aja.split("/")[-1]})) == (["into"], "into")
    guest, address = world.client(), f"/j/{host.code}"
    for name in ("Máma", "x" * 41):
        assert marked(submit(guest, address, name=name)) == (["name"], "name")
    answer = submit(guest, address, name="Děda", face="fox")
    assert re.search(r'class="face-choice"[^>]*aria-invalid', answer.text)
    assert (marked(answer), Fields(answer.text).values["name"]) == (([], "face"), "Děda")
    assert marked(guest.http.get("/j?code=aaa"))[0] == ["code"]


def test_the_summary_is_true_after_a_refusal_and_with_remembered_rules(world):
    host, address = world.client(), "/g/three-in-a-row"
    assert summary(submit(host, address, option_line="5")) == "Our own"
    five = submit(host, address, option_size=" 015", option_line="5", name_0="x" * 41)
    assert summary(five) == "Five in a row on 15×15"
    submit(host, address, option_size="4")
    assert summary(host.http.get(address)) == "Our own"


@pytest.mark.parametrize("game", game_ids())
def test_a_small_child_is_promised_only_what_the_game_gives(world, game):
    expected = {
        **dict.fromkeys(("animal-ludo", "goose", "ludo", "penguins", "snakes-and-ladders"), ("start ahead",)),
        **dict.fromkeys(("trezors", "word-duel"), ("race to be first", "time limit")),
        "kent": ("time limit",),
    }.get(game, ())
    page = world.client().http.get(f"/g/{game}").text
    assert all(words in line for words, line in zip(expected, promised(page), strict=True))
    assert ("head start" in page) == ("race to be first" in expected)
    assert ('name="no-undo"' in page) == (game not in ("trezors", "word-duel"))


def test_the_clock_and_the_hints_are_promised_once_they_are_chosen(world):
    host = world.client()
    submit(host, "/g/chess", clock="5+3", hints="children")
    assert promised(host.http.get("/g/chess").text) == [
        "They get 2× the starting time on the clock.",
        "Only they get hints.",
    ]


@pytest.mark.parametrize("game", [game for game in game_ids() if rules_of(game).proposals("cs", False)])
def test_an_untouched_lobby_does_not_call_its_rules_our_own(world, game):
    assert summary(world.client(language="cs").http.get(f"/g/{game}")) != "Naše vlastní"
