#include "puzzles/exercise.hpp"

#include <algorithm>
#include <utility>

#include "analysis/judgement.hpp"
#include "notation/annotations.hpp"
#include "notation/code_points.hpp"
#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr int mistake_nag = 2;
constexpr std::array fault_nags{mistake_nag, 4, 6};
constexpr std::array praise_nags{1, 3, 5};
constexpr int diagram_nag = 201;
/// A study may have thousands of variations, and each takes a search.
constexpr std::size_t most_tries_checked = 24;

bool has_any_nag(const Annotation& annotation, std::span<const int> nags) {
    return std::ranges::find_first_of(annotation.nags, nags) != annotation.nags.end();
}

bool asks_for_diagram(const Annotation& annotation) {
    return annotation.comment.find("[#]") != std::string::npos ||
           has_any_nag(annotation, std::array{diagram_nag});
}

std::string caption_in(const Tags& tags) {
    const std::string_view white = tags.known("White");
    const std::string_view black = tags.known("Black");
    std::string caption(tags.known("Event"));
    if (caption.empty()) {
        caption = tags.known("ChapterName");
    }
    if (caption.empty() && !white.empty() && !black.empty()) {
        caption.append(white).append(" – ").append(black);
    }
    return single_spaced(caption);
}

/// Copies what follows `from`, but not what follows `last`.
void copy_moves(const GameTree& source, NodeId from, NodeId last, GameTree& copy, NodeId to) {
    std::vector<std::pair<NodeId, NodeId>> waiting{{from, to}};
    while (!waiting.empty()) {
        const auto [original, copied] = waiting.back();
        waiting.pop_back();
        for (const NodeId child : source.children(original)) {
            const NodeId added = copy.add(copied, source.move(child));
            copy.annotation(added) = source.annotation(child);
            if (child != last) {
                waiting.emplace_back(child, added);
            }
        }
    }
}

Exercise exercise_between(const GameTree& tree, NodeId node, NodeId last, std::string caption) {
    Exercise exercise =
        exercise_of(tree.position(tree.parent(node)), tree.move(node), {}, std::move(caption));
    exercise.tree.annotation(exercise.start) = tree.annotation(node);
    copy_moves(tree, node, last, exercise.tree, exercise.start);
    return exercise;
}

/// The solver's variations that bear no mark, the earliest first.
std::vector<NodeId> unmarked_tries(const Exercise& exercise) {
    const GameTree& tree = exercise.tree;
    std::vector<NodeId> tries;
    std::vector<NodeId> nodes{exercise.start};
    for (std::size_t next = 0; next < nodes.size() && tries.size() < most_tries_checked; ++next) {
        const bool is_solvers = tree.position(nodes[next]).side_to_move() == exercise.solver();
        const std::vector<NodeId> moves =
            is_solvers ? answers_at(tree, nodes[next]) : tree.children(nodes[next]);
        for (const NodeId move : moves) {
            nodes.push_back(move);
            if (is_solvers && move != moves.front() &&
                !has_any_nag(tree.annotation(move), praise_nags)) {
                tries.push_back(move);
            }
        }
    }
    return tries;
}

bool lacks_answer(const Exercise& exercise) {
    return answers_at(exercise.tree, exercise.start).empty() &&
           count_legal_moves(exercise.position()) > 0;
}

/// The best line as far as its point shows, and with no point only its first move.
void add_engines_answer(Analyst& analyst, Exercise& exercise) {
    const SearchLine best = analyst.study(PositionInGame::at(exercise.tree, exercise.start));
    const std::vector<Tactic> tactics =
        proven_tactics(Line(exercise.position(), best.moves), best.score);
    const std::size_t length = tactics.empty() ? 1 : std::max(tactics.front().length, 1);
    NodeId node = exercise.start;
    for (const Move move : std::span(best.moves).first(std::min(length, best.moves.size()))) {
        node = exercise.tree.add(node, move);
    }
    exercise.tree.promote(node);
}

}  // namespace

std::string Exercise::question() const {
    const std::string before = comment_words(tree.annotation(GameTree::root).comment);
    const std::string after =
        start == GameTree::root ? "" : comment_words(tree.annotation(start).comment);
    return tidy_comment(before + ' ' + after);
}

