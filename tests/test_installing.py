from importlib import import_module

import pytest

from tests.servers import ROOT

NO_VERSION = (
    "ERROR: Could not find a version that satisfies the requirement cffi==2.1.1 (from versions: {})\n"
)
NO_MATCH = "ERROR: No matching distribution found for cffi==2.1.1"
RETRYING = "WARNING: Retrying (Retry(total=0)) after connection broken by '{}': /simple/cffi/\n"
OFFLINE = NO_VERSION.format("none") + NO_MATCH


@pytest.fixture
def environment(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return import_module("environment")


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (RETRYING.format("NewConnectionError()") + OFFLINE, "needs the internet"),
        (RETRYING.format("SSLError([SSL: CERTIFICATE_VERIFY_FAILED])") + OFFLINE, "certificate"),
        (RETRYING.format("ProxyError('Cannot connect to proxy.')") + OFFLINE, "proxy"),
        (NO_VERSION.format("1.0, 2.0") + NO_MATCH, "offered no cffi for Python 3."),
        (
            "ERROR: Cannot install cffi<3 because these package versions have conflicting",
            "offered no cffi for",
        ),
        (RETRYING.format("timed out") + "ERROR: Failed building wheel for cffi", "cffi, has no ready-made"),
        ("error: metadata-generation-failed", "couldn't be built"),
        ("due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("Error: [Errno 13] Permission denied: '.venv'", "can't write"),
        ("due to an OSError: [WinError 5] Access is denied", "can't write"),
        ("not created successfully because ensurepip is not\navailable.", "python3-venv"),
        ("Something new", "lines above"),
    ],
)
def test_a_failed_install_names_its_cause(environment, output, cause):
    assert cause in environment.cause(output)


def test_postgresqls_driver_is_installed_only_once_it_is_wanted(environment, monkeypatch, tmp_path):
    installs = []
    monkeypatch.setattr(environment, "FOLDER", tmp_path)
    monkeypatch.setattr(environment, "_works", lambda: True)
    monkeypatch.setattr(environment, "_step", lambda command, _name: installs.append(command))
    for url in ("", "", "postgresql:///sumdeck", "postgresql:///sumdeck", ""):
        monkeypatch.setenv("DATABASE_URL", url)
        environment.prepare(for_tests=False)
    assert [any(part.startswith("psycopg") for part in one) for one in installs] == [False, True]


def test_only_windows_on_arm_goes_without_the_driver(environment):
    wheels = import_module("check_wheels")
    for lines in (environment.PINS.read_text().splitlines(), environment.dependencies(with_postgresql=True)):
        pins = {laptop: " ".join(wheels.for_laptop(lines, laptop, "3.13")) for laptop in wheels.LAPTOPS}
        assert [laptop for laptop in pins if "psycopg" not in pins[laptop]] == ["win_arm64"]
