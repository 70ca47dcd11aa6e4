"""Reads the pieces and moves that the coach's English names, and finds them on the board."""

import re

import chess
from board_facts import after

NAME = "pawn|knight|bishop|rook|queen|king"
PIECE = rf"(?:your|White's|Black's|the) (?:{NAME})(?: on [a-h][1-8])?"
ACTION = (rf"castle (?:short|long)|promote {PIECE} to a \w+ on \w\d|take en passant with {PIECE}"
          rf"|take {PIECE} with {PIECE}|give check with {PIECE} on \w\d|move {PIECE} to \w\d"
          rf"|trade {PIECE} for {PIECE}")


def pattern(template: str) -> re.Pattern[str]:
    """In a template, @ stands for a piece and % for a move."""
    return re.compile(template.replace("@", f"({PIECE})").replace("%", f"({ACTION})"), re.I)


def kind_of(name: str) -> int:
    return int(chess.PIECE_NAMES.index(name))


def squares_of(board: chess.Board, phrase: str, you: bool) -> set[int]:
    """Where a piece stands that fits a phrase such as "Black's pawn on e5"."""
    owner, name, *place = phrase.lower().split()
    colours = {"your": [you], "white's": [chess.WHITE], "black's": [chess.BLACK]}
    return {square for colour in colours.get(owner, chess.COLORS)
            for square in board.pieces(kind_of(name), colour)
            if not place or chess.square_name(square) == place[1]}


def describes(action: str, board: chess.Board, move: chess.Move, you: bool) -> bool:
    """Whether the words are true of the move."""
    def moves(phrase: str) -> bool:
        return move.from_square in squares_of(board, phrase, you)

    square = chess.square_name(move.to_square)
    if found := pattern("take @ with @").fullmatch(action):
        return move.to_square in squares_of(board, found[1], you) and moves(found[2])
    if found := pattern("trade @ for @").fullmatch(action):
        can_take_back = after(board, move).is_attacked_by(not board.turn, move.to_square)
        return (moves(found[1]) and move.to_square in squares_of(board, found[2], you)
                and bool(can_take_back))
    if found := pattern(r"give check with @ on (\w\d)").fullmatch(action):
        checks = move.to_square in after(board, move).checkers()
        return checks and moves(found[1]) and found[2] == square
    if found := pattern(r"move @ to (\w\d)").fullmatch(action):
        return moves(found[1]) and found[2] == square and not board.is_capture(move)
    if found := pattern(r"promote @ to a (\w+) on (\w\d)").fullmatch(action):
        return moves(found[1]) and (move.promotion, square) == (kind_of(found[2]), found[3])
    return bool({"castle short": board.is_kingside_castling,
                 "castle long": board.is_queenside_castling}.get(action, board.is_en_passant)(move))
