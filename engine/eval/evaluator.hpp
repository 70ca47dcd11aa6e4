#pragma once

#include <memory>
#include <vector>

#include "eval/centipawns.hpp"
#include "eval/kernels.hpp"

namespace ferz {

/// How positions are evaluated.
struct Evaluation {
    std::shared_ptr<const Network> network = built_in_network();
    Kernels kernels = available_kernels().front();
};

/// Evaluates the positions along a line of play. It keeps each one's hidden layer, and brings it
/// up to date from an earlier one only when a score is asked for.
class Evaluator {
public:
    explicit Evaluator(Evaluation evaluation = {});

    /// Starts a new line.
    void reset();
    /// Follows a legal or null move from the position at the end of the line.
    void push(const Position& before, Move move);
    void pop() { --top_; }
    /// Does a part of `evaluate` ahead, for a caller that has to wait for memory anyway.
    void prepare(const Position& position);
    /// `position` must be the one at the end of the line.
    Score evaluate(const Position& position);
    /// That score with the search's correction, and faded by the moves since the last capture or
    /// pawn move. It is a separate step because a hash table keeps scores by position alone.
    static Score adjusted(const Position& position, Score score, Score correction);

private:
    struct PieceAt {
        Piece piece = NoPiece;
        Square square = A1;
    };
    struct Step {
        std::array<HiddenLayer, 2> hidden{};
        std::array<bool, 2> up_to_date{};
        /// The hidden layer cannot be had from the step before.
        std::array<bool, 2> needs_rebuild{};
        PieceAt lifted;
        PieceAt placed;
        PieceAt captured;
    };

    /// The last hidden layer built from one viewpoint, which the next needs only a few changes to.
    struct Rebuilt {
        HiddenLayer hidden{};
        std::array<Bitboard, 12> pieces{};
    };

    Score run_network(const Position& position);
    void update(const Position& position, Color side);
    void rebuild(const Position& position, Color side);

    Evaluation evaluation_;
    std::vector<Step> steps_;
    std::vector<Rebuilt> rebuilt_;
    std::size_t top_ = 0;
};

}  // namespace ferz
