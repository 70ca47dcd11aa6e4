#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "notation/san.hpp"

namespace ferz {

/// A move that a text names in notation.
struct MoveMention {
    /// In bytes.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// The line that it belongs to, and its place there.
    std::vector<Move> line;
    std::size_t ply = 0;
};

/// The moves of `lines` that stand in the text, in its order. Each line starts from `position`,
/// and the first with the move that the text is about.
std::vector<MoveMention> moves_mentioned(std::string_view text, PieceLetters letters,
                                         const Position& position,
                                         std::span<const std::vector<Move>> lines);

}  // namespace ferz
