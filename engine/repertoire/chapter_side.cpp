#include "repertoire/chapter_side.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

/// By colour. Places that are not needed stay empty.
constexpr std::array<std::array<std::string_view, 9>, 2> words_for_a_side{
    {{"white", "белые", "белыми", "белых", "weiß", "weiss", "blancas"},
     {"black", "чёрные", "чёрными", "чёрных", "schwarz", "negras", "черные", "черными", "черных"}}};
constexpr std::array<std::string_view, 5> words_for_against{"against", "vs", "против", "gegen",
                                                            "contra"};

std::optional<Color> side_in_name(std::string_view name) {
    std::string spaced = lower_case(name);
    std::ranges::replace_if(
        spaced,
        [](char letter) {
            return std::string_view(":,.-()[]").find(letter) != std::string_view::npos;
        },
        ' ');
    std::istringstream stream(spaced);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) {
        words.push_back(word);
    }
    // What follows "against" is the opponent's.
    const auto against = std::ranges::find_first_of(words, words_for_against);
    for (const Color side : colors) {
        const auto names_it = [side](const std::string& word) {
            return std::ranges::count(words_for_a_side[side], word) > 0;
        };
        if (against != words.begin() &&
            (names_it(words.front()) || names_it(*std::prev(against)))) {
            return side;
        }
    }
    return std::nullopt;
}

/// A player prepares one move of their own, and an answer to each of the opponent's. A few
/// branches tell only if every line also ends in that player's move.
std::optional<Color> side_by_branches(const GameTree& tree) {
    constexpr int fewest_branches = 3;
    std::array<int, 2> branches{};
    std::array<int, 2> last_moves{};
    for (std::vector<NodeId> waiting{GameTree::root}; !waiting.empty();) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        const std::vector<NodeId>& next = tree.children(node);
        branches[tree.position(node).side_to_move()] +=
            std::max(static_cast<int>(next.size()) - 1, 0);
        last_moves[~tree.position(node).side_to_move()] += next.empty() ? 1 : 0;
        waiting.insert(waiting.end(), next.begin(), next.end());
    }
    for (const Color side : colors) {
        if (branches[~side] >= fewest_branches * (branches[side] + 1) ||
            (branches[~side] > branches[side] && last_moves[~side] == 0)) {
            return side;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Color> likely_side_of(const PgnGame& game) {
    for (const char* tag : {"ChapterName", "Event"}) {
        if (const std::optional<Color> side = side_in_name(game.tags.known(tag))) {
            return side;
        }
    }
    return side_by_branches(game.tree);
}

}  // namespace ferz
