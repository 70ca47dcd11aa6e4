#include "opponent/opponent.hpp"

#include <algorithm>

#include "external/guest_engine.hpp"
#include "opponent/ending_technique.hpp"
#include "opponent/favourites.hpp"
#include "opponent/manners.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// With no increment, what each move loses outside the search is never made up. The reserve pays
/// for that through the longest endings.
OpponentRequest with_time_in_reserve(OpponentRequest request) {
    constexpr std::chrono::milliseconds reserve{2000};
    if (request.clock && request.clock->increment.count() == 0) {
        request.starting_time = request.starting_time.value_or(request.clock->remaining);
        request.clock->remaining = std::max(request.clock->remaining - reserve, {});
    }
    return request;
}

OpponentRequest with_favourite_opening(OpponentRequest request) {
    if (request.character && request.only_moves.empty()) {
        if (const Move move = favourite_move(request)) {
            request.only_moves = {move};
        }
    }
    return request;
}

/// Engines disagree on how a clock and a time for the move combine, so they are given the time.
std::chrono::milliseconds time_for_guest(const OpponentRequest& request) {
    constexpr int moves_to_provide_for = 30;
    std::chrono::milliseconds time = request.engine.thinking_time;
    if (const std::optional<SearchClock>& clock = request.clock) {
        time = std::min({time, clock->remaining / moves_to_provide_for + clock->increment / 2,
                         clock->remaining / 2});
    }
    return std::max(time, std::chrono::milliseconds{1});
}

EngineResult<MoveChoice> ask_guest(const OpponentRequest& request, const std::stop_token& stop) {
    const std::chrono::milliseconds time = time_for_guest(request);
    std::string limits = "movetime " + std::to_string(time.count());
    if (request.engine.depth > 0) {
        limits += " depth " + std::to_string(request.engine.depth);
    }
    return request.guest
        ->think({request.game.start(), request.game.moves(), limits, time + GuestEngine::grace},
                stop)
        .map([](const EngineAnswer& answer) {
            const Score score = answer.score.value_or(0);
            return MoveChoice{.move = answer.move, .score = score, .best_score = score};
        });
}

}  // namespace

std::shared_ptr<GuestEngine> guest_opponent(Executor& executor, const EngineSettings& settings) {
    if (settings.guest.empty()) {
        return nullptr;
    }
    return std::make_shared<GuestEngine>(
        executor, settings.guest,
        GuestEngine::Options{{"Threads", std::to_string(settings.threads)},
                             {"Hash", std::to_string(settings.hash_megabytes)}});
}

OpponentReply Opponent::reply(const OpponentRequest& request, const std::stop_token& stop) {
    const EngineResult<MoveChoice> chosen =
        choose(with_favourite_opening(with_time_in_reserve(request)), stop);
    if (!chosen) {
        return {.failure = chosen.error()};
    }
    const MoveChoice& choice = *chosen;
    if (!choice.move) {
        return {};
    }
    return {.move = choice.move,
            .intent = intent_for(request, choice),
            .score = choice.score,
            .depth = choice.depth,
            .nodes = choice.nodes,
            .pause = human_pause(request, choice)};
}

EngineResult<MoveChoice> Opponent::choose(const OpponentRequest& request,
                                          const std::stop_token& stop) {
    const bool at_full_strength = request.rating >= full_strength_rating;
    if (at_full_strength && request.guest) {
        return ask_guest(request, stop);
    }
    return at_full_strength ? search_at_full_strength(request, stop)
                            : play_as_a_person(request, stop);
}

MoveChoice Opponent::play_as_a_person(const OpponentRequest& request, const std::stop_token& stop) {
    if (!human_) {
        human_.emplace();
    }
    return human_->choose(with_ending_technique(request), style_for(request.rating), stop);
}

MoveChoice Opponent::search_at_full_strength(const OpponentRequest& request,
                                             const std::stop_token& stop) {
    const EngineSettings& settings = request.engine;
    prepare_engine(settings);
    SearchLimits limits;
    if (settings.depth > 0) {
        limits.depth = std::min(limits.depth, settings.depth);
    }
    if (count_legal_moves(request.game.position()) == 1 || request.only_moves.size() == 1) {
        constexpr int depth_for_a_score = 6;
        limits.depth = std::min(limits.depth, depth_for_a_score);
    }
    limits.move_time =
        std::min(settings.thinking_time, request.move_time.value_or(settings.thinking_time));
    limits.clock = request.clock;
    limits.only_moves = request.only_moves;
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
    if (executor_ != nullptr && (is_new || settings.threads != engine_settings_.threads)) {
        int threads = settings.threads;
        while (threads > 0 && !engine_->set_threads(threads, *executor_)) {
            threads /= 2;
        }
    }
    engine_settings_ = settings;
}

}  // namespace ferz
