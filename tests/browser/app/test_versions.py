"""New versions, and downloads that break."""

import pytest

from tests.browser.app.hosting import another_version, listed_in
from tests.browser.app.tablet import READY_FOR_THE_ROAD, STARTED, Tablet

MARKED = {"page/host.js": "window.isNew = true;", "shell/shell.js": "window.isNew = true;"}
#: What becomes of the version that the host has now.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise(go => worker.onstatechange = go);
  return worker?.state ?? "redundant";
}"""
#: Gives a file other bytes in the browser's own storage.
SPOIL = """async hash => {
  const cache = await caches.open((await caches.keys())[0]);
  const key = (await cache.keys()).find(({url}) => url.endsWith(hash)), old = await cache.match(key);
  await cache.put(key, new Response((await old.blob()).slice(0, 1000), old));
}"""
KEPT_HASHES = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({url}) => url.split("/").at(-1));
}"""


def is_new(tablet):
    return [bool(where.evaluate("window.isNew")) for where in (tablet.page.window, tablet.page)]


def begin_a_game(tablet):
    tablet.lay_table("czech-draughts", ["here", "here"])
    return tablet.play_to(2)


def carry_on(tablet):
    tablet.page.window.frame_locator("iframe").locator("#carry-on a").tap()
    tablet.page.wait_for_selector("#table[data-step]")
    return tablet.frame()


def test_a_first_visit_fetches_each_large_file_once(tablet, app, site):
    large = [
        f"{path}.pack"
        for path, file in listed_in(app).items()
        if path.startswith("python/") and file["size"] > 10**6
    ]
    assert sorted(path for path, _size in site.sent if path in large) == sorted(large)


def test_a_new_version_waits_for_the_shelf_and_keeps_the_unfinished_game(tablet, app, site, tmp_path):
    begin_a_game(tablet)
    site.folder, site.sent = another_version(app, tmp_path / "new", MARKED), []
    assert tablet.page.window.evaluate(UPDATE) == "installed"
    assert {path for path, _size in site.sent} == {"service-worker.js", *MARKED}
    site.folder = tmp_path / "gone"

    tablet.page.window.reload()
    tablet.page.wait_for_selector("#table[data-step]")
    tablet.frame()
    assert tablet.act()
    shown = tablet.frame(lambda frame: frame["step"] == 3)
    assert is_new(tablet) == [False, False]

    tablet.page.tap("#leave")
    tablet.page.press("#confirmed", "Enter")
    tablet.page.window.wait_for_function("() => window.isNew")
    assert carry_on(tablet) == shown
    assert is_new(tablet) == [True, True]
    needed = {file["hash"] for file in listed_in(tmp_path / "new").values() if not file.get("optional")}
    assert set(tablet.page.evaluate(KEPT_HASHES)) == needed


def test_half_a_new_version_is_never_used(tablet, app, site, tmp_path):
    site.folder = another_version(app, tmp_path / "new", MARKED)
    site.meddle = lambda path, content: (
        content.replace(b"isNew", b"isOld") if path == "page/host.js" else content
    )
    assert tablet.page.window.evaluate(UPDATE) == "redundant"
    tablet.page.window.reload()
    tablet.page.wait_for_selector(STARTED)
    assert is_new(tablet) == [False, False]
    site.meddle = lambda _path, content: content
    assert tablet.page.window.evaluate(UPDATE) == "installed"
    tablet.page.window.reload()
    tablet.page.window.wait_for_function("() => window.isNew")


def test_a_first_download_that_breaks_mends_itself(new_tablet, site):
    broken = {
        "python/pyodide.asm.wasm.pack": lambda content: content[: len(content) // 2],
        "python/games.files.pack": lambda content: b"Log in to the hotel's Wi-Fi".ljust(len(content)),
        "python/numpy.files.pack": lambda content: (
            content[:-99] + bytes([content[-99] ^ 255]) + content[-98:]
        ),
    }
    site.meddle = lambda path, content: broken.get(path, bytes)(content)
    tablet = new_tablet(language="en")
    tablet.page.goto("/")
    progress = tablet.page.window.locator("#progress")
    progress.get_by_text("The download is not getting through").wait_for()
    done, whole = map(float, progress.locator("b").inner_text().removesuffix("MB").split("/"))
    assert 0 < done < whole - 4
    del broken["python/pyodide.asm.wasm.pack"], broken["python/games.files.pack"]
    tablet.page.wait_for_selector(STARTED)
    tablet.page.wait_for_selector('#road [data-when="offline"]')
    assert not tablet.page.is_visible(READY_FOR_THE_ROAD)

    # A bot waits for what it lacks, and does not play at random.
    tablet.lay_table("dice-poker", ["strong", "here"])
    progress.get_by_text("The download is not getting through").wait_for()
    broken.clear()
    tablet.frame(lambda frame: frame["gestures"], seconds=90)
    tablet.pack_for_the_road()
    assert not [error for error in tablet.errors if "bot failed" in error]
    tablet.errors.clear()


def test_a_first_visit_that_is_cut_short_goes_on_with_a_newer_version(playwright, app, site, tmp_path):
    site.meddle = lambda path, content: (
        content[:9] if path == "workers/disk.js" or "pages.files" in path else content
    )
    with Tablet(playwright, tmp_path / "profile", site.url, language="en") as tablet:
        tablet.page.goto("/")
        tablet.page.window.get_by_text("The download is not getting through").wait_for()
        site.folder = another_version(app, tmp_path / "new", MARKED | {"workers/disk.js": "\n"})
        site.meddle = lambda _path, content: content
        tablet.page.window.wait_for_function("() => window.isNew")
        tablet.page.window.frame_locator("iframe").locator(STARTED).wait_for()
        tablet.errors.clear()


@pytest.mark.parametrize("path", ["python/pyodide.asm.wasm", "python/pages.files", "python/numpy.files"])
def test_a_kept_file_that_has_gone_bad_is_fetched_again(tablet, app, site, path):
    for spoilt in (path, "page/static/table/rounds.js"):
        tablet.page.evaluate(SPOIL, listed_in(app)[spoilt]["hash"])
    site.sent = []
    tablet.page.window.reload()
    tablet.lay_table("dice-poker", ["strong", "here"])
    tablet.frame(lambda frame: frame["gestures"], seconds=90)
    assert {f"{path}.pack", "page/static/table/rounds.js"} <= {sent for sent, _size in site.sent}
    assert not [error for error in tablet.errors if "bot failed" in error]
    tablet.errors.clear()
