"""Simulated children, and the sample school that they fill with real games."""
