#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/coach/chosen_analyst.hpp"
#include "app/screen.hpp"
#include "coach/move_mentions.hpp"
#include "text/coach_steps.hpp"

namespace ferz {

/// "Show me": plays the lines behind the coach's words a step at a time, and tells what comes of
/// any move that the player tries on the way.
class ShowMe : public Screen {
public:
    enum class Part { Played, Better, Threat, Hint, Try, Asked, Line };

    /// One thing to look at.
    struct Frame {
        Part part;
        Position position;
        Move last_move{};
        std::string words;
        std::vector<CommentMark> marks{};
    };

    /// For whom it is shown.
    struct Viewer {
        Color bottom = White;
        /// The side that is called "you", if any.
        std::optional<Color> listener;
        int rating = assumed_rating;
    };

    ShowMe(const Services& services, ChosenAnalyst& analyst)
        : services_(services), analyst_(analyst) {}

    // Each shows the screen. Coach mode keeps the better move to itself.
    void open(const Judgement& judgement, Viewer viewer, bool with_better_move = true);
    void open(const Threat& threat, Viewer viewer);
    void open(const Hint& hint, Viewer viewer);
    /// The line of a move that was pressed in a text, at that move.
    void open(const Position& position, const MoveMention& mention, Viewer viewer);
    /// "Why not this move?" and "What is it for?": judges the move first.
    void ask_about(const Decision& decision, Move move, Viewer viewer);

    CoachWords words_for(const Viewer& viewer) const {
        return services_.coach_words().addressing(viewer.listener);
    }
    /// The moves that can be pressed in the coach's words on a judged move.
    std::vector<MoveMention> moves_in(std::string_view text, const Judgement& judgement) const;
    /// The verdict on the move of this frame, where that was asked about or tried. Otherwise null.
    const Judgement* verdict() const {
        return walk().index == 1 && walk().verdict ? &*walk().verdict : nullptr;
    }
    /// Goes to a move that was pressed in that verdict.
    void follow(const MoveMention& mention);

    const Frame& frame() const { return walk().frames[walk().index]; }
    /// The frame's step within its part, 0 for the position before, and how many steps there are.
    std::pair<std::size_t, std::size_t> place() const;
    bool is_first() const { return walk().index == 0; }
    bool is_last() const { return walk().index + 1 == walk().frames.size(); }
    /// The frame after this one begins the better line.
    bool is_before_better_line() const;
    bool is_in_try() const { return tried_.has_value(); }
    bool is_judging() const { return job_.is_pending(); }
    BoardTheme board_theme() const { return services_.settings().board_theme; }

    /// From the last frame of a try it returns to the explanation, and from that one to the page
    /// before.
    void go_on();
    void leave_try();

    void update();
    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;
    void on_browse(int plies) override;
    bool on_key(std::string_view key) override;

private:
    struct Walk {
        std::vector<Frame> frames;
        std::size_t index = 0;
        std::optional<Judgement> verdict{};

        /// The position that the steps start from, and then each of them.
        void add(Part part, const std::vector<ShownStep>& steps, std::string introduction);
    };

    const Walk& walk() const { return tried_ ? *tried_ : explained_; }
    CoachWords words() const { return words_for(viewer_); }
    Walk walk_of(const Judgement& judgement, Part part, bool with_better_move) const;
    Walk walk_to(const Position& position, const MoveMention& mention) const;
    Walk wait_for(const Decision& decision, Move move, Part part);
    void begin(Walk walk);
    void go_to(std::size_t index);

    const Services& services_;
    ChosenAnalyst& analyst_;
    Viewer viewer_;
    Walk explained_;
    std::optional<Walk> tried_;
    AnalystJob<Judgement> job_{services_.executor};
};

}  // namespace ferz
