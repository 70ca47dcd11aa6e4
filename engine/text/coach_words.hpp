#pragma once

#include <optional>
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
/// The verdict, or what says more: "Book move", "Missed mate", "Great move".
const char* judgement_title(const Language& language, const Judgement& judgement);
const char* theme_title(const Language& language, Theme theme);
/// A habit that prevents the theme's faults, as a sentence.
const char* theme_advice(const Language& language, Theme theme);

/// The coach's sentences. They name pieces and use no notation.
class CoachWords {
public:
    /// The side `listener` is "you". With none, both sides are named by colour.
    explicit CoachWords(Language language, PieceLetters letters = PieceLetters::English,
                        std::optional<Color> listener = std::nullopt)
        : language_(language), letters_(letters), listener_(listener) {}

    CoachWords addressing(std::optional<Color> listener) const {
        return CoachWords(language_, letters_, listener);
    }

    const Language& language() const { return language_; }
    std::optional<Color> listener() const { return listener_; }

    /// "12...Nf6 13.e5"
    std::string moves(Position position, std::span<const Move> line) const;

    /// "You moved the knight to f3.", "Black took your pawn on e4 with the bishop."
    std::string played(const Position& position, Move move) const;

    /// All that the coach has to say of a move: a fault with its correction, praise, or the name
    /// of a book move. Empty for an ordinary move.
    std::string comment(const Judgement& judgement) const;

    /// Why a move is a fault. With no certain cause, only the opponent's answer.
    std::string explain(const Judgement& judgement) const;

    /// The same, with the better move named in any case.
    std::string explain_and_correct(const Judgement& judgement) const;

    /// What comes of any move that is tried, good or bad, and why it is no mate where there was
    /// one. It never gives the better move away.
    std::string consequence(const Judgement& judgement) const;

    /// Why a move is good. Empty if it has earned no praise.
    std::string praise(const Judgement& judgement) const;

    /// What the pattern is, whoever plays it. Empty for a plain mate, which needs no words.
    std::string describe(const Line& line, const Tactic& tactic) const;

    std::string describe(const Threat& threat) const;

private:
    Language language_;
    PieceLetters letters_;
    std::optional<Color> listener_;
};

}  // namespace ferz
