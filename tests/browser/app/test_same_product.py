"""What one screen can do at a server, it can do in the app."""

import io
import json
import re
import time
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

import stolek
from stolek.games import language_of, rules_of
from stolek.hosts.browser.building.wheels import REQUIREMENTS
from tests.browser.accessibility import assert_accessible
from tests.browser.app.hosting import listed_in
from tests.browser.app.tablet import STARTED
from tests.browser.driver import PHONE, play


def test_hints_undo_and_clocks(tablet):
    tablet.page.goto("/g/chess")
    tablet.page.select_option("[name=clock]", index=1)
    tablet.page.tap(".go .primary")
    tablet.page.wait_for_url("**/t/*")
    tablet.frame()
    tablet.page.tap("#hint")
    tablet.page.wait_for_selector("#advice:not(:empty)")
    for step in (2, 4):
        tablet.play_to(step)
    tablet.page.tap("#undo")
    tablet.frame(lambda frame: frame["step"] == 2)
    clock = tablet.page.locator(".seat .clock").first
    shown = clock.text_content()
    tablet.page.wait_for_function(
        "shown => document.querySelector('.seat .clock').textContent !== shown", arg=shown
    )


def test_real_dice(tablet):
    tablet.lay_table("yams", ["here", "here"], ticks=["real-dice"])
    assert tablet.type_faces([6, 6, 6, 6, 6])["gestures"]


@pytest.mark.parametrize("tokens", [10, 15, 20])
def test_a_table_that_only_the_last_two_players_need_is_prebuilt(app, tokens):
    assert f"python/dice-blackjack-v1-{tokens}.files" in listed_in(app)


def test_house_rules_that_need_another_solver_get_it_in_a_worker_of_its_own(tablet):
    ended = []
    tablet.page.on("worker", lambda worker: worker.on("close", ended.append))
    tablet.lay_table("ten-thousand", ["strong", "here"], {"target": 1000, "opening": 0})
    deadline = time.monotonic() + 120
    while not ended:
        assert time.monotonic() < deadline
        assert tablet.unexcused_errors == []
        if tablet.sees_the_winner:
            tablet.page.tap("#rematch")
            tablet.page.wait_for_selector("#ending", state="hidden")
        tablet.act()
        tablet.page.wait_for_timeout(100)
    play([tablet])
    assert len(ended) == 1


def test_a_game_is_saved_as_a_file_and_opened_again(tablet, tmp_path):
    tablet.lay_table("draughts", ["here", "here"])
    tablet.play_to(2)
    tablet.page.tap("[data-opens=menu]")
    saved = tablet.download("[href$='record.json']")
    assert stolek.replay(json.loads(saved.read_bytes())).record()["game"] == "draughts"
    # Starlette would hand a file of over a megabyte to a thread.
    (file := tmp_path / "moje hra.json").write_bytes(saved.read_bytes() + b" " * 2**21)
    tablet.page.goto("/files")
    tablet.page.set_input_files("[name=file]", file)
    tablet.page.tap(".upload button")
    tablet.page.tap(".listed button")
    tablet.page.wait_for_selector("#table[data-step]")
    assert tablet.page.locator("#moves button").count() >= 2


def test_an_opened_game_keeps_its_tags_and_back_finds_the_list(tablet, tmp_path):
    tags = '[Event "Кубок"]\n[Date "1997.05.03"]\n[White "Липова-Ясенева, Анна Мария"]\n[Result "0-1"]\n'
    (file := tmp_path / "old.pgn").write_bytes(f"{tags}\n1. e4 e5 0-1".encode("cp1251"))
    tablet.page.goto("/files")
    tablet.page.set_input_files("[name=file]", file)
    tablet.page.tap(".upload button")
    tablet.page.tap(".listed button")
    tablet.page.wait_for_selector("#table[data-step]")
    tablet.page.tap("[data-opens=menu]")
    saved = tablet.download("[href$='record.pgn']").read_text("utf-8")
    assert set(tags.splitlines()) <= set(saved.splitlines())
    tablet.page.evaluate("history.back()")
    tablet.page.wait_for_selector(".listed >> text=May 3, 1997")


def test_the_rules_and_the_set_to_print_are_in_the_chosen_language(tablet):
    tablet.page.goto("/g/goose/rules")
    for title in ("Game of the Goose", language_of("goose", "cs")(rules_of("goose").about.title)):
        tablet.page.wait_for_selector(f"h1:has-text('{title}')")
        tablet.page.locator(".example[src*=example]").scroll_into_view_if_needed()
        tablet.page.wait_for_function("() => document.querySelector('[src*=example]').naturalWidth")
        pdf = PdfReader(io.BytesIO(tablet.download("[href$='letter.pdf']").read_bytes()))
        assert (title in pdf.pages[0].extract_text(), round(pdf.pages[0].mediabox.width)) == (True, 612)
        tablet.page.tap(".language")


