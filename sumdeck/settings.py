"""Where the data lives, and the secret that is kept with it."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

DATA_DIR_VARIABLE = "SUMDECK_DATA_DIR"


@dataclass(frozen=True)
class Settings:
    data_dir: Path

    @classmethod
    def from_environment(cls) -> "Settings":
        folder = os.environ.get(DATA_DIR_VARIABLE) or user_data_path("sumdeck", appauthor=False)
        return cls(Path(folder).expanduser().resolve())

    @property
    def database_file(self) -> Path:
        return self.data_dir / "sumdeck.sqlite3"

    def startup_lock(self) -> FileLock:
        """Held while the secret is made and the database migrated, so that each happens once."""
        self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return FileLock(self.data_dir / "startup.lock")

    def secret_key(self) -> str:
        file = self.data_dir / "secret-key"
        file.touch(mode=0o600)
        if not file.read_text(encoding="ascii").strip():
            file.write_text(secrets.token_hex(32), encoding="ascii")
        return file.read_text(encoding="ascii").strip()
