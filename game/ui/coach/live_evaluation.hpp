#pragma once

#include "coach/analysis_job.hpp"
#include "ui/app.hpp"

namespace ferz {

class ReviewPage;

/// The evaluation bar and the best lines for the position on the live board: on the analysis
/// board, and in play for those who turn them on.
class LiveEvaluation : public Feature {
public:
    LiveEvaluation(App& app, const ReviewPage& review) : app_(app), review_(review) {}

    void update() override;
    void on_game_event(const GameEvent& event) override;
    void draw_slot(Slot slot) override;
    void decorate(BoardScene& scene) override;

private:
    bool is_analysing() const { return app_.game().mode() == GameMode::Analysis; }
    bool shows_bar() const;
    bool shows_lines() const;
    void start_search();
    void stop_search();
    void draw_line(std::size_t index);

    App& app_;
    const ReviewPage& review_;
    bool is_on_in_analysis_ = true;
    /// The analyst that was set to work on this position, if one was.
    std::optional<std::string> started_with_;
    std::vector<SearchLine> lines_;
    /// It outlives the position, so that the bar stays put until the next score comes.
    Score white_score_ = 0;
    AnalysisJob<std::vector<SearchLine>> job_;
};

}  // namespace ferz
