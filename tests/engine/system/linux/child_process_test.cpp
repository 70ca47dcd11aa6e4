#include "system/child_process.hpp"

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

Deadline in_a_minute() {
    return std::chrono::steady_clock::now() + 1min;
}

/// A process that has died but that nobody has waited for yet has no command line.
bool dies_soon(const std::string& process_id) {
    for (const Deadline end = in_a_minute(); std::chrono::steady_clock::now() < end;) {
        if (std::ifstream("/proc/" + process_id + "/cmdline").peek() == EOF) {
            return true;
        }
        std::this_thread::sleep_for(5ms);
    }
    return false;
}

}  // namespace

TEST_CASE("No process is left behind, nor one that it started") {
    auto child = ChildProcess::start({"sh", "-c", "sleep 600 & echo $$; echo $!; wait"}).value();
    const int process_id = std::stoi(child->read_line(in_a_minute()).value());
    const std::string grandchild = child->read_line(in_a_minute()).value();
    CHECK_FALSE(child->has_ended());
    child.reset();
    CHECK(kill(process_id, 0) != 0);
    CHECK(dies_soon(grandchild));
}

TEST_CASE("A process dies with the thread that started it, as it would in a crash") {
    std::unique_ptr<ChildProcess> child;
    std::jthread([&] { child = ChildProcess::start({"sleep", "600"}).value(); }).join();
    CHECK(child->read_line(in_a_minute()).error() == EPIPE);
}

TEST_CASE("A file that is no program is not handed to a shell") {
    const test::ScratchFolder folder;
    folder.write("text", "echo hello\n");
    CHECK(ChildProcess::start({folder / "text"}).error() == EACCES);
    std::filesystem::permissions(folder / "text", std::filesystem::perms::owner_all);
    CHECK(ChildProcess::start({folder / "text"}).error() == ENOEXEC);
}
