#include "rules/move_generation.hpp"

#include "rules/castling.hpp"

namespace ferz {
namespace {

enum class MoveSet { All, Noisy, Quiet };

/// Takes the generator's sets of targets and lists them move by move.
template <MoveSet Wanted>
struct MoveLister {
    MoveList& moves;

    void add(Move move) { moves.push_back(move); }
    void add_piece_moves(Square from, Bitboard targets) {
        for (const Square to : Squares(targets)) {
            add(Move(from, to));
        }
    }
    void add_pawn_moves(int step, Bitboard targets) {
        for (const Square to : Squares(targets)) {
            add(Move(offset(to, -step), to));
        }
    }
    void add_promotions(int step, Bitboard targets) {
        const bool captures = step % 8 != 0;
        for (const Square to : Squares(targets)) {
            for (const PieceType type : {Queen, Knight, Rook, Bishop}) {
                if (Wanted == MoveSet::All ||
                    (captures || type == Queen) == (Wanted == MoveSet::Noisy)) {
                    add(Move::promoting(offset(to, -step), to, type));
                }
            }
        }
    }
};

/// Counts the same sets without looking at single moves.
struct MoveCounter {
    int total = 0;

    void add(Move /*move*/) { ++total; }
    void add_piece_moves(Square /*from*/, Bitboard targets) { total += count(targets); }
    void add_pawn_moves(int /*step*/, Bitboard targets) { total += count(targets); }
    void add_promotions(int /*step*/, Bitboard targets) { total += 4 * count(targets); }
};

/// Where a piece other than the king must land: on a single checker or in its way.
Bitboard squares_that_answer_check(const Position& position, Square king) {
    const Bitboard checkers = position.checkers();
    if (checkers == 0) {
        return all_squares;
    }
    return several(checkers) ? 0 : checkers | between(king, first_square(checkers));
}

template <Color Us, MoveSet Wanted, class Sink>
class Generator {
public:
    Generator(const Position& position, Sink& sink)
        : position_(position),
          sink_(sink),
          king_(position.king_square(Us)),
          occupied_(position.occupied()) {}

    void run() {
        const Bitboard wanted = (Wanted != MoveSet::Quiet ? position_.pieces(~Us) : 0) |
                                (Wanted != MoveSet::Noisy ? ~occupied_ : 0);
        const Bitboard answers = squares_that_answer_check(position_, king_);
        const Bitboard pawns = position_.pieces(Us, Pawn);
        add_pawns(pawns & ~position_.pinned(), answers);
        for (const Square from : Squares(pawns & position_.pinned())) {
            add_pawns(bit(from), answers & line_through(king_, from));
        }
        add_en_passant();
        add_officers(wanted & answers);
        add_king_steps(wanted);
        add_castling();
    }

private:
    void add_pawns(Bitboard pawns, Bitboard allowed) {
        constexpr int up = forward(Us);
        constexpr Bitboard last_rank = back_rank(~Us);
        const Bitboard ahead = step_forward(Us, pawns);
        const Bitboard steps = ahead & ~occupied_;
        const Bitboard victims = Wanted != MoveSet::Quiet ? position_.pieces(~Us) & allowed : 0;
        const Bitboard west = step_west(ahead) & victims;
        const Bitboard east = step_east(ahead) & victims;
        sink_.add_pawn_moves(up - 1, west & ~last_rank);
        sink_.add_pawn_moves(up + 1, east & ~last_rank);
        if constexpr (Wanted != MoveSet::Noisy) {
            constexpr Bitboard third_rank = rank_squares(Us == White ? 2 : 5);
            sink_.add_pawn_moves(up, steps & allowed & ~last_rank);
            sink_.add_pawn_moves(2 * up,
                                 step_forward(Us, steps & third_rank) & ~occupied_ & allowed);
        }
        if ((ahead & last_rank) != 0) {
            sink_.add_promotions(up - 1, west & last_rank);
            sink_.add_promotions(up + 1, east & last_rank);
            sink_.add_promotions(up, steps & allowed & last_rank);
        }
    }

    void add_en_passant() {
        if (Wanted != MoveSet::Quiet && position_.en_passant_square() != NoSquare) {
            for (const Square from : Squares(position_.en_passant_capturers())) {
                sink_.add(Move(from, position_.passed_square(), MoveKind::EnPassant));
            }
        }
    }

