#include "app/games/library_reviewer.hpp"

#include <thread>

#include "../store/store_helpers.hpp"
#include "store/library_store.hpp"
#include "support/catch.hpp"
#include "support/executor.hpp"
#include "support/failing_disk.hpp"

namespace ferz {
namespace {

using test::ScratchFolder;
using test::site_export;
using test::site_game;
using test::surveyed;
using Places = std::vector<std::size_t>;

std::vector<ReviewedGame> review_all(const Library& library, GameIdentity spared = 0) {
    LibraryReviewer reviewer(test::executor(), library, 1);
    reviewer.spare(spared);
    reviewer.work_on(surveyed(library), Language());
    while (reviewer.left() > 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return reviewer.take();
}

TEST_CASE("Review all goes from the latest game, and leaves each in the library once") {
    const ScratchFolder folder;
    const Library library(folder.path());
    library.import_games(site_export());
    const std::vector<GameSummary> before = library.list().games;
    const std::vector<ReviewedGame> reviewed = review_all(library, before[0].identity);
    REQUIRE(reviewed.size() == 3);
    CHECK(reviewed[0].listed.black == "Boris");
    CHECK(filter_games(library.list().games, {.reviewed = false}) == Places{0});
    CHECK(review_all(library).size() == 1);

    const std::vector<GameSummary> after = library.list().games;
    REQUIRE(after.size() == 4);
    for (std::size_t i = 0; i < after.size(); ++i) {
        CHECK(after[i].identity == before[i].identity);
        CHECK(after[i].is_reviewed);
        CHECK(after[i].notes == before[i].notes);
    }
    CHECK_THAT(to_pgn(library.read(after[1]).value()), ContainsSubstring("[%coach"));
    CHECK(library.import_games(site_export()).added == 0);

    const Deletion deletion = library.remove(after[1]).value();
    CHECK(library.list().games.size() == 3);
    REQUIRE(library.restore(deletion));
    CHECK(library.list().games == after);
}

TEST_CASE("A review that a full disk refuses is filed later") {
    const ScratchFolder folder;
    folder.write("games/one.pgn", site_game("Masha", "B", 1, "1. e4 1-0"));
    std::atomic<bool> full = true;
    test::FailingDisk disk([&](Disk::Step, const std::string&) { return full ? ENOSPC : 0; });
    LibraryStore store(test::executor(), folder.path(), disk);
    const ReviewedGame game = review_all(store.library()).at(0);
    store.replace(game.listed, game.unsaved.value());
    CHECK(store.has_unsaved());
    full = false;
    REQUIRE(store.flush());
    CHECK(store.library().list().games.at(0).is_reviewed);
}

}  // namespace
}  // namespace ferz
