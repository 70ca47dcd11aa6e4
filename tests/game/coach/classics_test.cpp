#include "coach/classics.hpp"

#include "assets/assets.hpp"
#include "notation/code_points.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

TEST_CASE("Twenty classic games are lawful, rise in difficulty, and have their notes in Russian") {
    const std::vector<Classic>& classics = all_classics();
    REQUIRE(classics.size() == 20);
    CHECK(classics.front().id == "legal");
    CHECK(std::ranges::is_sorted(classics, {}, &Classic::rating));
    for (const Classic& classic : classics) {
        INFO(classic.id);
        CHECK(std::ranges::any_of(assets_in("lessons"), [&](std::string_view path) {
            return path.ends_with('-' + classic.lesson + ".toml");
        }));
        const GameToGuess game = game_to_guess(Language(LanguageId::Russian), classic);
        const NodeId end = game.tree.line_end();
        // The winner makes the last move, and has five or more to guess.
        CHECK((game.tree.position(end).side_to_move() != game.side()));
        CHECK(game.tree.path_to(end).size() - game.tree.path_to(game.start).size() >= 9);
        int notes = 0;
        for (const NodeId node : game.tree.path_to(end)) {
            if (const std::string& note = game.tree.annotation(node).comment; !note.empty()) {
                CHECK(is_cyrillic(first_code_point(note).code));
                ++notes;
            }
        }
        CHECK(notes >= 5);
    }
}

TEST_CASE("A guess scores by how good it is, whether or not it was played") {
    Searcher searcher(1);
    Analyst analyst(searcher, {});
    const Decision decision(
        PositionInGame{test::position("6k1/5ppp/8/8/8/8/r4PPP/1RR3K1 w - - 0 1")});
    const auto points = [&](Move guess, Move played) {
        return judge_guess(analyst, decision, guess, played).points();
    };
    CHECK(points({B1, B8}, {B1, B8}) == full_guess_points);
    CHECK(points({C1, C8}, {B1, B8}) == full_guess_points);
    CHECK(points({C1, C8}, {B1, B2}) == full_guess_points);
    CHECK(points({H2, H3}, {B1, B8}) < full_guess_points);

    const Decision opening(PositionInGame{
        test::position("rnbqkb1r/pppp1ppp/5n2/4p3/4P3/2N5/PPPP1PPP/R1BQKBNR w KQkq - 2 3")});
    CHECK(judge_guess(analyst, opening, {D1, H5}, {G1, F3}).points() == 0);
}
