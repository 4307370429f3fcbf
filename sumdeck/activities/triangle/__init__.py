"""Triangle as it is stored and played."""
