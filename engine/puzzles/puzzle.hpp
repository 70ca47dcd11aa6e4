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
    Stalemate,
    UnderPromotion,
    Zugzwang,
    /// These two have four men at most, so that their results are exact.
    PawnEnding,
    PieceEnding,
    PerpetualCheck,
    StoppingMate,
    SavingPiece,
    BackRank,
    DoubleCheck,
    Decoy,
    Overload,
    Deflection,
    InBetweenMove,
    Interference,
    XRay,
    Clearance,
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

    void add(PuzzleTheme theme) { bits_ |= bit_of(theme); }
    void add(PuzzleThemes more) { bits_ |= more.bits_; }
    bool has(PuzzleTheme theme) const { return (bits_ & bit_of(theme)) != 0; }
    bool has_any_of(PuzzleThemes others) const { return (bits_ & others.bits_) != 0; }
    bool is_exact_ending() const {
        return has(PuzzleTheme::PawnEnding) || has(PuzzleTheme::PieceEnding);
    }
    bool empty() const { return bits_ == 0; }
    /// The most telling first.
    std::vector<PuzzleTheme> all() const;
    std::string names() const;

private:
    static std::uint64_t bit_of(PuzzleTheme theme) {
        return std::uint64_t{1} << static_cast<unsigned>(theme);
    }

    std::uint64_t bits_ = 0;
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
    /// In the table that it was read from, as a spreadsheet numbers it.
    int row = 0;
};

}  // namespace ferz
