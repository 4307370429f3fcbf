"""A board made for searching: it knows what each empty place is worth without tracing lines."""

from typing import NamedTuple, Self

from connect15.board import Board, Color, Place

# A cell is a place as one number. A column holds 28 cards at most, so its last cell is never
# used and stands for the table under the next column.
COLUMN = 32
_TABLE = COLUMN - 1
_STEPS = (1, COLUMN - 1, COLUMN, COLUMN + 1)


def cell_at(place: Place) -> int:
    return place.column * COLUMN + place.row


class Position(NamedTuple):
    """The board from the side of the player to move. Positions share their dicts, so none is ever changed.

    `landings` are the cells that can be played, from left to right. A player's `cards` map cells to pips.
    Their `reach` maps each empty cell beside those cards to the most pips that a card there would join
    in one line. The card wins if it brings that to 15, which two cards alone never do.
    """

    landings: tuple[int, ...]
    my_cards: dict[int, int]
    my_reach: dict[int, int]
    their_cards: dict[int, int]
    their_reach: dict[int, int]

    @classmethod
    def of(cls, board: Board, turn: Color) -> Self:
        cards: dict[Color, dict[int, int]] = {color: {} for color in Color}
        for place, card in board:
            cards[card.color][cell_at(place)] = card.pips
        reach: dict[Color, dict[int, int]] = {color: {} for color in Color}
        for place, card in board:
            _extend(reach[card.color], cell_at(place), cards[card.color], cards[card.color.other])
        landings = tuple(cell_at(board.landing(column)) for column in board.open_columns())
        return cls(landings, cards[turn], reach[turn], cards[turn.other], reach[turn.other])

    def play(self, cell: int, pips: int) -> "Position":
        """The position that the opponent faces once a card lands in `cell`."""
        landings, my_cards, my_reach, their_cards, their_reach = self
        index = landings.index(cell)
        left = landings[:index] or (cell - COLUMN,)
        right = landings[index + 1 :] or (cell + COLUMN,)
        my_cards = {**my_cards, cell: pips}
        my_reach = my_reach.copy()
        my_reach.pop(cell, None)
        _extend(my_reach, cell, my_cards, their_cards)
        if cell in their_reach:
            their_reach = their_reach.copy()
            del their_reach[cell]
        return Position((*left, cell + 1, *right), their_cards, their_reach, my_cards, my_reach)


def _extend(reach: dict[int, int], cell: int, cards: dict[int, int], blockers: dict[int, int]) -> None:
    """Raise `reach` at both ends of each line through `cell`."""
    # The two ends are written out because a loop over them would slow the search's hottest code.
    for step in _STEPS:
        total = cards[cell]
        ahead = cell + step
        while ahead in cards:
            total += cards[ahead]
            ahead += step
        behind = cell - step
        while behind in cards:
            total += cards[behind]
            behind -= step
        if ahead not in blockers and ahead % COLUMN != _TABLE:
            joined, beyond = total, ahead + step
            while beyond in cards:
                joined += cards[beyond]
                beyond += step
            if joined > reach.get(ahead, 0):
                reach[ahead] = joined
        if behind not in blockers and behind % COLUMN != _TABLE:
            joined, beyond = total, behind - step
            while beyond in cards:
                joined += cards[beyond]
                beyond -= step
            if joined > reach.get(behind, 0):
                reach[behind] = joined
