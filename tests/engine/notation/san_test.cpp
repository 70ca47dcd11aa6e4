#include "notation/san.hpp"

#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

/// Both castlings, en passant on d6, promotions on b8 and a8, and captures on d5 and h6.
Position busy_position() {
    return test::position("r3k3/1P6/7p/3pP3/8/2N5/3BP3/R3K1NR w KQ d6 0 2");
}

std::string typed(const Position& position, std::string_view text) {
    const auto move = read_san(position, text);
    return move ? to_uci(*move) : "refused";
}

SanError refusal_of(const Position& position, std::string_view text) {
    const auto move = read_san(position, text);
    REQUIRE_FALSE(move);
    return move.error();
}

TEST_CASE("A move is read however people spell it") {
    const std::vector<std::pair<std::string, std::vector<std::string>>> spellings{
        {"e2e4",
         {"e4", "e2e4", "e2-e4", "e2—e4", "e2 – e4", "е4", "е2-е4", "E4", "E2-E4", "Pe4", "♙e4",
          "e4!?"}},
        {"g1f3",
         {"Nf3", "Ngf3", "N1f3", "Ng1-f3", "g1f3", "nf3", "NF3", "♘f3", "♞f3", "Кf3", "кf3",
          "Кg1—f3"}},
        {"c3d5", {"Nxd5", "Nd5", "N:d5", "N×d5", "Nc3:d5", "К:d5", "Кс3хd5", "Nd5:", "NXD5"}},
        {"d2h6", {"Bxh6", "Сh6", "C:h6", "с:h6", "bxh6", "♗xh6", "Вh6"}},
        {"e5d6", {"exd6", "exd6 e.p.", "exd6ep", "ed6", "ed", "e:d", "exd", "e5:d6", "е:d6"}},
        {"b7b8q", {"b8=Q", "b8Q", "b8Q+", "b8(Q)", "b8/Q", "b7b8q", "b8Ф", "b8=♕", "B8Q"}},
        {"b7a8n", {"bxa8=N", "ba8N", "baN", "b:а8К", "b7a8n"}},
        {"b7b8b", {"b8=B", "b7b8b", "b8С", "b8C"}},
        {"e1c1", {"O-O-O", "0-0-0", "О-О-О", "o-o-o", "0—0—0", "OOO", "e1c1", "e1a1", "Ke1-c1"}},
        {"e1f2", {"Kf2", "Крf2", "Kpf2", "Kрf2", "крf2", "♔f2", "kf2"}},
        {"a1a8", {"Rxa8+", "Л:а8+", "Rxa8†", "Rxa8++", "Ra8#", "Ла8х"}},
    };
    for (const auto& [uci, texts] : spellings) {
        for (const std::string& text : texts) {
            INFO(text);
            CHECK(typed(busy_position(), text) == uci);
        }
    }
}

TEST_CASE("What is no move is never guessed at") {
    for (const char* text :
         {"",   "e", "e9",      "i4",  "Dd4", "Sf3",   "N",     "Nf",       "ee",     "eh",
          "--", "O", "O-O-O-O", "2e4", "e4e", "Nf3=Q", "hello", "\xff\xfe", "e2e4e5", "@f3"}) {
        INFO(text);
        CHECK(refusal_of(Position::start(), text).cause == SanError::Cause::Unreadable);
    }
}

TEST_CASE("A pawn's capture is not taken for its step") {
    const Position position = test::after(Position::start(), "e2e4 d7d5");
    CHECK(typed(position, "d5") == "refused");
    CHECK(typed(position, ":d5") == "e4d5");
}

TEST_CASE("A small b is the pawn before it is the bishop") {
    const Position position = test::position("4k3/8/8/8/2p5/1P6/8/4KB2 w - - 0 1");
    CHECK(typed(position, "bxc4") == "b3c4");
    CHECK(typed(position, "Bxc4") == "f1c4");
    CHECK(typed(position, "bd3") == "f1d3");
}

