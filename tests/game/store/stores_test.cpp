#include "store/stores.hpp"

#include <cerrno>
#include <filesystem>
#include <thread>

#include "store/shared_file.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/scratch_folder.hpp"

namespace ferz {
namespace {

/// The files of these tests are a version digit, a colon and anything.
class Notes : public SharedFile<std::string> {
public:
    explicit Notes(const test::ScratchFolder& folder, Storage& storage = local_disk())
        : SharedFile(folder / "notes", {parse, write}, storage) {}

    void add(char mark) {
        edit([mark](std::string& marks) { marks += mark; });
    }

private:
    static FileReading<std::string> parse(std::string_view text) {
        if (!text.starts_with("1:")) {
            return tl::unexpected(text.starts_with("2:") ? FileFault::NewerVersion
                                                         : FileFault::Damaged);
        }
        return FileContent<std::string>{std::string(text.substr(2))};
    }

    static std::string write(const std::string& marks, const std::optional<std::string>& /*old*/) {
        return "1:" + marks;
    }
};

TEST_CASE("What a full disk refuses is saved once it is free, and once only") {
    using enum Disk::Step;
    const Disk::Step failing = GENERATE(Create, Write, Sync, Rename, SyncFolder);
    const test::ScratchFolder folder;
    bool full = true;
    test::FailingDisk disk(
        [&](Disk::Step step, const std::string&) { return full && step == failing ? ENOSPC : 0; });
    Notes notes(folder, disk);
    Stores stores;
    stores.add(notes);
    const Instant start;
    stores.update(start);
    CHECK_FALSE(stores.next_update());
    notes.add('a');
    notes.add('b');
    CHECK(notes.value() == "ab");
    CHECK_FALSE(stores.update(start).recovered);
    CHECK(stores.has_unsaved());
    CHECK(stores.failure().value().error_number == ENOSPC);
    CHECK(stores.finish().size() == 1);

    full = false;
    REQUIRE(stores.next_update() == start + Stores::interval);
    CHECK_FALSE(stores.update(start + Stores::interval / 2).recovered);
    CHECK(stores.update(start + Stores::interval).recovered);
    CHECK(folder.read("notes") == "1:ab");
    CHECK_FALSE(stores.failure());
    CHECK_FALSE(stores.update(start + 2 * Stores::interval).recovered);
}

TEST_CASE("A virus scanner that holds a file for a second is no news, and one that keeps it is") {
    const test::ScratchFolder folder;
    const bool lets_go = GENERATE(true, false);
    bool is_held = true;
    test::FailingDisk disk([&](Disk::Step step, const std::string&) {
        return is_held && step == Disk::Step::Rename ? EBUSY : 0;
    });
    Notes notes(folder, disk);
    Stores stores;
    stores.add(notes);
    notes.add('a');
    for (Instant now; now < Instant() + longest_scan;
         now = stores.next_update().value_or(Instant::max())) {
        is_held = !lets_go || now < Instant() + std::chrono::seconds(1);
        CHECK_FALSE(stores.update(now).recovered);
        CHECK_FALSE(stores.failure());
    }
    CHECK(stores.has_unsaved() != lets_go);
    stores.update(Instant() + longest_scan);
    CHECK(stores.failure().has_value() != lets_go);
}

TEST_CASE("A window notices what another has saved, and keeps its own unsaved change on top") {
    const test::ScratchFolder folder;
    test::FailingDisk disk(
        [](Disk::Step step, const std::string&) { return step == Disk::Step::Write ? ENOSPC : 0; });
    Notes stuck(folder, disk);
    Stores stores;
    stores.add(stuck);
    stuck.add('a');
    Notes(folder).add('b');
    CHECK(stores.update({}).changed);
    CHECK(stuck.value() == "ba");
    CHECK_FALSE(stores.update(Instant() + Stores::interval).changed);
}

TEST_CASE("A small file that is deleted under a window comes back whole with the next change") {
    const test::ScratchFolder folder;
    Notes notes(folder);
    notes.add('a');
    std::filesystem::remove_all(folder.path());
    notes.reload();
    notes.add('b');
    CHECK(folder.read("notes") == "1:ab");
}

TEST_CASE("Each damaged file is set aside under a name of its own") {
    const test::ScratchFolder folder;
    for (const char* damage : {"first", "second"}) {
        folder.write("notes", damage);
        Notes notes(folder);
        CHECK(notes.take_problems().at(0).kind == StoreProblem::Kind::SetAside);
        notes.add('x');
    }
    CHECK(folder.read("notes.damaged-1") == "first");
    CHECK(folder.read("notes.damaged-2") == "second");
    CHECK(folder.read("notes") == "1:x");
}

TEST_CASE("A damaged file that cannot be set aside is not overwritten") {
    const test::ScratchFolder folder;
    folder.write("notes", "damage");
    test::FailingDisk disk([](Disk::Step, const std::string& path) {
        return path.find("damaged") != std::string::npos ? EIO : 0;
    });
    Notes notes(folder, disk);
    notes.add('x');
    CHECK(notes.has_unsaved());
    CHECK(folder.read("notes") == "damage");
}

TEST_CASE("A small file from a later release is left untouched, with one message") {
    const test::ScratchFolder folder;
    folder.write("notes", "2:future");
    Notes notes(folder);
    Stores stores;
    stores.add(notes);
    notes.add('x');
    CHECK(stores.update({}).problems ==
          std::vector{StoreProblem{StoreProblem::Kind::NewerVersion, folder / "notes"}});
    CHECK(stores.has_unsaved());
    CHECK_FALSE(stores.next_update());
    CHECK(folder.read("notes") == "2:future");
}

TEST_CASE("Two windows that change one small file lose none of each other's changes") {
    const test::ScratchFolder folder;
    const auto window = [&] {
        Notes notes(folder);
        for (int i = 0; i < 20; ++i) {
            notes.add('x');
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
