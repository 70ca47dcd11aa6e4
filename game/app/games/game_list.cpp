#include "app/games/game_list.hpp"

#include <algorithm>
#include <unordered_map>

#include "text/level_text.hpp"
#include "text/opening_text.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

/// The title, and what is left of the event for the line below it.
std::pair<std::string, std::string> row_names(const GameSummary& game, const Language& language) {
    if (is_against_level(game)) {
        return {level_label(language, game.level), game.event};
    }
    if (game.computer) {
        return {*game.computer == White ? game.white : game.black, game.event};
    }
    if (!game.white.empty() || !game.black.empty()) {
        return {(game.white.empty() ? side_name(language, White) : short_name(game.white)) + " – " +
                    (game.black.empty() ? side_name(language, Black) : short_name(game.black)),
                game.event};
    }
    // A study's games are all called "Study: Chapter", and only the end tells them apart.
    if (const std::size_t colon = game.event.rfind(": "); colon != std::string::npos) {
        return {game.event.substr(colon + 2), game.event.substr(0, colon)};
    }
    return {game.event.empty() ? language.tr("Unnamed game") : game.event, {}};
}

std::string row_subtitle(const GameSummary& game, const std::string& event,
                         const Language& language) {
    const std::string moves = language.plural("{} move", "{} moves", (game.plies + 1) / 2);
    const std::string date =
        language.id() == LanguageId::Russian ? day_first(game.date) : game.date;
    std::string text;
    for (const std::string& part : {date, moves, event, game.opening}) {
        text += (text.empty() || part.empty() ? "" : " · ") + part;
    }
    return text;
}

std::pair<const char*, Tone> row_result(const GameSummary& game, const Language& language) {
    switch (outcome_of(game)) {
        case Outcome::Won:
            return {language.tr_in("one game", "Won"), Tone::Good};
        case Outcome::Lost:
            return {language.tr_in("one game", "Lost"), Tone::Muted};
        case Outcome::Drawn:
            return {"½–½", Tone::Muted};
        case Outcome::Unfinished:
            return {game.started.empty() ? "" : "…", Tone::Muted};
        default:
            return {game.result == GameResult::WhiteWon ? "1–0" : "0–1", Tone::Muted};
    }
}

}  // namespace

void GameList::set_games(std::vector<GameSummary> games) {
    const auto same =
        selected_ ? std::find(games.begin(), games.end(), games_[*selected_]) : games.end();
    selected_.reset();
    if (same != games.end()) {
        selected_ = static_cast<std::size_t>(same - games.begin());
    }
    games_ = std::move(games);
    set_filter(filter_);
}

std::vector<GameSummary> GameList::shown_games() const {
    std::vector<GameSummary> games;
    games.reserve(shown_.size());
    for (const std::size_t index : shown_) {
        games.push_back(games_[index]);
    }
    return games;
}

const GameSummary* GameList::selected() const {
    return selected_ ? &games_[*selected_] : nullptr;
}

GameList::Row GameList::row(std::size_t index, const Language& language) const {
    const GameSummary& game = games_[shown_[index]];
    const auto [result, tone] = row_result(game, language);
    const auto [title, event] = row_names(game, language);
    return {title, row_subtitle(game, event, language), result, tone, selected_ == shown_[index]};
}

void GameList::set_filter(GameFilter filter) {
    filter_ = std::move(filter);
    shown_ = filter_games(games_, filter_);
    if (selected_ && !std::binary_search(shown_.begin(), shown_.end(), *selected_)) {
        selected_.reset();
    }
}

std::string level_label(const Language& language, int rating) {
    return fmt::format("{} · {}", rating, level_name(language, rating));
}

void translate_openings(std::span<GameSummary> games, const Language& language) {
    std::unordered_map<std::string, std::string> known;
    for (GameSummary& game : games) {
        const auto [entry, is_new] = known.try_emplace(game.opening);
        if (is_new) {
            entry->second = opening_name(language, Opening{{}, game.opening});
        }
        if (entry->second != game.opening) {
            add_words(game, entry->second);
            game.opening = entry->second;
        }
    }
}

}  // namespace ferz