std::vector<Exercise> exercises_in(const PgnGame& game) {
    const GameTree& tree = game.tree;
    std::vector<NodeId> diagrams = tree.path_to(tree.line_end());
    std::erase_if(diagrams, [&](NodeId node) {
        return !asks_for_diagram(tree.annotation(node)) || tree.children(node).empty();
    });
    if (diagrams.empty() || game.tags.has("Orientation") ||
        tree.position(GameTree::root) != Position::start()) {
        return {exercise_from(game)};
    }
    std::vector<Exercise> exercises;
    for (std::size_t index = 0; index < diagrams.size(); ++index) {
        const NodeId last = index + 1 < diagrams.size() ? diagrams[index + 1] : GameTree::root;
        exercises.push_back(exercise_between(tree, diagrams[index], last, caption_in(game.tags)));
    }
    return exercises;
}

Exercise exercise_at(const GameTree& tree, NodeId node, std::string caption) {
    return exercise_between(tree, node, GameTree::root, std::move(caption));
}

Exercise exercise_of(const Position& before, Move lead_in, std::span<const Move> answer,
                     std::string caption) {
    Exercise exercise{std::move(caption), GameTree(before)};
    if (lead_in) {
        exercise.start = exercise.tree.add(GameTree::root, lead_in);
    }
    NodeId node = exercise.start;
    for (const Move move : answer) {
        node = exercise.tree.add(node, move);
    }
    return exercise;
}

PgnGame game_of(const Exercise& exercise) {
    PgnGame game{.tree = exercise.tree};
    game.tags.set("Event", exercise.caption);
    set_orientation(game.tags, exercise.solver());
    if (exercise.mistake) {
        game.tags.set("FerzMistake", to_uci(exercise.mistake, exercise.position().variant()));
    }
    return game;
}

Exercise exercise_from(const PgnGame& game) {
    Exercise exercise{caption_in(game.tags), game.tree};
    const bool is_whole_game = exercise.position() == Position::start();
    const Color winner = game.tags.get("Result") == "0-1" ? Black : White;
    const Color solver =
        orientation_in(game.tags).value_or(is_whole_game ? winner : exercise.solver());
    if (solver != exercise.solver()) {
        exercise.start = exercise.tree.step(GameTree::root, 1);
    }
    exercise.mistake =
        parse_uci_move(exercise.position(), game.tags.get("FerzMistake")).value_or(Move{});
    return exercise;
}

bool is_marked_as_fault(const Annotation& annotation) {
    return has_any_nag(annotation, fault_nags);
}

std::vector<NodeId> answers_at(const GameTree& tree, NodeId node) {
    std::vector<NodeId> answers = tree.children(node);
    std::erase_if(answers, [&](NodeId move) {
        return is_marked_as_fault(tree.annotation(move)) || tree.move(move).is_null();
    });
    return answers;
}

std::vector<NodeId> answer_line(const GameTree& tree, NodeId node, Color solver) {
    std::vector<NodeId> line;
    std::size_t length = 0;
    for (;;) {
        const bool is_solvers = tree.position(node).side_to_move() == solver;
        const std::vector<NodeId> moves = is_solvers ? answers_at(tree, node) : tree.children(node);
        if (moves.empty() || tree.move(moves.front()).is_null()) {
            line.resize(length);
            return line;
        }
        node = line.emplace_back(moves.front());
        length = is_solvers ? line.size() : length;
    }
}

bool needs_engine(const Exercise& exercise) {
    return lacks_answer(exercise) || !unmarked_tries(exercise).empty();
}

Exercise with_answers(Analyst& analyst, Exercise exercise) {
    if (lacks_answer(exercise)) {
        add_engines_answer(analyst, exercise);
        return exercise;
    }
    GameTree& tree = exercise.tree;
    for (const NodeId tried : unmarked_tries(exercise)) {
        const NodeId before = tree.parent(tried);
        const Judgement judgement = judge_against(analyst, Decision(tree, before), tree.move(tried),
                                                  tree.move(answers_at(tree, before).front()));
        const auto mates = [](const SearchLine& line) {
            return line.score > 0 && is_mate(line.score);
        };
        if (judgement.verdict >= Verdict::Mistake ||
            (mates(judgement.best) && !mates(judgement.played))) {
            tree.annotation(tried).nags.push_back(mistake_nag);
        }
    }
    return exercise;
}

}  // namespace ferz
