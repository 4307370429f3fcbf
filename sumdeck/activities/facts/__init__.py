"""Fact triangles as they are stored and played."""
