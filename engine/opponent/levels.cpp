#include "opponent/levels.hpp"

#include <algorithm>

namespace ferz {

int clamp_rating(int rating) {
    return std::clamp(rating, lowest_rating, full_strength_rating);
}

std::size_t nearest_level(int rating) {
    const std::size_t top = level_ratings.size() - 1;
    if (rating >= full_strength_rating) {
        return top;
    }
    std::size_t level = 0;
    while (level + 1 < top &&
           2 * clamp_rating(rating) >= level_ratings[level] + level_ratings[level + 1]) {
        ++level;
    }
    return level;
}

}  // namespace ferz
