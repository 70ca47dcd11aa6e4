#include "coach/road.hpp"

#include <array>
#include <string_view>

namespace ferz {

std::vector<RoadStop> road_through(std::span<const Lesson> course) {
    // For each character, the lesson after which it waits.
    constexpr std::array<std::string_view, all_characters.size()> posts{
        "draws",           "reading-games",    "meeting-threats",
        "look-first",      "mate-in-three",    "double-check",
        "perpetual-check", "black-against-d4", "bishop-and-knight",
        "worst-piece",     "weak-pawns",       "attacking-the-king"};
    std::vector<RoadStop> road;
    for (const Lesson& lesson : course) {
        road.push_back({lesson.section, &lesson});
        for (const SmallGame& game : all_small_games()) {
            if (game.lesson == lesson.id) {
                road.push_back({lesson.section, &game});
            }
        }
        for (const Classic& classic : all_classics()) {
            if (classic.lesson == lesson.id) {
                road.push_back({lesson.section, &classic});
            }
        }
        for (std::size_t rival = 0; rival < posts.size(); ++rival) {
            if (posts[rival] == lesson.id) {
                road.push_back({lesson.section, all_characters[rival]});
            }
        }
    }
    return road;
}

}  // namespace ferz
