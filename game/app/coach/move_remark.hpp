#pragma once

#include <optional>

#include "app/coach/live_evaluation.hpp"
#include "app/coach/show_me.hpp"
#include "app/play/rater.hpp"

namespace ferz {

/// What the coach says of a move that has just been made on the analysis board. It is silent while
/// the evaluation is switched off.
class MoveRemark {
public:
    MoveRemark(const Services& services, const CurrentGame& game, const Rater& rater,
               ChosenAnalyst& analyst, const LiveEvaluation& evaluation)
        : services_(services),
          game_(game),
          rater_(rater),
          analyst_(analyst),
          evaluation_(evaluation) {}

    /// Null while there is nothing to say.
    const Judgement* judgement() const { return judgement_ && is_on() ? &*judgement_ : nullptr; }
    ShowMe::Viewer viewer() const;

    void on_event(const GameEvent& event);
    void update();

private:
    bool is_on() const { return evaluation_.is_analysing() && evaluation_.is_on_in_analysis(); }

    const Services& services_;
    const CurrentGame& game_;
    const Rater& rater_;
    ChosenAnalyst& analyst_;
    const LiveEvaluation& evaluation_;
    std::optional<Judgement> judgement_;
    AnalystJob<Judgement> job_{services_.executor};
};

}  // namespace ferz
