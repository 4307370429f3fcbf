"""Fill the solver's cache, and measure the most memory that it holds."""

import tracemalloc
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from benchmarks.report import count, exit_status, parser_for, print_table
from benchmarks.triangle_positions import played
from triangle.card import ACE, KING
from triangle.rules import ALL_SIGNS
from triangle.solver.tables import CACHE, Arithmetic, Table, forget, table

MOST_BYTES = 50_000_000


@dataclass(frozen=True)
class Footprint:
    """`held` is the most bytes kept between searches, and `peak` the most in use during one."""

    fullness: float
    held: int
    peak: int


def footprint(searches: Iterable[object]) -> Footprint:
    """Each step of `searches` must do its work only when it is asked for."""
    forget()
    fullest, held = 0.0, 0
    tracemalloc.start()
    try:
        for _ in searches:
            fullest = max(fullest, CACHE.currsize)
            held = max(held, tracemalloc.get_traced_memory()[0])
        return Footprint(fullest / CACHE.maxsize, held, tracemalloc.get_traced_memory()[1])
    finally:
        tracemalloc.stop()


def random_tables(cards: int, rng: Random) -> Iterator[Table]:
    """Play fills the cache only slowly, so this asks directly for three times what it can hold."""
    values = 0
    while values < 3 * CACHE.maxsize:
        ranks = tuple(sorted(rng.choices(range(ACE, KING + 1), k=cards)))
        arithmetic = Arithmetic(ALL_SIGNS, *(rng.random() < 0.5 for _ in range(3)))
        yield (found := table(ranks, arithmetic, rng.choice((None, *ALL_SIGNS))))
        values += len(found)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--searches", type=count, default=20_000, help="most searches of each kind")
    options = parser.parse_args(arguments)
    rng = Random(options.seed)
    kinds: dict[str, Iterable[object]] = {
        "Played positions": (task.holds_row for task in played(rng)),
        "Tables of 3 cards": random_tables(3, rng),
        "Tables of 4 cards": random_tables(4, rng),
    }
    footprints = {kind: footprint(islice(searches, options.searches)) for kind, searches in kinds.items()}
    print_table(
        ["Load"],
        ["Cache filled", "Most held between searches", "Peak during a search"],
        (
            (kind, f"{found.fullness:.0%}", f"{found.held / 1e6:.1f} MB", f"{found.peak / 1e6:.1f} MB")
            for kind, found in footprints.items()
        ),
    )
    peak = max(found.peak for found in footprints.values())
    return exit_status({f"the solver stays under {MOST_BYTES / 1e6:.0f} MB": peak < MOST_BYTES})


if __name__ == "__main__":
    raise SystemExit(main())
