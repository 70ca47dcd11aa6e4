#include "repertoire/gaps.hpp"

#include <numeric>

#include "notation/pgn_reader.hpp"
#include "notation/uci_move.hpp"
#include "support/catch.hpp"

using namespace ferz;

namespace {

Preparation prepared(Color side, std::string_view pgn) {
    return {side, std::array{chapter_of(read_first_game(pgn).value(), side)}};
}

std::string gaps_in(const Coverage& coverage, std::size_t count) {
    std::string text;
    for (const RepertoireGap& gap : std::span(coverage.gaps).first(count)) {
        for (const Move move : gap.line.moves) {
            text += to_uci(move) + ' ';
        }
        text += "| ";
    }
    return text;
}

}  // namespace

TEST_CASE("The Sicilian is the worst gap of a player who is ready only for 1...e5") {
    const Coverage before = coverage_of(prepared(White, "1. e4 e5 2. Nf3"), 1700);
    CHECK(gaps_in(before, 1) == "e2e4 c7c5 | ");
    const double open =
        std::accumulate(before.gaps.begin(), before.gaps.end(), 0.0,
                        [](double sum, const RepertoireGap& gap) { return sum + gap.share; });
    CHECK(before.covered + open == Approx(1).margin(0.002));

    const Coverage after = coverage_of(prepared(White, "1. e4 e5 (1... c5 2. c3) 2. Nf3"), 1700);
    CHECK(after.covered == Approx(before.covered + before.gaps.front().share));
}

TEST_CASE("A first move alone prepares for no reply") {
    CHECK(coverage_of(prepared(White, "1. d4"), 1500).covered == Approx(0).margin(0.001));
    CHECK(gaps_in(coverage_of(prepared(Black, "1. d4 d5"), 1500), 1) == "e2e4 | ");
}

TEST_CASE("A reply that transposes into a prepared position is no gap") {
    const std::string lines =
        "1. d4 d5 (1... Nf6 2. c4 e6 3. Nc3 Bb4 4. e3) 2. c4 e6 3. Nc3 Nf6 4. Bg5";
    const Coverage coverage = coverage_of(prepared(White, lines), 1800);
    const std::string gaps = gaps_in(coverage, coverage.gaps.size());
    CHECK_THAT(gaps, ContainsSubstring("d2d4 g8f6 c2c4 e7e6 b1c3 c7c5 |"));
    CHECK_THAT(gaps, !ContainsSubstring("d2d4 g8f6 c2c4 e7e6 b1c3 d7d5 |"));
}

TEST_CASE("A game leaves the repertoire where it does so for good") {
    const Preparation preparation = prepared(White, "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5");
    const auto exit_in = [&](std::string_view pgn) -> std::string {
        const GameTree game = read_first_game(pgn).value().tree;
        const std::optional<RepertoireExit> exit = preparation.exit_of(game);
        if (!exit) {
            return "none";
        }
        const std::array<std::string, 3> kinds{"player ", "opponent ", "ended "};
        return kinds.at(static_cast<std::size_t>(exit->kind)) + to_uci(game.move(exit->node)) +
               (exit->prepared ? " for " + to_uci(exit->prepared) : "");
    };
    CHECK(exit_in("1. d4 d5 2. Nf3 Nf6") == "player g1f3 for c2c4");
    CHECK(exit_in("1. d4 d5 2. c4 c6 3. Nc3") == "opponent c7c6 for e7e6");
    CHECK(exit_in("1. c4 e6 2. Nc3 Nf6 3. d4 d5 4. Bg5 Be7") == "ended c1g5");
    CHECK(exit_in("1. d4 d5 2. c4") == "none");
}
