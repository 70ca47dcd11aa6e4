#include "cli/review_command.hpp"

#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/pgn_input.hpp"
#include "notation/pgn_writer.hpp"
#include "notation/uci_move.hpp"
#include "text/review_notes.hpp"

namespace ferz {
namespace {

// Down, so that a printed loss never reaches a threshold that the verdict did not.
double in_tenths(double value) {
    return std::floor(value * 10) / 10;
}

nlohmann::ordered_json move_json(const Judgement& judgement, std::size_t ply) {
    std::vector<std::string> motifs;
    for (const Cause& cause : judgement.causes) {
        motifs.push_back(cause_name(cause));
    }
    const Variant variant = judgement.position.variant();
    return {{"ply", ply},
            {"move", to_uci(judgement.move(), variant)},
            {"best", to_uci(judgement.best.moves.front(), variant)},
            {"loss", in_tenths(judgement.loss)},
            {"verdict", verdict_name(judgement.verdict)},
            {"motifs", motifs},
            {"score", standard_centipawns(judgement.played.score)}};
}

std::string review_json(const GameReview& review) {
    auto moves = nlohmann::ordered_json::array();
    for (const Judgement& judgement : review.moves) {
        moves.push_back(move_json(judgement, moves.size() + 1));
    }
    const nlohmann::ordered_json accuracy{{"white", in_tenths(review.accuracy(White))},
                                          {"black", in_tenths(review.accuracy(Black))}};
    return nlohmann::ordered_json{{"moves", moves}, {"accuracy", accuracy}}.dump() + '\n';
}

}  // namespace

int run_review(const GameFile& file, bool as_json, const Language& language) {
    Searcher searcher(analysis_hash_megabytes);
    Analyst analyst(searcher, {});
    return for_each_game(file, language, [&](PgnGame& game) {
        searcher.clear();
        const GameReview review = review_game(analyst, game.tree).value();
        if (as_json) {
            std::cout << review_json(review) << std::flush;
        } else {
            annotate(game.tree, review, CoachWords(language));
            std::cout << to_pgn(game) << std::flush;
        }
    });
}

}  // namespace ferz
