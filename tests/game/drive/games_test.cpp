#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

std::string masha_game(bool as_white, std::string_view opponent, std::string_view date,
                       std::string_view moves) {
    return fmt::format("[White \"{}\"]\n[Black \"{}\"]\n[Date \"{}\"]\n\n{}\n\n",
                       as_white ? "masha" : opponent, as_white ? opponent : "masha", date, moves);
}

/// The latest first. The window's date is 15 January 2027.
std::string mashas_games() {
    return masha_game(false, "Anna", "2027.01.14", "1. e4 c5 1-0") +
           masha_game(true, "Boris", "2027.01.01", "1. f3 e5 2. g4 Qh4# 0-1") +
           masha_game(false, "Clara", "2026.06.01", "1. e4 c5 2. Nf3 1-0") +
           masha_game(true, "Dima", "2025.03.02", "1. e4 e6 1-0") +
           masha_game(false, "Anna", "2025.03.01", "1. d4 d5 2. c4 1/2-1/2");
}

/// White is "Фишер", in Windows-1251.
constexpr std::string_view legacy_game = "[White \"\xD4\xE8\xF8\xE5\xF0\"]\n\n1. e4 *\n\n";

void open_file_of(Sitting& sitting, std::string_view text) {
    sitting.folder.write("site.pgn", text);
    sitting.key("ctrl+o");
    sitting.press("site.pgn");
}

void import_mashas_games(Sitting& sitting) {
    open_file_of(sitting, mashas_games());
    sitting.press("Import all");
}

void look_at_mashas_games(Sitting& sitting) {
    sitting.folder.write("games/site.pgn", mashas_games());
    sitting.press("Games");
    sitting.press("Yes");
}

void look_at_bad_game(Sitting& sitting) {
    sitting.folder.write("games/club.pgn", "1. e4 *\n\n[White \"Boris\"]\n\n1. Nd4 *\n");
    sitting.press("Games");
}

void save_over_collection(Sitting& sitting) {
    open_file_of(sitting, mashas_games());
    sitting.press("masha – Dima");
    sitting.move({"d2d4"});
    sitting.key("ctrl+s");
    sitting.press("site.pgn");
    sitting.press("Save");
}

/// The opponents' initials, row by row.
std::string opponents_shown(Sitting& sitting) {
    std::string initials;
    for (const GameSummary& game : sitting.app().games.library.list().shown_games()) {
        initials += opponent_of(game).substr(0, 1);
    }
    return initials;
}

std::size_t games_in(const Sitting& sitting, std::string_view name) {
    return list_games({sitting.folder / name, {}}).games.size();
}

test::Stop further_filter(const std::string& name, std::size_t row) {
    return {name, [row](Sitting& s) {
                look_at_mashas_games(s);
                s.press("More filters");
                s.press(topic_name(further_topics.at(row), s.language));
            }};
}

const test::TourStops games_stops({
    {"the empty library", [](Sitting& s) { s.press("Games"); }},
    {"the library",
     [](Sitting& s) {
         look_at_mashas_games(s);
         s.press("Anna – masha");
     }},
    {"an import's counts", import_mashas_games},
    {"the results to filter by",
     [](Sitting& s) {
         look_at_mashas_games(s);
         s.press(s.language.tr_in("button", "Any result"));
     }},
    {"the further filters",
     [](Sitting& s) {
         look_at_mashas_games(s);
         s.press("More filters");
     }},
    further_filter("the orders", 5),
    {"a bad game in the library", look_at_bad_game},
    {"the files",
     [](Sitting& s) {
         s.press("Games");
         s.press("Files");
     }},
    {"the game sites",
     [](Sitting& s) {
         look_at_mashas_games(s);
         s.press("Files");
         s.press("Bring in your games");
         s.set("Lichess user name", "masha");
     }},
    {"saving", [](Sitting& s) { s.key("ctrl+s"); }},
    {"saving over a collection", save_over_collection},
    {"a file of several games",
     [](Sitting& s) { open_file_of(s, std::string(legacy_game) + "1. d4 *\n\n1. e5 *"); }},
});

}  // namespace

