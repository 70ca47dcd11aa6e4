#include <sstream>

#include "drive/script.hpp"
#include "notation/letters.hpp"
#include "sitting.hpp"
#include "support/chess.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

/// A phone's window, which is worked by touch alone.
struct Phone : test::Sitting {
    explicit Phone(const test::ScratchFolder& place,
                   const Launch& launch = {.versus = Versus::Human}, WindowSize size = {360, 640})
        : Sitting(place, launch, size) {
        resize(size);
        driver.uses_finger = true;
    }

    void tap(std::string_view square) { must(driver.click(square)); }
    bool has_in_sight(const std::string& label) const {
        const Control* control = find(label);
        return control != nullptr && control->rect.y >= control->view.y &&
               control->rect.bottom() <= control->view.bottom();
    }
};

}  // namespace

TEST_CASE("A finger alone plays a game, reviews it and takes a lesson") {
    const test::ScratchFolder folder;
    Phone phone(folder, {},
                GENERATE(WindowSize{360, 640}, WindowSize{390, 844}, WindowSize{844, 390}));
    phone.press("Skip the question");
    phone.press("New game");
    CHECK_FALSE(phone.shell.layout().has_board());
    phone.press("With a friend");
    phone.press("Start the game");
    const WindowSize size = phone.window.size_in_pixels();
    CHECK(phone.shell.layout().board.width >
          static_cast<float>(std::min(size.width, size.height) - 8));
    phone.move({"f2f3", "e7e5"});
    CHECK(phone.has_in_sight("Hint"));
    phone.press("Take back");
    CHECK(phone.has_in_sight("Agree"));
    phone.press("Agree");
    CHECK(phone.plies() == 1);
    for (const char* square : {"e7", "e5", "g2", "g4", "d8", "h4"}) {
        phone.tap(square);
    }
    REQUIRE(phone.game().record().game_end);

    CHECK(phone.has_in_sight("Review the game"));
    phone.press("Review the game");
    phone.press("White");
    phone.wait_until([&] { return phone.app().coach.review.review().has_value(); });
    phone.press("Move by move");
    phone.press("Previous move");
    CHECK(phone.app().coach.review.shown_plies() == 3);
    CHECK(phone.has_in_sight("Show me"));
    phone.press("Back");
    const std::size_t moments = phone.app().coach.review.story().key_moments.size();
    phone.press(
        phone.language.plural("Go through {} key moment", "Go through {} key moments", moments));
    phone.press("Tell me");
    CHECK(phone.app().coach.key_moments.is_told());
    phone.press("Back");
    phone.press("Back");

    phone.press("Learn");
    const std::string first_stage =
        std::ranges::find_if(phone.driver.controls(), [](const Control& row) {
            return row.label.starts_with("1. ");
        })->label;
    phone.press(first_stage);
    phone.press("The board");
    phone.press("Let me try");
    LessonSession& lesson = phone.app().learn.lesson;
    for (bool is_last = false; !is_last;) {
        for (int square = A1; square <= H8; ++square) {
            if (contains(lesson.task().squares, static_cast<Square>(square))) {
                phone.tap(square_name(static_cast<Square>(square)));
            }
        }
        REQUIRE(lesson.is_solved());
        is_last = lesson.is_last_task();
        CHECK(phone.has_in_sight(is_last ? "Next lesson" : "Next task"));
        phone.press(is_last ? "Next lesson" : "Next task");
    }
    CHECK(phone.app().learn.school.finished_count() == 1);
}

TEST_CASE("A swipe scrolls a page and presses nothing, and a stroke across moves a slider") {
    const test::ScratchFolder folder;
    Phone phone(folder);
    phone.press("Settings");
    const Settings before = phone.settings();
    const Rect slider = phone.driver.reach("Level", true).value().rect;
    phone.driver.drag(slider.centre(), {slider.centre().x + 5, slider.centre().y - 40});
    CHECK(phone.find("Level")->rect.y == slider.y - 40);
    CHECK(phone.settings() == before);

    const Rect volume = phone.driver.reach("Volume", true).value().rect;
    phone.driver.drag(volume.centre(), {volume.right(), volume.centre().y});
    CHECK(phone.settings().volume == 100);
}

