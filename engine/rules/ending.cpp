#include "rules/ending.hpp"

#include <array>

#include "rules/dead_position.hpp"

namespace ferz {

std::optional<Ending> ending_on_board(const Position& position, KeyHistory earlier) {
    // By Status. Where that sees nothing, only locked pawns can end the game.
    static constexpr std::array endings{Ending{EndReason::Checkmate},
                                        Ending{EndReason::Stalemate},
                                        Ending{EndReason::InsufficientMaterial},
                                        Ending{EndReason::SeventyFiveMoves},
                                        Ending{EndReason::FivefoldRepetition},
                                        Ending{EndReason::LockedPosition}};
    const Status status = status_of(position, earlier);
    if (status == Status::Ongoing && !is_locked_position(position)) {
        return std::nullopt;
    }
    Ending ending = endings.at(static_cast<std::size_t>(status));
    if (status == Status::Checkmate) {
        ending.winner = ~position.side_to_move();
    }
    return ending;
}

Ending ending_by_flag_fall(const Position& position, Color flagged) {
    if (can_still_mate(position, ~flagged)) {
        return {EndReason::FlagFall, ~flagged};
    }
    return {EndReason::FlagFall};
}

Ending ending_by_resignation(const Position& position, Color resigning) {
    return {EndReason::Resignation, ending_by_flag_fall(position, resigning).winner};
}

}  // namespace ferz
