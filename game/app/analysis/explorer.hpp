#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/analysis/own_games.hpp"
#include "app/coach/chosen_analyst.hpp"
#include "app/play/current_game.hpp"
#include "coach/move_prospects.hpp"
#include "store/repertoire_store.hpp"

namespace ferz {

/// For the position on the analysis board: what was played in the player's own games, what people
/// of a rating would play, and how good each move is. It works only while its screen is on show.
class Explorer : public Screen {
public:
    struct Row {
        Move move{};
        std::string name;
        bool is_in_repertoire = false;
        std::optional<MoveResults> own{};
        /// Its score is White's. Nothing until it is worked out.
        std::optional<MoveProspect> prospect{};
    };

    Explorer(const Services& services, CurrentGame& game, ChosenAnalyst& analyst, OwnGames& games,
             const RepertoireStore& repertoire)
        : services_(services),
          game_(game),
          analyst_(analyst),
          games_(games),
          repertoire_(repertoire) {}

    void open();

    /// The colour that the player had in the games, which is the one at the bottom of the board.
    Color side() const { return game_.live().record().bottom; }
    void set_side(Color side);
    int rating() const { return rating_.value_or(services_.settings().rating); }
    void set_rating(int rating) { rating_ = rating; }

    /// The last few moves that led here.
    std::string line() const;
    /// The player's own moves first, the commonest at the top, and then the likeliest.
    const std::vector<Row>& rows() const { return rows_; }
    void play(Move move);

    /// While the player's games are read for the first time.
    std::optional<float> reading_progress() const { return games_.progress(); }
    bool knows_own_games() const { return games_.moves() && games_.moves()->game_count() > 0; }

    void on_event(const GameEvent& event);
    void on_enter() override { games_.refresh(); }
    void on_leave() override;
    void on_update() override;
    bool uses_board() const override { return true; }

private:
    struct Question {
        Color side = White;
        int rating = 0;
        std::shared_ptr<const Preparation> repertoire;
        std::shared_ptr<const OwnMoves> games;

        bool operator==(const Question&) const = default;
    };

    Question question() const;
    void ask();
    void add_prospects(const std::vector<MoveProspect>& prospects);
    Row& row_for(Move move);

    const Services& services_;
    CurrentGame& game_;
    ChosenAnalyst& analyst_;
    OwnGames& games_;
    const RepertoireStore& repertoire_;
    std::optional<int> rating_;
    /// Nothing once the board has changed.
    std::optional<Question> asked_;
    std::vector<Row> rows_;
    AnalystJob<std::vector<MoveProspect>> judging_{services_.executor};
};

}  // namespace ferz
