#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rules/game_tree.hpp"

namespace ferz {

/// The texts live as long as the program.
struct Opening {
    std::string_view eco;
    /// In English: "Family: Variation, Subvariation".
    std::string_view name;
};

/// "Sicilian Defense" of "Sicilian Defense: Dragon Variation".
std::string_view opening_family(std::string_view name);

/// The name of exactly this position, by whatever moves it was reached.
std::optional<Opening> opening_of(const Position& position);

/// The name of the last named position on the way to `node`.
std::optional<Opening> opening_at(const GameTree& game, NodeId node);

/// A move that leads to a position of the book.
struct BookMove {
    Opening opening;
    /// The book vouches for the move, so it is no fault. It does not vouch for a known bad line,
    /// nor for a transposition from a position where there may have been something better.
    bool is_sound = false;
};

std::optional<BookMove> book_move(const Position& before, Move move);

/// The moves that the book vouches for, in the order of its table, which has main lines first.
std::vector<Move> sound_book_moves(const Position& position);

/// The move that took a game out of the book for good.
struct BookExit {
    NodeId node = GameTree::root;
    /// What the book plays instead. Empty where its line had ended, so that nobody strayed.
    std::vector<Move> usual;
};

/// Nothing while the line to `node` is still in the book, or if it never was.
std::optional<BookExit> book_exit(const GameTree& game, NodeId node);

/// What each side plays for in a family of openings: a sentence each.
struct OpeningIdeas {
    std::string_view white;
    std::string_view black;
};

/// In English, for a name or a family. Only the common families have them.
std::optional<OpeningIdeas> opening_ideas(std::string_view name);

}  // namespace ferz
