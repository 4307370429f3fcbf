"""Set Sumdeck up and run every test, or with --quick a run of under a minute. Takes the options of pytest."""

import os
import sys

import environment

# The rules, the scores and class lists, then every route as every kind of visitor, and play in Spanish.
QUICK = (
    "docs/api.md",
    "tests/connect15/test_game.py",
    "tests/connect15/test_hints.py",
    "tests/connect15/test_sums.py",
    "tests/facts/test_tutor.py",
    "tests/triangle/test_checking.py",
    "tests/triangle/test_game.py",
    "tests/triangle/test_hints.py",
    "tests/triangle/test_steps.py",
    "tests/sumdeck/progress/test_scores.py",
    "tests/sumdeck/roster/test_cases.py",
    "tests/sumdeck/test_permissions.py",
    "tests/sumdeck/test_languages.py",
)


def for_pytest(arguments: list[str]) -> list[str]:
    if "--quick" not in arguments:
        return arguments
    return ["-k", "not postgresql", *QUICK, *(one for one in arguments if one != "--quick")]


if __name__ == "__main__":
    environment.prepare(for_tests=True)
    os.chdir(environment.ROOT)
    environment.become("-m", "pytest", *for_pytest(sys.argv[1:]))
