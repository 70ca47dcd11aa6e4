#include "cli/review_command.hpp"

#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/pgn_input.hpp"
#include "notation/pgn_writer.hpp"
#include "notation/uci_move.hpp"
#include "text/coach_story.hpp"
#include "text/review_notes.hpp"

namespace ferz {
namespace {

// Down, so that a printed loss never reaches a threshold that the verdict did not.
double in_tenths(double value) {
    return std::floor(value * 10) / 10;
}

std::vector<std::string> uci_moves_of(const Line& line) {
    std::vector<std::string> moves;
    for (const Move move : line.moves()) {
        moves.push_back(to_uci(move, line.end().variant()));
    }
    return moves;
}

nlohmann::ordered_json move_json(const Judgement& judgement, std::size_t ply,
                                 const Language& language) {
    std::vector<std::string> motifs;
    for (const Cause& cause : judgement.causes) {
        motifs.push_back(cause_name(cause));
    }
    const Variant variant = judgement.position.variant();
    nlohmann::ordered_json move{
        {"ply", ply},
        {"move", to_uci(judgement.move(), variant)},
        {"best", to_uci(judgement.best.moves.front(), variant)},
        {"loss", in_tenths(judgement.loss)},
        {"verdict", verdict_name(judgement.verdict)},
        {"motifs", motifs},
        {"score", standard_centipawns(judgement.played.score)},
        {"text", CoachWords(language).addressing(judgement.mover()).comment(judgement)},
        {"reply", nlohmann::ordered_json::array()},
        {"better", nlohmann::ordered_json::array()},
        {"book", judgement.book}};
    if (judgement.is_fault()) {
        move["reply"] = uci_moves_of(judgement.shown_reply());
        move["better"] = uci_moves_of(judgement.shown_better());
    }
    if (judgement.praise) {
        move["praise"] = praise_name(*judgement.praise);
        move["line"] = uci_moves_of(judgement.shown_praised());
    }
    return move;
}

std::string review_json(const GameReview& review, const Language& language) {
    auto moves = nlohmann::ordered_json::array();
    for (const Judgement& judgement : review.moves) {
        moves.push_back(move_json(judgement, moves.size() + 1, language));
    }
    nlohmann::ordered_json game{{"moves", moves}};
    for (const Color side : colors) {
        const char* name = side == White ? "white" : "black";
        game["accuracy"][name] = in_tenths(review.accuracy(side));
        game["summary"][name] = tell_story(language, review, story_of(review, side)).joined();
    }
    return game.dump() + '\n';
}

}  // namespace

int run_review(const GameFile& file, bool as_json, const Language& language) {
    Searcher searcher(analysis_hash_megabytes);
    Analyst analyst(searcher, {});
    return for_each_game(file, language, [&](PgnGame& game) {
        searcher.clear();
        const GameReview review =
            review_game(analyst, game.tree, {.ratings = ratings_in(game.tags)}).value();
        if (as_json) {
            std::cout << review_json(review, language) << std::flush;
        } else {
            annotate(game.tree, review, CoachWords(language));
            std::cout << to_pgn(game) << std::flush;
        }
    });
}

}  // namespace ferz
