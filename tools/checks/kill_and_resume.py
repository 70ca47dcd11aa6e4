#!/usr/bin/env python3
"""Kills the real game with SIGKILL at random moments of play, and checks that it resumes.

Moves are typed into a window on an Xvfb of its own. What had been shown is read from the screen's
pixels just before the kill, and the next start must show that position or a later one.
"""

import argparse
import itertools
import json
import os
import random
import signal
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "window"))
from screen import PATIENCE_SECONDS, private_display, running  # noqa: E402

WIDTH, HEIGHT = 900, 600
GAME_PLIES = 120
MOVES_AT_ONCE = 6


def armies_in(fen: str) -> str:
    """From a8 to h1: w for a white piece, b for a black one, and a dot for none."""
    return "".join("." * int(c) if c.isdigit() else "w" if c.isupper() else "b"
                   for c in fen.split()[0].replace("/", ""))


def random_game(engine: Path, dice: random.Random) -> tuple[list[str], list[str]]:
    """Moves that never end the game, and the armies after each number of them, all different."""
    moves: list[str] = []
    boards: list[str] = []
    with subprocess.Popen([engine, "referee"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as referee:
        assert referee.stdin and referee.stdout
        choices = [""]
        while choices and len(moves) < GAME_PLIES:
            line = moves + choices.pop(dice.randrange(len(choices))).split()
            print("startpos moves", *line, file=referee.stdin, flush=True)
            answer = json.loads(referee.stdout.readline())
            if answer["status"] == "ongoing" and armies_in(answer["fen"]) not in boards:
                moves, choices = line, answer["legal"]
                boards.append(armies_in(answer["fen"]))
    return moves, boards


class Screen:
    """Reads the board from Xvfb's frame buffer, an XWD file with four bytes a pixel."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.frame = b""
        self.board: tuple[int, int, int] | None = None  # left, top, the side of a square

    def green(self, x: int, y: int) -> int:
        return self.frame[(y * WIDTH + x) * 4 + 1]

    def find_board(self) -> tuple[int, int, int] | None:
        """An empty middle rank is eight equal runs of colour, and the board is centred."""
        row = (self.green(x, HEIGHT // 2 + 20) for x in range(WIDTH))
        runs = [len(list(run)) for _, run in itertools.groupby(row)]
        for index, side in enumerate(runs):
            if side > 30 and runs[index:index + 8] == [side] * 8:
                return sum(runs[:index]), HEIGHT // 2 - 4 * side, side
        return None

    def armies(self) -> str:
        data = self.path.read_bytes()
        header_size, *_, colours = struct.unpack(">20I", data[:80])
        self.frame = data[header_size + 12 * colours:]
        self.board = self.board or self.find_board()
        if not self.board:
            return ""
        left, top, side = self.board
        return "".join(self.army_on(left + file * side, top + rank * side, side)
                       for rank in range(8) for file in range(8))

    def army_on(self, left: int, top: int, side: int) -> str:
        """Every piece has a body above its base, and a dark outline if it is white."""
        shades = sorted(self.green(left + x, top + y) for x in range(side // 4, side * 3 // 4, 2)
                        for y in range(side * 5 // 8, side * 7 // 8))
        if shades[len(shades) // 20] > 90:
            return "."
        return "w" if shades[len(shades) * 3 // 5] > 150 else "b"


def wait_for(screen: Screen, boards: list[str]) -> int:
    """The ply that the screen comes to show."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (armies := screen.armies()) not in boards:
        if time.monotonic() > deadline:
            sys.exit(f"The window shows no position of the game: {armies}")
        time.sleep(0.02)
    return boards.index(armies)


def play_and_kill(game: "subprocess.Popen[str]", screen: Screen, moves: list[str],
                  delay: float) -> str:
    """The armies on the screen at the moment of death."""
    subprocess.run(["xdotool", "search", "--onlyvisible", "--name", "Ferz", "windowfocus",
                    "--sync"], check=True)
    with subprocess.Popen(["xdotool", "type", "--delay", "10", "\r".join(moves) + "\r"]):
        time.sleep(delay)
        game.send_signal(signal.SIGSTOP)  # The window would vanish with the process.
        time.sleep(0.02)
        armies = screen.armies()
        game.kill()
    while screen.armies() == armies:
        time.sleep(0.01)
    return armies


def run(build: Path, folder: Path, kills: int, dice: random.Random) -> int:
    screen = Screen(folder / "Xvfb_screen0")
    (folder / "settings.toml").write_text("version = 1\nreduced_motion = true\nvolume = 0\n")
    command = [str(build / "ferz"), "--data-dir", str(folder), "--size", f"{WIDTH}x{HEIGHT}"]
    lost = played = 0
    while kills > 0:
        moves, boards = random_game(build / "ferz-engine", dice)
        flags = ["--vs", "human", "--time", "60+5"]
        shown = 0
        while True:
            with running(command + flags, dict(os.environ)) as game:
                resumed = wait_for(screen, boards)
                lost += resumed < shown
                if kills == 0 or resumed + MOVES_AT_ONCE > len(moves):
                    break
                armies = play_and_kill(game, screen, moves[resumed:resumed + MOVES_AT_ONCE],
                                       dice.uniform(0.02, 0.3))
            if armies not in boards:
                sys.exit(f"The screen could not be read: {armies}")
            shown, flags, kills = boards.index(armies), [], kills - 1
        played += resumed
    print(f"{played} plies played; {lost} kills lost a move that had been shown")
    return 1 if lost or not played else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of ferz and ferz-engine")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, private_display(
            f"{WIDTH}x{HEIGHT}", "-nocursor", "-fbdir", folder) as environment:
        os.environ.update(environment, SDL_VIDEODRIVER="x11")
        return run(options.build, Path(folder), options.kills, random.Random(options.seed))


if __name__ == "__main__":
    sys.exit(main())
