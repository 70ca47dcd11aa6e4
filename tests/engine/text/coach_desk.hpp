#pragma once

#include <sstream>
#include <string>
#include <string_view>

#include "analysis/game_review.hpp"
#include "notation/pgn_reader.hpp"
#include "support/chess.hpp"
#include "text/coach_words.hpp"

namespace ferz::test {

/// A coach who speaks to the side to move.
struct CoachDesk {
    Searcher searcher{analysis_hash_megabytes};
    Analyst analyst{searcher, {}};

    static Decision at(std::string_view fen, int rating = assumed_rating) {
        return Decision(PositionInGame{position(fen)}, rating);
    }

    static Decision after_moves(std::string_view pgn, int rating = assumed_rating) {
        const GameTree tree = read_first_game(pgn).value().tree;
        return {tree, tree.line_end(), rating};
    }

    static CoachWords to(Color listener, LanguageId id = LanguageId::English) {
        return CoachWords(Language(id)).addressing(listener);
    }

    static std::string said(const Judgement& judgement, LanguageId id = LanguageId::English) {
        return to(judgement.mover(), id).comment(judgement);
    }

    Judgement judged(const Decision& decision, std::string_view uci) {
        return judge_move(analyst, decision, move(decision.position(), uci));
    }

    GameReview reviewed(std::string_view pgn) {
        return review_game(analyst, read_first_game(pgn).value().tree).value();
    }

    /// A judgement of two given lines, of which the played one is `loss` centipawns worse.
    static Judgement given(std::string_view fen, const std::string& played, const std::string& best,
                           Score loss) {
        const auto line_of = [&](const std::string& text, Score score) {
            SearchLine line{score, {}};
            Position reached = position(fen);
            std::istringstream words(text);
            for (std::string uci; words >> uci;) {
                reached.play(line.moves.emplace_back(move(reached, uci)));
            }
            return line;
        };
        return compare_lines(position(fen), line_of(played, -loss), line_of(best, 0));
    }
};

}  // namespace ferz::test
