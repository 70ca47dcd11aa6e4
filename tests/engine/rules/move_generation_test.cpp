#include "rules/move_generation.hpp"

#include <fstream>
#include <set>
#include <sstream>

#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "rules/exchange.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

namespace {

bool allows(std::string_view fen, std::string_view uci) {
    return parse_uci_move(test::position(fen), uci).has_value();
}

std::vector<Position> varied_positions(int games) {
    std::mt19937_64 random(7);
    std::vector<Position> positions;
    for (int game = 0; game < games; ++game) {
        const Position start = game % 2 == 0 ? Position::start()
                                             : Position::chess960(static_cast<int>(random() % 960));
        const auto played = test::random_game(start, 150, random);
        positions.insert(positions.end(), played.begin(), played.end());
    }
    return positions;
}

}  // namespace

TEST_CASE("The number of move sequences agrees with Stockfish's count") {
    struct Count {
        const char* fen;
        int depth;
        std::uint64_t sequences;
    };
    const auto expected = GENERATE(values<Count>({
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4865609},
        {"r3k2r/1P4p1/2n2q2/3pP2b/B7/2N2Q2/1p4P1/R3K2R w KQkq d6 0 1", 4, 4581003},
        {"8/2p1p3/8/K2P3r/1R3p1k/8/4P1P1/8 b - - 0 1", 5, 1167169},
        {"1n2k1n1/P1P4P/8/8/8/8/p4p1p/1N1K2N1 w - - 0 1", 4, 498354},
        {"1r1k2r1/pp3ppp/2b5/8/8/5B2/PP3PPP/1R1K2R1 w GBgb - 0 1", 4, 483881},
        {"rk2r3/8/8/8/8/8/8/5RKR w HFea - 0 1", 4, 257729},
    }));
    CAPTURE(expected.fen);
    CHECK(perft(test::position(expected.fen), expected.depth) == expected.sequences);
}

TEST_CASE("The public perft suite matches up to five million sequences", "[public-data]") {
    const auto path = test::public_data("perft/standard.epd");
    if (!path) {
        return;
    }
    std::ifstream file(*path);
    REQUIRE(file.is_open());
    for (std::string line; std::getline(file, line);) {
        CAPTURE(line);
        const Position position = test::position(line.substr(0, line.find(';')));
        std::istringstream counts(line.substr(line.find(';')));
        std::string depth;
        for (std::uint64_t sequences = 0; counts >> depth >> sequences && sequences <= 5'000'000;) {
            CHECK(perft(position, std::stoi(depth.substr(2))) == sequences);
        }
    }
}

TEST_CASE("A rook that takes a rook at home ends both castling rights on that wing") {
    const Position position =
        test::after(test::position("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"), "h1h8");
    CHECK(to_fen(position) == "r3k2R/8/8/8/8/8/8/R3K3 b Qq - 0 1");
}

TEST_CASE("En passant may not uncover the king along the rank") {
    CHECK_FALSE(allows("4k3/8/8/K2Pp2r/8/8/8/8 w - e6 0 2", "d5e6"));
    CHECK(allows("4k3/8/8/K2Pp3/8/8/8/8 w - e6 0 2", "d5e6"));
}

TEST_CASE("En passant is allowed on the very next move only") {
    const Position ready = test::after(Position::start(), "e2e4 a7a6 e4e5 d7d5");
    CHECK(ready.after(test::move(ready, "e5d6")).piece_on(D5) == NoPiece);
    CHECK_FALSE(parse_uci_move(test::after(ready, "h2h3 h7h6"), "e5d6"));
}

TEST_CASE("The king never castles out of, through or into check") {
    CHECK_FALSE(allows("k3r3/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1"));
    CHECK_FALSE(allows("k4r2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1"));
    CHECK_FALSE(allows("k5r1/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1"));
    SECTION("but the rook may be attacked or cross an attacked square") {
        CHECK(allows("k6r/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1"));
        CHECK(allows("1r5k/8/8/8/8/8/8/R3K3 w Q - 0 1", "e1c1"));
    }
}

TEST_CASE("In Chess960 a rook that shields its king may not castle away") {
    CHECK_FALSE(allows("7k/8/8/8/8/8/8/rRK5 w B - 0 1", "c1b1"));
    CHECK(allows("7k/8/8/8/8/8/8/1RK5 w B - 0 1", "c1b1"));
}

TEST_CASE("Chess960 has 960 different starts, and number 518 is the standard one") {
    std::set<Key> keys;
    for (int number = 0; number < chess960_start_count; ++number) {
        keys.insert(Position::chess960(number).key());
    }
    CHECK(keys.size() == 960);
    CHECK(Position::chess960(518).key() == test::position(start_fen).key());
    CHECK(to_fen(Position::chess960(0)) ==
          "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");
}

TEST_CASE("A position reached by moves equals the same position set up afresh, hashes included") {
    for (const Position& position : varied_positions(60)) {
        REQUIRE((Position::from_setup(position.setup()).value() == position));
        REQUIRE(test::position(to_fen(position)).key() == position.key());
    }
}

TEST_CASE("Every legal move is either noisy or quiet") {
    for (const Position& position : varied_positions(30)) {
        const MoveList noisy = noisy_moves(position);
        const MoveList quiet = quiet_moves(position);
        REQUIRE(static_cast<int>(noisy.size() + quiet.size()) == count_legal_moves(position));
        const MoveList legal = legal_moves(position);
        REQUIRE(std::all_of(legal.begin(), legal.end(), [&](Move move) {
            return (is_noisy(position, move) ? noisy : quiet).contains(move);
        }));
    }
}

TEST_CASE("Of all 65,536 bit patterns, just the generated moves are legal") {
    const auto positions = varied_positions(8);
    for (std::size_t index = 0; index < positions.size(); index += 7) {
        std::set<int> accepted;
        for (int bits = 0; bits < 65536; ++bits) {
            if (is_legal(positions[index], Move::from_bits(static_cast<std::uint16_t>(bits)))) {
                accepted.insert(bits);
            }
        }
        std::set<int> generated;
        for (const Move move : legal_moves(positions[index])) {
            generated.insert(move.bits());
        }
        REQUIRE(accepted == generated);
    }
}

TEST_CASE("An exchange counts the pieces that stand behind the first capturers") {
    const auto value = [](std::string_view fen, std::string_view uci) {
        return exchange_value(test::position(fen), test::move(test::position(fen), uci));
    };
    CHECK(value("3rk3/8/8/3p4/8/8/3R4/4K3 w - - 0 1", "d2d5") == -400);
    CHECK(value("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5") == 100);
    CHECK(value("8/8/4k3/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5") == 100);
    CHECK(value("7r/P3k3/8/8/8/8/8/4K3 w - - 0 1", "a7a8q") == -100);
}

TEST_CASE("The quick exchange test agrees with the exchange's value") {
    for (const Position& position : varied_positions(10)) {
        for (const Move move : legal_moves(position)) {
            const int value = exchange_value(position, move);
            REQUIRE((exchange_at_least(position, move, value) &&
                     !exchange_at_least(position, move, value + 1)));
        }
    }
}
