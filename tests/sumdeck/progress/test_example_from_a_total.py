"""A parent's example comes from the child's row, whatever total they wrote beside it."""

import pytest


@pytest.mark.parametrize("typed", ["2/8=0.33", "0.33=2/8", "2/8=1000"])
def test_the_example_is_the_row_turned_around(school, maya, visit_as, typed):
    maya.start_triangle("4H 8S 2D 7C 3H").check(typed)
    assert "share?” 8÷2=4" in visit_as(school.parent).text
