"""Speed, memory and strength measurements. Run one with `python -m benchmarks.NAME`."""
