#include "small_games/move_hunt.hpp"

#include <algorithm>

#include "analysis/board_facts.hpp"
#include "rules/move_generation.hpp"
#include "text/refusal_text.hpp"

namespace ferz {
namespace {

bool would_win_next(const Position& position, Move move) {
    const std::optional<Position> again = after_pass(position.after(move));
    return again && (best_grab(*again).gain > 0 || mating_move(*again));
}

}  // namespace

bool is_quarry(const Position& position, Move move, Quarry quarry) {
    const bool checks = position.after(move).in_check();
    const bool captures = position.is_capture(move);
    if (quarry == Quarry::Checks || quarry == Quarry::Captures) {
        return quarry == Quarry::Checks ? checks : captures;
    }
    if (checks || captures) {
        return quarry == Quarry::All;
    }
    return would_win_next(position, move) && material_dropped(position, move) <= 0;
}

MoveHunt::MoveHunt(const Position& position, Quarry quarry) : position_(position), quarry_(quarry) {
    for (const Move move : legal_moves(position)) {
        if (is_quarry(position, move, quarry)) {
            left_.push_back(move);
        }
    }
}

BoardScene MoveHunt::scene() const {
    BoardScene scene = scene_of(position_, left_.empty() ? Handling::Locked : Handling::Move,
                                position_.side_to_move());
    for (const Move move : found_) {
        scene.marks.push_back(move_arrow(move, MarkColor::Green));
    }
    return scene;
}

std::string MoveHunt::standing(const Language& language) const {
    return left_.empty()
               ? language.tr("You have found them all!")
               : language.format("Found: {} of {}", found_.size(), found_.size() + left_.size());
}

const char* MoveHunt::third_star_rule(const Language& language) const {
    return language.tr("The third star is for a round with no wrong move.");
}

std::optional<int> MoveHunt::stars() const {
    return left_.empty() ? std::optional(std::max(1, most_stars - (misses_ + 1) / 2))
                         : std::nullopt;
}

Bout::Tried MoveHunt::play(MoveAttempt attempt, const Language& language) {
    const auto move = try_move(position_, attempt);
    if (!move) {
        return tl::unexpected(refusal_text(language, position_, move.error()));
    }
    if (std::ranges::count(found_, *move) > 0) {
        return tl::unexpected<std::string>(language.tr("You have found that one already."));
    }
    if (std::erase(left_, *move) == 0) {
        ++misses_;
        return tl::unexpected(miss_text(language, *move));
    }
    found_.push_back(*move);
    return {};
}

Bout::Thought MoveHunt::thought() const {
    return [move = left_.front()](const std::stop_token& /*stop*/) { return move; };
}

std::string MoveHunt::miss_text(const Language& language, Move move) const {
    if (quarry_ == Quarry::Checks) {
        return language.tr("That move does not attack the king.");
    }
    if (quarry_ == Quarry::Captures) {
        return language.tr("That move takes nothing.");
    }
    if (is_quarry(position_, move, Quarry::All)) {
        return language.tr("Checks and captures do not count in this round.");
    }
    return would_win_next(position_, move)
               ? language.tr("That move attacks, but Black would win something of yours first.")
               : language.tr("That move does not get ready to win anything.");
}

}  // namespace ferz
