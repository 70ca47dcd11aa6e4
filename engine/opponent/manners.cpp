#include "opponent/manners.hpp"

#include <algorithm>
#include <cmath>

#include "opponent/calculation.hpp"
#include "opponent/dice.hpp"
#include "opponent/survey.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using namespace std::chrono_literals;

constexpr Score level_margin = 40;
constexpr Score clearly_worse = -150;
constexpr Score hopeless = -800;
constexpr int earliest_agreed_draw = 30;  // A move number.

bool is_ending(const Position& position) {
    return count(position.occupied() & ~position.pieces(Pawn)) <= 6;
}

/// What the side to move has lost in this game: odds that it gave are no reason to resign.
int material_lost(const GameSoFar& game) {
    const Position& position = game.position();
    const int sign = game.start().side_to_move() == position.side_to_move() ? 1 : -1;
    const int lead_at_start = std::min(sign * movers_lead(game.start()), 0);
    return lead_at_start - std::max(movers_lead(position), settled_material_lead(position));
}

/// Some people resign and some play on; the seed settles which for a whole game.
bool resigns(const OpponentRequest& request, const MoveChoice& choice) {
    constexpr int least_deficit = 500;
    constexpr int first_move_to_resign = 15;
    constexpr double share_who_resign = 0.75;
    const Position& position = request.game.position();
    const bool player_may_lose_on_time = request.player_time && *request.player_time < 30s;
    const bool mate_is_on_the_board = choice.best_score <= mated_in(4);  // Let it be played.
    return request.rating >= lowest_resigning_rating && choice.best_score <= hopeless &&
           position.fullmove_number() >= first_move_to_resign && !player_may_lose_on_time &&
           !mate_is_on_the_board && material_lost(request.game) >= least_deficit &&
           Dice(request.seed).chance(share_who_resign);
}

/// Only at certain lengths of a spell with no capture or pawn move, so that it does not nag.
bool offers_draw(const Position& position, const MoveChoice& choice) {
    const int quiet_moves = position.halfmove_clock() / 2;
    return (quiet_moves == 10 || quiet_moves == 30) &&
           std::abs(choice.best_score) <= level_margin &&
           position.fullmove_number() >= earliest_agreed_draw;
}

}  // namespace

bool accepts_draw(const GameSoFar& game, Color side, int rating) {
    const Position& position = game.position();
    if (!has_mating_material(position, side)) {
        return true;
    }
    const MoveList moves = legal_moves(position);
    if (moves.empty()) {
        return false;
    }
    const Exertion effort{.depth = 2 + clamp_rating(rating) / 400, .nodes = 10'000};
    const Score for_mover = Calculation().weigh(game, moves, 1, effort).moves.front().score;
    const Score score = position.side_to_move() == side ? for_mover : -for_mover;
    const bool played_out =
        position.fullmove_number() >= earliest_agreed_draw || is_ending(position);
    return score <= (played_out ? level_margin : clearly_worse);
}

OpponentIntent intent_for(const OpponentRequest& request, const MoveChoice& choice) {
    const Position& position = request.game.position();
    if (choice.best_score <= level_margin && claims_in(position, request.game.earlier()).any()) {
        return OpponentIntent::ClaimDraw;
    }
    if (resigns(request, choice)) {
        return OpponentIntent::Resign;
    }
    return offers_draw(position, choice) ? OpponentIntent::PlayAndOfferDraw : OpponentIntent::Play;
}

}  // namespace ferz
