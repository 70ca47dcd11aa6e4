#pragma once

#include <variant>

#include "analysis/advice.hpp"
#include "coach/analysis_job.hpp"
#include "ui/app.hpp"

namespace ferz {

/// The Hint and Threats buttons of the Play page, and their answers.
class Advisor : public Feature {
public:
    explicit Advisor(App& app) : app_(app) {}

    void update() override;
    void on_game_event(const GameEvent& event) override;
    void draw_slot(Slot slot) override;
    void decorate(BoardScene& scene) override;
    bool on_shortcut(Shortcut shortcut) override;

private:
    enum class HintStep { Idea, Piece, Move };
    /// Threats with none in it is the answer "nothing is threatened".
    using Threats = std::optional<Threat>;
    using Answer = std::variant<std::monostate, Hint, Threats>;

    bool can_advise() const;
    void ask_for_hint();
    void ask_for_threats();
    void ask(Answer (*find)(Analyst&, const PositionInGame&));
    void forget();
    std::string answer_text();
    std::string hint_text(const Hint& hint);
    void draw_buttons();

    App& app_;
    Answer answer_;
    HintStep step_ = HintStep::Idea;
    AnalysisJob<Answer> job_;
};

}  // namespace ferz
