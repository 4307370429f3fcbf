"""Real processes that are killed, or that race."""

import os
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from threading import Barrier, Semaphore

import pytest

from sumdeck.models import StoredAttempt
from tests.rigging import INVENTORS_DEAL, stack_deck, stored
from tests.servers import PATIENCE_SECONDS
from tests.sumdeck.players import FROM_SCRIPT, SteadyPlayer, assert_reports_agree_with_games, stored_moves
from tests.sumdeck.visitor import Visitor

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Only there can a server's workers be killed too.")


def play_until_cut_off(player, answers):
    try:
        for _ in range(500):
            player.move()
            answers.release()
    except (OSError, HTTPException):
        return
    pytest.fail("The server was never killed.")


def test_a_server_killed_again_and_again_loses_and_repeats_no_move(app, settings, serve):
    server = serve(settings, "--workers", "2")
    players = [SteadyPlayer(server) for _ in range(6)]
    for moves_before_the_kill in (17, 29, 11):
        answers = Semaphore(0)
        with ThreadPoolExecutor(len(players)) as pool:
            playing = [pool.submit(play_until_cut_off, player, answers) for player in players]
            all_came = all(answers.acquire(timeout=PATIENCE_SECONDS) for _ in range(moves_before_the_kill))
            server.kill()
        for one in playing:
            one.result()
        assert all_came
        assert {move for player in players for move in player.answered} <= set(stored_moves(app))
        assert_reports_agree_with_games(app)
        server.start()
    for player in players:
        player.move()
    assert stored_moves(app) == sorted(move for player in players for move in player.answered)
    assert_reports_agree_with_games(app)


def test_of_two_processes_racing_for_a_move_one_wins_and_one_says_already_played(app, settings, serve):
    tabs = first, second = Visitor(serve(settings)), Visitor(serve(settings))
    together = Barrier(2)

    def send(tab, form):
        together.wait(PATIENCE_SECONDS)
        return "already played" in tab.post(*form, headers=FROM_SCRIPT).news

    for races in range(1, 9):
        stack_deck(app, first.get("/").press("Play Triangle").url, INVENTORS_DEAL)
        second.client.set_cookie("sumdeck", first.client.get_cookie("sumdeck").value)
        form = first.get(first.url).form("Check", equation="8/2")
        with ThreadPoolExecutor(2) as pool:
            assert sorted(pool.map(send, tabs, [form, form])) == [False, True]
        assert first.rows == second.rows == [["8S", "2D"]]
        assert len(stored_moves(app)) == len(stored(app, StoredAttempt, kind="row")) == races


@pytest.mark.parametrize("database", ["sqlite"])
def test_workers_leave_with_a_killed_server_so_that_the_next_can_have_its_port(settings, serve):
    server = serve(settings, "--workers", "2")
    guest = Visitor(server).get("/").press("Play Triangle")
    server.process.kill()
    server.wait()
    server.start()
    assert len(guest.press("Draw").hand) == 3


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="Only Linux lists a process's open files.")
@pytest.mark.parametrize("database", ["sqlite"])
def test_no_open_database_is_handed_down_to_a_forked_worker(settings, serve):
    open_files = Path(f"/proc/{serve(settings).process.pid}/fd").iterdir()
    assert str(settings.database_file) not in map(os.path.realpath, open_files)
