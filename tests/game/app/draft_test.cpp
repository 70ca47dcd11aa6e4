#include "app/editor/draft.hpp"

#include "notation/fen.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

TEST_CASE("In the editor a right to castle leaves and returns with its rook") {
    Draft draft;
    draft.move(H1, H3);
    CHECK(to_fen(draft.setup()).ends_with(" w Qkq - 0 1"));
    draft.move(H3, H1);
    draft.allow_castling(A8, false);
    CHECK(to_fen(draft.setup()).ends_with(" w KQk - 0 1"));
}

TEST_CASE("In the editor a shuffled king castles only under Chess960's rules") {
    Draft draft(parse_fen_setup("4k3/8/8/8/8/8/8/1RK2R2 w - - 0 1").value());
    CHECK(draft.castling_rook(White, true) == NoSquare);
    draft.set_variant(Variant::Chess960);
    CHECK(draft.castling_rook(White, true) == F1);
    CHECK(draft.castling_rook(White, false) == B1);
}

TEST_CASE("The editor offers en passant only where the capture could be made") {
    Draft draft(parse_fen_setup("4k3/8/8/p1pPp3/8/8/8/4K3 w - - 0 1").value());
    CHECK(draft.en_passant_choices() == std::vector{C6, E6});
    draft.set_passed_square(C6);
    CHECK(draft.position().value().en_passant_square() == C6);
    draft.set_side_to_move(Black);
    CHECK(draft.setup().passed_square == NoSquare);
}

TEST_CASE("The editor moves a king rather than add one, and knows what is unplayable") {
    Draft draft;
    draft.clear();
    draft.put(A1, WhiteKing);
    draft.put(B1, WhiteKing);
    CHECK(draft.position().error().problem == SetupProblem::NoKing);
    draft.put(H8, BlackKing);
    draft.put(H1, WhiteRook);
    CHECK(draft.position().error().problem == SetupProblem::WaitingSideInCheck);
    draft.put(H1, WhiteRook);
    CHECK(to_fen(draft.position().value()) == "7k/8/8/8/8/8/8/1K6 w - - 0 1");
}

}  // namespace
}  // namespace ferz
