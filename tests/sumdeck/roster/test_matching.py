import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sumdeck.roster.identity import Identity
from sumdeck.roster.matching import Known, Line, match


def line(name, key=""):
    first, _, family = name.partition(" ")
    identity = Identity.of("secret", first, family, key)
    return Line(first, family, identity, identity, key_is_firm=bool(key))


def imported(lines):
    return [Known(number, one.given, "", (one.listed,)) for number, one in enumerate(lines, 1)]


@pytest.mark.parametrize(
    ("given_name", "kept", "listed"),
    [("Alex", "", "Alexander Roux"), ("José García", "", "José García López"), ("Maya", "Li.", "Maya Li")],
)
def test_a_child_stored_earlier_is_asked_about_under_a_like_name(given_name, kept, listed):
    (found,) = match([Known(1, given_name, kept), Known(2, "Zed", ""), Known(3, "Kai", "")], [line(listed)])
    assert (found.is_open, found.candidates) == (True, (1,))


def test_the_same_name_under_another_id_is_asked_about():
    assert match(imported([line("Ava Roux", "5001")]), [line("Ava Roux", "5002")])[0].is_open


def test_a_list_from_another_system_asks_nothing():
    known = imported([line("Ava Roux", "5001"), line("Kai Li", "5002")])
    assert [one.child for one in match(known, [line("Kai Li", "k771"), line("Ava Roux", "a204")])] == [2, 1]


NAMES = [f"{first} {family}" for first in ("Ana", "Ana María", "Leo") for family in ("Li", "Lind", "Ruiz")]


@settings(max_examples=60)
@given(st.permutations(NAMES), st.permutations(NAMES), st.integers(0, 9), st.integers(0, 9), st.booleans())
def test_a_child_is_always_found_and_never_taken_for_another(first, second, stored, listed, has_ids):
    first, second = first[:stored], second[:listed]
    known = imported([line(name, f"id-{name}") for name in first])
    found = match(known, [line(name, f"id-{name}" * has_ids) for name in second])
    assert [one.child for one in found] == [
        first.index(name) + 1 if name in first else None for name in second
    ]
