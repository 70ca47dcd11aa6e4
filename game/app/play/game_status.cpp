#include "app/play/game_status.hpp"

#include "text/character_text.hpp"
#include "text/game_end_text.hpp"
#include "text/opening_text.hpp"

namespace ferz {
namespace {

/// Null unless the computer plays as a character.
const char* character_playing(const GameRecord& game, const Language& language) {
    for (const Player& player : game.players) {
        if (player.character) {
            return character_name(language, *player.character);
        }
    }
    return nullptr;
}

std::string result_headline(const GameRecord& game, const GameEnd& game_end,
                            const Language& language) {
    const std::optional<Color> computer = game.computer_side();
    if (!game_end.winner) {
        return game_end_headline(language, game_end);
    }
    if (!computer) {
        const std::string& winner = game.players[*game_end.winner].name;
        return winner.empty() ? game_end_headline(language, game_end)
                              : language.format("{} wins", winner);
    }
    if (game_end.winner != computer) {
        return language.tr("You win!");
    }
    const char* name = character_playing(game, language);
    return name != nullptr ? language.format("{} wins", name) : language.tr("The computer wins");
}

const char* whose_move(const Position& position, const Language& language) {
    if (position.side_to_move() == White) {
        return position.in_check() ? language.tr("White is in check")
                                   : language.tr("White to move");
    }
    return position.in_check() ? language.tr("Black is in check") : language.tr("Black to move");
}

std::string turn_headline(const LiveGame& game, const Language& language, bool coach_asks) {
    if (coach_asks || game.awaits_claim()) {
        return language.tr("Your decision");
    }
    if (game.is_paused()) {
        return language.tr("The game is paused");
    }
    if (game.is_computers_turn()) {
        const char* name = character_playing(game.record(), language);
        return name != nullptr ? language.format("{} is thinking…", name)
                               : language.tr("The computer is thinking…");
    }
    if (!game.record().computer_side()) {
        const std::string& name = game.record().players[game.position().side_to_move()].name;
        if (name.empty()) {
            return whose_move(game.position(), language);
        }
        return game.position().in_check() ? language.format("Check! {} to move", name)
                                          : language.format("{} to move", name);
    }
    return game.position().in_check() ? language.tr("Check! Your move") : language.tr("Your move");
}

std::string opening_line(const LiveGame& game, const Language& language) {
    const std::optional<Opening> opening = opening_at(game.tree(), game.cursor());
    return opening ? opening_name(language, *opening) : "";
}

}  // namespace

GameStatus status_of(const LiveGame& game, const Language& language, bool coach_asks) {
    const std::optional<GameEnd>& game_end = game.record().game_end;
    if (game_end && game.cursor() == game.tip()) {
        return {result_headline(game.record(), *game_end, language),
                game_end_text(language, *game_end, game.position())};
    }
    const Position& shown = game.shown_position();
    if (game.mode() == GameMode::Analysis) {
        if (const auto end = game_end_on_board(shown, game.tree().keys_before(game.cursor()))) {
            return {game_end_headline(language, *end), game_end_text(language, *end, shown)};
        }
        return {language.format("Analysis · {}", whose_move(shown, language)),
                opening_line(game, language)};
    }
    if (game.cursor() != game.tip()) {
        return {language.tr("An earlier position"), opening_line(game, language)};
    }
    GameStatus status{turn_headline(game, language, coach_asks), opening_line(game, language)};
    if (game.claims().any() && !game.awaits_claim()) {
        status.detail = claim_text(language, game.claims());
    } else if (game.tip() == GameTree::root && !game.is_computers_turn()) {
        status.detail = language.tr("Drag a piece, or press it and then its square.");
    }
    return status;
}

std::string offer_question(const LiveGame& game, const Offer& offer, const Language& language) {
    if (offer.kind == Offer::Kind::Takeback) {
        const std::string& asker = game.record().players[offer.by].name;
        const std::string& asked = game.record().players[~offer.by].name;
        if (!asker.empty() && !asked.empty()) {
            return language.format("{} asks to take the move back. Does {} agree?", asker, asked);
        }
        return offer.by == White
                   ? language.tr("White asks to take the move back. Does Black agree?")
                   : language.tr("Black asks to take the move back. Does White agree?");
    }
    // At one screen there is no telling who has pressed the button.
    return game.record().computer_side() ? language.tr("The computer offers a draw. Do you agree?")
                                         : language.tr("Do you both agree to a draw?");
}

}  // namespace ferz
