#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "opponent/characters.hpp"
#include "small_games/bout.hpp"

namespace ferz {

struct SmallRound {
    /// In English.
    const char* goal;
    /// The seed decides the host's choices.
    std::function<std::unique_ptr<Bout>(std::uint64_t seed)> set_up;
};

/// A game of the kind that clubs play with beginners: a few pieces, and one goal.
struct SmallGame {
    /// Stars are stored under it, by the number of the round.
    std::string_view id;
    /// The lesson after which it can be played.
    std::string_view lesson;
    Character host;
    // In English.
    const char* title;
    const char* rules;
    // The host's words.
    const char* greeting;
    const char* congratulation;
    const char* consolation;
    /// The easiest first.
    std::vector<SmallRound> rounds;
};

/// In the order of the course.
const std::vector<SmallGame>& all_small_games();

}  // namespace ferz
