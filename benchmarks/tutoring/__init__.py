"""The fact tutor, tried on simulated children."""
