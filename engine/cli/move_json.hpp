#pragma once

#include <nlohmann/json.hpp>

#include "text/coach_words.hpp"

namespace ferz {

/// A judged move as `review --json` prints it, with `text` addressed to the mover.
nlohmann::ordered_json move_json(const Judgement& judgement, std::size_t ply,
                                 const Language& language);

/// The coach's words as the commands print them: moves are in the language's own letters.
CoachWords printed_words(const Language& language);

/// Down, so that a printed loss never reaches a threshold that the verdict did not.
double in_tenths(double value);

}  // namespace ferz
