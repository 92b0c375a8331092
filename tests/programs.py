"""Outside programs that tests need. Without one, its tests are skipped, but in CI they fail."""

import os
import shutil
import sys
from pathlib import Path

import pytest

#: Where Debian keeps servers, which is not on everyone's PATH.
SERVERS = [Path("/usr/sbin"), *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
#: Where `run.py` installs what comes from conda-forge.
FROM_CONDA = Path(sys.prefix) / "conda"


def unavailable(service, cause):
    reason = f"{service} is not available: {cause}"
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def program(name, service):
    """The path of one of a service's programs."""
    found = shutil.which(
        name, path=os.pathsep.join([os.environ["PATH"], *map(str, [*SERVERS, FROM_CONDA / "bin"])])
    )
    return found or unavailable(service, f"`{name}` is not installed.")
