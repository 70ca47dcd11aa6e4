#pragma once

#include <array>

#include "rules/types.hpp"

namespace ferz {

/// The random numbers whose exclusive or is a position's key.
struct ZobristKeys {
    std::array<std::array<Key, 64>, 12> piece{};
    std::array<Key, 64> castling_rook{};
    std::array<Key, 8> en_passant_file{};
    Key black_to_move = 0;
};

inline constexpr ZobristKeys zobrist = [] {
    // SplitMix64, as the standard generators cannot run at compile time.
    auto next = [state = Key{0x4665727A}]() mutable {
        Key mixed = state += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    };
    const auto fill = [&next](auto& keys) {
        for (Key& key : keys) {
            key = next();
        }
    };
    ZobristKeys keys;
    for (auto& by_square : keys.piece) {
        fill(by_square);
    }
    fill(keys.castling_rook);
    fill(keys.en_passant_file);
    keys.black_to_move = next();
    return keys;
}();

}  // namespace ferz
