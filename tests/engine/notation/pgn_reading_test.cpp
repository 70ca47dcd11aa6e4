#include "notation/annotations.hpp"
#include "notation/pgn_limits.hpp"
#include "pgn_helpers.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

using namespace std::chrono_literals;
using test::first_error;
using test::movetext;
using test::read_all;
using test::repeated;

std::string tag_of(const std::string& text, std::string_view name) {
    return std::string(read_first_game(text).value().tags.get(name));
}

TEST_CASE("Moves are read as people type them") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1.d4 e6 2.e3 Nf6 3.Nc3 Bb4 4.Nge2", "1. d4 e6 2. e3 Nf6 3. Nc3 Bb4 4. Ne2 *"},
        {"{Привет} 1.e4 *", "{Привет} 1. e4 *"},
        {"1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4.0-0", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O *"},
        {"1.e4 e5 2.Nf3 Nf6 3.Bc4 Bc5 4 0-0 О—О 0-1",
         "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 0-1"},
        {"e4 e5 Nf3", "1. e4 e5 2. Nf3 *"},
        {"1 e4 e5 2 Nf3", "1. e4 e5 2. Nf3 *"},
        {"1) e4, e5\n2) Nf3", "1. e4 e5 2. Nf3 *"},
        {"1.\u00a0e4\u2009 1…e5 2. d4 2. ... d5 ½–½", "1. e4 e5 2. d4 d5 1/2-1/2"},
        {"1. e2 - e4 e7 — e5 1 : 0", "1. e4 e5 1-0"},
        {"1. e4 - e5 2. Кf3 - Кc6", "1. e4 e5 2. Nf3 Nc6 *"},
        {"1. e4 a6 2. e5 d5 3. exd6 e.p. cd", "1. e4 a6 2. e5 d5 3. exd6 cxd6 *"},
        {"1. e4!? e5?? 2. Qh5+- Nc6 ± 3. Bc4 N $132 =",
         "1. e4 $5 e5 $4 2. Qh5 $18 Nc6 $16 3. Bc4 $146 $132 $10 *"},
        {"1. f3 e5 2. g4 Фh4× Белые сдались.", "1. f3 e5 2. g4 Qh4# {Белые сдались.} *"},
        {"1. e4 ; a remark\n% an escape\ne5 *", "1. e4 {a remark} 1... e5 *"},
        {R"(1. e4 \$14 *)", "1. e4 $14 *"},
        {"[fen \"7k/8/8/8/8/8/4P3/K7 w - - 0 7\"] e4", "7. e4 *"},
        {"1. e4 -- 2. d4 Z0 *", "1. e4 -- 2. d4 -- *"},
        {"1. e4 1-0 {on time}", "1. e4 {on time} 1-0"},
        {"[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] 1. a8(Q)+ *", "1. a8=Q+ *"},
        {"7k/P7/8/8/8/8/8/K7 b - - 0 9\n9... Kh7 10. a8R", "9... Kh7 10. a8=R *"},
    };
    for (const auto& [typed, standard] : cases) {
        CHECK(movetext(typed) == standard);
    }
}

TEST_CASE("Any FEN by itself is a game of no moves") {
    std::mt19937_64 random(3);
    for (const Position& position : test::random_game(Position::chess960(100), 300, random)) {
        const PgnResult game = read_first_game(to_fen(position) + "\r\n");
        REQUIRE(game);
        REQUIRE(game->tree.position(GameTree::root).key() == position.key());
    }
    CHECK(movetext("8/8/8/8/8/1k6/8/K7 w - - 0 1\n1k6/8/8/8/8/8/8/K7 b - -") == "* | *");
    CHECK(first_error("8/8/8/8/8/8/8/K7 w - - 0 1").cause == PgnCause::BadFen);
}

