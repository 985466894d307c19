"""Times whole processes. Needs a POSIX system, for their CPU time and peak memory."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def once(command: Sequence[str], inputs: Path | None = None, status: int = 0) -> Timing:
    """Runs in a new temporary folder, with a copy of the inputs, so it finds no earlier output and leaves none."""
    # An installed program has its bytecode cached, so the first run must be allowed to write it.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as folder:
        if inputs:
            shutil.copytree(inputs, folder, dirs_exist_ok=True)
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, result, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(result)
    if process.returncode != status:
        raise subprocess.CalledProcessError(process.returncode, " ".join(command))
    return Timing(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def side_by_side(commands: Mapping[str, Sequence[str]], inputs: Path, runs: int, status: int = 0) -> dict[str, Timing]:
    """Medians after one warm-up. The commands take turns, so that a busy moment slows them all alike."""
    timings: dict[str, list[Timing]] = {name: [] for name in commands}
    for _ in range(runs + 1):
        for name, command in commands.items():
            timings[name].append(once(command, inputs, status))
    return {name: _typical(each[1:]) for name, each in timings.items()}


def _typical(timings: Sequence[Timing]) -> Timing:
    seconds, cpu_seconds, megabytes = zip(*timings, strict=True)
    return Timing(median(seconds), median(cpu_seconds), max(megabytes))
