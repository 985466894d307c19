"""Times whole processes. Needs a POSIX system, for their peak memory."""

import os
import shutil
import subprocess
import time
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def once(command: Sequence[str], status: int = 0) -> Timing:
    # An installed program has its bytecode cached, so the first run must be allowed to write it.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    shutil.rmtree("output", ignore_errors=True)
    start = time.perf_counter()
    process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, result, usage = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(result)
    if process.returncode != status:
        raise SystemExit(f"exit status {process.returncode}: {' '.join(command)}")
    return Timing(seconds, usage.ru_maxrss / 1024)


def side_by_side(commands: Mapping[str, Sequence[str]], runs: int, status: int = 0) -> dict[str, Timing]:
    """Medians after one warm-up. The commands take turns, so that a busy moment slows them all alike."""
    rounds = [{name: once(command, status) for name, command in commands.items()} for _ in range(runs + 1)][1:]
    return {
        name: Timing(median(each[name].seconds for each in rounds), max(each[name].megabytes for each in rounds))
        for name in commands
    }
