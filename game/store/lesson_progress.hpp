#pragma once

#include <string>
#include <vector>

#include "coach/attainments.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// How far the player has come in each lesson and small game, kept in lessons.toml.
class LessonProgress : public SharedFile<SolvedTasks> {
public:
    explicit LessonProgress(const Path& data_folder, Storage& storage = local_disk());

    Attainments attained() const { return Attainments(value()); }
    std::size_t solved(const Lesson& lesson) const { return attained().solved(lesson); }
    bool is_finished(const Lesson& lesson) const { return attained().is_finished(lesson); }

    /// Saves at once. Going through a lesson again loses nothing.
    void record(const Lesson& lesson, std::size_t solved_tasks) {
        raise({lesson.id}, solved_tasks);
    }
    /// Lifts each of these counts to `count`, if it is lower.
    void raise(const std::vector<std::string>& keys, std::size_t count);
};

}  // namespace ferz
