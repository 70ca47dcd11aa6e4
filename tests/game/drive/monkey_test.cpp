#include "support/monkey.hpp"

#include "notation/pgn_reader.hpp"
#include "sitting.hpp"
#include "support/scripted_engine.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

/// A home so deep that no walk through the file dialog climbs out of the scratch folder.
std::string deep_home(const test::ScratchFolder& folder) {
    std::string home = "home";
    for (int level = 0; level < 300; ++level) {
        home += "/a";
    }
    folder.write(home + "/games.pgn",
                 "1. e4 e5 (1... c5) 2. Qh5 Ke7 3. Qxe5# 1-0\n\n1. d4 *\n\n1. e5 *");
    return folder / home;
}

/// Works the mouse, the keys and the window's size at random.
class WindowMonkey : public test::Monkey {
public:
    explicit WindowMonkey(test::Sitting& sitting) : Monkey(2500), sitting_(sitting) {}

    void act() {
        const int choice = below(200);
        if (choice < 25) {
            use_finger();
        } else if (choice < 100) {
            use_mouse();
        } else if (choice < 140) {
            play_a_move();
        } else if (choice < 199) {
            use_keys();
        } else {
            SDL_SetWindowSize(test::Sitting::sdl_window(), 360 + below(1060), 480 + below(500));
            ++events;
        }
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            sitting_.shell.handle(event, now_);
        }
        // Most input comes faster than frames are painted.
        wait(Millis(one_in(10) ? below(2000) : 1));
    }

    void wait(Millis time) {
        now_.steady += time;
        sitting_.shell.refresh(now_);
    }

    long events = 0;

private:
    void send(const SDL_Event& event) {
        sitting_.shell.handle(event, now_);
        ++events;
    }

    void press(SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
        send({.key = {.type = SDL_KEYDOWN,
                      .keysym = {SDL_GetScancodeFromKey(key), key, modifiers}}});
        send({.key = {.type = SDL_KEYUP, .keysym = {SDL_GetScancodeFromKey(key), key}}});
    }

    void type(std::string_view text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(static_cast<char*>(event.text.text), text.size());
        send(event);
    }

    SDL_Point any_point() {
        const Layout& layout = sitting_.shell.layout();
        const Rect area = one_in(20)
                              ? Rect{-50, -50, 1600, 1100}
                              : any_of(std::array{layout.has_board() ? layout.board : layout.bar,
                                                  layout.panel, layout.panel});
        return {static_cast<int>(area.x) + below(static_cast<int>(area.width)),
                static_cast<int>(area.y) + below(static_cast<int>(area.height))};
    }

    void use_mouse() {
        SDL_Point at = any_point();
        const auto move = [&] {
            send({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        };
        const Uint8 button = one_in(6) ? 1 + below(4) : SDL_BUTTON_LEFT;
        move();
        if (one_in(5)) {
            send({.wheel = {.type = SDL_MOUSEWHEEL, .y = below(11) - 6}});
            return;
        }
        send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = at.x, .y = at.y}});
        if (one_in(5)) {
            at = any_point();
            move();
        }
        if (one_in(30)) {
            use_keys();
        }
        send({.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = at.x, .y = at.y}});
    }

    /// Two fingers come down, move and lift in any order.
    void use_finger() {
        const SDL_Point at = any_point();
        const ImVec2 size = ImGui::GetIO().DisplaySize;
        send(
            {.tfinger = {.type = any_of(std::array{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP}),
                         .fingerId = below(2),
                         .x = static_cast<float>(at.x) / size.x,
                         .y = static_cast<float>(at.y) / size.y}});
    }

    void play_a_move() {
        const Position& position = sitting_.game().shown_position();
        if (const MoveList moves = legal_moves(position); !moves.empty()) {
            type(to_san(position, any_of(moves)));
            press(SDLK_RETURN);
        }
    }

    void use_keys() {
        constexpr std::array keys{SDLK_RETURN, SDLK_ESCAPE, SDLK_SPACE,     SDLK_TAB,    SDLK_LEFT,
                                  SDLK_RIGHT,  SDLK_UP,     SDLK_DOWN,      SDLK_HOME,   SDLK_END,
                                  SDLK_F1,     SDLK_F6,     SDLK_BACKSPACE, SDLK_DELETE, SDLK_F11};
        // No slash, dot or tilde, with which a file's name could leave the scratch folder.
        constexpr std::array texts{"e", "4", "N", "Кр", "ф", "O-O", "%s##x\"]{", "%n", "棋", " "};
        constexpr std::string_view shortcuts = "nzdrpfahtgosevc111234";
        const Uint16 shift = one_in(6) ? KMOD_SHIFT : KMOD_NONE;
        if (one_in(5)) {
            type(any_of(texts));
            return;
        }
        if (one_in(2)) {
            press(any_of(keys), shift);
        } else {
            press(any_of(shortcuts), KMOD_CTRL | shift);
        }
    }

    test::Sitting& sitting_;
    Moment now_ = sitting_.driver.now();
};

}  // namespace

TEST_CASE("Whatever a monkey presses, the board and the autosave equal the record", "[monkey]") {
    const test::ScratchFolder folder;
#ifndef _WIN32
    test::scripted_engine(folder, "programs/stockfish", "echo bestmove e7e5");
#endif
    const test::ScopedVariable path("PATH", folder / "programs");
    test::Sitting sitting(folder, {.rating = lowest_rating, .time = TimeControl{3min, 2s}},
                          {900, 600}, deep_home(folder));
    sitting.app().preferences.change([](Settings& settings) { settings.human_pause = false; });
    sitting.shell.set_painting(true);
    WindowMonkey monkey(sitting);
    std::size_t longest_game = 0;
    while (monkey.events < monkey.steps()) {
        monkey.act();
        test::require_board_to_match_record(sitting.game());
        longest_game = std::max(longest_game, sitting.plies());
        if (monkey.one_in(20)) {
            monkey.wait(10ms);
            // The monkey may have added a player, and changed places with them.
            const Household& household = sitting.app().household;
            const Path autosave = household.folder_of(household.current()) / "current.pgn";
            const GameTree saved =
                read_first_game(local_disk().read(autosave).value().value()).value().tree;
            REQUIRE(to_fen(test::replay(saved, saved.line_end())) ==
                    to_fen(sitting.game().position()));
        }
    }
    CHECK(longest_game > 1);
}
