"""Runs the real game on a private X server, and works its mouse and keyboard."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ping import ping

PATIENCE_SECONDS = 60
# Where the board lies in a 900x600 window.
BOARD_LEFT, BOARD_TOP, SQUARE = 24, 52, 62


def wait_until(condition: Callable[[], bool], describe: Callable[[], str]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(describe())
        time.sleep(0.02)


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.send_signal(signal.SIGCONT)
            try:
                process.wait(timeout=PATIENCE_SECONDS)
            finally:
                process.kill()


@contextmanager
def private_display(size: str = "1280x800", *flags: str) -> Iterator[dict[str, str]]:
    """Yields the environment of a program that is to use it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24", *flags]
    with running(command, dict(os.environ)) as server:
        assert server.stdout
        display = ":" + server.stdout.readline().strip()
        inherited = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        yield {**inherited, "DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}


class GameWindow:
    def __init__(self, environment: dict[str, str], folder: Path, process_id: int) -> None:
        self.environment = environment
        self.folder = folder
        wait_until((folder / "current.pgn").exists, lambda: "the game did not start")
        self.id = self.xdotool(
            "search", "--sync", "--onlyvisible", "--all", "--pid", process_id, "--name", "Ferz"
        ).split()[0]
        self.xdotool("windowfocus", "--sync", self.id)
        # SDL asks which keys are down when it comes to handle the focus, and a late answer would
        # add Ctrl to the keys still in its queue.
        with ping(environment["DISPLAY"], int(self.id)) as is_answered:
            wait_until(is_answered, lambda: "the window did not take the focus")

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(
            command, env=self.environment, text=True, timeout=PATIENCE_SECONDS
        )

    def point_at(self, square: str) -> list[object]:
        x = BOARD_LEFT + SQUARE * "abcdefgh".index(square[0]) + SQUARE // 2
        y = BOARD_TOP + SQUARE * (8 - int(square[1])) + SQUARE // 2
        return ["mousemove", "--window", self.id, x, y]

    def click(self, *squares: str) -> None:
        for square in squares:
            self.xdotool(*self.point_at(square), "click", "--delay", 0, 1)

    def drag(self, start: str, end: str) -> None:
        self.xdotool(*self.point_at(start), "mousedown", 1, *self.point_at(end), "mouseup", 1)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def type_moves(self, *moves: str) -> None:
        for move in moves:
            self.xdotool("type", "--", move)
            self.press("Return")

    def record(self) -> list[str]:
        """The moves in current.pgn, and then its result."""
        text = (self.folder / "current.pgn").read_text(encoding="utf-8")
        return re.sub(r"(?m)^\[.*$|\{[^}]*\}|\d+\.+", " ", text).split()

    def wait_for(self, condition: Callable[[list[str]], bool]) -> None:
        wait_until(lambda: condition(self.record()), lambda: " ".join(self.record()))

    def expect(self, record: str) -> None:
        self.wait_for(lambda actual: actual == record.split())
