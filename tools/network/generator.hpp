#pragma once

#include <cstdint>
#include <string>

namespace ferz {

struct GeneratorOptions {
    /// A table for `read_rated_games`.
    std::string games;
    std::string output;
    /// Empty for the built-in network.
    std::string network;
    std::uint64_t nodes = 1000;
    /// Self-play only from the games' endings.
    bool endings = false;
    std::uint64_t seed = 1;
    double seconds = 60;
};

/// Plays games against itself from positions of the table, and appends their samples.
void generate_by_self_play(const GeneratorOptions& options);

/// Appends samples of the table's own games, with their results.
void label_human_games(const GeneratorOptions& options);

}  // namespace ferz
