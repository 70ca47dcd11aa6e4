#include "system/child_process.hpp"

#include <filesystem>
#include <thread>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "system/paths.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

Deadline in_a_minute() {
    return std::chrono::steady_clock::now() + 1min;
}

}  // namespace

TEST_CASE("An engine under a Cyrillic path is talked to in lines, and can be hung up on") {
    const test::ScratchFolder folder;
    const std::string path = folder / "Мой движок.exe";
    std::filesystem::copy_file(FERZ_ENGINE, path_from(path));
    const auto engine = ChildProcess::start({path}).value();
    REQUIRE(engine->write_line("isready\r", in_a_minute()));
    CHECK(engine->read_line(in_a_minute()).value() == "readyok");
    CHECK(engine->read_line(std::chrono::steady_clock::now() + 20ms).error() == ETIMEDOUT);
    CHECK_FALSE(engine->has_ended());

    const std::jthread other([&] { engine->hang_up(); });
    CHECK(engine->read_line(in_a_minute()).error() == EPIPE);
}

TEST_CASE("An argument with spaces and Cyrillic arrives whole, and the end of a program is seen") {
    const test::ScratchFolder folder;
    folder.write("Мои партии & co.pgn", "[Event \"Турнир\"]\r\n\r\n1. e4 *\r\n");
    const auto engine =
        ChildProcess::start({FERZ_ENGINE, "pgn", folder / "Мои партии & co.pgn"}).value();
    CHECK(engine->read_line(in_a_minute()).value() == "[Event \"Турнир\"]");
    OrErrno<std::string> line;
    while ((line = engine->read_line(in_a_minute()))) {
    }
    CHECK(line.error() == EPIPE);
}

TEST_CASE("A batch file is not handed to a shell") {
    const test::ScratchFolder folder;
    folder.write("engine.bat", "echo uciok\r\n");
    CHECK(ChildProcess::start({folder / "engine.bat"}).error() == ENOEXEC);
    CHECK(ChildProcess::start({folder / "missing.exe"}).error() == ENOENT);
}
