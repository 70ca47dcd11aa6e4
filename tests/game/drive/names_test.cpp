#include "notation/pgn_reader.hpp"
#include "sitting.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

#ifdef _WIN32
// Windows allows no quotation mark in a file's name.
constexpr std::string_view odd_name = "%s##x]{";
#else
constexpr std::string_view odd_name = "%s##x\"]{";
#endif

void finish_game_as(test::Sitting& sitting, std::string_view name) {
    sitting.press("New game");
    sitting.press("With a friend");
    sitting.set("Who plays White", std::string(name));
    sitting.press("Start the game");
    sitting.move({"e2e4"});
    sitting.app().game.send(command::Resign{Black});
}

/// The player's strip, and then the library's list.
std::array<std::size_t, 2> pictures_of(std::string_view name) {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder, {});
    finish_game_as(sitting, name);
    sitting.press("Games");
    const Layout& layout = sitting.shell.layout();
    const std::hash<std::string> hash;
    return {hash(sitting.shell.png_of(layout.bottom_strip)),
            hash(sitting.shell.png_of(layout.panel))};
}

}  // namespace

TEST_CASE("Every letter of an odd name is drawn, even after ImGui's sign for a hidden label") {
    const auto pictures = pictures_of(odd_name);
    REQUIRE(pictures == pictures_of(odd_name));
    for (const std::string_view other : {"%s##y\"]{", "%s##x\"]}", "%d##x\"]{"}) {
        const auto others = pictures_of(other);
        CHECK(others[0] != pictures[0]);
        CHECK(others[1] != pictures[1]);
    }
}

TEST_CASE("An odd name stays text in the settings, in PGN and as a file's name") {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder, {});
    finish_game_as(sitting, odd_name);
    sitting.key("ctrl+s");
    sitting.type_move(odd_name);

    CHECK(SettingsFile(folder.path()).value().white_name == odd_name);
    for (const std::string& file : {std::string("current.pgn"), std::string(odd_name) + ".pgn",
                                    "games/" + folder.names_in("games").at(0)}) {
        INFO(file);
        CHECK(read_first_game(folder.read(file)).value().tags.get("White") == odd_name);
    }
}

TEST_CASE("Greek, Vietnamese and an emoji are drawn, and stored whole") {
    constexpr std::string_view name = "Νίκος Nguyễn 😀";
    const test::ScratchFolder folder;
    test::Sitting sitting(folder, {});
    finish_game_as(sitting, name);
    sitting.driver.settle();
    CHECK(sitting.shows(name));
    sitting.check_no_flaws();
    CHECK(read_first_game(folder.read("current.pgn")).value().tags.get("White") == name);
}

TEST_CASE("A pasted emoji is stored whole, and copied back whole") {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder, {});
    sitting.key("ctrl+o");
    Window::set_clipboard_text("棋🦊");
    sitting.key("ctrl+v");
    CHECK(sitting.app().games.file_chooser.name == "棋🦊");
    Window::set_clipboard_text("");
    sitting.key("ctrl+a");
    sitting.key("ctrl+c");
    CHECK(Window::clipboard_text() == "棋🦊");
}
