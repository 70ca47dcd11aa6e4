#include "cli/gaps_command.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "opponent/levels.hpp"
#include "repertoire/gaps.hpp"
#include "text/coach_words.hpp"

namespace ferz {
namespace {

constexpr std::size_t most_gaps_in_words = 20;

std::string gaps_json(const Coverage& coverage) {
    const auto rounded = [](double share) { return std::round(share * 1e5) / 1e5; };
    auto gaps = nlohmann::ordered_json::array();
    for (const RepertoireGap& gap : coverage.gaps) {
        gaps.push_back({{"moves", uci_moves_of(gap.line.moves, gap.line.start.variant())},
                        {"share", rounded(gap.share)}});
    }
    return json_line({{"covered", rounded(coverage.covered)}, {"gaps", gaps}});
}

std::string gaps_sentences(const Coverage& coverage, int rating, const Language& language) {
    std::string text =
        language.format(
            "Against players rated {1}, {0}% of games follow one of your lines to its end.",
            std::lround(100 * coverage.covered), rating) +
        '\n';
    for (const RepertoireGap& gap :
         std::span(coverage.gaps).first(std::min(coverage.gaps.size(), most_gaps_in_words))) {
        text += fmt::format("{:5.1f}%  {}\n", 100 * gap.share,
                            CoachWords(language).moves(gap.line.start, gap.line.moves));
    }
    return text;
}

}  // namespace

int run_gaps(const GameFile& file, const GapsRequest& request, const Language& language,
             std::ostream& output) {
    std::vector<SharedChapter> chapters;
    const int status = for_each_game(file, language, [&](PgnGame& game) {
        chapters.push_back(chapter_of(std::move(game), request.side));
    });
    const Preparation preparation(request.side, chapters);
    if (preparation.chapters().empty()) {
        if (!chapters.empty()) {
            std::cerr << file.path << ": "
                      << language.tr("The tag Orientation gives every chapter to the other colour.")
                      << '\n';
        }
        return 1;
    }
    const int rating = clamp_rating(request.rating);
    const Coverage coverage = coverage_of(preparation, rating);
    output << (request.as_json ? gaps_json(coverage) : gaps_sentences(coverage, rating, language));
    return has_written(output, language) ? status : 1;
}

}  // namespace ferz
