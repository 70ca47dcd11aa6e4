#include "opponent/circumstances.hpp"

#include <algorithm>
#include <chrono>

#include "opponent/ending_lore.hpp"
#include "opponent/survey.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

constexpr int winning_lead = 400;

/// For how many of its turns the mover has had a win that needs only finishing.
int turns_far_ahead(const GameSoFar& game) {
    constexpr int crushing_lead = 1200;
    constexpr int token_defence = 600;
    int lead = movers_lead(game.position());
    int defenders = officers_worth(game.position(), ~game.position().side_to_move());
    const auto gained_by = [](const PastMove& past) {
        const bool promotes = past.move.kind() == MoveKind::Promotion;
        return exchange_values[past.captured] +
               (promotes ? exchange_values[past.move.promotion()] - exchange_values[Pawn] : 0);
    };
    std::size_t turns = 0;
    while ((lead >= crushing_lead || (lead >= winning_lead && defenders <= token_defence)) &&
           2 * turns < game.earlier().size()) {
        const PastMove own = game.plies_ago(2 * ++turns);
        lead += gained_by(game.plies_ago(2 * turns - 1)) - gained_by(own);
        defenders += own.captured == Pawn ? 0 : exchange_values[own.captured];
    }
    return static_cast<int>(turns);
}

/// A player who is well ahead and has not mated works the win out, the sooner the stronger.
/// Intuition alone would drift, and promote one pawn after another.
Style with_resolve(Style style, const OpponentRequest& request) {
    constexpr int turns_of_grace = 8;
    const Position& position = request.game.position();
    if (movers_lead(position) < winning_lead) {
        return style;
    }
    const int turns_lost = std::max(turns_far_ahead(request.game) - turns_of_grace, 0) +
                           std::max(position.halfmove_clock() / 2 - 2, 0);
    const double urgency = std::min((0.25 + request.rating / 2000.0) * turns_lost / 5, 5.0);
    style.blindness /= 1 + urgency * urgency;
    style.depth += urgency;
    style.nodes += 5'000 * urgency;
    style.care += urgency * urgency / 2;
    style.resolve += 2 * urgency;
    return style;
}

/// Tournament players have studied the endings of few men. Calculation stands in for the book.
Style with_technique(Style style, const OpponentRequest& request) {
    constexpr int most_men = 6;
    constexpr double first_lessons = 1500;
    constexpr double all_learned = 1800;
    const Position& position = request.game.position();
    if (count(position.occupied()) > most_men) {
        return style;
    }
    const double learned =
        std::clamp((request.rating - first_lessons) / (all_learned - first_lessons), 0.0, 1.0);
    const double share = learned * learned;
    style.depth += 16 * share;
    style.nodes = std::max(style.nodes, 150'000 * share);
    style.care += 2 * share;
    style.resolve += (8 + position.halfmove_clock()) * share;
    return style;
}

Style with_haste(Style style, const SearchClock& clock) {
    constexpr double seconds_of_calm = 60;
    constexpr int moves_in_view = 10;
    const std::chrono::duration<double> in_hand = clock.remaining + moves_in_view * clock.increment;
    const double haste = std::max(1 - in_hand.count() / seconds_of_calm, 0.0);
    style.blindness += 0.04 * haste * haste;
    style.habit *= 1 - 0.15 * haste;
    style.depth = std::max(style.depth * (1 - 0.6 * haste), 1.0);
    style.care *= 1 - 0.8 * haste;
    return style;
}

}  // namespace

Speed speed_in(const OpponentRequest& request) {
    const std::optional<SearchClock>& clock = request.clock;
    return clock ? speed_of(request.starting_time.value_or(clock->remaining), clock->increment)
                 : Speed::Classical;
}

Style in_the_circumstances(Style style, const OpponentRequest& request) {
    style = with_technique(with_resolve(style, request), request);
    return request.clock ? with_haste(style, *request.clock) : style;
}

}  // namespace ferz
