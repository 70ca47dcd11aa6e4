#include "analysis/tactic.hpp"

#include <sstream>

#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

Line line_from(std::string_view fen, const std::string& uci_moves) {
    Position position = test::position(fen);
    std::istringstream texts(uci_moves);
    std::vector<Move> moves;
    for (std::string text; texts >> text;) {
        moves.push_back(test::move(position, text));
        position.play(moves.back());
    }
    return {test::position(fen), moves};
}

Tactic main_tactic(std::string_view fen, const std::string& uci_moves) {
    const std::vector<Tactic> tactics = find_tactics(line_from(fen, uci_moves));
    REQUIRE_FALSE(tactics.empty());
    return tactics.front();
}

TEST_CASE("Taking an undefended bishop is a hanging piece") {
    CHECK(main_tactic("4k3/8/8/8/2b5/8/8/2Q3K1 w - - 0 1", "c1c4 e8e7") ==
          Tactic{Motif::HangingPiece, 0, 1, {Queen, C4}, {Bishop, C4}});
}

TEST_CASE("A piece guarded through its attacker is not undefended") {
    CHECK(find_tactics(line_from("3r2k1/8/8/3R4/8/3r4/8/6K1 w - - 0 1", "d5d3 d8d3")).empty());
}

TEST_CASE("A bishop that takes a guarded rook wins the exchange") {
    CHECK(main_tactic("6k1/2p5/3r4/8/8/B7/8/6K1 w - - 0 1", "a3d6 c7d6") ==
          Tactic{Motif::CheaperAttacker, 0, 2, {Bishop, D6}, {Rook, D6}});
}

TEST_CASE("Two attackers win a pawn that has one defender") {
    CHECK(main_tactic("3r2k1/5pp1/7p/3p4/8/8/3R4/3R2K1 w - - 0 1", "d2d5 d8d5 d1d5").motif ==
          Motif::Exchange);
}

TEST_CASE("A knight check that wins the rook is a fork") {
    CHECK(main_tactic("r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1", "d5c7 e8d7 c7a8") ==
          Tactic{Motif::Fork, 0, 3, {Knight, C7}, {Rook, A8}, {King, E8}});
}

TEST_CASE("A fork whose knight is simply taken is no tactic") {
    CHECK(find_tactics(line_from("r2qk3/8/8/3N4/8/8/P7/4K3 w - - 0 1", "d5c7 d8c7")).empty());
}

TEST_CASE("A check that wins the queen behind the king is a skewer") {
    CHECK(main_tactic("8/8/8/2k3q1/8/8/8/R6K w - - 0 1", "a1a5 c5d4 a5g5") ==
          Tactic{Motif::Skewer, 0, 3, {Rook, A5}, {Queen, G5}, {King, C5}});
}

TEST_CASE("A pawn that attacks a pinned knight wins it") {
    CHECK(main_tactic("4k3/8/3p4/4n3/8/8/5P2/4R1K1 w - - 0 1", "f2f4 e8d7 f4e5 d6e5 e1e5") ==
          Tactic{Motif::PinnedTarget, 0, 3, {Rook, E1}, {Knight, E5}, {King, E8}});
}

TEST_CASE("A pinned pawn does not guard the knight") {
    CHECK(main_tactic("6k1/6p1/7n/8/8/8/3Q4/5KR1 w - - 0 1", "d2h6 g8f7") ==
          Tactic{Motif::PinnedGuard, 0, 1, {Rook, G1}, {Pawn, G7}, {King, G8}});
}

TEST_CASE("A bishop check that uncovers the rook wins the queen") {
    CHECK(main_tactic("6k1/5ppp/8/3q4/8/3B4/8/3R2K1 w - - 0 1", "d3h7 g8h7 d1d5") ==
          Tactic{Motif::DiscoveredAttack, 0, 3, {Rook, D1}, {Queen, D5}, {Bishop, H7}});
}

TEST_CASE("A knight that steps off the rook's file gives a discovered check") {
    CHECK(main_tactic("4k3/q7/8/4N3/8/8/8/4R2K w - - 0 1", "e5c6 e8f8 c6a7").motif ==
          Motif::DiscoveredCheck);
}

TEST_CASE("A bishop shut in by pawns is trapped") {
    CHECK(main_tactic("6k1/8/8/8/8/1P6/b1P5/2K5 w - - 0 1", "c1b2 a2b3 c2b3") ==
          Tactic{Motif::TrappedPiece, 0, 3, {King, B2}, {Bishop, A2}});
}

TEST_CASE("Trading off the knight that guards a bishop removes the defender") {
    CHECK(main_tactic("6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w - - 0 1", "g5f6 g7f6 d1d5") ==
          Tactic{Motif::RemovedDefender, 0, 3, {Bishop, F6}, {Bishop, D5}, {Knight, F6}});
}

TEST_CASE("A check that pulls the king off its queen is a deflection") {
    CHECK(main_tactic("2bqkb2/5p2/8/8/2B5/8/8/3Q2K1 w - - 0 1", "c4f7 e8f7 d1d8") ==
          Tactic{Motif::Deflection, 0, 3, {Bishop, F7}, {Queen, D8}, {King, E8}});
}

TEST_CASE("Only a king behind its own pieces is mated on the back rank") {
    CHECK(main_tactic("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "a1a8").motif == Motif::BackRankMate);
    CHECK(main_tactic("6k1/8/6K1/8/8/8/8/R7 w - - 0 1", "a1a8").motif == Motif::Mate);
}

TEST_CASE("A mate that the score does not prove is not claimed") {
    const Line line = line_from("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "a1a8");
    CHECK(proven_tactics(line, 500).empty());
    CHECK(proven_tactics(line, mate_in(1)).size() == 1);
}

TEST_CASE("A pawn that queens counts only if the queen stays") {
    CHECK(main_tactic("7k/8/P7/8/8/8/8/K7 w - - 0 1", "a6a7 h8g7 a7a8q").motif == Motif::Promotion);
    CHECK(find_tactics(line_from("6rk/P7/8/8/8/8/8/K7 w - - 0 1", "a7a8q g8a8")).empty());
}

TEST_CASE("A queen that is attacked and then traded is not said to be lost") {
    const std::vector<Tactic> tactics =
        find_tactics(line_from("2r3k1/p4ppp/1p3br1/3P4/2P1q3/1P2B3/3Q2PP/1R2R2K b - - 3 26",
                               "f6c3 e3f4 e4e1 d2e1 c3e1 b1e1 g6f6"));
    CHECK(std::none_of(tactics.begin(), tactics.end(),
                       [](const Tactic& tactic) { return tactic.target.type == Queen; }));
}

TEST_CASE("A line that stops in the middle of a trade has won nothing") {
    CHECK(find_tactics(line_from("3rk3/8/8/8/8/8/8/3RK3 w - - 0 1", "d1d8")).empty());
}

}  // namespace
}  // namespace ferz
