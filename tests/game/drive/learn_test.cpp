#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

const test::TourStops learn_stops({
    {"the Learn tab", [](Sitting& s) { s.press("Learn"); }},
    {"a lesson",
     [](Sitting& s) {
         s.app().lesson.open("fork");
         s.driver.settle();
     }},
    {"the puzzles",
     [](Sitting& s) {
         s.press("Learn");
         s.press("Puzzles");
     }},
    {"a puzzle",
     [](Sitting& s) {
         s.press("Learn");
         s.press("Puzzles");
         s.press("Mate in one");
     }},
    {"the mistakes",
     [](Sitting& s) {
         s.press("Learn");
         s.press("Your mistakes");
     }},
});

}  // namespace
