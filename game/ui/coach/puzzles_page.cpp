#include "ui/coach/puzzles_page.hpp"

#include <algorithm>

#include "text/coach_words.hpp"

namespace ferz {
namespace {

constexpr std::array<const char*, puzzle_grades> grade_titles{
    mark_tr("Mate in one"), mark_tr("Win in one move"), mark_tr("Two forcing moves"),
    mark_tr("Quiet moves and sacrifices"), mark_tr("Three moves and more")};

}  // namespace

void PuzzlesPage::draw_slot(Slot slot) {
    if (slot == Slot::Learn &&
        draw_group(app_.language().tr("Puzzles"), group_of([](const Puzzle&) { return true; }))) {
        app_.show(Tab::Learn, *this);
    }
}

void PuzzlesPage::draw() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (ui.back_heading(language.tr("Puzzles"))) {
        app_.show(Tab::Learn);
    }
    const auto offer = [this](const char* title, const Group& group) {
        if (!group.empty() && draw_group(title, group)) {
            solve(group);
        }
    };
    ui.scroll("puzzles", 0, [&] {
        ui.section(language.tr("From easy to hard"));
        for (int grade = 1; grade <= puzzle_grades; ++grade) {
            offer(language.tr(grade_titles.at(grade - 1)),
                  group_of([grade](const Puzzle& puzzle) { return puzzle.grade == grade; }));
        }
        ui.section(language.tr("By theme"));
        for (int index = 0; index < theme_count; ++index) {
            const auto theme = static_cast<Theme>(index);
            offer(theme_title(language, theme),
                  group_of([theme](const Puzzle& puzzle) { return puzzle.theme == theme; }));
        }
    });
}

const std::vector<Puzzle>& PuzzlesPage::puzzles() {
    if (puzzles_.empty()) {
        puzzles_ = shipped_puzzles();
    }
    return puzzles_;
}

PuzzlesPage::Group PuzzlesPage::group_of(const std::function<bool(const Puzzle&)>& belongs) {
    Group group;
    for (const Puzzle& puzzle : puzzles()) {
        if (belongs(puzzle)) {
            group.push_back(&puzzle);
        }
    }
    return group;
}

bool PuzzlesPage::is_solved(const Puzzle& puzzle) {
    return store_.book().solved_puzzles.contains(puzzle.id);
}

bool PuzzlesPage::draw_group(const char* title, const Group& group) {
    const auto solved = std::count_if(group.begin(), group.end(),
                                      [this](const Puzzle* puzzle) { return is_solved(*puzzle); });
    const std::string tally = fmt::format("{}/{}", solved, group.size());
    return app_.ui().list_row(
        {.title = title,
         .trailing = tally,
         .trailing_tone = solved == std::ssize(group) ? Tone::Good : Tone::Muted});
}

void PuzzlesPage::solve(const Group& group) {
    // The solved ones go first, so that the count on the page is the player's progress.
    Group ordered = group;
    const auto unsolved =
        std::stable_partition(ordered.begin(), ordered.end(),
                              [this](const Puzzle* puzzle) { return is_solved(*puzzle); });
    const auto first = static_cast<std::size_t>(unsolved - ordered.begin()) % ordered.size();
    ExerciseSet set{.title = mark_tr("Puzzles")};
    for (const Puzzle* puzzle : ordered) {
        set.problems.push_back(puzzle->problem);
    }
    set.on_solved = [this, ordered](std::size_t index, bool /*flawless*/) {
        store_.edit(
            [id = ordered[index]->id](PracticeBook& book) { book.solved_puzzles.insert(id); });
    };
    set.leave = [this] { app_.show(Tab::Learn, *this); };
    exercises_.open(std::move(set), first);
}

}  // namespace ferz
