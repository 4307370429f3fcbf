from sumdeck.activities.puzzles import stars
from sumdeck.activities.puzzles.kinds import Kind
from sumdeck.models import now


def test_a_star_is_counted_once_and_a_third_only_with_its_puzzle_solved():
    played = [
        stars.Sitting("", kind, now(), puzzle_id, solved, hint, 0)
        for kind, puzzle_id, solved, hint in (
            (Kind.TWIN, "one", True, 0),
            (Kind.PATH, "one", False, 0),
            (Kind.PATH, "one", True, 1),
            (Kind.PATH, "other", True, 0),
            (Kind.PATH, "one", True, 0),
            (Kind.PATH, "one", True, 1),
        )
    ]
    assert list(stars.running_totals(played)) == [0, 0, 2, 4, 5, 5]
    assert [stars.total(played[: count + 1]) for count in range(6)] == [0, 0, 2, 4, 5, 5]
