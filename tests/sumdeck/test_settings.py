import pytest
from click.testing import CliRunner

from sumdeck.cli import main
from sumdeck.settings import Settings


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_each_usual_spelling_of_the_address_selects_psycopg(monkeypatch, scheme):
    monkeypatch.setenv("DATABASE_URL", f" {scheme}://ada:p%40ss@127.0.0.1:5433/school?sslmode=require\n")
    settings = Settings.from_environment()
    assert (settings.url.drivername, settings.url.password) == ("postgresql+psycopg", "p@ss")
    assert settings.url.query == {"sslmode": "require"}
    assert settings.place == "postgresql://127.0.0.1:5433/school"
    assert "p%40ss" not in repr(settings)


def test_editings_made_in_code_ignore_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgresql://127.0.0.1/school")
    assert Settings(tmp_path).url.drivername == "sqlite"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://ada:hunter2@127.0.0.1/school"),
        ("DATABASE_URL", "host=127.0.0.1 password=hunter2"),
        ("DATABASE_URL", "postgresql://ada:x@hunter2@127.0.0.1/school"),
        ("DATABASE_URL", "postgresql://ada:hunter2@127.0.0.1:port/school"),
        ("SUMDECK_PROXIES", "yes"),
        ("SUMDECK_PROXIES", "-1"),
    ],
)
def test_a_bad_setting_is_named_and_not_repeated(tmp_path, name, value):
    result = CliRunner().invoke(main, ["backup", str(tmp_path / "backup")], env={name: value})
    assert result.exit_code == 1
    assert f"{name} must" in result.output
    assert "hunter2" not in result.output
