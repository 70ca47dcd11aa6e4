#include "desk.hpp"

using namespace ferz;

TEST_CASE("Where the system has a file dialog, games are saved and opened through it") {
    const test::ScratchFolder folder;
    const test::ScratchFolder documents;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.devices.file_dialog = [&](const std::string&) { return documents / "Партия.pgn"; };
    desk.play("e2e4");
    desk.app.files.save_game();
    desk.wait_until([&] { return desk.notice().starts_with("Saved as"); });
    CHECK(documents.read("Партия.pgn").find("1. e4") != std::string::npos);
    CHECK_FALSE(desk.app.navigator.shows(Screen::FileChooser));

    documents.write("Партия.pgn", "1. d4 d5 2. c4 *\n");
    desk.app.files.save_game();
    desk.wait_until([&] { return !desk.app.saver.question().empty(); });
    CHECK(documents.read("Партия.pgn") == "1. d4 d5 2. c4 *\n");
    desk.app.file_chooser.close();

    desk.app.files.open_file();
    desk.wait_until([&] { return desk.plies() == 3; });
}

TEST_CASE("Cancelling the system's file dialog leaves the game on show") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.devices.file_dialog = [](const std::string&) { return std::nullopt; };
    desk.app.files.save_game();
    CHECK(desk.app.navigator.shows(Screen::Play));
}
