#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

void look_at_library(Sitting& sitting) {
    sitting.folder.write("games/two.pgn",
                         "[White \"Anna\"]\n[Black \"Ben\"]\n\n1. e4 e5 1-0\n\n[White "
                         "\"Boris\"]\n[Black \"Ben\"]\n\n1. d4 d5 0-1\n");
    sitting.press("Games");
}

const test::TourStops games_stops({
    {"the library",
     [](Sitting& s) {
         look_at_library(s);
         s.press("Anna – Ben");
     }},
    {"the files",
     [](Sitting& s) {
         s.press("Games");
         s.press("Files");
     }},
    {"saving", [](Sitting& s) { s.key("ctrl+s"); }},
    {"a file of several games",
     [](Sitting& s) {
         s.app().picker.load_text("1. e4 *\n\n1. d4 *\n\n1. e5 *");
         s.driver.settle();
     }},
});

}  // namespace
