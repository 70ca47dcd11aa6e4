#include "insights/lines_to_learn.hpp"

#include <algorithm>

#include "analysis/openings.hpp"

namespace ferz {
namespace {

constexpr std::size_t most_plies_to_learn = 12;
constexpr std::size_t most_lines_to_learn = 4;

std::vector<Move> book_line_along(const GameTree& game, Color side) {
    std::vector<Move> line;
    Position position = game.position(GameTree::root);
    const std::vector<NodeId> played = game.path_to(game.line_end());
    bool follows_game = true;
    while (line.size() < most_plies_to_learn) {
        const std::vector<Move> sound = sound_book_moves(position);
        follows_game = follows_game && line.size() < played.size();
        const Move move = follows_game ? game.move(played[line.size()]) : Move{};
        // The opponent may play anything that the book has an answer to.
        follows_game = follows_game &&
                       (position.side_to_move() == side
                            ? std::ranges::count(sound, move) > 0
                            : !move.is_null() && !sound_book_moves(position.after(move)).empty());
        if (!follows_game && sound.empty()) {
            break;
        }
        position.play(line.emplace_back(follows_game ? move : sound.front()));
    }
    if (!line.empty() && position.side_to_move() == side) {
        line.pop_back();
    }
    return line;
}

std::string_view family_of(const GameTree& game) {
    return opening_family(opening_at(game, game.line_end()).value_or(Opening{}).name);
}

/// A game may come to its opening by an order of moves from which the book goes elsewhere.
bool keeps_to_opening(const std::vector<Move>& line, const GameTree& game) {
    GameTree tree;
    for (const Move move : line) {
        tree.add(tree.line_end(), move);
    }
    return family_of(tree) == family_of(game);
}

bool starts_with_moves(const std::vector<Move>& line, const std::vector<Move>& start) {
    return std::ranges::mismatch(line, start).in2 == start.end();
}

}  // namespace

std::vector<std::vector<Move>> lines_to_learn(std::span<const GameTree> games, Color side) {
    std::vector<std::vector<Move>> met;
    for (const GameTree& game : games) {
        if (game.position(GameTree::root) == Position::start()) {
            if (std::vector<Move> line = book_line_along(game, side);
                keeps_to_opening(line, game)) {
                met.push_back(std::move(line));
            }
        }
    }
    std::vector<std::vector<Move>> lines;
    for (const std::vector<Move>& line : met) {
        const auto goes_further = [&](const std::vector<Move>& other) {
            return other.size() > line.size() && starts_with_moves(other, line);
        };
        if (!line.empty() && std::ranges::none_of(met, goes_further) &&
            std::ranges::count(lines, line) == 0) {
            lines.push_back(line);
        }
    }
    std::ranges::stable_sort(lines, std::greater{}, [&](const std::vector<Move>& line) {
        return std::ranges::count_if(
            met, [&](const std::vector<Move>& start) { return starts_with_moves(line, start); });
    });
    lines.resize(std::min(lines.size(), most_lines_to_learn));
    return lines;
}

}  // namespace ferz
