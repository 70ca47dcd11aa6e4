#pragma once

#include <cstdint>
#include <optional>

namespace ferz {

/// The fifty moves, in plies.
inline constexpr int fifty_move_plies = 100;

enum class ExactOutcome : std::int8_t { Loss = -1, Draw, Win };

constexpr ExactOutcome operator-(ExactOutcome outcome) {
    return static_cast<ExactOutcome>(-static_cast<int>(outcome));
}

/// How a position ends for the side to move, with best play and under the fifty-move rule.
struct ExactResult {
    ExactOutcome outcome = ExactOutcome::Draw;
    /// Absent in a draw, in Syzygy tables, and where the fifty-move rule may bar the quickest way.
    std::optional<int> plies_to_mate{};
    /// Without that: the plies to the next capture, pawn move or mate, or 0 if they are not known.
    int plies_to_progress = 0;
    /// The outcome if there were no fifty-move rule.
    ExactOutcome with_no_limit = outcome;

    /// The winner's moves, as in "a win in 14".
    std::optional<int> moves_to_mate() const {
        return plies_to_mate ? std::optional((*plies_to_mate + 1) / 2) : std::nullopt;
    }

    bool operator==(const ExactResult&) const = default;
};

}  // namespace ferz
