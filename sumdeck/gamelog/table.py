"""A stored game: its state is the replay of an append-only list of moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import accumulate
from random import Random
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from sqlalchemy import insert, select, update
from sqlalchemy.exc import IntegrityError

from sumdeck.gamelog import class_goal, summaries
from sumdeck.gamelog.attempt_store import add_attempts
from sumdeck.gamelog.move import ALREADY_PLAYED, TOO_MANY_TRIES, Gone, Move, Refusal, UnknownRules
from sumdeck.gamelog.replays import replay
from sumdeck.models import Game, Player, Seat, StoredMove, db, now

# Only moves that advance the game are allowed past this many, so a replay stays quick.
MAX_MOVES = 2000
LESSON = "lesson"
MISSES_WHEN_STUCK = 3
_ADD_MOVE = insert(StoredMove)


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
    """A subclass needs only `KIND`, `MOVES` and `opening`, unless the computer can take a seat."""

    KIND: ClassVar[str]
    MOVES: ClassVar[tuple[type[Move], ...]]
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

    def advances(self, move: Move) -> bool:
        """False for a move that could be repeated forever, such as a miss. See MAX_MOVES."""
        return True

    def computer_move(self, strength: str, rng: Random) -> Move:
        raise NotImplementedError(f"The computer can't play {self.KIND}.")

    def without_computer(self, score: Score, seat: int) -> Score:
        """The seat's score, less what the computer did while its player was away."""
        return score

    def holds_row(self) -> bool | None:
        """Whether an idle player has something to find, or None if the activity has no hand to search."""
        return None

    def needs_nudge(self) -> bool:
        """Whether an idle player is shown the activity's `nudge.html`."""
        return False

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
        """The seats that began as a person's, and in which the computer has moved."""
        by_computer = {move.seat for move in self.moves if move.by_computer}
        by_people = {move.seat for move in self.moves if not move.by_computer}
        return [
            seat
            for seat in self.game.seats
            if seat.number in by_computer and (seat.player_id or seat.vacated or seat.number in by_people)
        ]

    @property
    def last_by_a_person(self) -> Move | None:
        """The latest move by a person. If the computer has just moved, that seat's moves are skipped."""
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
        table._save_from(0, rng, game.started_at)
        return table

    def expect(self, number: int | None) -> None:
        """Raises Refusal unless `number`, which a form sent, is that of the next move."""
        if number != self.number or self.state.over:
            raise Refusal(ALREADY_PLAYED)

    def play(self, move: Move, rng: Random, at: datetime | None = None) -> None:
        """Saves a move that was judged on the present state, and the computer's reply, in one transaction.

        Raises Refusal or Gone.
        """
        if self.number >= MAX_MOVES and not self.advances(move):
            raise Refusal(TOO_MANY_TRIES)
        self._add(move)
        self._save_from(self.number - 1, rng, at or now())

    def hand_to_computer(self, strength: str, *, expected: int | None, rng: Random) -> None:
        """The player to move has left. They keep the score that they had. Raises Refusal or Gone."""
        self.expect(expected)
        self.change_seat(self.seat, computer=strength)
        self._save_from(self.number, rng, now())

    def catch_up(self, rng: Random) -> None:
        """Make the computer's move, if it was given a vacated seat whose turn it was. Raises Gone."""
        if self.seat.computer and not self.state.over:
            with suppress(Refusal):
                self._save_from(self.number, rng, now())

    def change_seat(self, seat: Seat, **columns: object) -> None:
        """Unlike setting attributes, this doesn't fail if the game was just deleted. The caller commits."""
        db.session.execute(update(Seat).filter_by(game_id=self.game.id, number=seat.number).values(columns))

    def _load(self) -> None:
        replayed = replay(self.game, self.MOVES, self.opening)
        self.moves = list(replayed.moves)
        self.state: S = replayed.state

    def _add(self, move: Move) -> None:
        self.moves.append(move)
        self.state = self.state.after(move)

    def _save_from(self, first_new: int, rng: Random, at: datetime) -> None:
        """Lets the computer reply, and commits the moves from number `first_new` on."""
        while not self.state.over and (strength := self.seat.computer):
            self._add(replace(self.computer_move(strength, rng), by_computer=True))
        game_id, players = self.game.id, {seat.player_id for seat in self.game.seats if seat.player_id}
        try:
            child_id = self._note_move(self.moves[first_new:], at)
            self._store_moves(first_new, at)
            self._store_scores(at)
            if child_id and self.state.over:
                summaries.settled.send(child_id, kind=self.KIND)
            db.session.commit()
        except IntegrityError:
            # Either another request took this move's number, or the game or a player was deleted.
            db.session.rollback()
            still_here = set(db.session.scalars(select(Player.id).where(Player.id.in_(players))))
            if still_here != players or not db.session.scalar(select(Game.id).filter_by(id=game_id)):
                raise Gone from None
            self._load()
            raise Refusal(ALREADY_PLAYED) from None

    def _note_move(self, moves: list[Move], at: datetime) -> int | None:
        """Only one person's moves are saved at a time. Gives their id, if they are a child."""
        if not (theirs := [move for move in moves if not move.by_computer]):
            return None
        seat = self.game.seats[theirs[0].seat]
        is_child = seat.player_id and summaries.note_move(
            seat.player_id, self.game.started_at, at, has_attempts=any(move.attempts for move in theirs)
        )
        if seat.put_away:
            self.change_seat(seat, put_away=False)
        return seat.player_id if is_child else None

    def _store_moves(self, first_new: int, at: datetime) -> None:
        """This comes before the scores, so that a repeated move or a deleted game fails on a key."""
        game = self.game
        for number, move in enumerate(self.moves[first_new:], first_new):
            place = {"game_id": game.id, "number": number, "made_at": at}
            db.session.connection().execute(_ADD_MOVE, move.to_stored() | place)
            if not move.by_computer and (player_id := game.seats[move.seat].player_id):
                add_attempts(move.attempts, player_id=player_id, game_id=game.id, move_number=number, at=at)

    def _store_scores(self, at: datetime) -> None:
        game = self.game
        if self.state.over and not game.ended:
            class_goal.add_finished_game(game.id)
        game.moved_at, game.ended, game.moves_made = at, self.state.over, self.number
        for seat in game.seats:
            score = self.score(seat)
            seat.rows, seat.drawn, seat.best, seat.won = score.rows, score.drawn, score.best, score.won
            seat.misses, seat.held_row = score.misses, score.held_row
            seat.badges, seat.seen_at = " ".join(sorted(score.badges)), None
            if not (seat.computer and seat.player_id):
                seat.moved_at = at
