#pragma once

#include <array>
#include <string>
#include <vector>

#include "rules/refusal.hpp"
#include "text/language.hpp"

namespace ferz {

/// One text in every language.
struct LessonText {
    std::array<std::string, all_languages.size()> by_language;

    const std::string& in(const Language& language) const {
        return by_language.at(static_cast<std::size_t>(language.id()));
    }
};

enum class TaskGoal {
    /// Click each of `squares`.
    Click,
    /// Take `piece` to each of `squares` in any order, while the other side waits.
    Visit,
    /// Play `moves`, where every second one is the reply.
    Moves,
    /// Try the illegal move in `moves`, and read why it is refused.
    Refused,
    Check,
    /// Mate in one.
    Mate,
    /// Mate a lone king that the engine defends.
    Win,
};

struct LessonTask {
    TaskGoal goal = TaskGoal::Moves;
    /// The task starts where this ends. The moves before count for en passant and castling.
    GameTree opening;
    LessonText prompt;
    LessonText praise;
    /// For each ply, the moves that are accepted. The first is the hint.
    std::vector<std::vector<MoveAttempt>> moves;
    Bitboard squares = 0;
    Square piece = NoSquare;
    /// Shown until the first try.
    std::vector<MoveAttempt> arrows;
};

enum class LessonSection { Rules, Skills };

struct Lesson {
    /// Stored progress and links rely on it.
    std::string id;
    LessonSection section = LessonSection::Rules;
    LessonText title;
    LessonText text;
    std::vector<LessonTask> tasks;
};

}  // namespace ferz
