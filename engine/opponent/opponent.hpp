#pragma once

#include <optional>
#include <stop_token>

#include "opponent/human_player.hpp"
#include "opponent/request.hpp"

namespace ferz {

/// The computer player, at any level. One thread at a time may call it.
class Opponent {
public:
    /// Blocks while it thinks, but leaves the pause to the caller. If stopped, it still answers
    /// with a legal move.
    OpponentReply reply(const OpponentRequest& request, const std::stop_token& stop = {});

private:
    MoveChoice play_as_a_person(const OpponentRequest& request, const std::stop_token& stop);
    MoveChoice search_at_full_strength(const OpponentRequest& request, const std::stop_token& stop);
    void prepare_engine(const EngineSettings& settings);

    // Each is made when first needed: most players never use both.
    std::optional<HumanPlayer> human_;
    std::optional<Searcher> engine_;
    EngineSettings engine_settings_;
};

}  // namespace ferz
