from connect15 import Game
from connect15.board import Board, Card, Color


def position(picture, *, red_top=1, black_top=1, turn="red", leftmost=0):
    """A game from a picture of its board, such as "B2 B2 ." over "R3 R4 ."."""
    rows = [line.split() for line in picture.strip().splitlines()]
    stacks = tuple(
        tuple(_card(name) for name in reversed(column) if name != ".") for column in zip(*rows, strict=True)
    )
    board = Board(tuple(stack for stack in stacks if stack), leftmost)
    tops = Game((red_top,), (black_top,), board).view()
    red, black = (red_top, *tops.unseen(Color.RED)), (black_top, *tops.unseen(Color.BLACK))
    return Game(red, black, board, Color(turn))


def _card(name):
    return Card(Color.RED if name[0] == "R" else Color.BLACK, 1 if name[1] == "A" else int(name[1]))
