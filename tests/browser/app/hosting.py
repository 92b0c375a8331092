"""Building the app, making another version of it, and a plain file server to get it from."""

import json
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

NODE_MODULES = Path(__file__).parents[3] / "node_modules"
#: With a space and accents, as a family's own site may have.
FOLDER = "/naše hry/stolek/"


def build(folder):
    """As `run.py app` does, once it has set up."""
    folders = folder, NODE_MODULES, Path(sys.prefix) / "app"
    subprocess.run([sys.executable, "-m", "stolek.hosts.browser.building", *folders], check=True)


def listed_in(app):
    return json.loads(re.search(r"const FILES = (.*);", (app / "service-worker.js").read_text("utf-8"))[1])


def another_version(app, folder, additions):
    """The same app, with a text added at the end of each of these files."""
    shutil.copytree(app, folder)
    worker, listed = (app / "service-worker.js").read_text("utf-8"), listed_in(app)
    for path, text in additions.items():
        content = (app / path).read_bytes() + text.encode()
        (folder / path).write_bytes(content)
        worker = worker.replace(listed[path]["hash"], sha256(content).hexdigest())
    (folder / "service-worker.js").write_text(worker, "utf-8")
    return folder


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
