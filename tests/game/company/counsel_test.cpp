#include "company/counsel.hpp"

#include <set>
#include <sstream>

#include "analysis/interruptions.hpp"
#include "company/consolation.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

Judgement blunder_that_allows(Motif motif, int length, int rating) {
    const Position start = Position::start();
    const SearchLine line{.moves = {test::move(start, "a2a3")}};
    return {.position = start,
            .played = line,
            .best = line,
            .verdict = Verdict::Blunder,
            .causes = {{.tactic = {.motif = motif, .length = length, .target = {.type = Queen}}}},
            .rating = rating};
}

TEST_CASE("The coach warns only of what a player of this rating could have seen") {
    const auto [motif, plies, too_weak, strong_enough] = GENERATE(table<Motif, int, int, int>({
        {Motif::Fork, 3, 500, 900},
        {Motif::Mate, 5, 1200, 1500},
        {Motif::Deflection, 7, 1600, 1900},
        {Motif::Outpost, 1, 1600, 1900},
    }));
    CHECK_FALSE(could_have_seen(blunder_that_allows(motif, plies, too_weak)));
    CHECK(could_have_seen(blunder_that_allows(motif, plies, strong_enough)));
    CHECK(could_have_seen(blunder_that_allows(Motif::Mate, 1, 200)));
    CHECK(could_have_seen(blunder_that_allows(Motif::HangingPiece, 1, 200)));
}

TEST_CASE("Ten pieces left to be taken get ten different warnings") {
    std::set<std::string> warnings;
    for (std::size_t stops = 0; stops < 10; ++stops) {
        warnings.insert(
            blunder_warning(Language(), blunder_that_allows(Motif::HangingPiece, 1, 400), stops));
    }
    CHECK(warnings.size() == 10);
}

TEST_CASE("A warning names the piece that hangs, and the mate that was missed") {
    Judgement blunder = blunder_that_allows(Motif::HangingPiece, 1, 400);
    CHECK(blunder_warning(Language(), blunder, 0).ends_with("your queen can be taken."));
    blunder.causes = {{.missed = true, .tactic = {.motif = Motif::Mate}}};
    CHECK(blunder_warning(Language(), blunder, 0).find("checkmate") != std::string::npos);
}

TEST_CASE("A player who keeps two stopped moves in a row is left alone for five moves") {
    const bool takes_back = GENERATE(false, true);
    Interruptions coach;
    std::vector<int> stopped;
    for (int move = 1; move <= 7; ++move) {
        Judgement blunder = blunder_that_allows(Motif::HangingPiece, 1, 400);
        // Another position each time, in which a2-a3 can be played.
        blunder.position =
            test::position(fmt::format("4k3/8/8/8/8/8/P7/{}K{} w - - 0 {}", move,
                                       move < 7 ? std::to_string(7 - move) : "", move));
        if (coach.interrupts(blunder)) {
            stopped.push_back(move);
            blunder.verdict = Verdict::Good;
            CHECK_FALSE((takes_back && coach.interrupts(blunder)));
        }
    }
    CHECK(stopped == (takes_back ? std::vector{1, 2, 3, 4, 5, 6, 7} : std::vector{1, 2, 7}));
}

TEST_CASE("A won game that is going nowhere gets the method for its pieces") {
    const auto [fen, words] = GENERATE(table<std::string, std::string>({
        {"8/8/3k4/8/8/8/8/RR2K3 w - - 12 60", "ladder"},
        {"8/8/3k4/8/8/8/8/Q3K3 w - - 12 60", "with your queen"},
        {"r3k3/8/8/8/8/3K4/8/8 b - - 12 60", "with your rook"},
        {"8/5n2/3k4/8/8/8/P7/Q3K3 w - - 12 60", "passed pawn"},
        {"8/p4n2/3k4/8/8/8/P7/Q3K3 w - - 12 60", "equal trades"},
        {"8/8/3k4/8/8/8/8/Q3K3 w - - 4 60", ""},
        {"8/8/3k4/8/8/8/8/Q3K3 b - - 12 60", ""},
        {"7r/8/3k4/8/8/8/8/R3K3 w - - 12 60", ""},
    }));
    const char* method = method_for(test::position(fen));
    REQUIRE((method == nullptr) == words.empty());
    CHECK_THAT(method != nullptr ? method : "", ContainsSubstring(words));
}

TEST_CASE("After a loss the player hears of one thing that went well, and only if one did") {
    const auto [moves, words] = GENERATE(table<std::string, std::string>({
        {"e2e4 e7e5 g1f3 d8h4 f3h4 b8c6 a2a3 a7a6 b2b3",
         "You did well to win the queen on move 3."},
        {"e2e4 g8f6 e4e5 a7a6 e5f6 b7b6 a2a3 b6b5 b2b3",
         "You did well to take the knight on move 3."},
        {"g1f3 a7a6 g2g3 a6a5 f1g2 a5a4 e1g1 h7h6 h2h3 h6h5 b2b3",
         "You remembered to castle, on move 4."},
        // A pawn was taken, but that let in the mate.
        {"e2e3 e7e5 d2d3 g8f6 c1d2 f8c5 g2g3 b8c6 f1g2 f6e4 d2a5 d8f6 a5c7 f6f2", ""},
        {"e2e4 e7e5 e1e2 d8h4 e2e3", "You began well, with a pawn in the centre."},
        {"e2e4 c7c6 d1h5 g8f6 h5f7 e8f7 a2a3", ""},
        {"f2f3 e7e5 g2g4 d8h4", ""},
    }));
    GameTree tree;
    NodeId node = GameTree::root;
    std::istringstream list(moves);
    for (std::string word; list >> word;) {
        node = tree.add(node, test::move(tree.position(node), word));
    }
    CHECK(thing_done_well(Language(), tree, White) == words);
}

}  // namespace
}  // namespace ferz
