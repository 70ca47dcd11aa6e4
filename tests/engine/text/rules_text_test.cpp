#include "notation/attempt.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "text/escapes_text.hpp"
#include "text/game_end_text.hpp"
#include "text/refusal_text.hpp"
#include "text/setup_text.hpp"
#include "text/spoken_move.hpp"

namespace ferz {
namespace {

std::string why_not(LanguageId id, std::string_view fen, std::string_view move) {
    const Position position = test::position(fen);
    const auto ruling = try_move(position, parse_attempt(move));
    REQUIRE_FALSE(ruling.has_value());
    return refusal_text(Language(id), position, ruling.error());
}

TEST_CASE("A pinned piece is told that it cannot leave only if it has no move at all") {
    CHECK(why_not(LanguageId::English, "k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1", "e2c3") ==
          "The knight can't leave e2: the rook on e8 would then attack your king.");
    CHECK(why_not(LanguageId::English, "k3r3/8/8/8/8/8/4R3/4K3 w - - 0 1", "e2c2") ==
          "The rook can't go to c2: the rook on e8 would then attack your king.");
}

TEST_CASE("Russian refusals decline the pieces and agree with their gender") {
    const auto russian = [](std::string_view fen, std::string_view move) {
        return why_not(LanguageId::Russian, fen, move);
    };
    CHECK(russian(start_fen, "a1a3") == "Ладья не может перепрыгнуть через пешку на a2.");
    CHECK(russian(start_fen, "a1a2") == "На a2 уже стоит ваша пешка.");
    CHECK(russian(start_fen, "a1b1") == "На b1 уже стоит ваш конь.");
    CHECK(russian("k2q4/8/8/8/8/8/3r4/4K3 w - - 0 1", "e1d2") ==
          "Король не может взять ладью на d2: её защищает ферзь с d8.");
    CHECK(russian("k2r4/8/8/8/8/8/3n4/4K3 w - - 0 1", "e1d2") ==
          "Король не может взять коня на d2: его защищает ладья с d8.");
    CHECK(russian("k2r4/8/8/8/8/8/8/4K3 w - - 0 1", "e1d2") ==
          "Король не может пойти на d2: там он попадёт под шах ладьи с d8.");
}

TEST_CASE("A mate is explained square by square") {
    const Position mate = test::after(Position::start(), "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
    CHECK(escapes_text(Language(), mate) ==
          "The bishop on c4 guards f7. The queen on f7 guards e7. The king's own pieces stand on "
          "d7, d8 and f8. Nothing can take the attacker or block the check.");
    CHECK_THAT(escapes_text(Language(LanguageId::Russian),
                            test::position("3rkr2/3pqp2/3N4/8/8/8/8/K3R3 b - - 0 1")),
               EndsWith("Ферзь на e7 связан и помочь не может."));
}

TEST_CASE("A flag fall against a bare king is a draw in the words too") {
    const Position position = test::position("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1");
    const GameEnd game_end = game_end_by_flag_fall(position, White);
    CHECK(std::string(game_end_headline(Language(LanguageId::Russian), game_end)) == "Ничья");
    CHECK(std::string(game_end_text(Language(), game_end, position)) ==
          "White ran out of time, but Black could never give mate, so it is a draw.");
}

TEST_CASE("En passant gets a remark, and an ordinary move none") {
    const Position position = test::after(Position::start(), "e2e4 a7a6 e4e5 d7d5");
    CHECK_THAT(move_remark(Language(), position, test::move(position, "e5d6")).value(),
               StartsWith("En passant: the pawn on d5"));
    CHECK_FALSE(move_remark(Language(), position, test::move(position, "e5e6")));
}

TEST_CASE("A bad FEN is told its field and the cause") {
    CHECK(describe(parse_fen("4k3/8/8/8/8/8/8/4K3 x - - 0 1").error(), Language()) ==
          "Error in FEN field 2 (side to move). Found “x”. Expected w or b.");
    CHECK_THAT(describe(parse_fen("4k3/8/8/8/8/8/8/4RK2 w - - 0 1").error(), Language()),
               EndsWith("Black is in check from e1, but it is White's turn."));
}

TEST_CASE("A move is spoken with its capture, promotion and check") {
    const Position position = test::position("1r2k3/P7/8/8/8/8/8/4K2R w K - 0 1");
    const Move promotion = test::move(position, "a7b8q");
    CHECK(spoken_move(Language(), position, promotion) ==
          "Pawn A7 takes rook on B8, promotes to a queen, check");
    CHECK(spoken_move(Language(LanguageId::Russian), position, promotion) ==
          "Пешка а 7 бьёт ладью на бэ 8, превращается в ферзя, шах");
    CHECK(spoken_move(Language(), position, test::move(position, "e1g1")) == "Castles kingside");
}

}  // namespace
}  // namespace ferz
