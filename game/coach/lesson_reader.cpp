#include "coach/lesson_reader.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <span>
#include <sstream>

#include "assets/assets.hpp"
#include "notation/attempt.hpp"
#include "rules/move_generation.hpp"
#include "rules/outcome.hpp"

namespace ferz {
namespace {

using LessonKeys = std::initializer_list<std::string_view>;

// By TaskGoal and by LessonSection.
constexpr std::array<std::string_view, 7> goal_names{"click", "visit", "moves", "refused",
                                                     "check", "mate",  "win"};
constexpr std::array<std::string_view, 2> section_names{"rules", "skills"};

// Carries the first fault out to read_lesson, the way toml++ carries its own.
struct LessonFault : std::exception {
    explicit LessonFault(LessonError cause) : error(std::move(cause)) {}
    LessonError error;
};

[[noreturn]] void reject(const toml::node& place, LessonProblem problem, std::string_view detail,
                         std::optional<FenError> fen = std::nullopt) {
    throw LessonFault({"", static_cast<int>(place.source().begin.line), problem,
                       std::string(detail), std::move(fen)});
}

void allow_only(const toml::table& table, LessonKeys keys) {
    for (const auto& [key, value] : table) {
        if (std::find(keys.begin(), keys.end(), key.str()) == keys.end()) {
            reject(value, LessonProblem::UnknownKey, key.str());
        }
    }
}

const toml::node& required(const toml::table& table, std::string_view key) {
    const toml::node* node = table.at_path(key).node();
    if (node == nullptr) {
        reject(table, LessonProblem::MissingKey, key);
    }
    return *node;
}

std::string string_of(const toml::node& node, std::string_view key) {
    std::string text = node.value_or(std::string());
    if (text.find_first_not_of(' ') == std::string::npos) {
        reject(node, LessonProblem::BadValue, key);
    }
    return text;
}

const toml::array& list_at(const toml::table& table, std::string_view key) {
    const toml::node& node = required(table, key);
    if (!node.is_array() || node.as_array()->empty()) {
        reject(node, LessonProblem::BadValue, key);
    }
    return *node.as_array();
}

template <typename Enum>
Enum choice_at(const toml::table& table, std::string_view key,
               std::span<const std::string_view> names) {
    const toml::node& node = required(table, key);
    const auto found = std::find(names.begin(), names.end(), string_of(node, key));
    if (found == names.end()) {
        reject(node, LessonProblem::BadValue, key);
    }
    return static_cast<Enum>(found - names.begin());
}

LessonText text_at(const toml::table& table, std::string_view key) {
    LessonText text;
    for (const LanguageId id : all_languages) {
        const std::string path = fmt::format("{}.{}", key, language_code(id));
        text.by_language.at(static_cast<std::size_t>(id)) = string_of(required(table, path), path);
    }
    return text;
}

Square square_in(const toml::node& node, std::string_view key) {
    const auto square = parse_square(string_of(node, key));
    if (!square) {
        reject(node, LessonProblem::BadValue, key);
    }
    return *square;
}

MoveAttempt attempt_in(const toml::node& node, std::string_view key, const std::string& word) {
    const MoveAttempt attempt = parse_attempt(word);
    if (attempt.from == NoSquare) {
        reject(node, LessonProblem::BadValue, key);
    }
    return attempt;
}

// Reads the alternatives for one ply. The first, where they must be legal, extends `game`.
std::vector<MoveAttempt> read_ply(const toml::node& node, std::string_view key, GameTree& game,
                                  bool legal) {
    const NodeId end = game.line_end();
    std::vector<MoveAttempt> attempts;
    std::istringstream words(string_of(node, key));
    for (std::string word; words >> word;) {
        const auto move = try_move(game, end, attempts.emplace_back(attempt_in(node, key, word)));
        if (move.has_value() != legal) {
            reject(node, legal ? LessonProblem::IllegalMove : LessonProblem::MoveIsNotRefused,
                   word);
        }
        if (move) {
            game.add(end, *move);
        }
    }
    if (attempts.empty()) {
        reject(node, LessonProblem::BadValue, key);
    }
    return attempts;
}

GameTree read_task_opening(const toml::table& table) {
    GameTree game;
    if (const toml::node* fen = table.get("fen")) {
        const auto start = parse_fen(string_of(*fen, "fen"));
        if (!start) {
            reject(*fen, LessonProblem::BadFen, "fen", start.error());
        }
        game = GameTree(*start);
    }
    if (table.contains("before")) {
        for (const toml::node& ply : list_at(table, "before")) {
            read_ply(ply, "before", game, true);
        }
    }
    return game;
}

Square read_visitor(const toml::table& table, const Position& position) {
    const toml::node& node = required(table, "piece");
    const Square square = square_in(node, "piece");
    if (!contains(position.pieces(position.side_to_move()) & ~position.pieces(Pawn), square)) {
        reject(node, LessonProblem::BadValue, "piece");
    }
    return square;
}

bool is_within_reach(TaskGoal goal, const Position& position) {
    if (goal == TaskGoal::Win) {
        // With pawns, the lone king could leave the player with no move.
        return !several(position.pieces(~position.side_to_move())) && position.pieces(Pawn) == 0 &&
               !is_insufficient_material(position);
    }
    const auto reaches_goal = [&](Move move) {
        const Position after = position.after(move);
        return goal == TaskGoal::Mate ? is_checkmate(after) : after.in_check();
    };
    return (goal != TaskGoal::Check && goal != TaskGoal::Mate) ||
           std::ranges::any_of(legal_moves(position), reaches_goal);
}

void read_task_aim(const toml::table& table, LessonTask& task) {
    using enum TaskGoal;
    const Position& position = task.opening.position(task.opening.line_end());
    if (!is_within_reach(task.goal, position)) {
        reject(required(table, "goal"), LessonProblem::GoalOutOfReach,
               goal_names.at(static_cast<std::size_t>(task.goal)));
    }
    if (task.goal == Click || task.goal == Visit) {
        for (const toml::node& square : list_at(table, "squares")) {
            task.squares |= bit(square_in(square, "squares"));
        }
    }
    if (task.goal == Visit) {
        task.piece = read_visitor(table, position);
    }
    if (task.goal == Moves || task.goal == Refused) {
        GameTree game = task.opening;
        for (const toml::node& ply : list_at(table, "moves")) {
            // Only the last ply may have alternatives: what follows is checked against one line.
            if (!task.moves.empty() && (task.goal == Refused || task.moves.back().size() > 1)) {
                reject(ply, LessonProblem::BadValue, "moves");
            }
            task.moves.push_back(read_ply(ply, "moves", game, task.goal == Moves));
        }
    }
}

LessonTask read_task(const toml::node& node) {
    if (!node.is_table()) {
        reject(node, LessonProblem::BadValue, "task");
    }
    const toml::table& table = *node.as_table();
    allow_only(table, {"goal", "fen", "before", "moves", "squares", "piece", "arrows", "prompt",
                       "praise"});
    LessonTask task;
    task.goal = choice_at<TaskGoal>(table, "goal", goal_names);
    task.opening = read_task_opening(table);
    read_task_aim(table, task);
    if (table.contains("arrows")) {
        for (const toml::node& arrow : list_at(table, "arrows")) {
            task.arrows.push_back(attempt_in(arrow, "arrows", string_of(arrow, "arrows")));
        }
    }
    task.prompt = text_at(table, "prompt");
    task.praise = text_at(table, "praise");
    return task;
}

std::string lesson_id_of(std::string_view path) {
    std::string_view name = path.substr(path.rfind('/') + 1);
    name.remove_prefix(std::min(name.find_first_not_of("0123456789-"), name.size()));
    return std::string(name.substr(0, name.rfind('.')));
}

Lesson read_lesson_table(std::string_view path, const toml::table& table) {
    allow_only(table, {"section", "title", "text", "task"});
    Lesson lesson;
    lesson.id = lesson_id_of(path);
    lesson.section = choice_at<LessonSection>(table, "section", section_names);
    lesson.title = text_at(table, "title");
    lesson.text = text_at(table, "text");
    for (const toml::node& task : list_at(table, "task")) {
        lesson.tasks.push_back(read_task(task));
    }
    return lesson;
}

}  // namespace

tl::expected<Lesson, LessonError> read_lesson(std::string_view path, std::string_view text) {
    try {
        return read_lesson_table(path, toml::parse(text));
    } catch (const toml::parse_error& error) {
        return tl::unexpected(
            LessonError{std::string(path), static_cast<int>(error.source().begin.line),
                        LessonProblem::NotToml, std::string(error.description())});
    } catch (LessonFault& fault) {
        fault.error.path = path;
        return tl::unexpected(fault.error);
    }
}

Course read_course() {
    Course course;
    for (const std::string_view path : assets_in("lessons")) {
        if (auto lesson = read_lesson(path, asset(path))) {
            course.lessons.push_back(std::move(*lesson));
        } else {
            course.errors.push_back(lesson.error());
        }
    }
    return course;
}

}  // namespace ferz
