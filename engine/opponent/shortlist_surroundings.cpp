// The pieces around each move, and the lines through its two ends.

#include <algorithm>
#include <cstdlib>

#include "opponent/shortlist.hpp"
#include "rules/board_geometry.hpp"

namespace ferz {
namespace {

int wing_of(Square king) {
    return int{file_of(king) > 2} + int{file_of(king) > 4};
}

/// 0 for next door, 1 for near and 2 for far, where an attacker is easily missed.
int remoteness(Square a, Square b) {
    const int distance = square_distance(a, b);
    return int{distance > 1} + int{distance > 3};
}

/// The squares within one more king's step.
Bitboard widened(Bitboard squares) {
    const Bitboard row = squares | step_west(squares) | step_east(squares);
    return row | step_forward(White, row) | step_forward(Black, row);
}

void describe_attacks(const FrameOfMind& mind, Color side, std::vector<FeatureId>& features) {
    namespace f = position_feature;
    const Position& board = mind.board();
    for (const Square square :
         Squares(board.pieces(side) & board.attacked_by(~side, board.occupied()))) {
        features.push_back(f::under_attack(mind.coloured(square), mind.seen(square)));
        const Bitboard attackers = board.attackers_to(square, board.occupied());
        const Move last = mind.game.plies_ago(1).move;
        for (const Square from : Squares(attackers & board.pieces(~side))) {
            const bool is_new = last && (last.to() == from || last.to() == square);
            features.push_back(f::attack(mind.coloured(from), mind.type_on(square),
                                         (attackers & board.pieces(side)) != 0, is_new));
        }
    }
}

void describe_pawn_structure(const FrameOfMind& mind, std::vector<FeatureId>& features) {
    const Position& board = mind.board();
    for (const Square square : Squares(board.pieces(Pawn))) {
        const Color side = color_of(board.piece_on(square));
        if (geometry::is_passed(board, side, square)) {
            features.push_back(
                position_feature::passed_pawn(side == mind.mover(), mind.seen(square)));
        }
    }
    for (int file = 0; file < 8; ++file) {
        const bool own = (board.pieces(mind.mover(), Pawn) & file_squares(file)) != 0;
        const bool enemy = (board.pieces(~mind.mover(), Pawn) & file_squares(file)) != 0;
        if (!own || !enemy) {
            features.push_back(position_feature::file_pawns(file, int{own} + 2 * int{enemy}));
        }
    }
}

class SurroundingsDescriber {
public:
    SurroundingsDescriber(const FrameOfMind& mind, Move move, std::vector<FeatureId>& features)
        : mind_(mind),
          features_(features),
          before_(mind.board()),
          after_(before_.after(move)),
          us_(mind.mover()),
          from_(move.from()),
          to_(move.destination()),
          piece_(mind.type_on(from_)),
          others_(before_.occupied() & after_.occupied() & ~bit(to_)),
          reach_(attacks(after_.piece_on(to_), to_, after_.occupied())) {}

    void describe() {
        describe_neighbours();
        describe_lines(from_, after_, before_);
        describe_lines(to_, before_, after_);
        describe_aims();
        describe_attackers();
        describe_storm();
        describe_next_step();
    }

private:
    void add(FeatureId feature) { features_.push_back(feature); }
    int ranks_ahead_of(Square centre, Square square) const {
        return relative_rank(us_, square) - relative_rank(us_, centre);
    }
    /// 0 for behind, 1 for level and 2 for ahead.
    int bearing(Square centre, Square square) const {
        return std::clamp(ranks_ahead_of(centre, square), -1, 1) + 1;
    }

    void describe_neighbours() {
        namespace f = move_feature;
        const Bitboard near = widened(widened(bit(to_)));
        for (const Square square : Squares(others_ & near)) {
            add(f::near_target(piece_, mind_.coloured(square), file_of(square) - file_of(to_) + 2,
                               ranks_ahead_of(to_, square) + 2));
        }
        for (const Square square : Squares(others_ & king_attacks(from_))) {
            add(f::near_origin(piece_, mind_.coloured(square), file_of(square) - file_of(from_) + 1,
                               ranks_ahead_of(from_, square) + 1));
        }
        for (const Square square :
             Squares(others_ & ~near & attacks(WhiteQueen, to_, after_.occupied()))) {
            add(f::far_from_target(piece_, mind_.coloured(square), file_of(square) != file_of(to_),
                                   bearing(to_, square)));
        }
        add(f::kings_wings(piece_, file_of(to_), wing_of(before_.king_square(us_)),
                           wing_of(before_.king_square(~us_))));
    }

