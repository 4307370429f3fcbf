"""Two threads that are each given a request."""

from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

import pytest

from sumdeck.serving import taking_turns
from tests.servers import PATIENCE_SECONDS


@pytest.mark.parametrize(("turn", "overtakes"), [(PATIENCE_SECONDS, False), (0, True)])
def test_the_second_request_waits_only_while_the_first_has_its_turn(monkeypatch, turn, overtakes):
    monkeypatch.setattr(taking_turns, "LONGEST_TURN_SECONDS", turn)
    begun, freed = Event(), Event()

    def app(environ, _start_response):
        if environ["is_slow"]:
            begun.set()
            freed.wait(PATIENCE_SECONDS)
        return [b"ok"]

    in_turns = taking_turns.TakingTurns(app)
    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(in_turns, {"is_slow": True}, None)
        begun.wait(PATIENCE_SECONDS)
        second = pool.submit(in_turns, {"is_slow": False}, None)
        wait([second], PATIENCE_SECONDS if overtakes else 0.1)
        assert second.done() == overtakes
        freed.set()
    assert first.result() == second.result() == [b"ok"]
