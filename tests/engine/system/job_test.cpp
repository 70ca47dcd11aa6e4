#include "system/job.hpp"

#include <latch>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"
#include "system/side_by_side.hpp"

using namespace ferz;

TEST_CASE("Replacing a job does not wait for it, and its late drafts are never handed out") {
    std::latch may_go_on(1);
    std::latch has_drafted(1);
    std::latch may_finish(1);
    bool was_told_to_stop = false;
    Executor executor;
    Job<int> job(executor);
    job.start([&](const DraftWatch<int>& watch) {
        may_go_on.wait();
        was_told_to_stop = watch.stop.stop_requested();
        watch.offer_draft(1);
        has_drafted.count_down();
        return 1;
    });
    job.start([&](const Watch&) {
        may_finish.wait();
        return 2;
    });
    may_go_on.count_down();
    has_drafted.wait();
    CHECK(was_told_to_stop);
    CHECK_FALSE(job.take());

    may_finish.count_down();
    CHECK(job.wait() == 2);
}

TEST_CASE("Work that cannot stop holds up neither a cancel nor its job's end, but only quitting") {
    std::latch may_finish(1);
    std::atomic<int> finished = 0;
    {
        Executor executor;
        {
            const auto stuck = [&](const Watch&) {
                may_finish.wait();
                ++finished;
            };
            Job<> job(executor);
            job.start(stuck);
            job.cancel();
            CHECK_FALSE(job.is_pending());
            job.start(stuck);
        }
        CHECK(finished == 0);
        may_finish.count_down();
    }
    CHECK(finished == 2);
}

TEST_CASE("Work that is shared among the cores is all done once, and its failure comes back") {
    Executor executor;
    std::vector<int> turns(100);
    side_by_side(executor, turns.size(), [&](std::size_t index) { ++turns[index]; });
    CHECK(turns == std::vector<int>(100, 1));
    CHECK_THROWS_AS(side_by_side(executor, 8, [](std::size_t) { throw std::length_error(""); }),
                    std::length_error);
}
