#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "opponent/dice.hpp"
#include "opponent/manners.hpp"
#include "opponent/survey.hpp"
#include "opponent/thinking_time.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using namespace std::chrono_literals;

Seconds brisk_pause(const OpponentRequest& request, const MoveChoice& choice, Dice& dice) {
    constexpr int opening_moves = 6;
    constexpr Seconds reserve = 10s;
    const Position& position = request.game.position();
    const PastMove last = request.game.plies_ago(1);
    const bool recaptures = last.captured != NoPieceType && last.move.to() == choice.move.to();
    Seconds thought = 0.3s + 3.2s * choice.doubt * choice.doubt;
    if (recaptures || count_legal_moves(position) == 1) {
        thought = 0.1s;
    } else if (position.fullmove_number() <= opening_moves) {
        thought /= 3;
    }
    const Seconds pause = 350ms + thought * (0.6 + 0.8 * dice.fraction());
    if (!request.clock) {
        return pause;
    }
    const Seconds spare = std::max<Seconds>(request.clock->remaining - reserve, 0s);
    return std::min<Seconds>({pause, spare / 40 + request.clock->increment / 2, spare / 4});
}

/// A game with more time, or with no clock, goes at the pace of the slowest that it has studied.
TimeInHand time_in_hand(const OpponentRequest& request) {
    constexpr Seconds most_time = 10min;
    constexpr Seconds most_increment = 10s;
    if (!request.clock) {
        return {most_time / 2, 0s, most_time / 2};
    }
    const SearchClock& clock = *request.clock;
    return {std::clamp<Seconds>(clock.remaining, 0s, most_time),
            std::clamp<Seconds>(clock.increment, 0s, most_increment),
            std::clamp<Seconds>(request.player_time.value_or(clock.remaining), 0s, most_time)};
}

Seconds personal_pause(const OpponentRequest& request, Dice& dice) {
    constexpr Seconds quickest_hand = 0.25s;
    constexpr Seconds longest_thought = 45s;
    // From about half of the usual time up to nearly twice it, and the usual on average.
    const double mood = std::exp(0.65 * (dice.fraction() + dice.fraction() - 1) - 0.035);
    const Seconds pause =
        std::clamp(mood * usual_thinking_time(request.game, request.rating, time_in_hand(request)),
                   quickest_hand, longest_thought);
    if (!request.clock) {
        return pause;
    }
    constexpr Seconds reserve = 1s;
    return std::clamp<Seconds>((request.clock->remaining - reserve) / 4, 0s, pause);
}

/// Calculation and the pieces on the board agree on who wins, or there is a mate.
bool is_all_but_over(const Position& position, const MoveChoice& choice) {
    return is_mate(choice.best_score) ||
           (std::abs(choice.best_score) >= 900 && std::abs(movers_lead(position)) >= 500);
}

}  // namespace

std::chrono::milliseconds human_pause(const OpponentRequest& request, const MoveChoice& choice) {
    if (request.pace == Pace::AtOnce) {
        return 0ms;
    }
    const Position& position = request.game.position();
    Dice dice(request.seed, position.key());
    Seconds pause = request.pace == Pace::Brisk ? brisk_pause(request, choice, dice)
                                                : personal_pause(request, dice);
    if (is_all_but_over(position, choice)) {
        pause = std::min<Seconds>(pause, 1s + pause / 50);
    }
    return std::chrono::floor<std::chrono::milliseconds>(pause);
}

}  // namespace ferz
