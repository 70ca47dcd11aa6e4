#include "opponent/shortlist.hpp"

#include <algorithm>

#include "opponent/tactics.hpp"

namespace ferz {
namespace {

/// Few where one move is plain, and many in a quiet position.
std::size_t shortlist_length(const std::vector<Idea>& ideas) {
    constexpr std::size_t fewest = 3;
    constexpr std::size_t most = 10;
    constexpr double least_chance = 0.025;
    const auto likely = static_cast<std::size_t>(
        std::ranges::count_if(ideas, [](const Idea& idea) { return idea.chance >= least_chance; }));
    return std::min(std::clamp(likely, fewest, most), ideas.size());
}

}  // namespace

int chance_step(double chance) {
    constexpr std::array bounds{0.0, 0.003, 0.01, 0.025, 0.05, 0.1, 0.2, 0.4, 0.7};
    return static_cast<int>(
        std::ranges::count_if(bounds, [chance](double bound) { return bound < chance; }));
}

int FrameOfMind::force_of(Move move) const {
    return int{board().is_capture(move)} + 2 * int{checks_directly(board(), move)};
}

Shortlist::Shortlist(const FrameOfMind& mind) : moves(shortlist_length(mind.glance.ideas())) {
    constexpr std::size_t usual_length = 128;
    const auto start_with = [](std::vector<FeatureId>& features, FeatureSpan known) {
        features.reserve(usual_length);
        features.assign(known.begin(), known.end());
    };
    start_with(position, mind.glance.position_features());
    for (std::size_t rank = 0; rank < moves.size(); ++rank) {
        start_with(moves[rank], mind.glance.features_of_idea(rank));
    }
    const int speed = static_cast<int>(mind.speed);
    for (int step = mind.speed == Speed::Unknown ? speed : 0; step <= speed; ++step) {
        position.push_back(position_feature::speed_reached(step));
    }
    describe_memories(mind, *this);
    describe_surroundings(mind, *this);
    describe_foresight(mind, *this);
}

}  // namespace ferz