TEST_CASE("The rest of a game says whether K is the king or the knight") {
    const std::string standard = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Ke7 *";
    CHECK(movetext("1. e4 e5 2. Kf3 Kc6 3. Cb5 Kpe7") == standard);
    CHECK(movetext("1. e4 e5 2. Кf3 Кс6 3. Сb5 Кре7") == standard);
    CHECK(movetext("1. e4 e5 2. Kf3 Kc6 3. Сb5") == "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
    CHECK(movetext("1. e4 e5 2. Ke2 Ke7") == "1. e4 e5 2. Ke2 Ke7 *");
    CHECK(movetext("1. e4 e5 2. Ke2 Kpe7") == "1. e4 e5 2. Ne2 Ke7 *");

    for (const char* ambiguous :
         {"1. e4 e5 2. Kf3", "1. e4 e5 2. Сc4 d6 3. Ke2", "1. e4 e5 2. Bc4 d6 3. Кe2"}) {
        CHECK(first_error(ambiguous).move.value().error.cause == SanError::Cause::KingOrKnight);
    }
    CHECK(first_error("1. e4 Nc6 2. Kf3").move.value().error.cause == SanError::Cause::Illegal);
}

TEST_CASE("Games are told apart without tags or results, and titles are passed over") {
    const std::string two = "1. e4 e5 * | 1. d4 d5 *";
    for (const char* text : {
             "1. e4 e5\n\n1. d4 d5",
             "1. e4 e5 * 1. d4 d5 *",
             "[Event \"a\"]\n1. e4 e5\n[Event \"b\"]\n1. d4 d5",
             "Мои партии (2024), 1-0!\n=====\n\n1. e4 e5\n\nПартия 2\n[Event \"b\"] 1. d4 d5",
             "1.e4 for beginners\n[Event \"a\"]\n1. e4 e5 *\n-----\nGame 2: 1. d4 d5",
             "; saved today\n[Event \"a\"] 1. e4 e5 * Second [Event \"b\"] 1. d4 d5 *\n\x1A",
             "1. Открытое начало\n1. e4 e5\n\n2. Закрытое начало\n1. d4 d5",
         }) {
        INFO(text);
        CHECK(movetext(text) == two);
    }
    CHECK(movetext("[Event \"a\"]\n\n[Event \"b\"]\n\n1. e4") == "* | 1. e4 *");
    CHECK(tag_of("Таль — Ботвинник\n1. e4", "Event") == "Таль — Ботвинник");
}

TEST_CASE("Tags are read with or without their escapes") {
    CHECK(tag_of(R"([Event "a \"b\" \\ ]"] *)", "Event") == R"(a "b" \ ])");
    CHECK(tag_of(R"([Event "The "Big" Cup"] *)", "Event") == R"(The "Big" Cup)");
    CHECK(tag_of(R"([Event "Cup \"] [Site "?"] *)", "Event") == R"(Cup \)");
    CHECK(tag_of("[ Event “Cup” ]\n[Round 3] *", "Round") == "3");
    CHECK(tag_of("[Result \"½-½\"] 1. e4 *", "Result") == "1/2-1/2");
}

