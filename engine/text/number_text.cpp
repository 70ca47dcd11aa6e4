#include "text/number_text.hpp"

#include <cmath>

#include "analysis/chances.hpp"
#include "eval/centipawns.hpp"

namespace ferz {

std::string score_text(const Language& language, Score white_score) {
    if (is_mate(white_score)) {
        const int moves = moves_to_mate(std::abs(white_score));
        return moves == 0 ? "#" : fmt::format("#{}", white_score > 0 ? moves : -moves);
    }
    if (std::abs(white_score) >= known_win) {
        return white_score > 0 ? "1-0" : "0-1";
    }
    const long tenths = std::lround(std::abs(standard_centipawns(white_score)) / 10.0);
    const char* sign = white_score > 0 ? "+" : "-";
    return (tenths == 0 ? "" : sign) +
           language.format_in("whole, tenths", "{0}.{1}", tenths / 10, tenths % 10);
}

std::string percent_text(const Language& language, double percent) {
    return language.format("{}%", std::lround(percent));
}

}  // namespace ferz
