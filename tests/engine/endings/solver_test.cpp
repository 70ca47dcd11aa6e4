#include "endings/solver.hpp"

#include <algorithm>
#include <map>

#include "endings/ending_tables.hpp"
#include "endings/syzygy.hpp"
#include "notation/fen.hpp"
#include "random_ending.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

namespace {

/// Solved afresh, with no cache.
const std::vector<SharedTable>& every_table() {
    static const std::vector<SharedTable> tables = [] {
        std::vector<SharedTable> solved;
        for (const EndingMaterial material : all_ending_materials()) {
            solved.push_back(solve_ending(material, TableGoal::Mate, solved));
        }
        return solved;
    }();
    return tables;
}

int longest_mate_in(const EndingTable& table) {
    int plies = 0;
    for (std::uint32_t turn = 0; turn < 2 * table.row_count(); ++turn) {
        for (const TableValue value : table.row(colors[turn % 2], turn / 2)) {
            plies = std::max(plies, value > 0 ? plies_of(value) : 0);
        }
    }
    return (plies + 1) / 2;
}

/// What the rules and the results of its moves make of a position.
ExactResult result_by_one_move(const EndingProbe& probe, const Position& position) {
    const MoveList moves = legal_moves(position);
    if (moves.empty()) {
        return position.in_check() ? ExactResult{ExactOutcome::Loss, 0} : ExactResult{};
    }
    std::vector<ExactResult> results;
    for (const Move move : moves) {
        results.push_back(probe.result_of(position, move).value());
    }
    return std::ranges::max(results, {}, [](const ExactResult& result) {
        return static_cast<int>(result.outcome) * (1000 - result.plies_to_mate.value_or(0));
    });
}

void require_each_follows_from_its_moves(const EndingProbe& probe, EndingMaterial material) {
    std::mt19937_64 random(7);
    for (int sample = 0; sample < 1000; ++sample) {
        const Position position = test::random_ending(material, random);
        if (probe.result(position) != result_by_one_move(probe, position)) {
            FAIL(to_fen(position));
        }
    }
}

}  // namespace

TEST_CASE("A king and a pawn win in as many positions as the books count") {
    const EndingTable& table = *find_table(smallest_tables(), {{WhitePawn, NoPiece}});
    std::ptrdiff_t wins = 0;
    for (std::uint32_t row = 0; row < table.row_count(); ++row) {
        for (const Square king : Squares(table.men_at(row).lawful(White))) {
            wins += table.row(White, row)[king] > 0 ? 1 : 0;
        }
    }
    // The table holds one wing.
    CHECK(2 * wins == 124'960);
}

TEST_CASE("With three men, or a rook against a knight, each result follows from the moves") {
    const EndingMaterial rook_and_knight{{BlackKnight, WhiteRook}};
    const EndingProbe probe({solve_ending(rook_and_knight, TableGoal::Mate,
                                          {smallest_tables().begin(), smallest_tables().end()})});
    require_each_follows_from_its_moves(probe, rook_and_knight);
    for (const SharedTable& table : smallest_tables()) {
        require_each_follows_from_its_moves(probe, table->material());
    }
}

TEST_CASE("In every ending each result and distance follows from the moves", "[long]") {
    REQUIRE(every_table().size() == 36);
    for (const SharedTable& table : every_table()) {
        require_each_follows_from_its_moves(EndingProbe(every_table()), table->material());
    }
}

TEST_CASE("The longest mates are those that the books give", "[long]") {
    std::map<std::string, int> longest;
    for (const SharedTable& table : every_table()) {
        longest[table->material().name()] = longest_mate_in(*table);
    }
    const std::map<std::string, int> known{
        {"KQvK", 10},  {"KRvK", 16},  {"KPvK", 28},  {"KBBvK", 19}, {"KBNvK", 33}, {"KNNvK", 1},
        {"KQvKR", 35}, {"KRvKB", 29}, {"KRvKN", 40}, {"KRvKP", 43}, {"KPvKP", 33}};
    for (const auto& [name, moves] : known) {
        CAPTURE(name);
        CHECK(longest[name] == moves);
    }
    for (const auto& [name, moves] : longest) {
        CHECK(2 * moves - 1 <= longest_mate_of_four_men);
    }
}

TEST_CASE("Pawn against pawn and all that it is made from fit in the usual memory", "[long]") {
    std::size_t bytes = 0;
    for (const SharedTable& table : every_table()) {
        const auto [first, second] = table->material().pieces;
        bytes +=
            second != NoPiece && color_of(first) != color_of(second) ? table->bytes().size() : 0;
    }
    CHECK(bytes <= EndingTables::usual_memory);
}

TEST_CASE("Every table agrees with Syzygy, en passant and the fifty moves too", "[public-data]") {
    const auto folder = test::public_data("endings");
    if (!folder) {
        return;
    }
    REQUIRE(use_syzygy_folders(*folder) == 4);
    std::mt19937_64 random(1);
    int with_en_passant = 0;
    int saved_by_the_clock = 0;
    for (const EndingMaterial material : all_ending_materials()) {
        if (material.men() == 2) {
            continue;
        }
        std::vector<SharedTable> tables = every_table();
        tables.push_back(solve_ending(material, TableGoal::Progress, every_table()));
        const EndingProbe probe(tables);
        for (int sample = 0; sample < 52'000; ++sample) {
            const int clock = sample < 50'000 ? 0 : 40 + sample % 60;
            const Position position = test::random_ending(material, random, clock);
            const ExactResult ours = probe.result(position).value();
            const ExactResult theirs = syzygy_result(position).value();
            // Syzygy may round its counts by a ply.
            const bool is_on_the_edge = clock + ours.plies_to_progress == fifty_move_plies + 1;
            if (ours.with_no_limit != theirs.with_no_limit ||
                (ours.outcome != theirs.outcome && !is_on_the_edge)) {
                FAIL(to_fen(position));
            }
            with_en_passant += position.en_passant_square() != NoSquare ? 1 : 0;
            saved_by_the_clock += ours.outcome != ours.with_no_limit ? 1 : 0;
        }
    }
    use_syzygy_folders("");
    CHECK(with_en_passant > 10'000);
    CHECK(saved_by_the_clock > 1'000);
}
