#include "ui/learn/puzzles_page.hpp"

namespace ferz {

bool draw_puzzle_group(Widgets& ui, const PuzzleShelf& shelf, const char* title,
                       const PuzzleShelf::Group& group) {
    const std::size_t solved = shelf.solved_in(group);
    return ui.list_row({.title = title,
                        .trailing = fmt::format("{}/{}", solved, group.size()),
                        .trailing_tone = solved == group.size() ? Tone::Good : Tone::Muted});
}

void draw_puzzles_page(Widgets& ui, Navigator& navigator, PuzzleShelf& shelf) {
    constexpr std::array<const char*, puzzle_grades> grade_titles{
        mark_tr("Mate in one"), mark_tr("Win in one move"), mark_tr("Two forcing moves"),
        mark_tr("Quiet moves and sacrifices"), mark_tr("Three moves and more")};
    const Language& language = ui.language();
    if (ui.back_heading(language.tr("Puzzles"))) {
        navigator.back();
    }
    const auto offer = [&](const char* title, const PuzzleShelf::Group& group) {
        if (!group.empty() && draw_puzzle_group(ui, shelf, title, group)) {
            shelf.solve(group);
        }
    };
    ui.scroll("puzzles", 0, [&] {
        ui.section(language.tr("From easy to hard"));
        for (int grade = 1; grade <= puzzle_grades; ++grade) {
            offer(language.tr(grade_titles.at(grade - 1)),
                  shelf.group_of([grade](const Puzzle& puzzle) { return puzzle.grade == grade; }));
        }
        ui.section(language.tr("By theme"));
        for (int index = 0; index < theme_count; ++index) {
            const auto theme = static_cast<Theme>(index);
            offer(theme_title(language, theme),
                  shelf.group_of([theme](const Puzzle& puzzle) { return puzzle.theme == theme; }));
        }
    });
}

}  // namespace ferz
