"""Reads the class list that a teacher has. Returns facts, and keeps nothing but names and IDs."""

from sumdeck.roster.limits import MAX_BYTES, MAX_ROWS, Reason, Refused
from sumdeck.roster.people import Doubt, Note, Person, Roster
from sumdeck.roster.reading import joined, read_file, read_text

__all__ = [
    "MAX_BYTES",
    "MAX_ROWS",
    "Doubt",
    "Note",
    "Person",
    "Reason",
    "Refused",
    "Roster",
    "joined",
    "read_file",
    "read_text",
]
