#include "cli/worksheet_command.hpp"

#include <iostream>

#include "cli/output.hpp"
#include "puzzles/worksheet.hpp"
#include "text/piece_names.hpp"

namespace ferz {

int run_worksheet(const GameFile& file, const Language& language, std::ostream& output) {
    Searcher searcher(analysis_hash_megabytes);
    Analyst analyst(searcher, {});
    std::vector<Exercise> exercises;
    const int status = for_each_game(file, language, [&](const PgnGame& game) {
        for (Exercise& exercise : exercises_in(game)) {
            exercises.push_back(with_answers(analyst, std::move(exercise)));
        }
    });
    if (exercises.empty()) {
        if (status == 0) {
            std::cerr << file.path << ": " << language.tr("There is no position in this file.")
                      << '\n';
        }
        return 1;
    }
    output << worksheet_html(language.tr_in("worksheet", "Chess exercises"), exercises, language,
                             own_letters(language));
    return has_written(output, language) ? status : 1;
}

}  // namespace ferz
