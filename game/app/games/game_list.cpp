#include "app/games/game_list.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "text/character_text.hpp"
#include "text/date_text.hpp"
#include "text/level_text.hpp"
#include "text/opening_text.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

/// The title, and what is left of the event for the line below it.
std::pair<std::string, std::string> row_names(const GameSummary& game, const Language& language) {
    if (const std::optional<Character> character = character_in(game)) {
        return {fmt::format("{} · {}", game.level, character_name(language, *character)),
                game.event};
    }
    if (is_against_level(game)) {
        return {level_label(language, game.level), game.event};
    }
    if (game.computer) {
        return {game.name_of(*game.computer), game.event};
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
    const std::string date = date_text(language, game.date);
    std::string text;
    // A site's event says little more than "Rated blitz game", and would crowd out the opening.
    const std::string& first = game.is_analysis ? event : game.opening;
    const std::string& second = game.is_analysis ? game.opening : event;
    const std::string version = game.is_other_version ? language.tr("Another version") : "";
    for (const std::string& part : {version, date, first, moves, second}) {
        text += (text.empty() || part.empty() ? "" : " · ") + part;
    }
    return text;
}

std::pair<const char*, Tone> row_result(const GameSummary& game, const Language& language) {
    if (game.is_analysis) {
        return {language.tr_in("one game", "Analysis"), Tone::Muted};
    }
    switch (outcome_of(game)) {
        case Outcome::Won:
            return {language.tr_in("one game", "Won"), Tone::Good};
        case Outcome::Lost:
            return {language.tr_in("one game", "Lost"), Tone::Muted};
        case Outcome::Drawn:
            return {"½–½", Tone::Muted};
        case Outcome::Unfinished:
            return {game.seed == 0 ? "" : "…", Tone::Muted};
        default:
            return {game.result == GameResult::WhiteWon ? "1–0" : "0–1", Tone::Muted};
    }
}

}  // namespace

void GameList::set_games(Games games) {
    if (const GameSummary* chosen = selected()) {
        auto same = std::ranges::find_if(
            *games, [&](const GameSummary& game) { return is_same_entry(game, *chosen); });
        if (same == games->end()) {
            same = std::ranges::find(*games, chosen->identity, &GameSummary::identity);
        }
        selected_ =
            same != games->end() ? std::optional<std::size_t>(same - games->begin()) : std::nullopt;
    }
    games_ = std::move(games);
    set_filter(filter_);
}

void GameList::arrange(GameFilter filter, GameOrder order) {
    filter_ = std::move(filter);
    order_ = order;
    shown_ = filter_games(games(), filter_, order_);
    std::erase_if(shown_, [this](std::size_t index) {
        const GameSummary& game = games()[index];
        return (limit_ && !limit_->contains(game.identity)) ||
               std::ranges::any_of(
                   hidden_, [&](const GameSummary& gone) { return is_same_entry(game, gone); });
    });
    if (!selected_row()) {
        selected_.reset();
    }
}

void GameList::limit_to(std::optional<std::unordered_set<GameIdentity>> games) {
    limit_ = std::move(games);
    set_filter(filter_);
}

void GameList::hide(const GameSummary& game) {
    hidden_.push_back(game);
    set_filter(filter_);
}

void GameList::stop_hiding(const GameSummary& game) {
    std::erase(hidden_, game);
}

std::vector<GameSummary> GameList::shown_games() const {
    std::vector<GameSummary> shown;
    shown.reserve(shown_.size());
    for (const std::size_t index : shown_) {
        shown.push_back(games()[index]);
    }
    return shown;
}

const GameSummary* GameList::selected() const {
    return selected_ ? &games()[*selected_] : nullptr;
}

GameList::Row GameList::row(std::size_t index, const Language& language) const {
    const GameSummary& game = games()[shown_[index]];
    const auto [result, tone] = row_result(game, language);
    const auto [title, event] = row_names(game, language);
    return {title, row_subtitle(game, event, language), result, tone, selected_ == shown_[index]};
}

bool GameList::select(std::size_t row) {
    return std::exchange(selected_, shown_[row]) != shown_[row];
}

std::optional<std::size_t> GameList::selected_row() const {
    const auto found = selected_ ? std::ranges::find(shown_, *selected_) : shown_.end();
    return found != shown_.end() ? std::optional<std::size_t>(found - shown_.begin())
                                 : std::nullopt;
}

std::string game_title(const GameSummary& game, const Language& language) {
    return row_names(game, language).first;
}

std::string level_label(const Language& language, const LevelTally& tally) {
    return fmt::format("{} · {}", levels_text(tally), level_name(language, tally.lowest));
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
        if (const std::optional<Character> character = character_in(game)) {
            add_words(game, character_name(language, *character));
        }
    }
}

}  // namespace ferz
