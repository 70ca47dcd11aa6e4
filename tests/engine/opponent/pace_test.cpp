#include <chrono>

#include "helpers.hpp"
#include "opponent/circumstances.hpp"
#include "opponent/manners.hpp"

using namespace ferz;
using namespace std::chrono_literals;
using test::game_at;
using test::game_of;

namespace {

const char* const quiet_middlegame =
    "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/PB2BPPP/R2Q1RK1 b - - 0 16";

/// The mean over several seeds.
std::chrono::milliseconds personal_pause_in(const GameSoFar& game, std::chrono::milliseconds left,
                                            Score score = 0) {
    constexpr int seeds = 10;
    OpponentRequest request{
        .game = game, .rating = 1500, .clock = SearchClock{left}, .pace = Pace::LikeAPerson};
    std::chrono::milliseconds total{0};
    for (; request.seed < seeds; ++request.seed) {
        total += human_pause(request, {.best_score = score});
    }
    return total / seeds;
}

}  // namespace

TEST_CASE("The pause is short for a recapture, long for a hard choice, and can be turned off") {
    const GameSoFar game =
        game_of("c6d4", "r1bqk2r/ppp2ppp/2np1n2/8/3NP3/2N5/PPP2PPP/R2QKB1R b KQkq - 0 12");
    const auto pause = [&](const char* uci, double doubt) {
        return human_pause({.game = game},
                           {.move = test::move(game.position(), uci), .doubt = doubt});
    };
    CHECK(pause("d1d4", 0.7) < pause("f1d3", 0.1));
    CHECK(2 * pause("f1d3", 0.1) < pause("f1d3", 0.8));
    CHECK(Opponent().reply({.game = game, .pace = Pace::AtOnce}).pause == 0ms);
}

TEST_CASE("Three hundred hard choices leave time on a one-minute clock") {
    SearchClock clock{.remaining = 1min};
    for (std::uint64_t move = 0; move < 300; ++move) {
        const OpponentRequest request{
            .game = game_at("4k3/8/8/8/8/8/8/R3K3 w - - 0 40"), .seed = move, .clock = clock};
        clock.remaining -= human_pause(request, {.doubt = 1});
    }
    CHECK(clock.remaining >= 10s);
}

TEST_CASE(
    "Blitz goes at a person's pace unless the player says otherwise, and slower games briskly") {
    CHECK(default_pace(5min) == Pace::LikeAPerson);
    CHECK(default_pace(6min) == Pace::Brisk);
    CHECK(default_pace(std::nullopt) == Pace::Brisk);
    CHECK(Opponent().reply({.pace = Pace::AtOnce}).pause == 0ms);
}

TEST_CASE(
    "Like a person, it thinks in the middlegame and not over an opening move or a recapture") {
    const auto thought = personal_pause_in(game_of("a7a6", quiet_middlegame), 3min);
    CHECK(thought > 4s);
    CHECK(2 * personal_pause_in(game_of("e2e4 e7e5"), 3min) < thought);
    CHECK(2 * personal_pause_in(game_of("c5d4 f3d4 c6d4", quiet_middlegame), 3min) < thought);
    CHECK(2 * personal_pause_in(game_of("a7a6", quiet_middlegame), 15s) < thought);
}

TEST_CASE(
    "Like a person, it runs short of time in a long blitz game, yet no pause makes its flag fall") {
    OpponentRequest request{.game = game_of("a7a6", quiet_middlegame),
                            .rating = 1500,
                            .clock = SearchClock{3min, 2s},
                            .pace = Pace::LikeAPerson};
    for (; request.seed < 40; ++request.seed) {
        request.clock->remaining += request.clock->increment - human_pause(request, {});
    }
    CHECK(request.clock->remaining < 1min);
    for (request.clock->increment = 0s; request.seed < 140; ++request.seed) {
        request.clock->remaining -= human_pause(request, {});
    }
    CHECK(request.clock->remaining >= 1s);
}

TEST_CASE("Nobody waits long in a game that is all but over") {
    const GameSoFar game = game_at("r4rk1/pp3ppp/2n5/8/8/8/PP3PPP/R1BQ1RK1 b - - 0 22");
    CHECK(personal_pause_in(game, 10min, -1100) < 2s);
    CHECK(personal_pause_in(game, 10min, 0) > 2s);
}

TEST_CASE("Short time makes the opponent careless, and a full clock changes nothing") {
    const Style calm = style_for(1800);
    const Style unhurried = in_the_circumstances(calm, {.clock = SearchClock{3min}});
    CHECK((unhurried.depth == calm.depth && unhurried.care == calm.care));
    const Style hurried = in_the_circumstances(calm, {.clock = SearchClock{10s}});
    CHECK((hurried.depth < calm.depth && hurried.care < calm.care && hurried.blindness > 0));
}

TEST_CASE("A game's speed is that of its start, and with no clock it is slow") {
    CHECK(speed_in({}) == Speed::Classical);
    CHECK(speed_in({.clock = SearchClock{3min, 2s}}) == Speed::FastBlitz);
    CHECK(speed_in({.clock = SearchClock{3min, 3s}}) == Speed::Blitz);
    CHECK(speed_in({.clock = SearchClock{10s}, .starting_time = 10min}) == Speed::Rapid);
    CHECK(speed_in({.clock = SearchClock{10s, 10s}, .starting_time = 15min}) == Speed::SlowRapid);
    CHECK(speed_in({.clock = SearchClock{24h}}) == Speed::Classical);
}
