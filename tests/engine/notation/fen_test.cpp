#include "notation/fen.hpp"

#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

TEST_CASE("A malformed FEN is refused with its field and cause") {
    struct Malformed {
        const char* fen;
        FenField field;
        FenProblem problem;
        const char* text;
    };
    const auto bad = GENERATE(values<Malformed>({
        {"", FenField::Placement, FenProblem::MissingField, ""},
        {"4k3/8/4K3 w - -", FenField::Placement, FenProblem::WrongRankCount, "4k3/8/4K3"},
        {"4k4/8/8/8/8/8/8/4K3 w - -", FenField::Placement, FenProblem::WrongRankLength, "4k4"},
        {"4k3/8/8/8/8/8/8/4K2 w - -", FenField::Placement, FenProblem::WrongRankLength, "4K2"},
        {"4k3/8/8/8/8/8/8/4К3 w - -", FenField::Placement, FenProblem::UnknownPiece, "К"},
        {"4k3/8/8/8/8/8/8/4K3", FenField::SideToMove, FenProblem::MissingField, ""},
        {"4k3/8/8/8/8/8/8/4K3 x - -", FenField::SideToMove, FenProblem::BadValue, "x"},
        {"4k3/8/8/8/8/8/8/4K3 w KK -", FenField::Castling, FenProblem::BadValue, "KK"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", FenField::EnPassant, FenProblem::BadValue, "e9"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", FenField::HalfmoveClock, FenProblem::BadValue, "-1"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", FenField::FullmoveNumber, FenProblem::BadValue,
         "99999999999"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", FenField::FullmoveNumber, FenProblem::TrailingText,
         "x"},
    }));
    CAPTURE(bad.fen);
    const auto parsed = parse_fen(bad.fen);
    REQUIRE_FALSE(parsed);
    CHECK(parsed.error().field == bad.field);
    CHECK(parsed.error().problem == bad.problem);
    CHECK(parsed.error().text == bad.text);
}

TEST_CASE("A position that no game can reach is refused with its cause") {
    const auto [fen, problem] = GENERATE(table<const char*, SetupProblem>({
        {"8/8/8/8/8/8/8/4K3 w - -", SetupProblem::NoKing},
        {"4k3/8/8/8/8/8/8/K3K3 w - -", SetupProblem::SeveralKings},
        {"P3k3/8/8/8/8/8/8/4K3 w - -", SetupProblem::PawnOnBackRank},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", SetupProblem::TooManyPawns},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", SetupProblem::TooManyPieces},
        {"4k3/8/8/8/8/8/8/4RK2 w - - 0 1", SetupProblem::WaitingSideInCheck},
        {"8/8/8/8/8/8/4k3/4K3 w - -", SetupProblem::KingsTouch},
        {"4k3/8/8/8/8/8/8/r3K2r w - -", SetupProblem::ImpossibleCheck},
        {"4k3/8/8/8/8/3n1n2/8/4K3 w - -", SetupProblem::ImpossibleCheck},
    }));
    CAPTURE(fen);
    const auto parsed = parse_fen(fen);
    REQUIRE_FALSE(parsed);
    CHECK(parsed.error().setup.value().problem == problem);
}

TEST_CASE("Rights that the board cannot support are dropped") {
    const auto kept = [](std::string_view fen) { return to_fen(test::position(fen)); };
    CHECK(kept("r3k3/8/8/8/8/8/8/R2K3R w KQkq e6") == "r3k3/8/8/8/8/8/8/R2K3R w q - 0 1");
    CHECK(kept("4k3/8/8/3Pp3/8/8/8/4K3 w - e6") == "4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 1");
    CHECK(kept("4k3/4p3/8/3Pp3/8/8/8/4K3 w - e6") == "4k3/4p3/8/3Pp3/8/8/8/4K3 w - - 0 1");
    CHECK(kept("4k3/8/8/K2Pp2r/8/8/8/8 w - e6") == "4k3/8/8/K2Pp2r/8/8/8/8 w - - 0 1");
}

TEST_CASE("Chess960 rights are read by file or by wing, and written by file") {
    const std::string board = "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w ";
    CHECK(to_fen(parse_fen(board + "KQq -", Variant::Chess960).value()) == board + "GBb - 0 1");
    CHECK(test::position(board + "Gb -").variant() == Variant::Chess960);
}
