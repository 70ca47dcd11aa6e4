#include <nlohmann/json.hpp>

#include <sstream>

#include "drive/script.hpp"
#include "notation/pgn_reader.hpp"
#include "sitting.hpp"
#include "support/scripted_engine.hpp"

using namespace ferz;
using namespace std::chrono_literals;
using test::Sitting;

namespace {

void strike(Sitting& sitting, SDL_Scancode place, SDL_Keycode sign, Uint16 modifiers) {
    sitting.driver.send({.key = {.type = SDL_KEYDOWN, .keysym = {place, sign, modifiers}}});
    sitting.driver.send({.key = {.type = SDL_KEYUP, .keysym = {place, sign, KMOD_NONE}}});
}

}  // namespace

#ifndef _WIN32
TEST_CASE("A second move typed while the computer thinks replaces the first") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.app().play.opponent.choose_guest(test::scripted_engine(
        folder, "guest", "until [ -e \"$0.go\" ]; do sleep 0.1; done; echo bestmove e7e5"));
    sitting.app().preferences.change(
        [](Settings& settings) { settings.engine.thinking_time = 1min; });
    for (const std::string_view move : {"e3", "a3", "h3"}) {
        sitting.type_move(move);
    }
    REQUIRE(sitting.plies() == 1);
    folder.write("guest.go", "");
    sitting.wait_until([&] { return sitting.plies() >= 3; });
    const GameTree& tree = sitting.game().tree();
    CHECK((tree.move(tree.step(GameTree::root, 3)) == Move(H2, H3)));
}
#endif

TEST_CASE("The letter of a shortcut is not typed, however soon Ctrl is let go") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.move({"e2e4", "e7e5"});
    sitting.driver.send(
        {.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_D, U'в', KMOD_CTRL}}});
    sitting.type_move("в");
    CHECK(sitting.game().record().game_end == GameEnd{EndReason::Agreement});
}

TEST_CASE("A text field keeps the shortcuts that edit text, and lets the others through") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.move({"e2e4"});
    sitting.key("ctrl+s");
    sitting.key("ctrl+z");
    CHECK_FALSE(sitting.game().offer());
    sitting.key("ctrl+f");
    CHECK(sitting.game().record().bottom == Black);
}

TEST_CASE("On a Dvorak layout shortcuts follow the letter, not the key") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    strike(sitting, SDL_SCANCODE_Q, SDLK_QUOTE, KMOD_CTRL);
    CHECK_FALSE(sitting.app().wants_to_quit());

    Window::set_clipboard_text("pasted");
    sitting.key("ctrl+o");
    strike(sitting, SDL_SCANCODE_PERIOD, SDLK_v, KMOD_CTRL);
    CHECK(sitting.app().games.file_chooser.name == "pasted");

    strike(sitting, SDL_SCANCODE_X, SDLK_q, KMOD_CTRL);
    CHECK(sitting.app().wants_to_quit());
}

TEST_CASE("A name typed in the instant after Ctrl+S replaces the suggested one") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.driver.send(
        {.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_S, SDLK_s, KMOD_CTRL}}});
    sitting.driver.send({.key = {.type = SDL_KEYUP, .keysym = {SDL_SCANCODE_LCTRL, SDLK_LCTRL}}});
    for (const char letter : {'z', '1'}) {
        sitting.driver.send({.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
    }
    sitting.key("enter");
    sitting.wait_until([&] { return sitting.shows("Saved as"); });
    CHECK_FALSE(folder.read("z1.pgn").empty());
}

TEST_CASE("A dropped text is read whole, though it comes a line at a time") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    for (const char* line : {"[White \"Anna\"]", "1. e4 e5", "2. Nf3 *"}) {
        sitting.driver.send({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(line)}});
    }
    sitting.driver.send({.drop = {.type = SDL_DROPCOMPLETE}});
    sitting.driver.settle();
    CHECK(sitting.plies() == 3);
    CHECK(sitting.game().record().players[White].name == "Anna");
}

TEST_CASE("A script gets one line of JSON for each line, and an error for what cannot be done") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    const std::vector<std::pair<std::string, bool>> lines{{"\xEF\xBB\xBFlook\r", true},
                                                          {"move e2e4", true},
                                                          {"press New game", true},
                                                          {"set Level = 1200", true},
                                                          {"set Level = 1201", false},
                                                          {"press Nothing", false},
                                                          {"move e2", false},
                                                          {"key ctrl+nothing", false},
                                                          {"wait soon", false},
                                                          {"dance", false},
                                                          {"", false},
                                                          {"key escape", true},
                                                          {"press Draw", false},
                                                          {"wait 0.5", true},
                                                          {"shot " + folder / "shot.png", true}};
    std::stringstream input;
    for (const auto& [line, is_ok] : lines) {
        input << line << '\n';
    }
    std::stringstream output;
    follow_script(sitting.shell, input, output);

    std::vector<nlohmann::json> answers;
    for (std::string line; std::getline(output, line);) {
        answers.push_back(nlohmann::json::parse(line));
    }
    REQUIRE(answers.size() == lines.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        INFO(lines[index].first);
        CHECK(answers[index]["ok"] == lines[index].second);
        CHECK(answers[index].contains("error") == !lines[index].second);
    }
    CHECK(std::ranges::any_of(answers[3]["controls"], [](const nlohmann::json& control) {
        return control["role"] == "slider" && control["label"] == "Level" &&
               control["value"] == 1200;
    }));
    CHECK(folder.read("shot.png").substr(1, 3) == "PNG");
}
