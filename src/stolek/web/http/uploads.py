"""A file that a form sends."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.datastructures import UploadFile
from starlette.requests import Request

from stolek.core.errors import InvalidRecord
from stolek.core.text import _

NO_FILE = _("Choose a file first.")


@asynccontextmanager
async def uploaded(request: Request, megabytes: int) -> AsyncIterator[UploadFile]:
    refuse_if_large(request, megabytes)
    async with request.form(max_files=1, max_fields=1) as form:
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise InvalidRecord(NO_FILE)
        yield file


def refuse_if_large(request: Request, megabytes: int) -> None:
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or int(length) > megabytes * 2**20:
        raise InvalidRecord(_("A file opened in the browser may be at most {n} MB.", n=megabytes))
