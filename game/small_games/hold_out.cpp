#include "small_games/hold_out.hpp"

#include <algorithm>

#include "analysis/analyst.hpp"
#include "analysis/board_facts.hpp"
#include "opponent/opponent.hpp"
#include "rules/outcome.hpp"
#include "text/refusal_text.hpp"

namespace ferz {

BoardScene HoldOut::scene() const {
    return scene_of(game_.position(),
                    is_hosts_turn() || stars() ? Handling::Locked : Handling::Move, player(),
                    game_.plies_ago(1).move);
}

std::string HoldOut::standing(const Language& language) const {
    const std::optional<int> result = stars();
    if (!result) {
        return language.format("Your move {} of {}", moves_made() + 1, length);
    }
    if (is_checkmate(game_.position())) {
        return is_hosts_turn() ? language.tr("You have even given mate!")
                               : language.tr("Your king is mated.");
    }
    if (*result == 0) {
        return language.tr("You have fallen a piece behind.");
    }
    return *result == most_stars ? language.tr("You have held out, and lost nothing!")
                                 : language.tr("You have held out, though with a small loss.");
}

const char* HoldOut::third_star_rule(const Language& language) const {
    return language.tr("The third star is for not falling even a pawn behind.");
}

std::optional<int> HoldOut::stars() const {
    if (const Status status = status_of(game_.position()); status != Status::Ongoing) {
        return status == Status::Checkmate && !is_hosts_turn() ? 0 : most_stars;
    }
    if (is_hosts_turn()) {
        return std::nullopt;
    }
    const int left = std::clamp(most_stars - deficit(), 0, most_stars);
    // A check may only put off taking back.
    const bool has_fallen = left == 0 && !game_.position().in_check();
    return has_fallen || moves_made() >= length ? std::optional(left) : std::nullopt;
}

Bout::Tried HoldOut::play(MoveAttempt attempt, const Language& language) {
    const auto move = try_move(game_.position(), attempt);
    if (!move) {
        return tl::unexpected(refusal_text(language, game_.position(), move.error()));
    }
    game_.play(*move);
    return {};
}

Bout::Thought HoldOut::thought() const {
    if (is_hosts_turn()) {
        OpponentRequest request;
        request.game = game_;
        request.rating = rating_;
        request.seed = seed_;
        request.character = host_;
        return
            [request](const std::stop_token& stop) { return Opponent().reply(request, stop).move; };
    }
    return [position = game_.position()](const std::stop_token& stop) {
        Searcher searcher(analysis_hash_megabytes);
        const SearchLine line = Analyst(searcher, stop).glance({position});
        return line.moves.empty() ? Move{} : line.moves.front();
    };
}

int HoldOut::deficit() const {
    const Position& position = game_.position();
    return -(material_lead(position, player()) + best_grab(position).gain) / worth(Pawn);
}

}  // namespace ferz
