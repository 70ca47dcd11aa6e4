#!/usr/bin/env python3
"""Shows that the fact checker can fail: it must catch each of these claims, which a coach made."""

import sys
from typing import Any

import chess
from facts import check_move
from reviews import Entry


class NoMates:
    def is_mated_within(self, board: chess.Board, moves: int) -> bool:
        return False


def entry_for(played: str, better: str, text: str = "", arrows: str = "", **point: Any) -> Entry:
    points: list[Entry] = [{"ply": 0, "length": 3, **point}] if point else []
    return {"move": played.split()[0], "better": better.split(), "text": text, "points": points,
            "lines": [played.split(), better.split()], "arrows": arrows.split()}


FALSE_CLAIMS = [
    ("fork", "rn2k2r/pppq3p/4p1p1/2bBQ3/4np2/BP6/P1PP2PP/RN3RK1 w kq - 4 13",
     entry_for("g1h1 d7d5", "a3c5 e4c5 e5h8", motif="fork", line="better", actor="c5",
               target="h8", other="e4")),
    ("two-targets", "1k3r2/2pN3p/p2bpr2/qp1p4/P2P2P1/1PP3QP/2K1RP2/4R3 b - - 1 28",
     entry_for("b8a7 f2f4", "b8c8", motif="two-targets", line="better", actor="c8", target="a4",
               other="g3")),
    ("an arrow", "1k3r2/2pN3p/p2bpr2/qp1p4/P2P2P1/1PP3QP/2K1RP2/4R3 b - - 1 28",
     entry_for("b8a7 f2f4", "b8c8", arrows="Yc8g3")),
    ("material", "2rq1rk1/4b1np/2bp2p1/6P1/3pPP2/Pp1P1BN1/1P1Q4/1KR4R w - - 0 26",
     entry_for("f3e2 g7e6 g3f5 g6f5", "d2h2", motif="material", line="reply")),
    ("king-hunt", "b4rk1/2q1b1np/6p1/3pP1P1/3p1PB1/Pp1P2N1/1P1Q4/1K5R w - - 0 30",
     entry_for("d2h2 c7c2 h2c2", "h1c1", motif="king-hunt", line="reply", actor="c2",
               target="b1")),
    ("a piece's square", "r3k2r/pbpn3p/1pn1pPp1/3p4/1b6/2NP1P2/PQP1B1PP/R3K1NR b KQkq - 1 14",
     entry_for("b4c3 b2c3", "d5d4", text="White takes your pawn on f7.")),
    ("what is won", chess.STARTING_FEN, entry_for("e2e4 e7e5", "d2d4", text="That wins a rook.")),
    ("a move in notation", chess.STARTING_FEN, entry_for("e2e4", "d2d4", text="Black has Qh4.")),
]


def main() -> int:
    passed = [kind for kind, fen, entry in FALSE_CLAIMS
              if (kind, False) not in check_move(chess.Board(fen), entry, NoMates())]
    print(f"{len(FALSE_CLAIMS) - len(passed)} of {len(FALSE_CLAIMS)} are caught", *passed)
    return 1 if passed else 0


if __name__ == "__main__":
    sys.exit(main())
