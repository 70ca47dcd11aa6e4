#include <condition_variable>
#include <map>
#include <set>

#include "assets/assets.hpp"
#include "helpers.hpp"
#include "notation/uci_move.hpp"
#include "opponent/features.hpp"
#include "opponent/manners.hpp"
#include "opponent/opponent.hpp"
#include "opponent/worker.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/executor.hpp"

using namespace ferz;
using namespace std::chrono_literals;
using test::game_at;
using test::game_of;
using test::play_out;

namespace {

const EngineSettings shallow_engine{.depth = 4, .hash_megabytes = 1};

/// How often each move is played under a hundred seeds.
std::map<std::string, int> replies_to(const GameSoFar& game, int rating, bool variety = true) {
    Opponent opponent;
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        ++counts[to_uci(
            opponent.reply({.game = game, .rating = rating, .seed = seed, .variety = variety})
                .move)];
    }
    return counts;
}

std::set<OpponentIntent> intents_in(OpponentRequest request) {
    Opponent opponent;
    std::set<OpponentIntent> intents;
    for (request.seed = 0; request.seed < 12; ++request.seed) {
        intents.insert(opponent.reply(request).intent);
    }
    return intents;
}

/// Counts the worker's wake-ups, so that a test can wait without polling.
class Doorbell {
public:
    void ring() {
        const std::scoped_lock lock(mutex_);
        ++rings_;
        rung_.notify_all();
    }

    bool wait_for(int rings) {
        std::unique_lock lock(mutex_);
        return rung_.wait_for(lock, 60s, [&] { return rings_ >= rings; });
    }

private:
    std::mutex mutex_;
    std::condition_variable rung_;
    int rings_ = 0;
};

OpponentRequest endless_request(const GameSoFar& game) {
    return {.game = game,
            .rating = full_strength_rating,
            .engine = {.thinking_time = 1h, .hash_megabytes = 1}};
}

}  // namespace

TEST_CASE("Every level answers with a legal move, in odd positions and in Chess960 too", "[long]") {
    std::mt19937_64 random(6);
    Opponent opponent;
    std::size_t turn = 0;
    for (const Position& start :
         {Position::start(), Position::chess960(0), Position::chess960(959)}) {
        for (const Position& position : test::random_game(start, 150, random)) {
            const int rating = level_ratings[turn++ % level_ratings.size()];
            const Move move = opponent
                                  .reply({.game = GameSoFar(position),
                                          .rating = rating,
                                          .move_time = 10ms,
                                          .engine = shallow_engine})
                                  .move;
            CHECK((count_legal_moves(position) == 0 ? !move : is_legal(position, move)));
        }
    }
}

TEST_CASE("A finished game gets no move") {
    const int rating = GENERATE(lowest_rating, 1500, full_strength_rating);
    CHECK_FALSE(Opponent().reply({.game = game_of("f2f3 e7e5 g2g4 d8h4"), .rating = rating}).move);
}

TEST_CASE("An opponent that is stopped before it starts still has a legal move") {
    const int rating = GENERATE(lowest_rating, 2500, full_strength_rating);
    std::stop_source stop;
    stop.request_stop();
    CHECK(is_legal(Position::start(), Opponent().reply({.rating = rating}, stop.get_token()).move));
}

TEST_CASE("The same seed repeats a game, and another seed gives another") {
    const auto final_key = [](std::uint64_t seed) {
        return play_out(GameSoFar(), {400, 1500}, seed, 30).position().key();
    };
    CHECK(final_key(7) == final_key(7));
    CHECK(final_key(7) != final_key(8));
}

TEST_CASE("Openings vary as people's do, and not at all without variety") {
    std::map<std::string, int> first_moves = replies_to(GameSoFar(), 1500);
    CHECK(first_moves.size() >= 3);
    CHECK(first_moves["e2e4"] > first_moves["d2d4"]);
    CHECK(first_moves["d2d4"] >= 10);
    CHECK(replies_to(GameSoFar(), 1500, false) == std::map<std::string, int>{{"e2e4", 100}});
    CHECK(replies_to(game_of("e2e4 e7e5"), 400, false).size() == 1);
}

