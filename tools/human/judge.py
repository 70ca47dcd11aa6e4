"""Stockfish as the judge of moves, with its verdicts kept on disk between runs."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import chess

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "games"))
from chances import DECISIVE_CENTIPAWNS, winning_chances  # noqa: E402

JUDGE_DEPTH = 9
BLUNDER_POINTS = 15


class UciEngine:
    """A bare UCI client: python-chess's own costs more than the searches asked for here."""

    def __init__(self, command: str, options: dict[str, object]) -> None:
        self._process = subprocess.Popen(
            [command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self._ask("uci", "uciok")
        self.configure(options)

    def configure(self, options: dict[str, object]) -> None:
        lines = [f"setoption name {name} value {value}\n" for name, value in options.items()]
        self._ask("".join(lines) + "isready", "readyok")

    def search(self, position: str, limits: str) -> list[list[str]]:
        """The words of each line printed, the last of which is the best move."""
        return self._ask(f"ucinewgame\nposition {position}\ngo {limits}", "bestmove")

    def best_move(self, position: str, limits: str) -> str:
        return self.search(position, limits)[-1][1]

    def _ask(self, request: str, last_word: str) -> list[list[str]]:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(request + "\n")
        lines = []
        for line in self._process.stdout:
            lines.append(line.split())
            if line.startswith(last_word):
                return lines
        raise RuntimeError(f"{self._process.args!r} ended before it said {last_word}")


@dataclass
class Verdict:
    centipawns: int
    best_by_depth: list[str]

    def winning_chances(self) -> float:
        return winning_chances(self.centipawns)


class Judge:
    def __init__(self, stockfish: str, cache: Path) -> None:
        self._engine = UciEngine(stockfish, {"Hash": 1})
        self._verdicts: dict[str, Verdict] = {}
        if cache.exists():
            for line in cache.read_text().splitlines():
                fen, centipawns, best_by_depth = json.loads(line)
                self._verdicts[fen] = Verdict(centipawns, best_by_depth)
        self._cache = cache.open("a", buffering=1)

    def verdict(self, board: chess.Board) -> Verdict:
        fen = board.fen()
        if fen not in self._verdicts:
            verdict = self._verdicts[fen] = self._analyse(fen)
            self._cache.write(json.dumps([fen, verdict.centipawns, verdict.best_by_depth]) + "\n")
        return self._verdicts[fen]

    def loss(self, board: chess.Board, move: str) -> float:
        """The winning chances that the mover gives away, in points out of 100."""
        if move == self.verdict(board).best_by_depth[-1]:
            return 0.0
        after = board.copy(stack=False)
        after.push_uci(move)
        kept = 100 - self.verdict(after).winning_chances()
        return max(0.0, self.verdict(board).winning_chances() - kept)

    def _analyse(self, fen: str) -> Verdict:
        centipawns = 0
        best: dict[str, str] = {}
        for words in self._engine.search(f"fen {fen}", f"depth {JUDGE_DEPTH}"):
            if "score" in words:
                unit, value = words[words.index("score") + 1:][:2]
                mate = DECISIVE_CENTIPAWNS if int(value) > 0 else -DECISIVE_CENTIPAWNS
                centipawns = int(value) if unit == "cp" else mate
            if "pv" in words:
                best[words[words.index("depth") + 1]] = words[words.index("pv") + 1]
        return Verdict(centipawns, list(best.values()))
