#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/coach/chosen_analyst.hpp"
#include "app/play/current_game.hpp"

namespace ferz {

/// The evaluation bar and the best lines for the position on the live board: on the analysis
/// board, and in play for those who turn them on.
class LiveEvaluation {
public:
    static constexpr int line_count = 3;

    struct ShownLine {
        std::string score;
        /// Each with its number, where it needs one.
        std::vector<std::string> moves;
    };

    LiveEvaluation(const Services& services, CurrentGame& game, ChosenAnalyst& analyst)
        : services_(services), game_(game), analyst_(analyst) {}

    bool is_analysing() const { return game_.live().mode() == GameMode::Analysis; }
    bool is_on_in_analysis() const { return is_on_in_analysis_; }
    void switch_in_analysis(bool on) { is_on_in_analysis_ = on; }
    std::string guest_name() const { return analyst_.name(); }

    bool shows_lines() const;
    std::vector<ShownLine> lines() const;
    /// In plies; 0 until there are lines.
    int depth() const { return found_.lines.empty() ? 0 : found_.depth; }
    /// The page edits this: lines go on over several rows.
    bool shows_in_full = false;
    /// Plays the start of a line, on the analysis board.
    void play(std::size_t line, std::size_t plies);

    void on_event(const GameEvent& event);
    /// It rests while it is not `wanted`.
    void update(bool wanted);
    void decorate(BoardScene& scene) const;

private:
    bool shows_bar() const;
    void start_search();
    void stop_search();

    const Services& services_;
    CurrentGame& game_;
    ChosenAnalyst& analyst_;
    bool is_wanted_ = false;
    bool is_on_in_analysis_ = true;
    /// The analyst that was set to work on this position, if one was.
    std::optional<std::string> started_with_;
    SearchResult found_;
    /// It outlives the position, so that the bar stays put until the next score comes.
    Score white_score_ = 0;
    AnalystJob<SearchResult> job_{services_.executor};
};

}  // namespace ferz
