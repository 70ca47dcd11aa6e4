#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "coach/task.hpp"
#include "text/language.hpp"

namespace ferz {

/// An English text of the course's files, which the catalogues translate in its context.
struct LessonText {
    const char* context = "";
    std::string english;

    std::string in(const Language& language) const {
        return language.tr_in(context, english.c_str());
    }
};

struct LessonTask : Task {
    /// The idea that this task brings in. It takes the place of the one before.
    std::optional<LessonText> text;
    LessonText prompt;
    /// Speaks of the listed solution.
    LessonText praise;
};

/// The lesson's idea as a few moves, which are played to the learner before any task.
struct LessonShow {
    std::vector<Move> moves;
    /// Before each move, and after the last. One side may move twice running.
    std::vector<Position> positions;
    /// Arrows for the end, and circles where both squares are the same.
    std::vector<MoveAttempt> marks;
};

/// The stages of the course.
enum class LessonSection { Rules, Reading, Safety, Mates, Tactics, Openings, Endings, Plans };

inline constexpr std::array lesson_sections{
    LessonSection::Rules,   LessonSection::Reading,  LessonSection::Safety,  LessonSection::Mates,
    LessonSection::Tactics, LessonSection::Openings, LessonSection::Endings, LessonSection::Plans};

struct Lesson {
    /// Stored progress and links rely on it.
    std::string id;
    LessonSection section = LessonSection::Rules;
    LessonText title;
    LessonText text;
    std::optional<LessonShow> show;
    std::vector<LessonTask> tasks;

    /// The one idea to show beside a task.
    const LessonText& text_at(std::size_t task) const {
        for (std::size_t index = task + 1; index-- > 0;) {
            if (const std::optional<LessonText>& own = tasks.at(index).text) {
                return *own;
            }
        }
        return text;
    }
};

}  // namespace ferz
