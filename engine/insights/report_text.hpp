#pragma once

#include <string>

#include "insights/findings.hpp"
#include "text/language.hpp"

namespace ferz {

struct FindingWords {
    std::string title;
    std::string text;
};

FindingWords finding_words(const Language& language, const PlayerReport& report,
                           const Finding& finding);

/// "9 wins, 1 draw, 17 losses".
std::string tally_text(const Language& language, const GameTally& tally);

/// The number of games and the score.
std::string overall_text(const Language& language, const PlayerReport& report);

/// What the report cannot say, for want of games or of reviews. Empty if it lacks neither.
std::string shortage_text(const Language& language, const PlayerReport& report);

/// The player's accuracy, and that of people of the same rating.
std::string accuracy_text(const Language& language, const PlayerReport& report);

/// How often the player errs when short of time. Empty with no clocks, or too few such moves.
std::string time_trouble_text(const Language& language, const PlayerReport& report);

/// "As White".
const char* colour_played_title(const Language& language, Color side);
const char* phase_title(const Language& language, PlayPhase phase);
const char* speed_title(const Language& language, GameSpeed speed);

}  // namespace ferz
