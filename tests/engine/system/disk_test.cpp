#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/scratch_folder.hpp"
#include "system/disk.hpp"

namespace ferz {
namespace {

TEST_CASE("A file is written and synced before it gets its name") {
    const test::ScratchFolder folder;
    std::vector<Disk::Step> steps;
    test::FailingDisk disk([&](Disk::Step step, const std::string&) {
        steps.push_back(step);
        return 0;
    });
    REQUIRE(disk.replace(path_from(folder / "Иван/партия.pgn"), "text"));
    CHECK(folder.read("Иван/партия.pgn") == "text");
    using enum Disk::Step;
    CHECK(steps == std::vector{Create, Write, Sync, Rename, SyncFolder});
}

TEST_CASE("A write that fails at any step leaves the old file and no litter") {
    using enum Disk::Step;
    for (const Disk::Step failing : {Create, Write, Sync, Rename}) {
        const test::ScratchFolder folder;
        folder.write("game", "old");
        test::FailingDisk disk(
            [&](Disk::Step step, const std::string&) { return step == failing ? ENOSPC : 0; });
        const Stored<> written = disk.replace(folder / "game", "new");
        REQUIRE_FALSE(written);
        CHECK(written.error() ==
              StoreProblem{StoreProblem::Kind::CannotWrite, folder / "game", ENOSPC});
        CHECK(folder.read("game") == "old");
        CHECK(folder.names_in() == std::vector<std::string>{"game"});
    }
}

TEST_CASE("Adding files on a failing disk leaves whole files and no litter") {
    using enum Disk::Step;
    for (const Disk::Step failing : {Write, Rename}) {
        const test::ScratchFolder folder;
        test::FailingDisk disk([&](Disk::Step step, const std::string& path) {
            return step == failing && path.ends_with("b") ? ENOSPC : 0;
        });
        const std::vector<NewFile> files{
            {folder / "a", "1"}, {folder / "b", "2"}, {folder / "c", "3"}};
        CHECK(disk.add_files(files).error() ==
              StoreProblem{StoreProblem::Kind::CannotWrite, folder / "b", ENOSPC});
        for (const std::string& name : folder.names_in()) {
            REQUIRE(name == "a");
            CHECK(folder.read(name) == "1");
        }
    }
}

#ifndef _WIN32
TEST_CASE("Many new files are synced at once, before any of them gets its name") {
    const test::ScratchFolder folder;
    std::vector<Disk::Step> steps;
    test::FailingDisk disk([&](Disk::Step step, const std::string&) {
        steps.push_back(step);
        return 0;
    });
    REQUIRE(disk.add_files(std::vector<NewFile>{{folder / "new/a", "1"}, {folder / "new/b", "2"}}));
    CHECK(folder.read("new/a") + folder.read("new/b") == "12");
    using enum Disk::Step;
    CHECK(steps == std::vector{Create, Write, Write, Sync, Rename, Rename, SyncFolder});
}

TEST_CASE("Saving through a link keeps the link, and never replaces what is not a file") {
    const test::ScratchFolder folder;
    folder.write("real", "old");
    REQUIRE(symlink("real", (folder / "link").c_str()) == 0);
    REQUIRE(local_disk().replace(folder / "link", "new"));
    CHECK(folder.read("real") == "new");

    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK_FALSE(local_disk().replace(folder / "pipe", "new"));
}
#endif

TEST_CASE("A file that is marked read-only is known to be protected") {
    const test::ScratchFolder folder;
    folder.write("mine.pgn", "old");
    CHECK_FALSE(local_disk().facts(folder / "mine.pgn").is_protected);
    folder.protect("mine.pgn");
    CHECK(local_disk().facts(folder / "mine.pgn").is_protected);
}

TEST_CASE("A path on a network share keeps both of its slashes") {
    CHECK(text_of(resolved("/home/anna", "//nas/share/./club.pgn")) == "//nas/share/club.pgn");
    CHECK(text_of(resolved("//nas/share/old", path_from("../клуб/"))) == "//nas/share/клуб");
    CHECK(text_of(resolved("/home/anna", "../..")) == "/");
#ifdef _WIN32
    CHECK(text_of(resolved("C:/Users", R"(\\nas\share\club.pgn)")) == "//nas/share/club.pgn");
#endif
}

}  // namespace
}  // namespace ferz
