#include <fmt/core.h>

#include <cerrno>

#include "store_helpers.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"

namespace ferz {
namespace {

using test::library_moves;
using test::ScratchFolder;
using test::site_export;
using test::site_game;
using test::surveyed;
using test::Texts;
using Places = std::vector<std::size_t>;

TEST_CASE("An import counts what it adds, what is there already and what cannot be read") {
    const ScratchFolder folder;
    const Library library(folder.path());
    GameSource source = site_export();
    source.text += site_game("ZOE", "Masha", 4, "1. e2-e4 c7-c5 1-0") + "1. e5 *";
    const ImportReport first = library.import_games(source);
    CHECK(first.added == 4);
    CHECK(first.already_present == 1);
    CHECK(first.unreadable == 1);
    CHECK(first.errors.at(0).game == 6);
    CHECK(library.import_games(source).already_present == 5);

    const std::vector<GameSummary> from_index = library.list().games;
    folder.write(library_index_name, "");
    CHECK(library.list().games == from_index);
}

TEST_CASE("Two short games of one evening are both imported") {
    const ScratchFolder folder;
    const std::string game = site_game("Masha", "Boris", 3, "1. f3 e5 2. g4 Qh4# 0-1");
    const GameSource source{{},
                            "[UTCTime \"18:00:00\"]\n" + game + "[UTCTime \"18:01:00\"]\n" + game};
    CHECK(Library(folder.path()).import_games(source).added == 2);
}

TEST_CASE(
    "An import that fails or is cancelled leaves whole games, and the next one completes it") {
    const std::string long_note = '{' + std::string(400'000, 'x') + '}';
    GameSource source;
    for (int day = 1; day <= 7; ++day) {
        source.text += site_game("A", "B", day, "1. e4 " + long_note + " e5 1-0");
    }
    const ScratchFolder folder;
    const bool is_cancelled = GENERATE(false, true);
    std::stop_source stop;
    int batches = 0;
    test::FailingDisk disk([&](Disk::Step step, const std::string& path) {
        const bool is_batch = step == Disk::Step::Rename && path.ends_with(".pgn");
        if (is_batch && is_cancelled) {
            stop.request_stop();
        }
        return is_batch && ++batches > 1 ? ENOSPC : 0;
    });
    const ImportReport broken =
        Library(folder.path(), disk).import_games(source, {stop.get_token()});
    CHECK(broken.added == 3);
    CHECK(broken.is_cut_short == is_cancelled);
    CHECK(broken.failure.has_value() != is_cancelled);
    const Library library(folder.path());
    CHECK(library.import_games(source).added == 4);
    const LibraryListing listing = library.list();
    CHECK(listing.games.size() == 7);
    CHECK(std::all_of(listing.games.begin(), listing.games.end(),
                      [](const GameSummary& game) { return game.plies == 2; }));
}

TEST_CASE("The commonest name is suggested once, and then the filters know the player's side") {
    const ScratchFolder folder;
    const Library library(folder.path());
    library.import_games(site_export());
    CHECK(surveyed(library, {})->survey.suggestion == NameInGames{"masha", 4});
    CHECK_FALSE(surveyed(library, {.other_names = {"Masha"}})->survey.suggestion);
    LibraryChoicesFile(folder.path()).set_name("MASHA", true);
    const auto listing = surveyed(library, LibraryChoicesFile(folder.path()).value());
    CHECK_FALSE(listing->survey.suggestion);
    CHECK(listing->survey.openings.at(0) == NamedTally{"Sicilian Defense", 2, 1, 0, 1});
    CHECK(listing->survey.opponents.at(0) == NamedTally{"Anna", 2, 1, 1, 0});

    const std::vector<GameSummary>& games = listing->games;
    CHECK(filter_games(games, {.text = "Sicilian"}) == Places{0, 2});
    CHECK(filter_games(games, {.outcome = Outcome::Lost}) == Places{0, 1});
    CHECK(filter_games(games, {.colour = White}) == Places{1, 3});
    CHECK(filter_games(games, {.opening = "Sicilian Defense", .opponent = "Anna"}) == Places{2});
    CHECK(filter_games(games, {.since = "2026-01-03"}) == Places{0, 1});
    CHECK(filter_games(games, {}, GameOrder::Oldest) == Places{3, 2, 1, 0});
    CHECK(filter_games(games, {}, GameOrder::Result) == Places{2, 3, 0, 1});
    CHECK(filter_games(games, {}, GameOrder::Colour) == Places{1, 3, 0, 2});
    CHECK(filter_games(games, {}, GameOrder::Opponent) == Places{2, 3, 1, 0});
}

TEST_CASE("A second account is asked about, and a name in a few other games is not") {
    const ScratchFolder folder;
    const Library library(folder.path());
    library.import_games(site_export());
    for (int day = 1; day <= 5; ++day) {
        CHECK_FALSE(surveyed(library)->survey.suggestion);
        library.import_games({{}, site_game("Maria", std::to_string(day), day, "1. e4 1-0")});
    }
    CHECK(surveyed(library)->survey.suggestion == NameInGames{"Maria", 5});
}

TEST_CASE("A study's chapters and moves tried on the board are analyses, and no games") {
    const SourceListing listing =
        list_games({{},
                    "[White \"A\"] [Black \"B\"] [ChapterName \"One\"] 1. e4 1-0\n\n[Event "
                    "\"Lines\"] 1. d4 *\n\n"
                    "[White \"A\"] [Black \"B\"] 1. c4 *\n\n[Event \"?\"] 1. b3 1-0"});
    CHECK(filter_games(listing.games, {.analyses = true}) == Places{0, 1});
}

TEST_CASE("An imported game that the player edits takes the original's place, across a restart") {
    const ScratchFolder folder;
    const Library library(folder.path());
    library.import_games({{}, site_game("A", "B", 1, "1. e4 e5 1-0")});
    const auto edit = [&](Move added) {
        {
            const GameSummary listed = library.list().games.at(0);
            PgnGame game = library.read(listed).value();
            Autosave autosave(folder.path());
            autosave.begin(from_stored_pgn(game).value_or(from_plain_pgn(game, "2026-05-05")),
                           listed);
            REQUIRE(autosave.flush());
        }
        Autosave autosave(folder.path());
        GameRecord record = autosave.current()->record;
        record.tree.add(record.tree.line_end(), added);
        autosave.update(record, GameMode::Analysis);
        REQUIRE(autosave.flush());
    };
    edit(Move(G1, F3));
    edit(Move(B8, C6));
    CHECK(library_moves(folder) == Texts{"1. e4 e5 2. Nf3 Nc6 1-0"});
    CHECK(library.import_games({{}, site_game("A", "B", 1, "1. e4 e5 1-0")}).added == 0);
}

TEST_CASE("A game that is pasted twice shows once, unless the player has written in both") {
    const ScratchFolder folder;
    Autosave autosave(folder.path());
    int second = 0;
    const auto paste = [&](std::string_view moves) {
        autosave.begin(from_plain_pgn(read_first_game(site_game("A", "B", 1, moves)).value(),
                                      fmt::format("2026-05-05 10:00:0{}", ++second)));
        REQUIRE(autosave.flush());
    };
    paste("1. e4 1-0");
    paste("1. e4 1-0");
    CHECK(library_moves(folder).size() == 1);
    paste("1. e4 {one} 1-0");
    paste("1. e4 {two} 1-0");
    CHECK(library_moves(folder) == Texts{"1. e4 {one} 1-0", "1. e4 {two} 1-0"});
}

}  // namespace
}  // namespace ferz
