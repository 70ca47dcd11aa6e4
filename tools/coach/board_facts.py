"""Facts about a board, worked out with python-chess and none of the coach's code."""

import chess

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9,
          chess.KING: 100}
CENTRE = chess.SquareSet(chess.BB_CENTER)


def after(board: chess.Board, *moves: chess.Move) -> chess.Board:
    """Raises ValueError for an illegal move."""
    result = board.copy(stack=False)
    for move in moves:
        if move and not result.is_legal(move):
            raise ValueError(f"{move} is illegal")
        result.push(move)
    return result


def passed(board: chess.Board) -> chess.Board:
    return after(board, chess.Move.null())


def value_on(board: chess.Board, square: int) -> int:
    return VALUES.get(board.piece_type_at(square), 0)


def lead(board: chess.Board, colour: bool) -> int:
    return sum(value * (len(board.pieces(kind, colour)) - len(board.pieces(kind, not colour)))
               for kind, value in VALUES.items())


def capture_gain(board: chess.Board, square: int) -> int:
    """What the side to move wins by legal captures on the square, if it wants to."""
    captures = list(board.generate_legal_captures(to_mask=chess.BB_SQUARES[square]))
    if not captures:
        return 0
    cheapest = min(captures, key=lambda move: value_on(board, move.from_square))
    next_board = after(board, cheapest)
    promotion = value_on(next_board, square) - value_on(board, cheapest.from_square)
    return max(0, value_on(board, square) + promotion - capture_gain(next_board, square))


def dropped_by(board: chess.Board, move: chess.Move) -> int:
    """The most that the other side wins on one square after the move."""
    next_board = after(board, move)
    squares = {reply.to_square for reply in next_board.generate_legal_captures()}
    return max((capture_gain(next_board, square) for square in squares), default=0)


def mates_in_one(board: chess.Board) -> list[chess.Move]:
    return [move for move in board.legal_moves
            if board.gives_check(move) and after(board, move).is_checkmate()]


def rank_for(colour: bool, square: int) -> int:
    """From 0, as that side sees the board."""
    return int(chess.square_rank(square if colour else chess.square_mirror(square)))


def pawns_on_files(board: chess.Board, colour: bool, square: int, *offsets: int) -> list[int]:
    return [pawn for pawn in board.pieces(chess.PAWN, colour)
            if chess.square_file(pawn) - chess.square_file(square) in offsets]


def enemy_pawns_ahead(board: chess.Board, colour: bool, square: int, *offsets: int) -> bool:
    return any(rank_for(colour, pawn) > rank_for(colour, square)
               for pawn in pawns_on_files(board, not colour, square, *offsets))


def passed_pawns(board: chess.Board, colour: bool) -> list[int]:
    return [pawn for pawn in board.pieces(chess.PAWN, colour)
            if not enemy_pawns_ahead(board, colour, pawn, -1, 0, 1)]


def doubled_pawns(board: chess.Board, colour: bool) -> list[int]:
    return [pawn for pawn in board.pieces(chess.PAWN, colour)
            if len(pawns_on_files(board, colour, pawn, 0)) > 1]


def shelter(board: chess.Board, colour: bool) -> set[int]:
    king = board.king(colour)
    return {pawn for pawn in pawns_on_files(board, colour, king, -1, 0, 1)
            if rank_for(colour, pawn) - rank_for(colour, king) in (1, 2)}


def undeveloped(board: chess.Board, colour: bool) -> list[int]:
    minors = board.pieces(chess.KNIGHT, colour) | board.pieces(chess.BISHOP, colour)
    return [square for square in minors if rank_for(colour, square) == 0]


def reach(board: chess.Board, square: int) -> int:
    return len(board.attacks(square) - board.occupied_co[board.color_at(square)])


def shields(board: chess.Board, front: int, back: int) -> list[int]:
    """The enemy pieces that attack `front`, and would attack `back` if it were gone."""
    enemy = not board.color_at(front)
    without = board.copy(stack=False)
    without.remove_piece_at(front)
    return list(board.attackers(enemy, front) & without.attackers(enemy, back)
                - board.attackers(enemy, back))
