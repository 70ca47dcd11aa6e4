#include "app/coach/advisor.hpp"

#include "analysis/arrows.hpp"
#include "app/coach/coach_marks.hpp"
#include "rules/move_generation.hpp"
#include "text/plan_words.hpp"

namespace ferz {

void Advisor::update() {
    if (std::optional<Answer> answer = analyst_.await(job_)) {
        answer_ = std::move(*answer);
    }
}

void Advisor::on_event(const GameEvent& event) {
    if (event.changes_board() || event.kind == GameEvent::Kind::Ended) {
        forget();
    }
}

void Advisor::decorate(BoardScene& scene) const {
    if (const Hint* hint = std::get_if<Hint>(&answer_)) {
        const Move move = hint->line.move(0);
        if (step_ == HintStep::Piece) {
            scene.marks.push_back(square_mark(Mark::Shape::Circle, move.from(), MarkColor::Green));
        } else if (step_ == HintStep::Move) {
            scene.marks.push_back(move_arrow(move, MarkColor::Green));
        }
    } else if (const Threats* threats = std::get_if<Threats>(&answer_)) {
        if (const Threats& threat = *threats) {
            add_coach_marks(scene,
                            arrows_for(threat->line, threat->tactic, CommentMark::Colour::Red));
        }
        const Position& position = game_.live().shown_position();
        for (const Square checker : Squares(position.checkers())) {
            scene.marks.push_back(
                arrow_mark(checker, position.king_square(position.side_to_move()), MarkColor::Red));
        }
    }
}

bool Advisor::can_advise() const {
    const LiveGame& game = game_.live();
    if (game.mode() == GameMode::Analysis) {
        return count_legal_moves(game.shown_position()) > 0;
    }
    return game.is_on() && !game.is_computers_turn() && game.cursor() == game.tip();
}

void Advisor::ask_for_hint() {
    if (!std::holds_alternative<Hint>(answer_)) {
        ask([](Analyst& analyst, const Decision& decision) {
            const std::optional<Hint> hint = find_hint(analyst, decision);
            return hint ? Answer(*hint) : Answer();
        });
    } else if (step_ == HintStep::Move) {
        forget();
    } else {
        step_ = step_ == HintStep::Idea ? HintStep::Piece : HintStep::Move;
    }
}

void Advisor::ask_for_threats() {
    if (std::holds_alternative<Threats>(answer_)) {
        forget();
        return;
    }
    ask([](Analyst& analyst, const Decision& decision) {
        return Answer(find_threat(analyst, decision.situation()));
    });
}

void Advisor::ask(Answer (*find)(Analyst&, const Decision&)) {
    forget();
    game_.send(command::MarkAssisted{});
    analyst_.start(
        job_,
        [find, decision = Decision(game_.live().tree(), game_.live().cursor(), viewer().rating)](
            Analyst& analyst, const Watch& /*watch*/) { return find(analyst, decision); });
    services_.navigator.show(Tab::Play);
}

void Advisor::forget() {
    job_.cancel();
    answer_ = {};
    step_ = HintStep::Idea;
}

std::string Advisor::answer() const {
    if (std::holds_alternative<std::monostate>(answer_)) {
        return "";
    }
    if (const Hint* hint = std::get_if<Hint>(&answer_)) {
        return hint_texts(words(), *hint).at(static_cast<std::size_t>(step_));
    }
    if (const Threats& threat = std::get<Threats>(answer_)) {
        return words().describe(*threat);
    }
    return game_.live().shown_position().in_check()
               ? services_.language().tr("Your king is in check. That comes first.")
               : services_.language().tr(
                     "There is no direct threat of mate or of losing material.");
}

bool Advisor::warns() const {
    const Threats* threats = std::get_if<Threats>(&answer_);
    return threats != nullptr && *threats;
}

bool Advisor::can_show() const {
    return warns() || (std::holds_alternative<Hint>(answer_) && step_ == HintStep::Move);
}

void Advisor::show_me() {
    warns() ? show_me_.open(*std::get<Threats>(answer_), viewer())
            : show_me_.open(std::get<Hint>(answer_), viewer());
}

ShowMe::Viewer Advisor::viewer() const {
    const LiveGame& game = game_.live();
    return {game.record().bottom, game.shown_position().side_to_move(), rater_.strength()};
}

const char* Advisor::hint_label() const {
    const Language& language = services_.language();
    const std::array next_steps{language.tr("Which piece?"), language.tr("Which move?"),
                                language.tr("Hide")};
    return std::holds_alternative<Hint>(answer_) ? next_steps.at(static_cast<std::size_t>(step_))
                                                 : language.tr("Hint");
}

}  // namespace ferz
