"""The project's own virtual environment, made on first use and brought up to date when the pins change."""

from __future__ import annotations

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "requirements.txt"
_OLDEST_PYTHON = (3, 11)


def prepare(*, for_tests: bool) -> None:
    """Needs the network only when something is missing. Serving doesn't need the test tools."""
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit(f"Sumdeck needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if not _works():
        _step(
            [sys.executable, "-m", "venv", "--clear", str(FOLDER)],
            "Python couldn't make an environment. On Debian or Ubuntu, install python3-venv and try again.",
        )
    stamp = FOLDER / ("installed-for-tests" if for_tests else "installed")
    wanted = sha256(PINS.read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Installing what Sumdeck needs. This happens once, and takes a minute or two.", flush=True)
    packages = ["-r", str(PINS)] if for_tests else ["-c", str(PINS), *_dependencies()]
    _step(
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *packages],
        "The install failed. The first start needs the internet, so check the connection and try again.",
    )
    for done in {stamp, FOLDER / "installed"}:
        done.write_text(wanted, encoding="ascii")


def become(*arguments: str) -> NoReturn:
    """Run the environment's Python in place of this one, so that Ctrl+C and the exit code are its own."""
    command = [str(PYTHON), *arguments]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    if os.name != "nt":
        os.execve(PYTHON, command, environment)
    # Windows has no true exec. Ctrl+C reaches both processes, and the other one decides when to stop.
    with subprocess.Popen(command, env=environment) as process:
        while True:
            try:
                sys.exit(process.wait())
            except KeyboardInterrupt:
                continue


def _works() -> bool:
    """False too for an environment that was left half made, or whose Python has been upgraded away."""
    try:
        return subprocess.run([str(PYTHON), "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def _dependencies() -> list[str]:
    import tomllib  # Older Pythons lack it, and must get as far as the message about their age.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["dependencies"])


def _step(command: list[str], if_it_fails: str) -> None:
    if subprocess.run(command).returncode:
        sys.exit(if_it_fails)
