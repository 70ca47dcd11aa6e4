#!/usr/bin/env python3
"""Compares Ferz's window with GNOME Chess: time to appear, memory, and processor use at rest.

Then it times the frames of a drag, and follows memory over 200 games. Both programs run on a
private X server with no GPU. With --baseline it compares with another build of Ferz instead.
"""

import argparse
import math
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "window"))
from screen import private_display, running  # noqa: E402

SETTLING_SECONDS = 1.5
REST_SECONDS = 5
SOUND_SECONDS = 6
DRAG_STEPS = 120
START_MEASURES = ["time to a picture, ms", "processor until it is still, ms", "resident memory, MB"]


class Start(NamedTuple):
    milliseconds: float
    processor_milliseconds: float
    megabytes: float


def picture_of(window: str, environment: dict[str, str]) -> bytes:
    return subprocess.check_output(["xwd", "-silent", "-id", window], env=environment)


def wait_for_picture(process_id: int, environment: dict[str, str]) -> str:
    """A window counts once it shows something: a blank one compresses to next to nothing."""
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(process_id)]
    while not (found := subprocess.run(search, env=environment, capture_output=True).stdout):
        time.sleep(0.005)
    window = found.split()[-1].decode()
    while len(set(picture_of(window, environment)[4096::61])) < 16:
        time.sleep(0.005)
    return window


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
        return Start(elapsed * 1000, processor_seconds(program.pid) * 1000,
                     resident_megabytes(program.pid))


def percent_at_rest(command: list[str], environment: dict[str, str]) -> float:
    with running(command, environment) as program:
        wait_for_picture(program.pid, environment)
        time.sleep(SOUND_SECONDS)
        before = processor_seconds(program.pid)
        time.sleep(REST_SECONDS)
        return (processor_seconds(program.pid) - before) / REST_SECONDS * 100


def drag_frame_milliseconds(command: list[str], environment: dict[str, str]) -> float:
    """Processor time for each step of a piece that is swung round the board, seen from outside."""
    with running([*command, "--vs", "human", "--size", "1920x1080"], environment) as program:
        window = wait_for_picture(program.pid, environment)

        def steps(first: int, count: int) -> None:
            words = []
            for angle in (step / 8 for step in range(first, first + count)):
                x, y = int(700 + 350 * math.cos(angle)), int(540 + 350 * math.sin(angle))
                words += f"mousemove --window {window} {x} {y} sleep 0.0167".split()
            subprocess.run(["xdotool", *words], env=environment, check=True)

        time.sleep(SETTLING_SECONDS)
        # White's men fill the board's width there.
        grab = f"mousemove --window {window} 700 880 sleep 0.1 mousedown 1"
        subprocess.run(["xdotool", *grab.split()], env=environment, check=True)
        steps(0, 20)
        picture, before = picture_of(window, environment), processor_seconds(program.pid)
        steps(20, DRAG_STEPS)
        spent = processor_seconds(program.pid) - before
        is_carried = picture != picture_of(window, environment)
        subprocess.run(["xdotool", "mouseup", "1"], env=environment, check=True)
        if not is_carried:
            sys.exit(f"{command[0]}: no piece followed the pointer")
        return spent / DRAG_STEPS * 1000


def print_medians(name: str, other: str, pairs: list[tuple[float, float]]) -> None:
    ours, theirs = (statistics.median(column) for column in zip(*pairs))
    print(f"{name:32} Ferz {ours:7.2f}  {other} {theirs:7.2f}  ratio {ours / theirs:.2f}",
          flush=True)


def compare_starts(commands: list[list[str]], other: str, runs: int,
                   environment: dict[str, str]) -> None:
    # The first pair only warms the caches.
    pairs = [[measure_start(command, environment) for command in commands]
             for _ in range(runs + 1)][1:]
    for index, name in enumerate(START_MEASURES):
        print_medians(name, other, [(ours[index], theirs[index]) for ours, theirs in pairs])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--peer", default="/usr/games/gnome-chess")
    parser.add_argument("--baseline", type=Path, metavar="BUILD",
                        help="compare start, memory and frames with this build of Ferz instead")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as home, private_display("1920x1080") as display:
        environment = {**display, "HOME": home, "GTK_A11Y": "none", "GSETTINGS_BACKEND": "memory"}
        ferz = [str(options.build / "ferz"), "--data-dir", f"{home}/ours"]
        if options.baseline:
            older = [str(options.baseline / "ferz"), "--data-dir", f"{home}/baseline"]
            compare_starts([ferz, older], "baseline", options.runs, environment)
            print_medians("processor for a drag frame, ms", "baseline", [
                (drag_frame_milliseconds(ferz, environment),
                 drag_frame_milliseconds(older, environment)) for _ in range(options.runs)])
            return
        compare_starts([ferz, [options.peer]], "GNOME Chess", options.runs, environment)

        # The computer's first move opens the sound device, which must then come to rest too.
        played = [*ferz, "--side", "black", "--elo", "200"]
        print(f"at rest: {percent_at_rest(played, environment):.2f}% of a core", flush=True)
        for program in ["drag_timing", "many_games"]:
            folder = Path(home) / program
            subprocess.run([options.build / program, folder], env=environment, check=True)


if __name__ == "__main__":
    main()
