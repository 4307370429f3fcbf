"""What the benchmarks share: their options, their clock and the way they report."""

import argparse
import gc
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from time import process_time
from typing import TypeVar

_Result = TypeVar("_Result")


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1, help="fixes every shuffle")
    return parser


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def timed(work: Callable[[], _Result]) -> tuple[_Result, float]:
    """The result and its seconds of CPU time, which other programs disturb less than the wall clock."""
    started = process_time()
    result = work()
    return result, process_time() - started


@contextmanager
def imports_frozen() -> Iterator[None]:
    """Otherwise some unlucky call is charged for the garbage collector's walk over all of SymPy."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 1}f} ms"


def print_table(labels: Sequence[str], figures: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table whose columns of `labels` come before its columns of `figures`."""
    rule = ["---"] * len(labels) + ["---:"] * len(figures)
    for row in ([*labels, *figures], rule, *rows):
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)


def exit_status(goals: Mapping[str, bool]) -> int:
    """Print whether each goal was met, and return 1 if any was missed."""
    for goal, met in goals.items():
        print(f"{'Met' if met else 'MISSED'}: {goal}")
    return int(not all(goals.values()))
