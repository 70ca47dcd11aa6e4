#include "notation/annotations.hpp"
#include "notation/time_of_day.hpp"
#include "pgn_helpers.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

TEST_CASE("Where neither player came, the last 0-0 is the result and nobody castles") {
    const std::string tags = "[White \"Lund\"]\n[Result \"0-0\"]\n\n";
    const std::string opening = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";
    CHECK(test::movetext(tags + opening + " 0-0\n\n" + tags + "0-0\n") == opening + " * | *");
    CHECK(test::movetext(tags + opening + " 4. 0-0 0-0") == opening + " 4. O-O *");
    CHECK(test::movetext(tags + opening + " 4. 0-0") == opening + " 4. O-O *");
    CHECK(read_first_game(tags + "0-0").value().tags.get("Termination") == "Double forfeit");
}

TEST_CASE("A small b is the bishop where no pawn is meant") {
    CHECK(test::movetext("1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6 bxc6") ==
          "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 bxc6 *");
    CHECK(test::movetext("1. e4 e5 2. bc4 d6 3. bb3") == "1. e4 e5 2. Bc4 d6 3. Bb3 *");
}

TEST_CASE("A move that the numbers pass over is named, and one wrong number is only a slip") {
    const auto missing_in = [](const std::string& text) {
        return read_first_game(text).value().missing_move;
    };
    CHECK(missing_in("1. e4 e5 3. Bc4 Nc6 4. d3") == 2);
    CHECK(test::first_error("1. e4 e5 3. Bb5 a6 4. Nxe5").missing_move == 2);
    const std::string fen = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] ";
    CHECK(missing_in(fen + "23. Ra2 Kd8 25. Ra3") == 24);
    CHECK(missing_in(fen + "23. Ra2 Kd8 24. Ra3") == 0);
    for (const char* text : {"1. e4 e5 22. Bc4 Nc6 3. d3", "1. e4 e5 Bc4 Nc6 3. d3",
                             "1. e4 2. e5 3. Bc4 4. Nc6 5. d3", "1. e4 e5 1. Bc4 Nc6 3. d3"}) {
        CHECK(missing_in(text) == 0);
    }
}

TEST_CASE("The last of a list of positions is kept when a game follows it") {
    const std::string fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
    CHECK(test::movetext(fen + "\n\n[White \"Lund\"]\n\n1. e4 *") == "* | 1. e4 *");
    CHECK(test::movetext(fen + "\n\n[FEN \"" + fen + "\"]\n\n1. Ra2 *") == "1. Ra2 *");
}

TEST_CASE("ChessBase's mark for a diagram is hidden, and outlives an edit of the words") {
    CHECK(comment_words("[#] The pawn [on e5] is attacked.") == "The pawn [on e5] is attacked.");
    CHECK(with_comment_words("Old [#]", "New") == "[#] New");
}

TEST_CASE("Words that introduce a move stay with it when it becomes the main line") {
    PgnGame game = read_first_game("1. e4 {Best (by test)} e5 ({Too loose is} 1... f5) *").value();
    const NodeId first = game.tree.step(GameTree::root, 1);
    game.tree.promote(game.tree.children(first).back());
    const GameTree again = read_first_game(to_pgn(game)).value().tree;
    CHECK(again.annotation(again.step(GameTree::root, 1)).comment == "Best (by test)");
    CHECK(again.annotation(again.line_end()).comment_before == "Too loose is");
}

TEST_CASE("A morning's game comes before an evening's, and has one time in every copy") {
    CHECK(time_of_day("9:44:33 GMT+0000") < time_of_day("21:05:00 GMT+0000"));
    CHECK(time_of_day("9:05 PM") == "21:05:00");
    CHECK(time_of_day("after lunch") == "after lunch");
    Tags site;
    site.set("EndTime", "9:44:33 GMT+0000");
    Tags archive;
    archive.set("UTCTime", "09:31:02");
    archive.set("EndTime", "09:44:33");
    CHECK(moment_in_day(site) == moment_in_day(archive));
}

}  // namespace
}  // namespace ferz
