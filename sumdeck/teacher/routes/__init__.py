"""The routes of a teacher's reports."""
