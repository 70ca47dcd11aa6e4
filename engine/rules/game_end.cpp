#include "rules/game_end.hpp"

#include <array>

#include "rules/dead_position.hpp"

namespace ferz {

std::optional<GameEnd> game_end_on_board(const Position& position, KeyHistory earlier) {
    // By Status. Where that sees nothing, only locked pawns can end the game.
    static constexpr std::array endings{GameEnd{EndReason::Checkmate},
                                        GameEnd{EndReason::Stalemate},
                                        GameEnd{EndReason::InsufficientMaterial},
                                        GameEnd{EndReason::SeventyFiveMoves},
                                        GameEnd{EndReason::FivefoldRepetition},
                                        GameEnd{EndReason::LockedPosition}};
    const Status status = status_of(position, earlier);
    if (status == Status::Ongoing && !is_locked_position(position)) {
        return std::nullopt;
    }
    GameEnd game_end = endings.at(static_cast<std::size_t>(status));
    if (status == Status::Checkmate) {
        game_end.winner = ~position.side_to_move();
    }
    return game_end;
}

GameEnd game_end_by_flag_fall(const Position& position, Color flagged) {
    if (can_still_mate(position, ~flagged)) {
        return {EndReason::FlagFall, ~flagged};
    }
    return {EndReason::FlagFall};
}

GameEnd game_end_by_resignation(const Position& position, Color resigning) {
    return {EndReason::Resignation, game_end_by_flag_fall(position, resigning).winner};
}

}  // namespace ferz
