#include "coach/attainments.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ferz {

std::string stars_key(const SmallGame& game, std::size_t round) {
    return fmt::format("stars-{}-{}", game.id, round + 1);
}

std::string known_key(const Lesson& lesson) {
    return "known-" + lesson.id;
}

std::size_t Attainments::count(const std::string& key) const {
    const auto found = counts_.find(key);
    return found == counts_.end() ? 0 : found->second;
}

std::size_t Attainments::solved(const Lesson& lesson) const {
    return std::min(count(lesson.id), lesson.tasks.size());
}

int Attainments::stars(const SmallGame& game, std::size_t round) const {
    return static_cast<int>(std::min<std::size_t>(count(stars_key(game, round)), most_stars));
}

int Attainments::stars(const SmallGame& game) const {
    int all = 0;
    for (std::size_t round = 0; round < game.rounds.size(); ++round) {
        all += stars(game, round);
    }
    return all;
}

std::size_t Attainments::rounds_won(const SmallGame& game) const {
    std::size_t won = 0;
    for (std::size_t round = 0; round < game.rounds.size(); ++round) {
        won += stars(game, round) > 0 ? 1 : 0;
    }
    return won;
}

}  // namespace ferz
