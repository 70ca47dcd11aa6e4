#include "app/play/play_buttons.hpp"
#include "notation/attempt.hpp"
#include "support/chess.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

constexpr WindowSize newcomers_phone{360, 640};

void begin_as_newcomer(Sitting& sitting) {
    sitting.resize(newcomers_phone);
    sitting.press("I am new to chess");
    sitting.press("New game");
    sitting.press("Start the game");
}

/// Each of the player's moves with the computer's reply, before the coach can step in.
void exchange_moves(Sitting& sitting,
                    std::initializer_list<std::pair<const char*, const char*>> moves) {
    for (const auto& [move, reply] : moves) {
        sitting.app().game.send(command::Play{parse_attempt(move)});
        sitting.app().game.send(
            command::ComputerMove{test::move(sitting.game().position(), reply)});
    }
    sitting.driver.settle();
}

void lose_to_fools_mate(Sitting& sitting) {
    begin_as_newcomer(sitting);
    exchange_moves(sitting, {{"f2f3", "e7e5"}, {"g2g4", "d8h4"}});
}

void review_fools_mate(Sitting& sitting) {
    lose_to_fools_mate(sitting);
    sitting.press("Review the game");
    sitting.wait_until([&] { return sitting.app().coach.review.review().has_value(); });
}

bool is_wholly_in_sight(const Sitting& sitting, const std::string& label) {
    const Control* control = sitting.find(label);
    return control != nullptr && control->rect.y >= control->view.y &&
           control->rect.bottom() <= control->view.bottom();
}

void open_lesson_at(Sitting& sitting, const char* id, std::size_t task) {
    LearnTab& learn = sitting.app().learn;
    learn.school.progress().record(*learn.school.find(id), task);
    learn.lesson.open_alone(id);
    learn.lesson.stop_showing();
    sitting.driver.settle();
}

}  // namespace

TEST_CASE("A newcomer is shown every arrow that a lesson speaks of") {
    const Language english;
    const auto names_arrow = [&](const auto& text) {
        return text.in(english).find("arrow") != std::string::npos;
    };
    for (const Lesson& lesson : read_course().lessons) {
        for (std::size_t index = 0; index < lesson.tasks.size(); ++index) {
            CAPTURE(lesson.id, index);
            const LessonTask& task = lesson.tasks[index];
            CHECK_FALSE((task.arrows.empty() &&
                         (names_arrow(task.prompt) || names_arrow(lesson.text_at(index)))));
        }
    }
}

TEST_CASE("A newcomer who mates in place of the stalemate is told that it is mate") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_lesson_at(sitting, "draws", 0);
    sitting.move({"g1g7"});
    CHECK(sitting.shows("That is checkmate, well seen!"));
    CHECK_FALSE(sitting.app().learn.lesson.is_solved());
}

TEST_CASE("A newcomer's hint rings a piece, which would hide a star") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_lesson_at(sitting, "board", 2);
    sitting.app().learn.lesson.ask_for_hint();
    CHECK(sitting.app().scene().marks.at(0).shape == Mark::Shape::Circle);
}

TEST_CASE("A newcomer is told so on finishing the last of the rules, and not before") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    School& school = sitting.app().learn.school;
    const bool lacks_rook = GENERATE(false, true);
    for (const Lesson* lesson : school.lessons_of(LessonSection::Rules)) {
        if (lesson->id != "draws" && (lesson->id != "rook" || !lacks_rook)) {
            school.progress().record(*lesson, lesson->tasks.size());
        }
    }
    open_lesson_at(sitting, "draws", 3);
    for (const char* check : {"h5e8", "e8h5", "h5e8", "e8h5"}) {
        sitting.move({check});
        sitting.driver.wait(std::chrono::seconds(1));
    }
    CHECK(sitting.shows(lacks_rook ? "The lesson is finished!" : "Now you know all the rules!"));
}

TEST_CASE("A newcomer who hunts the stars by a detour is told what earns the third") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    SmallGameSession& hunt = sitting.app().learn.small_game;
    hunt.open(all_small_games().at(1));
    const Move detour = hunt.scene()->kingless_moves.front();
    hunt.on_move({detour.from(), detour.to()});
    hunt.on_move({detour.to(), detour.from()});
    while (!hunt.stars()) {
        hunt.ask_for_hint();
        sitting.wait_until([&] { return hunt.scene()->marks.back().color == MarkColor::Blue; });
        const Mark hint = hunt.scene()->marks.back();
        hunt.on_move({hint.from, hint.to});
    }
    sitting.driver.settle();
    CHECK(sitting.shows("The third star is for the shortest way."));
}

TEST_CASE("A newcomer's next step in a game just started is the move") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.language = LanguageId::Russian});
    begin_as_newcomer(sitting);
    for (const std::vector<ActionButton>& row : play_buttons(sitting.app())) {
        CHECK(std::ranges::count(row, ButtonKind::Primary, &ActionButton::kind) == 0);
    }
    CHECK(is_wholly_in_sight(sitting, "Drag a piece, or press it and then its square."));
}

TEST_CASE("A newcomer's board takes no premove while the coach warns") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    begin_as_newcomer(sitting);
    exchange_moves(sitting, {{"e2e4", "e7e5"}, {"d1h5", "d7d6"}});
    Application& app = sitting.app();
    app.act_on({.attempt = parse_attempt("h5f7")});
    app.act_on({.attempt = parse_attempt("b2b3")});
    sitting.wait_until([&] { return app.coach.blunder_offer.blunder().has_value(); });
    app.act_on({.attempt = parse_attempt("a2a3")});
    CHECK(app.scene().handling == Handling::Locked);
    CHECK_FALSE(sitting.game().premove());
}

TEST_CASE("A newcomer sees the kind words and Rematch after a loss, with no swipe") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.language = LanguageId::Russian});
    lose_to_fools_mate(sitting);
    CHECK(is_wholly_in_sight(sitting, sitting.app().coach.talk.words_after_loss()));
    CHECK(is_wholly_in_sight(sitting, "Review the game"));
    CHECK(is_wholly_in_sight(sitting, "Rematch"));
}

TEST_CASE("A newcomer is offered a rematch once the key moments are done") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    review_fools_mate(sitting);
    CHECK_FALSE(sitting.shows("Rematch"));
    sitting.app().coach.review.walk_key_moments();
    while (sitting.app().navigator.shows(sitting.app().coach.key_moments)) {
        sitting.app().coach.key_moments.advance();
    }
    sitting.driver.settle();
    sitting.press("Rematch");
    CHECK((sitting.game().is_on() && sitting.app().navigator.shows(Tab::Play)));
}

TEST_CASE("A newcomer's mistakes are told in words, and one that is skipped waits for tomorrow") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    review_fools_mate(sitting);
    MistakePractice& mistakes = sitting.app().learn.mistakes;
    const int due = static_cast<int>(mistakes.due().size());
    sitting.press("Try again");
    std::string said;
    while (sitting.app().navigator.shows(sitting.app().learn.exercises)) {
        said += sitting.page();
        sitting.press("Skip");
    }
    CHECK_THAT(said,
               ContainsSubstring(
                   "Black moved the pawn to e5. You moved the pawn to g4. Find a better move."));
    CHECK(mistakes.due().empty());
    CHECK(mistakes.days_until_next() == 1);
    CHECK(DayBook(folder.path()).work_on(sitting.app().pulse.wall()).of(Chore::Mistakes) == due);
}
