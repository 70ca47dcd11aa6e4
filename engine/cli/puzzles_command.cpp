#include "cli/puzzles_command.hpp"

#include <cerrno>
#include <iostream>

#include "cli/output.hpp"
#include "puzzles/difficulty.hpp"
#include "puzzles/puzzle_table.hpp"
#include "system/input_file.hpp"
#include "text/pgn_text.hpp"

namespace ferz {

int run_puzzles(const Language& language, std::ostream& output) {
    output << puzzle_table_header << '\n';
    for (const Puzzle& puzzle : shipped_puzzles()) {
        output << table_row(puzzle) << '\n';
    }
    return has_written(output, language) ? 0 : 1;
}

int run_puzzle_rating(const std::string& path, const Language& language, std::ostream& output) {
    auto file = path == "-" ? std::ifstream() : open_input_file(path);
    if (!file) {
        std::cerr << language.format("Cannot open {}: {}.", path,
                                     file_error_text(file.error(), language))
                  << '\n';
        return 1;
    }
    const auto puzzles = read_puzzle_table(path == "-" ? std::cin : *file, language);
    if (!puzzles) {
        std::cerr << path << ": " << puzzles.error() << '\n';
        return 1;
    }
    int status = 0;
    output << "PuzzleId,Rating\n";
    for (const Puzzle& puzzle : *puzzles) {
        if (!output) {
            break;
        }
        if (const auto line = line_of(puzzle, language)) {
            output << csv_field(puzzle.id) << ',' << estimated_rating(*line) << '\n';
        } else {
            std::cerr << path << ": "
                      << language.format("Row {}, puzzle {}: {}", puzzle.row, puzzle.id,
                                         line.error())
                      << '\n';
            status = 1;
        }
    }
    return has_written(output, language) ? status : 1;
}

}  // namespace ferz
