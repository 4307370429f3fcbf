"""CI runs every test, so nothing else would notice a renamed file breaking `scripts/test.py --quick`."""

from runpy import run_path

import pytest

from tests.servers import ROOT


@pytest.fixture
def for_pytest(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return run_path(str(ROOT / "scripts" / "test.py"))["for_pytest"]


def test_the_quick_run_names_only_files_that_exist_and_keeps_other_options(for_pytest):
    option, databases, *files, other = for_pytest(["--quick", "-x"])
    assert (option, databases, other) == ("-k", "not postgresql", "-x")
    assert {(ROOT / file).is_file() for file in files} == {True}


def test_without_quick_the_options_are_pytests_own(for_pytest):
    assert for_pytest(["-x", "tests/triangle"]) == ["-x", "tests/triangle"]
