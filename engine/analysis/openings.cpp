#include "analysis/openings.hpp"

#include <string>

#include "assets/assets.hpp"
#include "notation/fen.hpp"

namespace ferz {
namespace {

// No named line is longer, which spares looking up every position of a long game.
constexpr int last_opening_ply = 40;

// The start of a position's line in the table: three fields of its FEN, and a tab.
std::string opening_key(const Position& position) {
    const std::string fen = to_fen(position);
    const std::size_t castling = fen.find(' ') + std::string_view(" w ").size();
    return fen.substr(0, fen.find(' ', castling)) + '\t';
}

// Bisects sorted lines, each ending in a newline, so the table needs no index.
std::optional<std::string_view> rest_of_line(std::string_view lines, std::string_view key) {
    while (!lines.empty()) {
        const std::size_t end = lines.find('\n', lines.size() / 2);
        const std::size_t start = lines.substr(0, end).rfind('\n') + 1;
        const std::string_view line = lines.substr(start, end - start);
        if (line.starts_with(key)) {
            return line.substr(key.size());
        }
        lines = key < line ? lines.substr(0, start) : lines.substr(end + 1);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Opening> opening_of(const Position& position) {
    const auto fields = rest_of_line(asset("openings/names.tsv"), opening_key(position));
    if (!fields) {
        return std::nullopt;
    }
    const std::size_t tab = fields->find('\t');
    return Opening{fields->substr(0, tab), fields->substr(tab + 1)};
}

std::optional<Opening> opening_at(const GameTree& game, NodeId node) {
    for (;; node = game.parent(node)) {
        const Position& position = game.position(node);
        const auto opening =
            position.ply() <= last_opening_ply ? opening_of(position) : std::nullopt;
        if (opening || node == GameTree::root) {
            return opening;
        }
    }
}

}  // namespace ferz
