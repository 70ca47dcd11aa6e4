#include "text/character_text.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

void start_against(Sitting& sitting, const std::string& name) {
    sitting.app().preferences.change([](Settings& settings) { settings.human_pause = false; });
    sitting.key("ctrl+n");
    sitting.press("With the computer");
    sitting.press(name);
    sitting.press("Start the game");
}

/// A move each, and then `loser` resigns.
void finish_soon(Sitting& sitting, Color loser) {
    sitting.move({"e2e4"});
    sitting.wait_until([&] { return sitting.plies() == 2; });
    sitting.app().game.send(command::Resign{loser});
    sitting.driver.settle();
}

void store_now(Sitting& sitting, const std::string& file, const std::string& text) {
    sitting.folder.write(file, text);
    sitting.driver.wait(Stores::interval);
}

std::string_view seated_character(Sitting& sitting) {
    return sitting.game().record().players[Black].character.value_or(Character{"none"}).id;
}

const test::TourStops opponent_stops({
    {"opponents: the first question", [](Sitting&) {}, {}},
    {"opponents: the question of a rating", [](Sitting& s) { s.press("I play already"); }, {}},
    {"opponents: a newcomer's welcome", [](Sitting& s) { s.press("I am new to chess"); }, {}},
    {"opponents: the form",
     [](Sitting& s) {
         store_now(s, "ladder.txt", "ferz-ladder 1\n1 mouse win\n2 frog win helped\n");
         s.key("ctrl+n");
         s.press("Mighty Bear");
     },
     {}},
    {"opponents: a win",
     [](Sitting& s) {
         start_against(s, "Frog Princess");
         finish_soon(s, Black);
     },
     {}},
    {"opponents: a third loss",
     [](Sitting& s) {
         store_now(s, "ladder.txt", "ferz-ladder 1\n1 hare loss\n2 hare loss\n");
         start_against(s, "Timid Hare");
         finish_soon(s, White);
     },
     {}},
});

}  // namespace

TEST_CASE("The answer to the first question sets the opponent, the coach and the rating") {
    const auto [answer, character, has_coach, rating] =
        GENERATE(table<std::string, std::string, bool, int>({
            {"I am new to chess", "mouse", true, 300},
            {"I know the moves", "hare", true, 700},
            {"I play already", "bear", false, 1900},
        }));
    const test::ScratchFolder folder;
    {
        Sitting sitting(folder);
        sitting.press(answer);
        if (!has_coach) {
            sitting.set("My rating", "1900");
            sitting.press("Start playing");
        }
        CHECK(seated_character(sitting) == character);
        CHECK_FALSE(sitting.game().record().assisted);
        CHECK(sitting.shows("Your first opponent"));
        sitting.app().close();
    }
    Sitting again(folder);
    CHECK_FALSE(again.shows("Have you played chess before?"));
    CHECK(seated_character(again) == character);
    CHECK(again.settings().coach_mode == has_coach);
    CHECK(again.app().play.rater.rating().even_opponent() == rating);
}

TEST_CASE("The first question blocks nothing, waits out a look round, and can be skipped") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.type_move("e4");
    CHECK(sitting.plies() >= 1);
    for (const char* label : {"Learn", "Play", "I play already", "Back", "Skip the question"}) {
        sitting.press(label);
    }
    CHECK_FALSE(sitting.shows("Have you played chess before?"));
    CHECK(seated_character(sitting) == "none");
    CHECK(sitting.settings().rating == default_rating);
}

TEST_CASE("A game started by flags asks no question, and plays the plain level") {
    const test::ScratchFolder folder;
    folder.write("settings.toml", "version = 1\nrating = 1600\ncharacter = 'fox'\n");
    Sitting sitting(folder, {.rating = 1600});
    CHECK_FALSE(sitting.shows("Have you played chess before?"));
    CHECK(seated_character(sitting) == "none");
}

TEST_CASE("Any character can be chosen at once, and a link leads back to a plain level") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.key("ctrl+n");
    for (const Character& character : all_characters) {
        sitting.press(character_name(Language(), character));
        CHECK(sitting.find("Level")->value == ControlValue(character.rating));
        CHECK(sitting.shows(character_weakness(Language(), character)));
    }
    CHECK(sitting.settings().character.empty());
    sitting.press("Sly Fox");
    sitting.press("Start the game");
    CHECK(sitting.shows("Sly Fox · 1600"));
    CHECK(sitting.app().scene().plates[Black].portrait == "portraits/fox.svg");

    sitting.key("ctrl+n");
    CHECK(sitting.find("Sly Fox")->value == ControlValue(true));
    sitting.set("Level", "1700");
    CHECK(sitting.shows("Sly Fox · 1700"));
    sitting.press("Play with no character");
    sitting.press("Start the game");
    CHECK(seated_character(sitting) == "none");
    CHECK(sitting.game().record().players[Black].rating == 1700);
}

TEST_CASE("The slider makes the Hare play easier, and the record says where he is sent away") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    start_against(sitting, "Timid Hare");
    sitting.move({"e2e4"});
    sitting.wait_until([&] { return sitting.plies() == 2; });
    sitting.press("Settings");
    for (const int level : {400, 200}) {
        sitting.set("Level", std::to_string(level));
        CHECK(seated_character(sitting) == "hare");
        CHECK(sitting.game().record().players[Black].rating == level);
        CHECK(sitting.game().tree().annotation(sitting.game().tip()).comment.empty());
    }
    sitting.press("Play with no character");
    sitting.set("Level", "300");
    CHECK(seated_character(sitting) == "none");
    CHECK(sitting.game().tree().annotation(sitting.game().tip()).comment ==
          "From here Ferz plays in place of Timid Hare.");
}

