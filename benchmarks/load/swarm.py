"""Running Locust. It gets a process of its own, because importing it rewires Python's sockets and threads."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load.plans import FOLDER_VARIABLE, Plan, Results

ARRIVALS_A_SECOND = 30


def run(plan: Plan, each_second: Callable[[], None] = lambda: None) -> Results:
    with TemporaryDirectory(prefix="sumdeck-") as folder:
        Path(folder, "plan").write_bytes(pickle.dumps(plan))
        command = [
            *(sys.executable, "-m", "locust", "--locustfile", str(Path(__file__).with_name("locustfile.py"))),
            *("--headless", "--only-summary", "--loglevel=ERROR", f"--host={plan.sites[0].url}"),
            *(f"--users={plan.users}", f"--spawn-rate={ARRIVALS_A_SECOND}", f"--run-time={plan.seconds}"),
            *("--stop-timeout=20", plan.user),
        ]
        environment, log = {**os.environ, FOLDER_VARIABLE: folder}, Path(folder, "log")
        with log.open("w") as file, subprocess.Popen(command, env=environment, stderr=file) as locust:
            while _is_running_after_a_second(locust):
                each_second()
        if not Path(folder, "results").exists() or "Traceback" in log.read_text():
            sys.exit(f"Locust failed:\n{log.read_text()}")
        results: Results = pickle.loads(Path(folder, "results").read_bytes())
    for error in sorted(set(results.errors)):
        print(f"Error, {results.errors.count(error)} times: {error}", file=sys.stderr)
    return results


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


def _is_running_after_a_second(process: subprocess.Popen[bytes]) -> bool:
    try:
        process.wait(1)
    except subprocess.TimeoutExpired:
        return True
    return False
