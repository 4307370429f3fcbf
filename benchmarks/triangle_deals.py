"""Time the choosing of a kind deal, at every level and focus and for Square."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.report import count, imports_frozen, ms, parser_for, print_table, timed
from benchmarks.triangle_positions import every_setup
from triangle.deals import MAX_FORCED_DRAWS, deal, is_kind
from triangle.expression import SYMBOLS
from triangle.game import Game
from triangle.setup import Mode, Setup
from triangle.solver.tables import forget


def seconds_to_deal(setup: Setup, deals: int, rng: Random) -> list[float]:
    seconds = []
    for _ in range(deals):
        forget()
        seconds.append(timed(partial(deal, setup, rng))[1])
    return seconds


def kind_share(setup: Setup, shuffles: int, rng: Random) -> float:
    deck = setup.level.deck
    return fmean(is_kind(Game.deal(setup, rng.sample(deck, len(deck)))) for _ in range(shuffles))


def measure(setup: Setup, deals: int, rng: Random) -> tuple[str, ...]:
    seconds = seconds_to_deal(setup, deals, rng)
    return (
        "Square" if setup.mode is Mode.SQUARE else f"Solitaire, {setup.level.capitalize()}",
        SYMBOLS[setup.focus] if setup.focus else "none",
        f"{kind_share(setup, deals, rng):.0%}",
        ms(fmean(seconds)),
        ms(max(seconds)),
    )


def main(arguments: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--deals", type=count, default=200, help="deals of each kind")
    options = parser.parse_args(arguments)
    rng = Random(options.seed)
    with imports_frozen():
        rows = [measure(setup, options.deals, rng) for setup in every_setup() if setup.players == 1]
    print_table(["Game", "Focus"], ["Shuffles that are kind", "Mean", "Slowest"], rows)
    print(f"A kind deal forces at most {MAX_FORCED_DRAWS} draws before each row.")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
