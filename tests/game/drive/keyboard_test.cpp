#include "sitting.hpp"

using namespace ferz;
using test::Sitting;

namespace {

struct AtANameField {
    AtANameField() {
        sitting.key("ctrl+o");
        sitting.key("ctrl+a");
    }

    void hand_over(std::string_view text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(static_cast<char*>(event.text.text), text.size());
        sitting.driver.send(event);
        sitting.driver.settle();
    }

    void compose(std::string_view text) {
        SDL_Event event{.edit = {.type = SDL_TEXTEDITING}};
        text.copy(static_cast<char*>(event.edit.text), text.size());
        sitting.driver.send(event);
        sitting.driver.settle();
    }

    std::string field() const {
        const auto& controls = sitting.driver.controls();
        return std::get<std::string>(
            std::ranges::find(controls, Role::Field, &Control::role)->value);
    }

    std::string picture() { return sitting.shell.png_of(sitting.shell.layout().panel); }

    test::ScratchFolder folder;
    Sitting sitting{folder};
};

}  // namespace

TEST_CASE_METHOD(AtANameField, "A German types @ with AltGr+Q, and the game does not quit") {
    const SDL_Keysym key{SDL_SCANCODE_Q, SDLK_q, KMOD_LCTRL | KMOD_RALT};
    sitting.driver.send({.key = {.type = SDL_KEYDOWN, .keysym = key}});
    hand_over("@");
    CHECK_FALSE(sitting.app().wants_to_quit());
    CHECK(field() == "@");
}

TEST_CASE_METHOD(AtANameField, "What an input method composes is seen before it enters the field") {
    const std::string empty = picture();
    compose("xiang qi");
    CHECK((picture() != empty));
    CHECK(field().empty());
    compose("");
    CHECK((picture() == empty));
    compose("xiang qi");
    hand_over("象棋");
    CHECK(field() == "象棋");
}
