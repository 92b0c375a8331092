"""A tablet with the app on it, and a plain file server to get it from."""

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import psutil

from tests.browser.driver import TABLET, Device, launch

#: With a space and accents, as a family's own site may have.
FOLDER = "/naše hry/stolek/"
READY_FOR_THE_ROAD = '#road [data-when="ready"]'
#: No page of Python's has this mark.
STARTED = "html:not([data-early]) main"


class Files(SimpleHTTPRequestHandler):
    """Python's own file server, with the app in a sub-folder."""

    def translate_path(self, path):
        inside = path.removeprefix(quote(FOLDER)) if path.startswith(quote(FOLDER)) else "nothing here"
        return str(
            self.server.folder / super().translate_path(inside).removeprefix(self.directory).lstrip("/")
        )

    def copyfile(self, source, outputfile):
        path = self.path.partition("?")[0].removeprefix(quote(FOLDER))
        content = self.server.meddle(path, source.read())
        self.server.sent.append((path, len(content)))
        with suppress(ConnectionError):
            outputfile.write(content)

    def log_message(self, *_details):
        pass


class FileServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), partial(Files, directory="/app"))
        self.folder, self.sent = folder, []
        #: Given a file's path and content, what to send in its place.
        self.meddle = lambda _path, content: content
        self.url = f"http://localhost:{self.server_port}{quote(FOLDER)}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_details):
        self.shutdown()
        self.server_close()


class Framed:
    """The app's frame, with what only a whole page has. It stands in for a server's page."""

    OF_THE_WINDOW = {
        *("close", "expect_download", "go_back", "go_forward", "keyboard", "mouse", "on", "reload"),
        *("screenshot", "set_viewport_size", "touchscreen", "viewport_size", "wait_for_timeout"),
    }

    def __init__(self, window, url):
        self.window, self._url = window, url

    def __getattr__(self, name):
        return getattr(self.window if name in self.OF_THE_WINDOW else self.window.frame("page"), name)

    def goto(self, path):
        self.window.goto(f"{self._url}#{path}")
        self.wait_for_url(f"{self._url}page{path}")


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

    def processes(self):
        mark = f"--user-data-dir={self.profile}"
        children = psutil.Process().children(recursive=True)
        with_mark = (each for each in children if mark in _command(each))
        browser = next(each for each in with_mark if "--type=" not in _command(each))
        return [browser, *browser.children(recursive=True)]

    def renderers(self):
        return [each for each in self.processes() if "--type=renderer" in _command(each)]

    def kill_tab(self):
        """As a tablet short of memory does, with no warning. Then it opens a new one, and returns its address."""
        window, address = self.page.window, self.page.window.url
        with window.expect_event("crash"):
            for renderer in self.renderers():
                with suppress(psutil.NoSuchProcess):
                    renderer.kill()
        self.page = self.new_page()
        window.close()
        return address

    def __enter__(self):
        return self

    def __exit__(self, failure, *_details):
        self.context.close()
        assert failure or self.unexcused_errors == []


def _command(process):
    with suppress(psutil.Error):
        return " ".join(process.cmdline())
    return ""
