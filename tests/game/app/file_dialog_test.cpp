#include <algorithm>

#include "desk.hpp"
#include "store/backup.hpp"

using namespace ferz;

TEST_CASE("Where the system has a file dialog, games are saved and opened through it") {
    const test::ScratchFolder folder;
    const test::ScratchFolder documents;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.devices.access = FileAccess::Dialog;
    desk.play("e2e4");
    desk.app.games.files.save_game();
    desk.devices.awaited(documents / "Партия.pgn");
    desk.wait_until([&] { return desk.notice().starts_with("Saved as"); });
    CHECK(documents.read("Партия.pgn").find("1. e4") != std::string::npos);
    CHECK_FALSE(desk.app.navigator.shows(desk.app.games.file_chooser));

    documents.write("Партия.pgn", "1. d4 d5 2. c4 *\n");
    desk.app.games.files.save_game();
    desk.devices.awaited(documents / "Партия.pgn");
    desk.wait_until([&] { return !desk.app.games.saver.question().empty(); });
    CHECK(documents.read("Партия.pgn") == "1. d4 d5 2. c4 *\n");
    desk.app.games.file_chooser.close();

    desk.app.games.files.open_file();
    desk.devices.awaited(documents / "Партия.pgn");
    desk.wait_until([&] { return desk.plies() == 3; });
}

TEST_CASE("Cancelling the system's file dialog leaves the game on show") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.devices.access = FileAccess::Dialog;
    desk.app.games.files.save_game();
    CHECK(desk.app.navigator.shows(Tab::Play));
}

TEST_CASE("In a browser a saved game is a download, and a pasted one may come late") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.devices.access = FileAccess::Browser;
    desk.play("e2e4");
    desk.app.games.files.save_game();
    desk.wait_until([&] { return !desk.devices.downloads.empty(); });
    CHECK(desk.devices.downloads["game.pgn"].find("1. e4") != std::string::npos);
    CHECK(desk.app.navigator.shows(Tab::Play));

    desk.app.actions.press("Ctrl+V");
    desk.wait(Millis(500));
    desk.devices.awaited("1. d4 d5 2. c4 *");
    desk.wait_until([&] { return desk.plies() == 3; });
}

TEST_CASE("In a browser, what a restore has replaced can be downloaded as a backup") {
    const test::ScratchFolder empty;
    const test::ScratchFolder documents;
    documents.write("old.zip", back_up(local_disk(), empty.path(), "2026-03-01 18:05:09").value());
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.devices.access = FileAccess::Browser;
    desk.play("h2h4");
    desk.app.games.backups.open(documents / "old.zip");
    desk.wait_until([&] { return desk.notice().starts_with("This backup was made"); });
    desk.app.notices.act_on_shown();
    desk.wait_until([&] { return desk.notice() == "The backup is restored."; });
    desk.app.notices.act_on_shown();
    desk.wait_until([&] { return !desk.devices.downloads.empty(); });

    const auto& [name, bytes] = *desk.devices.downloads.begin();
    const Stored<Backup> before = read_backup(bytes, name);
    REQUIRE(before);
    CHECK(std::ranges::any_of(before->files, [](const auto& file) {
        return file.second.find("1. h4") != std::string::npos;
    }));
}