TEST_CASE("Comments, variations, clocks, evaluations and arrows keep their places") {
    const std::string text =
        "1. e4 $1 {[%clk 0:04:58.3] [%eval 0.2,18] Best [%cal Ge2e4,Rd7d5] [%csl Yd4]} "
        "({Or} 1. d4 d5 (1... Nf6 2. c4) 2. c4) (1. c4) {Now} 1... e5 *";
    CHECK(movetext(text) == text);

    const GameTree tree = read_first_game(text).value().tree;
    REQUIRE(tree.children(GameTree::root).size() == 3);
    const Annotation& first = tree.annotation(tree.children(GameTree::root)[0]);
    CHECK(first.clock == 298'300ms);
    CHECK(comment_words(first.comment) == "Best");
    CHECK(comment_evaluation(first.comment) == "0.2");
    CHECK(comment_marks(first.comment) ==
          std::vector<CommentMark>{{CommentMark::Colour::Green, E2, E4},
                                   {CommentMark::Colour::Red, D7, D5},
                                   {CommentMark::Colour::Yellow, D4, D4}});
    CHECK(movetext("1. e4 ($142 1. d4 1-0) ({aside}) e5") ==
          "1. e4 {aside} (1. d4 $142 {1-0}) 1... e5 *");
}

TEST_CASE("A comment keeps its paragraphs, and its lines are wrapped anew") {
    const auto first_comment = [](const std::string& text) {
        const GameTree tree = read_first_game(text).value().tree;
        return tree.annotation(tree.line_end()).comment;
    };
    CHECK(first_comment("1. e4 {[%clk 0:01:00]\r\n\r\nOne\r\nidea.\r\n \r\n\r\nAnother.\r\n} *") ==
          "One idea.\n\nAnother.");
    CHECK(comment_words("One [%eval 0.3]\n\n[%csl Ga1] two") == "One\n\ntwo");
    for (const char* comment : {"One.\n\nTwo.", "a }\n\nb\n\nc", "a\n\n[Event \"x\"] {\n\n% b"}) {
        PgnGame game = read_first_game("1. e4 *").value();
        game.tree.annotation(game.tree.line_end()).comment = comment;
        CHECK(first_comment(to_pgn(game)) == comment);
    }
}

TEST_CASE("A comment's words and its arrows are changed apart") {
    const std::string comment = "[%eval 0.3] Good [%cal Ge2e4]";
    CHECK(with_comment_words(comment, " Bad\n\nmove ") == "[%eval 0.3] [%cal Ge2e4] Bad\n\nmove");
    const std::vector<CommentMark> marks{{CommentMark::Colour::Red, D4, D4},
                                         {CommentMark::Colour::Blue, G1, F3}};
    CHECK(with_comment_marks(comment, marks) == "[%csl Rd4] [%cal Bg1f3] [%eval 0.3] Good");
    CHECK(with_comment_marks(comment, {}) == "[%eval 0.3] Good");
}

TEST_CASE("A bad game is reported with its number, line and token, and the others still load") {
    struct Case {
        std::string game;
        PgnCause cause;
        std::string token;
    };
    for (const Case& bad : std::vector<Case>{
             {"1. e4 e5 2. Ke3 Nf6 *", PgnCause::BadMove, "Ke3"},
             {"1. e4 e5 2. Zz9", PgnCause::BadMove, "Zz9"},
             {"1. e4 oops 1-0", PgnCause::BadMove, "oops"},
             {"1. e4 e5 2. N f3 *", PgnCause::BadMove, "N"},
             {"1. 5254 5755 *", PgnCause::BadMove, "5254"},
             {"1. e4 f5 2. Qh5+ -- *", PgnCause::BadMove, "--"},
             {"1. e4 {open", PgnCause::UnclosedComment, "{open"},
             {"1. e4 (1. d4 d5 *", PgnCause::UnclosedVariation, "("},
             {"23. Nf3 Nf6 *", PgnCause::LateFirstMove, "23"},
             {"1. e4 ) *", PgnCause::UnopenedVariation, ")"},
             {"(1. e4) *", PgnCause::VariationBeforeMove, "("},
             {"1. e4 } *", PgnCause::UnexpectedToken, "}"},
             {"1. e4 $999 *", PgnCause::BadNag, "$999"},
             {"[White \"cut\n1. e4 *", PgnCause::BadTag, "[White \"cut"},
             {"[FEN \"8/8 w\"] 1. e4 *", PgnCause::BadFen, "8/8 w"},
             {"[Variant \"Atomic\"] 1. e4 *", PgnCause::OtherVariant, "Atomic"},
             {std::string("1. e4 \0\0 e5 *", 13), PgnCause::NotText, ""},
         }) {
        INFO(bad.game);
        const std::vector<PgnResult> games = read_all("[Event \"1\"]\n1. d4 *\n\n[Event \"2\"]\n" +
                                                      bad.game + "\n\n[Event \"3\"]\n1. c4 {ok} *");
        REQUIRE(games.size() == 3);
        CHECK(games[0]);
        CHECK(games[2].value().tags.get("Event") == "3");
        REQUIRE_FALSE(games[1]);
        const PgnError& error = games[1].error();
        CHECK(error.cause == bad.cause);
        CHECK(error.game == 2);
        CHECK(error.line == 5);
        CHECK(error.token == bad.token);
    }
}

TEST_CASE("A file with no game in it is refused") {
    CHECK(first_error("").cause == PgnCause::NoGames);
    CHECK(first_error("Dear diary,\nnothing today.\n").cause == PgnCause::NoGames);
    CHECK(first_error(std::string("\x1f\x8b\x08\0\0\0\0\0 1. e4", 14)).cause == PgnCause::NotText);
    CHECK(first_error("1. Xf3 d5 2. g3").token == "Xf3");
    CHECK(first_error("https://lichess.org/abcd1234").cause == PgnCause::OnlyALink);
}

TEST_CASE("Each limit lets the largest game through and refuses the next", "[long]") {
    const auto check = [](const auto& game_of_size, std::size_t limit, PgnCause cause) {
        const std::string next = "\n\n[Event \"next\"]\n1. d4 *";
        CHECK(read_all(game_of_size(limit)).at(0));
        const std::vector<PgnResult> games = read_all(game_of_size(limit + 1) + next);
        REQUIRE(games.size() == 2);
        REQUIRE_FALSE(games[0]);
        CHECK(games[0].error().cause == cause);
        CHECK(games[1]);
    };
    check([](std::size_t n) { return "1. e4 " + repeated("(1. d4 ", n) + repeated(")", n) + " *"; },
          pgn_limits::nesting, PgnCause::NestedTooDeep);
    check([](std::size_t n) { return "1. e4 {" + std::string(n, 'a') + "} *"; },
          pgn_limits::comment_bytes, PgnCause::CommentTooLong);
    check([](std::size_t n) { return "[Event \"" + std::string(n - 10, 'a') + "\"]\n1. e4 *"; },
          pgn_limits::tag_bytes, PgnCause::TagTooLong);
    check(
        [](std::size_t n) {
            return "1. " + repeated("Nf3 Nf6 Ng1 Ng8 ", n / 4) + repeated("e4 ", n % 4) + "*";
        },
        pgn_limits::moves, PgnCause::TooManyMoves);
    check([](std::size_t n) { return "1. e4 " + repeated("$1 ", n - 1) + "*"; }, pgn_limits::tokens,
          PgnCause::TooManyTokens);
    check(
        [](std::size_t n) {
            std::string tags;
            for (std::size_t i = 0; i < n; ++i) {
                tags += "[T" + std::to_string(i) + " \"\"]\n";
            }
            return tags + "*";
        },
        pgn_limits::tags, PgnCause::TooManyTags);
    const std::string comment = " {" + std::string(pgn_limits::comment_bytes, 'a') + "} ";
    check([&](std::size_t n) { return "1. e4 " + repeated("(1. d4" + comment + ")", n) + "*"; },
          pgn_limits::text_bytes / pgn_limits::comment_bytes, PgnCause::TooMuchText);
    CHECK(first_error("1. e4" + comment + comment).cause == PgnCause::CommentTooLong);
    CHECK(first_error(std::string(pgn_limits::prose_bytes + 1, 'z')).cause ==
          PgnCause::TooMuchProse);
    CHECK(first_error("1. e4 " + std::string(pgn_limits::token_bytes + 1, 'e')).cause ==
          PgnCause::TokenTooLong);
}

}  // namespace
}  // namespace ferz
