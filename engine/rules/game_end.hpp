#pragma once

#include <optional>

#include "rules/outcome.hpp"

namespace ferz {

enum class EndReason : std::uint8_t {
    Checkmate,
    /// This and the next are a draw where the other side could not have mated.
    Resignation,
    FlagFall,
    Stalemate,
    InsufficientMaterial,
    LockedPosition,
    SeventyFiveMoves,
    FivefoldRepetition,
    FiftyMoves,
    ThreefoldRepetition,
    Agreement,
    /// A result from a file that does not say how it came about.
    Unstated,
};

struct GameEnd {
    EndReason reason;
    /// Nobody in a draw.
    std::optional<Color> winner = std::nullopt;

    bool operator==(const GameEnd&) const = default;
};

/// The end that the board brings about by itself, with no claim.
std::optional<GameEnd> game_end_on_board(const Position& position, KeyHistory earlier = {});

GameEnd game_end_by_flag_fall(const Position& position, Color flagged);
GameEnd game_end_by_resignation(const Position& position, Color resigning);

}  // namespace ferz
