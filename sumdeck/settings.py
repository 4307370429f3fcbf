"""Where the data lives, and what stands in front of the server."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

DATA_DIR_VARIABLE = "SUMDECK_DATA_DIR"
DATABASE_VARIABLE = "DATABASE_URL"
PROXIES_VARIABLE = "SUMDECK_PROXIES"

_DRIVER = "postgresql+psycopg"


class BadSetting(ValueError):
    """The message never repeats the value, which may hold a password."""


@dataclass(frozen=True)
class Settings:
    """Without a `database_url`, the data is a SQLite file in `data_dir`."""

    data_dir: Path
    database_url: str | None = field(default=None, repr=False)
    proxies: int = 0

    def __post_init__(self) -> None:
        if self.database_url:
            _postgresql_url(self.database_url)

    @classmethod
    def from_environment(cls, data_dir: Path | None = None) -> "Settings":
        folder = data_dir or os.environ.get(DATA_DIR_VARIABLE) or user_data_path("sumdeck", appauthor=False)
        proxies = os.environ.get(PROXIES_VARIABLE, "").strip() or "0"
        if not proxies.isdecimal():
            raise BadSetting(f"{PROXIES_VARIABLE} must be the number of proxies in front of Sumdeck.")
        database_url = os.environ.get(DATABASE_VARIABLE, "").strip() or None
        return cls(Path(folder).expanduser().resolve(), database_url, int(proxies))

    def as_environment(self) -> dict[str, str]:
        """The variables that give another process these very settings."""
        return {
            DATA_DIR_VARIABLE: str(self.data_dir),
            DATABASE_VARIABLE: self.database_url or "",
            PROXIES_VARIABLE: str(self.proxies),
        }

    @property
    def database_file(self) -> Path:
        return self.data_dir / "sumdeck.sqlite3"

    @property
    def url(self) -> URL:
        return _postgresql_url(self.database_url) if self.database_url else sqlite_url(self.database_file)

    @property
    def place(self) -> str:
        """Where the data is, in words that are safe to print."""
        if not self.database_url:
            return str(self.data_dir)
        url = self.url
        return str(URL.create("postgresql", host=url.host, port=url.port, database=url.database))


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def _postgresql_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    # After a bare @, the rest of a password would pass for the host, and be printed with it.
    if url is None or url.drivername not in ("postgres", "postgresql", _DRIVER) or text.count("@") > 1:
        raise BadSetting(
            f"{DATABASE_VARIABLE} must look like postgresql://user:password@host:5432/database. "
            "Write an @ in the user or password as %40."
        )
    return url.set(drivername=_DRIVER)
