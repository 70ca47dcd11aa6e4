#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "board/tone.hpp"
#include "store/game_filter.hpp"
#include "text/language.hpp"

namespace ferz {

/// A searchable list of games, as quick with many as with few.
class GameList {
public:
    struct Row {
        std::string title;
        std::string subtitle;
        const char* result;
        Tone result_tone;
        bool is_selected;
    };

    /// The selection stays where its game is still there.
    void set_games(std::vector<GameSummary> games);
    const std::vector<GameSummary>& games() const { return games_; }

    const GameFilter& filter() const { return filter_; }
    void set_filter(GameFilter filter);

    // Rows count the games that pass the filter.
    std::size_t shown_count() const { return shown_.size(); }
    std::vector<GameSummary> shown_games() const;
    Row row(std::size_t index, const Language& language) const;
    /// False if it was selected already.
    bool select(std::size_t row) { return std::exchange(selected_, shown_[row]) != shown_[row]; }
    const GameSummary* selected() const;
    void deselect() { selected_.reset(); }

private:
    std::vector<GameSummary> games_;
    GameFilter filter_;
    std::vector<std::size_t> shown_;
    std::optional<std::size_t> selected_;
};

/// "800 · Learner".
std::string level_label(const Language& language, int rating);

/// Puts the openings' names in the player's language, for showing and searching.
void translate_openings(std::span<GameSummary> games, const Language& language);

}  // namespace ferz