TEST_CASE("A refused move names the piece that was meant") {
    const Position pinned = test::position("4r1k1/8/8/8/8/8/4N3/N3K3 w - - 0 1");
    CHECK(refusal_of(pinned, "Nc3").from == E2);
    CHECK(refusal_of(pinned, "Nh8").cause == SanError::Cause::OutOfReach);
    CHECK(refusal_of(pinned, "Qd4").cause == SanError::Cause::NoSuchPiece);
    CHECK(refusal_of(Position::start(), "e5").from == E2);
    CHECK(refusal_of(busy_position(), "O-O").to == G1);
    CHECK(refusal_of(busy_position(), "b8").cause == SanError::Cause::PromotionRequired);

    const SanError two = refusal_of(test::position("4k3/8/8/8/8/8/8/N1N1K3 w - - 0 1"), "Nb3");
    CHECK(two.cause == SanError::Cause::Ambiguous);
    CHECK(two.candidates.size() == 2);
}

TEST_CASE("A move is written with no more of its origin than is needed") {
    const Position queens = test::position("8/8/1k6/8/4Q2Q/8/8/K6Q w - - 0 1");
    CHECK(to_san(queens, Move(E4, E1)) == "Qee1");
    CHECK(to_san(queens, Move(H1, E1)) == "Q1e1");
    CHECK(to_san(queens, Move(H4, E1)) == "Qh4e1");
    CHECK(to_san(test::position("6k1/8/6K1/8/8/8/8/R7 w - - 0 1"), Move(A1, A8)) == "Ra8#");
}

TEST_CASE("A move is written in Russian letters or figurines") {
    const Position position = busy_position();
    const Move promotion = test::move(position, "b7a8q");
    CHECK(to_san(position, promotion) == "bxa8=Q+");
    CHECK(to_san(position, promotion, PieceLetters::Russian) == "b:a8Ф+");
    CHECK(to_san(position, Move(E1, F2), PieceLetters::Russian) == "Крf2");
    CHECK(to_san(position, Move(C3, D5), PieceLetters::Figurines) == "♘xd5");
    CHECK(to_san(position, Move(C3, D5), PieceLetters::German) == "Sxd5");
    CHECK(with_moves_in(PieceLetters::Spanish, "1.Kf1 Rxe8 2.d8=Q") == "1.Rf1 Txe8 2.d8=D");
}

TEST_CASE("The moves in a comment are shown in the player's letters, and its words are not") {
    const std::string comment = "Сильнее 3.Nge2 exd5, (4...Kxf7+ 5.bxa8=Q#).";
    CHECK(with_moves_in(PieceLetters::Russian, comment) ==
          "Сильнее 3.Кge2 e:d5, (4...Кр:f7+ 5.b:a8Ф#).");
    CHECK(with_moves_in(PieceLetters::Figurines, comment) ==
          "Сильнее 3.♘ge2 exd5, (4...♔xf7+ 5.bxa8=♕#).");
    CHECK(with_moves_in(PieceLetters::English, comment) == comment);
    const std::string words = "Be Bad B12 B2 K Rex Nf9 Kasparov1 OKe4 x=1 Q";
    CHECK(with_moves_in(PieceLetters::Russian, words) == words);
}

TEST_CASE("Every legal move is read back from each way of writing it") {
    std::mt19937_64 random(4);
    for (int game = 0; game < 20; ++game) {
        const Position start = game % 2 == 0 ? Position::start() : Position::chess960(game * 47);
        for (const Position& position : test::random_game(start, 200, random)) {
            for (const Move move : legal_moves(position)) {
                for (const std::string& text :
                     {to_san(position, move), to_san(position, move, PieceLetters::Russian),
                      to_san(position, move, PieceLetters::Figurines),
                      to_uci(move, position.variant())}) {
                    if (read_san(position, text).value_or(Move{}) != move) {
                        FAIL(text);
                    }
                }
            }
        }
    }
    SUCCEED();
}

}  // namespace
}  // namespace ferz
