#pragma once

#include <optional>
#include <string>
#include <variant>

#include "analysis/advice.hpp"
#include "app/coach/chosen_analyst.hpp"
#include "app/play/current_game.hpp"

namespace ferz {

/// Hints and threats for the position on the live board.
class Advisor {
public:
    Advisor(const Services& services, CurrentGame& game, ChosenAnalyst& analyst)
        : services_(services), game_(game), analyst_(analyst) {}

    bool can_advise() const;
    /// The idea, then the piece, then the move, and then the hint goes.
    void ask_for_hint();
    /// Asked again, the answer goes.
    void ask_for_threats();

    /// Empty while there is none.
    std::string answer() const;
    bool warns() const;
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

    void ask(Answer (*find)(Analyst&, const PositionInGame&));
    void forget();
    std::string hint_text(const Hint& hint) const;

    const Services& services_;
    CurrentGame& game_;
    ChosenAnalyst& analyst_;
    Answer answer_;
    HintStep step_ = HintStep::Idea;
    AnalysisJob<Answer> job_;
};

}  // namespace ferz
