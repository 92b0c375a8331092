"""The app under a driver that knows only the outer window: Selenium, or the benchmark's."""

from tests.browser.app.tablet import READY_FOR_THE_ROAD
from tests.browser.driver import EAVESDROP, EXPERIENCED
from tests.browser.engines import CENTRE, WATCHER, Screen

#: For the end of `page/host.js`, where no driver can add a script of its own.
WATCHING = {"page/host.js": WATCHER + EAVESDROP + EXPERIENCED}
AT = """path => location.href.endsWith(path) && document.readyState === "complete"
  && !document.documentElement.dataset.early"""


class AppScreen(Screen):
    def evaluate(self, function, *arguments):
        in_frame = f"(...given) => {{ if (frames[0]) with (frames[0]) return ({function})(...given); }}"
        return super().evaluate(in_frame, *arguments)

    def open(self, path):
        self.browser.get(f"{self.url}#{path}")
        self.wait_for(AT, f"/page{path}")

    def pack_for_the_road(self):
        self.open("/")
        self.wait_for(CENTRE, READY_FOR_THE_ROAD)