TEST_CASE("A player imports a file, says who she is, and sees which opening she loses with") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_file_of(sitting, mashas_games() + mashas_games() + "1. e5 *");
    sitting.press("Import all");
    CHECK(sitting.shows("Added: 5. Already present: 5. Unreadable: 1."));
    CHECK(sitting.shows("Is masha you?"));
    sitting.press("Yes");
    sitting.press("More filters");
    sitting.press("Opening");
    CHECK_THAT(sitting.page(), ContainsSubstring("+0  =0  −2"));
    sitting.press("Sicilian Defense");
    CHECK(opponents_shown(sitting) == "AC");
    sitting.press("Show all games");
    sitting.set("Search: name, opening, date", "french");
    CHECK(opponents_shown(sitting) == "D");
}

TEST_CASE("A name that was declined is not asked about again, and can be claimed later") {
    const test::ScratchFolder folder;
    {
        Sitting sitting(folder);
        import_mashas_games(sitting);
        sitting.press("No");
    }
    Sitting sitting(folder);
    import_mashas_games(sitting);
    CHECK(sitting.shows("Added: 0. Already present: 5."));
    CHECK_FALSE(sitting.shows(" you?"));
    sitting.press("Close");
    CHECK_FALSE(sitting.shows("Added"));
    sitting.press("Files");
    sitting.press("Bring in your games");
    sitting.set("Find a name", "MASH");
    CHECK(sitting.find("Anna") == nullptr);
    sitting.press("masha");
    CHECK(opponents_shown(sitting) == "ABCDA");
}

TEST_CASE("Each filter and order of the library does what it says") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    look_at_mashas_games(sitting);
    sitting.press("Any result");
    sitting.press("Losses");
    CHECK(opponents_shown(sitting) == "ABC");
    sitting.press("Any opponent");
    sitting.press("Anna");
    CHECK(opponents_shown(sitting) == "A");
    for (const auto& [topic, choice, expected] :
         std::vector<std::array<std::string, 3>>{{"Colour", "With White", "BD"},
                                                 {"Date", "The last week", "A"},
                                                 {"Date", "The last year", "ABC"},
                                                 {"Reviews", "Reviewed", ""},
                                                 {"Kind", "Only analyses", ""},
                                                 {"Order", "By opponent", "AABCD"}}) {
        CAPTURE(choice);
        sitting.app().games.library.show_all();
        sitting.press("More filters");
        sitting.press(topic);
        sitting.press(choice);
        CHECK(opponents_shown(sitting) == expected);
    }
}

TEST_CASE("The game that was chosen is deleted, though its file has changed, and Undo returns it") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    look_at_mashas_games(sitting);
    sitting.press("masha – Boris");
    folder.write("games/site.pgn",
                 masha_game(true, "Zoe", "2027.01.15", "1. h4 *") + mashas_games());
    sitting.press("Delete");
    CHECK(opponents_shown(sitting) == "ZACDA");
    sitting.press("Undo");
    CHECK(opponents_shown(sitting) == "ZABCDA");
}

TEST_CASE("An imported game opens from the player's side, and stays one game when it is changed") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    look_at_mashas_games(sitting);
    sitting.press("Clara – masha");
    sitting.press("Open");
    CHECK(sitting.game().record().bottom == Black);
    sitting.move({"d7d6"});
    sitting.press("Games");
    CHECK(folder.names_in("games").size() == 2);
    CHECK(opponents_shown(sitting) == "ABCDA");
}

TEST_CASE("The library names a bad game and its cause, and can delete it") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    look_at_bad_game(sitting);
    CHECK(sitting.shows("Boris – Black cannot be read. club.pgn: Game 2, line 5, “Nd4”"));
    sitting.press("1 unreadable");
    sitting.press("Delete");
    CHECK(folder.read("games/club.pgn") == "1. e4 *\n\n");
    CHECK_FALSE(sitting.shows("Boris"));
}

TEST_CASE("Saving over a file of several games says what Replace would drop, and offers better") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    save_over_collection(sitting);
    CHECK(sitting.shows("Replace would drop 4 games."));
    const auto [answer, games, is_changed] =
        GENERATE(table<std::string, std::size_t, bool>({{"Update in place", 5, true},
                                                        {"Add to the file", 6, true},
                                                        {"Replace", 1, true},
                                                        {"Cancel", 5, false}}));
    sitting.press(answer);
    CHECK(games_in(sitting, "site.pgn") == games);
    CHECK((folder.read("site.pgn").find("2. d4") != std::string::npos) == is_changed);
}

