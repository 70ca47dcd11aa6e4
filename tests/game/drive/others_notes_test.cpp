#include "sitting.hpp"

using namespace ferz;
using test::Sitting;

namespace {

void paste_game(Sitting& sitting, const std::string& text) {
    Window::set_clipboard_text(text);
    sitting.key("ctrl+v");
}

}  // namespace

TEST_CASE("The words before a variation are edited in its card, and stay with their move") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    paste_game(sitting, "1. e4 {[#] Best} e5 ({Too loose is} 1... f5) 2. Nf3 *");
    CHECK_FALSE(sitting.shows("[#]"));
    for (const char* key : {"home", "right", "right", "down", "ctrl+up", "ctrl+m"}) {
        sitting.key(key);
    }
    REQUIRE(sitting.find("Before the move") != nullptr);
    CHECK(sitting.find("Before the move")->value == ControlValue("Too loose is"));
    sitting.set("Before the move", "Bold is");
    sitting.driver.wait(Millis(1000));
    CHECK_THAT(folder.read("current.pgn"),
               ContainsSubstring("1. e4 {[#] Best} {[%before] Bold is} 1... f5"));
    sitting.check_no_flaws();
}

TEST_CASE("A player who pastes a game with a move left out is told which") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    paste_game(sitting, "1. e4 e5 3. Bc4 Nc6 4. d3");
    CHECK(sitting.plies() == 5);
    CHECK(sitting.shows("Move 2 is missing"));
}
