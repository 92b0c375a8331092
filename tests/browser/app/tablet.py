"""A tablet with the app on it."""

from contextlib import suppress

import psutil

from tests.browser.driver import TABLET, Device, launch
from tests.server import command_of

READY_FOR_THE_ROAD = '#road [data-when="ready"]'
#: No page of Python's has this mark.
STARTED = "html:not([data-early]) main"


class Framed:
    """The app's frame, with what only a whole page has. It stands in for a server's page."""

    OF_THE_WINDOW = (
        *("close", "expect_download", "go_back", "go_forward", "keyboard", "mouse", "on", "reload"),
        *("screenshot", "set_viewport_size", "touchscreen", "viewport_size", "wait_for_timeout"),
    )

    def __init__(self, window, url):
        self.window, self._url = window, url

    def __getattr__(self, name):
        return getattr(self.window if name in self.OF_THE_WINDOW else self.window.frame("page"), name)

    def goto(self, path):
        # A page that is still loading would put its own address back.
        if shown := self.window.frame("page"):
            shown.wait_for_load_state()
        self.window.goto(f"{self._url}#{path}")
        self.wait_for_url(f"{self._url}page{path}")

    def wait_for_url(self, url):
        """Until Python has started, a page that asks for patience stands in for all but the shelf."""
        self.window.frame("page").wait_for_url(url)
        self.wait_for_selector(f"{STARTED}, .boxes")


class Tablet(Device):
    """Its browser keeps everything in a folder, so another can be started from that."""

    def __init__(self, playwright, profile, url, size=TABLET, language="cs", pace=0.02, **more):
        self.profile, self.pace = profile, pace
        super().__init__(playwright, url, size, language, **more)

    def new_context(self, playwright, **how):
        context = launch(playwright, self.profile, **how)
        context.set_default_timeout(90_000)
        context.add_init_script(f"if (location.host) localStorage['_stolek-pace'] = {self.pace};")
        return context

    def new_page(self):
        return Framed(super().new_page(), self.url)

    def pack_for_the_road(self):
        self.page.goto("/")
        self.page.wait_for_selector(READY_FOR_THE_ROAD)

    def download(self, selector):
        with self.page.expect_download() as saving:
            self.page.tap(selector)
        return saving.value.path()

    def processes(self):
        mark = f"--user-data-dir={self.profile}"
        children = psutil.Process().children(recursive=True)
        with_mark = (each for each in children if mark in command_of(each))
        browser = next(each for each in with_mark if "--type=" not in command_of(each))
        return [browser, *browser.children(recursive=True)]

    def renderers(self):
        return [each for each in self.processes() if "--type=renderer" in command_of(each)]

    def kill_tab(self):
        """As a tablet short of memory does, with no warning. A new tab takes its place."""
        window = self.page.window
        with window.expect_event("crash"):
            for renderer in self.renderers():
                with suppress(psutil.NoSuchProcess):
                    renderer.kill()
        self.page = self.new_page()
        window.close()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_details):
        self.context.close()
        assert failure or not self.unexcused_errors, self.unexcused_errors


def unlisted_word(cards):
    """One with the letters on the table, for which the dictionary must be asked."""
    return "".join(card for card in cards.lower().split(" · ") if len(card) <= 2) + "ovými"
