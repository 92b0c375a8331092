"""Nothing is lost: two tabs, a full device, storage that is refused or cleared, and backups."""

import json
from base64 import b64encode

from tests.browser.app.tablet import STARTED
from tests.browser.driver import play
from tests.released.shown import HERE, shown_in, token_of
from tests.server import Server, command

#: Runs with the app's database open, as the app would not.
IN_THE_DATABASE = """async given => {
  const opening = indexedDB.open(`stolek ${location.pathname}`);
  const database = await new Promise(go => opening.onsuccess = () => go(opening.result));
  const transaction = database.transaction(["blocks", "notes"], "readwrite");
  const [blocks, notes] = ["blocks", "notes"].map(name => transaction.objectStore(name));
  WORK;
  await new Promise(go => transaction.oncomplete = go);
  database.close();
}"""


def behind_its_back(tablet, work):
    tablet.page.window.evaluate(IN_THE_DATABASE.replace("WORK", work))


def two_moves_in(tablet, **more):
    tablet.lay_table("czech-draughts", ["here", "here"], **more)
    return move_on(move_on(tablet)).frame()


def move_on(tablet):
    step = tablet.frame()["step"]
    assert tablet.act()
    tablet.frame(lambda frame: frame["step"] > step)
    return tablet


def reloaded(tablet):
    tablet.page.window.reload()
    tablet.page.wait_for_selector("#table[data-step]")
    return tablet.frame()


def open_backup(tablet, file):
    tablet.page.goto("/backup")
    tablet.page.set_input_files("[name=file]", file)
    tablet.page.tap(".upload button")
    tablet.page.press("[action$=restore] button", "Enter")
    tablet.page.wait_for_url("**/backup?restored")


def test_the_newest_tab_plays_and_the_other_says_so(tablet):
    two_moves_in(tablet)
    first, tablet.page = tablet.page, tablet.new_page()
    tablet.page.window.goto(first.window.url)
    first.window.get_by_text("Stolek is open in another window").wait_for()
    assert first.window.locator("iframe").count() == 0
    tablet.page.wait_for_selector("#table[data-step]")
    assert move_on(tablet).frame()["step"] == 3
    second, tablet.page = tablet.page, first
    first.window.get_by_role("button", name="Play here").tap()
    second.window.get_by_text("Stolek is open in another window").wait_for()
    first.wait_for_selector("#table[data-step='3']")


def test_a_tab_that_has_not_heard_of_another_cannot_write(tablet):
    shown = two_moves_in(tablet)
    behind_its_back(tablet, "notes.put('another tab', 'owner')")
    tablet.act()
    tablet.page.get_by_text("the browser refuses to store it").first.wait_for()
    assert reloaded(tablet) == shown


