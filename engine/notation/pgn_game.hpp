#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/game_tree.hpp"

namespace ferz {

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// A game's tags, in the order they were set. A name occurs once.
class Tags {
public:
    bool has(std::string_view name) const;
    /// Empty if the tag is missing.
    std::string_view get(std::string_view name) const;
    /// The same, and empty too for PGN's ways to say "unknown", such as "?" and "????.??.??".
    std::string_view known(std::string_view name) const;

    void set(std::string name, std::string value);
    void erase(std::string_view name);

    bool empty() const { return tags_.empty(); }
    std::size_t size() const { return tags_.size(); }
    auto begin() const { return tags_.begin(); }
    auto end() const { return tags_.end(); }

    bool operator==(const Tags&) const = default;

private:
    std::vector<Tag> tags_;
};

/// "2024-03-01" for PGN's "2024.03.01", or as much as is known: "2024" for "2024.??.??".
std::string known_date(std::string_view pgn_date);

/// A game as PGN holds it. The result is the Result tag. The start is the tree's, and the writer
/// makes the FEN, SetUp and Variant tags agree with it.
struct PgnGame {
    Tags tags{};
    GameTree tree = GameTree();
    /// The first move that the numbers in its text passed over, or 0. The reader should be told.
    int missing_move = 0;
};

}  // namespace ferz
