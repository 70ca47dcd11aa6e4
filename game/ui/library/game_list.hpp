#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/game_filter.hpp"
#include "ui/app.hpp"

namespace ferz {

/// A searchable list of games, as quick with many as with few.
class GameList {
public:
    /// The selection stays where its game is still there.
    void set_games(std::vector<GameSummary> games);
    const std::vector<GameSummary>& games() const { return games_; }

    /// Changes apply at the next `draw_rows`.
    GameFilter& filter() { return filter_; }
    std::size_t shown_count() const { return shown_.size(); }
    std::vector<GameSummary> shown_games() const;
    const GameSummary* selected() const;
    void deselect() { selected_.reset(); }

    void draw_search(App& app);

    enum class Press { None, Selected, Again };

    /// For a scrolling area.
    Press draw_rows(App& app);

private:
    void apply_filter();

    std::vector<GameSummary> games_;
    GameFilter filter_;
    GameFilter applied_;
    std::vector<std::size_t> shown_;
    std::optional<std::size_t> selected_;
};

/// "800 · Learner".
std::string level_label(const Language& language, int rating);

/// Puts the openings' names in the player's language, for showing and searching.
void translate_openings(std::span<GameSummary> games, const Language& language);

}  // namespace ferz
