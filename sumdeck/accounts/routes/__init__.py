"""The routes of adults' accounts."""
