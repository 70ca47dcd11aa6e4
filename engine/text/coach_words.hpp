#pragma once

#include <optional>
#include <span>
#include <string>

#include "analysis/judgement.hpp"
#include "analysis/threats.hpp"
#include "notation/san.hpp"
#include "text/language.hpp"

namespace ferz {

struct CoachPhrases;

/// From this rating on, a player is taken to read notation unless the coach is told otherwise.
inline constexpr int notation_rating = 1200;

const char* verdict_title(const Language& language, Verdict verdict);
/// The verdict, or what says more: "Book move", "Missed mate", "Great move".
const char* judgement_title(const Language& language, const Judgement& judgement);
const char* theme_title(const Language& language, Theme theme);
/// A habit that prevents the theme's faults, as a sentence.
const char* theme_advice(const Language& language, Theme theme);

/// The coach's sentences about a move.
class CoachWords {
public:
    /// The side `listener` is "you". With none, both sides are named by colour.
    explicit CoachWords(Language language, PieceLetters letters = PieceLetters::English,
                        std::optional<Color> listener = std::nullopt)
        : language_(language), letters_(letters), listener_(listener) {}

    CoachWords addressing(std::optional<Color> listener) const {
        CoachWords words = *this;
        words.listener_ = listener;
        return words;
    }

    /// With moves in notation, or in words, whatever the player's rating.
    CoachWords reading(bool reads_notation) const {
        CoachWords words = *this;
        words.reads_notation_ = reads_notation;
        return words;
    }

    const Language& language() const { return language_; }
    std::optional<Color> listener() const { return listener_; }
    CoachPhrases phrases(int rating) const;

    /// "12...Nf6 13.e5"
    std::string moves(Position position, std::span<const Move> line) const;

    /// "You moved the knight to f3.", "Black took your pawn on e4 with the bishop."
    std::string played(const Position& position, Move move) const;

    /// All that the coach has to say of a move: a fault with its correction, or what a sound move
    /// is for. Empty for a sound move in which it sees no purpose.
    std::string comment(const Judgement& judgement) const;

    /// Why a move is a fault. It names the better move only where to miss that is the fault.
    std::string explain(const Judgement& judgement) const;

    /// What comes of any move that is tried, good or bad, and why it is no mate where there was
    /// one. It never gives the better move away.
    std::string consequence(const Judgement& judgement) const;

    /// What a sound move is for, and why it is praised if it is.
    std::string purpose(const Judgement& judgement) const;

    /// What a tactic or an aim of the line does, and what that wins.
    std::string point(const Line& line, const Tactic& tactic) const;

    std::string describe(const Threat& threat) const;

private:
    Language language_;
    PieceLetters letters_;
    std::optional<Color> listener_;
    std::optional<bool> reads_notation_;
};

}  // namespace ferz
