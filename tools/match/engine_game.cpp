#include "match/engine_game.hpp"

#include <fmt/core.h>

#include "rules/outcome.hpp"
#include "text/engine_text.hpp"

namespace ferz {
namespace {

using namespace std::chrono;

class Adjudicator {
public:
    /// White's half points, once the scores have agreed for long enough.
    std::optional<int> judge(const Position& position, std::optional<Score> score) {
        const Score for_white = score.value_or(0) * (position.side_to_move() == White ? 1 : -1);
        winning_[White] = for_white >= winning_score ? winning_[White] + 1 : 0;
        winning_[Black] = for_white <= -winning_score ? winning_[Black] + 1 : 0;
        level_ = score && std::abs(*score) <= level_score ? level_ + 1 : 0;
        if (std::max(winning_[White], winning_[Black]) >= plies_to_win) {
            return winning_[White] > 0 ? 2 : 0;
        }
        return level_ >= plies_to_draw && position.fullmove_number() >= earliest_draw
                   ? std::optional(1)
                   : std::nullopt;
    }

private:
    static constexpr Score winning_score = 600;
    static constexpr int plies_to_win = 6;
    static constexpr Score level_score = 10;
    static constexpr int plies_to_draw = 16;
    static constexpr int earliest_draw = 40;

    std::array<int, 2> winning_{};
    int level_ = 0;
};

std::string go_limits(const GameConditions& conditions, const std::array<nanoseconds, 2>& clocks) {
    if (conditions.nodes != 0) {
        return fmt::format("nodes {}", conditions.nodes);
    }
    return fmt::format("wtime {0} btime {1} winc {2} binc {2}",
                       floor<milliseconds>(clocks[White]).count(),
                       floor<milliseconds>(clocks[Black]).count(), conditions.increment.count());
}

EngineGame forfeit(GameTree tree, Color offender, std::string why) {
    return {std::move(tree), 2 * offender, std::move(why), offender};
}

}  // namespace

EngineGame play_engine_game(const std::array<UciEngine*, 2>& engines, const Position& start,
                            const GameConditions& conditions) {
    GameTree tree(start);
    for (const Color color : colors) {
        if (const auto ready = engines[color]->start_new_game(); !ready) {
            return forfeit(tree, color, describe(ready.error(), Language()));
        }
    }
    const bool timed = conditions.nodes == 0;
    std::array<nanoseconds, 2> clocks{conditions.base, conditions.base};
    Adjudicator adjudicator;
    std::vector<Move> moves;
    for (NodeId node = GameTree::root;;) {
        const Position position = tree.position(node);
        const Color us = position.side_to_move();
        const std::vector<Key> earlier = tree.keys_before(node);
        if (status_of(position, earlier) != Status::Ongoing || claims_in(position, earlier).any()) {
            return {tree, is_checkmate(position) ? 2 * us : 1, "normal"};
        }
        const auto asked = steady_clock::now();
        const auto answer = engines[us]->think({start, moves, go_limits(conditions, clocks),
                                                timed ? clocks[us] + seconds(1) : minutes(10)});
        clocks[us] -= steady_clock::now() - asked;
        if (!answer) {
            return forfeit(tree, us, describe(answer.error(), Language()));
        }
        if (timed && clocks[us] < nanoseconds(0)) {
            return forfeit(tree, us, "time forfeit");
        }
        clocks[us] += conditions.increment;
        node = tree.add(node, moves.emplace_back(answer->move));
        tree.annotation(node).clock =
            timed ? std::optional(floor<milliseconds>(clocks[us])) : std::nullopt;
        if (const auto result = adjudicator.judge(position, answer->score);
            result && conditions.adjudicate) {
            return {tree, *result, "adjudication"};
        }
    }
}

}  // namespace ferz
