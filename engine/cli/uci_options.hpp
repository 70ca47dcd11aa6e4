#pragma once

#include <istream>
#include <optional>
#include <string>
#include <tl/expected.hpp>

#include "opponent/characters.hpp"
#include "opponent/levels.hpp"

namespace ferz {

/// A check option is 0 or 1.
struct UciOptions {
    int hash_megabytes = 16;
    int threads = 1;
    int lines = 1;
    int ponder = 0;
    int move_overhead = 10;
    int limit_strength = 0;
    int elo = default_rating;
    int chess960 = 0;
    /// 0 draws a new seed for each game.
    int seed = 0;
    int variety = 1;
    std::optional<Character> character = {};
    int shows_outcomes = 0;
    std::string syzygy_folders{};
};

/// The "option" lines of the answer to "uci".
std::string list_uci_options();

/// `options` as changed by what follows "setoption", or a sentence on what is wrong.
tl::expected<UciOptions, std::string> with_option_set(UciOptions options, std::istream& words);

}  // namespace ferz
