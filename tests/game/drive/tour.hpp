#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sitting.hpp"

namespace ferz::test {

/// A state of the interface, and the way to it from a first start. Every stop of the tour is
/// checked for flaws in both languages, and has each of its controls pressed.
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

}  // namespace ferz::test