TEST_CASE("A win earns a star and leads to the next character") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    start_against(sitting, "Timid Hare");
    finish_soon(sitting, Black);
    CHECK(sitting.shows("You have earned a star!"));
    sitting.press("Play this opponent");
    CHECK(seated_character(sitting) == "rooster");
    CHECK(sitting.game().is_on());
    sitting.press("Games");
    sitting.wait_until([&] { return sitting.shows("600 · Timid Hare"); });

    sitting.press("Learn");
    sitting.press("Your progress");
    CHECK(sitting.shows("Opponents beaten: 1 of 12"));
    CHECK(sitting.find("Timid Hare")->detail == "600 · you have won");
    sitting.press("Old Raven");
    sitting.press("Start the game");
    CHECK(seated_character(sitting) == "raven");
}

TEST_CASE("A win against a character that plays easier earns no star, and harder it does") {
    const auto [level, trophy] =
        GENERATE(table<int, Trophy>({{400, Trophy::WithHelp}, {800, Trophy::Unaided}}));
    const test::ScratchFolder folder;
    folder.write("settings.toml", fmt::format("version = 1\nlessons_offered = true\nhuman_pause = "
                                              "false\ncharacter = 'hare'\nrating = {}\n",
                                              level));
    Sitting sitting(folder);
    finish_soon(sitting, Black);
    CHECK(sitting.app().play.rivals.ladder().standing(*character_with_id("hare")).trophy == trophy);
    sitting.press("Games");
    sitting.wait_until(
        [&, rating = level] { return sitting.shows(fmt::format("{} · Timid Hare", rating)); });
}

TEST_CASE("A loss brings advice, and the third in a row an easier opponent") {
    const test::ScratchFolder folder;
    folder.write("ladder.txt", "ferz-ladder 1\n1 hare loss\n");
    Sitting sitting(folder);
    start_against(sitting, "Timid Hare");
    finish_soon(sitting, White);
    CHECK(sitting.shows("Timid Hare wins"));
    CHECK(sitting.shows("he will run out of room"));
    CHECK(sitting.find("Play this opponent") == nullptr);

    start_against(sitting, "Timid Hare");
    finish_soon(sitting, White);
    sitting.press("Play this opponent");
    CHECK(seated_character(sitting) == "frog");
}

TEST_CASE("A provisional rating is shown as such, and only a settled one shows its change") {
    const std::string four_even = "1 800 win\n2 800 loss\n3 800 win\n4 800 loss\n";
    const auto [earlier, words] = GENERATE_COPY(table<std::string, std::string>({
        {"", "Your provisional rating: ≈"},
        {"1 200 win\n2 200 win\n3 200 win\n4 200 win\n5 200 win\n", "Your provisional rating: ≈"},
        {four_even, "Your rating has settled: "},
        {four_even + "5 800 draw\n", "(+"},
    }));
    const test::ScratchFolder folder;
    folder.write("rating.txt", "ferz-rating 1\n" + earlier);
    Sitting sitting(folder);
    start_against(sitting, "Proud Rooster");
    finish_soon(sitting, Black);
    CHECK(sitting.shows(words));
    CHECK(sitting.shows("(+") == (words == "(+"));
}

TEST_CASE("The rating page names the levels that were really played") {
    const test::ScratchFolder folder;
    folder.write("rating.txt", "ferz-rating 1\n1 1700 win\n");
    Sitting sitting(folder);
    sitting.press("Learn");
    sitting.press("Your progress");
    CHECK(sitting.shows("· provisional"));
    CHECK(sitting.shows("1700 "));
    CHECK_FALSE(sitting.shows("2149"));
}

TEST_CASE("The pace is stored, and the first release's pause still means at once") {
    const test::ScratchFolder folder;
    folder.write("settings.toml", "version = 1\nhuman_pause = false\n");
    Sitting sitting(folder);
    sitting.press("Settings");
    CHECK(sitting.find("At once")->value == ControlValue(true));
    const std::vector<std::pair<const char*, std::optional<Pace>>> paces{
        {"Like a person", Pace::LikeAPerson},
        {"At once", Pace::AtOnce},
        {"Brisk", Pace::Brisk},
        {"By the clock", std::nullopt}};
    for (const auto& [label, pace] : paces) {
        sitting.press(label);
        const Settings stored = SettingsFile(folder.path()).value();
        CHECK((chosen_pace(stored) == pace));
        CHECK(stored.human_pause == (pace != Pace::AtOnce));
    }
}

TEST_CASE("Each set of pieces can be chosen, and is stored") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.press("Settings");
    for (const auto& [label, set] :
         {std::pair{"Flat", PieceSet::Flat}, std::pair{"Bold, for low vision", PieceSet::Bold},
          std::pair{"Classic", PieceSet::Classic}}) {
        sitting.press(label);
        CHECK(SettingsFile(folder.path()).value().piece_set == set);
    }
}
