from triangle import cards
from triangle.card import without
from triangle.game import Game
from triangle.setup import Setup


def dealt(top, setup=None, *, whole_deck=True):
    """A game whose first cards, target first, are given."""
    setup = setup or Setup()
    return Game.deal(setup, cards(top) + (without(setup.level.deck, cards(top)) if whole_deck else ()))


def played(game, *moves):
    """The game after moves such as "draw" and "8/2"."""
    for move in moves:
        if move == "draw":
            game = game.draw()
        else:
            finding = game.view().task.examine(move)
            assert finding.code == "ok", (move, finding)
            game = game.lay(finding.row)
    return game


def following_hints(game):
    """Each position that a player who follows the hints passes through, the last included."""
    while True:
        yield (view := game.view())
        if view.ending:
            return
        row = view.task.sparing_row
        if not row and not view.cards_left:
            return
        game = game.lay(row) if row else game.draw()