    void add_officers(Bitboard allowed) {
        const Bitboard unpinned = position_.pieces(Us) & ~position_.pinned();
        for (const Square from : Squares(unpinned & position_.pieces(Knight))) {
            sink_.add_piece_moves(from, knight_attacks(from) & allowed);
        }
        for (const Square from : Squares(unpinned & position_.diagonal_sliders())) {
            sink_.add_piece_moves(from, bishop_attacks(from, occupied_) & allowed);
        }
        for (const Square from : Squares(unpinned & position_.straight_sliders())) {
            sink_.add_piece_moves(from, rook_attacks(from, occupied_) & allowed);
        }
        for (const Square from : Squares(position_.pinned() & ~position_.pieces(Pawn))) {
            const Bitboard reach = attacks(position_.piece_on(from), from, occupied_);
            sink_.add_piece_moves(from, reach & allowed & line_through(king_, from));
        }
    }

    void add_king_steps(Bitboard wanted) {
        const Bitboard steps = king_attacks(king_) & wanted;
        if (steps == 0) {
            return;
        }
        // The king must not hide a square behind itself from a slider.
        const Bitboard danger =
            position_.attacked_by(~Us, occupied_ ^ bit(king_), king_zone_sources(king_));
        sink_.add_piece_moves(king_, steps & ~danger);
    }

    void add_castling() {
        // A rook is pinned on its home rank only in Chess960, where leaving would bare the king.
        const Bitboard rooks = position_.castling_rooks() & back_rank(Us) & ~position_.pinned();
        if (Wanted == MoveSet::Noisy || rooks == 0 || position_.in_check()) {
            return;
        }
        for (const Square rook : Squares(rooks & rook_attacks(king_, occupied_))) {
            const Move castling(king_, rook, MoveKind::Castling);
            if ((castling_clearance(castling) & occupied_) == 0 &&
                (castling_king_path(castling) &
                 position_.attacked_by(~Us, occupied_ ^ bit(king_))) == 0) {
                sink_.add(castling);
            }
        }
    }

    const Position& position_;
    Sink& sink_;
    Square king_;
    Bitboard occupied_;
};

template <MoveSet Wanted, class Sink>
void generate(const Position& position, Sink& sink) {
    if (position.side_to_move() == White) {
        Generator<White, Wanted, Sink>(position, sink).run();
    } else {
        Generator<Black, Wanted, Sink>(position, sink).run();
    }
}

template <MoveSet Wanted>
[[gnu::flatten]] MoveList list_moves(const Position& position) {
    MoveList moves;
    MoveLister<Wanted> lister{moves};
    generate<Wanted>(position, lister);
    return moves;
}

Bitboard pawn_targets(const Position& position, Square from) {
    const Color us = position.side_to_move();
    const Bitboard step = step_forward(us, bit(from)) & ~position.occupied();
    const Bitboard double_step =
        relative_rank(us, from) == 1 ? step_forward(us, step) & ~position.occupied() : 0;
    return step | double_step | (pawn_attacks(us, from) & position.pieces(~us));
}

}  // namespace

MoveList legal_moves(const Position& position) {
    return list_moves<MoveSet::All>(position);
}

MoveList noisy_moves(const Position& position) {
    return list_moves<MoveSet::Noisy>(position);
}

MoveList quiet_moves(const Position& position) {
    return list_moves<MoveSet::Quiet>(position);
}

[[gnu::flatten]] int count_legal_moves(const Position& position) {
    MoveCounter counter;
    generate<MoveSet::All>(position, counter);
    return counter.total;
}

bool is_legal(const Position& position, Move move) {
    const Color us = position.side_to_move();
    const Square from = move.from();
    const Square to = move.to();
    if (!contains(position.pieces(us), from)) {
        return false;
    }
    if (move != Move(from, to)) {
        return legal_moves(position).contains(move);
    }
    const Piece piece = position.piece_on(from);
    const Bitboard reach = type_of(piece) == Pawn
                               ? pawn_targets(position, from) & ~back_rank(~us)
                               : attacks(piece, from, position.occupied()) & ~position.pieces(us);
    if (!contains(reach, to)) {
        return false;
    }
    if (type_of(piece) == King) {
        return (position.attackers_to(to, position.occupied() ^ bit(from)) &
                position.pieces(~us)) == 0;
    }
    const Square king = position.king_square(us);
    return contains(squares_that_answer_check(position, king), to) &&
           (!contains(position.pinned(), from) || contains(line_through(king, from), to));
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 1) {
        return depth == 1 ? count_legal_moves(position) : 1;
    }
    std::uint64_t sequences = 0;
    for (const Move move : legal_moves(position)) {
        sequences += perft(position.after(move), depth - 1);
    }
    return sequences;
}

}  // namespace ferz
