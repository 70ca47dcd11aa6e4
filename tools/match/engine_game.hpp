#pragma once

#include "external/uci_engine.hpp"
#include "rules/game_tree.hpp"

namespace ferz {

struct GameConditions {
    std::chrono::milliseconds base{4000};
    std::chrono::milliseconds increment{40};
    /// If not 0, each move gets this many nodes and there is no clock.
    std::uint64_t nodes = 0;
    /// End a game early when both engines agree on its result.
    bool adjudicate = false;
};

struct EngineGame {
    GameTree tree;
    int white_half_points = 1;
    std::string termination;
    /// The side that lost on time, by an illegal move or by crashing.
    std::optional<Color> offender;
};

/// `engines` is by colour. Claimable draws are claimed.
EngineGame play_engine_game(const std::array<UciEngine*, 2>& engines, const Position& start,
                            const GameConditions& conditions);

}  // namespace ferz
