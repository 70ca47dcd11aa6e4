#pragma once

#include <string>
#include <string_view>

#include "analysis/standing.hpp"
#include "text/coach_phrases.hpp"
#include "text/coach_words.hpp"

namespace ferz {

/// "White is slightly better."
std::string balance_text(const CoachWords& words, const PositionStanding& standing);

/// Why: a sentence for each factor.
std::string factors_text(const CoachWords& words, const PositionStanding& standing);

/// In `ferz-engine explain --json`.
std::string_view factor_name(FactorKind kind);

/// "the knight on f3", or "White's knight on f3". The only king or queen needs no square. Empty for
/// NoSquare.
Noun man_name(const CoachPhrases& say, const Position& position, Square square, bool with_owner);

/// "on the kingside", "in the centre".
const char* wing_text(const Language& language, Square square);

/// The text with a capital letter at the start of each sentence.
std::string with_capitals(std::string_view text);

}  // namespace ferz
