#include "coach/lesson_reader.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "assets/assets.hpp"
#include "coach/course_fields.hpp"
#include "notation/attempt.hpp"
#include "notation/letters.hpp"
#include "notation/san.hpp"
#include "rules/move_generation.hpp"
#include "rules/outcome.hpp"

namespace ferz {
namespace {

using namespace course_fields;

// By TaskGoal and by LessonSection.
constexpr std::array<std::string_view, 10> goal_names{
    "click", "visit", "moves", "refused", "check", "mate", "win", "find", "hold", "opening"};
constexpr std::array<std::string_view, lesson_sections.size()> section_names{
    "rules", "reading", "safety", "mates", "tactics", "openings", "endings", "plans"};

constexpr int longest_task = 50;

std::vector<std::string> words_in(const toml::node& node, std::string_view key) {
    std::istringstream words(string_of(node, key));
    return {std::istream_iterator<std::string>(words), {}};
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

// As "Nf3" or as "g1f3".
Move legal_move_in(const toml::node& node, const std::string& word, const Position& position) {
    const MoveAttempt attempt = parse_attempt(word);
    const Move move = attempt.from == NoSquare ? read_san(position, word).value_or(Move{})
                                               : try_move(position, attempt).value_or(Move{});
    if (!move) {
        reject(node, LessonProblem::IllegalMove, word);
    }
    return move;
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
    if (const toml::node* before = table.get("before")) {
        NodeId end = GameTree::root;
        for (const std::string& word : words_in(*before, "before")) {
            end = game.add(end, legal_move_in(*before, word, game.position(end)));
        }
    }
    return game;
}

void read_solution(const toml::table& table, Task& task) {
    Position position = task.start();
    for (const toml::node& ply : list_at(table, "moves")) {
        std::vector<Move> moves;
        for (const std::string& word : words_in(ply, "moves")) {
            moves.push_back(legal_move_in(ply, word, position));
        }
        // A reply is one move, and so is each step of a prompt but the last.
        const bool is_reply = task.moves.size() % 2 == 1;
        if ((is_reply && moves.size() > 1) ||
            (task.goal == TaskGoal::Moves && is_reply && task.moves.back().size() > 1)) {
            reject(ply, LessonProblem::BadValue, "moves");
        }
        std::vector<MoveAttempt>& accepted = task.moves.emplace_back();
        for (const Move move : moves) {
            accepted.push_back(attempt_of(move, position.variant()));
        }
        position.play(moves.front());
    }
    const bool is_whole_mate =
        is_checkmate(position) && std::ssize(task.moves) == 2 * task.length - 1;
    if (task.goal == TaskGoal::Mate && !is_whole_mate) {
        reject(required(table, "moves"), LessonProblem::GoalOutOfReach, "mate");
    }
}

std::vector<MoveAttempt> read_refused_moves(const toml::table& table, const GameTree& game) {
    std::vector<MoveAttempt> attempts;
    for (const toml::node& entry : list_at(table, "moves")) {
        for (const std::string& word : words_in(entry, "moves")) {
            if (try_move(game, game.line_end(),
                         attempts.emplace_back(attempt_in(entry, "moves", word)))) {
                reject(entry, LessonProblem::MoveIsNotRefused, word);
            }
        }
    }
    return attempts;
}

Square read_visitor(const toml::table& table, const Position& position) {
    const toml::node& node = required(table, "piece");
    const Square square = square_in(node, "piece");
    if (!contains(position.pieces(position.side_to_move()) & ~position.pieces(Pawn), square)) {
        reject(node, LessonProblem::BadValue, "piece");
    }
    return square;
}

bool is_within_reach(const Task& task) {
    const Position& position = task.start();
    const auto some_move = [&](auto test) {
        return std::ranges::any_of(legal_moves(position),
                                   [&](Move move) { return test(position.after(move)); });
    };
    const bool is_on = status_of(position) == Status::Ongoing;
    switch (task.goal) {
        case TaskGoal::Check:
            return some_move([](const Position& after) { return after.in_check(); });
        case TaskGoal::Mate:
            return task.length > 1 || some_move(is_checkmate);
        case TaskGoal::Win:
            return is_on && has_mating_material(position, position.side_to_move());
        case TaskGoal::Hold:
        case TaskGoal::Opening:
            return is_on;
        default:
            return true;
    }
}

void read_task_aim(const toml::table& table, Task& task) {
    using enum TaskGoal;
    if (table.contains("length") || task.goal == Hold || task.goal == Opening) {
        const toml::node& node = required(table, "length");
        const std::int64_t length = node.value_exact<std::int64_t>().value_or(0);
        if (length < 1 || length > longest_task) {
            reject(node, LessonProblem::BadValue, "length");
        }
        task.length = static_cast<int>(length);
    }
    if (!is_within_reach(task)) {
        reject(required(table, "goal"), LessonProblem::GoalOutOfReach,
               goal_names.at(static_cast<std::size_t>(task.goal)));
    }
    if (task.goal == Click || task.goal == Visit) {
        for (const toml::node& square : list_at(table, "squares")) {
            task.squares |= bit(square_in(square, "squares"));
        }
    }
    if (task.goal == Visit) {
        task.piece = read_visitor(table, task.start());
    } else if (task.goal == Refused) {
        task.moves = {read_refused_moves(table, task.opening)};
    } else if (task.goal == Moves || task.goal == Find || (task.goal == Mate && task.length > 1)) {
        read_solution(table, task);
    }
}

void read_task_looks(const toml::table& table, Task& task) {
    if (table.contains("arrows")) {
        for (const toml::node& arrow : list_at(table, "arrows")) {
            task.arrows.push_back(attempt_in(arrow, "arrows", string_of(arrow, "arrows")));
        }
    }
    if (const toml::node* varies = table.get("varies")) {
        const bool is_plain_ending = (task.goal == TaskGoal::Win || task.goal == TaskGoal::Hold) &&
                                     task.arrows.empty() && task.start().castling_rooks() == 0 &&
                                     task.start().en_passant_square() == NoSquare;
        task.varies = varies->value_or(false);
        if (!varies->is_boolean() || (task.varies && !is_plain_ending)) {
            reject(*varies, LessonProblem::BadValue, "varies");
        }
    }
}

// The moves of one side. Lines that reach one position must agree on its move.
std::map<Key, Move> read_repertoire_lines(const toml::table& lesson, Color side) {
    std::map<Key, Move> repertoire;
    for (const toml::node& line : list_at(lesson, "repertoire")) {
        Position position;
        for (const std::string& word : words_in(line, "repertoire")) {
            const Move move = legal_move_in(line, word, position);
            if (position.side_to_move() == side &&
                repertoire.emplace(position.key(), move).first->second != move) {
                reject(line, LessonProblem::RivalMove, word);
            }
            position.play(move);
        }
    }
    return repertoire;
}

LessonTask read_task(const toml::table& table, const toml::table& lesson) {
    allow_only(table, {"goal", "fen", "before", "moves", "length", "squares", "piece", "arrows",
                       "varies", "text", "prompt", "praise"});
    LessonTask task;
    task.goal = choice_at<TaskGoal>(table, "goal", goal_names);
    task.opening = read_task_opening(table);
    read_task_aim(table, task);
    read_task_looks(table, task);
    if (task.goal == TaskGoal::Opening) {
        task.repertoire = read_repertoire_lines(lesson, task.start().side_to_move());
    }
    if (table.contains("text")) {
        task.text = text_at(table, "text");
    }
    task.prompt = text_at(table, "prompt");
    task.praise = text_at(table, "praise");
    return task;
}

LessonShow read_lesson_show(const toml::table& table) {
    allow_only(table, {"fen", "before", "moves", "marks"});
    const GameTree opening = read_task_opening(table);
    LessonShow show;
    Position position = opening.position(opening.line_end());
    const toml::node& moves = required(table, "moves");
    for (const std::string& word : words_in(moves, "moves")) {
        if (word != "--") {
            show.positions.push_back(position);
            position.play(show.moves.emplace_back(legal_move_in(moves, word, position)));
        } else if (position.in_check()) {
            reject(moves, LessonProblem::IllegalMove, word);
        } else {
            position.play(Move::null());
        }
    }
    show.positions.push_back(position);
    if (const toml::node* marks = table.get("marks")) {
        for (const std::string& word : words_in(*marks, "marks")) {
            const auto square = parse_square(word);
            show.marks.push_back(square ? MoveAttempt{*square, *square}
                                        : attempt_in(*marks, "marks", word));
        }
    }
    return show;
}

bool is_dictated(const LessonTask& task, LessonSection section) {
    return task.goal == TaskGoal::Moves &&
           (section == LessonSection::Rules || section == LessonSection::Reading ||
            task.prompt.english.find(square_name(task.moves.front().front().to)) !=
                std::string::npos);
}

std::string lesson_id_of(std::string_view path) {
    std::string_view name = path.substr(path.rfind('/') + 1);
    name.remove_prefix(std::min(name.find_first_not_of("0123456789-"), name.size()));
    return std::string(name.substr(0, name.rfind('.')));
}

}  // namespace

tl::expected<Lesson, LessonError> read_lesson(std::string_view path, std::string_view text) {
    return read_toml(path, text, [path](const toml::table& table) {
        allow_only(table, {"section", "title", "text", "repertoire", "show", "task"});
        Lesson lesson;
        lesson.id = lesson_id_of(path);
        lesson.section = choice_at<LessonSection>(table, "section", section_names);
        lesson.title = text_at(table, "title");
        lesson.text = text_at(table, "text");
        if (const toml::node* show = table.get("show")) {
            lesson.show = read_lesson_show(table_of(*show, "show"));
        }
        for (const toml::node& task : list_at(table, "task")) {
            lesson.tasks.push_back(read_task(table_of(task, "task"), table));
            lesson.tasks.back().is_dictated = is_dictated(lesson.tasks.back(), lesson.section);
        }
        return lesson;
    });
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
