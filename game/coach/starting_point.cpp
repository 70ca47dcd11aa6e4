#include "coach/starting_point.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace ferz {
namespace {

constexpr int level_with_the_mates = 1600;

struct ProbeRow {
    int level;
    std::string_view lesson;
    std::size_t task;
    /// The lessons that it stands for.
    std::string_view first;
    std::string_view last;
};

constexpr auto probe_rows = std::to_array<ProbeRow>({
    {level_with_the_moves, "capturing", 1, "board", "king"},
    {level_with_the_moves, "promotion", 1, "pawn", "promotion"},
    {level_with_the_moves, "checkmate", 2, "check", "checkmate"},
    {level_with_the_moves, "castling", 5, "castling", "castling"},
    {level_with_the_moves, "en-passant", 1, "en-passant", "en-passant"},
    {level_with_the_moves, "avoiding-stalemate", 1, "draws", "draws"},
    {level_with_the_rules, "free-pieces", 3, "piece-values", "free-pieces"},
    {level_with_the_rules, "counting", 3, "counting", "meeting-threats"},
    {level_with_the_rules, "scholars-mate", 2, "scholars-mate", "look-first"},
    {level_with_the_rules, "minor-piece-mates", 2, "back-rank", "minor-piece-mates"},
    {level_with_the_mates, "counting", 4, "piece-values", "counting"},
    {level_with_the_mates, "look-first", 3, "meeting-threats", "look-first"},
    {level_with_the_mates, "mate-in-two", 3, "two-rooks", "mate-in-two"},
    {level_with_the_mates, "mate-in-three", 1, "stopping-mate", "mate-in-three"},
});

int checked_level(int level) {
    for (const int threshold : {level_with_the_mates, level_with_the_rules, level_with_the_moves}) {
        if (level >= threshold) {
            return threshold;
        }
    }
    return 0;
}

bool is_behind(const Lesson& lesson, Attainments attained, int level) {
    return (level >= level_with_the_rules && lesson.section < LessonSection::Safety) ||
           attained.is_finished(lesson) || attained.count(known_key(lesson)) > 0;
}

}  // namespace

std::string level_check_key(int level) {
    return "checked-" + std::to_string(checked_level(level));
}

std::vector<LevelProbe> probes_due(std::span<const Lesson> course, Attainments attained,
                                   int level) {
    std::vector<LevelProbe> probes;
    if (attained.count(level_check_key(level)) > 0) {
        return probes;
    }
    const auto find = [&](std::string_view id) {
        return std::ranges::find(course, id, &Lesson::id);
    };
    for (const ProbeRow& row : probe_rows) {
        if (row.level != checked_level(level)) {
            continue;
        }
        // A lesson whose file has a fault is missing from the course.
        const auto source = find(row.lesson);
        const auto first = find(row.first);
        const auto last = find(row.last);
        if (source == course.end() || last == course.end() || first > last) {
            continue;
        }
        const std::span<const Lesson> lessons(first, last + 1);
        if (!std::ranges::all_of(lessons, [&](const Lesson& lesson) {
                return is_behind(lesson, attained, level);
            })) {
            probes.push_back({&source->tasks.at(row.task), lessons});
        }
    }
    return probes;
}

std::vector<const Lesson*> lessons_ahead(std::span<const Lesson> course, Attainments attained,
                                         int level) {
    std::vector<const Lesson*> ahead;
    for (const Lesson& lesson : course) {
        if (!is_behind(lesson, attained, level)) {
            ahead.push_back(&lesson);
        }
    }
    for (const LevelProbe& probe : probes_due(course, attained, level)) {
        for (const Lesson& lesson : probe.lessons) {
            std::erase(ahead, &lesson);
        }
    }
    return ahead;
}

}  // namespace ferz
