#include <thread>

#include "coach/blunder_watch.hpp"
#include "coach/review_job.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/executor.hpp"
#include "text/coach_words.hpp"

namespace ferz {
namespace {

void rest() {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

struct CoachedGame {
    LiveGame game{fresh_game(test::after(Position::start(), "e2e4 e7e5 g1f3"),
                             {Player{.seat = Seat::Ferz}, Player{}}, 1)};
    BlunderWatch watch{test::executor()};

    void send(const Command& command) {
        for (const GameEvent& event : game.apply(command, {})) {
            watch.on_event(event, game);
        }
    }

    void wait_for_coach() {
        while (watch.is_judging()) {
            rest();
            watch.update();
        }
    }
};

TEST_CASE_METHOD(CoachedGame,
                 "The coach holds the computer over a blunder until it is taken back") {
    send(command::Play{{D8, G5}});
    CHECK(watch.holds_computer());
    wait_for_coach();
    CHECK(watch.blunder());
    send(command::TakeBack{});
    CHECK_FALSE(watch.holds_computer());
}

TEST_CASE_METHOD(CoachedGame, "The coach never blames a move that is no longer on the board") {
    send(command::Play{{D8, G5}});
    send(command::TakeBack{});
    send(command::Play{{B8, C6}});
    wait_for_coach();
    CHECK_FALSE(watch.holds_computer());
}

TEST_CASE_METHOD(CoachedGame, "Resigning withdraws the coach's offer") {
    send(command::Play{{D8, G5}});
    wait_for_coach();
    send(command::Resign{Black});
    CHECK_FALSE(watch.blunder());
}

TEST_CASE_METHOD(CoachedGame, "A review that is cancelled gives nothing, and the next one works") {
    send(command::Play{{D8, G5}});
    Job<ReviewFindings> job(test::executor());
    const auto work = with_analyst([tree = game.tree()](Analyst& analyst, const auto& progress) {
        return findings_of(analyst, test::executor(), tree, {.ratings = {800, 800}},
                           CoachWords(Language()), progress);
    });
    job.start(work);
    job.cancel();
    CHECK_FALSE(job.is_pending());
    job.start(work);
    std::optional<GameReview> review;
    while (job.is_pending()) {
        review = job.take().value_or(ReviewFindings{}).review;
        rest();
    }
    CHECK(job.progress() == 1);
    CHECK(review->moves.at(0).verdict == Verdict::Blunder);
}

}  // namespace
}  // namespace ferz
