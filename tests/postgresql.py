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
# The tests kill Sumdeck and never the machine, so nothing here needs to reach the disk.
OPTIONS = """
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
fsync = off
full_page_writes = off
shared_buffers = 32MB
"""


def find_programs():
    """The folder that holds the server's programs, or None."""
    root = Path(Path.home().anchor)
    folders = [
        None,
        *(folder for usual in USUAL_FOLDERS for folder in sorted(root.glob(usual), reverse=True)),
    ]
    found = filter(None, (shutil.which("postgres", path=folder) for folder in folders))
    return next((Path(program).resolve().parent for program in found), None)


class Cluster:
    def __init__(self, programs, parent=None):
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
            file.write(f"{OPTIONS}port = {self.port}\n")
        self.start()

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def remove(self):
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://sumdeck:{self.password}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def create(self, template="template0"):
        name = f"school_{next(self.numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name

    def drop(self, name):
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, program, *arguments):
        command = [self.programs / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)
