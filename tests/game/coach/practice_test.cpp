#include "store/practice_store.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/scratch_folder.hpp"
#include "system/desktop.hpp"

namespace ferz {
namespace {

using std::chrono::days;
using std::chrono::hours;

constexpr WallTime monday{days(20'000)};

// White hangs a bishop; Black takes it.
GameReview hung_bishop() {
    const Position start = test::position("2q1k3/8/8/8/8/8/8/4KB2 w - - 0 1");
    const SearchLine takes{400, {{C8, C4}}};
    return {{compare_lines(start, preceded_by({F1, C4}, takes), {0, {{F1, E2}}}),
             compare_lines(start.after({F1, C4}), takes, takes)}};
}

TEST_CASE("Only the player's own mistakes become cards, and only once") {
    PracticeBook book;
    book.add_game(hung_bishop(), Black, monday);
    CHECK(book.cards.empty());
    book.add_game(hung_bishop(), White, monday);
    book.add_game(hung_bishop(), White, monday);
    CHECK(book.due_cards(monday).size() == 1);
    REQUIRE(book.latest_costs(10).size() == 1);
    CHECK(book.latest_costs(10).front().mistakes == 1);
    CHECK(lesson_for(book.latest_costs(10).front().theme) == "hanging-pieces");
}

TEST_CASE("The commonest mistake is said to be getting rarer only when the games show it") {
    PracticeBook book;
    const auto add = [&](int mistakes) {
        // The ids sort against the times.
        const std::string id = std::to_string(99 - book.games.size());
        book.game_times[id] = local_time_text(monday + days(book.games.size()));
        book.games[id] = {{Theme::Fork, mistakes, 20}};
    };
    for (const int mistakes : {2, 2, 2, 2, 2, 1, 2}) {
        add(mistakes);
    }
    CHECK_FALSE(book.trend());
    add(1);
    CHECK_FALSE(book.trend()->is_clear());
    for (int game = 0; game < 8; ++game) {
        add(game % 2);
    }
    CHECK(book.trend()->is_clear());
    CHECK(std::pair(book.trend()->lately, book.trend()->before) == std::pair(4, 14));
}

TEST_CASE("The summary puts first the kind of mistake that cost most, not the most frequent") {
    PracticeBook book;
    book.games["one"] = {{Theme::Pin, 3, 36}, {Theme::Fork, 1, 20}};
    book.games["two"] = {{Theme::Fork, 1, 30}};
    CHECK(book.latest_costs(10).front().theme == Theme::Fork);
    CHECK(book.latest_costs(10).front().mistakes == 2);
}

TEST_CASE("A mistake comes back after 1, 3, 7 and 21 days, and is then learned") {
    PracticeBook book;
    book.add_game(hung_bishop(), White, monday);
    const Position position = book.cards.front().position;
    WallTime now = monday;
    for (const int wait : {1, 3, 7, 21}) {
        book.record_answer(position, true, now);
        book.record_answer(position, true, now + hours(1));
        now += days(wait);
        CHECK(book.due_cards(now - hours(12)).empty());
        CHECK(book.due_cards(now).size() == 1);
    }
    SECTION("after one more right answer") {
        book.record_answer(position, true, now);
        CHECK_FALSE(book.next_due());
    }
    SECTION("unless it is made again") {
        book.record_answer(position, false, now);
        CHECK(book.due_cards(now + days(1)).at(0).streak == 0);
    }
}

TEST_CASE("Two windows keep each other's practice") {
    const test::ScratchFolder folder;
    PracticeStore first(folder.path());
    PracticeStore second(folder.path());
    CHECK(second.book().cards.empty());
    first.edit([](PracticeBook& book) { book.add_game(hung_bishop(), White, monday); });
    second.edit([](PracticeBook& book) { book.solved_puzzles.insert("a puzzle"); });
    PracticeStore later(folder.path());
    CHECK(later.book().solved_puzzles.size() == 1);
    CHECK(later.book().due_cards(monday).at(0).best == Move(F1, E2));
    CHECK(later.book().latest_costs(10).at(0).theme == Theme::HangingPiece);
    CHECK(later.take_problems().empty());
}

TEST_CASE("A practice file of the first version opens") {
    const test::ScratchFolder folder;
    REQUIRE(local_disk().replace(folder.path() + "/practice.json", R"({"version": 1,
        "mistakes": [{"fen": "2q1k3/8/8/8/8/8/8/4KB2 w - - 0 1", "played": "f1c4",
                      "best": "f1e2", "streak": 2, "due": 1728000000}],
        "games": [{"id": "x", "costs": [{"theme": "pin", "mistakes": 1, "loss": 12.5}]}],
        "solved_puzzles": []})"));
    PracticeStore store(folder.path());
    CHECK(store.book().next_due() == monday);
    CHECK(store.book().latest_costs(10).at(0).loss == 12.5);
}

TEST_CASE("One bad card of the practice file is named and kept, and costs no other") {
    const test::ScratchFolder folder;
    folder.write("practice.json", R"({"version": 2, "games": [], "solved_puzzles": [], "mistakes": [
        {"fen": "2q1k3/8/8/8/8/8/8/4KB2 w - - 0 1", "best": "f1e2", "streak": 2, "due": 1},
        {"fen": "4k3/8/8/8/8/8/8/4KB2 w - - 0 1", "best": "f1f8", "streak": 2, "due": 1}]})");
    PracticeStore store(folder.path());
    CHECK(store.take_problems().at(0).line == 3);
    store.edit([](PracticeBook& book) { book.solved_puzzles.insert("one"); });
    CHECK(PracticeStore(folder.path()).book().cards.size() == 1);
    CHECK_THAT(folder.read("practice.json"), ContainsSubstring("f1f8"));
}

TEST_CASE("One bad game of the practice file is named and kept, and costs no card") {
    const test::ScratchFolder folder;
    folder.write("practice.json", R"({"version": 2, "solved_puzzles": [], "mistakes": [
        {"fen": "2q1k3/8/8/8/8/8/8/4KB2 w - - 0 1", "best": "f1e2", "streak": 2, "due": 1}], "games": [
        {"id": "sound", "costs": [{"theme": "fork", "mistakes": 1, "loss": 20}]},
        {"id": "misspelt", "costs": [{"theme": "frok", "mistakes": 1, "loss": 20}]}]})");
    PracticeStore store(folder.path());
    CHECK(store.take_problems().at(0).line == 4);
    store.edit([](PracticeBook& book) { book.solved_puzzles.insert("one"); });
    const PracticeStore again(folder.path());
    CHECK(again.book().cards.size() == 1);
    CHECK(again.book().games.size() == 1);
    CHECK_THAT(folder.read("practice.json"), ContainsSubstring("frok"));
}

TEST_CASE("A practice file that cannot be used is reported, and practice goes on") {
    using Kind = StoreProblem::Kind;
    const auto [text, kind] = GENERATE(
        table<std::string, Kind>({{"{\"version\": 1, \"mist", Kind::SetAside},
                                  {R"({"version": 1, "mistakes": [{"fen": "8"}]})", Kind::SetAside},
                                  {R"({"version": 3})", Kind::NewerVersion}}));
    const test::ScratchFolder folder;
    REQUIRE(local_disk().replace(folder.path() + "/practice.json", text));
    PracticeStore store(folder.path());
    store.edit([](PracticeBook& book) { book.solved_puzzles.insert("one"); });
    store.edit([](PracticeBook& book) { book.solved_puzzles.insert("two"); });
    CHECK(store.book().solved_puzzles.size() == 2);
    CHECK(store.take_problems().at(0).kind == kind);
}

}  // namespace
}  // namespace ferz
