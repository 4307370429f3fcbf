"""The routes that every game has, under /games/<game_id>."""
