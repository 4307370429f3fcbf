"""The old home of `sumdeck.activities.triangle.levels`."""

from sumdeck.activities.triangle.levels import TRIES, suggestion

__all__ = ["TRIES", "suggestion"]
