#include "support/scripted_engine.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

const test::TourStops settings_stops({
    {"the settings", [](Sitting& s) { s.press("Settings"); }},
    {"the advanced settings",
     [](Sitting& s) {
         s.press("Settings");
         s.press("Advanced");
     }},
    {"the other engines",
     [](Sitting& s) {
         s.press("Settings");
         s.press("Other engines");
         s.set("The path of a UCI engine", "no-such-engine");
     }},
    {"the rating",
     [](Sitting& s) {
         s.folder.write("rating.txt", "ferz-rating 1\n1797000000 800 loss\n1797000100 1700 win\n");
         s.driver.wait(Stores::interval);
         s.app().navigator.show(s.app().learn.progress);
         s.driver.settle();
     }},
});

}  // namespace

TEST_CASE("Each switch in Settings changes its own setting, on disk too") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.press("Settings");
    const std::vector<std::pair<const char*, bool Settings::*>> switches{
        {"Match my level", &Settings::match_level},
        {"Reduce motion", &Settings::reduced_motion},
        {"Show where a piece can go", &Settings::show_targets},
        {"Explain why a move is not allowed", &Settings::explain_moves},
        {"Premove while the computer thinks", &Settings::allow_premoves},
        {"Always promote to a queen", &Settings::always_queen},
        {"Turn the board after each move with a friend", &Settings::turn_board},
        {"Warns", &Settings::coach_mode},
        {"Evaluation bar during play", &Settings::evaluation_bar},
        {"Best lines during play", &Settings::best_lines},
        {"Full screen", &Settings::full_screen}};
    for (const auto& [label, field] : switches) {
        INFO(label);
        Settings expected = SettingsFile(folder.path()).value();
        expected.*field = !(expected.*field);
        sitting.press(label);
        CHECK(SettingsFile(folder.path()).value() == expected);
    }
}

TEST_CASE("The choices and sliders in Settings are stored") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    for (const char* label : {"Settings", "Light", "Slate", "Кf3"}) {
        sitting.press(label);
    }
    sitting.set("Level", "1700");
    sitting.set("Volume", "20");
    sitting.set("Text size", "90");
    sitting.press("Русский");
    CHECK(sitting.shows("Настройки"));
    sitting.press("Advanced");
    sitting.set("Depth", "12");
    sitting.set("Threads", "2");
    sitting.set("Thinking time", "0");
    sitting.set("Hash memory", "0");
    CHECK(SettingsFile(folder.path()).value() == Settings{.language = LanguageId::Russian,
                                                          .appearance = Appearance::Light,
                                                          .board_theme = BoardTheme::Slate,
                                                          .letters = PieceLetters::Russian,
                                                          .text_size = 90,
                                                          .volume = 20,
                                                          .rating = 1700,
                                                          .engine = {Millis(100), 12, 2, 1}});
}

#ifndef _WIN32
TEST_CASE("An engine gets its job only once it has answered as one") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", "echo bestmove e7e5");
    Sitting sitting(folder, {.versus = Versus::Human});
    for (const char* label : {"Settings", "Other engines", "Analyst"}) {
        sitting.press(label);
    }
    for (const std::string& path : {folder / "missing", engine}) {
        sitting.set("The path of a UCI engine", path);
        sitting.press("Use this engine");
        sitting.wait_until([&] { return !sitting.app().engines.is_trying(); });
        CHECK(sitting.settings().analyst_engine == (path == engine ? engine : ""));
    }
    sitting.press("Ferz");
    CHECK(sitting.settings().analyst_engine.empty());
}
#endif
