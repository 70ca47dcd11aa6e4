#include "ui/learn/learn_page.hpp"

#include <algorithm>

#include "coach/lesson_text.hpp"
#include "ui/learn/lesson_page.hpp"
#include "ui/store_text.hpp"

namespace ferz {

LearnPage::LearnPage(App& app)
    : app_(app), lesson_page_(app.add<LessonPage>([this](const Lesson& lesson, std::size_t solved) {
          record(lesson, solved);
      })) {}

void LearnPage::open_lesson(std::string_view id) {
    if (const Lesson* lesson = find_lesson(id)) {
        open(*lesson);
    }
}

std::string LearnPage::lesson_title(std::string_view id) {
    const Lesson* lesson = find_lesson(id);
    return lesson == nullptr ? "" : lesson->title.in(app_.language());
}

void LearnPage::draw() {
    const Language& language = app_.language();
    app_.ui().scroll("learn", 0, [&] {
        for (const LessonError& error : course().errors) {
            app_.ui().text(describe(error, language), Tone::Danger);
        }
        draw_next_step();
        app_.draw_slot(Slot::Learn);
        draw_section(LessonSection::Rules, language.tr("The rules"));
        draw_section(LessonSection::Skills, language.tr("First skills"));
    });
}

void LearnPage::on_shown() {
    app_.settings().lessons_offered = true;
}

void LearnPage::draw_slot(Slot slot) {
    if (slot == Slot::PlayStatus && app_.game().is_on() && !app_.settings().lessons_offered &&
        app_.ui().link(app_.language().tr("New to chess? Learn the rules"))) {
        app_.settings().lessons_offered = true;
        open_lesson("board");
    }
}

void LearnPage::on_game_event(const GameEvent& event) {
    // Someone who is a few moves into a game needs no invitation.
    constexpr int plies_of_a_player = 6;
    if (event.kind == GameEvent::Kind::Moved && app_.game().position().ply() >= plies_of_a_player) {
        app_.settings().lessons_offered = true;
    }
}

const Course& LearnPage::course() {
    if (!course_) {
        course_ = read_course();
    }
    return *course_;
}

LessonProgress& LearnPage::progress() {
    if (!progress_) {
        progress_.emplace(app_.data_folder());
        warn_of(app_, progress_->take_problems());
    }
    return *progress_;
}

const Lesson* LearnPage::find_lesson(std::string_view id) {
    const std::vector<Lesson>& lessons = course().lessons;
    const auto found = std::find_if(lessons.begin(), lessons.end(),
                                    [id](const Lesson& lesson) { return lesson.id == id; });
    return found == lessons.end() ? nullptr : &*found;
}

const Lesson* LearnPage::first_unfinished() {
    for (const Lesson& lesson : course().lessons) {
        if (!progress().is_finished(lesson)) {
            return &lesson;
        }
    }
    return nullptr;
}

void LearnPage::open(const Lesson& lesson) {
    const std::vector<Lesson>& lessons = course().lessons;
    const auto from_here =
        std::span(lessons).subspan(static_cast<std::size_t>(&lesson - lessons.data()));
    lesson_page_.start(from_here, progress().is_finished(lesson) ? 0 : progress().solved(lesson));
    app_.show(Tab::Learn, lesson_page_);
}

void LearnPage::record(const Lesson& lesson, std::size_t solved_tasks) {
    progress().record(lesson, solved_tasks);
    warn_of(app_, progress().take_problems());
}

void LearnPage::draw_next_step() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    const std::vector<Lesson>& lessons = course().lessons;
    const auto finished =
        std::count_if(lessons.begin(), lessons.end(),
                      [this](const Lesson& lesson) { return progress().is_finished(lesson); });
    ui.heading(language.tr("Lessons"));
    ui.caption(language.format("Finished: {} of {}", finished, lessons.size()));
    ui.progress(static_cast<float>(finished) / static_cast<float>(lessons.size()));
    if (const Lesson* next = first_unfinished()) {
        const bool has_begun = finished > 0 || progress().solved(*next) > 0;
        if (ui.button(has_begun ? language.tr("Continue the lessons")
                                : language.tr("Start the first lesson"),
                      ButtonKind::Primary)) {
            open(*next);
        }
    }
}

void LearnPage::draw_section(LessonSection section, const char* title) {
    const Language& language = app_.language();
    app_.ui().section(title);
    for (const Lesson& lesson : course().lessons) {
        if (lesson.section != section) {
            continue;
        }
        const bool finished = progress().is_finished(lesson);
        const std::string tally =
            finished ? "✓" : fmt::format("{}/{}", progress().solved(lesson), lesson.tasks.size());
        if (app_.ui().list_row({.title = lesson.title.in(language),
                                .trailing = tally,
                                .trailing_tone = finished ? Tone::Good : Tone::Muted})) {
            open(lesson);
        }
    }
}

}  // namespace ferz
