#include "ui/shell.hpp"

#include <thread>

#include "assets/assets.hpp"
#include "notation/characters.hpp"
#include "notation/pgn_spelling.hpp"
#include "sitting.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "ui/play/new_game.hpp"

using namespace ferz;
using namespace std::chrono_literals;

using test::Sitting;

namespace {

Launch slow_computer() {
    return {.rating = full_strength_rating, .time = TimeControl{30min, 0s}};
}

}  // namespace

TEST_CASE("Quitting while the computer thinks keeps the game and its clocks") {
    const test::ScratchFolder folder;
    {
        Sitting sitting(folder, slow_computer());
        sitting.shell.hold_computer(true);
        sitting.type_move("e4");
        sitting.wait(7s);
        sitting.shell.hold_computer(false);
        sitting.wait(1s);
        sitting.shell.close();
    }
    Sitting next(folder, {});
    next.wait(1h);
    CHECK(next.plies() == 1);
    CHECK(next.shell.game().is_paused());
    CHECK(next.shell.game().record().time_left == std::array<Millis, 2>{30min, 30min - 8s});
}

TEST_CASE("A reply to one game is never played in the next") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.rating = lowest_rating});
    sitting.shell.settings().human_pause = false;
    sitting.type_move("e4");
    begin(sitting.shell, {.versus = Versus::Human});
    sitting.type_move("e4");
    std::this_thread::sleep_for(200ms);
    sitting.wait(1s);
    CHECK(sitting.plies() == 1);
}

TEST_CASE("A second move typed while the computer thinks replaces the first") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.rating = lowest_rating});
    sitting.shell.settings().human_pause = false;
    sitting.shell.hold_computer(true);
    for (const std::string_view move : {"e3", "a3", "h3"}) {
        sitting.type_move(move);
        std::this_thread::sleep_for(100ms);
    }
    REQUIRE(sitting.plies() == 1);
    sitting.shell.hold_computer(false);
    sitting.wait_until([&] { return sitting.plies() >= 3; });
    const GameTree& tree = sitting.shell.game().tree();
    CHECK((tree.move(tree.step(GameTree::root, 3)) == Move(H2, H3)));
}

TEST_CASE("The letter of a shortcut is not typed, however soon Ctrl is let go") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.shell.handle(
        {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_d, .mod = KMOD_CTRL}}}, sitting.now);
    sitting.type("в");
    sitting.press(SDLK_RETURN);
    CHECK(sitting.shell.game().record().ending == Ending{EndReason::Agreement});
}

TEST_CASE("A text field keeps the shortcuts that edit text, and lets the others through") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.rating = lowest_rating});
    sitting.shell.hold_computer(true);
    sitting.type_move("e4");
    sitting.press(SDLK_s, KMOD_CTRL);
    sitting.wait_until([] { return ImGui::GetIO().WantTextInput; });
    sitting.press(SDLK_z, KMOD_CTRL);
    CHECK(sitting.plies() == 1);
    sitting.press(SDLK_f, KMOD_CTRL);
    CHECK(sitting.shell.game().record().bottom == Black);
}

TEST_CASE("Resigning asks first, and a rematch swaps colours") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, slow_computer());
    const LiveGame& game = sitting.shell.game();
    sitting.press(SDLK_r, KMOD_CTRL);
    sitting.press(SDLK_ESCAPE);
    CHECK(game.is_on());
    sitting.press(SDLK_r, KMOD_CTRL);
    sitting.press(SDLK_RETURN);
    CHECK(game.record().ending == Ending{EndReason::Resignation, Black});
    sitting.press(SDLK_r, KMOD_CTRL);
    CHECK(game.record().computer_side() == White);
    CHECK(game.record().bottom == Black);
}

TEST_CASE("The board turns for each friend, and a typed promotion asks for its piece") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.position = test::position("8/P6k/8/8/8/8/7P/K7 w - - 0 1"),
                             .versus = Versus::Human});
    sitting.shell.settings().turn_board = true;
    sitting.type_move("a8");
    CHECK(sitting.plies() == 0);
    sitting.type_move("r");
    sitting.wait(1s);
    CHECK(sitting.shell.game().position().piece_on(A8) == WhiteRook);
    CHECK(sitting.shell.game().record().bottom == Black);
}

