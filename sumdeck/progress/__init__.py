"""What the stored scores and attempts say about a player."""
