#include "ui/coach/advisor.hpp"

#include "analysis/arrows.hpp"
#include "notation/letters.hpp"
#include "rules/move_generation.hpp"
#include "text/piece_names.hpp"
#include "ui/coach/coach_common.hpp"

namespace ferz {

void Advisor::update() {
    if (std::optional<Answer> answer = poll_analysis(app_, job_)) {
        answer_ = std::move(*answer);
    }
}

void Advisor::on_game_event(const GameEvent& event) {
    if (changes_board(event) || event.kind == GameEvent::Kind::Ended) {
        forget();
    }
}

void Advisor::draw_slot(Slot slot) {
    if (slot == Slot::PlayActions && app_.game().is_on()) {
        draw_buttons();
    }
    if (slot == Slot::PlayStatus && !std::holds_alternative<std::monostate>(answer_)) {
        const Threats* threats = std::get_if<Threats>(&answer_);
        app_.ui().card(threats != nullptr && *threats ? Tone::Warning : Tone::Accent,
                       [&] { app_.ui().text(answer_text()); });
    }
}

void Advisor::decorate(BoardScene& scene) {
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
        const Position& position = app_.game().shown_position();
        for (const Square checker : Squares(position.checkers())) {
            scene.marks.push_back(
                arrow_mark(checker, position.king_square(position.side_to_move()), MarkColor::Red));
        }
    }
}

bool Advisor::on_shortcut(Shortcut shortcut) {
    if (!shortcut.control || (shortcut.key != SDLK_h && shortcut.key != SDLK_t) ||
        !app_.shows_live_game() || !can_advise()) {
        return false;
    }
    app_.show(Tab::Play);
    if (shortcut.key == SDLK_h) {
        ask_for_hint();
    } else {
        ask_for_threats();
    }
    return true;
}

bool Advisor::can_advise() const {
    const LiveGame& game = app_.game();
    if (game.mode() == GameMode::Analysis) {
        return count_legal_moves(game.shown_position()) > 0;
    }
    return game.is_on() && !game.is_computers_turn() && game.cursor() == game.tip();
}

void Advisor::ask_for_hint() {
    if (!std::holds_alternative<Hint>(answer_)) {
        ask([](Analyst& analyst, const PositionInGame& situation) {
            const std::optional<Hint> hint = find_hint(analyst, situation);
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
    ask([](Analyst& analyst, const PositionInGame& situation) {
        return Answer(find_threat(analyst, situation));
    });
}

void Advisor::ask(Answer (*find)(Analyst&, const PositionInGame&)) {
    forget();
    app_.send(command::MarkAssisted{});
    job_.start([find, situation = PositionInGame::at(app_.game().tree(), app_.game().cursor())](
                   Analyst& analyst, const Watch& /*watch*/) { return find(analyst, situation); },
               app_.settings().analyst_engine);
    app_.wake_in(job_poll_interval);
}

void Advisor::forget() {
    job_.cancel();
    answer_ = {};
    step_ = HintStep::Idea;
}

std::string Advisor::answer_text() {
    if (const Hint* hint = std::get_if<Hint>(&answer_)) {
        return hint_text(*hint);
    }
    if (const Threats& threat = std::get<Threats>(answer_)) {
        return coach_words_of(app_).describe(*threat);
    }
    return app_.game().shown_position().in_check()
               ? app_.language().tr("Your king is in check. That comes first.")
               : app_.language().tr("There is no direct threat of mate or of losing material.");
}

std::string Advisor::hint_text(const Hint& hint) {
    const Language& language = app_.language();
    const Position& position = hint.line.before(0);
    const Square from = hint.line.move(0).from();
    if (step_ == HintStep::Idea) {
        return idea_text(language, hint);
    }
    if (step_ == HintStep::Piece) {
        return language.format(
            "Move the {} on {}.",
            piece_name(language, piece_at(position, from).type, Case::Instrumental),
            square_name(from));
    }
    return coach_words_of(app_).recommend(hint);
}

void Advisor::draw_buttons() {
    const Language& language = app_.language();
    const std::array next_steps{language.tr("Which piece?"), language.tr("Which move?"),
                                language.tr("Hide")};
    const char* hint_label = std::holds_alternative<Hint>(answer_)
                                 ? next_steps.at(static_cast<std::size_t>(step_))
                                 : language.tr("Hint");
    const std::optional<int> pressed =
        app_.ui().buttons({{.label = hint_label, .enabled = can_advise(), .icon = "hint"},
                           {.label = language.tr("Threats"),
                            .enabled = can_advise(),
                            .tooltip = language.tr("What is threatened?")}});
    if (pressed == 0) {
        ask_for_hint();
    } else if (pressed == 1) {
        ask_for_threats();
    }
}

}  // namespace ferz
