"""Arithmetic facts, and a tutor that chooses which one a child should meet next."""

from facts.fact import Fact, between
from facts.learner import Standing
from facts.tutor import Tutor

__all__ = ["Fact", "Standing", "Tutor", "between"]
