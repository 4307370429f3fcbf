import re
import socket
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from scripts.check_install import play_a_move
from sumdeck.cli import main


def test_python_app_py_prints_its_address_and_serves_a_game(tmp_path):
    command = [sys.executable, Path(__file__).parents[2] / "app.py", "--port", "0", "--data-dir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            play_a_move(re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0])
        finally:
            server.terminate()
    assert (tmp_path / "sumdeck.sqlite3").exists()


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        options = ["--port", str(taken.getsockname()[1]), "--data-dir", str(tmp_path)]
        result = CliRunner().invoke(main, ["serve", *options])
    assert result.exit_code == 1
    assert "Try another --host or --port" in result.output
