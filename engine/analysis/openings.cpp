#include "analysis/openings.hpp"

#include <algorithm>

#include "analysis/opening_book.hpp"

namespace ferz {
namespace {

/// Null for the start too: it has no name, and a board that waits there does not read the book.
const BookPosition* in_book(const Position& position) {
    static const Key start = Position().key();
    return position.key() == start ? nullptr : built_in_book().find(position.key());
}

/// A position between two named ones belongs to the earlier.
std::optional<Opening> opening_of_line_through(const Position& position) {
    const BookPosition* known = in_book(position);
    while (known != nullptr && !known->opening) {
        known = built_in_book().find(known->reached_from);
    }
    return known == nullptr ? std::nullopt : known->opening;
}

}  // namespace

std::string_view opening_family(std::string_view name) {
    return name.substr(0, name.find_first_of(":,"));
}

std::optional<Opening> opening_of(const Position& position) {
    const BookPosition* known = in_book(position);
    return known == nullptr ? std::nullopt : known->opening;
}

std::optional<Opening> opening_at(const GameTree& game, NodeId node) {
    for (;; node = game.parent(node)) {
        const auto opening = opening_of(game.position(node));
        if (opening || node == GameTree::root) {
            return opening;
        }
    }
}

std::optional<BookMove> book_move(const Position& before, Move move) {
    const auto opening = opening_of_line_through(before.after(move));
    if (!opening) {
        return std::nullopt;
    }
    const std::vector<Move> sound = sound_book_moves(before);
    return BookMove{*opening, std::ranges::find(sound, move) != sound.end()};
}

std::vector<Move> sound_book_moves(const Position& position) {
    std::vector<Move> moves;
    if (const BookPosition* known = built_in_book().find(position.key())) {
        for (const BookChoice& choice : known->choices) {
            if (choice.mark == BookMark::Sound) {
                moves.push_back(choice.move);
            }
        }
    }
    return moves;
}

std::optional<BookExit> book_exit(const GameTree& game, NodeId node) {
    std::optional<BookExit> exit;
    for (; built_in_book().find(game.position(node).key()) == nullptr; node = game.parent(node)) {
        if (node == GameTree::root) {
            return std::nullopt;
        }
        exit = BookExit{node, {}};
    }
    if (exit) {
        exit->usual = sound_book_moves(game.position(node));
    }
    return exit;
}

std::optional<OpeningIdeas> opening_ideas(std::string_view name) {
    return built_in_book().ideas_of(opening_family(name));
}

}  // namespace ferz
