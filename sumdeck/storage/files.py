"""Writing a file so that it is there whole or not at all, and leaving no draft of it behind."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from filelock import FileLock

_PREFIX = ".sumdeck-draft-"
_LOCK = "in-use.lock"


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Gives an empty, private draft in a folder of its own. It takes `path`'s place if nothing goes wrong."""
    with draft_folder(path.parent) as folder:
        draft = folder / "draft"
        draft.touch(mode=0o600)
        yield draft
        _flush(draft, os.O_RDWR)
        draft.replace(path)
    # Windows and some network drives can't flush a folder.
    with suppress(OSError):
        _flush(path.parent, os.O_RDONLY)


@contextmanager
def draft_folder(parent: Path | None = None) -> Iterator[Path]:
    """A private folder, by default in the system's temporary one. It is locked while it is in use."""
    sweep_drafts(parent)
    with (
        TemporaryDirectory(prefix=_PREFIX, dir=parent, ignore_cleanup_errors=True) as folder,
        FileLock(Path(folder) / _LOCK),
    ):
        yield Path(folder)


def sweep_drafts(parent: Path | None = None) -> None:
    """Deletes the drafts of processes that were killed. Each can hold a copy of the whole school."""
    with suppress(OSError):
        for folder in list((parent or Path(gettempdir())).glob(f"{_PREFIX}*")):
            # It may be in use, be another user's, or have just been deleted.
            with suppress(OSError):
                _delete_if_abandoned(folder)


def _delete_if_abandoned(folder: Path) -> None:
    # A folder with nothing in it yet may be about to be locked.
    if not folder.is_symlink() and any(one.name != _LOCK for one in folder.iterdir()):
        # Windows can't delete a lock that is held.
        with FileLock(folder / _LOCK, timeout=0):
            pass
        shutil.rmtree(folder)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
