#pragma once

#include <map>
#include <string>

#include "coach/lesson.hpp"
#include "store/versioned_file.hpp"

namespace ferz {

/// How far the player has come in each lesson, kept in lessons.toml.
class LessonProgress {
public:
    explicit LessonProgress(const std::string& data_folder, Disk disk = {});

    /// Counted from the first task; never more than the lesson has.
    std::size_t solved(const Lesson& lesson) const;
    bool is_finished(const Lesson& lesson) const { return solved(lesson) == lesson.tasks.size(); }

    /// Saves at once. Going through a lesson again loses nothing.
    void record(const Lesson& lesson, std::size_t solved_tasks);

    std::vector<StoreProblem> take_problems() { return file_.take_problems(); }

private:
    void merge(const std::optional<std::string>& stored);

    VersionedFile file_;
    std::map<std::string, std::size_t> solved_;
};

}  // namespace ferz