def test_a_full_device_says_so_and_shows_no_move_that_it_has_not_stored(tablet):
    shown = two_moves_in(tablet)
    session, origin = tablet.context.new_cdp_session(tablet.page.window), tablet.page.evaluate("origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium asks how much room there is only now and then.
    for _move in range(40):
        tablet.act()
        tablet.page.wait_for_timeout(1000)
        if tablet.page.get_by_text("this device’s storage is full").count():
            break
        shown = tablet.frame()
    assert tablet.page.get_by_text("this device’s storage is full").first.is_visible()
    assert tablet.frame()["step"] == shown["step"] == reloaded(tablet)["step"]
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tablet.page.wait_for_selector("#outage", state="hidden")
    assert move_on(tablet).frame()["step"] == reloaded(tablet)["step"]


def test_storage_that_is_cleared_during_a_game_is_written_again(tablet):
    two_moves_in(tablet, names=["Žofie"])
    session = tablet.context.new_cdp_session(tablet.page.window)
    origin = tablet.page.evaluate("origin")
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    shown = move_on(tablet).frame()
    assert reloaded(tablet) == shown


def test_the_shelf_says_when_the_browser_does_not_promise_to_keep_the_games(new_tablet):
    for promises in (True, False):
        tablet = new_tablet(language="en")
        answer = f"async () => window.hasPromised = {json.dumps(promises)}"
        tablet.context.add_init_script(f"navigator.storage.persist = {answer}")
        tablet.lay_table("goose")
        tablet.pack_for_the_road()
        assert tablet.page.window.evaluate("hasPromised") == promises
        assert ("has not promised to keep your games" in tablet.page.inner_text("#road")) != promises


def test_damaged_storage_is_set_aside(tablet):
    two_moves_in(tablet)
    tablet.page.goto("/licences")
    behind_its_back(tablet, "blocks.put(new Uint8Array(16384).fill(7), 16384)")
    tablet.page.window.reload()
    tablet.page.window.get_by_text("The saved games are damaged").wait_for()
    tablet.page.window.get_by_role("button", name="Go on").tap()
    two_moves_in(tablet)
    tablet.page.goto("/backup")
    assert tablet.download("a[href*='/earlier/']").read_bytes()[16384:32768] == b"\7" * 16384


def test_a_family_moves_to_a_server_and_back(tablet, new_tablet, client, tmp_path):
    two_moves_in(tablet, names=["Žofie", "Děda"])
    table = "/t/" + tablet.page.url.rpartition("/")[2]
    tablet.page.goto("/backup")
    link, server = tablet.page.input_value("#family-path"), Server(tmp_path)
    assert command("restore", tablet.download("#save-backup"), "--db", server.db).returncode == 0
    with server:
        laptop = client(server)
        laptop.http.post(link)
        laptop.sit(table)
        gesture = laptop.on_turn()["scene"]["gestures"][0]
        assert laptop.move(0, *gesture["moves"])["type"] == "done"
        assert command("backup", tmp_path / "záloha", "--db", server.db).returncode == 0

    another = new_tablet()
    open_backup(another, tmp_path / "záloha")
    another.page.goto(table)
    frame = another.frame(lambda frame: frame["gestures"])
    assert (frame["step"], [seat["name"] for seat in frame["seats"]]) == (3, ["Žofie", "Děda"])
    play([another], until=lambda moves: moves == 2)


def test_going_back_after_opening_a_backup_does_not_offer_it_again(tablet):
    two_moves_in(tablet, names=["Anička"])
    open_backup(tablet, HERE / "database-0002/stolek.sqlite")
    tablet.page.window.evaluate("history.back()")
    tablet.page.wait_for_url("**/backup?opened=*")
    assert tablet.page.locator("[action$=restore]").count() == 0
    tablet.page.press("[action*=earlier] button", "Enter")
    assert "Anička" in tablet.page.inner_text("[action$=restore]")
    tablet.page.goto("/backup")
    tablet.page.press("[name=delete]", "Enter")
    tablet.page.wait_for_selector("[action*=earlier]", state="detached")


def test_what_a_released_app_stored_opens_whole(new_tablet, site):
    """`app-1/store.js` writes as that app did. Its database is the server's fixture of the same format."""
    tablet, shown = new_tablet(language="en"), shown_in("database-0002")
    tablet.page.window.goto(f"{site.url}licences.txt")
    content = b64encode((HERE / "database-0002/stolek.sqlite").read_bytes()).decode()
    store = (HERE / "app-1/store.js").read_text("utf-8")
    tablet.page.window.evaluate(store, [content, token_of("mum")])
    tablet.errors.clear()
    tablet.page.goto("/family")
    tablet.page.wait_for_selector(STARTED)
    assert {"Žofie", "Děda", "Matěj"} <= set(tablet.page.locator(".champions bdi").all_inner_texts())
    tablet.page.goto(f"/t/{shown['tables']['evening 3']['id']}")
    # Grandpa had his own phone.
    assert tablet.frame(lambda frame: frame["gestures"])["gestures"][0]["seat"] == 1
    assert [seat["name"] for seat in tablet.frame(lambda frame: frame["step"] == 1)["seats"]] == [
        "Žofie",
        "Děda",
    ]
