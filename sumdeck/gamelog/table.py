"""What the two games share: a state that is the replay of an append-only list of moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from itertools import accumulate
from random import Random
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm.attributes import set_committed_value

from sumdeck.gamelog.move import ALREADY_PLAYED, TOO_MANY_TRIES, Gone, Move, Refusal, UnknownRules
from sumdeck.models import Game, Player, Seat, StoredAttempt, StoredMove, db, now

# Past this, only moves that bring the game nearer its end are taken, so a replay stays quick.
MAX_MOVES = 2000
LESSON = "lesson"
MISSES_WHEN_STUCK = 3

# Building a statement costs more than running it, so those that every move needs are built once.
_MOVES = (
    select(StoredMove.seat, StoredMove.kind, StoredMove.detail, StoredMove.held_row, StoredMove.by_computer)
    .filter_by(game_id=bindparam("game_id"))
    .order_by(StoredMove.number)
)
_ADD_MOVES, _ADD_ATTEMPTS = insert(StoredMove), insert(StoredAttempt)
_CHANGE_GAME = update(Game).filter_by(id=bindparam("game"))
_CHANGE_SEAT = update(Seat).filter_by(game_id=bindparam("game"), number=bindparam("seat"))


@dataclass(frozen=True)
class Score:
    """`best` is the longest row or the biggest line. `misses` are on the present row or sum, and once there
    are enough to be stuck, `held_row` says whether a hint could find a row in the hand."""

    rows: int = 0
    drawn: int = 0
    best: int = 0
    won: bool = False
    badges: frozenset[str] = frozenset()
    misses: int = 0
    held_row: bool | None = None


class State(Protocol):
    @property
    def seat(self) -> int:
        """Who acts next."""

    @property
    def over(self) -> bool: ...

    def after(self, move: Move) -> Self: ...

    def score(self, seat: int) -> Score: ...


S = TypeVar("S", bound=State)


class Table(ABC, Generic[S]):
    KIND: ClassVar[str]
    RULES_VERSION: ClassVar[int] = 1

    def __init__(self, game: Game) -> None:
        """Raises UnknownRules."""
        if not self.can_replay(game):
            raise UnknownRules
        self.game = game
        self._load()

    @classmethod
    def can_replay(cls, game: Game) -> bool:
        return 1 <= game.rules_version <= cls.RULES_VERSION

    @abstractmethod
    def opening(self) -> S:
        """The state before any move."""

    @abstractmethod
    def computer_move(self, strength: str, rng: Random) -> Move: ...

    @abstractmethod
    def advances(self, move: Move) -> bool:
        """Whether a game has room for only so many moves like this one."""

    @abstractmethod
    def without_computer(self, score: Score, seat: int) -> Score:
        """The seat's score, less what the computer did while its player was away."""

    @property
    def number(self) -> int:
        """The number of the next move, which every form carries."""
        return len(self.moves)

    @property
    def seat(self) -> Seat:
        return self.game.seats[self.state.seat]

    @property
    def winner(self) -> Seat | None:
        """The side that won, whoever finished the game for it."""
        return next((seat for seat in self.game.seats if self.state.score(seat.number).won), None)

    @property
    def shared_seats(self) -> list[Seat]:
        """Those that began as a person's, and in which the computer has moved."""
        by_computer = {move.seat for move in self.moves if move.by_computer}
        by_people = {move.seat for move in self.moves if not move.by_computer}
        return [
            seat
            for seat in self.game.seats
            if seat.number in by_computer and (seat.player_id or seat.vacated or seat.number in by_people)
        ]

    @property
    def last_by_a_person(self) -> Move | None:
        """If the computer moved last, what it answered: never a try by the child whose seat it took."""
        answering = self.moves[-1].seat if self.moves and self.moves[-1].by_computer else None
        theirs = (move for move in reversed(self.moves) if not move.by_computer and move.seat != answering)
        return next(theirs, None)

    def score(self, seat: Seat) -> Score:
        """What goes on the record of the seat's player, who gets no credit for the computer's moves."""
        score = self.state.score(seat.number)
        if seat.player_id and any(move.by_computer and move.seat == seat.number for move in self.moves):
            return replace(self.without_computer(score, seat.number), won=score.won and not seat.computer)
        return score

    def history(self) -> Iterator[tuple[S, Move]]:
        """Each move, with the state in which it was made."""
        states = accumulate(self.moves, lambda state, move: state.after(move), initial=self.opening())
        return zip(states, self.moves, strict=False)

    @classmethod
    def begin(cls, game: Game, rng: Random) -> Self:
        """Store a new game, with the computer's move if it starts. A game with this id is left as it is.

        Raises Gone.
        """
        game.kind, game.rules_version = cls.KIND, cls.RULES_VERSION
        try:
            db.session.add(game)
            db.session.flush()
        except IntegrityError:
            db.session.rollback()
            if stored := db.session.get(Game, game.id):
                return cls(stored)
            raise Gone from None
        table = cls(game)
        table._answer_and_save(0, rng, game.started_at)
        return table

    def play(
        self, act: Callable[[S], Move], *, expected: int | None, rng: Random, at: datetime | None = None
    ) -> None:
        """Make the move that `act` decides on, then the computer's, in one transaction.

        Raises Refusal or Gone.
        """
        if expected != self.number or self.state.over:
            raise Refusal(ALREADY_PLAYED)
        move = act(self.state)
        if self.number >= MAX_MOVES and not self.advances(move):
            raise Refusal(TOO_MANY_TRIES)
        if self.seat.put_away:
            self.change_seat(self.seat, put_away=False)
        self._add(move)
        self._save_from(self.number - 1, rng, at or now())

    def hand_to_computer(self, strength: str, *, expected: int | None, rng: Random) -> None:
        """The player to move has left. They keep the score that they had. Raises Refusal."""
        if expected != self.number or self.state.over:
            raise Refusal(ALREADY_PLAYED)
        self.change_seat(self.seat, computer=strength)
        self._save_from(self.number, rng, now())

    def catch_up(self, rng: Random) -> None:
        """Make the computer's move, if it was given a vacated seat whose turn it was. Raises Gone."""
        if self.seat.computer and not self.state.over:
            with suppress(Refusal):
                self._save_from(self.number, rng, now())

    def change_seat(self, seat: Seat, **columns: object) -> None:
        """Unlike a flush, this doesn't fail if the game has just been deleted. The caller commits."""
        which = {"game": self.game.id, "seat": seat.number}
        db.session.connection().execute(_CHANGE_SEAT, which | _as_stored(seat, columns))

    def _save_from(self, first_new: int, rng: Random, at: datetime) -> None:
        game_id, players = self.game.id, {seat.player_id for seat in self.game.seats if seat.player_id}
        try:
            self._answer_and_save(first_new, rng, at)
        except IntegrityError:
            db.session.rollback()
            still_here = set(db.session.scalars(select(Player.id).where(Player.id.in_(players))))
            if still_here != players or not db.session.scalar(select(Game.id).filter_by(id=game_id)):
                raise Gone from None
            self._load()
            raise Refusal(ALREADY_PLAYED) from None

    def _load(self) -> None:
        rows = db.session.connection().execute(_MOVES, {"game_id": self.game.id}).all()
        self.moves = [Move(*row[:-1], by_computer=row.by_computer) for row in rows]
        self.state = reduce(lambda state, move: state.after(move), self.moves, self.opening())

    def _add(self, move: Move) -> None:
        self.moves.append(move)
        self.state = self.state.after(move)

    def _answer_and_save(self, first_new: int, rng: Random, at: datetime) -> None:
        while not self.state.over and (strength := self.seat.computer):
            self._add(replace(self.computer_move(strength, rng), by_computer=True))
        game, ended = self.game, self.state.over
        stamp, connection = {"game_id": game.id, "made_at": at}, db.session.connection()
        for number, move in enumerate(self.moves[first_new:], first_new):
            columns = dict(vars(move))
            attempts = columns.pop("attempts")
            connection.execute(_ADD_MOVES, {**stamp, **columns, "number": number})
            if attempts and not move.by_computer and (player_id := game.seats[move.seat].player_id):
                whose = {**stamp, "player_id": player_id, "move_number": number}
                connection.execute(_ADD_ATTEMPTS, [whose | vars(attempt) for attempt in attempts])
        progress = {"moved_at": at, "ended": ended, "moves_made": self.number}
        connection.execute(_CHANGE_GAME, {"game": game.id, **_as_stored(game, progress)})
        scores = [
            {"game": game.id, "seat": seat.number, **_as_stored(seat, self._score_columns(seat, at))}
            for seat in game.seats
        ]
        connection.execute(_CHANGE_SEAT, scores)
        db.session.commit()

    def _score_columns(self, seat: Seat, at: datetime) -> dict[str, object]:
        score, is_away = self.score(seat), seat.computer and seat.player_id
        times = {"moved_at": seat.moved_at if is_away else at, "seen_at": None}
        return vars(score) | times | {"badges": " ".join(sorted(score.badges))}


def _as_stored(loaded: Game | Seat, columns: dict[str, object]) -> dict[str, object]:
    """Sets attributes that the caller is about to write itself, since a flush would cost more."""
    for column, value in columns.items():
        set_committed_value(loaded, column, value)
    return columns
