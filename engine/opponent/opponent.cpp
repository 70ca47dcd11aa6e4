#include "opponent/opponent.hpp"

#include <algorithm>

#include "opponent/manners.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// With no increment, what each move loses outside the search is never made up. The reserve pays
/// for that through the longest endings.
OpponentRequest with_time_in_reserve(OpponentRequest request) {
    constexpr std::chrono::milliseconds reserve{2000};
    if (request.clock && request.clock->increment.count() == 0) {
        request.clock->remaining = std::max(request.clock->remaining - reserve, {});
    }
    return request;
}

}  // namespace

OpponentReply Opponent::reply(const OpponentRequest& request, const std::stop_token& stop) {
    const OpponentRequest thrifty = with_time_in_reserve(request);
    const MoveChoice choice = request.rating >= full_strength_rating
                                  ? search_at_full_strength(thrifty, stop)
                                  : play_as_a_person(thrifty, stop);
    if (!choice.move) {
        return {};
    }
    return {.move = choice.move,
            .intent = intent_for(request, choice),
            .score = choice.score,
            .depth = choice.depth,
            .nodes = choice.nodes,
            .pause = request.pauses ? human_pause(request, choice) : std::chrono::milliseconds{0}};
}

MoveChoice Opponent::play_as_a_person(const OpponentRequest& request, const std::stop_token& stop) {
    if (!human_) {
        human_.emplace();
    }
    return human_->choose(request, style_for(request.rating), stop);
}

MoveChoice Opponent::search_at_full_strength(const OpponentRequest& request,
                                             const std::stop_token& stop) {
    const EngineSettings& settings = request.engine;
    prepare_engine(settings);
    SearchLimits limits;
    if (settings.depth > 0) {
        limits.depth = std::min(limits.depth, settings.depth);
    }
    if (count_legal_moves(request.game.position()) == 1) {
        constexpr int depth_for_a_score = 6;
        limits.depth = std::min(limits.depth, depth_for_a_score);
    }
    limits.move_time =
        std::min(settings.thinking_time, request.move_time.value_or(settings.thinking_time));
    limits.clock = request.clock;
    const SearchResult result =
        engine_->search(request.game.position(), request.game.earlier(), limits, stop);
    const Score score = result.lines.empty() ? 0 : result.lines.front().score;
    return {.move = result.best_move(),
            .score = score,
            .best_score = score,
            .depth = result.depth,
            .nodes = result.nodes};
}

// Where the machine refuses a size, half is tried: a game must go on.
void Opponent::prepare_engine(const EngineSettings& settings) {
    const bool is_new = !engine_;
    if (is_new) {
        engine_.emplace(1);
    }
    if (is_new || settings.hash_megabytes != engine_settings_.hash_megabytes) {
        int megabytes = settings.hash_megabytes;
        while (megabytes > 0 && !engine_->set_hash_size(static_cast<std::size_t>(megabytes))) {
            megabytes /= 2;
        }
    }
    if (is_new || settings.threads != engine_settings_.threads) {
        int threads = settings.threads;
        while (threads > 0 && !engine_->set_threads(threads)) {
            threads /= 2;
        }
    }
    engine_settings_ = settings;
}

}  // namespace ferz
