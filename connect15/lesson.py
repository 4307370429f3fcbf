"""The inventor's game, which the guided first game follows with the child as Black."""

from connect15.game import Game

# The record gives each player's first five cards, and leaves Red's fourth open. The rest fill the piles.
DEAL = Game.deal(
    red=[3, 4, 1, 2, 7, 1, 2, 3, 4, 5, 5, 6, 6, 7],
    black=[6, 5, 4, 7, 7, 1, 1, 2, 2, 3, 3, 4, 5, 6],
)
COLUMNS = (0, 0, 1, -1, -1, 1, 1, 2, 2, 0)
