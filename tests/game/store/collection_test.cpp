#include <filesystem>
#include "store/library_store.hpp"
#include "store/save_target.hpp"
#include "store_helpers.hpp"
#include "support/catch.hpp"
#include "support/executor.hpp"

namespace ferz {
namespace {

using test::library_moves;
using test::sample_case;
using test::ScratchFolder;
using test::Texts;

GameSummary game_of(const std::vector<GameSummary>& games, const std::string& name) {
    return games.at(filter_games(games, {.text = name}).at(0));
}

TEST_CASE("The game that was chosen is opened and deleted, though its file has changed") {
    const ScratchFolder folder;
    folder.write("games/three.pgn", sample_case("three.pgn"));
    const Library library(folder.path());
    const GameSummary boris = game_of(library.list().games, "Boris");
    const GameSummary picked = list_games({folder / "games/three.pgn", {}}).games.at(1);
    folder.write("games/three.pgn", sample_case("three-changed.pgn"));
    CHECK(library.read(boris).value().tags.get("White") == "Boris");
    CHECK(read_listed({folder / "games/three.pgn", {}}, picked).value().tags.get("White") ==
          "Boris");
    REQUIRE(library.remove(boris));
    CHECK(library_moves(folder) == Texts{"1. c4 c5 1-0", "1. e4 e5 1-0", "1. f4 f5 1-0"});

    CHECK(library.remove(boris).error().kind == StoreProblem::Kind::Changed);
    CHECK(std::get<StoreProblem>(library.read(boris).error()).kind == StoreProblem::Kind::Changed);
    CHECK(library_moves(folder).size() == 3);
}

TEST_CASE("A bad game in the library is listed with its cause, and outlives its neighbours") {
    const ScratchFolder folder;
    folder.write("games/club.pgn", sample_case("one-bad-game.pgn"));
    const Library library(folder.path());
    REQUIRE(library.remove(game_of(library.list().games, "Anna")));
    const LibraryListing listing = library.list();
    CHECK(listing.games.size() == 1);
    REQUIRE(listing.unreadable.size() == 1);
    CHECK(listing.unreadable[0].game.white == "Boris");
    CHECK(listing.unreadable[0].error.token == "Nd4");
    CHECK(listing.unreadable[0].error.game == 1);
    CHECK(listing.unreadable[0].error.line == 7);
}

TEST_CASE("Deleting a game leaves the others' bytes alone, and the index true") {
    const ScratchFolder folder;
    const std::string czech = sample_case("czech-cp1250.pgn");
    folder.write("games/czech.pgn", czech);
    const Library library(folder.path());
    const Deletion deletion = library.remove(game_of(library.list().games, "Anna")).value();
    CHECK(folder.read("games/czech.pgn") == czech.substr(czech.find("[White \"Dvo")));
    const std::vector<GameSummary> from_index = library.list().games;
    folder.write(library_index_name, "");
    CHECK(library.list().games == from_index);
    REQUIRE(library.restore(deletion));
    CHECK(folder.read("games/czech.pgn") == czech);
    CHECK(folder.names_in("deleted").empty());
}

TEST_CASE("Any game goes from a collection and comes back, however the file is laid out") {
    const std::string text = GENERATE("1. e4 * 1. d4 * 1. c4 *", "1. e4 *\r1. d4 *\r1. c4 *",
                                      "\xEF\xBB\xBF"
                                      "1. e4 *\r\n1. d4 *\r\n1. c4 *",
                                      "1. e4\n* 1. d4\n* 1. c4\n*",
                                      "First\n1. e4 *\n\nSecond\n1. d4 *\n\nThird\n1. c4 *");
    CAPTURE(text);
    const ScratchFolder folder;
    folder.write("games/club.pgn", text);
    const Library library(folder.path());
    const auto described = [&] {
        Texts all;
        for (const GameSummary& game : library.list().games) {
            all.push_back(game.event + test::moves_of(library.read(game).value()));
        }
        return all;
    };
    const Texts all = described();
    REQUIRE(all.size() == 3);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Deletion deletion = library.remove(library.list().games.at(i)).value();
        Texts others = all;
        std::erase(others, all[i]);
        CHECK(described() == others);
        REQUIRE(library.restore(deletion));
        CHECK(folder.read("games/club.pgn") == text);
    }
}

TEST_CASE("A game goes from a file in UTF-16, and the others keep their bytes") {
    const auto wide = [](std::string_view text) {
        std::string bytes = "\xFF\xFE";
        for (const char c : text) {
            bytes += {c, '\0'};
        }
        return bytes;
    };
    const ScratchFolder folder;
    folder.write("games/club.pgn", wide("1. e4 *\r\n1. d4 *\r\n1. c4 *\r\n"));
    const Library library(folder.path());
    REQUIRE(library.remove(library.list().games.at(1)));
    CHECK(folder.read("games/club.pgn") == wide("1. e4 *\r\n1. c4 *\r\n"));
    CHECK(library_moves(folder) == Texts{"1. c4 *", "1. e4 *"});
}

TEST_CASE("Undo brings a game back even if its file has been edited since") {
    const ScratchFolder folder;
    folder.write("games/three.pgn", sample_case("three.pgn"));
    const Library library(folder.path());
    const Deletion deletion = library.remove(game_of(library.list().games, "Boris")).value();
    folder.write("games/three.pgn", "1. h4 *");
    REQUIRE(library.restore(deletion));
    CHECK(library_moves(folder) == Texts{"1. d4 d5 1-0", "1. h4 *"});
}

TEST_CASE("One wrong date erases no deleted game, and a month of use does") {
    using std::chrono::days;
    const ScratchFolder folder;
    folder.write("deleted/old.pgn", "1. e4 *");
    const auto use_on = [&](int day) {
        Library(folder.path(), local_disk(), [day] {
            return system_wall_time() + days(day);
        }).list();
        return folder.names_in("deleted").size();
    };
    CHECK(use_on(3650) == 1);
    for (int day = 0; day < 30; ++day) {
        REQUIRE(use_on(day) == 1);
    }
    CHECK(use_on(30) == 1);
    CHECK(use_on(31) == 0);
}

TEST_CASE("The window's library follows the disk, and finishes a deletion when it closes") {
    const ScratchFolder folder;
    folder.write("games/three.pgn", sample_case("three.pgn"));
    {
        LibraryStore store(test::executor(), folder.path());
        CHECK_FALSE(store.reload());
        store.refresh();
        store.wait();
        CHECK_FALSE(store.reload());
        folder.write("games/three.pgn", sample_case("three-changed.pgn"));
        CHECK(store.reload());
        store.wait();
        REQUIRE(store.listing()->games.size() == 4);
        for (const char* name : {"Anna", "Boris"}) {
            store.remove(game_of(store.listing()->games, name), [](const Stored<Deletion>&) {});
        }
    }
    CHECK(library_moves(folder) == Texts{"1. c4 c5 1-0", "1. f4 f5 1-0"});
}

TEST_CASE("Saving to a file of several games adds to it, updates it or replaces it, as chosen") {
    const ScratchFolder folder;
    const std::string path = folder / "club.pgn";
    const std::string czech = sample_case("czech-cp1250.pgn");
    folder.write("club.pgn", czech);
    const PgnGame played_on =
        read_first_game("[White \"Anna\"] [Date \"2021.01.01\"] 1. d4 d5 {hm} 0-1").value();
    const std::vector<GamePlace> opened_from{{path, list_games({path, {}}).games.at(0)}};
    const SaveTarget target = inspect_target(local_disk(), path, opened_from).value();
    CHECK(target.earlier == 0);
    CHECK(target.others() == 1);
    CHECK(inspect_target(local_disk(), path).value().others() == 2);

    SECTION("Add") {
        REQUIRE(save_games(target, to_pgn(played_on), SaveMode::Add, folder.path()));
        CHECK(folder.read("club.pgn").starts_with(czech));
        CHECK(list_games({path, {}}).games.size() == 3);
    }
    SECTION("Update") {
        REQUIRE(save_games(target, to_pgn(played_on), SaveMode::Update, folder.path()));
        CHECK(folder.read("club.pgn") ==
              to_pgn(played_on) + czech.substr(czech.find("[White \"Dvo")));
    }
    SECTION("Replace") {
        REQUIRE(save_games(target, to_pgn(played_on), SaveMode::Replace, folder.path()));
        CHECK(folder.read("club.pgn") == to_pgn(played_on));
        CHECK(folder.read("deleted/club.pgn") == czech);
    }
    SECTION("Not if it has changed while the question was open") {
        folder.write("club.pgn", "1. h4 *");
        CHECK(
            save_games(target, to_pgn(played_on), SaveMode::Replace, folder.path()).error().kind ==
            StoreProblem::Kind::Changed);
    }
    SECTION("Not if it is write-protected") {
        std::filesystem::permissions(path, std::filesystem::perms::owner_read);
        CHECK(inspect_target(local_disk(), path).error().kind == StoreProblem::Kind::Protected);
        CHECK_FALSE(save_games(target, to_pgn(played_on), SaveMode::Add, folder.path()));
        CHECK(folder.read("club.pgn") == czech);
    }
}

}  // namespace
}  // namespace ferz
