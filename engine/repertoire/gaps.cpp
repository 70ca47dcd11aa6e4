#include "repertoire/gaps.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "opponent/train_of_thought.hpp"

namespace ferz {
namespace {

constexpr double rarest_listed_gap = 1e-4;
constexpr double rarest_followed_line = 1e-5;
/// Lines can go round in a circle.
constexpr int most_followed_plies = 200;
/// A first move alone prepares nothing, so the replies to it are gaps even where the line ends.
constexpr int fewest_plies_of_a_line = 3;

/// The games that reach a position, told by the likeliest way there.
struct Traffic {
    GameSoFar game;
    double share = 0;
    double share_of_game = 0;
};

using TrafficByPosition = std::map<Key, Traffic>;

void send_on(TrafficByPosition& reached, const GameSoFar& game, Move move, double share) {
    Traffic& traffic = reached[game.position().after(move).key()];
    traffic.share += share;
    if (share > traffic.share_of_game) {
        traffic.share_of_game = share;
        traffic.game = game;
        traffic.game.play(move);
    }
}

}  // namespace

Coverage coverage_of(const Preparation& preparation, int rating, const std::stop_token& stop) {
    const Position start = preparation.start();
    const bool has_first_move =
        start.side_to_move() != preparation.side() || !preparation.moves_in(start.key()).empty();
    Coverage coverage{.covered = has_first_move ? 1.0 : 0.0};
    TrainOfThought people;
    TrafficByPosition unanswered;
    TrafficByPosition reached{{start.key(), {GameSoFar(start), 1}}};
    for (int ply = 0; ply < most_followed_plies && !stop.stop_requested(); ++ply) {
        for (const auto& [key, traffic] : std::exchange(reached, {})) {
            const Position& position = traffic.game.position();
            coverage.shares[key] += traffic.share;
            if (position.side_to_move() == preparation.side()) {
                const std::span<const PreparedMove> own = preparation.moves_in(key);
                for (const PreparedMove& prepared : own) {
                    send_on(reached, traffic.game, prepared.move,
                            traffic.share / static_cast<double>(own.size()));
                }
            } else if (traffic.share >= rarest_followed_line &&
                       (ply < fewest_plies_of_a_line || preparation.goes_on_from(key))) {
                for (const Idea& idea : people.ideas(traffic.game, rating)) {
                    const double share = traffic.share * idea.chance;
                    const bool has_answer =
                        !preparation.moves_in(position.after(idea.move).key()).empty();
                    coverage.covered -= has_answer ? 0 : share;
                    if (share >= rarest_followed_line) {
                        send_on(has_answer ? reached : unanswered, traffic.game, idea.move, share);
                    }
                }
            }
        }
    }
    coverage.covered = std::max(coverage.covered, 0.0);
    for (const auto& [key, traffic] : unanswered) {
        if (traffic.share >= rarest_listed_gap) {
            coverage.gaps.push_back(
                {{preparation.side(), start, traffic.game.moves()}, traffic.share});
        }
    }
    std::ranges::stable_sort(coverage.gaps, std::greater{}, &RepertoireGap::share);
    return coverage;
}

}  // namespace ferz
