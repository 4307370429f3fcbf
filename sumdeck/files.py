"""Writing a file so that it is there whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Gives an empty, private draft in a folder of its own. It takes `path`'s place if nothing goes wrong."""
    with TemporaryDirectory(prefix=".sumdeck-draft-", dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        yield draft
        _flush(draft, os.O_RDWR)
        draft.replace(path)
    # Windows and some network drives can't flush a folder.
    with suppress(OSError):
        _flush(path.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
