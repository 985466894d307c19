"""Writes the two lists of exact versions in scripts/locks/ from pyproject.toml. It needs uv: pip install uv

.venv/bin/python scripts/lock.py             after a change to pyproject.toml; other versions stay as they are
.venv/bin/python scripts/lock.py --upgrade   takes the newest releases
"""

import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCKS = {
    "usual.txt": ["--all-extras"],
    "lowest.txt": ["--resolution", "lowest-direct"],
}


def main(flags: list[str]) -> None:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    oldest_python = settings["project"]["requires-python"].removeprefix(">=")
    build_backend = "\n".join(settings["build-system"]["requires"])
    for name, choice in LOCKS.items():
        # `--universal` covers every system and every later Python, with a marker on the lines that differ.
        command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--universal", "--no-annotate"]
        command += ["--python-version", oldest_python, "--custom-compile-command", "python scripts/lock.py"]
        command += ["--output-file", f"scripts/locks/{name}", *choice, *flags, "pyproject.toml", "-"]
        subprocess.run(command, cwd=ROOT, input=build_backend, text=True, check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
