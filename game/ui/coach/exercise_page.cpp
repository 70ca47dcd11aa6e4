#include "ui/coach/exercise_page.hpp"

#include "analysis/arrows.hpp"
#include "ui/coach/coach_common.hpp"

namespace ferz {
namespace {

using Stage = Exercise::Stage;

constexpr Millis pause_before_puzzle_reply{500};

}  // namespace

void ExercisePage::open(ExerciseSet set, std::size_t first) {
    if (first < set.problems.size()) {
        set_ = std::move(set);
        start(first);
        app_.show(set_.tab, *this);
    }
}

void ExercisePage::update() {
    if (!app_.is_shown(*this)) {
        return;
    }
    if (exercise_->update()) {
        on_new_stage();
    }
    if (exercise_->stage() == Stage::Answered && app_.now() >= reply_at_) {
        app_.announce(exercise_->position(), exercise_->expected());
        exercise_->reply();
    }
    if (exercise_->stage() == Stage::Answered || exercise_->stage() == Stage::Checking) {
        app_.wake_in(job_poll_interval);
    }
}

void ExercisePage::draw() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (ui.back_heading(language.tr(set_.title))) {
        set_.leave();
    }
    ui.scroll_with_footer(
        "exercise",
        [&] {
            ui.caption(language.format("Position {} of {}", index_ + 1, set_.problems.size()));
            ui.text(prompt());
            draw_feedback();
            app_.draw_slot(Slot::Notices);
        },
        [&] { draw_buttons(); });
}

std::optional<BoardScene> ExercisePage::scene() {
    const Exercise& exercise = *exercise_;
    const bool is_asking = exercise.stage() == Stage::Asking;
    BoardScene scene = scene_of(exercise.position(), is_asking ? Handling::Move : Handling::Locked,
                                exercise.solver(), exercise.last_move());
    scene.asks_promotion = true;
    if (exercise.refutation()) {
        add_coach_marks(scene, arrows_for(*exercise.refutation()));
    }
    if (!is_asking) {
        return scene;
    }
    if (exercise.problem().mistake) {
        scene.marks.push_back(move_arrow(exercise.problem().mistake, MarkColor::Red, true));
    }
    if (exercise.hint_steps() == 1) {
        scene.marks.push_back(
            square_mark(Mark::Shape::Circle, exercise.expected().from(), MarkColor::Green));
    } else if (exercise.hint_steps() > 1) {
        scene.marks.push_back(move_arrow(exercise.expected(), MarkColor::Green));
    }
    return scene;
}

void ExercisePage::on_move(MoveAttempt attempt) {
    if (exercise_->stage() != Stage::Asking) {
        return;
    }
    const Position before = exercise_->position();
    if (const std::optional<Move> move = app_.try_move(before, attempt)) {
        app_.announce(before, *move);
        exercise_->attempt(*move);
        on_new_stage();
    }
}

void ExercisePage::on_square(Square /*square*/) {
    exercise_->retry();
}

bool ExercisePage::on_shortcut(Shortcut shortcut) {
    if (!app_.is_shown(*this)) {
        return false;
    }
    if (shortcut.control && shortcut.key == SDLK_h) {
        exercise_->ask_for_hint();
    } else if (shortcut.key == SDLK_RETURN && exercise_->stage() == Stage::Solved) {
        advance();
    } else if (shortcut.key == SDLK_RETURN && exercise_->stage() == Stage::Wrong) {
        exercise_->retry();
    } else {
        return false;
    }
    return true;
}

void ExercisePage::start(std::size_t index) {
    index_ = index;
    exercise_ = std::make_unique<Exercise>(set_.problems[index]);
}

void ExercisePage::advance() {
    if (index_ + 1 < set_.problems.size()) {
        start(index_ + 1);
    } else {
        set_.leave();
    }
}

void ExercisePage::on_new_stage() {
    reply_at_ = app_.now() + pause_before_puzzle_reply;
    app_.wake_in(Millis{0});
    if (exercise_->stage() == Stage::Solved) {
        app_.play_sound(Sound::Success);
        set_.on_solved(index_, exercise_->is_flawless());
    }
}

std::string ExercisePage::prompt() {
    const Language& language = app_.language();
    const Problem& problem = exercise_->problem();
    const bool is_white = exercise_->solver() == White;
    if (problem.mistake) {
        return language.format(
            is_white ? mark_tr("In the game White played {}. Find a better move.")
                     : mark_tr("In the game Black played {}. Find a better move."),
            coach_words_of(app_).moves(problem.position, std::array{problem.mistake}));
    }
    if (!Line(problem.position, problem.solution).attacker_mates()) {
        return is_white ? language.tr("White to move and win material.")
                        : language.tr("Black to move and win material.");
    }
    const std::size_t moves = (problem.solution.size() + 1) / 2;
    return is_white ? language.plural("White mates in {} move.", "White mates in {} moves.", moves)
                    : language.plural("Black mates in {} move.", "Black mates in {} moves.", moves);
}

void ExercisePage::draw_feedback() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (exercise_->stage() == Stage::Solved) {
        ui.card(Tone::Good, [&] { draw_solved(); });
    } else if (exercise_->stage() == Stage::Wrong) {
        ui.card(Tone::Warning, [&] {
            ui.text(language.tr("There is a better move."), Tone::Normal, Font::Bold);
            if (const std::optional<Judgement>& refutation = exercise_->refutation()) {
                ui.text(coach_words_of(app_).explain(*refutation));
            }
        });
    } else if (exercise_->plies_played() > 0) {
        ui.card(Tone::Accent, [&] { ui.text(language.tr("Right so far. Keep going.")); });
    }
}

void ExercisePage::draw_solved() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    const CoachWords words = coach_words_of(app_);
    const Problem& problem = exercise_->problem();
    const std::string solution = words.moves(problem.position, problem.solution);
    ui.text(language.tr("Solved!"), Tone::Good, Font::Bold);
    if (exercise_->found_another_way()) {
        ui.text(language.format("Your move is as good as {}.", solution));
        return;
    }
    ui.text(solution);
    // One move of a longer line proves nothing, but a puzzle's solution is whole.
    const Line line(problem.position, problem.solution);
    if (const std::vector<Tactic> tactics = find_tactics(line);
        !problem.mistake && !tactics.empty() && tactics.front().motif != Motif::Mate) {
        ui.text(words.describe(line, tactics.front()));
    }
}

void ExercisePage::draw_buttons() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (exercise_->stage() == Stage::Solved) {
        const bool is_last = index_ + 1 == set_.problems.size();
        if (ui.button(is_last ? language.tr_in("exercise", "Finish") : language.tr("Next position"),
                      ButtonKind::Primary)) {
            advance();
        }
        return;
    }
    if (exercise_->stage() == Stage::Wrong &&
        ui.button(language.tr("Try another move"), ButtonKind::Primary)) {
        exercise_->retry();
    }
    const char* hint_label =
        exercise_->hint_steps() == 0 ? language.tr("Hint") : language.tr("Which move?");
    const std::optional<int> pressed =
        ui.buttons({{.label = hint_label, .enabled = exercise_->hint_steps() < 2, .icon = "hint"},
                    {.label = language.tr_in("exercise", "Skip")}});
    if (pressed == 0) {
        exercise_->ask_for_hint();
    } else if (pressed == 1) {
        advance();
    }
}

}  // namespace ferz
