#include "store/backup.hpp"

#include "store_helpers.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "system/zip.hpp"

namespace ferz {
namespace {

using test::ScratchFolder;
using FileContents = std::map<std::string, std::string>;

constexpr const char* backup_time = "2026-03-01 18:05:09";

std::string backup_of(const FileContents& files) {
    const ScratchFolder folder;
    for (const auto& [name, content] : files) {
        folder.write(name, content);
    }
    return back_up(local_disk(), folder.path(), backup_time).value();
}

TEST_CASE("A backup has every file, even one that no store knows, but no lock") {
    FileContents files{
        {"rating.txt", "1"}, {".days-of-use", ""}, {"Маша/games/100%.pgn", "1. e4 *"}};
    const FileContents wanted = files;
    files[".lock"];
    const Backup backup = read_backup(backup_of(files), "b.zip").value();
    CHECK(backup.made == backup_time);
    CHECK(backup.files == wanted);
}

TEST_CASE("No backup is made without a file that cannot be read") {
    const ScratchFolder folder;
    folder.write("games/a.pgn", "1. e4 *");
    test::FailingDisk disk([](Disk::Step, const std::string&) { return 0; });
    disk.unreadable = "a.pgn";
    CHECK(back_up(disk, folder.path(), backup_time).error().path.filename() == "a.pgn");
}

TEST_CASE("A backup that is cut or changed at any byte is refused, or still says the same") {
    const FileContents files{{"rating.txt", "ferz-rating 1\n"}, {"games/a.pgn", "1. e4 e5 *"}};
    const std::string whole = backup_of(files);
    for (std::size_t at = 0; at < whole.size(); ++at) {
        CAPTURE(at);
        std::string changed = whole;
        changed[at] ^= 1;
        for (const std::string& bytes : {changed, whole.substr(0, at)}) {
            const Stored<Backup> backup = read_backup(bytes, "b.zip");
            REQUIRE((!backup || backup->files == files));
        }
    }
}

TEST_CASE("A backup that was unpacked and packed again on a Mac is whole, unless a file has gone") {
    const FileContents files{{"rating.txt", "ferz-rating 1\n"}, {"games/a.pgn", "1. e4 e5 *"}};
    const std::string top = GENERATE("", "ferz-backup-2026-03-01/");
    ZipMembers packed{{top + "games/", ""},
                      {top + "games/.DS_Store", "Finder"},
                      {"__MACOSX/" + top + "._ferz-backup.txt", "Finder"}};
    const ZipMembers first_packed = unzipped(backup_of(files), 1000).value();
    for (const auto& [name, content] : first_packed) {
        packed[top + name] = content;
    }
    CHECK(read_backup(*zipped(packed), "b.zip").value().files == files);
    packed.erase(top + "games/a.pgn");
    CHECK_FALSE(read_backup(*zipped(packed), "b.zip"));
}

TEST_CASE("A foreign file is no backup, and a later release's is called that") {
    using enum StoreProblem::Kind;
    for (const std::string& bytes :
         {std::string(), std::string("1. e4 *"), *zipped({{"games.pgn", "1. e4 *"}})}) {
        CHECK(read_backup(bytes, "b.zip").error().kind == NoBackup);
    }
    CHECK(read_backup(*zipped({{"ferz-backup.txt", "ferz-backup 2\n"}}), "b.zip").error().kind ==
          NewerVersion);
}

TEST_CASE("A backup cannot write outside the data folder") {
    const auto is_accepted = [](const std::string& name) {
        const std::string manifest =
            fmt::format("ferz-backup 1\n{}\n{:016x}\n", backup_time,
                        LastingHash().add(name).add(std::uint64_t{1}).value());
        return read_backup(*zipped({{name, "x"}, {"ferz-backup.txt", manifest}}), "b.zip")
            .has_value();
    };
    CHECK(is_accepted("games/a.pgn"));
    for (const char* name : {"../a", "/etc/a", "games/../../a", "%2E%2E/a", "a%00b"}) {
        CAPTURE(name);
        CHECK_FALSE(is_accepted(name));
    }
}

TEST_CASE("Restore keeps what it replaces, and replaces nothing if it cannot") {
    const ScratchFolder folder;
    folder.write("rating.txt", "today");
    folder.write("games/new.pgn", "1. d4 *");
    const Backup backup{backup_time, {{"rating.txt", "then"}, {"games/old.pgn", "1. e4 *"}}};
    test::FailingDisk full(
        [](Disk::Step, const std::string& path) { return path.ends_with(".zip") ? ENOSPC : 0; });
    CHECK_FALSE(restore(full, folder.path(), backup, backup_time));
    CHECK(folder.read("rating.txt") == "today");

    const Path kept = restore(local_disk(), folder.path(), backup, backup_time).value().kept_at;
    CHECK(folder.read("rating.txt") == "then");
    CHECK(test::library_moves(folder) == test::Texts{"1. d4 *", "1. e4 *"});
    const Backup before = read_backup(local_disk().read(kept).value().value(), kept).value();
    CHECK(restore(local_disk(), folder.path(), before, backup_time).value().kept_at != kept);
    CHECK(folder.read("rating.txt") == "today");
}

TEST_CASE("Restore replaces no file that another window holds") {
    const ScratchFolder folder;
    folder.write("rating.txt", "today");
    const Lock held = local_disk().lock(folder.path() + "/.lock").value();
    const auto restored =
        restore(local_disk(), folder.path(), {backup_time, {{"rating.txt", "then"}}}, backup_time);
    CHECK_FALSE(restored);
    CHECK(folder.read("rating.txt") == "today");
}

#ifndef _WIN32
TEST_CASE("Restore does not wait for the disk after each game of a large library") {
    const ScratchFolder folder;
    Backup backup{backup_time, {}};
    for (int number = 0; number < 600; ++number) {
        backup.files[fmt::format("games/{}.pgn", number)] = fmt::format("{{{}}} 1. e4 *", number);
    }
    int syncs = 0;
    test::FailingDisk disk([&syncs](Disk::Step step, const std::string&) {
        syncs += step == Disk::Step::Sync || step == Disk::Step::SyncFolder ? 1 : 0;
        return 0;
    });
    REQUIRE(restore(disk, folder.path(), backup, backup_time));
    CHECK(syncs <= 6);
    CHECK(read_backup(back_up(disk, folder.path(), backup_time).value(), "b.zip").value().files ==
          backup.files);
}
#endif

TEST_CASE("Restore writes over no file of games that has changed since the backup") {
    const ScratchFolder folder;
    folder.write("games/club.pgn", "1. e4 *\n\n1. d4 *\n");
    folder.write("deleted/club.pgn", "1. c4 *");
    const Backup backup{
        backup_time, {{"games/club.pgn", "1. e4 *\n\n1. b3 *\n"}, {"deleted/club.pgn", "1. f4 *"}}};
    for (int time = 0; time < 2; ++time) {
        REQUIRE(restore(local_disk(), folder.path(), backup, backup_time));
        CHECK(test::library_moves(folder) == test::Texts{"1. b3 *", "1. d4 *", "1. e4 *"});
        CHECK(folder.names_in("games").size() == 2);
        CHECK(folder.read("deleted/club.pgn") == "1. c4 *");
    }
}

}  // namespace
}  // namespace ferz