TEST_CASE("A club player takes a queen that is left hanging, and a beginner often misses it") {
    const GameSoFar game = game_of("e2e4 d7d5 d1g4");
    CHECK(replies_to(game, 1600)["c8g4"] >= 88);
    const int by_beginner = replies_to(game, lowest_rating)["c8g4"];
    CHECK(by_beginner > 5);
    CHECK(by_beginner < 60);
}

TEST_CASE("Scholar's mate catches a beginner but not an expert") {
    const GameSoFar game = game_of("e2e4 e7e5 f1c4 b8c6 d1h5");
    const auto times_mated = [&](int rating) {
        int times = 0;
        for (const auto& [uci, count] : replies_to(game, rating)) {
            const Position next = test::after(game.position(), uci);
            times += Survey(next).prospects[White].mate ? count : 0;
        }
        return times;
    };
    CHECK(times_mated(400) >= 15);
    CHECK(times_mated(2000) <= 2);
}

TEST_CASE("A club player mates with a queen or a rook against a bare king") {
    const char* fen = GENERATE("8/8/8/4k3/8/8/8/3QK3 w - - 0 1", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1");
    const std::uint64_t seed = GENERATE(1U, 2U);
    CHECK(is_checkmate(play_out(game_at(fen), {1600, 1600}, seed, 100).position()));
}

TEST_CASE("A much higher level wins with either colour") {
    const Position as_white = play_out(GameSoFar(), {1600, 400}, 1, 300).position();
    CHECK((is_checkmate(as_white) && as_white.side_to_move() == Black));
    const Position as_black = play_out(GameSoFar(), {400, 1600}, 1, 300).position();
    CHECK((is_checkmate(as_black) && as_black.side_to_move() == White));
}

TEST_CASE("The network sees a position the same way with the colours swapped") {
    const auto features_of = [](const GameSoFar& game) {
        const Situation situation(game);
        std::multiset<std::multiset<FeatureId>> all;
        for (std::size_t index = 0; index < situation.moves().size(); ++index) {
            std::vector<FeatureId> features;
            situation.describe_move(index, features);
            all.emplace(features.begin(), features.end());
        }
        return all;
    };
    CHECK(features_of(game_of("g7g5", "r3k2r/1p3pp1/2n5/P4P2/8/2N5/1PP3PP/R3K2R b KQkq - 0 20")) ==
          features_of(game_of("g2g4", "r3k2r/1pp3pp/2n5/8/p4p2/2N5/1P3PP1/R3K2R w KQkq - 0 20")));
}

TEST_CASE("The network is read from its file, and a file of another shape is refused") {
    const std::string_view bytes = asset("opponent/human.policy");
    const PolicyNetwork again = PolicyNetwork::from_bytes(bytes).value();
    CHECK(first_ideas(again, GameSoFar(), 1500).front().chance ==
          Approx(first_ideas(built_in_policy(), GameSoFar(), 1500).front().chance).margin(0.01));
    CHECK_FALSE(PolicyNetwork::from_bytes(bytes.substr(0, bytes.size() - 1)));
    CHECK_FALSE(PolicyNetwork::from_bytes("X" + std::string(bytes.substr(1))));
}

TEST_CASE("A hopeless game may be resigned, but never against a learner or a falling flag") {
    const GameSoFar lost = game_of("a1a2", "6k1/5pp1/7p/8/8/8/q4PPP/R2Q2K1 w - - 0 35");
    CHECK(intents_in({.game = lost, .rating = 1200}).contains(OpponentIntent::Resign));
    CHECK(intents_in({.game = lost, .rating = 1190}) == std::set{OpponentIntent::Play});
    CHECK(intents_in({.game = lost, .rating = 1800, .player_time = 5s}) ==
          std::set{OpponentIntent::Play});
    CHECK(intents_in({.game = game_of("e2e4"), .rating = 1800}) == std::set{OpponentIntent::Play});
}

TEST_CASE("The odds that it gave are no reason to resign") {
    const GameSoFar game = game_at("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 20");
    CHECK(intents_in({.game = game, .rating = 1800}) == std::set{OpponentIntent::Play});
}

TEST_CASE("A draw is claimed when losing and not when winning") {
    CHECK(intents_in({.game = game_at("8/8/8/4k3/8/8/8/R3K3 b - - 100 90"), .rating = 1500}) ==
          std::set{OpponentIntent::ClaimDraw});
    const OpponentRequest winning{.game = game_at("8/8/8/4k3/8/8/P7/R3K3 w - - 100 90"),
                                  .rating = 1500};
    CHECK(intent_for(winning, {.best_score = 600}) == OpponentIntent::Play);
}

TEST_CASE("A draw is offered in a level game that has stalled, and not again on the next move") {
    const auto intent = [](const std::string& counters, Score score) {
        return intent_for({.game = game_at("3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - " + counters)},
                          {.best_score = score});
    };
    CHECK(intent("20 45", 0) == OpponentIntent::PlayAndOfferDraw);
    CHECK(intent("22 46", 0) == OpponentIntent::Play);
    CHECK(intent("20 45", -300) == OpponentIntent::Play);
    CHECK(intent("20 45", 300) == OpponentIntent::Play);
}

TEST_CASE("A draw is accepted when worse or played out, whoever is to move") {
    const std::string turn = GENERATE("w", "b");
    const GameSoFar rook_up = game_at("6k1/5pp1/7p/8/8/7P/5PP1/R5K1 " + turn + " - - 0 20");
    CHECK(accepts_draw(rook_up, Black, 1500));
    CHECK_FALSE(accepts_draw(rook_up, White, 1500));
    CHECK(accepts_draw(game_at("3r2k1/5pp1/7p/8/8/7P/5PP1/2R3K1 " + turn + " - - 8 45"), Black,
                       1500));
    CHECK_FALSE(accepts_draw(game_of("e2e4"), Black, 1500));
}

TEST_CASE("With no increment, the last two seconds are not spent on thought") {
    const int rating = GENERATE(2750, full_strength_rating);
    CHECK(Opponent().reply({.rating = rating, .clock = SearchClock{.remaining = 2s}}).depth == 1);
}

TEST_CASE("After a takeback only the new position is answered, and once") {
    Doorbell bell;
    OpponentWorker worker(test::executor(), [&] { bell.ring(); });
    worker.start(endless_request(game_of("a2a3")));
    const GameSoFar replacement = game_of("h2h3 e7e5");
    worker.start({.game = replacement, .pace = Pace::AtOnce});
    REQUIRE(bell.wait_for(1));
    CHECK(worker.is_thinking());
    const auto answer = worker.poll();
    REQUIRE(answer);
    CHECK(is_legal(replacement.position(), answer->move));
    CHECK_FALSE(worker.poll());
    CHECK_FALSE(worker.is_thinking());
}

TEST_CASE("A reply that is ready when the game is abandoned is never played") {
    Doorbell bell;
    OpponentWorker worker(test::executor(), [&] { bell.ring(); });
    worker.start({.pace = Pace::AtOnce});
    REQUIRE(bell.wait_for(1));
    worker.cancel();
    CHECK_FALSE(worker.poll());
    CHECK_FALSE(worker.is_thinking());
}

TEST_CASE("Quitting does not wait for a search that would take an hour") {
    bool woken = false;
    {
        OpponentWorker worker(test::executor(), [&] { woken = true; });
        worker.start(endless_request(GameSoFar()));
        std::this_thread::sleep_for(20ms);
    }
    CHECK_FALSE(woken);
}
