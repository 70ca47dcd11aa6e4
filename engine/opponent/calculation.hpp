#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "opponent/game_so_far.hpp"
#include "search/score.hpp"

namespace ferz {

/// The first limit reached ends a calculation, but one ply is always finished.
struct Exertion {
    int depth = 1;
    std::uint64_t nodes = 0;
    std::optional<std::chrono::steady_clock::time_point> deadline = {};
    std::stop_token stop = {};
};

struct ScoredMove {
    Move move{};
    Score score = 0;
};

struct Findings {
    /// The best first.
    std::vector<ScoredMove> moves;
    int depth = 0;
    std::uint64_t nodes = 0;
};

/// The opponent's own look ahead: a plain alpha-beta search, apart from the engine's so that
/// improving that one changes no level. Nothing is carried from one call to the next.
class Calculation {
public:
    /// Scores the first `candidates` of `moves`, and whichever of the rest is better than they are.
    /// `moves` are legal, and not empty.
    Findings weigh(const GameSoFar& game, std::span<const Move> moves, std::size_t candidates,
                   const Exertion& effort);

private:
    enum class Bound : std::uint8_t { Upper, Lower, Exact };

    struct Note {
        Key key = 0;
        Move move{};
        std::int16_t score = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::Upper;
    };

    static constexpr int deepest_ply = 64;

    void begin(const GameSoFar& game, const Exertion& effort);
    std::vector<ScoredMove> weigh_to(int depth, const Position& position,
                                     std::span<const Move> moves,
                                     std::span<const ScoredMove> before, std::size_t candidates);
    Score score_of(const Position& position, Move move, int depth, Score alpha, Score beta);
    Score search(const Position& position, int depth, int ply, Score alpha, Score beta);
    Score search_moves(const Position& position, int depth, int ply, Score alpha, Score beta,
                       Move hint);
    Score settle(const Position& position, int ply, Score alpha, Score beta);
    int promise_of(const Position& position, Move move, int ply) const;
    bool is_drawn(const Position& position) const;
    void count_node();
    Note& note_on(const Position& position) { return notes_[position.key() & (notes_.size() - 1)]; }

    Exertion effort_;
    std::uint64_t nodes_ = 0;
    bool may_stop_ = false;
    bool stopped_ = false;
    /// The game's positions, and then those of the line that is being searched.
    std::vector<Key> line_;
    std::vector<Note> notes_;
    std::array<Move, deepest_ply> refutations_{};
    std::array<std::array<int, 64>, NoPiece> successes_{};
};

}  // namespace ferz
