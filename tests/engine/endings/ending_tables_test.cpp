#include "endings/ending_tables.hpp"

#include <thread>

#include "endings/best_play.hpp"
#include "endings/tables_ahead.hpp"
#include "notation/uci_move.hpp"
#include "random_ending.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/executor.hpp"
#include "support/failing_disk.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;

namespace {

/// Its table is among the quickest to make. White mates in one.
constexpr const char* two_knights = "7k/4N3/6K1/6N1/8/8/8/8 w - -";

ExactResult result_at(std::string_view fen) {
    return exact_result(test::position(fen)).value();
}

/// What a program that has just started makes of `two_knights`, and how many files it writes.
std::pair<std::optional<int>, int> started_with(const test::ScratchFolder& folder, int fault = 0) {
    int writes = 0;
    test::FailingDisk disk([&](Disk::Step step, const std::string& /*path*/) {
        writes += step == Disk::Step::Create ? 1 : 0;
        return fault;
    });
    EndingTables tables;
    tables.keep_in(disk, path_from(folder.path()));
    const Position position = test::position(two_knights);
    return {tables.wait_for(position).result(position).value().moves_to_mate(), writes};
}

}  // namespace

TEST_CASE("A table is made once, and read from the cache at the next start") {
    const test::ScratchFolder folder;
    CHECK(started_with(folder) == std::pair(std::optional(1), 1));
    CHECK(started_with(folder) == std::pair(std::optional(1), 0));
}

TEST_CASE("A damaged table is made again") {
    const test::ScratchFolder folder;
    started_with(folder);
    const std::string whole = folder.read("endings/KNNvK");
    const auto changed = [&](std::size_t at) { return std::string(whole).replace(at, 4, "oops"); };
    for (const std::string& damaged : {std::string(), whole.substr(0, whole.size() - 1),
                                       changed(16), changed(whole.size() / 2)}) {
        folder.write("endings/KNNvK", damaged);
        CHECK(started_with(folder) == std::pair(std::optional(1), 1));
        CHECK((folder.read("endings/KNNvK") == whole));
    }
}

TEST_CASE("A cache that cannot be written costs only time") {
    const test::ScratchFolder folder;
    CHECK(started_with(folder, ENOSPC).first == 1);
    CHECK(folder.read("endings/KNNvK").empty());
}

TEST_CASE("Play goes on without a table, and has it once it is made in the background") {
    static EndingTables tables;
    const Position position = test::position(two_knights);
    CHECK_FALSE(tables.ready_for(position).result(position));
    TablesAhead ahead(test::executor(), tables);
    ahead.follow(test::position("7k/4N3/6K1/6N1/8/8/8/n7 w - -"));
    while (ahead.is_working()) {
        std::this_thread::yield();
    }
    CHECK(tables.ready_for(position).result(position));
}

TEST_CASE("Waiting for a table can be called off") {
    std::stop_source stop;
    stop.request_stop();
    const Position position = test::position(two_knights);
    CHECK_FALSE(EndingTables().wait_for(position, stop.get_token()).result(position));
}

TEST_CASE("A search knows the same tables whatever else has been made or forgotten") {
    EndingTables tables(0);
    const Position knights = test::position(two_knights);
    const Position other = test::position("7k/4N3/6K1/8/8/8/8/n7 w - -");
    CHECK(tables.wait_for(knights).result(knights));
    CHECK_FALSE(tables.wait_for(other).result(knights));
    CHECK_FALSE(tables.ready_for(knights).result(knights));
    CHECK(tables.wait_for(knights).result(knights));
}

TEST_CASE("A table that is in use is not forgotten, however little the memory") {
    EndingTables tables(0);
    const Position knights = test::position(two_knights);
    const EndingProbe in_use = tables.wait_for(knights);
    tables.wait_for(test::position("7k/4N3/6K1/8/8/8/8/n7 w - -"));
    CHECK(tables.ready_for(knights).result(knights));
}

TEST_CASE("A mate that would come after the fifty moves is a draw") {
    const int plies = result_at("8/8/8/4k3/8/8/8/KR6 w - - 0 1").plies_to_mate.value();
    const auto with_clock = [](int clock) {
        return result_at("8/8/8/4k3/8/8/8/KR6 w - - " + std::to_string(clock) + " 90");
    };
    CHECK(with_clock(100 - plies).plies_to_mate == plies);
    CHECK(with_clock(101 - plies).outcome == ExactOutcome::Draw);
    CHECK(with_clock(101 - plies).with_no_limit == ExactOutcome::Win);
}

TEST_CASE("A pawn move in time keeps a long win") {
    const Position position = test::position("8/8/8/8/8/1k6/6P1/6K1 w - - 99 90");
    const std::vector<ExactMove> moves = exact_moves(ending_tables().wait_for(position), position);
    CHECK(exact_result(position).value().outcome == ExactOutcome::Win);
    CHECK(moves.front().move.from() == G2);
    CHECK(moves.back().result.outcome == ExactOutcome::Draw);
}

TEST_CASE("The right to castle does not hide a win") {
    CHECK(result_at("4k3/8/8/8/8/8/8/4K2R w K -").outcome == ExactOutcome::Win);
}

TEST_CASE("A pawn that may be taken en passant does not run away", "[long]") {
    CHECK(result_at("8/8/8/8/Pp6/7k/8/7K b - a3").outcome == ExactOutcome::Win);
    CHECK(result_at("8/8/8/8/Pp6/7k/8/7K b - -").plies_to_mate !=
          result_at("8/8/8/8/Pp6/7k/8/7K b - a3").plies_to_mate);
}

TEST_CASE("The winner steps round a third repetition") {
    const Position position = test::position("8/8/8/4k3/8/8/8/KR6 w - - 8 9");
    const Move best = exact_moves(EndingProbe(), position).front().move;
    const std::vector<Key> earlier(2, position.after(best).key());
    const ExactMove other = exact_moves(EndingProbe(), position, earlier).front();
    CHECK((other.move != best));
    CHECK(other.result.outcome == ExactOutcome::Win);
}

TEST_CASE("In a drawn ending the pawn is kept, and the defender is left one right move") {
    const Position position = test::position("4k3/8/8/3KP3/8/8/8/8 b - -");
    const Position held = position.after(exact_moves(EndingProbe(), position).front().move);
    const Position asked = held.after(exact_moves(EndingProbe(), held).front().move);
    const std::vector<ExactMove> answers = exact_moves(EndingProbe(), asked);
    CHECK(answers.front().result.outcome == ExactOutcome::Draw);
    CHECK_FALSE(asked.is_capture(answers.front().move));
    CHECK(answers.back().result.outcome == ExactOutcome::Loss);
}

TEST_CASE("Best play mates in just the moves that the table promised", "[long]") {
    std::mt19937_64 random(3);
    for (const EndingMaterial material : {EndingMaterial{{WhiteKnight, WhiteBishop}},
                                          {{BlackRook, WhiteQueen}},
                                          {{BlackPawn, WhiteRook}}}) {
        for (int sample = 0; sample < 20; ++sample) {
            Position position = test::random_ending(material, random);
            const EndingProbe probe = ending_tables().wait_for(position);
            const std::optional<int> plies = probe.result(position).value().plies_to_mate;
            const std::vector<Move> line = exact_line(probe, position);
            for (const Move move : line) {
                position.play(move);
            }
            REQUIRE(is_checkmate(position) == plies.has_value());
            REQUIRE((!plies || std::ssize(line) == *plies));
        }
    }
}
