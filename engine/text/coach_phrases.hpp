#pragma once

#include <fmt/format.h>

#include <initializer_list>
#include <optional>
#include <string>

#include "analysis/judgement.hpp"
#include "text/language.hpp"
#include "text/piece_names.hpp"

namespace ferz {

/// The parts from which the coach's sentences are built. The listener's side is "you", and any
/// other is named by its colour.
struct CoachPhrases {
    Language language;
    std::optional<Color> listener;

    /// "you", "White". A verb agrees with it thus: "{side} {side: you=win | other=wins}".
    Noun side(Color color) const;
    /// "your queen", "Black's pawn on e5"
    Noun whose(Color owner, BoardPiece piece) const;
    /// A piece of the side that is the sentence's subject: "your queen", "the queen".
    Noun own(Color owner, BoardPiece piece) const;
    /// "the queen"
    Noun the(PieceType type) const;
    /// "it"
    Noun it(PieceType type) const;

    /// A move as an infinitive: "take your pawn on e4 with the knight".
    std::string action(const Position& position, Move move) const;
    /// The point of a tactic as an infinitive: "fork your king and your rook". Empty if it has none
    /// beyond the material that it wins.
    std::string purpose(const Line& line, const Tactic& tactic) const;
    /// Both together, from the line's first move on.
    std::string plan(const Line& line, const Tactic& tactic) const;
    /// "Black wins a rook for a bishop.", if that is how the shown line ends and it is not obvious.
    std::string outcome(const Line& shown, const Tactic& tactic) const;
    /// The same for a line that was not played: "You would win a rook."
    std::string missed_outcome(const Line& shown, const Tactic& tactic) const;
};

/// The sentences that are not empty, each with a capital letter.
std::string as_paragraph(std::initializer_list<std::string> sentences);

}  // namespace ferz
