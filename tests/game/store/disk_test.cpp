#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "store/disk.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace ferz {
namespace {

using Names = std::vector<std::string>;

TEST_CASE("A file is written and synced before it gets its name") {
    const test::ScratchFolder folder;
    std::vector<Disk::Step> steps;
    const Disk disk([&](Disk::Step step, const std::string&) {
        steps.push_back(step);
        return 0;
    });
    REQUIRE(disk.replace(folder / "Иван/партия.pgn", "text"));
    CHECK(folder.read("Иван/партия.pgn") == "text");
    using enum Disk::Step;
    CHECK(steps == std::vector{Create, Write, Sync, Rename, SyncFolder});
}

TEST_CASE("A write that fails at any step leaves the old file and no litter") {
    using enum Disk::Step;
    for (const Disk::Step failing : {Create, Write, Sync, Rename}) {
        const test::ScratchFolder folder;
        folder.write("game", "old");
        const Disk disk(
            [&](Disk::Step step, const std::string&) { return step == failing ? ENOSPC : 0; });
        const Stored<> written = disk.replace(folder / "game", "new");
        REQUIRE_FALSE(written);
        CHECK(written.error() ==
              StoreProblem{StoreProblem::Kind::CannotWrite, folder / "game", ENOSPC});
        CHECK(folder.read("game") == "old");
        CHECK(folder.names_in() == Names{"game"});
    }
}

#ifndef _WIN32
TEST_CASE("Saving through a link keeps the link, and never replaces what is not a file") {
    const test::ScratchFolder folder;
    folder.write("real", "old");
    REQUIRE(symlink("real", (folder / "link").c_str()) == 0);
    REQUIRE(Disk().replace(folder / "link", "new"));
    CHECK(folder.read("real") == "new");

    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK_FALSE(Disk().replace(folder / "pipe", "new"));
}
#endif

TEST_CASE("Saving over a write-protected file of the player's is refused") {
    const test::ScratchFolder folder;
    folder.write("mine.pgn", "old");
    folder.protect("mine.pgn");
    CHECK(Disk().save_as(folder / "mine.pgn", "new").error().kind == StoreProblem::Kind::Protected);
    CHECK(folder.read("mine.pgn") == "old");
}

}  // namespace
}  // namespace ferz
