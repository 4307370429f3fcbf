"""Build dist/sumdeck, a folder that runs with no Python, for the kind of computer that this is.

It installs into an environment of its own, so that the folder holds Sumdeck's libraries and no others.
"""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from importlib.metadata import distributions
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "dist" / "sumdeck"
_OPTIONS = (
    # With their files: templates, catalogs, the path's puzzles, and migrations, which are read as source.
    *(f"--collect-all={name}" for name in ("sumdeck", "connect15", "facts", "triangle", "tzdata")),
    "--collect-all=anyascii",
    "--collect-data=wtforms",
    "--copy-metadata=sumdeck",
    # Libraries name these for features that Sumdeck doesn't use.
    *(f"--exclude-module={name}" for name in ("readline", "tkinter", "setuptools", "sympy.testing")),
)
_LICENSE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_ONLY_FOR_BUILDING = {"altgraph", "macholib", "pefile", "pip", "pywin32-ctypes", "setuptools"}


def build(work: Path) -> None:
    venv.create(work / "env", with_pip=True, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars={"base": work / "env", "platbase": work / "env"})
    python = str(Path(paths["scripts"], "python"))
    install = ["install", "--quiet", "--no-compile", "-c", str(ROOT / "requirements.txt")]
    subprocess.run([python, "-m", "pip", *install, f"{ROOT}[build]"], check=True)
    # Away from the checkout, whose packages would be found before the installed ones.
    program = shutil.copy(ROOT / "scripts" / "folder_program.py", work)
    where = ["--name=sumdeck", f"--distpath={FOLDER.parent}", "--noconfirm", "--log-level=WARN"]
    subprocess.run([python, "-m", "PyInstaller", *where, *_OPTIONS, program], cwd=work, check=True)
    _copy_package_licenses(paths["purelib"])
    _copy_pythons_license()
    if shutil.which("dpkg-query"):
        _copy_system_licenses(work / "build" / "sumdeck" / "COLLECT-00.toc")


def _keep_license(name: str, file_name: str, text: bytes) -> None:
    copy = FOLDER / "licenses" / name / file_name
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(text)


def _copy_package_licenses(site_packages: str) -> None:
    for package in distributions(path=[site_packages]):
        if package.name.lower() in _ONLY_FOR_BUILDING:
            continue
        name = f"{package.name}-{package.version}"
        # It names the license and where the source is, even for a package that has no license file.
        _keep_license(name, "METADATA", (package.read_text("METADATA") or "").encode())
        for file in package.files or ():
            if _LICENSE.search(file.name) and file.suffix not in (".py", ".pyc"):
                _keep_license(name, "-".join(file.parts[1:]) or file.name, file.read_binary())


def _copy_pythons_license() -> None:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    _keep_license("Python", "LICENSE.txt", Path(folder, "LICENSE.txt").read_bytes())


def _copy_system_licenses(contents: Path) -> None:
    """On Linux, Python's own libraries, such as OpenSSL and SQLite, come from the system's packages."""
    (entries,) = ast.literal_eval(contents.read_text(encoding="utf-8"))
    for source in {Path(source).resolve() for _, source, kind in entries if kind == "BINARY"}:
        if source.is_relative_to("/usr/lib"):
            search = ["dpkg-query", "--search", f"*/{source.name}"]
            owner = subprocess.run(search, capture_output=True, text=True, check=True).stdout.split(":")[0]
            _keep_license(owner, "copyright", Path("/usr/share/doc", owner, "copyright").read_bytes())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="sumdeck-build-") as temporary:
        build(Path(temporary))
    print(f"Built {FOLDER}. To try it, run scripts/check_folder.py.")
