#include "cli/review_command.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/move_json.hpp"
#include "cli/output.hpp"
#include "cli/pgn_input.hpp"
#include "notation/pgn_writer.hpp"
#include "text/coach_story.hpp"
#include "text/review_notes.hpp"

namespace ferz {
namespace {

std::string review_json(const GameReview& review, const Language& language) {
    auto moves = nlohmann::ordered_json::array();
    for (const Judgement& judgement : review.moves) {
        moves.push_back(move_json(judgement, moves.size() + 1, language));
    }
    nlohmann::ordered_json game{{"moves", moves}};
    for (const Color side : colors) {
        const char* name = colour_word(side);
        game["accuracy"][name] = in_tenths(review.accuracy(side));
        game["summary"][name] =
            tell_story(printed_words(language).addressing(side), review, story_of(review, side))
                .joined();
    }
    return json_line(game);
}

}  // namespace

int run_review(const GameFile& file, bool as_json, const Language& language) {
    Searcher searcher(analysis_hash_megabytes);
    Analyst analyst(searcher, {});
    return for_each_game(file, language, [&](PgnGame& game) {
        const GameReview review =
            review_game(analyst, game.tree,
                        {.ratings = ratings_in(game.tags), .end = end_in(game.tags)})
                .value();
        if (as_json) {
            std::cout << review_json(review, language) << std::flush;
        } else {
            annotate(game.tree, review, CoachWords(language));
            std::cout << to_pgn(game) << std::flush;
        }
    });
}

}  // namespace ferz
