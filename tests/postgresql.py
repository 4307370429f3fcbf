"""A throwaway PostgreSQL server on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from sumdeck.serving import free_address

USUAL_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Program Files/PostgreSQL/*/bin",
)
OPTIONS = """
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
"""
# The tests kill Sumdeck and never the machine, so nothing of theirs needs to reach the disk.
NOT_DURABLE = """
fsync = off
full_page_writes = off
shared_buffers = 32MB
"""


def find_programs() -> Path | None:
    """The folder that holds the server's programs, or None."""
    root = Path(Path.home().anchor)
    folders = [
        None,
        *(folder for usual in USUAL_FOLDERS for folder in sorted(root.glob(usual), reverse=True)),
    ]
    found = filter(None, (shutil.which("postgres", path=folder) for folder in folders))
    return next((Path(program).resolve().parent for program in found), None)


class Cluster:
    def __init__(self, programs: Path, parent: Path | None = None, *, durable: bool = False) -> None:
        self.programs, self.numbers = programs, count()
        self.folder = Path(tempfile.mkdtemp(prefix="sumdeck-postgresql-", dir=parent))
        self.port, self.password = free_address("127.0.0.1", 0).port, secrets.token_hex(8)
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        (self.folder / "password").write_text(self.password)
        if self.user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self.user)
        sign_in = ["--username=sumdeck", "--pwfile=password", "--auth=password"]
        self._run("initdb", "--no-sync", "--encoding=UTF8", "--locale=C", *sign_in)
        with (self.folder / "data/postgresql.conf").open("a") as file:
            file.write(f"{OPTIONS}{'' if durable else NOT_DURABLE}port = {self.port}\n")
        self.start()

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self, mode: str = "fast") -> None:
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def remove(self) -> None:
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def url(self, name: str) -> str:
        return f"postgresql://sumdeck:{self.password}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement: str) -> None:
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def create(self, template: str = "template0") -> str:
        name = f"school_{next(self.numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name

    def drop(self, name: str) -> None:
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self.programs / program), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)
