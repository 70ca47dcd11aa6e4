#include "ui/learn/lesson_page.hpp"

#include "coach/lesson_text.hpp"
#include "rules/move_generation.hpp"
#include "text/escapes_text.hpp"
#include "ui/learn/lesson_marks.hpp"

namespace ferz {
namespace {

constexpr Millis pause_before_lesson_reply{500};
constexpr Millis pause_before_taking_back{1500};

}  // namespace

LessonPage::LessonPage(App& app, OnSolved on_solved)
    : app_(app), on_solved_(std::move(on_solved)) {}

void LessonPage::start(std::span<const Lesson> lessons, std::size_t task) {
    if (!engine_) {
        engine_ = make_lesson_engine();
    }
    lessons_ = lessons;
    task_ = task;
    run_.emplace(lesson().tasks.at(task), engine_);
    hint_.reset();
    go_on_at_.reset();
}

void LessonPage::update() {
    if (!run_ || !go_on_at_ || !app_.is_shown(*this)) {
        return;
    }
    if (app_.now() < *go_on_at_) {
        app_.wake_in(std::chrono::ceil<Millis>(*go_on_at_ - app_.now()));
        return;
    }
    const Position before = run_->position();
    if (const auto reply = run_->go_on()) {
        app_.announce(before, *reply);
    }
    after_step(*run_);
}

void LessonPage::draw() {
    if (!run_) {
        return;
    }
    Widgets& ui = app_.ui();
    if (ui.back_heading(lesson().title.in(app_.language()))) {
        app_.show(Tab::Learn);
    }
    const TaskRun& run = *run_;
    ui.scroll_with_footer(
        "lesson", [&] { draw_body(run); },
        [&] {
            if (run.state() == TaskRun::State::Solved) {
                draw_onward_buttons();
            } else {
                draw_help_buttons(run);
            }
        });
}

std::optional<BoardScene> LessonPage::scene() {
    if (!run_) {
        return std::nullopt;
    }
    const bool moves =
        run_->state() == TaskRun::State::PlayersTurn && run_->task().goal != TaskGoal::Click;
    BoardScene scene = scene_of(run_->position(), moves ? Handling::Move : Handling::Locked,
                                run_->player(), run_->last_move());
    scene.marks = marks_for(*run_);
    scene.asks_promotion = true;
    if (hint_) {
        scene.marks.push_back(hint_->from == hint_->to
                                  ? square_mark(Mark::Shape::Star, hint_->to, MarkColor::Yellow)
                                  : arrow_mark(hint_->from, hint_->to, MarkColor::Green));
    }
    return scene;
}

void LessonPage::on_move(MoveAttempt attempt) {
    if (!run_ || run_->state() != TaskRun::State::PlayersTurn ||
        run_->task().goal == TaskGoal::Click) {
        return;
    }
    const Position before = run_->position();
    run_->play(attempt);
    if (!run_->refusal()) {
        app_.announce(before, run_->last_move());
    }
    after_step(*run_);
}

void LessonPage::on_square(Square square) {
    if (run_ && run_->state() == TaskRun::State::PlayersTurn &&
        run_->task().goal == TaskGoal::Click) {
        run_->click(square);
        after_step(*run_);
    }
}

void LessonPage::on_browse(int plies) {
    if (plies > 0 && run_ && run_->state() == TaskRun::State::Solved) {
        advance();
    } else if (plies < 0 && task_ > 0) {
        start(lessons_, task_ - 1);
    }
}

bool LessonPage::ends_section() const {
    return is_last_task() && (lessons_.size() == 1 || lessons_[1].section != lesson().section);
}

void LessonPage::advance() {
    if (!is_last_task()) {
        start(lessons_, task_ + 1);
    } else if (lessons_.size() > 1) {
        start(lessons_.subspan(1), 0);
    } else {
        app_.show(Tab::Learn);
    }
}

void LessonPage::after_step(const TaskRun& run) {
    hint_.reset();
    go_on_at_.reset();
    if (run.state() == TaskRun::State::Solved) {
        app_.play_sound(Sound::Success);
        on_solved_(lesson(), task_ + 1);
    } else if (run.state() != TaskRun::State::PlayersTurn) {
        const Millis pause = run.slip() ? pause_before_taking_back : pause_before_lesson_reply;
        go_on_at_ = app_.now() + pause;
        app_.wake_in(pause);
    }
}

void LessonPage::draw_body(const TaskRun& run) {
    Widgets& ui = app_.ui();
    const std::string& text = lesson().text.in(app_.language());
    const Tone tone = task_ == 0 ? Tone::Normal : Tone::Muted;
    // In a small panel the explanation goes last, so that the task needs no scrolling.
    const bool text_leads = 2 * ui.measure(text, Font::Body, ui.width()).y < Widgets::height_left();
    if (text_leads) {
        ui.text(text, tone);
    }
    if (run.state() == TaskRun::State::Solved) {
        draw_solved_task(run);
    } else {
        draw_open_task(run);
    }
    if (!text_leads) {
        ui.text(text, tone);
    }
}

void LessonPage::draw_open_task(const TaskRun& run) {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    ui.card(Tone::Accent, [&] {
        ui.caption(language.format("Task {} of {}", task_ + 1, lesson().tasks.size()));
        ui.text(run.task().prompt.in(language));
    });
    if (const std::string feedback = feedback_text(language, run); !feedback.empty()) {
        ui.card(Tone::Danger, [&] { ui.text(feedback); });
    }
}

void LessonPage::draw_solved_task(const TaskRun& run) {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    ui.card(Tone::Good, [&] {
        ui.caption(language.format("Task {} of {}: done", task_ + 1, lesson().tasks.size()));
        if (run.refusal()) {
            ui.text(feedback_text(language, run));
        }
        ui.text(run.task().praise.in(language));
        if (legal_moves(run.position()).empty()) {
            ui.caption(escapes_text(language, run.position()));
        }
    });
}

void LessonPage::draw_help_buttons(const TaskRun& run) {
    const Language& language = app_.language();
    const auto pressed = app_.ui().buttons({{.label = language.tr_in("lesson", "Hint"),
                                             .enabled = run.state() == TaskRun::State::PlayersTurn,
                                             .icon = "hint"},
                                            {.label = language.tr_in("lesson", "Restart"),
                                             .enabled = run.has_moved(),
                                             .icon = "undo"}});
    if (pressed == 0) {
        hint_ = run.hint();
    } else if (pressed == 1) {
        start(lessons_, task_);
    }
}

void LessonPage::draw_onward_buttons() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (ends_section() && lesson().section == LessonSection::Rules) {
        ui.caption(
            language.tr("That was the last rule. For a first game, choose the lowest level."));
    }
    if (ends_section() && ui.button(language.tr("Play a game"), ButtonKind::Primary)) {
        app_.offer_game_from(GameTree());
    }
    const char* label = language.tr("Next task");
    if (is_last_task()) {
        label = lessons_.size() > 1 ? language.tr("Next lesson") : language.tr("All lessons");
    }
    if (ui.button(label, ends_section() ? ButtonKind::Normal : ButtonKind::Primary)) {
        advance();
    }
}

}  // namespace ferz
