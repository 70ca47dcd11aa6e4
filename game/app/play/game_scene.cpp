#include "app/play/game_scene.hpp"

#include "notation/annotations.hpp"
#include "rules/move_generation.hpp"
#include "text/character_text.hpp"
#include "text/level_text.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

/// At mate and stalemate: a cross on every square that the king would like to step to.
void mark_failed_escapes(const Position& position, std::vector<Mark>& marks) {
    const Square king = position.king_square(position.side_to_move());
    for (const Square checker : Squares(position.checkers())) {
        marks.push_back(square_mark(Mark::Shape::Circle, checker, MarkColor::Red));
    }
    for (const Refusal& escape : failed_escapes(position)) {
        if (escape.attempt.from == king && position.piece_on(escape.attempt.to) == NoPiece) {
            marks.push_back(square_mark(Mark::Shape::Cross, escape.attempt.to, MarkColor::Red));
            marks.back().faint = true;
        }
    }
}

}  // namespace

std::string player_name(const Language& language, const GameRecord& game, Color side) {
    const Player& player = game.players[side];
    if (!player.name.empty()) {
        return player.name;
    }
    if (player.character) {
        return character_name(language, *player.character);
    }
    if (player.is_computer()) {
        return language.tr("Computer");
    }
    return game.computer_side() ? language.tr("You") : side_name(language, side);
}

BoardScene game_scene(const LiveGame& game, Instant now, const Language& language,
                      const Settings& settings) {
    BoardScene scene = scene_of(game, now);
    if (scene.handling == Handling::Premove && !settings.allow_premoves) {
        scene.handling = Handling::Locked;
    }
    scene.faces_both_ways = game.is_on() && !game.record().computer_side() &&
                            chosen_seating(settings) == FriendsSeating::FaceToFace;
    for (const Color side : colors) {
        const Player& player = game.record().players[side];
        scene.plates[side].name = player_name(language, game.record(), side);
        if (player.character) {
            scene.plates[side].portrait = character_portrait(*player.character);
            scene.plates[side].detail = std::to_string(player.rating);
        } else if (player.is_computer() && player.name.empty()) {
            scene.plates[side].detail =
                fmt::format("{} · {}", level_name(language, player.rating), player.rating);
            scene.plates[side].short_detail = std::to_string(player.rating);
        }
    }
    for (const CommentMark& mark : comment_marks(game.tree().annotation(game.cursor()).comment)) {
        scene.marks.push_back(arrow_mark(mark.from, mark.to, static_cast<MarkColor>(mark.colour)));
    }
    if (settings.explain_moves && legal_moves(game.shown_position()).empty()) {
        mark_failed_escapes(game.shown_position(), scene.marks);
    }
    return scene;
}

}  // namespace ferz
