from runpy import run_path

from tests.servers import ROOT


def test_what_a_package_requires_is_judged_for_the_laptop_and_not_this_computer(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    needed = run_path(str(ROOT / "scripts" / "check_wheels.py"))["needed"]
    older, newer = (needed(["Flask-Compress>=1"], "win_arm64", python) for python in ("3.11", "3.15"))
    assert {"flask-compress", "brotli", "markupsafe"} <= newer
    assert older - newer == {"backports-zstd"}
