#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "coach/lesson.hpp"
#include "notation/fen.hpp"

namespace ferz {

enum class LessonProblem {
    /// `detail` is the TOML parser's message.
    NotToml,
    // For these three, `detail` is the key.
    MissingKey,
    UnknownKey,
    BadValue,
    /// See `fen`.
    BadFen,
    // For these three, `detail` is the move.
    IllegalMove,
    MoveIsNotRefused,
    RivalMove,
    /// `detail` is the goal.
    GoalOutOfReach,
};

struct LessonError {
    std::string path;
    int line = 0;
    LessonProblem problem = LessonProblem::NotToml;
    std::string detail;
    std::optional<FenError> fen = std::nullopt;
};

/// The id is the file's name after its number: "lessons/050-rook.toml" holds "rook".
tl::expected<Lesson, LessonError> read_lesson(std::string_view path, std::string_view text);

/// Every lesson in assets/lessons, in order. A faulty file costs only its own lesson.
struct Course {
    std::vector<Lesson> lessons;
    std::vector<LessonError> errors;
};

Course read_course();

}  // namespace ferz
