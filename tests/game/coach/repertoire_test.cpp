#include "coach/repertoire_sitting.hpp"

#include <random>
#include <set>
#include <thread>

#include "notation/pgn_reader.hpp"
#include "notation/san.hpp"
#include "repertoire/chapter_side.hpp"
#include "rules/move_generation.hpp"
#include "store/repertoire_store.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace ferz {
namespace {

constexpr WallTime first_evening{std::chrono::days(20'000)};

SharedChapter chapter_for(Color side, std::string_view pgn) {
    return chapter_of(read_first_game(pgn).value(), side);
}

Repertoire repertoire_for(Color side, std::string_view pgn) {
    Repertoire repertoire;
    repertoire.add({chapter_for(side, pgn)});
    return repertoire;
}

std::string drilled_lines(const Repertoire& repertoire, Color side, WallTime now = WallTime::max(),
                          const Coverage& coverage = {}) {
    std::string text;
    for (const RepertoireLine& line : lines_to_drill(repertoire, {side}, now, coverage)) {
        Position position = line.start;
        for (const Move move : line.moves) {
            text += to_san(position, move) + ' ';
            position.play(move);
        }
        text += "| ";
    }
    return text;
}

/// Few first moves, so that chapters overlap and transpose.
PgnGame random_chapter(std::mt19937& random) {
    PgnGame game;
    if (random() % 2 == 0) {
        game.tags.set("Event", "Глава \"" + std::to_string(random() % 3) + "\" {}");
    }
    std::vector<NodeId> nodes{GameTree::root};
    for (int added = 0; added < 40; ++added) {
        const NodeId parent =
            nodes[nodes.size() - 1 - random() % std::min<std::size_t>(nodes.size(), 6)];
        const MoveList moves = legal_moves(game.tree.position(parent));
        const Move move = moves[random() % std::min<std::size_t>(moves.size(), 3)];
        if (std::ranges::none_of(game.tree.children(parent),
                                 [&](NodeId child) { return game.tree.move(child) == move; })) {
            nodes.push_back(game.tree.add(parent, move));
            if (random() % 3 == 0) {
                game.tree.annotation(nodes.back()).comment =
                    "note" + std::to_string(random()) + ". [%cal Ge2e4]";
            }
        }
    }
    return game;
}

TEST_CASE("A study gives a line for each reply, without the player's moves that it marks as bad") {
    const std::string study = "1. e4 e5 (1... c5 2. c3 (2. Ke2? d5) d5) (1... f6? 2. d4) 2. Nf3 *";
    CHECK(drilled_lines(repertoire_for(White, study), White) ==
          "e4 e5 Nf3 | e4 c5 c3 | e4 f6 d4 | ");
    CHECK(drilled_lines(repertoire_for(Black, study), Black) ==
          "e4 e5 | e4 c5 c3 d5 | e4 c5 Ke2 d5 | ");
    CHECK(drilled_lines(repertoire_for(White, "1. e4 -- 2. d4"), White) == "e4 | ");
    CHECK(drilled_lines(repertoire_for(Black, "1. e4"), Black).empty());
    CHECK_THAT(repertoire_for(White, study).chapters().at(0)->pgn(),
               ContainsSubstring("2. Ke2 $2"));
}

TEST_CASE("A chapter goes to the colour that its tag names") {
    const Repertoire repertoire = repertoire_for(White, "[Orientation \"black\"] 1. d4 d5");
    CHECK(drilled_lines(repertoire, White).empty());
    CHECK(drilled_lines(repertoire, Black) == "d4 d5 | ");
}

TEST_CASE("A line joins the chapter that begins like it, and cutting it leaves what came before") {
    Repertoire repertoire = repertoire_for(White, "1. e4 e5 2. Nf3 {Mine.}");
    repertoire.add({chapter_for(White, "1. e4 e5 2. Nf3 {Yours.} Nc6 3. Bb5"),
                    chapter_for(White, "1. e4 c5 2. c3")});
    REQUIRE(repertoire.chapters().size() == 2);
    const GameTree& open_game = repertoire.chapters().front()->tree();
    const NodeId knight = open_game.step(GameTree::root, 3);
    CHECK(open_game.annotation(knight).comment == "Mine.\n\nYours.");
    repertoire.cut(White, open_game.position(open_game.parent(knight)).key(),
                   open_game.move(knight));
    CHECK(drilled_lines(repertoire, White) == "e4 c5 c3 | ");
    repertoire.cut(White, Position::start().key(), Move(E2, E4));
    CHECK(repertoire.chapters().empty());
}

TEST_CASE("A drill asks the moves before a choice, and goes on through a transposition") {
    CHECK(drilled_lines(repertoire_for(White, "1. e4 e5 2. Nf3 (2. Bc4 Nf6 3. d3) Nc6 3. Bb5"),
                        White) == "e4 e5 Nf3 Nc6 Bb5 | e4 e5 Bc4 Nf6 d3 | ");
    CHECK_THAT(drilled_lines(
                   repertoire_for(
                       White, "1. d4 Nf6 (1... d5 2. c4 e6 3. Nc3 Nf6 4. Bg5) 2. c4 e6 3. Nc3 d5"),
                   White),
               StartsWith("d4 Nf6 c4 e6 Nc3 d5 Bg5 | "));
}

TEST_CASE("The likeliest line is drilled first, and a paused chapter not at all") {
    Repertoire repertoire = repertoire_for(White, "1. e4 a5 2. d4");
    repertoire.add({chapter_for(White, "1. e4 e5 2. Nf3")});
    const Coverage coverage = coverage_of(*repertoire.of(White), 1200);
    CHECK(drilled_lines(repertoire, White, first_evening, coverage) == "e4 e5 Nf3 | e4 a5 d4 | ");
    repertoire.pause(*repertoire.chapters().back(), true);
    CHECK(drilled_lines(repertoire, White, first_evening, coverage) == "e4 a5 d4 | ");
    CHECK(lines_to_drill(repertoire, {White, repertoire.chapters().back().get()}, first_evening)
              .size() == 1);
}

TEST_CASE("A move comes back after longer and longer, for good, and the next day after a slip") {
    Repertoire repertoire = repertoire_for(White, "1. e4");
    const auto answer = [&](bool is_right, WallTime now) {
        repertoire.record_answer(Position::start(), Move(E2, E4), is_right, now);
    };
    WallTime now = first_evening;
    for (const int days : {1, 3, 7, 21, 21, 21}) {
        REQUIRE(drilled_lines(repertoire, White, now) == "e4 | ");
        answer(true, now);
        answer(true, now);
        now += std::chrono::days(days);
        CHECK(drilled_lines(repertoire, White, now - std::chrono::days(1)).empty());
    }
    answer(false, now);
    CHECK(drilled_lines(repertoire, White, now).empty());
    CHECK(drilled_lines(repertoire, White, now + std::chrono::days(1)) == "e4 | ");
}

TEST_CASE("A move that was drilled with the date a year ahead is not put off for a year") {
    Repertoire repertoire = repertoire_for(White, "1. e4");
    repertoire.record_answer(Position::start(), Move(E2, E4), true,
                             first_evening + std::chrono::days(365));
    REQUIRE(drilled_lines(repertoire, White, first_evening) == "e4 | ");
    repertoire.record_answer(Position::start(), Move(E2, E4), true, first_evening);
    CHECK(next_due(repertoire, {White}) < first_evening + std::chrono::days(21));
}

TEST_CASE("Any repertoire is exported and imported whole, and drilling asks every move of it") {
    std::mt19937 random(GENERATE(range(1U, 21U)));
    std::vector<SharedChapter> written;
    written.reserve(8);
    for (int chapter = 0; chapter < 8; ++chapter) {
        written.push_back(chapter_of(random_chapter(random), random() % 2 == 0 ? White : Black));
    }
    Repertoire first;
    first.add(written);
    Repertoire second;
    for (const SharedChapter& chapter : first.chapters()) {
        second.add({chapter_for(White, chapter->pgn())});
    }
    std::string exported;
    for (const SharedChapter& chapter : second.chapters()) {
        exported += chapter->pgn();
    }

    std::set<CardId> asked;
    for (const Color side : {White, Black}) {
        CHECK(second.of(side)->lines_beyond(*first.of(side)) == 0);
        for (const RepertoireLine& line : lines_to_drill(second, {side}, first_evening)) {
            Position position = line.start;
            for (std::size_t ply = 0; ply < line.moves.size(); position.play(line.moves[ply++])) {
                if (line.is_own(ply)) {
                    asked.insert(card_id(position.key(), line.moves[ply]));
                }
            }
        }
    }
    for (const SharedChapter& chapter : written) {
        const GameTree& tree = chapter->tree();
        for (const ChapterStep& step : chapter->prepared()) {
            const NodeId node = step.node;
            const Key before = tree.position(tree.parent(node)).key();
            const std::string& comment = tree.annotation(node).comment;
            REQUIRE(second.of(chapter->side())->find(before, tree.move(node)) != nullptr);
            REQUIRE(exported.find(comment.substr(0, comment.find(' '))) != std::string::npos);
            REQUIRE((!chapter->is_own(node) || asked.contains(card_id(before, tree.move(node)))));
        }
    }
}

TEST_CASE("The repertoire is kept, and two windows keep each other's lines") {
    const test::ScratchFolder folder;
    RepertoireStore first(folder.path());
    RepertoireStore second(folder.path());
    const SharedChapter castling = chapter_for(
        White, "[FEN \"nrbqnkrb/pppppppp/8/8/8/8/PPPPPPPP/NRBQNKRB w GBgb -\"] 1. O-O {Сразу!}");
    first.edit([&](Repertoire& changed) {
        changed.add({castling});
        changed.record_answer(castling->tree().position(GameTree::root), castling->tree().move(1),
                              true, first_evening);
    });
    second.edit([](Repertoire& changed) {
        changed.add({chapter_for(Black, "1. e4 c6")});
        changed.pause(*changed.chapters().back(), true);
    });
    const Repertoire stored = RepertoireStore(folder.path()).value();
    REQUIRE(stored.chapters().size() == 2);
    CHECK(stored.chapters().front()->pgn() == castling->pgn());
    CHECK(stored.is_paused(*stored.chapters().back()));
    CHECK(next_due(stored, {White}) == next_asking(1, first_evening));

    folder.write("repertoire.json", R"({"version": 1, "lines": [{"side": "white")");
    CHECK(RepertoireStore(folder.path()).take_problems().size() == 1);
    CHECK_FALSE(folder.read("repertoire.json.damaged-1").empty());
}

TEST_CASE("The lines of the first format keep their schedule") {
    const test::ScratchFolder folder;
    folder.write("repertoire.json", R"({"version": 1, "lines": [
        {"side": "black", "moves": "d2d4 g8f6 c2c4 e7e6", "streak": 2, "due": 1728000000},
        {"side": "black", "moves": "d2d4 g8f6 g1f3 g7g6", "streak": 0, "due": 1727000000}]})");
    RepertoireStore(folder.path()).edit([](Repertoire& /*unchanged*/) {});
    const Repertoire stored = RepertoireStore(folder.path()).value();
    CHECK(drilled_lines(stored, Black, first_evening - std::chrono::seconds(1)) ==
          "d4 Nf6 Nf3 g6 | ");
    CHECK(drilled_lines(stored, Black, first_evening) == "d4 Nf6 c4 e6 | d4 Nf6 Nf3 g6 | ");
}

TEST_CASE("A chapter's colour shows in its name, or in whose moves it branches at") {
    const auto side_of = [](const std::string& name, const std::string& moves = "1. e4") {
        return likely_side_of(read_first_game("[Event \"" + name + "\"]\n\n" + moves).value());
    };
    CHECK(side_of("Black: Caro-Kann") == Black);
    CHECK(side_of("Шотландская за белых") == White);
    CHECK_FALSE(side_of("Plans against Black"));
    CHECK(side_of("French", "1. e4 e6 2. d4 (2. d3) (2. Nf3) (2. c4) d5") == Black);
    CHECK(side_of("My repertoire: Black vs d4") == Black);
    CHECK(side_of("Closed games", "1. d4 d5 2. c4 (2. Bf4 Nf6 3. e3 c5) e6 3. Nc3 Nf6") == Black);
    CHECK_FALSE(side_of("Open games", "1. e4 e5 2. Nf3 (2. f4) Nc6"));
}

TEST_CASE("A large repertoire is read beside the start, and what changes meanwhile is not lost") {
    const test::ScratchFolder folder;
    RepertoireStore other_window(folder.path());
    other_window.edit([](Repertoire& changed) {
        changed.add({chapter_for(White, "1. d4 {" + std::string(200'000, 'x') + "}")});
    });
    Executor executor;
    RepertoireStore store(folder.path(), local_disk(), &executor);
    SECTION("It is there when it is needed") {
        CHECK(drilled_lines(store.value(), White) == "d4 | ");
        CHECK_FALSE(store.is_being_read());
    }
    SECTION("Another window's line and this one's are both kept") {
        while (store.is_being_read()) {
            std::this_thread::yield();
        }
        other_window.edit(
            [](Repertoire& changed) { changed.add({chapter_for(Black, "1. e4 c6")}); });
        store.edit([](Repertoire& changed) { changed.add({chapter_for(Black, "1. d4 d5")}); });
        const Repertoire stored = RepertoireStore(folder.path()).value();
        CHECK(drilled_lines(stored, White) + drilled_lines(stored, Black) ==
              "d4 | e4 c6 | d4 d5 | ");
    }
}

TEST_CASE("One bad move in the repertoire's file is named and kept, and costs no other line") {
    const test::ScratchFolder folder;
    folder.write("repertoire.json", R"({"version": 1, "lines": [
        {"side": "white", "moves": "d2d4"},
        {"side": "white", "moves": "e2e4 c7c5 c3"}]})");
    RepertoireStore store(folder.path());
    CHECK(store.take_problems().at(0).line == 3);
    store.edit([](Repertoire& changed) { changed.add({chapter_for(Black, "1. e4 c6")}); });
    const Repertoire stored = RepertoireStore(folder.path()).value();
    CHECK(drilled_lines(stored, White) + drilled_lines(stored, Black) == "d4 | e4 c6 | ");
    CHECK(folder.read("repertoire.json").find("e2e4 c7c5 c3") != std::string::npos);
}

}  // namespace
}  // namespace ferz
