#include "desk.hpp"

using namespace ferz;

TEST_CASE("Ctrl+A in a review opens the analysis board, and there it leaves it") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.play("f2f3 e7e5 g2g4 d8h4");
    for (int round = 0; round < 2; ++round) {
        desk.app.actions.press("Ctrl+G");
        REQUIRE(desk.app.navigator.shows(desk.app.coach.review));
        desk.app.actions.press("Ctrl+A");
        CHECK(desk.app.navigator.shows(Tab::Play));
        CHECK(desk.game().mode() == GameMode::Analysis);
    }
    desk.app.actions.press("Ctrl+A");
    CHECK(desk.game().mode() == GameMode::Play);
}

TEST_CASE("Back from a lesson leads to the page that offered it") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.app.navigator.show(Tab::Games, desk.app.games.report);
    desk.app.learn.lesson.open("fork");
    REQUIRE(desk.app.navigator.shows(desk.app.learn.lesson));
    desk.app.actions.press("Esc");
    CHECK(desk.app.navigator.shows(desk.app.games.report));
}

TEST_CASE("In a lesson Enter goes on only from a solved task") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    LessonSession& lesson = desk.app.learn.lesson;
    lesson.open("board");
    desk.app.actions.press("Enter");
    CHECK(lesson.task_index() == 0);
    for (int square = A1; square <= H8 && !lesson.is_solved(); ++square) {
        desk.app.act_on({.pressed = static_cast<Square>(square)});
    }
    desk.app.actions.press("Enter");
    CHECK(lesson.task_index() == 1);
}

TEST_CASE("Where an upright window has no board, arrows and moves reach no page and no game") {
    struct PageWithNoBoard : Screen {
        void on_move(MoveAttempt /*attempt*/) override { ++calls; }
        void on_browse(int /*plies*/) override { ++calls; }
        int calls = 0;
    } page;
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.play("e2e4");
    desk.app.is_compact = true;
    for (Screen* screen : std::array<Screen*, 2>{&page, &desk.app.games.library}) {
        desk.app.navigator.show(Tab::Games, *screen);
        desk.app.actions.press("Left");
        desk.play("e7e5");
        REQUIRE(page.calls == 0);
        CHECK(desk.plies() == 1);
        CHECK(desk.game().cursor() == desk.game().tip());
    }
}

TEST_CASE("The chess words stand in the order of the alphabet, whatever their accents") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.language = LanguageId::German});
    std::string names;
    for (const GlossaryTerm* term : desk.app.learn.glossary.terms()) {
        names += term->name.in(desk.app.preferences.language()) + ", ";
    }
    CHECK_THAT(names, ContainsSubstring("Eröffnung, Ersticktes Matt") &&
                          ContainsSubstring("Tempo, Überlastung, Umwandlung"));
}
