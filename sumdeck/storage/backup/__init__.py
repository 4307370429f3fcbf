"""The whole school in one file, which either database can write and either can load."""

from sumdeck.storage.backup.writing import NotWritten, temporary_backup

__all__ = ["NotWritten", "temporary_backup"]
