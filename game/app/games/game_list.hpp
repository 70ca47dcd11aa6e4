#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "board/tone.hpp"
#include "store/game_filter.hpp"
#include "text/language.hpp"

namespace ferz {

/// A searchable list of games, as quick with many as with few.
class GameList {
public:
    using Games = std::shared_ptr<const std::vector<GameSummary>>;

    struct Row {
        std::string title;
        std::string subtitle;
        const char* result;
        Tone result_tone;
        bool is_selected;
    };

    /// The selection stays where its game is still there, even in another file.
    void set_games(Games games);
    const std::vector<GameSummary>& games() const { return *games_; }

    const GameFilter& filter() const { return filter_; }
    GameOrder order() const { return order_; }
    void set_filter(GameFilter filter) { arrange(std::move(filter), order_); }
    void arrange(GameFilter filter, GameOrder order);
    /// Lets only these games pass or, with nothing, any.
    void limit_to(std::optional<std::unordered_set<GameIdentity>> games);

    /// A game that is being deleted leaves the list at once, and returns if it could not be.
    void hide(const GameSummary& game);
    void stop_hiding(const GameSummary& game);

    // Rows count the games that pass the filter.
    std::size_t shown_count() const { return shown_.size(); }
    std::vector<GameSummary> shown_games() const;
    Row row(std::size_t index, const Language& language) const;
    /// False if it was selected already.
    bool select(std::size_t row);
    const GameSummary* selected() const;
    std::optional<std::size_t> selected_row() const;

private:
    Games games_ = std::make_shared<const std::vector<GameSummary>>();
    GameFilter filter_;
    GameOrder order_ = GameOrder::Newest;
    std::optional<std::unordered_set<GameIdentity>> limit_;
    std::vector<GameSummary> hidden_;
    std::vector<std::size_t> shown_;
    std::optional<std::size_t> selected_;
};

/// Who played, or what the game is called.
std::string game_title(const GameSummary& game, const Language& language);

/// "800 · Learner".
std::string level_label(const Language& language, int rating);
/// The same for the levels that were really played: "1700–1850 · Expert".
std::string level_label(const Language& language, const LevelTally& tally);

/// Puts the openings' names in the player's language, for showing and searching.
void translate_openings(std::span<GameSummary> games, const Language& language);

}  // namespace ferz
