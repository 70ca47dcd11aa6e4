#pragma once

#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "app/games/game_list.hpp"
#include "store/library_survey.hpp"

namespace ferz {

/// What the library's list can be narrowed or ordered by.
enum class FilterTopic { Result, Opponent, Colour, Opening, Date, Review, Kind, Order };

/// The first two have buttons of their own.
inline constexpr std::array further_topics{FilterTopic::Colour, FilterTopic::Opening,
                                           FilterTopic::Date,   FilterTopic::Review,
                                           FilterTopic::Kind,   FilterTopic::Order};

struct FilterChoice {
    std::string label;
    /// The list's filter and order once this is chosen.
    GameFilter filter;
    GameOrder order = GameOrder::Newest;
    /// How the player did in these games.
    std::string score{};
};

const char* topic_name(FilterTopic topic, const Language& language);

/// The first leaves the list as wide as can be, or in its usual order.
std::vector<FilterChoice> filter_choices(FilterTopic topic, const GameList& list,
                                         const LibrarySurvey& survey, const Language& language,
                                         std::chrono::sys_seconds now);

/// "+9  =1  −17".
std::string results_text(int won, int drawn, int lost);

}  // namespace ferz
