#include "coach/lesson_progress.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "store/toml_text.hpp"

namespace ferz {
namespace {

constexpr int lesson_progress_version = 1;

bool holds_task_counts(const toml::table* solved) {
    return solved != nullptr && std::all_of(solved->begin(), solved->end(), [](const auto& entry) {
               return whole_number_in(&entry.second).value_or(-1) >= 0;
           });
}

std::optional<int> lesson_progress_version_of(std::string_view text) {
    try {
        const toml::table table = toml::parse(text);
        const int version = whole_number_in(table.get("version")).value_or(0);
        if (version > lesson_progress_version ||
            (version > 0 && holds_task_counts(table["solved"].as_table()))) {
            return version;
        }
        return std::nullopt;
    } catch (const toml::parse_error&) {
        return std::nullopt;
    }
}

}  // namespace

LessonProgress::LessonProgress(const std::string& data_folder, Disk disk)
    : file_(data_folder + "/lessons.toml", lesson_progress_version, lesson_progress_version_of,
            std::move(disk)) {
    merge(file_.load());
}

std::size_t LessonProgress::solved(const Lesson& lesson) const {
    const auto found = solved_.find(lesson.id);
    return found == solved_.end() ? 0 : std::min(found->second, lesson.tasks.size());
}

void LessonProgress::record(const Lesson& lesson, std::size_t solved_tasks) {
    solved_[lesson.id] = std::max(solved_[lesson.id], solved_tasks);
    file_.update([this](const std::optional<std::string>& stored) {
        merge(stored);
        toml::table solved;
        for (const auto& [id, tasks] : solved_) {
            solved.insert(id, static_cast<std::int64_t>(tasks));
        }
        return to_toml_text(toml::table{{"version", lesson_progress_version}, {"solved", solved}});
    });
}

void LessonProgress::merge(const std::optional<std::string>& stored) {
    if (!stored) {
        return;
    }
    const toml::table table = toml::parse(*stored);
    for (const auto& [id, tasks] : *table["solved"].as_table()) {
        std::size_t& known = solved_[std::string(id.str())];
        known = std::max(known, static_cast<std::size_t>(tasks.value_or(0)));
    }
}

}  // namespace ferz
