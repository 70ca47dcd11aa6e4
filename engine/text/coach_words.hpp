#pragma once

#include <span>
#include <string>

#include "analysis/advice.hpp"
#include "analysis/judgement.hpp"
#include "notation/san.hpp"
#include "text/language.hpp"

namespace ferz {

/// "+1.3", "#-2", or "#" for a mate on the board.
std::string score_text(Score white_score);

const char* verdict_title(const Language& language, Verdict verdict);
const char* theme_title(const Language& language, Theme theme);

/// The first step of a hint, which gives away neither the piece's square nor the move.
std::string idea_text(const Language& language, const Hint& hint);

/// The coach's sentences that quote moves.
class CoachWords {
public:
    explicit CoachWords(Language language, PieceLetters letters = PieceLetters::English)
        : language_(language), letters_(letters) {}

    const Language& language() const { return language_; }

    /// "12...Nf6 13.e5"
    std::string moves(Position position, std::span<const Move> line) const;

    /// What the pattern is, whoever plays it. Empty for a plain mate, which needs no words.
    std::string describe(const Line& line, const Tactic& tactic) const;

    /// Why a move is a fault. With no certain cause, only the better line.
    std::string explain(const Judgement& judgement) const;

    /// The same, with the better move named in any case.
    std::string explain_and_correct(const Judgement& judgement) const;

    std::string describe(const Threat& threat) const;

    /// The last step of a hint: the move, and its point if it has a certain one.
    std::string recommend(const Hint& hint) const;

private:
    std::string explain(const Judgement& judgement, const Cause& cause) const;
    std::string quote(const Line& line, int plies) const;
    std::string allowed(const Line& line, const Tactic& tactic) const;
    std::string missed(const Line& line, const Tactic& tactic) const;

    Language language_;
    PieceLetters letters_;
};

}  // namespace ferz
