#include "stock.hpp"

#include <fmt/format.h>

#include "notation/fen.hpp"
#include "puzzles/difficulty.hpp"
#include "puzzles/puzzle_table.hpp"
#include "puzzles/puzzle_themes.hpp"

namespace ferz {
namespace {

constexpr int band_width = 200;
constexpr int hardest_wanted = 2300;
constexpr int learners_limit = 1200;

/// A chance that both sides miss comes up move after move, with the same men and the same solution.
std::string fingerprint_of(const PuzzleLine& line) {
    const Position start = line.start();
    return fmt::format("{} {} {} {}", line.solution.front().bits(), count(start.occupied()) / 3,
                       int{start.king_square(White)}, int{start.king_square(Black)});
}

}  // namespace

std::optional<Puzzle> PuzzleStock::describe(const PuzzleLine& line, bool is_defence) {
    const PuzzleThemes themes = is_defence ? defending_themes(line) : winning_themes(line);
    if (themes.empty()) {
        return std::nullopt;
    }
    return Puzzle{fmt::format("{:09x}", line.start().key() >> 28), to_fen(line.before),
                  line.move_texts(), estimated_rating(line), themes};
}

bool PuzzleStock::wants(const Puzzle& puzzle) const {
    const int quota = puzzle.rating < learners_limit ? quota_ : quota_ / 3;
    return puzzle.rating < hardest_wanted &&
           count_on({puzzle.themes.all().front(), puzzle.rating / band_width}) < quota;
}

bool PuzzleStock::has_seen(const PuzzleLine& line) const {
    return seen_.contains(fingerprint_of(line));
}

void PuzzleStock::add(const Puzzle& puzzle) {
    ++counts_[{puzzle.themes.all().front(), puzzle.rating / band_width}];
    seen_.insert(fingerprint_of(line_of(puzzle).value()));
}

int PuzzleStock::count_on(Shelf shelf) const {
    const auto found = counts_.find(shelf);
    return found == counts_.end() ? 0 : found->second;
}

}  // namespace ferz
