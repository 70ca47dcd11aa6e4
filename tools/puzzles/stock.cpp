#include "stock.hpp"

#include <fmt/format.h>

#include "endings/ending_tables.hpp"
#include "endings/few_men.hpp"
#include "notation/fen.hpp"
#include "puzzles/difficulty.hpp"
#include "puzzles/puzzle_table.hpp"
#include "puzzles/puzzle_themes.hpp"

namespace ferz {
namespace {

constexpr int band_width = 200;
constexpr int hardest_wanted = 2300;
constexpr int learners_limit = 1200;
constexpr int enough_of_a_theme = 62;

PuzzleThemes themes_shown(const PuzzleLine& line, bool is_defence) {
    if (count(line.start().occupied()) <= most_solved_men) {
        return ending_themes(ending_tables().wait_for(line.start()), line, is_defence);
    }
    return is_defence ? defending_themes(line) : winning_themes(line);
}

}  // namespace

std::optional<Puzzle> PuzzleStock::describe(const PuzzleLine& line, bool is_defence) {
    const PuzzleThemes themes = themes_shown(line, is_defence);
    if (themes.empty()) {
        return std::nullopt;
    }
    return Puzzle{fmt::format("{:09x}", line.start().key() >> 28), to_fen(line.before),
                  line.move_texts(), estimated_rating(line), themes};
}

bool PuzzleStock::wants(const Puzzle& puzzle) const {
    const int quota = puzzle.rating < learners_limit ? quota_ : quota_ / 3;
    return puzzle.rating < hardest_wanted &&
           (puzzle.themes.has_any_of(scarce_themes()) ||
            count_on({puzzle.themes.all().front(), puzzle.rating / band_width}) < quota);
}

bool PuzzleStock::may_want(const PuzzleLine& line, bool is_defence) const {
    const PuzzleThemes themes = themes_shown(line, is_defence);
    return !themes.empty() && (quota_ > 0 || themes.has_any_of(scarce_themes()));
}

PuzzleThemes PuzzleStock::scarce_themes() const {
    PuzzleThemes themes;
    for (int index = 0; index < puzzle_theme_count; ++index) {
        if (by_theme_.at(index) < enough_of_a_theme) {
            themes.add(static_cast<PuzzleTheme>(index));
        }
    }
    return themes;
}

bool PuzzleStock::has_seen(const PuzzleLine& line) const {
    return seen_.has_twin_of(line);
}

void PuzzleStock::add(const Puzzle& puzzle) {
    ++counts_[{puzzle.themes.all().front(), puzzle.rating / band_width}];
    for (const PuzzleTheme theme : puzzle.themes.all()) {
        ++by_theme_.at(static_cast<std::size_t>(theme));
    }
    seen_.add(line_of(puzzle).value());
}

int PuzzleStock::count_on(Shelf shelf) const {
    const auto found = counts_.find(shelf);
    return found == counts_.end() ? 0 : found->second;
}

}  // namespace ferz
