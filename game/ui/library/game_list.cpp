#include "ui/library/game_list.hpp"

#include <algorithm>
#include <unordered_map>

#include "text/level_text.hpp"
#include "text/opening_text.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

std::string row_title(const GameSummary& game, const Language& language) {
    if (game.computer) {
        return fmt::format("{} ({})", level_name(language, game.level), game.level);
    }
    if (game.white.empty() && game.black.empty()) {
        return game.event.empty() ? language.tr("Unnamed game") : game.event;
    }
    return (game.white.empty() ? side_name(language, White) : game.white) + " – " +
           (game.black.empty() ? side_name(language, Black) : game.black);
}

std::string row_subtitle(const GameSummary& game, const Language& language) {
    const std::string moves = language.plural("{} move", "{} moves", (game.plies + 1) / 2);
    const bool event_is_title = !game.computer && game.white.empty() && game.black.empty();
    const std::string date =
        language.id() == LanguageId::Russian ? day_first(game.date) : game.date;
    std::string text;
    for (const std::string& part : {date, moves, event_is_title ? "" : game.event, game.opening}) {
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
            return {"…", Tone::Muted};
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
    apply_filter();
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

void GameList::draw_search(App& app) {
    app.ui().text_field("search", app.language().tr("Search: name, opening, date"), filter_.text);
}

GameList::Press GameList::draw_rows(App& app) {
    const Language& language = app.language();
    Widgets& ui = app.ui();
    if (filter_ != applied_) {
        apply_filter();
        ImGui::SetScrollY(0);
    }
    if (shown_.empty() && !games_.empty()) {
        ui.text(language.tr("No game matches."), Tone::Muted);
    }
    Press press = Press::None;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(shown_.size()), ui.list_row_pitch(true));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const std::size_t index = shown_[static_cast<std::size_t>(row)];
            const GameSummary& game = games_[index];
            const auto [result, tone] = row_result(game, language);
            ImGui::PushID(static_cast<int>(index));
            if (ui.list_row({row_title(game, language), row_subtitle(game, language), result, tone,
                             selected_ == index})) {
                press = selected_ == index ? Press::Again : Press::Selected;
                selected_ = index;
            }
            ImGui::PopID();
        }
    }
    return press;
}

void GameList::apply_filter() {
    applied_ = filter_;
    shown_ = filter_games(games_, filter_);
    if (selected_ && !std::binary_search(shown_.begin(), shown_.end(), *selected_)) {
        selected_.reset();
    }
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
