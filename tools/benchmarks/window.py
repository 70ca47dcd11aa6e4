#!/usr/bin/env python3
"""Compares Ferz's window with GNOME Chess: time to appear, memory, and processor use at rest.

Then it times the frames of a drag, and follows memory over 200 games. Both programs run on a
private X server with no GPU.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from tests.window.screen import private_display, running  # noqa: E402

SETTLING_SECONDS = 1.5
REST_SECONDS = 5


class Start(NamedTuple):
    milliseconds: float
    megabytes: float


def wait_for_picture(process_id: int, environment: dict[str, str]) -> None:
    """A window counts once it shows something: a blank one compresses to next to nothing."""
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(process_id)]
    while not (found := subprocess.run(search, env=environment, capture_output=True).stdout):
        time.sleep(0.005)
    dump = ["xwd", "-silent", "-id", found.split()[-1].decode()]
    while len(set(subprocess.check_output(dump, env=environment)[4096::61])) < 16:
        time.sleep(0.005)


def resident_megabytes(process_id: int) -> float:
    status = Path(f"/proc/{process_id}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def processor_seconds(process_id: int) -> float:
    threads = Path(f"/proc/{process_id}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def measure_start(command: list[str], environment: dict[str, str]) -> Start:
    began = time.monotonic()
    with running(command, environment) as program:
        wait_for_picture(program.pid, environment)
        elapsed = time.monotonic() - began
        time.sleep(SETTLING_SECONDS)
        return Start(elapsed * 1000, resident_megabytes(program.pid))


def percent_at_rest(command: list[str], environment: dict[str, str]) -> float:
    with running(command, environment) as program:
        wait_for_picture(program.pid, environment)
        time.sleep(SETTLING_SECONDS)
        before = processor_seconds(program.pid)
        time.sleep(REST_SECONDS)
        return (processor_seconds(program.pid) - before) / REST_SECONDS * 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--peer", default="/usr/games/gnome-chess")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as home, private_display("1920x1080") as display:
        environment = {**display, "HOME": home, "GTK_A11Y": "none", "GSETTINGS_BACKEND": "memory"}
        ferz = [str(options.build / "ferz"), "--data-dir", home]
        # The first pair only warms the caches.
        pairs = [
            (measure_start(ferz, environment), measure_start([options.peer], environment))
            for _ in range(options.runs + 1)
        ][1:]
        for index, name in enumerate(["time to a picture, ms", "resident memory, MB"]):
            ours = statistics.median(pair[0][index] for pair in pairs)
            peer = statistics.median(pair[1][index] for pair in pairs)
            print(f"{name:22} Ferz {ours:5.0f}  GNOME Chess {peer:5.0f}  ratio {ours / peer:.2f}")

        # The computer's first move opens the sound device, whose thread then counts too.
        played = [*ferz, "--side", "black", "--elo", "200"]
        print(f"at rest: {percent_at_rest(played, environment):.2f}% of a core", flush=True)
        for program in ["drag_timing", "many_games"]:
            folder = Path(home) / program
            subprocess.run([options.build / program, folder], env=environment, check=True)


if __name__ == "__main__":
    main()
