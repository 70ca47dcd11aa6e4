#include "coach/repertoire.hpp"

#include "coach/task_runner.hpp"
#include "notation/attempt.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/san.hpp"
#include "notation/uci_move.hpp"
#include "store/repertoire_store.hpp"
#include "support/catch.hpp"
#include "support/executor.hpp"
#include "support/scratch_folder.hpp"

namespace ferz {
namespace {

constexpr WallTime first_evening{std::chrono::days(20'000)};

GameTree opening_tree(std::string_view pgn) {
    return read_first_game(pgn).value().tree;
}

RepertoireLine line_for(Color side, std::string_view pgn) {
    const GameTree tree = opening_tree(pgn);
    return line_to(tree, tree.line_end(), side).value();
}

Repertoire repertoire_for(Color side, std::string_view pgn) {
    Repertoire repertoire;
    for (const RepertoireLine& line : lines_in(opening_tree(pgn), side)) {
        repertoire.add(line);
    }
    return repertoire;
}

std::string written_lines(const Repertoire& repertoire) {
    std::string text;
    for (const RepertoireLine& line : repertoire.lines) {
        Position position = line.start;
        for (const Move move : line.moves) {
            text += to_san(position, move) + ' ';
            position.play(move);
        }
        text += "| ";
    }
    return text;
}

TEST_CASE("A study gives a line for each reply, without the player's moves that it marks as bad") {
    const std::string study = "1. e4 e5 (1... c5 2. c3 (2. Ke2? d5) d5) (1... f6? 2. d4) 2. Nf3 *";
    CHECK(written_lines(repertoire_for(White, study)) == "e4 e5 Nf3 | e4 c5 c3 | e4 f6 d4 | ");
    CHECK(written_lines(repertoire_for(Black, study)) == "e4 e5 | e4 c5 c3 d5 | e4 c5 Ke2 d5 | ");
    CHECK(written_lines(repertoire_for(White, "1. e4 -- 2. d4")) == "e4 | ");
    CHECK(repertoire_for(Black, "1. e4").lines.empty());
}

TEST_CASE(
    "A longer line takes the place of a shorter one, and cutting it leaves what came before") {
    Repertoire repertoire = repertoire_for(White, "1. e4 e5 2. Nf3");
    CHECK_FALSE(repertoire.add(line_for(White, "1. e4 c5")));
    CHECK(repertoire.add(line_for(White, "1. e4 e5 2. Nf3 Nc6 3. Bb5")));
    CHECK(repertoire.add(line_for(White, "1. e4 e5 2. Nf3 d6 3. d4")));
    CHECK(repertoire.add(line_for(Black, "1. e4 e5")));
    CHECK(written_lines(repertoire) == "e4 e5 Nf3 Nc6 Bb5 | e4 e5 Nf3 d6 d4 | e4 e5 | ");
    repertoire.cut(line_for(White, "1. e4 e5 2. Nf3 d6 3. d4"));
    CHECK(written_lines(repertoire) == "e4 e5 Nf3 Nc6 Bb5 | e4 e5 | ");
    repertoire.cut(line_for(White, "1. e4 e5 2. Nf3"));
    CHECK(written_lines(repertoire) == "e4 e5 | e4 | ");
}

TEST_CASE("A line comes back after longer and longer, for good, and the next day after a slip") {
    Repertoire repertoire = repertoire_for(White, "1. e4 e5 2. Nf3");
    const RepertoireLine line = repertoire.lines.front();
    WallTime now = first_evening;
    for (const int days : {1, 3, 7, 21, 21, 21}) {
        REQUIRE(repertoire.due_lines(now).size() == 1);
        repertoire.record_answer(line, true, now);
        repertoire.record_answer(line, true, now);
        now += std::chrono::days(days);
        CHECK(repertoire.due_lines(now - std::chrono::days(1)).empty());
    }
    repertoire.record_answer(line, false, now);
    CHECK(repertoire.due_lines(now).empty());
    CHECK(repertoire.due_lines(now + std::chrono::days(1)).size() == 1);
}

TEST_CASE("A game leaves the repertoire where it does so for good") {
    const Repertoire repertoire = repertoire_for(White, "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5");
    const auto exit_in = [&](std::string_view pgn) -> std::string {
        const GameTree game = opening_tree(pgn);
        const std::optional<RepertoireExit> exit = repertoire.exit_of(game, White);
        if (!exit) {
            return "none";
        }
        const std::array<std::string, 3> kinds{"player ", "opponent ", "ended "};
        return kinds.at(static_cast<std::size_t>(exit->kind)) + to_uci(game.move(exit->node)) +
               (exit->prepared.empty() ? "" : " for " + to_uci(exit->prepared.front()));
    };
    CHECK(exit_in("1. d4 d5 2. Nf3 Nf6") == "player g1f3 for c2c4");
    CHECK(exit_in("1. d4 d5 2. c4 c6 3. Nc3") == "opponent c7c6 for e7e6");
    CHECK(exit_in("1. c4 e6 2. Nc3 Nf6 3. d4 d5 4. Bg5 Be7") == "ended c1g5");
    CHECK(exit_in("1. d4 d5 2. c4") == "none");
    CHECK_FALSE(repertoire.exit_of(opening_tree("1. d4 d5 2. Nf3"), Black));
}

TEST_CASE("A drill asks for the player's moves, and never for a choice between two of their own") {
    const Repertoire repertoire =
        repertoire_for(Black, "1. e4 c5 (1... e5 2. Nf3 Nc6 (2... d6)) 2. Nf3 d6 3. d4 cxd4");
    TaskRunner sicilian(test::executor(), repertoire.drill_of(repertoire.lines.at(0)));
    CHECK(sicilian.position().key() == opening_tree("1. e4 c5 2. Nf3").position(3).key());
    Instant now;
    sicilian.play(parse_attempt("d7d6"), now);
    sicilian.update(now += std::chrono::seconds(5));
    sicilian.play(parse_attempt("c5d4"), now);
    CHECK(sicilian.state() == TaskRunner::State::Solved);
    CHECK(sicilian.is_flawless());

    TaskRunner either(test::executor(), repertoire.drill_of(repertoire.lines.at(1)));
    either.play(parse_attempt("d7d6"), now);
    CHECK(either.state() == TaskRunner::State::Solved);
}

TEST_CASE("The repertoire is kept, and two windows keep each other's lines") {
    const test::ScratchFolder folder;
    RepertoireStore first(folder.path());
    RepertoireStore second(folder.path());
    const RepertoireLine castling =
        line_for(White, "[FEN \"nrbqnkrb/pppppppp/8/8/8/8/PPPPPPPP/NRBQNKRB w GBgb -\"] 1. O-O");
    first.edit([&](Repertoire& lines) { lines.add(castling); });
    second.edit([](Repertoire& lines) { lines.add(line_for(Black, "1. e4 c6")); });
    CHECK(written_lines(second.value()) == "O-O | e4 c6 | ");
    CHECK(RepertoireStore(folder.path()).value().lines == second.value().lines);

    folder.write("repertoire.json", R"({"version": 1, "lines": [
        {"side": "black", "moves": "d2d4 g8f6", "streak": 2, "due": 1728000000}]})");
    const Repertoire stored = RepertoireStore(folder.path()).value();
    CHECK(written_lines(stored) == "d4 Nf6 | ");
    CHECK(stored.next_due() == first_evening);

    folder.write("repertoire.json", R"({"version": 1, "lines": [{"side": "white")");
    CHECK(RepertoireStore(folder.path()).take_problems().size() == 1);
    CHECK_FALSE(folder.read("repertoire.json.damaged-1").empty());
}

TEST_CASE("One bad move in the repertoire's file is named and kept, and costs no other line") {
    const test::ScratchFolder folder;
    folder.write("repertoire.json", R"({"version": 1, "lines": [
        {"side": "white", "moves": "d2d4"},
        {"side": "white", "moves": "e2e4 c7c5 c3"}]})");
    RepertoireStore store(folder.path());
    CHECK(store.take_problems().at(0).line == 3);
    store.edit([](Repertoire& lines) { lines.add(line_for(Black, "1. e4 c6")); });
    CHECK(written_lines(RepertoireStore(folder.path()).value()) == "d4 | e4 c6 | ");
    CHECK(folder.read("repertoire.json").find("e2e4 c7c5 c3") != std::string::npos);
}

TEST_CASE("A line that was drilled with the date a year ahead is not put off for a year") {
    Repertoire repertoire = repertoire_for(White, "1. e4");
    repertoire.record_answer(repertoire.lines.at(0), true, first_evening + std::chrono::days(365));
    REQUIRE(repertoire.due_lines(first_evening).size() == 1);
    repertoire.record_answer(repertoire.lines.at(0), true, first_evening);
    CHECK(repertoire.next_due() < first_evening + std::chrono::days(21));
}

}  // namespace
}  // namespace ferz
