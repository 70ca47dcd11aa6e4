#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/line.hpp"

namespace ferz {

/// What a puzzle asks for or shows. One puzzle may have several; the most telling come first.
enum class PuzzleTheme : std::uint8_t {
    PerpetualCheck,
    StoppingMate,
    SavingPiece,
    BackRank,
    DoubleCheck,
    Decoy,
    Overload,
    Deflection,
    InBetweenMove,
    MateInOne,
    MateInTwo,
    LongerMate,
    RemovedDefender,
    TrappedPiece,
    Promotion,
    Skewer,
    DiscoveredAttack,
    Pin,
    Fork,
    DoubleAttack,
    Exchange,
    HangingPiece,
    Mate,
    /// The goal is to hold, not to win.
    Defence,
};

inline constexpr int puzzle_theme_count = static_cast<int>(PuzzleTheme::Defence) + 1;

/// The name in tables. It is Lichess's where Lichess has the theme.
std::string_view puzzle_theme_name(PuzzleTheme theme);

class PuzzleThemes {
public:
    /// Reads names with spaces between them, and passes over those that are not ours.
    static PuzzleThemes named(std::string_view names);

    void add(PuzzleTheme theme) { bits_ |= 1U << static_cast<unsigned>(theme); }
    bool has(PuzzleTheme theme) const { return (bits_ >> static_cast<unsigned>(theme) & 1U) != 0; }
    bool empty() const { return bits_ == 0; }
    /// The most telling first.
    std::vector<PuzzleTheme> all() const;
    std::string names() const;

private:
    std::uint32_t bits_ = 0;
};

/// The opponent's move, and then the solver's moves with the replies between them.
struct PuzzleLine {
    Position before;
    Move lead_in{};
    std::vector<Move> solution;

    Position start() const { return before.after(lead_in); }
    /// What the opponent's move took counts against the solver.
    Line answering() const { return Line::answering(before, lead_in, solution); }
    /// In UCI form, from the opponent's move on.
    std::string move_texts() const;
};

/// A row of a table of puzzles. Its position and moves are read only when they are needed.
struct Puzzle {
    std::string id;
    std::string fen;
    std::string moves;
    int rating = 0;
    PuzzleThemes themes{};
};

}  // namespace ferz
