#pragma once

#include <cstdlib>
#include <random>

#include "notation/fen.hpp"
#include "play/live_game.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"

namespace ferz::test {

/// The chance and the stamina of a test that acts at random. FERZ_MONKEY_SEED and FERZ_MONKEY_STEPS
/// set them for a long run.
class Monkey {
public:
    explicit Monkey(long usual_steps)
        : steps_(number_in("FERZ_MONKEY_STEPS", usual_steps)),
          random_(number_in("FERZ_MONKEY_SEED", 1)) {}

    long steps() const { return steps_; }
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    bool one_in(int cases) { return below(cases) == 0; }
    auto any_of(const auto& choices) { return choices[below(std::size(choices))]; }

private:
    static long number_in(const char* variable, long usual) {
        const char* text = std::getenv(variable);
        return text != nullptr ? std::stol(text) : usual;
    }

    long steps_;
    std::mt19937_64 random_;
};

/// Plays the moves that lead to a node from the start, and fails the test on an illegal one.
inline Position replay(const GameTree& tree, NodeId node) {
    Position position = tree.position(GameTree::root);
    for (const NodeId step : tree.path_to(node)) {
        if (!tree.move(step).is_null() && !is_legal(position, tree.move(step))) {
            FAIL("the record has an illegal move in " << to_fen(position));
        }
        position.play(tree.move(step));
    }
    return position;
}

inline void require_board_to_match_record(const LiveGame& game) {
    const GameTree& tree = game.tree();
    REQUIRE((game.position() == replay(tree, tree.line_end())));
    REQUIRE((game.shown_position() == replay(tree, game.cursor())));
    REQUIRE((game.is_on() || !game.clock().running()));
}

}  // namespace ferz::test
