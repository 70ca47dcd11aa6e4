#include "likeness.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <random>

#include "eval/lichess_curve.hpp"
#include "game_speed.hpp"
#include "opponent/opponent.hpp"
#include "opponent/survey.hpp"
#include "opponent/tactics.hpp"
#include "rules/move_generation.hpp"
#include "search/searcher.hpp"

namespace ferz {
namespace {

/// A ratio of sums, with each game as one independent draw.
class RatioByGame {
public:
    void add(const HumanGame& game, int top, int bottom) {
        if (sums_.empty() || sums_.back().game != &game) {
            sums_.push_back({&game});
        }
        sums_.back().top += top;
        sums_.back().bottom += bottom;
        top_ += top;
        bottom_ += bottom;
    }

    double value() const { return top_ / bottom_; }

    double error() const {
        double squares = 0;
        for (const Sums& sums : sums_) {
            squares += std::pow(sums.top - value() * sums.bottom, 2);
        }
        return std::sqrt(squares) / bottom_;
    }

private:
    struct Sums {
        const HumanGame* game;
        int top = 0;
        int bottom = 0;
    };

    std::vector<Sums> sums_;
    double top_ = 0;
    double bottom_ = 0;
};

using TurnVisitor = std::function<void(const HumanGame&, OpponentRequest&, Move played)>;

/// Takes whole games, in a fixed random order, and returns the number of positions visited.
int visit_turns(const std::vector<HumanGame>& games, int rating, int positions,
                const std::function<bool(const HumanGame&)>& is_wanted, const TurnVisitor& visit) {
    constexpr int band = 100;
    std::vector<const HumanGame*> chosen;
    for (const HumanGame& game : games) {
        if (game.split == Split::Test && is_wanted(game)) {
            chosen.push_back(&game);
        }
    }
    std::ranges::shuffle(chosen, std::mt19937_64(1));
    int visited = 0;
    for (std::size_t index = 0; index < chosen.size() && visited < positions; ++index) {
        const HumanGame& game = *chosen[index];
        OpponentRequest request{.rating = rating, .seed = index, .pace = Pace::AtOnce};
        if (const std::optional<RatedTimeControl>& time = game.time_control) {
            request.clock = {std::chrono::seconds(time->base),
                             std::chrono::seconds(time->increment)};
        }
        for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
            if (ply >= opening_plies && std::abs(game.ratings[ply % 2] - rating) <= band) {
                visit(game, request, game.moves[ply]);
                ++visited;
            }
            request.game.play(game.moves[ply]);
        }
    }
    return visited;
}

/// Finds the moves that lose two pawns' worth or more to captures, or to one check or sacrifice
/// and then captures, where another move would not. The engine must agree that it is a blunder.
class ShortBlunderFinder {
public:
    bool is_one(const GameSoFar& game, Move move) {
        constexpr int least_loss = 200;
        constexpr double points_of_a_blunder = 15;
        const Position& position = game.position();
        const int kept = material_kept(position, move);
        const auto keeps_more = [&](Move other) {
            return material_kept(position, other) >= kept + least_loss;
        };
        return kept <= movers_lead(position) - least_loss &&
               std::ranges::any_of(legal_moves(position), keeps_more) &&
               chances_with(game, {}) - chances_with(game, {move}) >= points_of_a_blunder;
    }

private:
    static int material_kept(const Position& position, Move move) {
        const Position after = position.after(move);
        return -settled_material_lead(after) - tactics_after(after).loses;
    }

    double chances_with(const GameSoFar& game, std::vector<Move> only_moves) {
        searcher_.clear();
        const SearchLimits limits{.depth = 7, .only_moves = std::move(only_moves)};
        return lichess_curve(
            searcher_.search(game.position(), game.earlier(), limits, {}).lines.front().score);
    }

    Searcher searcher_{1};
};

struct SpeedGroup {
    const char* name;
    Speed fastest;
    Speed slowest;
};

void print_short_blunders_in(const SpeedGroup& group, const std::vector<HumanGame>& games,
                             int rating, int positions) {
    Opponent opponent;
    ShortBlunderFinder blunders;
    RatioByGame people;
    RatioByGame multiple;
    const auto is_wanted = [&](const HumanGame& game) {
        return group.fastest <= speed_of(game) && speed_of(game) <= group.slowest;
    };
    const auto visit = [&](const HumanGame& game, OpponentRequest& request, Move played) {
        if (group.fastest == Speed::Classical) {
            request.clock.reset();
        }
        const Move ours = opponent.reply(request).move;
        const bool by_person = blunders.is_one(request.game, played);
        people.add(game, by_person, 1);
        multiple.add(game, ours == played ? by_person : blunders.is_one(request.game, ours),
                     by_person);
    };
    const int visited = visit_turns(games, rating, positions, is_wanted, visit);
    if (visited > 0 && people.value() > 0) {
        fmt::print("{}, {}: in {} moves, people {:.2f}%, the opponent {:.2f}%, x{:.2f} ± {:.2f}\n",
                   rating, group.name, visited, 100 * people.value(),
                   100 * people.value() * multiple.value(), multiple.value(), multiple.error());
    }
}

}  // namespace

void print_foretelling(const std::vector<HumanGame>& games, int rating, int positions) {
    Opponent opponent;
    RatioByGame hits;
    const auto visit = [&](const HumanGame& game, OpponentRequest& request, Move played) {
        request.variety = false;
        hits.add(game, opponent.reply(request).move == played, 1);
    };
    const int visited = visit_turns(
        games, rating, positions, [](const HumanGame&) { return true; }, visit);
    if (visited > 0) {
        fmt::print("{}: {:.2f}% ± {:.2f} of {} positions\n", rating, 100 * hits.value(),
                   100 * hits.error(), visited);
    }
}

void print_short_blunders(const std::vector<HumanGame>& games, int rating, int positions) {
    for (const SpeedGroup& group : {SpeedGroup{"blitz", Speed::FastBlitz, Speed::Blitz},
                                    SpeedGroup{"rapid", Speed::Rapid, Speed::SlowRapid},
                                    SpeedGroup{"classical", Speed::Classical, Speed::Classical}}) {
        print_short_blunders_in(group, games, rating, positions);
    }
}

}  // namespace ferz
