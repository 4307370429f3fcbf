"""Guests who play on their own, for tests of what happens around a game."""

import triangle
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.models import Game, StoredAttempt, StoredMove, db
from tests.rigging import game_id, stored
from tests.sumdeck.visitor import Visitor

FROM_SCRIPT = {"HX-Request": "true"}
_MOVES_IN_A_GAME = 12


class SteadyPlayer:
    """Lays rows and draws. `answered` holds the game, number and kind of each move that got its reply."""

    def __init__(self, app):
        self.visitor, self.answered, self.unanswered = Visitor(app), [], None

    def move(self):
        """A move that got no reply is sent again, as the button "Try again" does."""
        is_repeat = self.unanswered is not None
        kind, url, fields = self.unanswered = self.unanswered or self._choose()
        self.visitor.post(url, fields, headers=FROM_SCRIPT)
        assert is_repeat or "already played" not in self.visitor.news
        self.answered.append((game_id(url), int(fields["number"]), kind))
        self.unanswered = None

    def _choose(self):
        visitor = self.visitor
        if not self.answered or self.answered[-1][1] == _MOVES_IN_A_GAME - 1:
            visitor.get("/").press("Play Triangle")
        (target,) = triangle.cards(visitor.page.select_one("[data-target] [data-card]")["data-card"])
        if row := triangle.solve(triangle.cards(" ".join(visitor.hand)), target, len(visitor.rows) + 2):
            url, fields = visitor.form("Check", equation=str(row), do="check_anyway")
            return "row", url, fields
        return "draw", *visitor.form("Draw")


def stored_moves(app):
    return sorted((move.game_id, move.number, move.kind) for move in stored(app, StoredMove))


def assert_reports_agree_with_games(app):
    """Reports read seats and attempts, so those must say what a replay of the moves says."""
    moves = stored_moves(app)
    attempts = sorted((one.game_id, one.move_number) for one in stored(app, StoredAttempt, kind="row"))
    assert attempts == [(game, number) for game, number, kind in moves if kind == "row"]
    for game in stored(app, Game):
        assert [number for of, number, _ in moves if of == game.id] == list(range(game.moves_made))
        with app.app_context():
            score = TriangleTable(db.session.get(Game, game.id)).state.score(0)
        (seat,) = game.seats
        assert (seat.rows, seat.drawn, seat.best) == (score.rows, score.drawn, score.best)
