"""Sharp's search: the best reply at each turn, averaged over the cards that may be turned up."""

from collections.abc import Sequence
from functools import lru_cache

from connect15.board import WINNING_TOTAL
from connect15.game import PILE, View
from connect15.position import Position, cell_at
from connect15.promise import WIN, board_lead, promise

# Positions searched for one move. Five times as many take nearly four times as long, and win about
# three more games in a hundred.
BUDGET = 1_000

# How many of the best columns so far are searched again, looking 0, 1, 2... free moves past our own.
_COLUMNS_BY_DEPTH = (None, None, 3, 2, 2, 2)
_REPLIES = 3
_FORCED_MOVES = 3
# A deeper pass costs at least this many times the work so far, and one that is cut short is wasted.
_GROWTH = 6

_Unseen = tuple[int, ...]


def best_column(view: View, columns: Sequence[int], budget: int = BUDGET) -> int:
    """The most promising of `columns`, found by looking at no more than `budget` positions.

    The columns must be safe and must not win. Among equals, the earliest is chosen.
    """
    mine, theirs = view.top(view.turn), view.top(view.turn.other)
    ranked = list(columns)
    if mine is None or theirs is None or len(ranked) == 1:
        return ranked[0]
    my_unseen, their_unseen = view.unseen(view.turn), view.unseen(view.turn.other)
    root = _Node(Position.of(view.board, view.turn), 2 * len(PILE) - sum(map(len, view.board.stacks)))
    search = _Search(budget)

    def value_to_opponent(column: int, depth: int) -> int:
        node = search.play(root, cell_at(view.board.landing(column)), mine.pips)
        return search.value(node, theirs.pips, their_unseen, my_unseen, depth, _FORCED_MOVES)

    for depth, width in enumerate(_COLUMNS_BY_DEPTH):
        try:
            values = {column: value_to_opponent(column, depth) for column in ranked[:width]}
        except _BudgetSpent:
            break
        ranked = sorted(values, key=values.__getitem__)
        if search.looked_at * _GROWTH > budget:
            break
    return ranked[0]


class _BudgetSpent(Exception):
    pass


class _Node:
    """A position, with the results for it that don't depend on the two top cards."""

    __slots__ = ("cards_left", "children", "lead", "position", "second_threat", "threat", "threat_cell")

    def __init__(self, position: Position, cards_left: int) -> None:
        self.position = position
        self.cards_left = cards_left
        self.lead = board_lead(position)
        self.children: dict[tuple[int, int], _Node] = {}
        self.threat = self.second_threat = self.threat_cell = 0
        for cell in position.landings:
            reach = position.their_reach.get(cell, 0)
            if reach > self.threat:
                self.threat, self.second_threat, self.threat_cell = reach, self.threat, cell
            elif reach > self.second_threat:
                self.second_threat = reach


class _Search:
    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.looked_at = 0

    def play(self, node: _Node, cell: int, pips: int) -> _Node:
        child = node.children.get((cell, pips))
        if child is None:
            self._spend()
            child = node.children[cell, pips] = _Node(node.position.play(cell, pips), node.cards_left - 1)
        return child

    def value(
        self, node: _Node, top: int, unseen: _Unseen, their_unseen: _Unseen, depth: int, forced: int
    ) -> int:
        """The value to the player to move, just before the opponent turns up their next card.

        Only safe moves are searched, so `top` never wins at once. `depth` more moves are followed,
        and up to `forced` blocks on top of those.
        """
        self._spend()
        if node.cards_left <= 1 or not their_unseen:
            return 0
        their_reach = node.position.their_reach
        total = 0
        for their_top, copies, their_rest in _draws(their_unseen):
            winning_reach = WINNING_TOTAL - their_top
            must_block = node.threat >= winning_reach
            if node.second_threat >= winning_reach or (
                must_block and their_reach.get(node.threat_cell + 1, 0) >= winning_reach
            ):
                value = -WIN
            elif must_block and forced:
                child = self.play(node, node.threat_cell, top)
                value = _a_move_earlier(self.value(child, their_top, their_rest, unseen, depth, forced - 1))
            elif depth:
                cells = (node.threat_cell,) if must_block else node.position.landings
                safe = [
                    self.play(node, cell, top)
                    for cell in cells
                    if their_reach.get(cell + 1, 0) < winning_reach
                ]
                safe.sort(key=lambda child: child.lead)
                value = -WIN
                for child in safe[:_REPLIES]:
                    theirs = self.value(child, their_top, their_rest, unseen, depth - 1, forced)
                    value = max(value, _a_move_earlier(theirs))
            else:
                value = promise(node.lead, top, unseen, their_top, their_rest)
            total += copies * value
        return total // len(their_unseen)

    def _spend(self) -> None:
        if self.looked_at >= self.budget:
            raise _BudgetSpent
        self.looked_at += 1


def _a_move_earlier(their_value: int) -> int:
    # Discounting each move by 1% makes Sharp prefer a quick win and a slow loss.
    return -their_value * 99 // 100


@lru_cache(maxsize=4096)
def _draws(unseen: _Unseen) -> tuple[tuple[int, int, _Unseen], ...]:
    """Each card that may be turned up, with its number of copies and the cards it leaves."""
    draws = []
    for pips in sorted(set(unseen)):
        index = unseen.index(pips)
        draws.append((pips, unseen.count(pips), unseen[:index] + unseen[index + 1 :]))
    return tuple(draws)
