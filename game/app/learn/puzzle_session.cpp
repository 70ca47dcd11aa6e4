#include "app/learn/puzzle_session.hpp"

#include <algorithm>

#include "coach/puzzle_words.hpp"
#include "puzzles/puzzle_table.hpp"

namespace ferz {
namespace {

// In games a player must also notice that there is something to find, so puzzle ratings run higher.
constexpr int puzzle_head_start = 100;
constexpr int sprint_run_up = 600;
constexpr int sprint_step = 35;
constexpr Millis sprint_pause_after_solving{450};
constexpr Millis sprint_pause_after_miss{1600};

}  // namespace

Glicko PuzzleSession::rating() const {
    Glicko now = book().rating();
    if (book().tries().empty()) {
        now.rating = rater_.strength() + puzzle_head_start;
    }
    return now;
}

std::size_t PuzzleSession::solved_count(std::optional<PuzzleTheme> theme) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(shipped_puzzles(), [&](const Puzzle& puzzle) {
            if (theme && !puzzle.themes.has(*theme)) {
                return false;
            }
            const PuzzleTry* last = book().last_try_at(puzzle.id);
            return (last != nullptr && last->is_solved) ||
                   practice_.book().solved_puzzles.contains(puzzle.fen);
        }));
}

std::size_t PuzzleSession::due_count() const {
    return book().due_among(shipped_puzzles(), services.pulse.wall()).size();
}

void PuzzleSession::open(std::optional<PuzzleTheme> theme, std::optional<int> count) {
    theme_ = theme;
    count_ = count;
    sprint_.reset();
    number_ = 0;
    start_next();
    services.navigator.show(*this);
}

void PuzzleSession::open_sprint() {
    theme_.reset();
    count_.reset();
    sprint_ = Sprint{services.pulse.now() + sprint_time};
    number_ = 0;
    start_next();
    services.navigator.show(*this);
}

void PuzzleSession::on_update() {
    TaskBoard::on_update();
    // At once, so that leaving does not spare the player a miss.
    if (!runner().is_flawless()) {
        record(false);
    }
    if (sprint_ && !sprint_->is_over) {
        update_sprint();
    }
}

std::string PuzzleSession::prompt() const {
    return puzzle_prompt(services.language(), line_, puzzle_->themes);
}

std::string PuzzleSession::conclusion() const {
    // Another mate than the listed one has another point.
    const bool is_as_listed = runner().position().key() == line_.answering().end().key();
    return is_as_listed ? puzzle_point(services.coach_words(), line_, puzzle_->themes, theme_)
                        : feedback();
}

void PuzzleSession::advance() {
    record(false);
    is_last() ? services.navigator.back() : start_next();
}

Millis PuzzleSession::time_left() const {
    return std::max(std::chrono::duration_cast<Millis>(sprint_->end - services.pulse.now()),
                    Millis{0});
}

std::optional<BoardScene> PuzzleSession::scene() const {
    if (sprint_ && sprint_->is_over) {
        return scene_of(runner().position(), Handling::Locked, runner().player());
    }
    return TaskBoard::scene();
}

void PuzzleSession::on_move(MoveAttempt attempt) {
    if (!sprint_ || (!sprint_->is_over && !moves_on_at_)) {
        TaskBoard::on_move(attempt);
    }
}

void PuzzleSession::start_next() {
    ++number_;
    puzzle_ = &choose();
    line_ = line_of(*puzzle_).value();
    const PuzzleTry* last = book().last_try_at(puzzle_->id);
    has_come_back_ = last != nullptr && !last->is_solved;
    is_recorded_ = false;
    points_.reset();
    moves_on_at_.reset();
    services.notices.drop_passing();
    begin(task_of(line_), rater_.strength());
    services.voice.speak(prompt());
}

const Puzzle& PuzzleSession::choose() {
    PuzzleWish wish{suitable_rating(rating()), theme_, services.pulse.wall()};
    if (sprint_) {
        wish.rating += sprint_step * sprint_->solved - sprint_run_up;
    } else if (number_ % 3 == 1) {
        // One in three, so that old misses never crowd out new work. The day's take any theme.
        for (const Puzzle* due : book().due_among(shipped_puzzles(), wish.now)) {
            if (!theme_ || count_ || due->themes.has(*theme_)) {
                return *due;
            }
        }
    }
    // Every third of the day's puzzles is on any theme, since in a game nobody says what to look
    // for.
    if (count_ && number_ % 3 == 0) {
        wish.theme.reset();
    }
    Dice dice(services.random());
    return choose_puzzle(shipped_puzzles(), wish, book(), practice_.book().solved_puzzles, dice);
}

void PuzzleSession::record(bool is_solved) {
    if (std::exchange(is_recorded_, true)) {
        return;
    }
    const Glicko before = rating();
    const std::size_t rated_before = book().history().size();
    const PuzzleTry attempt{services.pulse.wall(), puzzle_->id, puzzle_->rating, is_solved,
                            sprint_.has_value()};
    file_.edit([attempt, first = shown_rating(before)](PuzzleBook& book) {
        book.start_from(first);
        book.add(attempt);
    });
    days_.note(Chore::Puzzles, 1, attempt.time);
    if (book().history().size() > rated_before && is_settled(before)) {
        points_ = shown_rating(rating()) - shown_rating(before);
    }
    if (sprint_) {
        sprint_->solved += int{is_solved};
        moves_on_at_ = services.pulse.now() +
                       (is_solved ? sprint_pause_after_solving : sprint_pause_after_miss);
    }
}

void PuzzleSession::update_sprint() {
    if (time_left() == Millis{0}) {
        sprint_->is_over = true;
        sprint_->has_set_record = sprint_->solved > book().best_sprint();
        is_recorded_ = true;
        file_.edit([solved = sprint_->solved](PuzzleBook& book) { book.add_sprint(solved); });
        services.voice.play(Cue::Success);
        return;
    }
    if (moves_on_at_ && services.pulse.now() >= *moves_on_at_) {
        start_next();
    }
    services.pulse.wake_at(moves_on_at_.value_or(sprint_->end));
    services.pulse.wake_in((time_left() - Millis{1}) % std::chrono::seconds(1) + Millis{1});
}

void PuzzleSession::on_solved() {
    record(runner().is_flawless());
}

}  // namespace ferz
