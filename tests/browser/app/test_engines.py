"""The app in WebKit, which is Safari's engine, and in Firefox 115."""

import pytest

from tests.browser.app.hosting import FileServer, another_version
from tests.browser.app.other_engines import WATCHING, AppScreen
from tests.browser.engines import CENTRE, SETTLED_FRAME, firefox, webkit
from tests.released.shown import HERE


@pytest.mark.parametrize("engine", [webkit, firefox], ids=["webkit", "firefox"])
def test_with_the_site_gone_a_game_is_finished_across_a_reload_and_a_backup_is_read(engine, app, tmp_path):
    with engine(tmp_path) as plain:
        screen = AppScreen(plain.browser, plain.display)
        with FileServer(another_version(app, tmp_path / "app", WATCHING)) as site:
            screen.url = site.url
            screen.pack_for_the_road()
        screen.lay_table("ship-captain-crew", ["here", "strong"], {"rounds": 3})
        screen.play(2)
        step = screen.wait_for(f"() => ({SETTLED_FRAME})()?.gestures.length && lastFrame.step")
        # The driver's own way is a forced reload, which goes around a service worker.
        screen.evaluate("() => { window.lastFrame = undefined; top.location.reload(); }")
        assert screen.wait_for(SETTLED_FRAME)["step"] >= step
        assert screen.play() > 0
        screen.wait_for(CENTRE, "#ending")
        assert screen.evaluate("() => document.querySelector('#verdict').innerText")

        screen.open("/backup")
        screen.browser.switch_to.frame(0)
        screen.browser.find_element("name", "file").send_keys(str(HERE / "database-0002/stolek.sqlite"))
        screen.browser.switch_to.default_content()
        screen.press(CENTRE, ".upload button")
        assert "Žofie" in screen.wait_for("() => document.querySelector('[action$=restore]')?.innerText")
        assert screen.take_faults() == []