TEST_CASE("Games are exported, but not over a write-protected file") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    folder.write("my-games.pgn", "1. a3 *");
    folder.protect("my-games.pgn");
    look_at_mashas_games(sitting);
    sitting.press("Export 5 games to a file");
    sitting.press("Save");
    CHECK(sitting.shows("my-games.pgn is write-protected"));
    CHECK(folder.read("my-games.pgn") == "1. a3 *");
    sitting.set("File name or path", "other");
    sitting.press("Save");
    CHECK(games_in(sitting, "other.pgn") == 5);
}

TEST_CASE("The picker opens the game that was pressed, or says that the file has changed") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_file_of(sitting, mashas_games());
    folder.write("site.pgn", mashas_games().substr(mashas_games().find("[White \"masha")));
    SECTION("It has moved") {
        sitting.press("masha – Boris");
        CHECK(sitting.plies() == 4);
    }
    SECTION("It has gone") {
        sitting.press("Anna – masha");
        CHECK(sitting.shows("site.pgn has changed"));
        CHECK(sitting.shows("4 games"));
    }
}

TEST_CASE("The player can overrule the encoding, and name the language of the pieces") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_file_of(sitting, legacy_game);
    for (const auto& [label, name] : std::vector<std::array<std::string, 2>>{
             {"Cyrillic (KOI8-R)", "тХЬЕП"}, {"Cyrillic (Windows-1251)", "Фишер"}}) {
        sitting.press("Another encoding");
        sitting.press(label);
        CHECK(sitting.game().record().players[White].name == name);
    }
    open_file_of(sitting, "1. e4 e5 2. Pf3 *");
    sitting.press("Nederlands");
    CHECK(sitting.game().tree().move(sitting.game().tip()) == Move(G1, F3));
}

TEST_CASE("Reading a pasted study files nothing") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    GamePicker& picker = sitting.app().games.picker;
    picker.load_text("[Event \"Study: One\"]\n\n1. e4 *\n\n[Event \"Study: Two\"]\n\n1. d4 d5 *");
    sitting.driver.settle();
    sitting.press("One");
    CHECK_FALSE(picker.can_step(-1));
    picker.step(1);
    sitting.wait_until([&] { return sitting.plies() == 2; });
    CHECK_FALSE(picker.can_step(1));
    sitting.press("Games");
    CHECK(sitting.app().games.library.list().games().empty());
}

TEST_CASE("Review all goes on after a restart, and its mistakes come back as exercises", "[long]") {
    const test::ScratchFolder folder;
    {
        Sitting sitting(folder);
        look_at_mashas_games(sitting);
        sitting.app().games.review_all.start();
    }
    Sitting sitting(folder);
    REQUIRE(sitting.app().games.review_all.is_on());
    sitting.wait_until([&] { return !sitting.app().games.review_all.is_on(); });
    sitting.press("Games");
    CHECK(filter_games(sitting.app().games.library.list().games(), {.reviewed = true}).size() == 5);
    CHECK(opponents_shown(sitting) == "ABCDA");
    CHECK(sitting.find("Review all") == nullptr);
    CHECK_FALSE(PracticeStore(folder.path()).book().cards.empty());
}

TEST_CASE("Review all can be stopped") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    std::string games;
    for (int number = 0; number < 2000; ++number) {
        games += fmt::format("[Round \"{}\"] 1. a3 h5 2. h3 a5 3. Ra2 1-0\n", number);
    }
    folder.write("games/many.pgn", games);
    sitting.press("Games");
    sitting.wait_until([&] { return sitting.find("Review all") != nullptr; });
    sitting.press("Review all");
    CHECK(sitting.shows(" of 2000"));
    sitting.press("Stop reviewing");
    CHECK_FALSE(LibraryChoicesFile(folder.path()).value().reviews_all);
    CHECK(sitting.find("Review all") != nullptr);
}

TEST_CASE("A Lichess name leads to that site's export, however it is typed") {
    const std::string address = "https://lichess.org/api/games/user/Masha_1?clocks=true";
    for (const char* typed : {"Masha_1", " @Masha_1 ", "https://lichess.org/@/Masha_1/all"}) {
        CHECK(lichess_export_address(typed) == address);
    }
    for (const char* typed : {"", "Маша", "a b", "a&max=1", "../../account"}) {
        CHECK_FALSE(lichess_export_address(typed));
    }
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.press("Games");
    sitting.press("Bring in your games");
    sitting.set("Lichess user name", "Masha_1");
    // With no display there is no browser either.
    sitting.press("Download in the browser");
    sitting.press("Copy the address");
    CHECK(Window::clipboard_text() == address);
}