def test_python_starts_once_and_the_address_follows_the_page(tablet):
    window = tablet.page.window
    window.evaluate("window.isSameVisit = true")
    tablet.page.tap(".boxes a[href$='/g/goose']")
    tablet.page.tap(".go .primary")
    tablet.page.wait_for_selector("#table[data-step]")
    table = window.url
    assert "#/t/" in table
    assert window.title() == "Game of the Goose · Stolek"
    for way, selector, address in (("back", ".sitters", "#/g/goose"), ("back", ".boxes", "/stolek/")):
        window.evaluate(f"history.{way}()")
        tablet.page.wait_for_selector(selector)
        assert window.url.endswith(address)
    window.evaluate("history.go(2)")
    tablet.page.wait_for_selector("#table[data-step]")
    assert window.evaluate("window.isSameVisit")
    assert [worker.url.rpartition("/")[2] for worker in window.workers].count("table.js") == 1
    window.reload()
    tablet.page.wait_for_selector("#table[data-step]")
    assert window.url == table


@pytest.mark.parametrize("address", ["page/g/goose/rules", "index.html?utm_source=mail#/g/goose/rules"])
def test_a_link_to_a_page_opens_it_in_the_app(tablet, address):
    tablet.page = tablet.new_page()
    tablet.page.window.goto(tablet.url + address)
    tablet.page.window.frame_locator("iframe").locator("article .rules").wait_for()


def test_an_address_cannot_put_another_site_in_the_frame(tablet):
    for target in ("/../../other", "//stolek.test/", "/language/en?then=/../../other"):
        tablet.page.goto("/files")
        tablet.page.window.goto(f"{tablet.url}#{target}")
        tablet.page.wait_for_selector(".boxes, #problem")
        assert tablet.page.url.startswith(f"{tablet.url}page/")
    tablet.errors.clear()


def test_the_apps_own_pages_are_accessible_on_a_phone(new_tablet):
    phone = new_tablet(size=PHONE)
    phone.lay_table("goose")
    for path in ("/", "/family", "/backup", "/licences"):
        phone.page.goto(path)
        phone.page.wait_for_selector(STARTED)
        assert_accessible(phone)


def test_the_line_about_phones_leads_to_a_stolek_that_a_laptop_can_start(tablet):
    with ZipFile(tablet.download(".more [href$='source.zip']")) as archive:
        assert archive.getinfo("Stolek/Stolek.command").external_attr >> 16 & 0o100
        needed = ("Stolek.bat", "run.py", "pyproject.toml", "README.md", "LICENSE", "src/stolek/cli/serve.py")
        assert {f"Stolek/{name}" for name in needed} <= set(archive.namelist())
        assert any(name.startswith("Stolek/libraries/chess-") for name in archive.namelist())


def test_every_package_has_its_licence(app):
    said = (app / "licences.txt").read_text("utf-8")
    works = dict(re.findall(r"(?s)={80}\n([^\s,]+)[^\n]*\n={80}\n(.*?)(?=={80}|$)", said))
    named = {name.lower().replace("_", "-"): text for name, text in works.items()}
    pinned = re.findall(r"^([\w-]+)==", REQUIREMENTS.read_text("utf-8"), re.MULTILINE)
    assert [name for name in (*pinned, "pyodide", "python") if len(named.get(name, "")) < 100] == []


def test_it_can_be_installed(tablet):
    session = tablet.context.new_cdp_session(tablet.page.window)
    found = session.send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], found["manifest"]["startUrl"], manifest["display"]) == (
        [],
        tablet.url,
        "standalone",
    )
    measure = """src => fetch(src).then(it => it.blob()).then(createImageBitmap)
      .then(it => `${it.width}x${it.height}`)"""
    for icon in manifest["icons"]:
        assert tablet.page.window.evaluate(measure, icon["src"]) == icon["sizes"]
    tablet.page.tap("#road summary")
    assert "Add to Home Screen" in tablet.page.inner_text("#road")


def test_a_small_child_brings_the_quick_game(tablet):
    page = tablet.page
    page.goto("/g/animal-ludo")
    page.check("[name=child-0]")
    assert page.is_checked("[name=pace][value=quick]")
    page.tap(".go .primary")
    page.wait_for_url("**/t/*")
    assert [seat["caption"] for seat in tablet.frame()["seats"]] == ["home: 0/2"] * 2


def test_whoever_is_tapped_starts(tablet):
    page = tablet.page
    page.goto("/g/goose")
    tablet.fill_seats(["here", "here", "here"], ["Děda", "Bára", "Ája"])
    page.tap("[name=starts][value='2']")
    page.tap(".go .primary")
    page.wait_for_url("**/t/*")
    assert [seat["name"] for seat in tablet.frame()["seats"]] == ["Ája", "Děda", "Bára"]


def test_the_windows_own_czech_binds_words_of_one_letter(app):
    words = re.sub(r"<.*?>", "", (app / "index.html").read_text(encoding="utf-8"), flags=re.DOTALL)
    assert "V\xa0tomto prohlížeči" in words
    assert re.findall(r"\s[ikosuvzIKOSUVZ] \w+", words) == []


def test_an_opponent_is_chosen_by_its_face_and_gives_odds(tablet):
    page = tablet.page
    page.goto("/g/czech-draughts")
    page.check("[name=child-0]")
    page.select_option("[name=odds]", "small")
    page.tap("[name=opponent][value=level-6]")
    page.wait_for_function("() => document.querySelector('.opponents img').naturalWidth")
    page.tap(".go .primary")
    page.wait_for_url("**/t/*")
    assert [seat["name"] for seat in tablet.play_to(2)["seats"]] == ["Fox", "Professor"]
