#include "coach/repertoire.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <unordered_map>
#include <utility>

namespace ferz {
namespace {

bool is_own_ply(const RepertoireLine& line, std::size_t ply) {
    return (line.start.side_to_move() == line.side) == (ply % 2 == 0);
}

/// At most so many plies, and ending in the player's move. False if none is left.
bool shorten(RepertoireLine& line, std::size_t plies) {
    plies = std::min(plies, line.moves.size());
    line.moves.resize(plies > 0 && !is_own_ply(line, plies - 1) ? plies - 1 : plies);
    return !line.moves.empty();
}

bool is_marked_as_bad(const Annotation& annotation) {
    return std::ranges::any_of(annotation.nags, [](int nag) { return nag == 2 || nag == 4; });
}

/// What is prepared in each of the positions asked about. One that only ends a line has no moves,
/// and one that is in no line has nothing.
using Preparation = std::unordered_map<Key, std::optional<std::vector<Move>>>;

void fill_in(Preparation& asked, const std::vector<RepertoireLine>& lines, Color side) {
    for (const RepertoireLine& line : lines) {
        Position position = line.start;
        for (std::size_t ply = 0; line.side == side && ply <= line.moves.size(); ++ply) {
            const Move move = ply < line.moves.size() ? line.moves[ply] : Move{};
            if (const auto entry = asked.find(position.key()); entry != asked.end()) {
                std::vector<Move>& moves = entry->second ? *entry->second : entry->second.emplace();
                if (move && std::ranges::find(moves, move) == moves.end()) {
                    moves.push_back(move);
                }
            }
            if (move) {
                position.play(move);
            }
        }
    }
}

Preparation preparation_along(const GameTree& tree, const std::vector<RepertoireLine>& lines,
                              Color side) {
    Preparation asked{{tree.position(GameTree::root).key(), std::nullopt}};
    for (const NodeId node : tree.path_to(tree.line_end())) {
        asked[tree.position(node).key()];
    }
    fill_in(asked, lines, side);
    return asked;
}

}  // namespace

bool RepertoireLine::leads_to(const RepertoireLine& other) const {
    return side == other.side && start.key() == other.start.key() &&
           moves.size() <= other.moves.size() &&
           std::equal(moves.begin(), moves.end(), other.moves.begin());
}

GameTree RepertoireLine::tree() const {
    GameTree whole(start);
    NodeId node = GameTree::root;
    for (const Move move : moves) {
        node = whole.add(node, move);
    }
    return whole;
}

std::optional<RepertoireLine> line_to(const GameTree& tree, NodeId node, Color side) {
    RepertoireLine line{side, tree.position(GameTree::root)};
    for (const NodeId step : tree.path_to(node)) {
        if (tree.move(step).is_null()) {
            break;
        }
        line.moves.push_back(tree.move(step));
    }
    return shorten(line, longest_repertoire_line) ? std::optional(line) : std::nullopt;
}

std::vector<RepertoireLine> lines_in(const GameTree& tree, Color side, std::size_t* left_out) {
    std::vector<RepertoireLine> lines;
    std::vector<std::pair<NodeId, std::size_t>> waiting{{GameTree::root, 0}};
    while (!waiting.empty()) {
        const auto [node, plies] = waiting.back();
        waiting.pop_back();
        const std::size_t before = waiting.size();
        const std::vector<NodeId>& choices = tree.children(node);
        const bool is_own_turn = tree.position(node).side_to_move() == side;
        for (const NodeId child : std::vector(choices.rbegin(), choices.rend())) {
            const bool is_bad = is_own_turn && is_marked_as_bad(tree.annotation(child));
            if (plies < longest_repertoire_line && !is_bad) {
                waiting.emplace_back(child, plies + 1);
            } else if (is_bad && left_out != nullptr) {
                ++*left_out;
            }
        }
        if (auto line = waiting.size() == before ? line_to(tree, node, side) : std::nullopt) {
            lines.push_back(*std::move(line));
        }
    }
    return lines;
}

bool Repertoire::has(const RepertoireLine& line) const {
    return std::ranges::any_of(lines, std::bind_front(&RepertoireLine::leads_to, &line));
}

bool Repertoire::add(RepertoireLine line) {
    if (has(line)) {
        return false;
    }
    const auto shorter = std::ranges::find_if(
        lines, [&](const RepertoireLine& known) { return known.leads_to(line); });
    if (shorter != lines.end()) {
        *shorter = std::move(line);
    } else if (lines.size() < most_repertoire_lines) {
        lines.push_back(std::move(line));
    } else {
        return false;
    }
    return true;
}

void Repertoire::cut(const RepertoireLine& line) {
    const auto is_cut = std::bind_front(&RepertoireLine::leads_to, &line);
    const auto first = std::ranges::find_if(lines, is_cut);
    if (first == lines.end()) {
        return;
    }
    // What comes before the move stays, and is known as well as it was.
    RepertoireLine stump = *first;
    std::erase_if(lines, is_cut);
    if (shorten(stump, line.moves.size() - 1) && !has(stump)) {
        lines.push_back(std::move(stump));
    }
}

void Repertoire::record_answer(const RepertoireLine& line, bool was_flawless, WallTime now) {
    for (RepertoireLine& known : lines) {
        if (known.leads_to(line) && line.leads_to(known) &&
            (!was_flawless || has_come(known.due, now))) {
            known.streak = was_flawless ? known.streak + 1 : 0;
            known.due = next_asking(known.streak, now);
        }
    }
}

std::vector<RepertoireLine> Repertoire::due_lines(WallTime now) const {
    std::vector<RepertoireLine> due;
    std::ranges::copy_if(lines, std::back_inserter(due),
                         [now](const RepertoireLine& line) { return has_come(line.due, now); });
    std::ranges::stable_sort(due, {}, &RepertoireLine::due);
    return due;
}

std::optional<WallTime> Repertoire::next_due() const {
    const auto soonest = std::ranges::min_element(lines, {}, &RepertoireLine::due);
    return soonest == lines.end() ? std::nullopt : std::optional(soonest->due);
}

std::vector<Move> Repertoire::moves_in(const Position& position, Color side) const {
    return preparation_along(GameTree(position), lines, side)
        .at(position.key())
        .value_or(std::vector<Move>());
}

std::optional<RepertoireExit> Repertoire::exit_of(const GameTree& game, Color side) const {
    const Preparation preparation = preparation_along(game, lines, side);
    // From the end, because a game may come back by another order of moves.
    NodeId last = game.line_end();
    while (last != GameTree::root && !preparation.at(game.position(last).key())) {
        last = game.parent(last);
    }
    const std::optional<std::vector<Move>>& prepared = preparation.at(game.position(last).key());
    if (!prepared || game.children(last).empty()) {
        return std::nullopt;
    }
    using enum RepertoireExit::Kind;
    if (prepared->empty()) {
        return RepertoireExit{LineEnded, last};
    }
    return RepertoireExit{game.position(last).side_to_move() == side ? PlayerLeft : OpponentLeft,
                          game.children(last).front(), *prepared};
}

Task Repertoire::drill_of(const RepertoireLine& line) const {
    const GameTree whole = line.tree();
    const Preparation preparation = preparation_along(whole, lines, line.side);
    const auto prepared_at = [&](std::size_t ply) {
        const NodeId before = whole.step(GameTree::root, static_cast<int>(ply));
        return preparation.at(whole.position(before).key()).value_or(std::vector<Move>());
    };
    std::size_t first = is_own_ply(line, 0) ? 0 : 1;
    for (std::size_t ply = first; ply + 2 < line.moves.size(); ply += 2) {
        first = prepared_at(ply).size() > 1 ? ply + 2 : first;
    }
    Task task{.goal = TaskGoal::Moves, .opening = GameTree(line.start)};
    for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
        if (ply < first) {
            task.opening.add(task.opening.line_end(), line.moves[ply]);
        } else {
            task.moves.push_back({attempt_of(line.moves[ply])});
        }
    }
    for (const Move other : prepared_at(line.moves.size() - 1)) {
        if (other != line.moves.back()) {
            task.moves.back().push_back(attempt_of(other));
        }
    }
    task.length = static_cast<int>(task.moves.size() + 1) / 2;
    return task;
}

}  // namespace ferz
