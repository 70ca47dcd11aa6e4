#!/usr/bin/env python3
"""Compares what `ferz-engine pgn` prints with python-chess's own reading of the same files.

python-chess reads both the original and the output; the moves, variations, NAGs, comments, clocks
and tags must be equal. The files that it misreads itself are listed with the right answer.
"""

import argparse
import io
import logging
import re
import subprocess
import sys
from pathlib import Path

import chess.pgn

# The plies of each game, or words that the refusal must hold.
EXPECTED: dict[str, list[int] | str] = {
    "annotated-latin1.pgn": [149],
    "backslash-in-tag.pgn": [58],
    "long-dash-castling.txt": [17],
    "long-dash-en-passant.txt": [14],
    "black-to-move.pgn": "0-0-0",
    "variant-antichess.pgn": "Antichess",
    "variant-crazyhouse.pgn": "Crazyhouse",
}
REWRITTEN_TAGS = {"FEN", "SetUp", "Variant"}


def games_in(text: str) -> list[chess.pgn.Game]:
    stream = io.StringIO(text, newline=None)
    games = []
    while (game := chess.pgn.read_game(stream)) is not None:
        games.append(game)
    return games


def words_of(comment: str) -> list[str]:
    return re.sub(r"\[%clk[^]]*\]", " ", comment).split()


def content_of(game: chess.pgn.Game) -> list[object]:
    content: list[object] = [game.board().fen(), game.board().chess960, len(game.errors)]
    # python-chess leaves the escapes in a value.
    content.append({name: value.replace('\\"', '"') for name, value in game.headers.items()
                    if name not in REWRITTEN_TAGS})
    nodes: list[chess.pgn.GameNode] = [game]
    while nodes:
        node = nodes.pop()
        content.append((node.move, node.nags, node.clock(), words_of(node.comment),
                        words_of(node.starting_comment), len(node.variations)))
        nodes.extend(node.variations)
    return content


def fault_in(engine: str, path: Path) -> str | None:
    run = subprocess.run([engine, "pgn", str(path)], capture_output=True, encoding="utf-8",
                         check=False)
    expected = EXPECTED.get(path.name)
    if isinstance(expected, str):
        refused = run.returncode == 1 and expected in run.stderr and not run.stdout
        return None if refused else "not refused"
    if run.returncode != 0:
        return run.stderr
    ours = games_in(run.stdout)
    if expected is not None:
        plies = [len(list(game.mainline_moves())) for game in ours]
        return None if plies == expected else f"{plies} plies"
    theirs = games_in(path.read_bytes().decode("cp1251" if "cp1251" in path.name else "utf-8-sig"))
    if len(ours) != len(theirs):
        return f"{len(ours)} games, not {len(theirs)}"
    for number, (mine, other) in enumerate(zip(ours, theirs), start=1):
        for got, wanted in zip(content_of(mine), content_of(other)):
            if got != wanted:
                return f"game {number}: {got} is not {wanted}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the path of ferz-engine")
    parser.add_argument("folder", type=Path, help="searched for files at any depth")
    options = parser.parse_args()
    logging.disable()
    paths = sorted(path for path in options.folder.rglob("*") if path.is_file())
    faults = [(path, fault) for path in paths if (fault := fault_in(options.engine, path))]
    for path, fault in faults:
        print(f"{path}: {fault}", file=sys.stderr)
    print(f"{len(paths) - len(faults)} of {len(paths)} files are right")
    return 1 if faults or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
