#include "desk.hpp"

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
