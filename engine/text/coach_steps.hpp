#pragma once

#include <string>
#include <vector>

#include "analysis/arrows.hpp"
#include "analysis/hint.hpp"
#include "text/coach_words.hpp"

/// "Show me": the lines behind the coach's words, to be played on the board a move at a time.
namespace ferz {

struct ShownStep {
    Position before;
    Move move{};
    std::string words;
    /// To draw once the move is made. `mark_meaning` explains their colours.
    std::vector<CommentMark> marks{};
};

/// Both lines start from the position before the judged move.
struct Demonstration {
    /// The move itself, and then the answer to it.
    std::vector<ShownStep> played;
    /// Empty unless the move is a fault.
    std::vector<ShownStep> better{};
};

/// For any judged move. The lines are as short as the judgement's rating asks.
Demonstration demonstrate(const CoachWords& words, const Judgement& judgement);

/// Starts with the opponent's move, from the position in which the player has passed.
std::vector<ShownStep> demonstrate(const CoachWords& words, const Threat& threat);
std::vector<ShownStep> demonstrate(const CoachWords& words, const Hint& hint);
/// All of any line, with no word on its point.
std::vector<ShownStep> demonstrate(const CoachWords& words, const Line& line);

/// What an arrow of the coach's means, for a legend. Empty for a colour that it does not use.
const char* mark_meaning(const Language& language, CommentMark::Colour colour);

}  // namespace ferz
