"""The commands of `sumdeck`."""
