#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "notation/pgn_game.hpp"

namespace ferz {

enum class GameResult : std::uint8_t { Unfinished, WhiteWon, BlackWon, Drawn };

GameResult result_in(const Tags& tags);

/// All that would be lost with a text of a game: its moves, its result and its notes.
class GameContents {
public:
    /// What machines write counts as there or not: one review is as good as another.
    enum Extra : unsigned { Clocks = 1, Evaluations = 2, Review = 4 };

    explicit GameContents(const PgnGame& game);

    /// Whether `other` could go, and nothing would be lost.
    bool holds(const GameContents& other) const;

    /// A lasting hash of what people wrote: titles, variations, comments, marks and arrows.
    std::uint64_t notes() const;
    unsigned extras() const { return extras_; }
    const std::vector<Move>& main_line() const { return moves_; }

private:
    void add_notes(std::uint64_t place, const Annotation& annotation);

    GameResult result_;
    std::vector<Move> moves_;
    /// A place is a hash of the start and of the moves that lead there. These are the main line's.
    std::vector<std::uint64_t> places_;
    /// The other places with no text, and the notes by a hash of their place and kind.
    std::map<std::uint64_t, std::string> notes_;
    unsigned extras_ = 0;
};

}  // namespace ferz
