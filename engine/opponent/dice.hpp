#pragma once

#include <cstdint>

namespace ferz {

/// SplitMix64. Unlike the standard distributions it draws the same numbers with every standard
/// library, which keeps a seeded game repeatable.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}

    /// The dice of one occasion, such as one position, within the game that has this seed.
    Dice(std::uint64_t seed, std::uint64_t occasion) : state_(Dice(seed).next() ^ occasion) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    bool chance(double probability) { return fraction() < probability; }

private:
    std::uint64_t state_;
};

}  // namespace ferz
