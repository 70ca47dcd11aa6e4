#include <algorithm>

#include "coach/lesson_reader.hpp"
#include "coach/move_mentions.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "task_table.hpp"

namespace ferz {
namespace {

std::string answer_in_lesson(std::string_view id, std::size_t task, std::string_view tried,
                             LanguageId language = LanguageId::English) {
    static const Course course = read_course();
    const auto lesson = std::ranges::find(course.lessons, id, &Lesson::id);
    REQUIRE(lesson != course.lessons.end());
    test::TaskTable table(lesson->tasks.at(task));
    table.play(tried);
    return table.words(language);
}

TEST_CASE("A knight that is developed to the edge is told so") {
    CHECK_THAT(answer_in_lesson("opening-principles", 1, "g1h3"),
               ContainsSubstring("On h3 the knight stands at the edge"));
    CHECK_THAT(answer_in_lesson("opening-principles", 0, "e2e3"),
               ContainsSubstring("e3 is not in the centre"));
}

TEST_CASE("A check that forks nothing is told that a fork needs two targets") {
    CHECK(answer_in_lesson("fork", 0, "d5f6") ==
          "From f6 the knight attacks only Black's king. A fork needs two targets.");
    CHECK_THAT(answer_in_lesson("fork", 0, "d5f6", LanguageId::Russian),
               ContainsSubstring("нападает только на чёрного короля"));
}

TEST_CASE("A slow try at a mate in two is told that the opponent gets time") {
    CHECK_THAT(answer_in_lesson("mate-in-two", 0, "f1e1"), ContainsSubstring("too slow"));
}

TEST_CASE("A move that the prompt spells out is not faulted for its idea") {
    CHECK_THAT(answer_in_lesson("italian-game", 0, "e2e3"), ContainsSubstring("Read once more"));
}

TEST_CASE("The moves in the coach's words are found, and a square is not taken for one") {
    const std::vector<std::vector<Move>> lines{{Move(E2, E4), Move(E7, E5), Move(G1, F3)},
                                               {Move(G1, F3)}};
    const std::string_view text = "The pawn on e4 is safe after 1.e4 e5, but Nf3 is no worse. Nf3.";
    std::vector<std::pair<std::string_view, std::size_t>> found;
    for (const MoveMention& move :
         moves_mentioned(text, PieceLetters::English, Position::start(), lines)) {
        found.emplace_back(text.substr(move.begin, move.end - move.begin), move.ply);
    }
    CHECK(found == decltype(found){{"1.e4", 0}, {"e5", 1}, {"Nf3", 2}, {"Nf3", 0}});
}

}  // namespace
}  // namespace ferz
