#pragma once

#include <map>
#include <string>

#include "coach/lesson.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// The number of tasks solved, by lesson id.
using SolvedTasks = std::map<std::string, std::size_t>;

/// How far the player has come in each lesson, kept in lessons.toml.
class LessonProgress : public SharedFile<SolvedTasks> {
public:
    explicit LessonProgress(const Path& data_folder, Storage& storage = local_disk());

    /// Counted from the first task; never more than the lesson has.
    std::size_t solved(const Lesson& lesson) const;
    bool is_finished(const Lesson& lesson) const { return solved(lesson) == lesson.tasks.size(); }

    /// Saves at once. Going through a lesson again loses nothing.
    void record(const Lesson& lesson, std::size_t solved_tasks);
};

}  // namespace ferz
