#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

#include "store/versioned_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace ferz {
namespace {

using Names = std::vector<std::string>;

/// The files of these tests are a version digit, a colon and anything.
VersionedFile notes_in(const test::ScratchFolder& folder, Disk disk = {}) {
    const auto version_of = [](std::string_view text) {
        return text.size() >= 2 && text[1] == ':' ? std::optional(text[0] - '0') : std::nullopt;
    };
    return {folder / "notes", 1, version_of, std::move(disk)};
}

std::string add_a_mark(const std::optional<std::string>& stored) {
    return stored.value_or("1:") + 'x';
}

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

TEST_CASE("Saving through a link keeps the link, and never replaces what is not a file") {
    const test::ScratchFolder folder;
    folder.write("real", "old");
    REQUIRE(symlink("real", (folder / "link").c_str()) == 0);
    REQUIRE(Disk().replace(folder / "link", "new"));
    CHECK(folder.read("real") == "new");

    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK_FALSE(Disk().replace(folder / "pipe", "new"));
}

TEST_CASE("Each damaged file is set aside under a name of its own") {
    const test::ScratchFolder folder;
    for (const char* damage : {"first", "second"}) {
        folder.write("notes", damage);
        VersionedFile notes = notes_in(folder);
        CHECK_FALSE(notes.load());
        CHECK(notes.take_problems().at(0).kind == StoreProblem::Kind::SetAside);
        CHECK(notes.update(add_a_mark));
    }
    CHECK(folder.read("notes.damaged-1") == "first");
    CHECK(folder.read("notes.damaged-2") == "second");
    CHECK(folder.read("notes") == "1:x");
}

TEST_CASE("A damaged file that cannot be set aside is not overwritten") {
    const test::ScratchFolder folder;
    folder.write("notes", "damage");
    const Disk disk([](Disk::Step, const std::string& path) {
        return path.find("damaged") != std::string::npos ? EIO : 0;
    });
    CHECK_FALSE(notes_in(folder, disk).update(add_a_mark));
    CHECK(folder.read("notes") == "damage");
}

TEST_CASE("A small file from a later release is left untouched, with one message") {
    const test::ScratchFolder folder;
    folder.write("notes", "2:future");
    VersionedFile notes = notes_in(folder);
    CHECK_FALSE(notes.load());
    CHECK_FALSE(notes.update(add_a_mark));
    CHECK(notes.take_problems() ==
          std::vector{StoreProblem{StoreProblem::Kind::NewerVersion, folder / "notes"}});
    CHECK(folder.read("notes") == "2:future");
}

TEST_CASE("Two windows that change one small file lose none of each other's changes") {
    const test::ScratchFolder folder;
    const auto window = [&] {
        VersionedFile notes = notes_in(folder);
        for (int i = 0; i < 20; ++i) {
            notes.update(add_a_mark);
        }
    };
    {
        const std::jthread first(window);
        const std::jthread second(window);
    }
    CHECK(folder.read("notes") == "1:" + std::string(40, 'x'));
}

}  // namespace
}  // namespace ferz
