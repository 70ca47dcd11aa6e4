#include "play/computer_seat.hpp"

#include "opponent/manners.hpp"

namespace ferz {
namespace {

OpponentRequest request_for(const LiveGame& game, Instant now, const ComputerSeat::Manner& manner) {
    const Color side = game.position().side_to_move();
    const Player& computer = game.record().players[side];
    OpponentRequest request{
        .game = GameSoFar(game.tree(), game.tip()),
        .rating = computer.rating,
        .seed = game.record().seed,
        .engine = manner.engine,
        .character = computer.character,
        .pace = manner.pace.value_or(
            default_pace(computer.time ? std::optional(computer.time->base) : std::nullopt))};
    if (computer.seat == Seat::Guest) {
        request.guest = manner.guest;
    }
    if (computer.time) {
        request.clock = SearchClock{game.clock().time_left(side, now), computer.time->increment};
        request.starting_time = computer.time->base;
        request.player_time = game.clock().time_left(~side, now);
    }
    return request;
}

std::vector<Command> commands_for(const OpponentReply& reply, Color side) {
    const command::ComputerMove move{reply.move};
    switch (reply.intent) {
        case OpponentIntent::PlayAndOfferDraw:
            return {command::OfferDraw{side}, move};
        case OpponentIntent::ClaimDraw:
            return {command::ClaimDraw{}, move};
        case OpponentIntent::Resign:
            return {command::Resign{side}};
        case OpponentIntent::Play:
            break;
    }
    return {move};
}

}  // namespace

std::vector<Command> ComputerSeat::attend(const LiveGame& game, Instant now, const Manner& manner) {
    const std::optional<Color> side = game.record().computer_side();
    if (side && game.offer() && game.offer()->by != *side && !game.awaits_claim()) {
        const int rating = game.record().players[*side].rating;
        return {command::Answer{accepts_draw(GameSoFar(game.tree(), game.tip()), *side, rating)}};
    }
    if (!game.is_computers_turn() || game.is_paused() || game.awaits_claim() || manner.held) {
        leave();
    } else if (asked_turn_ != game.turn_id()) {
        asked_turn_ = game.turn_id();
        worker_.start(request_for(game, now, manner));
    } else if (const auto reply = worker_.poll()) {
        asked_turn_.reset();
        if (reply->failure) {
            failure_ = reply->failure;
            return {command::Pause{}};
        }
        return commands_for(*reply, game.position().side_to_move());
    }
    return {};
}

void ComputerSeat::leave() {
    if (asked_turn_) {
        worker_.cancel();
        asked_turn_.reset();
    }
}

}  // namespace ferz