TEST_CASE("A long press draws arrows, opens a move's notes and names a button") {
    const test::ScratchFolder folder;
    Phone phone(folder);
    phone.must(phone.driver.move("g1f3", SDL_BUTTON_RIGHT));
    phone.must(phone.driver.click("e4", SDL_BUTTON_RIGHT));
    CHECK(phone.shell.board().hand().drawings().size() == 2);
    CHECK(phone.plies() == 0);

    phone.move({"f2f3", "e7e5", "g2g4", "d8h4"});
    const Point flip = phone.driver.reach("Flip the board").value().rect.centre();
    const std::string plain = phone.shell.png_of(phone.shell.layout().panel);
    phone.driver.touch(SDL_FINGERDOWN, flip);
    phone.driver.wait(600ms);
    CHECK(phone.shell.png_of(phone.shell.layout().panel) != plain);
    phone.driver.touch(SDL_FINGERUP, flip);
    phone.driver.settle();
    CHECK(phone.game().record().bottom == White);

    phone.must(phone.driver.press("2.g4", SDL_BUTTON_RIGHT));
    CHECK(phone.app().analysis.notes.is_open());
}

TEST_CASE("A finger promotes, and carries a piece from the editor's palette up to the board") {
    const test::ScratchFolder folder;
    Phone phone(folder, {.position = test::position("8/P6k/7p/8/8/8/8/K7 w - - 0 1"),
                         .versus = Versus::Human});
    phone.move({"a7a8n"});
    CHECK(phone.app().scene().pieces[A8] == make_piece(White, Knight));
    phone.press("New game");
    phone.press("Set up a position");
    const Point queen = phone.driver.reach("Black: queen").value().rect.centre();
    phone.driver.drag(queen, phone.shell.board().geometry().centre_of(B4));
    CHECK(phone.app().scene().pieces[B4] == make_piece(Black, Queen));
}

TEST_CASE("A tap that just misses an underlined word still explains it") {
    const test::ScratchFolder folder;
    Phone phone(folder, {}, {390, 844});
    phone.app().learn.lesson.open("fork");
    phone.driver.settle();
    const auto word = std::ranges::find_if(phone.driver.controls(), [](const Control& control) {
        return control.label.starts_with("Meaning: ");
    });
    REQUIRE(word != phone.driver.controls().end());
    const Point below{word->rect.centre().x, word->rect.centre().y + 20};
    phone.driver.drag(below, below);
    CHECK(phone.app().notices.shown() != nullptr);
}

TEST_CASE("Upright, nobody loses on time behind a page that hides the board") {
    const test::ScratchFolder folder;
    Phone phone(folder, {.versus = Versus::Human, .time = TimeControl{1min, 0s}});
    phone.move({"e2e4", "e7e5"});
    phone.press("Settings");
    phone.driver.wait(2min);
    CHECK(phone.game().is_on());
}

TEST_CASE("A picture of the board is saved from a page that hides it") {
    const test::ScratchFolder folder;
    Phone phone(folder);
    phone.press("Games");
    phone.press("Files");
    phone.press("Save a picture");
    phone.press("Save");
    phone.wait_until([&] { return phone.shows("Saved as"); });
    // A PNG's width and height, each 360.
    CHECK(folder.read("position.png").substr(16, 8) == std::string("\0\0\1h\0\0\1h", 8));
}

TEST_CASE("A script taps, drags, holds and swipes") {
    const test::ScratchFolder folder;
    Phone phone(folder);
    std::istringstream lines(
        "drag e2e4\ntap e7\ntap e5\nhold g1f3\nswipe 100\ntap Flip the board\nswipe far\n");
    std::ostringstream answers;
    follow_script(phone.shell, lines, answers);
    CHECK(phone.plies() == 2);
    CHECK(phone.shell.board().hand().drawings().size() == 1);
    CHECK(phone.game().record().bottom == Black);
    CHECK(answers.str().find("\"ok\":false") == answers.str().rfind("\"ok\":"));
}

TEST_CASE("Upright, the answer to a wrong try stands right under the board") {
    const test::ScratchFolder folder;
    Phone phone(folder, {.language = LanguageId::Russian});
    phone.app().learn.lesson.open("board");
    phone.driver.settle();
    phone.press("Let me try");
    phone.tap("a1");
    CHECK(phone.has_in_sight(phone.app().learn.lesson.feedback()));
}
