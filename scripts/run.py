"""Sets up .venv in this folder if need be, then runs rodprint in it. `test` runs the tests instead.

python3 scripts/run.py build class-kit
python3 scripts/run.py test
python3 scripts/run.py test --quick
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
LOCK = ROOT / "scripts" / "locks" / "usual.txt"
# What pip says in each case.
NO_NETWORK = re.compile("NewConnectionError|ConnectTimeout|ReadTimeout|ProxyError|SSLError|connection broken")
NO_WHEEL = re.compile(
    r"No matching distribution|(Failed|Could not) (to )?build|subprocess-exited-with-error|Visual C\+\+"
)


def why_not_installed(output: str) -> str:
    if NO_NETWORK.search(output):
        return "Could not reach the package index. Check the network connection, and run this again."
    if NO_WHEEL.search(output):
        return (
            f"A package that rodprint needs has no ready build for Python {platform.python_version()} on "
            f"{platform.system()} {platform.machine()}. On Windows on Arm, install the x64 Python from python.org, "
            "delete .venv and run this again. Or use rodprint.html, which needs no installing."
        )
    return "Could not install. What pip said is above."


def install(extra: str) -> None:
    """Installs again only when pyproject.toml or the lock has changed, or the folder has moved."""
    settings = (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(settings + LOCK.read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"rodprint{extra}.installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This takes a minute, the first time only.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not make .venv. On Debian and Ubuntu, install python3-venv first.")
    # Left to itself, pip would build with the newest setuptools, whatever the lock says.
    pip_install("setuptools")
    pip_install("--no-build-isolation", "--editable", f".{extra}")
    stamp.write_text(wanted)


def pip_install(*arguments: str) -> None:
    command = [PYTHON, "-m", "pip", "install", "--quiet", "--constraint", str(LOCK), *arguments]
    pip = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if pip.returncode:
        sys.exit(f"{pip.stdout}\n{why_not_installed(pip.stdout)}")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("rodprint needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", "--dist", "loadgroup", *arguments[1:]], cwd=ROOT)
    install("")
    return subprocess.call([PYTHON, "-m", "generator", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
