#include <random>

#include "coach_desk.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "text/coach_steps.hpp"
#include "text/number_text.hpp"

namespace ferz {
namespace {

using test::CoachDesk;

constexpr LanguageId in_russian = LanguageId::Russian;

TEST_CASE_METHOD(CoachDesk, "A piece is yours, or is named by its colour") {
    const Judgement bishop = given("2q1k3/8/8/8/8/8/8/4KB2 w - - 0 1", "f1c4 c8c4", "f1e2", 400);
    CHECK(to(White).explain(bishop) == "Your bishop is not safe: Black's queen takes it.");
    CHECK(to(Black).explain(bishop) == "The bishop on c4 is not safe: your queen takes it.");
    CHECK(CoachWords(Language(in_russian)).explain(bishop) ==
          "Слон c4 попал под бой, и его забирает чёрный ферзь.");
    const Judgement rook = given("2q1k3/8/8/8/R7/8/8/4K3 w - - 0 1", "a4c4 c8c4", "a4e4", 400);
    CHECK(to(White, in_russian).explain(rook) ==
          "Ваша ладья попала под бой, и её забирает чёрный ферзь.");
    CHECK(to(White, in_russian).played(rook.position, rook.move()) == "Вы сыграли ладьёй на c4.");
}

TEST_CASE_METHOD(CoachDesk, "A lost piece is traced to what the move did") {
    const auto cause = [](std::string_view fen, const std::string& played,
                          const std::string& best) {
        return to(White).explain(given(fen, played, best, 400));
    };
    CHECK(cause("2r1k3/8/8/8/2B5/8/7P/4K3 w - - 0 1", "h2h3 c8c4", "c4e2") ==
          "You left the bishop on c4 under attack, and Black's rook takes it.");
    CHECK(cause("2r1k3/8/8/8/2B5/4N3/8/4K3 w - - 0 1", "e3g2 c8c4", "e1d2") ==
          "The knight was guarding your bishop, and now Black's rook takes it.");
    CHECK(cause("4k3/1b6/8/8/8/8/6P1/4K2R w - - 0 1", "g2g3 b7h1", "h1g1") ==
          "The pawn was shielding your rook, and now Black's bishop takes it.");
    CHECK(cause("4k3/2p5/3p4/8/8/8/8/3QK3 w - - 0 1", "d1d6 c7d6", "d1d5") ==
          "You took the pawn, but it was defended, and Black's pawn on c7 takes your queen in "
          "return.");
}

TEST_CASE_METHOD(CoachDesk, "A plan names what it wins, and not the recapture that ends a trade") {
    const auto plan = [](const std::string& played) {
        const Judgement judgement =
            given("r5k1/3q1ppp/8/8/3P4/8/5PPP/3Q2K1 w - - 0 30", played, "d4d5", 400);
        return to(White).describe(
            Threat{judgement.reply_line(), {.motif = Motif::Material, .length = 5}});
    };
    CHECK_THAT(plan("h2h3 a8d8 g1h2 d7d4 d1d4 d8d4 h2g3"),
               ContainsSubstring("move the rook to d8: next the queen takes your pawn on d4."));
    CHECK_THAT(plan("h2h3 a8d8 d1a1 h7h6 a1b1 d7d4 g1h2"),
               ContainsSubstring("to d8: next the queen takes your pawn on d4."));
}

TEST_CASE_METHOD(CoachDesk, "A fork is told in words, and shown a step at a time") {
    const Judgement fork =
        given("r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 20", "h7h6 d5c7 e8d7 c7a8", "e8d7 a2a3", 400);
    CHECK(said(fork) ==
          "There was a threat, and this move does not stop it. Now White has Nc7+: the knight "
          "attacks your king and your rook at once, a fork. You lose a rook. It was better to "
          "play Kd7.");
    const Demonstration shown = demonstrate(to(Black, in_russian), fork);
    REQUIRE(shown.played.size() == 4);
    CHECK(shown.played[1].marks.size() == 3);
    CHECK(shown.played[2].words == "Ваш король уходит от шаха.");
    CHECK(shown.played[3].words == "Белый конь забирает вашу ладью. Белые выигрывают ладью.");
    CHECK(shown.played[3].before == test::after(fork.position, "h7h6 d5c7 e8d7"));
    CHECK(shown.better.at(0).move == Move(E8, D7));
}

TEST_CASE_METHOD(CoachDesk, "In Russian the player takes the queen behind a skewered king") {
    const Judgement skewer =
        given("8/1q6/8/3k4/8/8/7P/5BK1 w - - 0 1", "h2h3 b7b6", "f1g2 d5d6 g2b7", 400);
    CHECK_THAT(said(skewer, in_russian), ContainsSubstring("король отходит, и гибнет ферзь"));
}

TEST_CASE_METHOD(CoachDesk, "A knight is not called won while a bishop hangs in return") {
    const Judgement fork = given("r2qkbnr/pp1n1ppp/8/1NppP3/6b1/8/PPP1PPPP/RNBQKB1R w KQkq - 2 6",
                                 "h2h3 d8a5 d1d2 a5b5", "d1d5", 400);
    CHECK_THAT(said(fork), ContainsSubstring("fork") && !ContainsSubstring("wins a knight"));
}

TEST_CASE_METHOD(CoachDesk, "With no sure cause the coach shows the answer and claims nothing") {
    CHECK(said(given("4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1", "a2a3 a7a6", "b2b3 a7a6", 300)) ==
          "The strongest answer is a6. It was better to play b3.");
}

TEST_CASE_METHOD(CoachDesk, "A try is answered without giving the better move away") {
    const Judgement missed =
        given("r3k3/7p/8/3N4/8/8/P7/4K3 w - - 0 20", "a2a3 e8d7", "d5c7 e8d7 c7a8", 400);
    CHECK_THAT(said(missed), ContainsSubstring("c7"));
    CHECK(to(White).consequence(missed) ==
          "There is something stronger. The strongest answer is Kd7.");
}

TEST_CASE("Scores read as players write them") {
    CHECK(score_text(Language(), -2) == "0.0");
    CHECK(score_text(Language(), mate_in(3)) == "#2");
    CHECK(score_text(Language(), mated_in(2)) == "#-1");
    CHECK(score_text(Language(), -known_win - 850) == "0-1");
    CHECK(score_text(Language(), 300).front() == '+');
    CHECK(score_text(Language(LanguageId::German), -2) == "0,0");
    CHECK(score_text(Language(), -300).front() == '-');
}

TEST_CASE("The coach finds words for lines and scores that a guest engine made up") {
    std::mt19937_64 random(5);
    const auto any_line = [&](Position position) {
        constexpr std::array scores{0,    0,          250,        -250,       900,
                                    -900, mate_in(1), mate_in(5), mated_in(2)};
        SearchLine line{scores[random() % scores.size()], {}};
        for (auto plies = 1 + random() % 6; plies > 0 && count_legal_moves(position) > 0; --plies) {
            const MoveList moves = legal_moves(position);
            position.play(line.moves.emplace_back(moves[random() % moves.size()]));
        }
        return line;
    };
    const CoachWords words{Language()};
    for (int game = 0; game < 8; ++game) {
        for (const Position& position : test::random_game(Position::start(), 200, random)) {
            if (count_legal_moves(position) == 0) {
                continue;
            }
            const Judgement judgement =
                compare_lines(position, any_line(position), any_line(position));
            REQUIRE_FALSE(words.consequence(judgement).empty());
            if (judgement.is_fault()) {
                REQUIRE_FALSE(demonstrate(words, judgement).better.empty());
                REQUIRE_FALSE(words.comment(judgement).empty());
            }
        }
    }
}

}  // namespace
}  // namespace ferz