TEST_CASE("At rest the window asks for no frames, on any tab") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.type_move("e4");
    for (const Tab tab : {Tab::Play, Tab::Games, Tab::Learn, Tab::Settings}) {
        sitting.shell.show(tab);
        sitting.wait_for_rest();
        CHECK_FALSE(sitting.shell.next_refresh());
    }
}

TEST_CASE("A setting is remembered, and a language given by flag is not") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {});
    sitting.shell.settings().board_theme = BoardTheme::Slate;
    sitting.wait(1s);
    CHECK(SettingsFile(folder.path()).load() == Settings{.board_theme = BoardTheme::Slate});
}

TEST_CASE("Without the figurines' font, moves are in letters for that run only") {
    const test::ScratchFolder folder;
    FontFiles fonts = find_font_files();
    fonts.has_figurines = false;
    Sitting sitting(folder, {}, fonts);
    CHECK(sitting.shell.settings().letters == PieceLetters::English);
    sitting.shell.settings().volume = 10;
    sitting.wait(1s);
    CHECK(SettingsFile(folder.path()).load() == Settings{.volume = 10});
}

TEST_CASE("In a rematch at odds it is still the computer that gives them") {
    const Settings settings{.side = SideChoice::White, .odds = Odds::Queen};
    const GameRecord game = new_game(settings, GameTree(), 1);
    CHECK(game.tree.position(GameTree::root).pieces(Queen) == bit(D1));
    CHECK(rematch_of(game, 2).tree.position(GameTree::root).pieces(Queen) == bit(D8));
}

TEST_CASE("The fonts have a glyph for every letter that the game can show") {
    std::string text = "…·←↑↓→−";
    for (const LanguageId id : all_languages) {
        text += native_name(id);
    }
    for (const std::string_view folder : {"languages", "lessons", "openings"}) {
        REQUIRE_FALSE(assets_in(folder).empty());
        for (const std::string_view file : assets_in(folder)) {
            text += asset(file);
        }
    }
    for (const PieceType type : piece_types) {
        text += san_letter(type, PieceLetters::Figurines);
    }
    for (int nag = 0; nag < 256; ++nag) {
        text += glyph_of(nag);
    }
    ImGuiAdapter imgui(find_font_files());
    imgui.load_fonts(1);
    REQUIRE_FALSE(imgui.has_glyph(Font::Body, U'棋'));

    std::string missing;
    for (std::string_view rest = text; !rest.empty();
         rest.remove_prefix(first_character(rest).size)) {
        const char32_t letter = first_character(rest).code;
        for (const Font font : {Font::Body, Font::Bold, Font::Small, Font::Heading}) {
            if (letter >= ' ' && !imgui.has_glyph(font, letter)) {
                append_character(missing, letter);
            }
        }
    }
    INFO(cut_to(missing, 90));
    CHECK(missing.empty());
}

TEST_CASE("Text and coordinates have a contrast of 4.5 or more in every theme") {
    for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
        const Palette p = palette_for(appearance);
        for (const Rgba ink : {p.text, p.muted, p.accent, p.good, p.warning, p.danger}) {
            for (const Rgba paper : {p.background, p.panel, p.control}) {
                CHECK(contrast(ink, paper) >= 4.5);
            }
        }
        CHECK(contrast(p.on_accent, p.accent) >= 4.5);
        CHECK(contrast(p.on_accent, p.danger) >= 4.5);
    }
    for (const BoardTheme theme : {BoardTheme::Walnut, BoardTheme::Meadow, BoardTheme::Slate,
                                   BoardTheme::ColorBlind, BoardTheme::HighContrast}) {
        const BoardPalette board = board_palette_for(theme);
        CHECK(contrast(board.ink_on_light, board.light) >= 4.5);
        CHECK(contrast(board.ink_on_dark, board.dark) >= 4.5);
    }
}
