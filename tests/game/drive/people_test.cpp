#include <sstream>

#include "shell/command_line.hpp"
#include "tour.hpp"

using namespace ferz;

namespace {

void add_player(test::Sitting& sitting, const std::string& name) {
    sitting.press(sitting.app().household.is_alone() ? "Settings" : "Players");
    sitting.press("Add a player");
    sitting.type_move(name);
}

/// Two presses.
void switch_to(test::Sitting& sitting, const std::string& name) {
    sitting.press("Players");
    sitting.press(name);
    REQUIRE(sitting.app().household.current().name == name);
}

void open_form_of(test::Sitting& sitting, const std::string& name) {
    sitting.press(sitting.language.format("Change: {}", name));
}

void gather_family(test::Sitting& sitting) {
    Household& household = sitting.app().household;
    household.add("Алёна");
    household.add("Maximiliane Wilhelmina von Hohenschwangau-Neuschwanstein");
    sitting.driver.settle();
}

void open_list_of_family(test::Sitting& sitting) {
    gather_family(sitting);
    sitting.press("Players");
}

void give_progress(Household& household, const std::string& name, std::chrono::sys_days today) {
    const Path folder = household.folder_of(household.named(name).value());
    CalendarFile calendar(folder);
    for (const int ago : {0, 1, 4, 9}) {
        calendar.mark(today - std::chrono::days(ago));
    }
    LessonProgress(folder).raise({"board", "setup"}, 100);
    PracticeStore(folder).edit([](PracticeBook& book) {
        book.games["a"] = {{Theme::Mate, 1, 90}, {Theme::Fork, 2, 30}};
        book.games["b"] = {{Theme::Fork, 1, 20}};
    });
}

void open_page_for_parents(test::Sitting& sitting) {
    open_list_of_family(sitting);
    give_progress(sitting.app().household, "Алёна", sitting.app().family.today());
    sitting.press("For parents");
}

const test::TourStops people_stops({
    {"people: a second player",
     [](test::Sitting& sitting) {
         sitting.press("Settings");
         sitting.press("Add a player");
     }},
    {"people: the board of one of three", gather_family},
    {"people: the list, with one removed",
     [](test::Sitting& sitting) {
         open_list_of_family(sitting);
         open_form_of(sitting, "Алёна");
         sitting.press("Remove this player");
     }},
    {"people: a name that is taken",
     [](test::Sitting& sitting) {
         open_list_of_family(sitting);
         sitting.press("Add a player");
         sitting.type_move("алена");
     }},
    {"people: a name and a picture",
     [](test::Sitting& sitting) {
         open_list_of_family(sitting);
         open_form_of(sitting, "Алёна");
     }},
    {"people: for parents", open_page_for_parents},
});

}  // namespace

TEST_CASE("Two presses switch players, and each finds their own game and language") {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder, {.versus = Versus::Human}, {360, 640});
    sitting.driver.uses_finger = true;
    sitting.move({"e2e4", "e7e5"});
    sitting.app().play.welcome.dismiss();
    CHECK(sitting.find("Players") == nullptr);
    sitting.press("Settings");
    sitting.press("Add a player");
    sitting.set("The player's name", "%s{}##Петя");
    sitting.set("Their name", "Mum");
    sitting.press("Penguin");
    sitting.press(sitting.language.tr_in("player", "Add"));
    sitting.press("%s{}##Петя");
    CHECK(sitting.shows("Have you played chess before?"));
    CHECK(sitting.app().household.current().picture == "penguin");
    CHECK(sitting.plies() == 0);
    sitting.press("Settings");
    sitting.press("Русский");

    sitting.app().preferences.change([](Settings& settings) { settings.volume = 10; });
    sitting.press("Play");
    switch_to(sitting, "Mum");
    CHECK(sitting.plies() == 2);
    CHECK(sitting.shows(sitting.language.format("Hello, {}!", "Mum")));
    CHECK(sitting.settings().volume == Settings().volume);
    CHECK(sitting.language.id() == language_from_environment());
    sitting.move({"g1f3"});
    CHECK_THAT(folder.read("current.pgn"), ContainsSubstring("2. Nf3"));
    switch_to(sitting, "%s{}##Петя");
    CHECK(sitting.language.id() == LanguageId::Russian);
    CHECK(sitting.settings().volume == 10);
    sitting.check_no_flaws();
}

TEST_CASE(
    "Switching players while the computer thinks leaves its move to the game that it is for") {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder, {.rating = full_strength_rating, .player = "Ada"});
    add_player(sitting, "Bo");
    sitting.press("Play");
    sitting.move({"h2h4"});
    switch_to(sitting, "Bo");
    sitting.driver.wait(Millis(200));
    CHECK(sitting.plies() == 0);
    switch_to(sitting, "Ada");
    sitting.wait_until([&] { return sitting.plies() == 2; });
}

TEST_CASE("A player who is removed, even while playing, comes back with their game") {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder, {.versus = Versus::Human, .player = "Ada"});
    sitting.move({"e2e4"});
    add_player(sitting, "Bo");
    open_form_of(sitting, "Ada");
    sitting.press("Remove this player");
    CHECK(sitting.app().household.current().name == "Bo");
    CHECK(sitting.find("Players") == nullptr);
    SECTION("At once") {
        sitting.press("Bring back");
    }
    SECTION("Later") {
        sitting.press("Settings");
        sitting.press("Players");
        sitting.press("Ada");
    }
    switch_to(sitting, "Ada");
    CHECK(sitting.plies() == 1);
}

TEST_CASE("A player is renamed, but not to nothing or to another's name") {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder, {.player = "Ada"});
    add_player(sitting, "Bo");
    open_form_of(sitting, "Bo");
    for (const auto& [name, answer] : {std::pair(" ", "Please type a name."),
                                       {"ADA", "Another player has this name."},
                                       {"Boris", "Change: Boris"}}) {
        sitting.set("The player's name", name);
        sitting.key("enter");
        CHECK(sitting.shows(answer));
    }
    CHECK(sitting.app().household.people().size() == 2);
}

TEST_CASE("A parent sees each player's days, lessons and commonest mistake") {
    const test::ScratchFolder folder;
    test::Sitting sitting(folder);
    open_page_for_parents(sitting);
    const std::string page = sitting.page();
    CHECK_THAT(page, ContainsSubstring("Player 1. Days of play: 0\nLessons finished: 0 of"));
    CHECK_THAT(page, ContainsSubstring("Алёна. Days of play: 4\nLessons finished: 2 of"));
    CHECK_THAT(page, ContainsSubstring(fmt::format("{}: 3 times\nIn 2 reviewed games",
                                                   theme_title(sitting.language, Theme::Fork))));
}

TEST_CASE("--player takes any name but a blank one") {
    std::ostringstream errors;
    const auto read = [&](const char* name) {
        return read_command_line({"ferz", ""}, {"--player", name}, errors);
    };
    CHECK(read("../Алёна {}").value().launch.player == "../Алёна {}");
    CHECK(read(" ").error() == 2);
    CHECK_THAT(errors.str(), ContainsSubstring("--player"));
}
