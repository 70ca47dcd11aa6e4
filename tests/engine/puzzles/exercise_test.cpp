#include "puzzles/exercise.hpp"

#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "puzzles/worksheet.hpp"
#include "support/catch.hpp"

using namespace ferz;

namespace {

constexpr const char* back_rank_tag = "[FEN \"6k1/5ppp/8/8/8/8/r4PPP/1RR3K1 w - - 0 1\"]\n";

Exercise exercise_in(const std::string& pgn) {
    return exercises_in(read_first_game(pgn).value()).at(0);
}

Exercise answered(const std::string& pgn) {
    Searcher searcher(1);
    Analyst analyst(searcher, {});
    return with_answers(analyst, exercise_in(pgn));
}

std::vector<Move> first_answers(const Exercise& exercise) {
    std::vector<Move> moves;
    for (const NodeId node : answers_at(exercise.tree, exercise.start)) {
        moves.push_back(exercise.tree.move(node));
    }
    return moves;
}

}  // namespace

TEST_CASE("An author's variation is an answer, unless it is marked or refuted as a wrong try") {
    const Exercise exercise =
        answered(std::string(back_rank_tag) + "1. Rb8# (1. Rc8#) (1. h3? h6) (1. Ra1 Re2) *");
    const std::vector<Move> answers = first_answers(exercise);
    CHECK((answers.at(0) == Move(B1, B8)));
    CHECK((answers.at(1) == Move(C1, C8)));
    CHECK(std::ranges::count(answers, Move(H2, H3)) == 0);
    CHECK(std::ranges::count(answers, Move(B1, A1)) == 0);
}

TEST_CASE("Where the move of the game is marked as a mistake, the variation is the answer") {
    const Exercise exercise = exercise_in(std::string(back_rank_tag) + "1. h3?? (1. Rc8#) h6 *");
    CHECK((first_answers(exercise) == std::vector{Move(C1, C8)}));
    CHECK_FALSE(needs_engine(exercise));
}

TEST_CASE("A bare position gets the engine's answer, as far as its point") {
    const Exercise exercise = answered("[FEN \"r3k3/6pp/8/3N4/8/8/5PPP/6K1 w - - 0 1\"]\n*");
    const std::vector<NodeId> line = answer_line(exercise.tree, exercise.start, White);
    REQUIRE(line.size() == 3);
    CHECK((exercise.tree.move(line.back()) == Move(C7, A8)));
}

TEST_CASE("A chapter for Black starts after White's move, and is stored whole") {
    Exercise exercise = exercise_in(
        "[Event \"Caro\"]\n[Orientation \"black\"]\n{Answer it.} 1. e4 c6 {Solid.} 2. d4 *");
    exercise.mistake = Move(F7, F5);
    const Exercise stored = exercise_in(to_pgn(game_of(exercise)));
    CHECK(stored.caption == "Caro");
    CHECK(stored.question() == "Answer it.");
    CHECK((stored.lead_in() == Move(E2, E4)));
    CHECK((stored.mistake == Move(F7, F5)));
    CHECK(answer_line(stored.tree, stored.start, Black).size() == 1);
}

TEST_CASE("Each diagram that is marked in a game is an exercise") {
    const std::vector<Exercise> exercises = exercises_in(
        read_first_game("1. e4 e5 $201 2. Qh5 Nc6 3. Bc4 Nf6 {[#]} 4. Qxf7# 1-0").value());
    REQUIRE(exercises.size() == 2);
    CHECK(answer_line(exercises[0].tree, exercises[0].start, White).size() == 3);
    CHECK((first_answers(exercises[1]) == std::vector{Move(H5, F7)}));
}

TEST_CASE("A worksheet keeps the answers for the last page, and names and comments as text") {
    const std::array exercises{
        exercise_in("[Event \"<script>a & {0}</script>\"]\n" + std::string(back_rank_tag) +
                    "{Is <b> \"safe\"?} 1. Rb8#! {</li><img src=x>} (1. h3? h6) *"),
        exercise_in("[Orientation \"black\"]\n1. e4 c6 *")};
    const std::string html =
        worksheet_html("</title>", exercises, Language(), PieceLetters::English);
    const std::string questions = html.substr(0, html.find("<section>"));
    CHECK_THAT(questions, ContainsSubstring("&#60;script&#62;a &#38; {0}") &&
                              ContainsSubstring("White to move. Is &#60;b&#62; &#34;safe&#34;?") &&
                              ContainsSubstring("Black to move.") && !ContainsSubstring("Rb8"));
    CHECK_THAT(html,
               ContainsSubstring("<b>1.Rb8#!</b> &#60;/li&#62;&#60;img src=x&#62; (1.h3? h6)") &&
                   ContainsSubstring("<b>1...c6</b>") && !ContainsSubstring("<script") &&
                   ContainsSubstring("<h1>&#60;/title&#62;</h1>"));
    // Black's king is at the bottom of Black's diagram.
    CHECK_THAT(questions, ContainsSubstring(R"(<use href="#black_king" x="300" y="700"/>)"));
}
