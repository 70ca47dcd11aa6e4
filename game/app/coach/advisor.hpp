#pragma once

#include <optional>
#include <string>
#include <variant>

#include "analysis/hint.hpp"
#include "app/coach/show_me.hpp"
#include "app/play/rater.hpp"

namespace ferz {

/// Hints and threats for the position on the live board.
class Advisor {
public:
    Advisor(const Services& services, CurrentGame& game, const Rater& rater, ChosenAnalyst& analyst,
            ShowMe& show_me)
        : services_(services), game_(game), rater_(rater), analyst_(analyst), show_me_(show_me) {}

    bool can_advise() const;
    /// The idea, then the piece, then the move, and then the hint goes.
    void ask_for_hint();
    /// Asked again, the answer goes.
    void ask_for_threats();

    /// Empty while there is none.
    std::string answer() const;
    bool warns() const;
    /// The answer has a line to play through.
    bool can_show() const;
    void show_me();
    /// What asking for a hint would give next.
    const char* hint_label() const;

    void on_event(const GameEvent& event);
    void update();
    void decorate(BoardScene& scene) const;

private:
    enum class HintStep { Idea, Piece, Move };
    /// Threats with none in it is the answer "nothing is threatened".
    using Threats = std::optional<Threat>;
    using Answer = std::variant<std::monostate, Hint, Threats>;

    void ask(Answer (*find)(Analyst&, const Decision&));
    void forget();
    ShowMe::Viewer viewer() const;
    CoachWords words() const { return services_.coach_words().addressing(viewer().listener); }

    const Services& services_;
    CurrentGame& game_;
    const Rater& rater_;
    ChosenAnalyst& analyst_;
    ShowMe& show_me_;
    Answer answer_;
    HintStep step_ = HintStep::Idea;
    AnalystJob<Answer> job_{services_.executor};
};

}  // namespace ferz
