#include "board/scene.hpp"

#include <algorithm>

namespace ferz {
namespace {

constexpr std::array<int, 6> pawns_worth{1, 3, 3, 5, 9, 0};

int material_of(const Position& position, Color side) {
    int total = 0;
    for (const PieceType type : piece_types) {
        total += pawns_worth[type] * count(position.pieces(side, type));
    }
    return total;
}

Handling handling_of(const LiveGame& game) {
    if (game.mode() == GameMode::Analysis) {
        return Handling::Move;
    }
    if (!game.is_on() || game.cursor() != game.tip()) {
        return Handling::Locked;
    }
    return game.is_computers_turn() ? Handling::Premove : Handling::Move;
}

}  // namespace

BoardScene scene_of(const Position& position, Handling handling, Color bottom, Move last_move) {
    return {.pieces = position.placement(),
            .position = position,
            .handling = handling,
            .bottom = bottom,
            .last_move = last_move};
}

BoardScene scene_of(const LiveGame& game, Instant now) {
    const GameTree& tree = game.tree();
    const Position& position = game.shown_position();
    BoardScene scene =
        scene_of(position, handling_of(game), game.record().bottom, tree.move(game.cursor()));
    scene.premove = game.premove();
    // A game in play shows its clocks as they are now; any other, as they were at this move.
    const bool live_clocks = game.is_on() || game.cursor() == game.tip();
    for (const Color side : colors) {
        Nameplate& plate = scene.plates[side];
        plate.lead = std::max(0, material_of(position, side) - material_of(position, ~side));
        plate.to_move = game.is_on()
                            ? game.position().side_to_move() == side
                            : game.mode() == GameMode::Analysis && position.side_to_move() == side;
        if (const auto& control = game.record().players[side].time) {
            plate.clock = live_clocks ? game.clock().time_left(side, now) : control->base;
            plate.clock_runs = game.clock().running() == side;
            plate.delay = plate.clock_runs ? game.clock().delay_left(now) : Millis{0};
            plate.clock_is_low = live_clocks && game.is_low_on_time(side, now);
        }
    }
    for (const NodeId node : tree.path_to(game.cursor())) {
        const Position& before = tree.position(tree.parent(node));
        Nameplate& plate = scene.plates[before.side_to_move()];
        if (before.is_capture(tree.move(node))) {
            plate.captured.push_back(before.captured_by(tree.move(node)));
        }
        if (tree.annotation(node).clock && !(live_clocks && game.record().is_timed())) {
            plate.clock = tree.annotation(node).clock;
        }
    }
    for (Nameplate& plate : scene.plates) {
        std::sort(plate.captured.begin(), plate.captured.end());
    }
    return scene;
}

std::vector<Mark> marks_for(const Refusal& refusal) {
    if (refusal.reason == RefusalReason::NoPieceThere ||
        refusal.reason == RefusalReason::NotYourPiece) {
        return {square_mark(Mark::Shape::Circle, refusal.attempt.from, MarkColor::Red)};
    }
    std::vector<Mark> marks;
    if (refusal.culprit != NoSquare) {
        marks.push_back(square_mark(Mark::Shape::Circle, refusal.culprit, MarkColor::Red));
    }
    if (refusal.culprit != NoSquare && refusal.attacked != NoSquare) {
        marks.push_back(arrow_mark(refusal.culprit, refusal.attacked, MarkColor::Red));
    } else if (refusal.attempt.to != NoSquare && refusal.attempt.to != refusal.culprit) {
        marks.push_back(square_mark(Mark::Shape::Cross, refusal.attempt.to, MarkColor::Red));
    }
    return marks;
}

}  // namespace ferz
