"""The production server: waitress, in worker processes that share one listening socket."""

from sumdeck.serving.addresses import Address, free_address
from sumdeck.serving.workers import CantServe, serve, start_worker

__all__ = ["Address", "CantServe", "free_address", "serve", "start_worker"]
