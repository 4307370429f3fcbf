"""Benchmarks that put Locust to work on a real server. They need the `load` extra."""
