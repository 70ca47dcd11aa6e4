#include <map>
#include <set>
#include <sstream>

#include "endings/best_play.hpp"
#include "endings/ending_tables.hpp"
#include "puzzles/difficulty.hpp"
#include "puzzles/puzzle_table.hpp"
#include "puzzles/puzzle_themes.hpp"
#include "puzzles/twins.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

constexpr const char* back_rank_fen = "6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1";

PuzzleLine puzzle_line(const char* fen, const char* moves) {
    return line_of({"id", fen, moves}).value();
}

tl::expected<std::vector<Puzzle>, std::string> table_from(const std::string& text) {
    std::istringstream bytes(text);
    return read_puzzle_table(bytes);
}

TEST_CASE("The game's puzzles cover every theme and every strength of learner") {
    const std::vector<Puzzle>& puzzles = shipped_puzzles();
    std::map<PuzzleTheme, int> by_theme;
    std::map<int, int> by_band;
    std::set<std::string> ids;
    for (const Puzzle& puzzle : puzzles) {
        ids.insert(puzzle.id);
        ++by_band[puzzle.rating / 200 * 200];
        for (const PuzzleTheme theme : puzzle.themes.all()) {
            ++by_theme[theme];
        }
    }
    CHECK(puzzles.size() >= 5'000);
    CHECK(ids.size() == puzzles.size());
    CHECK(puzzles[puzzles.size() / 2].rating < 1200);
    CHECK(std::ranges::is_sorted(puzzles, {}, &Puzzle::rating));
    CHECK(by_theme[PuzzleTheme::Defence] >= 300);
    for (int index = 0; index < puzzle_theme_count; ++index) {
        const auto theme = static_cast<PuzzleTheme>(index);
        INFO(puzzle_theme_name(theme));
        CHECK(by_theme[theme] >= 50);
    }
    for (int band = 400; band < 2200; band += 200) {
        INFO(band);
        CHECK(by_band[band] >= 50);
    }
}

TEST_CASE("No puzzle of the table is another with a few men moved") {
    TwinFinder seen;
    seen.add(puzzle_line(back_rank_fen, "a7a6 b1b8"));
    CHECK(seen.has_twin_of(puzzle_line("7k/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1", "a7a6 b1b8")));
    CHECK(seen.has_twin_of(puzzle_line("1k4r1/8/8/8/8/8/PPP4P/1K6 w - - 0 1", "h2h3 g8g1")));
    std::vector<std::string> twins;
    for (const Puzzle& puzzle : shipped_puzzles()) {
        const PuzzleLine line = line_of(puzzle).value();
        if (seen.has_twin_of(line)) {
            twins.push_back(puzzle.id);
        }
        seen.add(line);
    }
    CHECK(twins.empty());
}

TEST_CASE("The table's ratings are those that the shipped network gives") {
    const std::vector<Puzzle>& puzzles = shipped_puzzles();
    for (std::size_t index = 0; index < puzzles.size(); index += puzzles.size() / 20) {
        CHECK(std::abs(estimated_rating(line_of(puzzles[index]).value()) - puzzles[index].rating) <=
              2);
    }
}

TEST_CASE("A mate in one is rated far below a queen sacrifice") {
    const int plain = estimated_rating(puzzle_line(back_rank_fen, "a7a6 b1b8"));
    const int deep = estimated_rating(
        puzzle_line("rnb1kb1r/pp3ppp/2p2n2/4q3/4N3/3Q4/PPPB1PPP/2KR1BNR b kq - 1 8",
                    "f6e4 d3d8 e8d8 d2g5 d8c7 g5d8"));
    CHECK(plain < 700);
    CHECK(deep > plain + 600);
}

TEST_CASE("A solution is known by what it shows") {
    CHECK(winning_themes(puzzle_line(back_rank_fen, "a7a6 b1b8")).names() ==
          "backRankMate mateIn1 mate");
    const PuzzleThemes reti =
        winning_themes(puzzle_line("rnb1kb1r/pp3ppp/2p2n2/4q3/4N3/3Q4/PPPB1PPP/2KR1BNR b kq - 1 8",
                                   "f6e4 d3d8 e8d8 d2g5 d8c7 g5d8"));
    CHECK(reti.has(PuzzleTheme::Decoy));
    CHECK(reti.has(PuzzleTheme::DoubleCheck));
    CHECK(reti.has(PuzzleTheme::LongerMate));
    CHECK(defending_themes(
              puzzle_line("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3",
                          "d1h5 g7g6"))
              .names() == "stoppingMate defence");
    CHECK(defending_themes(puzzle_line(back_rank_fen, "a7a6 g1f1")).empty());
}

TEST_CASE("The combinations on lines are known by their classic shapes") {
    const auto shows = [](PuzzleTheme theme, const char* fen, const char* moves) {
        return winning_themes(puzzle_line(fen, moves)).has(theme);
    };
    CHECK_FALSE(
        shows(PuzzleTheme::XRay, "4r2k/6pp/8/8/8/5Q2/6PP/5R1K b - - 0 1", "h7h6 f3f8 e8f8 f1f8"));
    CHECK(shows(PuzzleTheme::XRay, "3R3k/4r1pp/8/8/8/5Q2/6PP/7K b - - 0 1", "e7e8 f3f8 e8f8 d8f8"));
    CHECK(shows(PuzzleTheme::UnderPromotion, "8/2q1P1k1/7p/8/8/8/6PP/7K b - - 0 1",
                "h6h5 e7e8n g7g6 e8c7"));
}

TEST_CASE("An ending is known by the point that its last move makes") {
    const auto themes_of = [](const char* fen, const char* moves, bool is_defence) {
        const PuzzleLine line = puzzle_line(fen, moves);
        return ending_themes(ending_tables().wait_for(line.start()), line, is_defence).names();
    };
    CHECK(themes_of("8/3k4/8/3K4/8/4P3/8/8 b - - 0 1", "d7e7 d5e5", false) == "pawnEndgame");
    CHECK(themes_of("8/3k4/8/3K4/4P3/8/8/8 b - - 0 1", "d7e7 d5e5", false) ==
          "zugzwang pawnEndgame");
    CHECK(themes_of("8/1kP5/8/1K6/8/8/8/8 b - - 0 1", "b7a7 c7c8r", false) ==
          "underPromotion pawnEndgame");
    CHECK(themes_of("1K6/2P5/8/8/3q4/8/8/7k b - - 0 1", "d4b6 b8a8", true) ==
          "stalemate pieceEndgame defence");
}

TEST_CASE("In the puzzles of three men, each of the solver's moves is the only one that works") {
    const EndingProbe probe;
    int checked = 0;
    for (const Puzzle& puzzle : shipped_puzzles()) {
        if (!puzzle.themes.is_exact_ending()) {
            continue;
        }
        const Line line = line_of(puzzle).value().answering();
        const auto goal =
            puzzle.themes.has(PuzzleTheme::Defence) ? ExactOutcome::Draw : ExactOutcome::Win;
        for (int ply = 0; ply < line.size() && count(line.before(0).occupied()) == 3; ply += 2) {
            INFO(puzzle.id);
            const std::vector<ExactMove> moves = exact_moves(probe, line.before(ply));
            CHECK(moves.at(0).move == line.move(ply));
            CHECK(moves.at(0).result.outcome == goal);
            CHECK((moves.size() == 1 || moves[1].result.outcome < goal));
            ++checked;
        }
    }
    CHECK(checked >= 50);
}

TEST_CASE("A table of puzzles reads the same however a spreadsheet has saved it") {
    const std::string fen = back_rank_fen;
    for (const std::string& text :
         {"PuzzleId,FEN,Moves\n\"a,1\"," + fen + ",a7a6 b1b8",
          "\xEF\xBB\xBFmoves;Extra;fen;puzzleid\r\n\"a7a6 b1b8\";;" + fen + ";a,1\r\n;;;\r\n",
          "PuzzleId\tFEN\tMoves\n\na,1\t" + fen + "\t a7a6 b1b8 \n"}) {
        const std::vector<Puzzle> puzzles = table_from(text).value();
        REQUIRE(puzzles.size() == 1);
        CHECK(table_row(puzzles[0]) == "\"a,1\"," + fen + ",a7a6 b1b8,0,");
    }
}

TEST_CASE("A puzzle knows its row as a spreadsheet shows it, blank rows counted") {
    const std::vector<Puzzle> puzzles =
        table_from("\r\nPuzzleId,FEN,Moves\r\n\"a\r\nb\",,\r\n\r\n,,\r\nc,,\r\n").value();
    REQUIRE(puzzles.size() == 2);
    CHECK(puzzles[0].row == 3);
    CHECK(puzzles[1].row == 6);
}

TEST_CASE("A bad table or puzzle is refused with its cause") {
    CHECK(table_from("PuzzleId,Moves\n").error() == "The first row names no column FEN.");
    CHECK(table_from("").error() == "The first row names no column PuzzleId.");
    CHECK_THAT(line_of({"id", back_rank_fen, "a7a6 b1c8"}).error(),
               StartsWith("Move 2 of the puzzle, b1c8,"));
    CHECK_THAT(line_of({"id", back_rank_fen, "a7a6"}).error(), StartsWith("A puzzle needs"));
    CHECK_FALSE(line_of({"id", "8/8", "a7a6 b1b8"}));
}

}  // namespace

}  // namespace ferz
