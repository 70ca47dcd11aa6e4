#pragma once

#include <array>
#include <cstddef>

namespace ferz {

/// Difficulty is one continuous scale of ratings; at its top nothing holds the search back.
inline constexpr int lowest_rating = 200;
inline constexpr int full_strength_rating = 2800;
inline constexpr int default_rating = 800;

/// The named steps of the scale. Their words are in text/levels.hpp.
inline constexpr std::array level_ratings{
    lowest_rating,       400, 600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500,
    full_strength_rating};

int clamp_rating(int rating);

/// The index in level_ratings of the step nearest to `rating`. Only the very top of the scale
/// counts as full strength.
std::size_t nearest_level(int rating);

}  // namespace ferz
