#include "text/review_notes.hpp"

#include "coach_desk.hpp"
#include "notation/annotations.hpp"
#include "notation/pgn_writer.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

constexpr std::string_view scholars_mate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 $5 Nf6 {Oops} 4. Qxf7# 1-0";

struct NotesDesk : test::CoachDesk {
    GameReview review = reviewed(scholars_mate);

    PgnGame noted(PgnGame game, LanguageId id = LanguageId::English) const {
        annotate(game.tree, review, CoachWords(Language(id)));
        return read_first_game(to_pgn(game)).value();
    }

    PgnGame noted(std::string_view pgn) const { return noted(read_first_game(pgn).value()); }

    static NodeId blunder_in(const PgnGame& game) { return game.tree.parent(game.tree.line_end()); }

    static std::vector<NodeId> choices_in(const PgnGame& game) {
        return game.tree.children(game.tree.parent(blunder_in(game)));
    }

    // As if another engine had reviewed the game.
    void change_opinion() {
        review.moves[0].played.score = 123;
        review.moves[5].best.moves = {Move(D8, F6)};
    }
};

TEST_CASE_METHOD(NotesDesk, "A note gives the cause in words, and the better move only as a line") {
    const PgnGame game = noted(scholars_mate);
    const Annotation& note = game.tree.annotation(blunder_in(game));
    CHECK(note.nags == std::vector{4});
    CHECK(comment_words(note.comment) ==
          "Oops Black did not stop the threat. Now White mates with Qxf7#.");
    CHECK(comment_evaluation(note.comment) == "#1");
    CHECK(comment_marks(note.comment) ==
          std::vector<CommentMark>{{CommentMark::Colour::Red, H5, F7}});
    CHECK(choices_in(game).size() == 2);
    CHECK(game.tree.annotation(game.tree.parent(blunder_in(game))).nags == std::vector{5});
}

TEST_CASE_METHOD(NotesDesk,
                 "A second review replaces the words, evaluations and lines of the first") {
    const PgnGame first = noted(noted(scholars_mate), LanguageId::Russian);
    change_opinion();
    CHECK(to_pgn(noted(first)) == to_pgn(noted(scholars_mate)));
    CHECK_THAT(to_pgn(noted(first)), ContainsSubstring("1.23") && ContainsSubstring("Qf6"));
}

TEST_CASE_METHOD(NotesDesk, "A line of the coach's that the player has worked on is kept") {
    PgnGame game = noted(scholars_mate);
    const NodeId end = game.tree.line_end(choices_in(game).back());
    game.tree.add(end, test::move(game.tree.position(end), "a2a3"));
    change_opinion();
    CHECK(choices_in(noted(game)).size() == 3);
}

TEST_CASE_METHOD(NotesDesk,
                 "Evaluations and variations that came with the game outlast every review") {
    const std::string pgn = to_pgn(
        noted(noted("1. e4 {[%eval 9.99]} e5 2. Bc4 Nc6 3. Qh5 Nf6 (3... Ke7) 4. Qxf7# 1-0")));
    CHECK_THAT(pgn, ContainsSubstring("9.99") && ContainsSubstring("Ke7"));
}

TEST_CASE_METHOD(NotesDesk, "A review by the first release is replaced whole") {
    const PgnGame old = noted(
        "1. e4 {[%eval 9.99]} e5 2. Bc4 Nc6 3. Qh5 $5 Nf6 $4 {Oops [%eval #1] [%coach 4] This "
        "allows mate in 1 move: 4.Qxf7#. [%cal Rh5f7] [%coach end]} (3... Nh6 4. d3 Nd4) 4. Qxf7# "
        "1-0");
    CHECK(to_pgn(old) == to_pgn(noted(scholars_mate)));
}

}  // namespace
}  // namespace ferz
