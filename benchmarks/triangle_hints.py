"""Find the slowest hint, in played positions and in hands built to be hard."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from heapq import nlargest
from itertools import islice
from random import Random

from benchmarks import triangle_positions as positions
from benchmarks.report import count, exit_status, imports_frozen, ms, parser_for, print_table, timed
from triangle.card import Card, names
from triangle.hints import Hint, Rung, next_hint
from triangle.solver.tables import forget
from triangle.task import Task

MOST_SECONDS = 0.05
_RETIMED = 30
_RETIMINGS = 5


@dataclass(frozen=True)
class Request:
    """The hint after `last`, or with no `last`, whether the hand holds a row."""

    task: Task
    last: Hint | None = None
    picked: tuple[Card, ...] = ()

    def answer(self) -> Hint | bool:
        # A task remembers its rows, but each page request builds its own.
        task = replace(self.task)
        return task.holds_row if self.last is None else next_hint(task, self.last, self.picked)

    def __str__(self) -> str:
        task = self.task
        return (
            f"{'holds_row' if self.last is None else f'the hint after {self.last.rung.name}'}, "
            f"hand {names(task.hand)}, target {task.target}, row of {task.length}, signs {task.rules.signs}, "
            f"focus {task.rules.focus or 'none'}, picked {names(self.picked) or 'none'}"
        )


@dataclass
class Survey:
    positions: int = 0
    without_a_row: int = 0
    requests: int = 0
    seconds: float = 0
    slowest: list[tuple[float, Request]] = field(default_factory=list)

    def ask(self, request: Request) -> Hint | bool:
        answer, took = timed(request.answer)
        self.requests += 1
        self.seconds += took
        if len(self.slowest) < _RETIMED or took > self.slowest[-1][0]:
            self.slowest = nlargest(_RETIMED, [*self.slowest, (took, request)], key=lambda pair: pair[0])
        return answer

    def retimed(self) -> tuple[float, Request]:
        """The slowest request with empty caches. The best of a few timings leaves out the machine's noise."""
        requests = [request for _, request in self.slowest]
        # Noise comes in bursts, so the timings of one request are spread over separate passes.
        passes = [list(map(_cold, requests)) for _ in range(_RETIMINGS)]
        best = map(min, zip(*passes, strict=True))
        return max(zip(best, requests, strict=True), key=lambda pair: pair[0])


def _cold(request: Request) -> float:
    forget()
    return timed(request.answer)[1]


def survey(tasks: Iterable[Task], rng: Random) -> Survey:
    """Climb the whole ladder in each position."""
    forget()
    found = Survey()
    for task in tasks:
        found.positions += 1
        found.without_a_row += not found.ask(Request(task))
        hint = found.ask(Request(task, Hint()))
        while isinstance(hint, Hint) and hint.row and hint.rung is not Rung.WHOLE_ROW:
            for picked in _picks(task, rng) if hint.rung is Rung.WHETHER else ():
                found.ask(Request(task, hint, picked))
            hint = found.ask(Request(task, hint))
    return found


def _picks(task: Task, rng: Random) -> Iterator[tuple[Card, ...]]:
    """Part or all of a row at random, and then the whole hand from the top down, which is hardest to use."""
    yield tuple(rng.sample(task.hand, rng.randint(1, task.length)))
    yield tuple(sorted(task.hand, reverse=True))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--positions", type=count, default=100_000, help="played positions")
    parser.add_argument("--built", type=count, help="most positions of each built kind, if not all")
    options = parser.parse_args(arguments)
    rng = Random(options.seed)
    kinds = {
        "Played": islice(positions.played(rng), options.positions),
        "Even cards, odd target": islice(positions.even_cards(), options.built),
        "Thirty cards": islice(positions.thirty_cards(rng), options.built),
        "Two ranks": islice(positions.two_ranks(), options.built),
        "Three ranks": islice(positions.three_ranks(), options.built),
    }
    with imports_frozen():
        surveys = {kind: survey(tasks, rng) for kind, tasks in kinds.items()}
        slowest = {kind: found.retimed() for kind, found in surveys.items()}
    print_table(
        ["Hands"],
        ["Positions", "With no row", "Calls", "Mean", "Slowest in the run", "Slowest, timed again"],
        (
            (
                kind,
                *(f"{number:,}" for number in (found.positions, found.without_a_row, found.requests)),
                *map(ms, (found.seconds / found.requests, found.slowest[0][0], slowest[kind][0])),
            )
            for kind, found in surveys.items()
        ),
    )
    for kind, (_, request) in slowest.items():
        print(f"{kind}: {request}")
    worst = max(seconds for seconds, _ in slowest.values())
    return exit_status({f"no hint takes over {ms(MOST_SECONDS)}, timed again": worst <= MOST_SECONDS})


if __name__ == "__main__":
    raise SystemExit(main())
