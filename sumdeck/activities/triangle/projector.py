"""The rows that a class found for one deal."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import func, select

from sumdeck.activities.triangle.moves import LayRow
from sumdeck.models import Assignment, Game, StoredMove, db
from sumdeck.progress import goals
from triangle import Card, Row, cards
from triangle.expression import Expression, ungrouped


@dataclass(frozen=True)
class Found:
    """Each card comes with the values that it was played as, since an ace has two.

    Only cards that someone has laid are `used`, because others may still be playing this deal.
    """

    target: tuple[Card, list[int]]
    used: list[tuple[Card, list[int]]]
    by_length: list[tuple[int, list[tuple[Expression, int]]]]


def version(assignment: Assignment) -> str:
    """Changes with each game and move, and with whatever else the page shows."""
    so_far = select(func.count(), func.sum(Game.moves_made)).filter_by(assignment_id=assignment.id)
    games, moves = db.session.execute(so_far).one()
    return f"{games}-{moves}-{assignment.same_deals}-{assignment.ended}-{assignment.classroom.archived}"


def deals(assignment: Assignment) -> list[str]:
    played = select(Game.deal).filter_by(assignment_id=assignment.id, kind="triangle").join(Game.assignment)
    played = played.where(goals.before_end(Game.started_at)).group_by(Game.deal)
    return list(db.session.scalars(played.order_by(func.min(Game.started_at), Game.deal)))


def found_in(assignment: Assignment, deal: str) -> Found | None:
    rows = _rows_laid(assignment, deal)
    if not rows:
        return None
    ways: dict[int, Counter[Expression]] = defaultdict(Counter)
    values: dict[Card, set[int]] = defaultdict(set)
    for row in rows:
        ways[len(row.cards)][ungrouped(row.expression)] += 1
        for card, number in zip(row.cards, row.numbers, strict=True):
            values[card].add(number)
    return Found(
        (cards(deal)[0], sorted({int(row.value) for row in rows})),
        [(card, sorted(values[card])) for card in sorted(values)],
        [(length, ways[length].most_common()) for length in sorted(ways)],
    )


def _rows_laid(assignment: Assignment, deal: str) -> list[Row]:
    """In the order of play, so that rows don't change places when the page refreshes."""
    move = StoredMove
    laid = select(move).join_from(move, Game).join(Game.assignment)
    laid = laid.where(Game.assignment_id == assignment.id, Game.deal == deal, ~move.by_computer)
    laid = laid.where(move.kind == LayRow.kind, goals.before_end(move.made_at))
    stored = db.session.scalars(laid.order_by(move.made_at, move.game_id, move.number))
    return [LayRow.from_stored(one).laid for one in stored]
