#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/outlook.hpp"
#include "app/coach/show_me.hpp"
#include "app/play/rater.hpp"

namespace ferz {

/// "Who stands better, and what is my plan?" for the position on the live board. It follows the
/// board through a finished or an analysed game, and gives way to a move in one that is on.
class OutlookSession : public Screen {
public:
    struct PlanCard {
        std::string text;
        MarkColor color;
        /// It is that of the side to move, and so has a line to show.
        bool is_to_move;
    };

    OutlookSession(const Services& services, CurrentGame& game, const Rater& rater,
                   ChosenAnalyst& analyst, ShowMe& show_me)
        : services_(services), game_(game), rater_(rater), analyst_(analyst), show_me_(show_me) {}

    bool can_open() const;
    /// Asked for again, the page goes.
    void toggle();

    bool is_ready() const { return outlook_.has_value(); }
    // These need it to be ready.
    std::string balance() const;
    std::string reasons() const;
    Bitboard marked_squares() const;
    /// Empty if there is none.
    std::string threat() const;
    /// That of the side at the bottom of the board first.
    std::vector<PlanCard> plans() const;
    void show_threat();
    void show_plan();

    /// The move that led to the board, in notation. Empty at the start.
    std::string last_move() const;
    void ask_about_last_move();

    Color bottom() const { return game_.live().record().bottom; }
    BoardTheme board_theme() const { return services_.settings().board_theme; }

    void on_event(const GameEvent& event);
    void on_update() override;
    bool uses_board() const override { return true; }
    void decorate(BoardScene& scene) const;

private:
    ShowMe::Viewer viewer() const;
    CoachWords words() const { return services_.coach_words().addressing(viewer().listener); }
    MarkColor color_of_side(Color side) const;
    void start();

    const Services& services_;
    CurrentGame& game_;
    const Rater& rater_;
    ChosenAnalyst& analyst_;
    ShowMe& show_me_;
    std::optional<Outlook> outlook_;
    AnalystJob<Outlook> job_{services_.executor};
};

}  // namespace ferz
