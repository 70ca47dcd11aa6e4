#include "store/lesson_progress.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "store/toml_text.hpp"

namespace ferz {
namespace {

constexpr int lesson_progress_version = 1;

FileReading<SolvedTasks> read_solved_tasks(std::string_view text) {
    const auto toml = parse_toml(text);
    if (!toml) {
        return tl::unexpected(toml.error());
    }
    const int version = whole_number_in(toml->get("version")).value_or(0);
    if (version > lesson_progress_version) {
        return tl::unexpected(FileFault::NewerVersion);
    }
    const toml::table* solved = version > 0 ? (*toml)["solved"].as_table() : nullptr;
    if (solved == nullptr) {
        return tl::unexpected(FileFault::Damaged);
    }
    FileContent<SolvedTasks> content;
    for (const auto& [id, node] : *solved) {
        const int tasks = whole_number_in(&node).value_or(-1);
        if (tasks >= 0 && is_bare_key(id.str())) {
            content.value.emplace(id.str(), static_cast<std::size_t>(tasks));
        } else {
            content.bad_lines.push_back(node.source().begin.line);
        }
    }
    return content;
}

std::string write_solved_tasks(const SolvedTasks& by_lesson,
                               const std::optional<std::string>& /*stored*/) {
    toml::table solved;
    for (const auto& [id, tasks] : by_lesson) {
        solved.insert(id, static_cast<std::int64_t>(tasks));
    }
    return to_toml_text(toml::table{{"version", lesson_progress_version}, {"solved", solved}});
}

}  // namespace

LessonProgress::LessonProgress(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / "lessons.toml", {read_solved_tasks, write_solved_tasks}, storage) {}

void LessonProgress::raise(const std::vector<std::string>& keys, std::size_t count) {
    edit([keys, count](SolvedTasks& counts) {
        for (const std::string& key : keys) {
            counts[key] = std::max(counts[key], count);
        }
    });
}

}  // namespace ferz
