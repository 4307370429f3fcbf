"""Check that every pin a laptop needs has a wheel for Windows and macOS, on both processors.

Run it with the environment's Python after changing a pin. Its arguments are versions of Python.
"""

import subprocess
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import environment
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# pip's name for each, then its sys_platform and platform_machine.
LAPTOPS = {
    "win_amd64": ("win32", "AMD64"),
    "win_arm64": ("win32", "ARM64"),
    "macosx_11_0_x86_64": ("darwin", "x86_64"),
    "macosx_11_0_arm64": ("darwin", "arm64"),
}


def for_laptop(lines: Iterable[str], laptop: str, python: str) -> list[str]:
    """pip would judge the markers by this computer, whatever platform it is asked about."""
    system, machine = LAPTOPS[laptop]
    facts = {
        "os_name": "nt" if system == "win32" else "posix",
        "sys_platform": system,
        "platform_machine": machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    return [
        line.partition(";")[0]
        for line in lines
        if not line.startswith("#") and (not (marker := Requirement(line).marker) or marker.evaluate(facts))
    ]


def needed(lines: Iterable[str], laptop: str, python: str) -> set[str]:
    """The names of these packages and of all that they require, going by the copies installed here."""
    names = {canonicalize_name(Requirement(line).name) for line in for_laptop(lines, laptop, python)}
    installed = (copy for name in names for copy in metadata.distributions(name=name))
    return {*names}.union(*(needed(copy.requires or [], laptop, python) for copy in installed))


def problem_with(laptop: str, python: str, folder: Path) -> str | None:
    pins = folder / "pins.txt"
    lines = environment.PINS.read_text(encoding="utf-8").splitlines()
    pins.write_text("\n".join(for_laptop(lines, laptop, python)), encoding="utf-8")
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--disable-pip-version-check"]
    command += ["--only-binary=:all:", "--platform", laptop, "--python-version", python]
    command += ["--dest", str(folder), "-c", str(pins)]
    command += sorted(needed(environment.dependencies(with_postgresql=False), laptop, python))
    result = subprocess.run(command, capture_output=True, text=True)
    errors = [line for line in result.stderr.splitlines() if not line.startswith("WARNING")]
    return "\n".join(errors) if result.returncode else None


def main(pythons: Iterable[str]) -> int:
    failed = False
    with TemporaryDirectory() as folder:
        for python in pythons:
            for laptop in LAPTOPS:
                problem = problem_with(laptop, python, Path(folder))
                print(f"Python {python} on {laptop}: {problem or 'every wheel is there'}", flush=True)
                failed |= problem is not None
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or PYTHONS))
