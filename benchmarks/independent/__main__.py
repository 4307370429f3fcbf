"""Compare the fact tutor with Leitner boxes, on three groups of simulated children who learn and forget."""

import sys
from collections.abc import Sequence

from benchmarks.independent import counting, fitted, published
from benchmarks.independent.comparison import goals, print_comparison
from benchmarks.report import count, exit_status, parser_for

GROUPS = {"published": published, "fitted": fitted, "counting": counting}


def main(argv: Sequence[str] | None = None) -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--children", type=count, default=120, help="for each memory")
    options = parser.parse_args(argv)
    status, everyone = 0, range(options.children)
    for name, group in GROUPS.items():
        print(f"The {name} group: {len(everyone)} simulated children a memory, 95% bootstrap intervals.\n")
        by_memory = {
            memory: [group.trial(memory, options.seed, n) for n in everyone] for memory in group.MEMORIES
        }
        print_comparison(by_memory, options.seed)
        status |= exit_status(goals(by_memory))
        print()
    return status


if __name__ == "__main__":
    sys.exit(main())
