#pragma once

#include <string>
#include <vector>

#include "notation/san.hpp"
#include "rules/refusal.hpp"

namespace ferz {

/// What the typed text stands for in a position.
struct TypedReading {
    /// The text as it should be shown.
    std::string text;
    /// The lawful move that Enter would play.
    std::optional<Move> move;
    /// Why there is none.
    SanError error;
    /// The lawful moves that begin so.
    std::vector<Move> completions;

    /// The move, or else the unlawful one that was clearly meant, so that it can be explained.
    std::optional<MoveAttempt> attempt() const;
};

/// A move being typed, on a Latin or a Russian keyboard layout.
class TypedMove {
public:
    /// Besides the English and the Russian ones.
    void understand(PieceLetters letters) { letters_ = letters; }
    /// `key` is the letter on that physical key in the US layout, or 0 if it has none.
    void type(char32_t letter, char key);
    void erase_last();
    void clear();
    /// Replaces the text by the first move that begins so, and then by each next one.
    void complete(const Position& position, PieceLetters letters);

    bool empty() const { return text_.empty(); }
    TypedReading read(const Position& position) const;
    /// On a board with no kings, where the squares alone tell which of these moves is meant.
    TypedReading read_among(const std::vector<Move>& moves) const;

private:
    PieceLetters letters_ = PieceLetters::English;
    std::string text_;
    /// What was typed before the first completion.
    std::string stem_;
    std::size_t completions_shown_ = 0;
};

}  // namespace ferz
