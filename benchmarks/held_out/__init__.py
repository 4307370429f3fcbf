"""A benchmark of the fact tutor on simulated children, written without sight of the tutor."""
