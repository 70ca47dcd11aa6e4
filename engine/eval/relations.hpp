#pragma once

#include <array>
#include <span>

#include "eval/network.hpp"

namespace ferz {

/// The network's inputs that tell how pieces bear on each other: their reach, threats and pins, the
/// kings' safety and the pawns' structure. One move can change many, so they are found afresh.
/// An input is even if it is about the side to move, and the same for the other side is one more.
class Relations {
public:
    explicit Relations(const Position& position);

    std::span<const std::uint16_t> inputs() const { return std::span(inputs_).first(size_); }

private:
    /// Each of 32 pieces gives five at most, and each side fewer than 32 more.
    std::array<std::uint16_t, 32 * 5 + 2 * 32> inputs_;
    std::size_t size_ = 0;
};

}  // namespace ferz
