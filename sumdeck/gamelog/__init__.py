"""Stored games: replaying their moves, judging the next one and saving it."""
