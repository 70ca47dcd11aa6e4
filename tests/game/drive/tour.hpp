#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sitting.hpp"
#include "system/desktop.hpp"

namespace ferz::test {

/// A state of the interface, and the way to it from a first start. Every stop of the tour is
/// checked for flaws in every language, and has each of its controls pressed.
struct Stop {
    std::string name;
    std::function<void(Sitting&)> reach;
    Launch launch = {.versus = Versus::Human};
};

/// A test file adds its stops with a static object of this type.
struct TourStops {
    explicit TourStops(const std::vector<Stop>& stops) {
        all().insert(all().end(), stops.begin(), stops.end());
    }

    static std::vector<Stop>& all() {
        static std::vector<Stop> stops;
        return stops;
    }
};

/// Of the tour's pictures, and of what is said on the way to a stop, which a change of language
/// leaves as it is. FERZ_LANG names another than Russian.
inline LanguageId tour_language() {
    return language_from_code(environment_variable("FERZ_LANG")).value_or(LanguageId::Russian);
}

}  // namespace ferz::test
