"""The whole school in one file, which either database can write and either can load."""

from sumdeck.backup.archive import BadBackup
from sumdeck.backup.restoring import HoldsData, restore
from sumdeck.backup.writing import back_up, write_backup

__all__ = ["BadBackup", "HoldsData", "back_up", "restore", "write_backup"]
