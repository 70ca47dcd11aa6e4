#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "external/uci_engine.hpp"
#include "opponent/human_player.hpp"
#include "opponent/request.hpp"
#include "search/searcher.hpp"

namespace ferz {

/// The engine `settings.guest`, set up to play and not yet started; null if there is none.
std::shared_ptr<GuestEngine> guest_opponent(Executor& executor, const EngineSettings& settings);

/// The computer player, at any level. One thread at a time may call it.
class Opponent {
public:
    /// With no executor it searches on one thread, whatever the settings say.
    explicit Opponent(Executor* executor = nullptr) : executor_(executor) {}

    /// Blocks while it thinks, but leaves the pause to the caller. If stopped, it still answers
    /// with a legal move, though a guest engine fails.
    OpponentReply reply(const OpponentRequest& request, const std::stop_token& stop = {});

private:
    EngineResult<MoveChoice> choose(const OpponentRequest& request, const std::stop_token& stop);
    MoveChoice play_as_a_person(const OpponentRequest& request, const std::stop_token& stop);
    MoveChoice search_at_full_strength(const OpponentRequest& request, const std::stop_token& stop);
    void prepare_engine(const EngineSettings& settings);

    Executor* executor_;
    // Each is made when first needed: most players use only one.
    std::optional<HumanPlayer> human_;
    std::optional<Searcher> engine_;
    EngineSettings engine_settings_;
};

}  // namespace ferz
