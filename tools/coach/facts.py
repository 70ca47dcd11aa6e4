"""Checks a move of `review --json` on the board: its points, arrows and English words."""

import re
from collections.abc import Iterator
from typing import Protocol

import chess
from board_facts import after, passed
from claims import CHECKS, Claim
from reviews import Entry

Finding = tuple[str, bool]
NAMED_PIECE = re.compile(r"(pawn|knight|bishop|rook|queen|king) on ([a-h][1-8])")
FUTURE_SQUARE = re.compile(r"(check with the|isolated|to a) \w+ on \w+")
WRITTEN_MOVE = re.compile(r"O-O(?:-O)?|\b[KQRBN][a-h1-8]?x?[a-h][1-8]|\b[a-h]x[a-h][1-8]")
PRIZE = re.compile(r"\b(?:wins?|loses?) ((?:a|two) [a-z ]+?)(?: for ([a-z ]+))?\.")
HAUL = re.compile(r"\b(a|two) (pawn|knight|bishop|piece|rook|queen)")


class MateJudge(Protocol):
    def is_mated_within(self, board: chess.Board, moves: int) -> bool: ...


def moves_of(line: list[str]) -> list[chess.Move]:
    return [chess.Move.from_uci(move) for move in line]


def check_point(board: chess.Board, entry: Entry, point: Entry, judge: MateJudge) -> Finding:
    motif = point["motif"]
    moves = moves_of(entry["better"] if point["line"] == "better" else entry["lines"][0])
    first = int(point["line"] == "reply")
    if motif in ("mate", "back-rank-mate"):
        return motif, judge.is_mated_within(after(board, *moves[:first + 1]), point["length"] // 2)
    if motif in ("repetition", "fifty-moves"):
        return motif, after(board, *moves).halfmove_clock > 0
    start = min(first + point["ply"], len(moves) - 1)
    roles = {role: chess.parse_square(point[role])
             for role in ("actor", "target", "other") if role in point}
    about = chess.Move.from_uci(point.get("about", "0000"))
    claim = Claim(after(board, *moves[:start]), moves[start:], about=about, **roles)
    try:
        return motif, bool(CHECKS[motif](claim))
    except (IndexError, ValueError):
        return motif, False


def can_travel(arrow: str, boards: list[chess.Board]) -> bool:
    """On one of the boards that the arrow may be meant for, whoever is to move."""
    if len(arrow) == 3:
        return True
    start, end = chess.parse_square(arrow[1:3]), chess.parse_square(arrow[3:5])
    return any(end in board.attacks(start)
               or any(move.from_square == start and move.to_square == end
                      for side in (board, passed(board)) for move in side.pseudo_legal_moves)
               for board in boards)


def written_moves(board: chess.Board, entry: Entry) -> set[str]:
    """Each move that the words may name: of the lines, or threatened, prepared or stopped."""
    names = set()
    abouts = moves_of([point["about"] for point in entry["points"] if "about" in point])
    for line in map(moves_of, entry["lines"]):
        for ply in range(len(line) + 1):
            reached = after(board, *line[:ply])
            names |= {reached.san(move) for move in line[ply:ply + 1]}
            names |= {passed(reached).san(move) for move in abouts
                      if passed(reached).is_legal(move)}
    return {re.sub(r"=.|[+#]", "", name) for name in names}


def changes_hands(board: chess.Board, line: list[chess.Move], won: str, given: str) -> bool:
    """Whether the line trades exactly these pieces, for either side."""
    stated = dict.fromkeys(chess.PIECE_TYPES, 0)
    for sign, text in ((1, won), (-1, given)):
        for number, name in HAUL.findall(text):
            kind = chess.KNIGHT if name == "piece" else chess.PIECE_NAMES.index(name)
            stated[kind] += sign * (1 if number == "a" else 2)
    end = after(board, *line)
    real = {kind: len(end.pieces(kind, True)) - len(end.pieces(kind, False))
            - len(board.pieces(kind, True)) + len(board.pieces(kind, False)) for kind in stated}
    # A bishop for a knight is a trade, which the words leave out.
    for counts in (stated, real):
        counts[chess.KNIGHT] += counts.pop(chess.BISHOP)
    return real in (stated, {kind: -number for kind, number in stated.items()})


def check_words(board: chess.Board, entry: Entry) -> Iterator[Finding]:
    text = entry["text"]
    played = after(board, chess.Move.from_uci(entry["move"]))
    for name, square in NAMED_PIECE.findall(FUTURE_SQUARE.sub("", text)):
        yield "a piece's square", any(
            shown.piece_type_at(chess.parse_square(square)) == chess.PIECE_NAMES.index(name)
            for shown in (board, played))
    known = written_moves(board, entry)
    for name in WRITTEN_MOVE.findall(text):
        yield "a move in notation", name in known
    for won, given in PRIZE.findall(text):
        yield "what is won", any(
            changes_hands(after(board, *line[:start]), line[start:], won, given)
            for line in map(moves_of, entry["lines"]) for start in (0, 2) if start < len(line))


def check_move(board: chess.Board, entry: Entry, judge: MateJudge) -> Iterator[Finding]:
    for point in entry["points"]:
        yield check_point(board, entry, point, judge)
    boards = [board] + [after(board, *moves_of(line[:plies]))
                        for line in entry["lines"] for plies in (1, 2)]
    for arrow in entry["arrows"]:
        yield "an arrow", can_travel(arrow, boards)
    played = after(board, chess.Move.from_uci(entry["move"]))
    if "threatens" in entry:
        yield "threatens", passed(played).is_legal(chess.Move.from_uci(entry["threatens"]))
    if "ignores" in entry:
        yield "ignores", played.is_legal(chess.Move.from_uci(entry["ignores"]))
    yield from check_words(board, entry)
