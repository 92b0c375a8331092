"""Serves the client's scripts and styles as they are written, less their comments and indentation.

That is a tenth of a first visit. Every line keeps its number, so an error in a browser points at the source.
"""

import re
from functools import lru_cache
from os import stat_result
from pathlib import Path
from zlib import crc32

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Scope

#: At the start of a line, where no string or regular expression of ours can be open; and any type's cast.
UNSENT = re.compile(r"^ *(?://.*|/\*(?s:.*?)\*/)?|/\*\* @type \{.*?\} \*/ ?", re.MULTILINE)


class ClientFiles(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        """With a short tag, for a first visit loads a hundred files."""
        version = f"{stat_result.st_mtime_ns}-{stat_result.st_size}"
        headers = {"etag": f'"{crc32(version.encode()):x}"'}
        if self.is_not_modified(Headers(headers), Headers(scope=scope)):
            return NotModifiedResponse(Headers(headers))
        return FileResponse(full_path, status_code, headers, stat_result=stat_result)

    async def get_response(self, path: str, scope: Scope) -> Response:
        found = await super().get_response(path, scope)
        if not isinstance(found, FileResponse) or not path.endswith((".js", ".css")):
            return found
        etag = found.headers["etag"]
        return Response(_read(Path(found.path), etag), media_type=found.media_type, headers={"etag": etag})


def without_comments(source: str) -> str:
    return UNSENT.sub(lambda unsent: "\n" * unsent[0].count("\n"), source)


@lru_cache(256)
def _read(file: Path, _version: str) -> str:
    return without_comments(file.read_text(encoding="utf-8"))