    /// The sliders that see through `gate` on the board `open`, and what they see there.
    void describe_lines(Square gate, const Position& open, const Position& shut) {
        const Bitboard sliders =
            others_ & ((bishop_attacks(gate, open.occupied()) & open.diagonal_sliders()) |
                       (rook_attacks(gate, open.occupied()) & open.straight_sliders()));
        for (const Square slider : Squares(sliders)) {
            const Piece piece = open.piece_on(slider);
            const Bitboard beyond = attacks(piece, slider, open.occupied()) &
                                    ~attacks(piece, slider, shut.occupied()) &
                                    line_through(slider, gate);
            const int kind = mind_.coloured(slider) - 2 * Bishop;
            if (const Bitboard seen = beyond & others_) {
                const Square square = first_square(seen);
                const Color owner = color_of(open.piece_on(square));
                add(move_feature::changes_line(
                    gate == from_, kind, mind_.coloured(square),
                    (open.attackers(owner, square) & ~bit(slider)) != 0));
            } else if (beyond != 0) {
                add(move_feature::changes_line(
                    gate == from_, kind, feature_size::coloured_piece + count(beyond) / 2, false));
            }
        }
    }

    void describe_aims() {
        for (const Square square : Squares(reach_ & others_)) {
            const Bitboard attackers = after_.attackers_to(square, after_.occupied());
            const bool is_enemy = contains(after_.pieces(~us_), square);
            const int enemies = count(attackers & after_.pieces(~us_));
            if (is_enemy) {
                add(move_feature::aims_at(piece_, mind_.seen(square)));
            }
            if (is_enemy || enemies > 0) {
                add(move_feature::bears_on(mind_.coloured(square),
                                           count(attackers & after_.pieces(us_)), enemies));
            }
        }
    }

    void describe_attackers() {
        const Move last = mind_.game.plies_ago(1).move;
        for (const Square square : Squares(before_.attackers(~us_, from_))) {
            add(move_feature::flees(piece_, mind_.type_on(square), last && last.to() == square,
                                    remoteness(square, from_)));
        }
        for (const Square square : Squares(after_.attackers(~us_, to_))) {
            add(move_feature::walks_into(piece_, mind_.type_on(square), remoteness(square, to_),
                                         bearing(to_, square)));
        }
    }

    /// The squares beside the enemy king that the piece attacks, and who else attacks them.
    void describe_storm() {
        const Square king = after_.king_square(~us_);
        for (const Square square : Squares(reach_ & king_attacks(king))) {
            const Bitboard attackers = after_.attackers_to(square, after_.occupied() ^ bit(to_));
            const Bitboard helpers = attackers & after_.pieces(us_) & ~bit(to_);
            add(move_feature::storms(piece_, count(helpers), (helpers & after_.pieces(Queen)) != 0,
                                     several(attackers & after_.pieces(~us_))));
        }
    }

    /// What the piece could attack from a safe square with one more move.
    void describe_next_step() {
        const Bitboard blockers = after_.occupied() ^ bit(to_);
        const Bitboard steps =
            piece_ == Pawn ? step_forward(us_, bit(to_)) & ~blockers : reach_ & ~after_.pieces(us_);
        const Bitboard safe = steps & ~after_.attacked_by(~us_, blockers);
        const auto posts_against = [&](PieceType type) {
            Bitboard posts = 0;
            for (const Square square : Squares(after_.pieces(~us_, type))) {
                posts |= attacks(make_piece(~us_, piece_), square, blockers) & safe;
            }
            return posts;
        };
        add(move_feature::next_step(piece_, count(posts_against(King)), posts_against(Queen) != 0,
                                    posts_against(Rook) != 0));
    }

    const FrameOfMind& mind_;
    std::vector<FeatureId>& features_;
    const Position& before_;
    Position after_;
    Color us_;
    Square from_;
    Square to_;
    PieceType piece_;
    /// The pieces that the move neither moves nor takes.
    Bitboard others_;
    Bitboard reach_;
};

}  // namespace

void describe_surroundings(const FrameOfMind& mind, Shortlist& shortlist) {
    for (const Color side : colors) {
        describe_attacks(mind, side, shortlist.position);
    }
    describe_pawn_structure(mind, shortlist.position);
    for (std::size_t rank = 0; rank < shortlist.moves.size(); ++rank) {
        SurroundingsDescriber(mind, mind.glance.ideas()[rank].move, shortlist.moves[rank])
            .describe();
    }
}

}  // namespace ferz
