"""Connect Fifteen as it is stored and played."""
