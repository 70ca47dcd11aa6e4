#include <cerrno>

#include "opponent/levels.hpp"
#include "store/library_file.hpp"
#include "store/library_index.hpp"
#include "store_helpers.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

using test::library_moves;
using test::saved_game;
using test::ScratchFolder;
using test::Texts;
using Indices = std::vector<std::size_t>;

void file_five_games(const ScratchFolder& folder) {
    const Player weak{.seat = Seat::Ferz, .rating = 400};
    const Player strong{.seat = Seat::Ferz, .rating = 1620};
    for (const SavedGame& game :
         {saved_game("1. e4 c5 1-0", {Player{}, weak}, "2026-01-05"),
          saved_game("1. d4 1-0", {weak, Player{}}, "2026-01-04"),
          saved_game("1. c4 1/2-1/2", {Player{}, strong}, "2026-01-03"),
          saved_game("1. b3", {Player{}, strong}, "2026-01-02"),
          saved_game("1. g3 0-1", {Player{"Пётр"}, Player{"Anna"}}, "2025-12-31")}) {
        REQUIRE(put_in_library(local_disk(), folder.path(), library_file_for(game), {}));
    }
}

TEST_CASE("My games are searched, filtered and scored, the latest first") {
    const ScratchFolder folder;
    file_five_games(folder);
    const std::vector<GameSummary> games = Library(folder.path()).list().games;
    CHECK(filter_games(games, {}).size() == 5);
    CHECK(filter_games(games, {.text = "ANNA петр"}) == Indices{4});
    CHECK(filter_games(games, {.text = "sicilian"}) == Indices{0});
    CHECK(filter_games(games, {.text = "2026.01.03"}) == Indices{2});
    CHECK(filter_games(games, {.text = "03.01.2026"}) == Indices{2});
    CHECK(filter_games(games, {.outcome = Outcome::Won}) == Indices{0});
    CHECK(filter_games(games, {.outcome = Outcome::Lost}) == Indices{1});
    CHECK(filter_games(games, {.outcome = Outcome::Unfinished}) == Indices{3});
    CHECK(filter_games(games, {.opposition = Opposition::People}) == Indices{4});
    CHECK(filter_games(games, {.level = nearest_level(1600)}) == Indices{2, 3});
    CHECK(scores_by_level(games) ==
          std::vector<LevelTally>{{nearest_level(400), 1, 0, 1, 400, 400},
                                  {nearest_level(1600), 0, 1, 0, 1620, 1620}});
}

TEST_CASE("A game against level 1700 is scored under 1700") {
    std::vector<GameSummary> games{{.result = GameResult::Drawn, .computer = Black, .level = 1700}};
    CHECK(levels_text(scores_by_level(games).at(0)) == "1700");
    games.push_back({.result = GameResult::Drawn, .computer = Black, .level = 1850});
    CHECK(levels_text(scores_by_level(games).at(0)) == "1700–1850");
}

TEST_CASE("The list is the same from the index, from a damaged index and from the files") {
    const ScratchFolder folder;
    file_five_games(folder);
    const Library library(folder.path());
    const std::vector<GameSummary> games = library.list().games;
    const std::string index = folder.read(library_index_name);
    CHECK(parse_index_text(index).size() == 5);
    CHECK(library.list().games == games);
    for (const std::string& damaged :
         {index.substr(0, index.size() / 2), "\t\n" + index, std::string()}) {
        folder.write(library_index_name, damaged);
        CHECK(library.list().games == games);
    }
    folder.write("games/" + games[0].file, "[White \"Edited\"] 1. e4 *");
    CHECK(filter_games(library.list().games, {.text = "edited"}).size() == 1);
}

TEST_CASE("A library file with a typo is listed with its cause, and a later release's is left") {
    const ScratchFolder folder;
    folder.write("games/a.pgn", "[Event \"cut");
    folder.write("games/b.pgn", "[FerzVersion \"2\"] 1. e4 *");
    folder.write("games/c.pgn", "1. e4 *");
    folder.write("games/typo.pgn", "1. e4 e5 2. Nd4 *");
    const LibraryListing listing = Library(folder.path()).list();
    CHECK(listing.games.size() == 1);
    REQUIRE(listing.unreadable.size() == 2);
    CHECK(listing.unreadable[1].error.token == "Nd4");
    CHECK(listing.problems.at(0).kind == StoreProblem::Kind::NewerVersion);
    CHECK(folder.names_in("games") == Texts{"a.pgn", "b.pgn", "c.pgn", "typo.pgn"});
}

TEST_CASE("A deleted game comes back with undo, even from a file that it shared") {
    const ScratchFolder folder;
    const std::string collection = "Club games\n1. e4 *\n\n1. d4 *\n";
    folder.write("games/club.pgn", collection);
    folder.write("games/one.pgn", "1. c4 *");
    const Library library(folder.path());
    for (const GameSummary& game : library.list().games) {
        const Deletion deletion = library.remove(game).value();
        CHECK(library_moves(folder).size() == 2);
        REQUIRE(library.restore(deletion));
        CHECK(library_moves(folder) == Texts{"1. c4 *", "1. d4 *", "1. e4 *"});
    }
    CHECK(folder.read("games/club.pgn") == collection);
}

TEST_CASE("Games are exported to a file with a Russian name, and load from it") {
    const ScratchFolder folder;
    file_five_games(folder);
    const Library library(folder.path());
    const std::vector<GameSummary> games = library.list().games;
    REQUIRE(local_disk().replace(path_from(folder / "Иван/партия.pgn"),
                                 library.as_pgn(std::span(games).subspan(3)).value()));
    const SourceListing listing = list_games({path_from(folder / "Иван/партия.pgn"), {}});
    REQUIRE(listing.games.size() == 2);
    CHECK(listing.games[0].white == "Пётр");
    CHECK(listing.games[1].level == 1620);
}

TEST_CASE("A file's good games are listed beside its bad ones") {
    const GameSource pasted{{}, "1. e4 *\n1. e5 *\n1. d4 *"};
    const SourceListing listing = list_games(pasted);
    REQUIRE(listing.games.size() == 2);
    CHECK(listing.errors.at(0).game == 2);
    CHECK(test::moves_of(read_listed(pasted, listing.games[1]).value()) == "1. d4 *");

    const ScratchFolder folder;
    CHECK(list_games({folder / "missing.pgn", {}}).open_error == ENOENT);
    CHECK(list_games({folder.path(), {}}).open_error == EISDIR);
}

TEST_CASE("A list shortens a given name to its initial") {
    CHECK(short_name("Tal, Mikhail") == "Tal M.");
    CHECK(short_name("Иванов,Константин Александрович") == "Иванов К.");
    for (const std::string name : {"Anna Maria", "Tal, ", ", Mikhail", ""}) {
        CHECK(short_name(name) == name);
    }
}

TEST_CASE("A long load reports its progress, and stops when cancelled") {
    GameSource source;
    for (int i = 0; i < 10'000; ++i) {
        source.text += "1. e4 e5 *\n";
    }
    std::atomic<float> progress = 0;
    std::stop_source stop;
    CHECK(list_games(source, {stop.get_token(), &progress}).games.size() == 10'000);
    CHECK(progress == 1);
    stop.request_stop();
    CHECK(list_games(source, {stop.get_token(), &progress}).games.empty());
}

}  // namespace
}  // namespace ferz
