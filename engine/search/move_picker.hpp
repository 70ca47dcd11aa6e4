#pragma once

#include "search/history.hpp"

namespace ferz {

/// Gives the legal moves likeliest first, and generates each kind only when it is reached:
/// the hash move, winning captures, the killer, quiet moves, losing captures.
class MovePicker {
public:
    MovePicker(const Frame* frame, const MoveHistory& history, Move hash_move);

    /// No move when there are no more.
    Move next();
    void skip_quiets() { skips_quiets_ = true; }
    bool reached_losing_captures() const { return stage_ == Stage::LosingCaptures; }

private:
    enum class Stage : std::uint8_t {
        HashMove,
        GenerateNoisy,
        WinningCaptures,
        Killer,
        GenerateQuiets,
        Quiets,
        LosingCaptures
    };

    void load_noisy();
    void load_quiets();
    void add(Move move, int score);
    Move take_best();
    Move next_winning_capture();
    bool killer_is_playable() const;

    const Frame* frame_;
    const MoveHistory& history_;
    Move hash_move_;
    Move killer_{};
    Stage stage_ = Stage::HashMove;
    bool skips_quiets_ = false;
    /// A score above the low 8 bits and an index into `moves_` in them, so that finding the best
    /// is a plain maximum.
    std::array<int, MoveList::capacity> ranks_;
    MoveList moves_;
    int left_ = 0;
    MoveList losing_captures_;
    std::size_t next_losing_ = 0;
};

}  // namespace ferz
