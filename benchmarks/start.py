"""How long `import stolek` and the first move of goose take, against a bare interpreter's start."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

TARGET, ROUNDS = 5, 41
BARE = "pass"
FIRST_MOVE = "import stolek; stolek.start('goose', seed=1).play(0, 'roll')"


def seconds(code: str, environment: dict[str, str]) -> tuple[float, float]:
    """CPU time where the system tells that of a child, and time on the wall."""
    began = perf_counter()
    child = subprocess.Popen([sys.executable, "-c", code], env=environment)
    if hasattr(os, "wait4"):
        _pid, child.returncode, usage = os.wait4(child.pid, 0)
        used = usage.ru_utime + usage.ru_stime
    else:
        child.wait()
        used = perf_counter() - began
    if child.returncode:
        sys.exit(f"This failed: {code}")
    return used, perf_counter() - began


def main() -> int:
    with TemporaryDirectory() as folder:
        # pip compiles what it installs, so both sides get bytecode, whatever this shell says about that.
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        seconds(FIRST_MOVE, environment)
        rounds = [[seconds(code, environment) for code in (BARE, FIRST_MOVE)] for _ in range(ROUNDS)]
    ratios = []
    for clock, name in enumerate(("CPU", "wall")):
        bare, ours = (median(pair[side][clock] for pair in rounds) for side in (0, 1))
        ratios.append(median(ours[clock] / bare[clock] for bare, ours in rounds))
        print(f"{name}: bare {bare * 1000:.1f} ms, first move {ours * 1000:.1f} ms, ratio {ratios[-1]:.2f}")
    print(f"The target is at most {TARGET}, in CPU time.")
    return ratios[0] > TARGET


if __name__ == "__main__":
    sys.exit(main())
