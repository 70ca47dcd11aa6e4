#include "app/exercises/worksheets.hpp"

#include <algorithm>

#include "coach/analyst_work.hpp"
#include "puzzles/puzzle_table.hpp"
#include "puzzles/worksheet.hpp"

namespace ferz {

void save_worksheet(const Services& services, FileSaver& saver, std::string title,
                    std::vector<Exercise> exercises) {
    const auto write = [heading = std::move(title), asked = std::move(exercises),
                        language = services.language(), letters = services.settings().letters](
                           Analyst& analyst, const Watch& watch) {
        std::vector<Exercise> answered;
        for (std::size_t index = 0; index < asked.size() && !analyst.stopped(); ++index) {
            answered.push_back(with_answers(analyst, asked[index]));
            watch.report(static_cast<double>(index), static_cast<double>(asked.size()));
        }
        return worksheet_html(heading, answered, language, letters);
    };
    saver.save({.title = mark_tr("Save a page to print"),
                .suggested_name = services.language().tr("worksheet.html"),
                .content = with_analyst(write)});
}

std::vector<Exercise> puzzles_to_print(PuzzleTheme theme, int rating, std::mt19937_64& random,
                                       const Language& language) {
    std::vector<const Puzzle*> puzzles;
    for (const Puzzle& puzzle : shipped_puzzles()) {
        if (puzzle.themes.has(theme)) {
            puzzles.push_back(&puzzle);
        }
    }
    std::ranges::stable_sort(
        puzzles, {}, [&](const Puzzle* puzzle) { return std::abs(puzzle->rating - rating); });
    puzzles.resize(std::min(puzzles.size(), 3 * positions_on_a_worksheet));
    std::ranges::shuffle(puzzles, random);
    puzzles.resize(std::min(puzzles.size(), positions_on_a_worksheet));
    std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
    std::vector<Exercise> exercises;
    for (const Puzzle* puzzle : puzzles) {
        const PuzzleLine line = line_of(*puzzle).value();
        // In an ending the board does not tell what there is to play for.
        const char* goal = puzzle->themes.has(PuzzleTheme::Defence) ? language.tr("Find the draw")
                                                                    : language.tr("Find the win");
        exercises.push_back(exercise_of(line.before, line.lead_in, line.solution,
                                        puzzle->themes.is_exact_ending() ? goal : ""));
    }
    return exercises;
}

}  // namespace ferz
