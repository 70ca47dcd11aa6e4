#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

const test::TourStops review_stops({
    {"a review",
     [](Sitting& s) {
         s.move({"f2f3", "e7e5", "g2g4", "d8h4"});
         s.press("Review the game");
     }},
});

}  // namespace
